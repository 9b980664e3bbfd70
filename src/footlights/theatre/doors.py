"""The WebSockets of rooms and replays: who gets in, and which server attends to them."""

import logging
import time
from collections.abc import Awaitable, Callable

from starlette.routing import WebSocketRoute
from starlette.websockets import WebSocket

from footlights.theatre import metrics, protocol, sockets
from footlights.theatre.attending import attend
from footlights.theatre.headers import same_origin
from footlights.theatre.house import House
from footlights.theatre.journal.records import Unreadable
from footlights.theatre.journal.store import Trouble
from footlights.theatre.outbox import CLOSE_LATER, Outbox
from footlights.theatre.relay import Relay
from footlights.theatre.replay import replay
from footlights.theatre.visitors import Hangup, encode

log = logging.getLogger("footlights")

MAX_CONNECTIONS = 10_000
MAX_REPLAYS = 40

_Shut = (Hangup, Trouble, Unreadable)


class Doors:
    def __init__(self, house: House, relay: Relay | None) -> None:
        self._house, self._relay = house, relay
        self._connections = self._replays = 0

    def routes(self) -> list[WebSocketRoute]:
        return [
            WebSocketRoute("/r/{room}/socket", self._counted(self._visit)),
            WebSocketRoute("/r/{room}/replay/{showing}/socket", self._counted(self._replay)),
        ]

    def _counted(
        self, door: Callable[[WebSocket], Awaitable[None]]
    ) -> Callable[[WebSocket], Awaitable[None]]:
        async def enter(socket: WebSocket) -> None:
            if not same_origin(socket) or self._connections >= MAX_CONNECTIONS:
                await socket.close()
                return
            self._connections += 1
            try:
                with metrics.CONNECTIONS.track_inprogress():
                    await socket.accept()
                    await door(socket)
            finally:
                self._connections -= 1

        return enter

    async def _visit(self, socket: WebSocket) -> None:
        name, relay = socket.path_params["room"], self._relay
        try:
            found = await self._house.find(name)
        except _Shut as fault:
            async with sockets.sending(socket) as outbox:
                raise self._refusal(fault, f'The room "{name[:6]}"', outbox) from None
            return
        if relay is not None and isinstance(found, str):
            await relay.carry(socket, name, found)
        else:
            await attend(self._house, name, socket, pulse=relay is not None)

    async def _replay(self, socket: WebSocket) -> None:
        room, showing = socket.path_params["room"], socket.path_params["showing"]
        async with sockets.sending(socket) as outbox:
            self._replays += 1
            try:
                if self._replays > MAX_REPLAYS:
                    raise Hangup(protocol.CLOSE_FULL)
                await replay(self._house, room, showing, socket, outbox)
            except _Shut as fault:
                raise self._refusal(fault, f'The showing "{showing[:6]}"', outbox) from None
            finally:
                self._replays -= 1

    def _refusal(self, fault: Exception, name: str, outbox: Outbox) -> Hangup:
        if isinstance(fault, Trouble):
            outbox.send(encode(protocol.Trouble(fault.plainly)))
            return Hangup(CLOSE_LATER)
        if not isinstance(fault, Hangup):
            log.warning("%s %s. It is left as it is.", name, fault)
            outbox.send(encode(protocol.Trouble(f"{name} {fault}.")))
            return Hangup(protocol.CLOSE_UNREADABLE)
        doubted = self._relay is not None and time.monotonic() < self._relay.doubted_until
        return Hangup(CLOSE_LATER) if doubted and fault.code == protocol.CLOSE_NO_ROOM else fault
