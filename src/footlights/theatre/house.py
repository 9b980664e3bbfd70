"""The rooms that one server owns. Each is read from the journal when someone comes to it."""

import asyncio
import hmac
import logging
import secrets
import time
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager, suppress

from footlights.theatre import metrics, protocol
from footlights.theatre.journal.archive import Archive
from footlights.theatre.journal.keeper import Keeper
from footlights.theatre.journal.records import RoomRecord, Unreadable
from footlights.theatre.journal.scribe import Ledger, Scribe
from footlights.theatre.journal.sqlite import SqliteStore
from footlights.theatre.journal.store import Item, Store, Trouble
from footlights.theatre.outbox import CLOSE_RESTART
from footlights.theatre.programme import programme
from footlights.theatre.prompting import Prompter
from footlights.theatre.room import Room
from footlights.theatre.venue import Venue
from footlights.theatre.visitors import Hangup

log = logging.getLogger("footlights")

EMPTY_SECONDS = 60.0
"""How long a room with nobody in it stays in memory."""
SWEEP_SECONDS = 600.0
_FOR_GOOD = 100 * 365 * 24 * 3600

Fixture = Callable[[Room], Awaitable[None]]
"""Something that runs in the first room while this server owns it: a kiosk, lights or a suit."""


class House:
    def __init__(self, venue: Venue, address: str, store: Store | None = None) -> None:
        """`address` is where others reach the server. Raises Trouble."""
        self.venue, self.address, self.store = venue, address, store or SqliteStore()
        self.archive = Archive(self.store, venue.movie, venue.keep_days)
        self.scribe = Scribe(self.store)
        self.programme = programme(venue.movie, Prompter(venue.movie))
        self.process = secrets.token_hex(8)
        self.rooms: dict[str, Room] = {}
        self.fixtures: list[Fixture] = []
        key = Item("setting", "host", secrets.token_urlsafe(18).encode(), _FOR_GOOD)
        self._key = key._replace(value=self.store.keep(key))
        self.host_key = self._key.value.decode()
        self._spare = secrets.token_hex(12)
        self._loading: dict[str, asyncio.Task[Room | str]] = {}
        self._fixed: list[asyncio.Future[None]] = []

    @property
    def first(self) -> str:
        """The room whose link is printed. With fixtures it is the same after a restart."""
        if not self.fixtures:
            return self._spare
        return hmac.new(self._key.value, self.address.encode(), "sha256").hexdigest()[:24]

    def is_host(self, key: str | None) -> bool:
        return secrets.compare_digest((key or "").encode(), self._key.value)

    def welcome(self, room: str, token: str) -> protocol.Welcome:
        link, kiosk = f"{self.address}/r/{room}", self.venue.kiosk and room == self.first
        edition = self.archive.edition
        return protocol.Welcome(token, link, self.programme, self.venue.speed, edition, kiosk)

    async def open_room(self) -> str:
        """A new room's name, which cannot be guessed. Raises as `find` does."""
        name = secrets.token_hex(12)
        await self._load(name, new=True)
        return name

    async def find(self, name: str) -> Room | str:
        """The room, or the claim of the server that owns it.

        Raises Hangup, Trouble or Unreadable.
        """
        if name in self.rooms:
            return self.rooms[name]
        if name not in self._loading:
            self._loading[name] = asyncio.create_task(self._load(name, new=name == self.first))
            self._loading[name].add_done_callback(lambda _: self._loading.pop(name))
        return await asyncio.shield(self._loading[name])

    def lose(self, claim: str) -> None:
        for name in [n for n, room in self.rooms.items() if room.keeper.ledger.claim == claim]:
            log.warning("%s has passed to another server.", self.rooms[name].label)
            self._put_away(name)

    async def write_afresh(self) -> None:
        """For a store that may have come back without what it held."""
        for item in (self.archive.movie_item, self._key):
            await asyncio.to_thread(self.store.keep, item)
        for room in self.rooms.values():
            room.keeper.keep_all()

    @asynccontextmanager
    async def open(self) -> AsyncIterator[None]:
        """As it closes, every room is written down and given up."""
        self.scribe.watchers.append(self._troubled)
        tasks = [asyncio.create_task(job) for job in (self.scribe.run(), self._tidy())]
        try:
            await self.find(self.first)
        except (Trouble, Unreadable) as fault:
            log.error("The first room cannot be opened. Its journal: %s", fault)
        try:
            yield
        finally:
            for task in tasks:
                task.cancel()
            for room in self.rooms.values():
                room.keeper.keep_all()
            ledgers = [self._put_away(name) for name in list(self.rooms)]
            await self.scribe.flush()
            await asyncio.to_thread(self._release, ledgers)
            self.store.close()
            log.info("Stopped. Rooms in the journal: %d.", len(ledgers))

    async def _load(self, name: str, new: bool) -> Room | str:
        if not new and await asyncio.to_thread(self.archive.room, name) is None:
            raise Hangup(protocol.CLOSE_NO_ROOM)
        if len(self.rooms) >= self.venue.max_rooms:
            await self._make_space()
        claim = f"{self.process}/{secrets.token_hex(4)}"
        if (owner := await asyncio.to_thread(self.store.claim, name, claim)) != claim:
            return owner
        ledger = Ledger(self.scribe, name, claim)
        ledger.lost = lambda: self.lose(claim)
        try:
            record = await asyncio.to_thread(self.archive.room, name) or RoomRecord()
            found = await asyncio.to_thread(self.archive.latest, record)
        except Unreadable:
            await asyncio.to_thread(self._release, [ledger])
            raise
        room = self.rooms[name] = Room(self.venue, Keeper(self.archive, ledger, record))
        room.trouble = self.scribe.trouble
        if found is None:
            room.keeper.stop()
        else:
            (engine, room.notice), summary, row = found
            log.info("%s goes on from the journal, in %s.", room.label, summary.scene)
            room.keeper.carry_on(engine, summary, row)
            room.screen(engine)
        if name == self.first:
            self._fixed = [asyncio.ensure_future(fixture(room)) for fixture in self.fixtures]
        metrics.ROOMS.set(len(self.rooms))
        return room

    async def _make_space(self) -> None:
        """A room that was opened a moment ago is waiting for its first visitor."""
        await self._put_away_empty(5)
        if len(self.rooms) >= self.venue.max_rooms:
            raise Hangup(protocol.CLOSE_FULL)

    def _put_away(self, name: str) -> Ledger:
        room = self.rooms.pop(name)
        room.close(CLOSE_RESTART)
        for fixed in self._fixed if name == self.first else ():
            fixed.cancel()
        metrics.ROOMS.set(len(self.rooms))
        return room.keeper.ledger

    async def _put_away_empty(self, seconds: float) -> None:
        stale = time.monotonic() - seconds
        empty = [
            name
            for name, room in self.rooms.items()
            if room.empty_since is not None and room.empty_since < stale
            if name != self.first and room.keeper.ledger.settled
        ]
        await asyncio.to_thread(self._release, list(map(self._put_away, empty)))

    def _release(self, ledgers: list[Ledger]) -> None:
        with suppress(Trouble):  # a claim lapses, or gives way, by itself
            for ledger in ledgers:
                self.store.release(ledger.room, ledger.claim)

    async def _tidy(self) -> None:
        swept = None
        while True:
            if swept is None or time.monotonic() > swept + SWEEP_SECONDS:
                swept = time.monotonic()
                with suppress(Trouble):  # the scribe tells of it
                    await asyncio.to_thread(self._sweep)
            await asyncio.sleep(min(EMPTY_SECONDS, SWEEP_SECONDS) / 10)
            await self._put_away_empty(EMPTY_SECONDS)

    def _sweep(self) -> None:
        self.store.keep(self.archive.movie_item)
        self.store.sweep()
        if self.venue.unmatched is not None:
            self.venue.unmatched.expire(self.archive.seconds)

    def _troubled(self) -> None:
        metrics.TROUBLE.set(self.scribe.trouble is not None)
        for room in self.rooms.values():
            room.troubled(self.scribe.trouble)
