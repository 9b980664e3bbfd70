"""Plays a showing again from its journal, as a film, for one viewer who can pause and seek."""

import asyncio
from bisect import bisect_right
from dataclasses import dataclass, field

import msgspec

from footlights.engine.arithmetic import TICKS_PER_SECOND
from footlights.engine.engine import Engine
from footlights.engine.events import HOUSE, sees
from footlights.engine.inputs import Input
from footlights.movie.compiled import Movie
from footlights.theatre import protocol, sockets
from footlights.theatre.house import House
from footlights.theatre.journal.archive import Archive, play_on
from footlights.theatre.journal.records import Checkpoint, Unreadable
from footlights.theatre.outbox import Outbox, Socket
from footlights.theatre.programme import programme
from footlights.theatre.prompting import Prompter
from footlights.theatre.visitors import Hangup, encode


class _Place(msgspec.Struct):
    trail: list[str] = []


@dataclass
class Reel:
    """The way that a showing finally went, without what the players went back on."""

    checkpoints: list[Checkpoint] = field(default_factory=list)
    inputs: dict[int, list[Input]] = field(default_factory=dict)
    movies: dict[str, Movie] = field(default_factory=dict)
    last: int = 0

    def scenes(self) -> list[tuple[int, str]]:
        found: list[tuple[int, str]] = []
        for checkpoint in self.checkpoints:
            for scene in msgspec.json.decode(checkpoint.state, type=_Place).trail[-1:]:
                found += [] if found and found[-1][1] == scene else [(checkpoint.tick, scene)]
        return found


def read_reel(archive: Archive, showing: str) -> Reel:
    reel = Reel(movies={archive.edition: archive.movie})
    for _, entry in archive.entries(showing):
        reel.last = entry.tick
        if not isinstance(entry, Checkpoint):
            reel.inputs.update(entry.inputs)
            continue
        if entry.cut:
            reel.checkpoints = [each for each in reel.checkpoints if each.tick < entry.tick]
            reel.inputs = {tick: its for tick, its in reel.inputs.items() if tick <= entry.tick}
        reel.checkpoints.append(entry)
    if not reel.checkpoints:
        raise Unreadable("is no longer kept")
    for edition in {each.movie for each in reel.checkpoints} - {archive.edition}:
        reel.movies[edition] = Movie.from_data(archive.movie_data(edition))
    return reel


class Replay:
    def __init__(self, house: House, room: str, reel: Reel, role: str | None, to: Outbox) -> None:
        self._house, self._room, self._reel, self._role, self._to = house, room, reel, role, to
        self._edition, self._paused = "", False
        self._engine: Engine

    async def watch(self, socket: Socket) -> None:
        allowance, playing = sockets.Allowance(10, 30), asyncio.create_task(self._play(0))
        self._to.caught_up = self._show_stage
        try:
            while True:
                message = await sockets.receive(socket)
                allowance.spend()
                if isinstance(message, protocol.Pause | protocol.Seek):
                    playing.cancel()
                    self._paused = getattr(message, "paused", self._paused)
                    here = self._engine.tick if self._edition else 0
                    playing = asyncio.create_task(self._play(getattr(message, "tick", here)))
        finally:
            playing.cancel()

    async def _play(self, start: int) -> None:
        reel, loop = self._reel, asyncio.get_running_loop()
        await self._wind(min(start, reel.last))
        period = 1 / (TICKS_PER_SECOND * self._house.venue.speed)
        origin = loop.time() - self._engine.tick * period
        while not self._paused and (tick := self._engine.tick + 1) <= reel.last:
            await asyncio.sleep(origin + tick * period - loop.time())
            events = self._engine.step(reel.inputs.get(tick, ()))
            if seen := [event for event in events if sees(self._role or HOUSE, event.audience)]:
                self._to.send(encode(protocol.Events(tick, seen)))
            if self._checkpoint_at(tick).movie != self._edition:
                await self._wind(tick)
        self._paused = True
        self._show_lobby()

    def _checkpoint_at(self, tick: int) -> Checkpoint:
        checkpoints = self._reel.checkpoints
        return checkpoints[max(0, bisect_right(checkpoints, tick, key=lambda c: c.tick) - 1)]

    async def _wind(self, tick: int) -> None:
        reel, checkpoint = self._reel, self._checkpoint_at(tick)
        movie = reel.movies[checkpoint.movie]
        engine = Engine.restore(movie, msgspec.json.decode(checkpoint.state))
        for _ in play_on(engine, reel.inputs, tick):
            await asyncio.sleep(0)
        self._engine = engine
        if checkpoint.movie != self._edition:
            self._edition, welcome = checkpoint.movie, self._house.welcome(self._room, "")
            if movie is not self._house.venue.movie:
                welcome.programme = programme(movie, Prompter(movie))
            welcome.edition, welcome.kiosk = self._edition, False
            self._to.send(encode(welcome))
            first = max(0, reel.checkpoints[0].tick)
            self._to.send(encode(protocol.Film(first, reel.last, reel.scenes())))
        self._show_lobby()
        self._show_stage()

    def _show_lobby(self) -> None:
        roles = self._reel.movies[self._edition].roles
        chairs = [protocol.Chair(role, "taken") for role in roles]
        self._to.send(encode(protocol.Lobby("playing", chairs, 1, None, self._paused)))

    def _show_stage(self) -> None:
        stage = protocol.Events(self._engine.tick, self._engine.view(self._role), reset=True)
        self._to.send(encode(stage))


async def replay(house: House, room: str, showing: str, socket: Socket, outbox: Outbox) -> None:
    """A player sees it as their role did, and anyone else as a spectator."""
    hello, archive = await sockets.greeting(socket), house.archive
    summary = await asyncio.to_thread(archive.summary, showing)
    if summary is None or summary.room != room:
        raise Hangup(protocol.CLOSE_NO_ROOM)
    record = await asyncio.to_thread(archive.room, room)
    reel = await asyncio.to_thread(read_reel, archive, showing)
    seats = [seat for seat in (record.seats if record else ()) if seat.token == hello.token]
    known = [s.role for s in seats if all(s.role in movie.roles for movie in reel.movies.values())]
    await Replay(house, room, reel, next(iter(known), None), outbox).watch(socket)
