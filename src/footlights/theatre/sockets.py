"""One visitor's WebSocket. Whatever goes wrong with it closes that connection and no other."""

import asyncio
import logging
import time
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress

import msgspec
from starlette.websockets import WebSocketDisconnect

from footlights.theatre import metrics, protocol
from footlights.theatre.outbox import Outbox, Socket
from footlights.theatre.visitors import Hangup, encode

log = logging.getLogger("footlights")

HELLO_SECONDS = 20
MESSAGES_PER_SECOND = 100
MESSAGE_BURST = 300
PARTING_SECONDS = 5
"""For a visitor to take what is left to send."""

_DECODER = msgspec.json.Decoder(protocol.ClientMessage)
_PULSE = encode(protocol.Pulse())
_CLOSE_FAULT = 1011


class Allowance:
    def __init__(self, per_second: float = MESSAGES_PER_SECOND, burst: int = MESSAGE_BURST) -> None:
        self._per_second, self._burst = per_second, burst
        self._left, self._last = float(burst), time.monotonic()

    def has(self, cost: float = 1) -> bool:
        """Spends it if so."""
        now = time.monotonic()
        self._left = min(self._burst, self._left + (now - self._last) * self._per_second)
        self._last, enough = now, self._left >= cost
        self._left -= cost * enough
        return enough

    def spend(self, cost: float = 1) -> None:
        if not self.has(cost):
            raise Hangup(protocol.CLOSE_FULL)


@asynccontextmanager
async def sending(socket: Socket, pulse: bool = False) -> AsyncIterator[Outbox]:
    """An outbox that drains into a socket, and closes it with the code of whatever ends it."""
    outbox = Outbox()
    tasks = [asyncio.create_task(outbox.drain_into(socket))]
    tasks += [asyncio.create_task(_beat(outbox))] if pulse else []
    try:
        yield outbox
    except Hangup as hangup:
        metrics.HANGUPS.labels(hangup.code).inc()
        outbox.close(hangup.code)
    except WebSocketDisconnect:
        pass
    except Exception:
        log.exception("A connection failed.")
        outbox.close(_CLOSE_FAULT)
    finally:
        outbox.close(1000)
        for beating in tasks[1:]:
            beating.cancel()
        with suppress(TimeoutError):
            await asyncio.wait_for(tasks[0], PARTING_SECONDS)


async def _beat(outbox: Outbox) -> None:
    while True:
        outbox.offer("pulse", _PULSE)
        await asyncio.sleep(1)


async def frame_from(socket: Socket) -> str | bytes:
    frame = await socket.receive()
    if frame["type"] == "websocket.disconnect":
        raise WebSocketDisconnect
    content: str | bytes = frame.get("bytes") or frame.get("text") or ""
    return content


async def receive(socket: Socket) -> protocol.ClientMessage | bytes:
    """Bytes are sound."""
    frame = await frame_from(socket)
    if isinstance(frame, bytes):
        if len(frame) % 2:
            raise Hangup(protocol.CLOSE_MALFORMED)
        return frame
    try:
        message: protocol.ClientMessage = _DECODER.decode(frame)
    except (msgspec.DecodeError, RecursionError):
        raise Hangup(protocol.CLOSE_MALFORMED) from None
    return message


async def greeting(socket: Socket) -> protocol.Hello:
    with suppress(TimeoutError):
        if isinstance(
            hello := await asyncio.wait_for(receive(socket), HELLO_SECONDS), protocol.Hello
        ):
            return hello
    raise Hangup(protocol.CLOSE_MALFORMED)
