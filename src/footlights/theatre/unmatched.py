"""Keeps the text of answers that matched nothing, for the author to see in the studio.

It is a SQLite file, since a showing and a studio may both be writing to it.
"""

import json
import logging
import os
import re
import sqlite3
import time
from collections.abc import Iterable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import closing, contextmanager, suppress
from pathlib import Path
from typing import NamedTuple

from footlights.engine.engine import Engine
from footlights.engine.events import AskEvent, Event, HeardEvent
from footlights.movie.compiled import Movie
from footlights.movie.format.actions.flow import Ask

log = logging.getLogger("footlights")

FILE = Path(".footlights", "unmatched.sqlite")
FORMAT = 1
MOST_KEPT = 1000
"""Beyond this, those heard least often go, the oldest first."""
_MOST_WAITING = 100

_TABLE = f"""
CREATE TABLE IF NOT EXISTS unmatched (
    id INTEGER PRIMARY KEY AUTOINCREMENT, scene TEXT, traits TEXT, gist TEXT, text TEXT,
    times INTEGER, last REAL, UNIQUE (scene, traits, gist));
PRAGMA user_version = {FORMAT};
"""
_COUNT = """
INSERT INTO unmatched (scene, traits, gist, text, times, last) VALUES (?, ?, ?, ?, 1, ?)
ON CONFLICT (scene, traits, gist) DO UPDATE SET times = times + 1, last = excluded.last
"""
_TRIM = """
DELETE FROM unmatched WHERE id NOT IN (
    SELECT id FROM unmatched ORDER BY times DESC, last DESC, id DESC LIMIT ?)
"""


class Miss(NamedTuple):
    scene: str
    traits: list[str]
    text: str
    times: int = 1
    id: int = 0


def gist(text: str) -> str:
    """The same for words that differ only in letter case, spacing and punctuation."""
    return " ".join(re.sub(r"[!-/:-@\[-`{-~‘’“”…¿¡。、！？]", "", text.casefold()).split())


def traits_of(link: str, ask: Ask) -> list[str]:
    """What a question is known again by. An edit seldom changes most of them."""
    firsts = (part.words[0] for one in ask.choices.values() for part in one.walk() if part.words)
    return [
        f"link {link}",
        *([f"prompt {ask.prompt.source}"] if ask.prompt else []),
        *(f"choice {name}" for name in ask.choices),
        *(f"phrase {phrase}" for phrase in firsts),
    ]


def misses_in(movie: Movie, engine: Engine, events: list[Event]) -> Iterator[Miss]:
    """Among the last tick's events: words that left a question put to their speaker open."""
    for heard in events:
        if not isinstance(heard, HeardEvent) or heard.understood or not gist(heard.text):
            continue
        asked = {
            shown.ask
            for shown in engine.view(heard.player)
            if isinstance(shown, AskEvent)
            and heard.player in shown.deciders
            and shown.since < heard.tick
        }
        for scene, link, question in engine.progress():
            if question in asked and link is not None:
                ask = movie.scenes[scene].links[link].action
                if isinstance(ask, Ask):
                    yield Miss(scene, traits_of(link, ask), heard.text.strip())


class Unmatched:
    """It never makes the studio's folder. Writing is done by a thread of its own, and may fail."""

    def __init__(self, root: Path) -> None:
        self.path = Path(os.path.realpath(root)) / FILE
        self._thread = ThreadPoolExecutor(1)
        self._waiting: list[Future[None]] = []
        self._warned = False

    @property
    def usable(self) -> bool:
        """Whether the studio's folder is there, and neither it nor the file is a link."""
        return Path(self.path.parent).is_dir() and Path(os.path.realpath(self.path)) == self.path

    def note(self, misses: Iterable[Miss]) -> None:
        for miss in misses:
            self._waiting = [write for write in self._waiting if not write.done()]
            if len(self._waiting) < _MOST_WAITING:
                self._waiting.append(self._thread.submit(self._write, miss))

    def close(self) -> None:
        """Waits for what is still to be written."""
        self._thread.shutdown()

    def _write(self, miss: Miss) -> None:
        try:
            with self._opened("rwc") as db:
                db.executescript(_TABLE)
                row = miss.scene, json.dumps(miss.traits), gist(miss.text), miss.text, time.time()
                db.execute(_COUNT, row)
                db.execute(_TRIM, [MOST_KEPT])
        except (OSError, sqlite3.Error) as fault:
            if not self._warned:
                log.warning("%s: unmatched words cannot be noted: %s.", self.path, fault)
            self._warned = True

    def read(self) -> list[Miss]:
        """The newest first. A file that is missing or damaged holds none."""
        try:
            with self._opened("ro") as db:
                query = "SELECT scene, traits, text, times, id FROM unmatched ORDER BY last DESC"
                return [Miss(row[0], json.loads(row[1]), *row[2:]) for row in db.execute(query)]
        except (OSError, ValueError, sqlite3.Error):
            return []

    def forget(self, ids: list[int]) -> None:
        with self._opened("rw") as db:
            db.execute("PRAGMA secure_delete = ON")
            db.executemany("DELETE FROM unmatched WHERE id = ?", [(one,) for one in ids])

    def expire(self, seconds: float) -> None:
        with suppress(OSError, sqlite3.Error), self._opened("rw") as db:
            db.execute("PRAGMA secure_delete = ON")
            db.execute("DELETE FROM unmatched WHERE last < ?", [time.time() - seconds])

    @contextmanager
    def _opened(self, mode: str) -> Iterator[sqlite3.Connection]:
        if not self.usable:
            raise OSError("the folder is missing, or is reached through a link")
        with closing(sqlite3.connect(f"{self.path.as_uri()}?mode={mode}", uri=True)) as db, db:
            if db.execute("PRAGMA user_version").fetchone()[0] not in (0, FORMAT):
                raise OSError("the file is from a newer Footlights")
            yield db
