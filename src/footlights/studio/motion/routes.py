"""The motion editor's addresses, under any server that can say which files a request may read."""

import asyncio
from collections.abc import Awaitable, Callable
from functools import partial
from typing import get_args

import msgspec
from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from footlights.motion.faults import MotionError
from footlights.studio.motion import answers
from footlights.studio.motion.dials import CONTROLS, Files
from footlights.studio.protocol.motion import MotionOrder, Product
from footlights.studio.receiving import read_upload
from footlights.studio.refusals import Refused

_MOST_BYTES = 1_000_000
_Answer = Callable[[MotionOrder, Files], object]


def json_response(content: object) -> Response:
    return Response(msgspec.json.encode(content), media_type="application/json")


def routes(prefix: str, files_for: Callable[[Request], Files]) -> list[Route]:
    """`files_for` raises for a request that may not come in."""

    async def controls(request: Request) -> Response:
        files_for(request)
        return json_response(CONTROLS)

    def answering(answer: _Answer) -> Callable[[Request], Awaitable[Response]]:
        async def endpoint(request: Request) -> Response:
            files = files_for(request)
            try:
                order = msgspec.json.decode(
                    await read_upload(request, _MOST_BYTES), type=MotionOrder
                )
                made = await asyncio.to_thread(answer, order, files)
            except (Refused, MotionError, msgspec.DecodeError) as fault:
                raise HTTPException(400, answers.as_known(str(fault), files)) from None
            except OSError as fault:
                raise HTTPException(400, f"A file cannot be read: {fault.strerror}.") from None
            if isinstance(made, bytes):
                return Response(made, media_type="application/octet-stream")
            return json_response(made)

        return endpoint

    offered: dict[str, _Answer] = {
        "capture": answers.capture,
        "poses": answers.poses,
        "clip": answers.clip,
    }
    offered |= {f"file/{kind}": partial(answers.product, kind) for kind in get_args(Product)}
    return [
        Route(f"{prefix}/controls", controls),
        *(Route(f"{prefix}/{name}", answering(a), methods=["POST"]) for name, a in offered.items()),
    ]
