"""Takes a request's body within a limit, and answers it."""

import asyncio
import tempfile
from collections.abc import AsyncIterator, Iterator
from contextlib import asynccontextmanager, contextmanager
from typing import IO

import msgspec
from starlette.exceptions import HTTPException
from starlette.requests import ClientDisconnect, Request
from starlette.responses import Response

from footlights.movie.problems import MovieError
from footlights.studio.protocol import MAX_UPLOAD_BYTES
from footlights.studio.refusals import Conflict, Refused, Unwritable

PATIENCE = 60
"""Seconds for the next piece of a body. A tablet that falls asleep sends no goodbye."""
_IN_MEMORY = 1_000_000


@asynccontextmanager
async def received(request: Request, most: int = MAX_UPLOAD_BYTES) -> AsyncIterator[IO[bytes]]:
    """A large body waits on disk, so that many can arrive at once."""
    too_big = HTTPException(413, f"That file is over {most / 10**6:,.0f} MB.")
    if int(request.headers.get("content-length", 0)) > most:
        raise too_big
    with tempfile.SpooledTemporaryFile(_IN_MEMORY) as file:
        chunks = request.stream()
        try:
            while chunk := await asyncio.wait_for(anext(chunks, b""), PATIENCE):
                file.write(chunk)
                if file.tell() > most:
                    raise too_big
        except (TimeoutError, ClientDisconnect):
            raise HTTPException(408, "The file stopped arriving. Try again.") from None
        except OSError as fault:
            raise HTTPException(507, f"The disk would not take it: {fault.strerror}.") from None
        file.seek(0)
        yield file


async def read_upload(request: Request, most: int = MAX_UPLOAD_BYTES) -> bytes:
    async with received(request, most) as file:
        return file.read()


@contextmanager
def refusing() -> Iterator[None]:
    try:
        yield
    except (Refused, MovieError, msgspec.DecodeError) as refusal:
        raise HTTPException(400, str(refusal)) from None
    except (Conflict, Unwritable) as fault:
        raise HTTPException(409 if isinstance(fault, Conflict) else 507, str(fault)) from None


def answer(content: object) -> Response:
    headers = {"Cache-Control": "no-store"}
    return Response(msgspec.json.encode(content), media_type="application/json", headers=headers)
