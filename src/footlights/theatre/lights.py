"""Sends a room's `osc` steps to the lights and props that the operator has named."""

import logging
import socket
from contextlib import suppress

from pythonosc.osc_message_builder import BuildError, build_msg

from footlights.engine.events import Event, OscEvent
from footlights.theatre.room import Room
from footlights.theatre.sockets import Allowance

log = logging.getLogger("footlights")

MESSAGES_PER_SECOND = 200
MAX_BYTES = 1400
"""What one packet holds."""


class Lights:
    def __init__(self, host: str, port: int) -> None:
        """The name is looked up once, here, so that no tick waits for it."""
        family, kind, _, _, address = socket.getaddrinfo(host, port, type=socket.SOCK_DGRAM)[0]
        self._address: tuple[object, ...] = address
        self._socket = socket.socket(family, kind)
        self._socket.setblocking(False)
        self._allowance, self._warned = Allowance(MESSAGES_PER_SECOND), False

    async def follow(self, room: Room) -> None:
        room.watchers.append(self._send)

    def _send(self, events: list[Event]) -> None:
        for event in events:
            if isinstance(event, OscEvent) and not self._sent(event) and not self._warned:
                self._warned = True
                log.warning("OSC for %s was too long, too fast or undeliverable.", event.path)

    def _sent(self, event: OscEvent) -> bool:
        values = [int(v) if event.whole and isinstance(v, float) else v for v in event.values]
        with suppress(OSError, BuildError):
            packet = build_msg(event.path, values).dgram
            if len(packet) <= MAX_BYTES and self._allowance.has():
                return bool(self._socket.sendto(packet, self._address))
        return False
