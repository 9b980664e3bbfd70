"""A kiosk's room goes back to its title when its players have walked away."""

import asyncio
import logging
import time
from dataclasses import dataclass

from footlights.theatre import protocol
from footlights.theatre.room import Room

log = logging.getLogger("footlights")

IDLE_SECONDS = 120.0
WARNING = 1 / 6
"""The share of the idle time for which players are asked whether they are still there. The closing
card stays as long."""


@dataclass
class Kiosk:
    seconds: float

    async def watch(self, room: Room) -> None:
        warning, warned, ended = self.seconds * WARNING, False, None
        while True:
            await asyncio.sleep(min(0.5, warning / 4))
            now, seated = time.monotonic(), [v for v in room.visitors.values() if v.role]
            if room.trouble or not (seated or room.showing):
                room.touched = now
            ended = (ended or now) if room.phase == "ended" else None
            left = ended + warning - now if ended else room.touched + self.seconds - now
            if warned != (asking := not ended and 0 < left <= warning):
                warned = asking
                for visitor in room.here:
                    visitor.tell(protocol.Idle(left if asking else None))
            if left <= 0:
                log.info("%s goes back to its title.", room.label)
                for visitor in seated:
                    room.unseat(visitor)
                room.to_title()
