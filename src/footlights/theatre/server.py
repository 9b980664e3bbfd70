"""The web server: the page, a movie's assets, and the rooms' sockets."""

import gc
import io
import os
import re
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, nullcontext, suppress
from functools import lru_cache, partial
from pathlib import Path
from urllib.parse import urlsplit

import segno
import uvicorn
from prometheus_client import CONTENT_TYPE_LATEST, generate_latest
from starlette.applications import Starlette
from starlette.exceptions import HTTPException
from starlette.middleware import Middleware
from starlette.middleware.trustedhost import TrustedHostMiddleware
from starlette.requests import Request
from starlette.responses import FileResponse, JSONResponse, RedirectResponse, Response
from starlette.routing import Mount, Route
from starlette.staticfiles import StaticFiles
from threadpoolctl import threadpool_limits

from footlights.theatre import protocol, repertoire
from footlights.theatre.addresses import is_loopback
from footlights.theatre.doors import Doors
from footlights.theatre.headers import ASSET_HEADERS, LOOPBACK_HOSTS, PAGE_HEADERS, same_origin
from footlights.theatre.hosting import host_page
from footlights.theatre.house import House
from footlights.theatre.journal.redis import RedisStore
from footlights.theatre.journal.store import Trouble
from footlights.theatre.recogniser import listens
from footlights.theatre.relay import Relay
from footlights.theatre.sockets import Allowance
from footlights.theatre.visitors import Hangup

BUNDLE = Path(os.environ.get("FOOTLIGHTS_BUNDLE") or Path(__file__).parent / "static")

ROOMS_PER_SECOND, ROOM_BURST = 2, 120
"""New rooms, for one address that is not this machine's. A school has one address."""


def create_app(house: House, speech: bool = False, any_name: bool = False) -> Starlette:
    """Without `any_name`, it answers only to its address and to loopback, against DNS rebinding."""
    venue, folder = house.venue, house.venue.folder
    relay = Relay(house, house.store) if isinstance(house.store, RedisStore) else None
    allowance_of = lru_cache(10_000)(lambda _: Allowance(ROOMS_PER_SECOND, ROOM_BURST))

    async def page(request: Request) -> Response:
        if venue.kiosk and request.url.path == "/":
            return RedirectResponse(f"/r/{house.first}")
        return FileResponse(BUNDLE / "index.html", headers=PAGE_HEADERS)

    async def open_room(request: Request) -> Response:
        if not same_origin(request) or venue.kiosk:
            raise HTTPException(403)
        asker = request.client.host if request.client else ""
        with suppress(Hangup):
            if is_loopback(asker) or allowance_of(asker).has():
                return JSONResponse({"room": await house.open_room()})
        return JSONResponse({"reason": "Every room is in use. Try again later."}, 429)

    async def qr_code(request: Request) -> Response:
        name, picture = request.path_params["room"], io.BytesIO()
        if not re.fullmatch("[0-9a-f]{24}", name):
            raise HTTPException(404)
        code = segno.make(f"{house.address}/r/{name}", micro=False)
        code.save(picture, "svg", scale=6, light="#fff")
        return Response(picture.getvalue(), media_type="image/svg+xml", headers=ASSET_HEADERS)

    async def asset(request: Request) -> Response:
        name = request.path_params["file"]
        path = folder.files[name].resolve() if name in venue.movie.assets else None
        if path is None or not path.is_relative_to(folder.root) or not path.is_file():
            raise HTTPException(404)
        return FileResponse(path, headers=ASSET_HEADERS)

    async def health(request: Request) -> Response:
        trouble = house.scribe.trouble
        report = {"status": trouble or "ok", "rooms": len(house.rooms)}
        return JSONResponse(report, 503 if trouble else 200)

    async def measures(request: Request) -> Response:
        return Response(generate_latest(), media_type=CONTENT_TYPE_LATEST)

    async def troubled(request: Request, trouble: Exception) -> Response:
        assert isinstance(trouble, Trouble)
        return JSONResponse({"reason": trouble.plainly}, 503)

    @asynccontextmanager
    async def running(_: Starlette) -> AsyncIterator[None]:
        if not listens(venue.movie):
            venue.recogniser.news = protocol.Ears("unneeded", None, [])
        elif speech:
            venue.recogniser.load()
        async with house.open(), relay.open() if relay else nullcontext():
            gc.freeze()  # or each full collection walks all that was imported, and stalls a tick
            yield

    own = urlsplit(house.address).hostname or ""
    hosts = ["*"] if any_name else [own, *LOOPBACK_HOSTS]
    return Starlette(
        routes=[
            *Doors(house, relay).routes(),
            *(Route(path, page) for path in ("/", "/r/{room}", "/r/{room}/replay/{showing}")),
            Route("/rooms", open_room, methods=["POST"]),
            Route("/r/{room}/qr.svg", qr_code),
            Route("/host/{key}", partial(host_page, house)),
            Route("/health", health),
            Route("/metrics", measures),
            *repertoire.routes("/assets", lambda _: (folder, venue.movie.assets), ASSET_HEADERS),
            Route("/assets/{file:path}", asset),
            Mount("/static", StaticFiles(directory=BUNDLE, check_dir=False)),
        ],
        middleware=[Middleware(TrustedHostMiddleware, allowed_hosts=hosts)],
        exception_handlers={Trouble: troubled},
        lifespan=running,
    )


def create_server(
    app: Starlette,
    max_message: int = protocol.MAX_MESSAGE_BYTES,
    certificate: Path | None = None,
    key: Path | None = None,
) -> uvicorn.Server:
    # A room's matrices are small. More threads only spin, which doubles the cost of a dancer.
    threadpool_limits(1, "blas")
    config = uvicorn.Config(
        app,
        log_level="warning",
        ws="websockets-sansio",
        ws_max_size=max_message,
        ws_per_message_deflate=False,  # it nearly doubles the cost of a room
        ssl_certfile=certificate,
        ssl_keyfile=key,
        timeout_graceful_shutdown=2,
    )
    return uvicorn.Server(config)
