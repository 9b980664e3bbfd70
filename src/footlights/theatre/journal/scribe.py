"""Writes every room's news to the store in one go, off the loop, so that no tick waits for it."""

import asyncio
import logging
from collections import deque
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress

from footlights.theatre.journal.store import Item, Row, Store, Trouble, Write

log = logging.getLogger("footlights")

LEISURE = 0.5
"""The most seconds that anything waits to be written. What must not be undone goes at once."""


class Ledger:
    """One room's share of the next write, and what it may not show until that is done."""

    def __init__(self, scribe: "Scribe", room: str, claim: str) -> None:
        self.room, self.claim, self._scribe = room, claim, scribe
        self.lost: Callable[[], None] = lambda: None
        """Called when it turns out that another server owns the room."""
        self.gather: Callable[[], None] = lambda: None
        """Called before each write, after `expect`."""
        self._write = Write(room, claim)
        self._held: deque[list[Callable[[], None]]] = deque()
        self._taken = 0
        """How many of those are waiting for the write that is under way."""

    def expect(self) -> None:
        self._scribe.due[self] = None

    def put(self, item: Item) -> None:
        self._write.items[item.kind, item.key] = item
        self.expect()

    def add(self, row: Row) -> None:
        self._write.rows.append(row)
        self.expect()

    def hold(self) -> None:
        """Nothing more is shown until all that has happened so far is written."""
        if len(self._held) == self._taken:
            self._held.append([])
        self.expect()
        self._scribe.hurry.set()

    def in_turn(self, show: Callable[[], None]) -> None:
        if self._held:
            self._held[-1].append(show)
        else:
            show()

    @property
    def settled(self) -> bool:
        return not self._held and self not in self._scribe.due

    def take(self) -> Write:
        self.gather()
        write, self._write = self._write, Write(self.room, self.claim)
        self._taken = len(self._held)
        return write

    def give_back(self, write: Write) -> None:
        self._write.items = write.items | self._write.items
        self._write.rows[:0] = write.rows
        self.expect()

    def release(self) -> None:
        taken, self._taken = self._taken, 0
        for show in [show for _ in range(taken) for show in self._held.popleft()]:
            show()


class Scribe:
    def __init__(self, store: Store) -> None:
        self.store = store
        self.due: dict[Ledger, None] = {}
        self.hurry = asyncio.Event()
        self.watchers: list[Callable[[], None]] = []
        """Called when `trouble` changes."""
        self._troubles: dict[str, Trouble] = {}
        self._thread = ThreadPoolExecutor(1, "journal")
        self._writing = asyncio.Lock()

    @property
    def trouble(self) -> str | None:
        """For players: why nothing can be written now."""
        return next((trouble.plainly for trouble in self._troubles.values()), None)

    def report(self, source: str, trouble: Trouble | None) -> None:
        before = self.trouble
        self._troubles.pop(source, None)
        if trouble is not None:
            self._troubles[source] = trouble
        if (before is None) != (self.trouble is None):
            if trouble is None:
                log.warning("The journal can be written again, and play resumes.")
            else:
                log.error("Play is paused until the journal can be written. %s", trouble)
            for watcher in self.watchers:
                watcher()

    async def run(self) -> None:
        while True:
            with suppress(TimeoutError):
                async with asyncio.timeout(LEISURE):
                    await self.hurry.wait()
            await asyncio.shield(self.flush())
            if self.trouble:
                await asyncio.sleep(LEISURE)

    async def flush(self) -> None:
        async with self._writing:
            self.hurry.clear()
            writes = {ledger: ledger.take() for ledger in list(self.due)}
            self.due.clear()
            if writes:
                await self._write(writes)

    async def _write(self, writes: dict[Ledger, Write]) -> None:
        loop = asyncio.get_running_loop()
        try:
            lost = await loop.run_in_executor(self._thread, self.store.write, [*writes.values()])
        except Trouble as trouble:
            for ledger, write in writes.items():
                ledger.give_back(write)
            self.report("writing", trouble)
            return
        for ledger in writes:
            (ledger.lost if ledger.claim in lost else ledger.release)()
        self.report("writing", None)
