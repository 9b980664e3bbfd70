"""The routes behind the Export button."""

import asyncio
from collections.abc import Callable
from pathlib import Path

import msgspec
from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from footlights.export.targets import TARGETS, Export
from footlights.motion.faults import MotionError
from footlights.movie.problems import MovieError


def routes(path: str, root_of: Callable[[Request], Path]) -> list[Route]:
    """GET lists what the export would lose or refuse, and POST gives the file."""

    def answer(root: Path, ending: str, whole: bool) -> Response:
        plan = Export.plan(root, ending)
        if whole:
            return Response(plan.content(), media_type="application/octet-stream")
        return Response(msgspec.json.encode(plan.problems), media_type="application/json")

    async def export(request: Request) -> Response:
        root, ending = root_of(request), request.path_params["ending"]
        if ending not in TARGETS:
            raise HTTPException(404)
        try:
            return await asyncio.to_thread(answer, root, ending, request.method == "POST")
        except (MovieError, MotionError, OSError) as fault:
            raise HTTPException(409, str(fault).replace(str(root), root.name)) from None

    return [Route(f"{path}/{{ending}}", export, methods=["GET", "POST"])]
