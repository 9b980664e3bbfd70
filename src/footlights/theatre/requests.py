"""What a visitor may ask of a room, and who may ask it."""

import asyncio
import logging
import time
from collections.abc import Callable

from footlights.theatre import protocol
from footlights.theatre.journal.archive import Resumed
from footlights.theatre.journal.records import Unreadable
from footlights.theatre.journal.store import Trouble
from footlights.theatre.lobby import TITLE, earlier, lobby_for
from footlights.theatre.room import Room
from footlights.theatre.visitors import Hangup, Refusal, Visitor, encode

log = logging.getLogger("footlights")

MOST_BARRED = 200
SAVE_EVERY = 5
"""The fewest seconds between a room's saves."""

_FOR_PLAYERS = (protocol.Act, protocol.Start, protocol.Pause, protocol.Keep, protocol.GoBack)
_WRITTEN = (protocol.Take, protocol.Start, protocol.Pause, protocol.Keep, protocol.GoBack)


async def grant(room: Room, visitor: Visitor, message: protocol.ClientMessage) -> None:
    """Raises Refusal, or Hangup for a message that has no place in a room."""
    if isinstance(message, _FOR_PLAYERS) and visitor.role is None:
        raise Refusal("Spectators cannot act. Take a free role to play.")
    if isinstance(message, protocol.Act):
        return room.act(visitor, message.input)
    if isinstance(message, protocol.Moderate | protocol.Lock) and not visitor.host:
        raise Refusal("Only the host can do that.")
    if isinstance(message, (*_WRITTEN, protocol.Stay)):
        if room.trouble:
            raise Refusal(room.trouble)
        room.touched = time.monotonic()
    match message:
        case protocol.Take():
            room.take(visitor, message.role)
        case protocol.Start():
            await _start(room, message.save)
        case protocol.Pause() if room.phase == "playing":
            room.record.paused = message.paused
            room.keeper.keep_room()
            room.changed()
        case protocol.Keep():
            _save(room, visitor)
        case protocol.Recall():
            room.post(visitor, encode(protocol.Earlier([*earlier(room, visitor).items()])))
        case protocol.GoBack():
            await _wish(room, visitor, message.to)
        case protocol.Moderate():
            _moderate(room, message)
        case protocol.Lock():
            room.record.locked = message.locked
            room.keeper.keep_room()
            room.changed()
        case protocol.Refresh():
            refresh(room, visitor)
        case protocol.Microphone():
            visitor.ear.set_microphone(message.mode)
        case protocol.Gap():
            visitor.ear.note_gap()
        case protocol.WarmUp():
            visitor.ear.warm_up(message)
        case protocol.Confirm():
            visitor.ear.confirm(message.yes)
        case protocol.Body():
            room.bodies.see(visitor, message)
            await asyncio.sleep(0)  # a backlog of frames must not hold up the rooms
        case protocol.DanceStep() | protocol.Tune() | protocol.Finish():
            room.floor.ask(visitor.role, message)
        case protocol.Hello() | protocol.Seek():
            raise Hangup(protocol.CLOSE_MALFORMED)
    return None


def refresh(room: Room, visitor: Visitor) -> None:
    room.post(visitor, encode(lobby_for(room, visitor)))
    room.show_stage(visitor)


async def _read(room: Room, name: str, reader: Callable[[], Resumed]) -> Resumed:
    try:
        return await asyncio.to_thread(reader)
    except Unreadable as fault:
        log.warning("%s: %s %s.", room.label, name.lower(), fault)
        raise Refusal(f"{name} {fault}.") from None
    except Trouble as trouble:
        raise Refusal(trouble.plainly) from None


def _announce(room: Room, notice: str | None) -> None:
    for visitor in room.here if notice else ():
        room.post(visitor, encode(protocol.Notice(notice or "")))


async def _start(room: Room, save: str | None) -> None:
    engine = notice = None
    if save is not None and room.phase != "playing":
        name = f'The save "{save[:8]}"'
        engine, notice = await _read(room, name, lambda: room.keeper.archive.save(save))
    if room.phase != "playing" and room.here:
        room.start(engine)
        _announce(room, notice)


def _save(room: Room, visitor: Visitor) -> None:
    if room.showing is None or room.phase != "playing" or room.venue.kiosk:
        raise Refusal("There is nothing here to save.")
    if time.monotonic() < room.keeper.saved + SAVE_EVERY:
        raise Refusal("It was saved a moment ago.")
    engine = room.showing.engine
    kept = protocol.Kept(room.keeper.save(engine), engine.scene or room.movie.start)
    room.post(visitor, encode(kept))


async def _wish(room: Room, visitor: Visitor, to: int | None) -> None:
    wishes, summary = room.wishes, room.keeper.summary
    if to is None or room.showing is None or summary is None:
        wishes.clear()
    elif to in (TITLE, wishes.to) or to in earlier(room, visitor):
        wishes.add(visitor.role or "", to)
    else:
        raise Refusal("There is no such choice to go back to.")
    agreed = all(other.role in (None, *wishes.by) for other in room.here)
    if to is None or summary is None or not agreed:
        room.changed()
    elif to == TITLE:
        room.to_title()
    else:
        wishes.clear()
        room.changed()
        reader = room.keeper.archive.moment
        engine, notice = await _read(room, "That choice", lambda: reader(summary.showing, to))
        if room.showing is not None and room.keeper.summary is summary:
            room.record.moments = [each for each in room.record.moments if each.row < to]
            room.record.paused, room.record.asked = False, {}
            room.keeper.carry_on(engine, summary)
            room.screen(engine)
            _announce(room, notice)


def _moderate(room: Room, order: protocol.Moderate) -> None:
    visitor = next((v for v in room.visitors.values() if v.number == order.person), None)
    if visitor is None or visitor.host:
        raise Refusal("They are not in this room, or are a host too.")
    log.info("%s: the host chose to %s %s.", room.label, order.do, visitor.role or "a spectator")
    visitor.muted = order.do != "unmute"
    if order.do == "remove":
        room.record.barred = [*room.record.barred, visitor.token][-MOST_BARRED:]
        room.keeper.keep_room()
        room.unseat(visitor)
        if (connection := visitor.connection) is not None:
            connection.close(protocol.CLOSE_BARRED)
            room.drop(visitor, connection)
    room.changed()
