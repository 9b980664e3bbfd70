"""Adds up which ways real players took, from a journal that is only ever read."""

import asyncio
import logging
import time
from collections import Counter
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path

from footlights.studio import protocol
from footlights.theatre.journal.archive import summaries
from footlights.theatre.journal.records import Summary
from footlights.theatre.journal.redis import RedisStore
from footlights.theatre.journal.sqlite import SqliteStore, with_spares
from footlights.theatre.journal.store import Store, Trouble

log = logging.getLogger("footlights")

POLL_SECONDS = 3
_REST = 50
"""A long journal is read less often: this many seconds pass for each that it took."""

Journal = Callable[[], list[Callable[[], Store]]]
"""Gives a way to open each store that there now is."""
_Turn = tuple[str, str, bool, tuple[str, ...]]


def in_file(file: Path) -> Journal:
    """`play` goes on in a spare when its journal is damaged."""
    return lambda: [partial(SqliteStore, it, True) for it in with_spares(file) if it.is_file()]


def in_redis(url: str, name: str) -> Journal:
    return lambda: [partial(RedisStore, url, name)]


def _turns(summary: Summary) -> Iterator[tuple[_Turn, int]]:
    unchosen = Counter({(s, to): n for s, its in summary.ways.items() for to, n in its.items()})
    for turn in summary.turns:
        unchosen[turn.scene, turn.to] -= turn.times
        yield (turn.scene, turn.to, False, turn.after), turn.times
    for (scene, to), times in (+unchosen).items():
        yield (scene, to, False, ()), times
    if summary.ending is not None:
        yield (summary.scene, summary.ending, True, summary.made), 1


def added_up(showings: list[Summary]) -> protocol.Footfall:
    total: Counter[_Turn] = Counter()
    for summary in showings:
        for turn, times in _turns(summary):
            total[turn] += times
    taken = [protocol.Taken(*turn, times) for turn, times in sorted(total.items())]
    return protocol.Footfall(len(showings), taken)


class Counting:
    def __init__(self, journal: Journal, tell: Callable[[protocol.Footfall], None]) -> None:
        self._journal, self._tell = journal, tell
        self._logged: set[str] = set()

    async def follow(self) -> None:
        while True:
            began = time.monotonic()
            self._tell(await asyncio.to_thread(self.read) if self._journal() else added_up([]))
            await asyncio.sleep(min(300, max(POLL_SECONDS, _REST * (time.monotonic() - began))))

    def read(self) -> protocol.Footfall:
        showings = []
        for opening in self._journal():
            try:
                store = opening()
                try:
                    showings += summaries(store)
                finally:
                    store.close()
            except (Trouble, TypeError) as trouble:  # damage can turn a record into a number
                if str(trouble) not in self._logged:
                    log.warning("The story map goes without some counts. %s.", trouble)
                self._logged.add(str(trouble))
        return added_up(showings)
