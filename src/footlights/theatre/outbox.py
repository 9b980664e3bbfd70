"""Queues what a visitor is sent, so that a slow one never holds up a room."""

import asyncio
from collections import deque
from collections.abc import Callable
from contextlib import suppress
from typing import NamedTuple, Protocol

from starlette.types import Message
from starlette.websockets import WebSocketDisconnect

from footlights.theatre import metrics

MOST_BEHIND = 250_000
"""Letters of events that may wait. Past this they are dropped, and the whole stage sent instead."""
MOST_UNSENT = 16_000_000
CLOSE_RESTART, CLOSE_LATER = 1012, 1013
"""WebSocket's own codes. After either, a page connects again."""

_EVENTS = '{"type":"events"'


class Socket(Protocol):
    async def receive(self) -> Message: ...

    async def send_text(self, data: str) -> None: ...

    async def close(self, code: int) -> None: ...


class _Subject(NamedTuple):
    """Keeps a place in the queue for the latest that is offered on it."""

    name: str


class Outbox:
    def __init__(self) -> None:
        self.closed = False
        self.caught_up: Callable[[], None] = lambda: None
        """Asks for the whole stage, once a visitor whose events were dropped can take more."""
        self._queue: deque[str | int | _Subject] = deque()
        self._latest: dict[str, str] = {}
        self._unsent = 0
        self._stalled = self._dropping = False
        self._ready: asyncio.Future[None] | None = None

    def send(self, text: str) -> None:
        if self._stalled and self._unsent > MOST_BEHIND and not self._dropping:
            metrics.LAGGARDS.inc()
            self._dropping = True
            self._queue = deque(item for item in self._queue if not _is_events(item))
            self._unsent = sum(len(item) for item in self._queue if isinstance(item, str))
        if self._unsent > MOST_UNSENT:
            self.close(CLOSE_LATER)
        elif not (self.closed or (self._dropping and _is_events(text))):
            self._unsent += len(text)
            self._put(text)

    def offer(self, subject: str, text: str) -> None:
        if not self.closed:
            if subject not in self._latest:
                self._put(_Subject(subject))
            self._latest[subject] = text

    def close(self, code: int) -> None:
        if not self.closed:
            self.closed = True
            self._put(code)

    async def drain_into(self, socket: Socket) -> None:
        with suppress(WebSocketDisconnect, RuntimeError):  # the visitor has gone
            while not isinstance(item := await self._next(), int):
                if isinstance(item, _Subject):
                    item = self._latest.pop(item.name)
                else:
                    self._unsent -= len(item)
                self._stalled = True  # others can see this only if the send has to wait
                await socket.send_text(item)
                self._stalled = False
            await socket.close(item)

    def _put(self, item: str | int | _Subject) -> None:
        self._queue.append(item)
        if self._ready is not None and not self._ready.done():
            self._ready.set_result(None)

    async def _next(self) -> str | int | _Subject:
        while not self._queue:
            self._ready = asyncio.get_running_loop().create_future()
            if self._dropping:
                self._dropping = False
                self.caught_up()
            await self._ready
        return self._queue.popleft()


def _is_events(item: object) -> bool:
    return isinstance(item, str) and item.startswith(_EVENTS)
