"""A room: its players and spectators, and the showing that they share."""

import asyncio
import logging
import secrets
import time
from collections.abc import Callable
from functools import partial
from itertools import count
from typing import Literal

from footlights.engine import inputs
from footlights.engine.engine import Engine
from footlights.engine.events import HOUSE, Event, ProblemEvent, sees
from footlights.theatre import metrics, protocol
from footlights.theatre.bodies import Bodies
from footlights.theatre.dancing import Floor
from footlights.theatre.echoes import Echoes
from footlights.theatre.journal.keeper import Keeper
from footlights.theatre.journal.records import Seat
from footlights.theatre.lobby import Wishes, lobby_for
from footlights.theatre.showing import Showing
from footlights.theatre.unmatched import misses_in
from footlights.theatre.venue import Venue
from footlights.theatre.visitors import Connection, Hangup, Refusal, Visitor, encode

log = logging.getLogger("footlights")

MAX_VISITORS = 100
GRACE_SECONDS = 30.0
"""How long the story waits for a dropped player before it goes on without them."""


class Room:
    def __init__(self, venue: Venue, keeper: Keeper) -> None:
        """Those whom the journal has in a role are away until they come back."""
        self.venue, self.movie, self.keeper, self.record = venue, venue.movie, keeper, keeper.record
        self.label = f"Room {keeper.ledger.room[:6]}"
        """For logs. The whole name would let their readers in."""
        self.visitors: dict[str, Visitor] = {}
        self.showing: Showing | None = None
        self.bodies = Bodies(self.movie, lambda: self.showing, lambda: self.visitors.values())
        self.floor = Floor(venue.library, lambda: self.showing, self.bodies, venue.speed)
        self.wishes = Wishes()
        self.watchers: list[Callable[[list[Event]], None]] = []
        """Each is given every tick's events, when they are shown."""
        self.empty_since: float | None = time.monotonic()
        self.touched = time.monotonic()
        """When a player last did something."""
        self.trouble: str | None = None
        self.notice: str | None = None
        """For those who come back after a restart."""
        self._echoes, self._numbers = Echoes(), count(1)
        for seat in (seat for seat in self.record.seats if seat.role in self.movie.roles):
            visitor = self._new_visitor(seat.token)
            visitor.role, visitor.muted = seat.role, seat.muted
            self._wait_for(visitor)

    @property
    def phase(self) -> Literal["waiting", "playing", "ended"]:
        if self.showing is None:
            return "waiting"
        return "ended" if self.showing.engine.ended else "playing"

    @property
    def here(self) -> list[Visitor]:
        return [visitor for visitor in self.visitors.values() if visitor.connection]

    def admit(self, token: str | None, connection: Connection, host: bool = False) -> Visitor:
        """The visitor with this token, or a new one."""
        visitor = self.visitors.get(token or "")
        if visitor is None:
            if not host and (self.record.locked or token in self.record.barred):
                raise Hangup(protocol.CLOSE_BARRED)
            if not host and len(self.visitors) >= MAX_VISITORS:
                raise Hangup(protocol.CLOSE_FULL)
            visitor = self._new_visitor(secrets.token_urlsafe(16))
        elif visitor.connection is not None:
            visitor.connection.close(protocol.CLOSE_REPLACED)
            visitor.ear.hang_up()
            self._release_keys(visitor.role)
        visitor.connection, visitor.host, self.empty_since = connection, host, None
        return visitor

    def seat(self, visitor: Visitor) -> None:
        """Shows an admitted visitor the room, and puts a player back in their place."""
        self._stop_waiting(visitor)
        self.bodies.forget(visitor)
        visitor.give(inputs.JoinInput())
        self.changed()
        self.show_stage(visitor)

    def drop(self, visitor: Visitor, connection: Connection) -> None:
        if visitor.connection is not connection:
            return
        visitor.connection = None
        visitor.ear.hang_up()
        self.bodies.forget(visitor)
        if visitor.role is None:
            del self.visitors[visitor.token]
        else:
            self._release_keys(visitor.role)
            self._wait_for(visitor)
        if not self.here:
            self.empty_since = time.monotonic()
        self.changed()

    def take(self, visitor: Visitor, role: str | None) -> None:
        holder = self.holder(role)
        if role is not None and role not in self.movie.roles:
            raise Refusal("This movie has no such role.")
        if holder is not None and holder is not visitor:
            raise Refusal("Someone else has that role.")
        if role != visitor.role:
            self.unseat(visitor)
            visitor.role = role
            self.seat(visitor)

    def unseat(self, visitor: Visitor) -> None:
        """Frees their role. Follow it with `changed`."""
        self._leave(visitor)
        self._stop_waiting(visitor)
        visitor.role = None
        if visitor.connection is None:
            del self.visitors[visitor.token]

    def start(self, saved: Engine | None = None) -> None:
        if self.phase == "playing":
            return  # both players pressed Start
        seed = secrets.randbelow(2**31) if self.venue.seed is None else self.venue.seed
        players = list(filter(self._is_played, self.movie.roles))
        engine = saved or Engine(self.movie, seed, players)
        self.record.paused, self.notice = False, None
        self.keeper.begin(engine, players)
        metrics.SHOWINGS.inc()
        log.info("%s: a showing begins, for %s.", self.label, ", ".join(players))
        self.screen(engine)

    def screen(self, engine: Engine | None) -> None:
        """Puts this on in place of what was. None is the title."""
        if self.showing is not None:
            self.showing.pause()
        speed = self.venue.speed
        self.showing = Showing(engine, speed, self._deliver, self._failed) if engine else None
        self.wishes.clear()
        self.bodies.showing_began()
        for role in self.movie.roles if self.showing else ():
            assert self.showing is not None
            self._release_keys(role)
            if (played := self._is_played(role)) != self.showing.engine.playing(role):
                self.showing.give((inputs.JoinInput if played else inputs.LeaveInput)(player=role))
        if self.phase != "playing":
            self._forget_the_absent()
        self.changed()
        for everyone in self.visitors.values():
            everyone.ear.showing_began()
            self.show_stage(everyone)

    def to_title(self) -> None:
        self.record.paused, self.notice = False, None
        self.keeper.stop()
        self.screen(None)

    def act(self, visitor: Visitor, given: inputs.Input) -> None:
        if isinstance(given, (inputs.JoinInput, inputs.LeaveInput)):
            raise Refusal('Roles are taken and given up with "take".')
        if isinstance(given, inputs.DanceInput):
            raise Refusal("The room judges a dance by itself.")
        if isinstance(given, inputs.WordsInput | inputs.ToneInput) and visitor.muted:
            raise Refusal("The host has muted you.")
        lets_go = isinstance(given, inputs.KeyInput) and not given.down
        if lets_go or isinstance(given, inputs.PaceInput) or not self._stopped:
            visitor.ear.typed(given)

    def hear(self, visitor: Visitor, sound: bytes) -> None:
        """Anyone may try their microphone in the lobby. In a showing, only players are heard."""
        if not (visitor.muted or self._stopped) and (visitor.role or self.phase != "playing"):
            visitor.ear.feed(sound)

    def holder(self, role: str | None) -> Visitor | None:
        return next((v for v in self.visitors.values() if role and v.role == role), None)

    def troubled(self, reason: str | None) -> None:
        """While the journal cannot be written, the clock stops and nothing else is shown."""
        self.trouble = reason
        for visitor in self.here:
            visitor.tell(protocol.Trouble(reason))
        self.changed()
        for visitor in self.here:
            self.show_stage(visitor)

    def close(self, code: int) -> None:
        """This server has the room no longer."""
        if self.showing is not None:
            self.showing.pause()
        for visitor in self.visitors.values():
            self._stop_waiting(visitor)
            visitor.ear.hang_up()
            if visitor.connection is not None:
                visitor.connection.close(code)
            visitor.connection = None
        self.showing, self.visitors = None, {}

    def changed(self) -> None:
        """The clock runs only while a player is connected."""
        here = self.here
        seats = [Seat(v.token, v.role, v.muted) for v in self.visitors.values() if v.role]
        if seats != self.record.seats:
            self.record.seats = seats
            self.keeper.keep_room()
        if self.showing is not None:
            runs = any(visitor.role for visitor in here) and not self._stopped
            (self.showing.resume if runs else self.showing.pause)()
        self.floor.story_moved()
        for visitor in here:
            self.post(visitor, encode(lobby_for(self, visitor)))

    def show_stage(self, visitor: Visitor) -> None:
        if self.showing is not None:
            self.showing.catch_up()
            engine = self.showing.engine
            stage = protocol.Events(max(engine.tick, 0), engine.view(visitor.role), reset=True)
            self.post(visitor, encode(stage))

    def post(self, visitor: Visitor, text: str) -> None:
        """Sends it once all that led to it is in the journal."""
        if visitor.connection is not None and self.trouble is None:
            self.keeper.ledger.in_turn(partial(visitor.connection.send, text))

    @property
    def _stopped(self) -> bool:
        return self.record.paused or self.trouble is not None

    def _new_visitor(self, token: str) -> Visitor:
        number, ears = next(self._numbers), self.venue.recogniser
        self.visitors[token] = Visitor(token, number, lambda: self.showing, ears, self._echoes)
        return self.visitors[token]

    def _is_played(self, role: str) -> bool:
        holder = self.holder(role)
        return bool(holder and (holder.connection or holder.grace)) or self.bodies.suited(role)

    def _release_keys(self, role: str | None) -> None:
        if self.showing is not None and role is not None:
            for key in self.showing.engine.held(role):
                self.showing.give(inputs.KeyInput(key, down=False, player=role))

    def _leave(self, visitor: Visitor) -> None:
        """A suit goes on playing the role."""
        if self.bodies.suited(visitor.role):
            self._release_keys(visitor.role)
            visitor.give(inputs.PaceInput(manual=False))
        else:
            visitor.give(inputs.LeaveInput())

    def _wait_for(self, visitor: Visitor) -> None:
        loop = asyncio.get_running_loop()
        visitor.grace = loop.call_later(GRACE_SECONDS, self._go_on_without, visitor)

    def _stop_waiting(self, visitor: Visitor) -> None:
        if visitor.grace is not None:
            visitor.grace.cancel()
            visitor.grace = None

    def _go_on_without(self, visitor: Visitor) -> None:
        """In the lobby the role is freed. In a showing it is kept for them to come back to."""
        visitor.grace = None
        if self.phase == "playing":
            self._leave(visitor)
        else:
            self._forget_the_absent()
            self.changed()

    def _forget_the_absent(self) -> None:
        self.visitors = {t: v for t, v in self.visitors.items() if v.connection or v.grace}

    def _deliver(self, tick: int, given: list[inputs.Input], events: list[Event]) -> None:
        assert self.showing is not None
        self.keeper.note(tick, given, events)
        if any(not isinstance(one, _UNPROMPTED) for one in given):
            self.touched, self.notice = time.monotonic(), None
        for event in events:
            self._echoes.note(event)
            if isinstance(event, ProblemEvent):
                log.warning("%s:%d: %s", event.file, event.line, event.message)
        if self.venue.unmatched is not None:
            self.venue.unmatched.note(misses_in(self.movie, self.showing.engine, events))
        texts: dict[str, str | None] = {}
        private = any(event.audience for event in events)
        for visitor in self.visitors.values() if events else ():
            viewer = (visitor.role if private else None) or HOUSE
            if viewer not in texts:
                seen = [event for event in events if sees(viewer, event.audience)]
                texts[viewer] = encode(protocol.Events(tick, seen)) if seen else None
            if text := texts[viewer]:
                self.post(visitor, text)
            visitor.ear.story_moved()
        for watcher in self.watchers:
            self.keeper.ledger.in_turn(partial(watcher, events))
        self.bodies.story_moved()
        self.floor.story_moved()
        if self.phase == "ended":
            metrics.ENDINGS.inc()
            log.info('%s: the showing ends, with "%s".', self.label, self.showing.engine.ending)
            self._forget_the_absent()
            self.changed()

    def _failed(self) -> None:
        log.exception("%s: the showing failed.", self.label)
        metrics.FAULTS.inc()
        for visitor in self.visitors.values():
            visitor.tell(protocol.Refused("Footlights failed, and the showing stopped."))
        self.to_title()


_UNPROMPTED = (inputs.ClockInput, inputs.PaceInput, inputs.JoinInput, inputs.LeaveInput)
"""A page or a room gives these with nobody there."""
