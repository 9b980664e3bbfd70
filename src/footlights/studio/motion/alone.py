"""The motion editor without a movie. It writes to its folder only what the user saves."""

import asyncio
import itertools
import secrets
import tempfile
import unicodedata
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager, suppress
from pathlib import Path

from starlette.applications import Starlette
from starlette.exceptions import HTTPException
from starlette.middleware import Middleware
from starlette.middleware.trustedhost import TrustedHostMiddleware
from starlette.requests import Request
from starlette.responses import FileResponse, PlainTextResponse, Response
from starlette.routing import Mount, Route
from starlette.staticfiles import StaticFiles

from footlights.motion.bvh import parse_bvh
from footlights.motion.faults import MotionError
from footlights.motion.humanoid import parse_joints
from footlights.motion.saving import write_whole
from footlights.motion.styles import parse_style
from footlights.studio.disk import fits_a_file
from footlights.studio.motion.routes import json_response, routes
from footlights.studio.receiving import read_upload
from footlights.studio.refusals import Refused
from footlights.theatre.headers import LOOPBACK_HOSTS, PAGE_HEADERS, same_origin
from footlights.theatre.server import BUNDLE

DROPPED = "dropped/"
"""Starts the name of a file that is kept only while the editor runs."""
_READERS: dict[str, Callable[[bytes, str], object]] = {
    ".bvh": parse_bvh,
    ".joints": parse_joints,
    ".style": lambda content, name: parse_style(content.decode("utf-8-sig", "replace"), name),
}


class Shelf:
    """The captures, styles and corrections in one folder, but not in the folders under it."""

    def __init__(self, folder: Path) -> None:
        self.aside = tempfile.TemporaryDirectory(prefix="footlights-")
        self._folders = {"": folder.resolve(), DROPPED: Path(self.aside.name)}

    def files(self) -> dict[str, Path]:
        return {
            prefix + unicodedata.normalize("NFC", path.name): path
            for prefix, folder in self._folders.items()
            for path in sorted(folder.glob("[!.]*"))
            if path.suffix.lower() in _READERS and path.is_file()
        }

    def versions(self) -> dict[str, str]:
        versions = {}
        for name, path in self.files().items():
            with suppress(OSError):  # it has just gone
                versions[name] = f"{path.stat().st_mtime_ns:x}-{path.stat().st_size:x}"
        return versions

    def save(self, name: str, content: bytes, replace: bool) -> str:
        """Gives the name that it took, which has a number if it may not `replace` another."""
        prefix = DROPPED if name.startswith(DROPPED) else ""
        base = unicodedata.normalize("NFC", name.removeprefix(prefix))
        if not fits_a_file(base) or Path(base).suffix.lower() not in _READERS:
            raise Refused(f'A capture or a style cannot be called "{base}".')
        path = wanted = self._folders[prefix] / base
        _READERS[path.suffix.lower()](content, base)
        for number in itertools.count(2):
            if replace or not (path.exists() or path.is_symlink()):
                break
            path = wanted.with_stem(f"{wanted.stem}-{number}")
        write_whole(self.files().get(prefix + path.name, path), content)
        return prefix + path.name


def create_app(folder: Path, token: str) -> Starlette:
    shelf = Shelf(folder)

    def admitted(request: Request) -> Shelf:
        given = request.path_params.get("token", "").encode()
        if not (secrets.compare_digest(token.encode(), given) and same_origin(request)):
            raise HTTPException(403, "Open the link that the editor printed when it started.")
        return shelf

    async def page(request: Request) -> Response:
        admitted(request)
        return FileResponse(BUNDLE / "studio.html", headers=PAGE_HEADERS)

    def listing(request: Request) -> Response:
        return json_response(admitted(request).versions())

    async def save(request: Request) -> Response:
        write, name = admitted(request).save, request.path_params["file"]
        content, replace = await read_upload(request), request.method == "PUT"
        try:
            return PlainTextResponse(await asyncio.to_thread(write, name, content, replace))
        except (Refused, MotionError) as fault:
            raise HTTPException(400, str(fault)) from None
        except OSError as fault:
            raise HTTPException(507, f"The disk would not take it: {fault.strerror}.") from None

    @asynccontextmanager
    async def tidying(_: Starlette) -> AsyncIterator[None]:
        with shelf.aside:
            yield

    return Starlette(
        routes=[
            Route("/", page),
            Route("/m/{token}/", page),
            Route("/m/{token}/files", listing),
            Route("/m/{token}/files/{file:path}", save, methods=["POST", "PUT"]),
            *routes("/m/{token}/motion", lambda request: admitted(request).files()),
            Mount("/static", StaticFiles(directory=BUNDLE, check_dir=False)),
        ],
        middleware=[Middleware(TrustedHostMiddleware, allowed_hosts=LOOPBACK_HOSTS)],
        lifespan=tidying,
    )
