"""Plays a pupil's movie, as its export, in a page that can reach nothing else."""

import asyncio
from pathlib import Path

from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import HTMLResponse, Response
from starlette.routing import Route

from footlights.export.targets import Export
from footlights.motion.faults import MotionError
from footlights.movie.problems import MovieError
from footlights.studio.classroom.room import Classroom, folder_of, play_token
from footlights.studio.receiving import refusing
from footlights.studio.server import is_token
from footlights.theatre.headers import PAGE_HEADERS

_HEADERS = PAGE_HEADERS | {
    # The sandbox gives it an origin of its own, with no storage and no way to another window.
    "Content-Security-Policy": (
        "sandbox allow-scripts allow-forms; default-src data: blob:; "
        "script-src 'unsafe-inline' 'wasm-unsafe-eval'; style-src 'unsafe-inline'; "
        "worker-src blob:; form-action 'none'; frame-ancestors 'none'"
    ),
    "Cache-Control": "no-store",
}


def _page(folder: Path) -> bytes:
    try:
        return Export.plan(folder, "html").content()
    except (MovieError, MotionError, OSError) as fault:
        cause = str(fault).replace(str(folder), folder.name)
        raise HTTPException(409, f"This movie cannot be played yet.\n\n{cause}") from None


def routes(classroom: Classroom) -> list[Route]:
    async def play(request: Request) -> Response:
        given = request.path_params["token"]
        for pupil in classroom.roster.pupils:
            if is_token(given, play_token(pupil)):
                with refusing():
                    folder = folder_of(classroom.root, pupil)
                return HTMLResponse(await asyncio.to_thread(_page, folder), headers=_HEADERS)
        raise HTTPException(403, "This link no longer plays a movie.")

    return [Route("/p/{token}", play)]
