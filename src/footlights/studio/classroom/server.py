"""A class's web server: the studio behind each pupil's link, and the teacher's page."""

import asyncio
import re
from collections.abc import AsyncIterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import asynccontextmanager, closing
from urllib.parse import urlsplit
from weakref import WeakValueDictionary

from starlette.applications import Starlette
from starlette.middleware import Middleware
from starlette.middleware.trustedhost import TrustedHostMiddleware
from starlette.types import ASGIApp, Receive, Scope, Send

from footlights.studio import server
from footlights.studio.classroom import screening, teacher
from footlights.studio.classroom.room import Classroom
from footlights.studio.classroom.roster import MOVIES
from footlights.studio.watching import watching
from footlights.theatre.addresses import is_loopback
from footlights.theatre.headers import LOOPBACK_HOSTS

WORKERS = 3
"""For the whole class's exports, imports, voices to try, restyling and gestures to learn."""
_NO_ENTRY = "This link does not open a movie. Ask your teacher for yours."
_LINK = re.compile(r"/(?:s/[^/]+(?=/)|p/[^/]+$)")


class _InTurn:
    """Each link has one upload or export under way at a time, so nobody can take every worker."""

    def __init__(self, app: ASGIApp) -> None:
        self._app = app
        self._turns: WeakValueDictionary[str, asyncio.Lock] = WeakValueDictionary()

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        link = _LINK.match(scope["path"]) if scope["type"] == "http" else None
        rest = scope["path"][link.end() :] if link else ""
        if link and (scope["method"] in ("POST", "PUT") or rest.startswith("/export/") or not rest):
            async with self._turns.setdefault(link[0], asyncio.Lock()):
                await self._app(scope, receive, send)
        else:
            await self._app(scope, receive, send)


def create_app(
    classroom: Classroom, address: str, any_name: bool = False, advice: str | None = None
) -> Starlette:
    """Without `any_name`, it answers only to its address and to loopback, against DNS rebinding."""
    own = urlsplit(address).hostname or ""

    @asynccontextmanager
    async def running(_: Starlette) -> AsyncIterator[None]:
        asyncio.get_running_loop().set_default_executor(ThreadPoolExecutor(WORKERS))
        with closing(classroom):
            async with watching((classroom.root / MOVIES).resolve(), classroom.desks.values):
                yield

    hosts = ["*"] if any_name else [own, *LOOPBACK_HOSTS]
    return Starlette(
        routes=[
            *teacher.routes(classroom, address, is_loopback(own), advice),
            *screening.routes(classroom),
            *server.routes(classroom.desk_at, _NO_ENTRY),
        ],
        middleware=[Middleware(TrustedHostMiddleware, allowed_hosts=hosts), Middleware(_InTurn)],
        lifespan=running,
    )
