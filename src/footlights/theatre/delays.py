"""Pretends that a visitor is far away, to show how a movie plays over a slow network."""

import asyncio
import random
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, field
from typing import Generic, TypeVar

from starlette.types import Message
from starlette.websockets import WebSocketDisconnect

from footlights.theatre.outbox import Socket

T = TypeVar("T")

_MOST_ON_THE_WAY = 2000


@dataclass
class Delays:
    """Seconds, by role. Under None is what holds for everyone else."""

    there_and_back: dict[str | None, float] = field(default_factory=dict)
    jitter: dict[str | None, float] = field(default_factory=dict)

    def __bool__(self) -> bool:
        return any(self.there_and_back.values()) or any(self.jitter.values())

    def one_way(self, role: str | None) -> float:
        both_ways, jitter = (
            t.get(role, t.get(None, 0)) for t in (self.there_and_back, self.jitter)
        )
        return both_ways / 2 + random.uniform(0, jitter)


class _Line(Generic[T]):
    """Like TCP, it keeps the order."""

    def __init__(self, delay: Callable[[], float]) -> None:
        self._delay, self._clock = delay, asyncio.get_running_loop().time
        self._queue: asyncio.Queue[tuple[float, T]] = asyncio.Queue(_MOST_ON_THE_WAY)

    async def put(self, item: T) -> None:
        await self._queue.put((self._clock() + self._delay(), item))

    async def get(self) -> T:
        due, item = await self._queue.get()
        await asyncio.sleep(due - self._clock())
        return item


class DelayedSocket:
    """Stands for a socket that has been accepted, until its `close`."""

    def __init__(self, socket: Socket, delay: Callable[[], float]) -> None:
        self._socket = socket
        self._incoming, self._outgoing = _Line[Message](delay), _Line[str | int](delay)
        self._reading = asyncio.create_task(self._read())
        self._writing = asyncio.create_task(self._write())

    async def receive(self) -> Message:
        return await self._incoming.get()

    async def send_text(self, data: str) -> None:
        await self._outgoing.put(data)

    async def close(self, code: int) -> None:
        await self._outgoing.put(code)
        await self._writing
        self._reading.cancel()

    async def _read(self) -> None:
        while True:
            await self._incoming.put(frame := await self._socket.receive())
            if frame["type"] == "websocket.disconnect":
                return

    async def _write(self) -> None:
        item: str | int = ""
        while isinstance(item, str):
            item = await self._outgoing.get()
            with suppress(WebSocketDisconnect, RuntimeError):  # the visitor has gone
                await (
                    self._socket.send_text(item)
                    if isinstance(item, str)
                    else self._socket.close(item)
                )
