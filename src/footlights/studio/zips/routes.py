"""Downloads the open movie as a zip, and puts a zipped one in its place."""

import asyncio
import tempfile
from collections.abc import Callable, Iterator, Mapping
from typing import IO
from urllib.parse import quote

from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import Response, StreamingResponse
from starlette.routing import Route

from footlights.movie.folder import Folder
from footlights.movie.problems import Where, warning
from footlights.studio import protocol
from footlights.studio.desk import Desk
from footlights.studio.receiving import answer, received, refusing
from footlights.studio.zips.packing import pack, staying, travelling
from footlights.studio.zips.unpacking import ZippedMovie

MOST_BYTES = 200_000_000
"""The movie is in memory until it is saved. The command line has no such need."""
_INDEX_ROOM = 2_000_000


async def download(folders: Mapping[str, Folder], name: str) -> Response:
    file = tempfile.TemporaryFile()  # noqa: SIM115  (it outlives this call)
    try:
        await asyncio.to_thread(pack, folders, file)
    except OSError as fault:
        file.close()
        raise HTTPException(409, f"The zip could not be made: {fault.strerror}.") from None

    def chunks() -> Iterator[bytes]:
        with file:
            file.seek(0)
            yield from iter(lambda: file.read(2**20), b"")

    headers = {
        "Content-Disposition": f"attachment; filename*=UTF-8''{quote(name, safe='')}.zip",
        "Content-Length": str(file.tell()),
        "Cache-Control": "no-store",
    }
    return StreamingResponse(chunks(), media_type="application/zip", headers=headers)


def _unpacked(file: IO[bytes], most: int) -> tuple[dict[str, bytes | None], list[str]]:
    zipped = ZippedMovie(file, most)
    return {name: b"".join(zipped.chunks(name)) for name in zipped.files}, zipped.left_out


def routes(prefix: str, desk_for: Callable[[Request], Desk]) -> list[Route]:
    async def export(request: Request) -> Response:
        """As for any export, GET lists what it would lose."""
        workspace = desk_for(request).workspace
        workspace.refresh()
        folder = workspace.folder
        if request.method == "POST":
            return await download({folder.root.name: folder}, folder.root.name)
        lost = "this is no part of a movie, so it stays behind."
        return answer([warning(Where(name, 1), lost) for name in staying(folder)])

    async def open_zip(request: Request) -> Response:
        desk = desk_for(request)
        quota = desk.workspace.quota
        most = min(quota.size, MOST_BYTES) if quota else MOST_BYTES
        with refusing():
            async with received(request, most + _INDEX_ROOM) as file, desk.commons.intake:
                contents, left_out = await asyncio.to_thread(_unpacked, file, most)
                workspace = desk_for(request).workspace  # its link may have been replaced by now
                workspace.refresh()
                old = dict.fromkeys(travelling(workspace.folder))
                change = workspace.commit("Open a zip", old | contents)
        return answer(protocol.ZipOpened(left_out, change, desk.announce()))

    return [
        Route(f"{prefix}/export/source", export, methods=["GET", "POST"]),
        Route(f"{prefix}/zip", open_zip, methods=["POST"]),
    ]
