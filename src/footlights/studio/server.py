"""The studio's web server. Everything but the page's own code lies behind the start-up token."""

import asyncio
import secrets
from collections.abc import AsyncIterator, Iterator
from contextlib import asynccontextmanager, contextmanager

import msgspec
from starlette.applications import Starlette
from starlette.exceptions import HTTPException
from starlette.middleware import Middleware
from starlette.middleware.trustedhost import TrustedHostMiddleware
from starlette.requests import HTTPConnection, Request
from starlette.responses import FileResponse, Response
from starlette.routing import Mount, Route, WebSocketRoute
from starlette.staticfiles import StaticFiles
from starlette.websockets import WebSocket

from footlights.studio import exporting, protocol, recording, twine, uploads
from footlights.studio.audition import audition, recipe_for
from footlights.studio.desk import Desk
from footlights.studio.motion.dials import Files
from footlights.studio.motion.routes import routes as motion_routes
from footlights.studio.refusals import Conflict, Refused, Unwritable
from footlights.studio.tab import Tab
from footlights.theatre import repertoire
from footlights.theatre.headers import ASSET_HEADERS, LOOPBACK_HOSTS, PAGE_HEADERS, same_origin
from footlights.theatre.server import BUNDLE

_NO_ENTRY = "Open the link that the studio printed when it started."


async def read_upload(request: Request) -> bytes:
    too_big = HTTPException(413, f"That file is over {protocol.MAX_UPLOAD_BYTES // 10**6} MB.")
    if int(request.headers.get("content-length", 0)) > protocol.MAX_UPLOAD_BYTES:
        raise too_big
    content = bytearray()
    async for chunk in request.stream():
        content += chunk
        if len(content) > protocol.MAX_UPLOAD_BYTES:
            raise too_big
    return bytes(content)


@contextmanager
def _refusing() -> Iterator[None]:
    try:
        yield
    except (Refused, msgspec.DecodeError) as refusal:
        raise HTTPException(400, str(refusal)) from None
    except (Conflict, Unwritable) as fault:
        raise HTTPException(409 if isinstance(fault, Conflict) else 507, str(fault)) from None


def _uploaded(desk: Desk, name: str, change: int | None) -> Response:
    answer = protocol.Uploaded(name, change, desk.announce())
    return Response(msgspec.json.encode(answer), media_type="application/json")


def create_app(desks: dict[str, Desk]) -> Starlette:
    """`desks` are the open folders, each by the token that opens it."""

    def desk_for(connection: HTTPConnection) -> Desk | None:
        given = connection.path_params.get("token", "").encode()
        tokens = (token for token in desks if secrets.compare_digest(token.encode(), given))
        return desks.get(next(tokens, "")) if same_origin(connection) else None

    def require_desk(request: Request) -> Desk:
        if desk := desk_for(request):
            return desk
        raise HTTPException(403, _NO_ENTRY)

    async def page(request: Request) -> Response:
        require_desk(request)
        return FileResponse(BUNDLE / "studio.html", headers=PAGE_HEADERS)

    async def asset(request: Request) -> Response:
        workspace, name = require_desk(request).workspace, request.path_params["file"]
        path = workspace.folder.files.get(name) if name in workspace.assets else None
        if path is None or not workspace.folder.holds(path) or not path.is_file():
            raise HTTPException(404)
        return FileResponse(path, headers=ASSET_HEADERS | {"Referrer-Policy": "no-referrer"})

    def holdings(request: Request) -> repertoire.Holdings:
        workspace = require_desk(request).workspace
        return workspace.folder, workspace.assets

    def motion_files(request: Request) -> Files:
        folder, assets = holdings(request)
        return {name: path for name, path in folder.files.items() if name in assets}

    async def upload(request: Request) -> Response:
        desk, name = require_desk(request), request.path_params["file"]
        with _refusing():
            uploads.require_media(name)
            content = await read_upload(request)
            if request.method == "PUT":
                base = request.query_params.get("v", "")
                name, change = uploads.replace(desk.workspace, name, base, content)
            else:
                name, change = uploads.add(desk.workspace, name, content)
        return _uploaded(desk, name, change)

    async def record(request: Request) -> Response:
        desk = require_desk(request)
        with _refusing():
            line = msgspec.json.decode(request.query_params.get("line", ""), type=protocol.Place)
            wav, draft = await read_upload(request), desk.fresh_draft()
            name, change = recording.record(desk.workspace, draft, desk.sheets, line, wav)
        return _uploaded(desk, name, change)

    async def import_twine(request: Request) -> Response:
        desk = require_desk(request)
        with _refusing():
            drop = msgspec.json.decode(await read_upload(request), type=protocol.TwineDrop)
            imported = await twine.import_dropped(desk, drop)
        return Response(msgspec.json.encode(imported), media_type="application/json")

    async def try_voice(request: Request) -> Response:
        desk = require_desk(request)
        with _refusing():
            recipe = recipe_for(desk.fresh_draft().movie, request.query_params.get("who"))
            sound = await asyncio.to_thread(audition, recipe, desk.senses.models)
        return Response(sound, media_type="audio/mpeg")

    async def visit(socket: WebSocket) -> None:
        if desk := desk_for(socket):
            await socket.accept()
            await Tab(desk).attend(socket)
        else:
            await socket.close()

    @asynccontextmanager
    async def watching(_: Starlette) -> AsyncIterator[None]:
        stop = asyncio.Event()
        watchers = [asyncio.create_task(desk.watch(stop)) for desk in desks.values()]
        yield
        stop.set()
        await asyncio.gather(*watchers)
        for desk in desks.values():
            desk.workspace.close()
            desk.unmatched.close()

    return Starlette(
        routes=[
            Route("/", page),
            Route("/s/{token}/", page),
            WebSocketRoute("/s/{token}/socket", visit),
            *repertoire.routes("/s/{token}/assets", holdings, ASSET_HEADERS),
            Route("/s/{token}/assets/{file:path}", asset),
            Route("/s/{token}/assets/{file:path}", upload, methods=["POST", "PUT"]),
            Route("/s/{token}/recording", record, methods=["POST"]),
            Route("/s/{token}/twine", import_twine, methods=["POST"]),
            Route("/s/{token}/audition", try_voice, methods=["POST"]),
            *motion_routes("/s/{token}/motion", motion_files),
            *exporting.routes("/s/{token}/export", lambda request: holdings(request)[0].root),
            Mount("/static", StaticFiles(directory=BUNDLE, check_dir=False)),
        ],
        middleware=[Middleware(TrustedHostMiddleware, allowed_hosts=LOOPBACK_HOSTS)],
        lifespan=watching,
    )
