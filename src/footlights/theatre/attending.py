"""One visitor's stay in a room that this server owns."""

from functools import partial

from footlights.theatre import protocol, requests, sockets
from footlights.theatre.delays import DelayedSocket
from footlights.theatre.house import House
from footlights.theatre.outbox import CLOSE_RESTART, Outbox, Socket
from footlights.theatre.room import Room
from footlights.theatre.sockets import Allowance
from footlights.theatre.visitors import Hangup, Refusal, Visitor, encode

BODIES_PER_SECOND = 150
BODY_BURST = 1800
"""Frames of a body have an allowance of their own. A stalled network lets many through at once."""
HEAVY = 10
"""What a message counts for if it has the journal written or read, or the whole stage sent."""

_HEAVY = (protocol.Take, protocol.Start, protocol.Pause, protocol.GoBack, protocol.Refresh)


async def attend(house: House, name: str, socket: Socket, pulse: bool = False) -> None:
    visitor: Visitor | None = None
    if delays := house.venue.delays:
        socket = DelayedSocket(socket, lambda: delays.one_way(visitor.role if visitor else None))
    async with sockets.sending(socket, pulse) as outbox:
        hello = await sockets.greeting(socket)
        if (room := house.rooms.get(name)) is None:  # it has just been put away
            raise Hangup(CLOSE_RESTART)
        visitor = room.admit(hello.token, outbox, house.is_host(hello.host))
        watchers = house.venue.recogniser.watchers

        def tell_of_ears() -> None:
            outbox.send(encode(house.venue.recogniser.news))

        try:
            outbox.caught_up = partial(requests.refresh, room, visitor)
            outbox.send(encode(house.welcome(name, visitor.token)))
            tell_of_ears()
            watchers.add(tell_of_ears)
            if room.trouble:
                visitor.tell(protocol.Trouble(room.trouble))
            room.seat(visitor)
            if room.notice and visitor.role:
                room.post(visitor, encode(protocol.Notice(room.notice)))
            await _listen(socket, room, visitor, outbox)
        finally:
            watchers.discard(tell_of_ears)
            room.drop(visitor, outbox)


async def _listen(socket: Socket, room: Room, visitor: Visitor, outbox: Outbox) -> None:
    messages = Allowance(sockets.MESSAGES_PER_SECOND * max(1, room.venue.speed))
    bodies, has_microphone = Allowance(BODIES_PER_SECOND, BODY_BURST), False
    while True:
        message = await sockets.receive(socket)
        if outbox.closed:
            return
        allowance = bodies if isinstance(message, protocol.Body) else messages
        allowance.spend(HEAVY if isinstance(message, _HEAVY) else 1)
        has_microphone |= isinstance(message, protocol.Microphone)
        try:
            if not isinstance(message, bytes):
                await requests.grant(room, visitor, message)
            elif has_microphone:
                room.hear(visitor, message)
            else:
                raise Hangup(protocol.CLOSE_MALFORMED)
        except Refusal as refusal:
            outbox.send(encode(protocol.Refused(str(refusal))))
