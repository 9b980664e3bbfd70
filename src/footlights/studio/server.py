"""The studio's web server. Everything but the page's own code lies behind the start-up token."""

import asyncio
import secrets
from collections.abc import AsyncIterator, Callable, Sequence
from contextlib import AsyncExitStack, asynccontextmanager

import msgspec
from starlette.applications import Starlette
from starlette.exceptions import HTTPException
from starlette.middleware import Middleware
from starlette.middleware.trustedhost import TrustedHostMiddleware
from starlette.requests import HTTPConnection, Request
from starlette.responses import FileResponse, Response
from starlette.routing import BaseRoute, Mount, Route, WebSocketRoute
from starlette.staticfiles import StaticFiles
from starlette.websockets import WebSocket

from footlights.studio import exporting, protocol, recording, twine, uploads
from footlights.studio.audition import audition, recipe_for
from footlights.studio.desk import Desk
from footlights.studio.motion.dials import Files
from footlights.studio.motion.routes import routes as motion_routes
from footlights.studio.receiving import answer, received, refusing
from footlights.studio.refusals import Refused
from footlights.studio.tab import Tab
from footlights.studio.watching import watching
from footlights.studio.zips.routes import routes as zip_routes
from footlights.theatre import repertoire
from footlights.theatre.headers import ASSET_HEADERS, LOOPBACK_HOSTS, PAGE_HEADERS, same_origin
from footlights.theatre.server import BUNDLE

_NO_ENTRY = "Open the link that the studio printed when it started."


def is_token(given: str, token: str) -> bool:
    return secrets.compare_digest(token.encode(), given.encode(errors="replace"))


def create_app(desks: dict[str, Desk]) -> Starlette:
    """`desks` are the open folders, each by the token that opens it."""

    def desk_at(given: str) -> Desk | None:
        return next((desk for token, desk in desks.items() if is_token(given, token)), None)

    @asynccontextmanager
    async def running(_: Starlette) -> AsyncIterator[None]:
        async with AsyncExitStack() as stack:
            for desk in desks.values():
                stack.callback(desk.close)
                await stack.enter_async_context(watching(desk.workspace.folder.root, desks.values))
            yield

    return Starlette(
        routes=routes(desk_at, _NO_ENTRY),
        middleware=[Middleware(TrustedHostMiddleware, allowed_hosts=LOOPBACK_HOSTS)],
        lifespan=running,
    )


def routes(desk_at: Callable[[str], Desk | None], no_entry: str) -> Sequence[BaseRoute]:
    """`desk_at` gives the desk that a token opens now. `no_entry` is said to any other."""

    def desk_for(connection: HTTPConnection) -> Desk | None:
        return desk_at(connection.path_params.get("token", "")) if same_origin(connection) else None

    def require_desk(request: Request) -> Desk:
        with refusing():
            if desk := desk_for(request):
                return desk
        raise HTTPException(403, no_entry)

    @asynccontextmanager
    async def taking(request: Request) -> AsyncIterator[bytes]:
        """One body is in memory at a time. Its link may have been replaced as it arrived."""
        async with received(request) as file, require_desk(request).commons.intake:
            yield file.read()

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
        with refusing():
            uploads.require_media(name)
            async with taking(request) as content:
                if request.method == "PUT":
                    base = request.query_params.get("v", "")
                    name, change = await uploads.replace(desk.workspace, name, base, content)
                else:
                    name, change = await uploads.add(desk.workspace, name, content)
        return answer(protocol.Uploaded(name, change, desk.announce()))

    async def record(request: Request) -> Response:
        desk = require_desk(request)
        with refusing():
            line = msgspec.json.decode(request.query_params.get("line", ""), type=protocol.Place)
            async with taking(request) as wav:
                draft = desk.fresh_draft()
                name, change = recording.record(desk.workspace, draft, desk.sheets, line, wav)
        return answer(protocol.Uploaded(name, change, desk.announce()))

    async def import_twine(request: Request) -> Response:
        desk = require_desk(request)
        with refusing():
            async with taking(request) as body:
                drop = msgspec.json.decode(body, type=protocol.TwineDrop)
                return answer(await twine.import_dropped(desk, drop))

    async def try_voice(request: Request) -> Response:
        desk = require_desk(request)
        with refusing():
            recipe = recipe_for(desk.fresh_draft().movie, request.query_params.get("who"))
            sound = await asyncio.to_thread(audition, recipe, desk.senses.models)
        return Response(sound, media_type="audio/mpeg")

    async def visit(socket: WebSocket) -> None:
        try:
            desk = desk_for(socket)
        except Refused:
            desk = None
        if desk is None:
            await socket.close()
            return
        await socket.accept()
        if desk_for(socket) is not desk:
            await socket.close(protocol.SHUT_OUT)
        elif len(desk.readers) >= desk.commons.most_tabs:
            await socket.close(protocol.CROWDED)
        else:
            await Tab(desk).attend(socket)

    return [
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
        *zip_routes("/s/{token}", require_desk),
        *exporting.routes("/s/{token}/export", lambda request: holdings(request)[0].root),
        Mount("/static", StaticFiles(directory=BUNDLE, check_dir=False)),
    ]
