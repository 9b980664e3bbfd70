"""Bodies from outside a browser: capture suits, and recordings that stand in for players."""

import asyncio
import logging
import socket
from contextlib import suppress
from dataclasses import dataclass

import numpy as np

from footlights.senses.body.points import Take
from footlights.senses.body.vmc import Marionette
from footlights.theatre.room import GRACE_SECONDS, Room

log = logging.getLogger("footlights")

_PERIOD = 1 / 30
_GATHERING = 0.004
"""Seconds for the rest of a frame's bones to come, as each may have a packet of its own."""
_INTERVAL = 1.5
"""Seconds that a stand-in is out of view before it begins again, so that the join is no gesture."""


@dataclass
class Suit:
    role: str
    port: socket.socket
    """Bound, for UDP."""

    async def play(self, room: Room) -> None:
        loop, marionette, moved = asyncio.get_running_loop(), Marionette(), asyncio.Event()

        class Receiver(asyncio.DatagramProtocol):
            def datagram_received(self, data: bytes, addr: object) -> None:
                if marionette.hear(data, loop.time()):
                    moved.set()

        transport, _ = await loop.create_datagram_endpoint(Receiver, sock=self.port)
        try:
            while await moved.wait():
                log.warning("The suit of %s is connected.", self.role)
                while await _set_within(moved, GRACE_SECONDS):
                    await asyncio.sleep(_GATHERING)
                    moved.clear()
                    room.bodies.wear(self.role, loop.time(), marionette.points(loop.time()))
                    await asyncio.sleep(_PERIOD - 2 * _GATHERING)
                log.warning("The suit of %s has gone quiet.", self.role)
                room.bodies.take_off(self.role)
        finally:
            transport.close()


async def _set_within(event: asyncio.Event, seconds: float) -> bool:
    with suppress(TimeoutError):
        async with asyncio.timeout(seconds):
            await event.wait()
    return event.is_set()


@dataclass
class StandIn:
    role: str
    take: Take

    async def play(self, room: Room) -> None:
        """It begins with each showing, waits while that is paused, and repeats."""
        loop, times = asyncio.get_running_loop(), self.take.times - self.take.times[0]
        nobody = np.full_like(self.take.points[0], np.nan)
        showing, played, last = room.showing, 0.0, loop.time()
        while True:
            now = loop.time()
            played = played + now - last if room.showing is showing else 0
            showing, points = room.showing, nobody
            if not (showing and showing.running):
                played -= now - last
            elif (into := played % (times[-1] + _INTERVAL)) <= times[-1]:
                points = self.take.points[np.abs(times - into).argmin()]
            room.bodies.wear(self.role, last := now, points)
            await asyncio.sleep(_PERIOD)
