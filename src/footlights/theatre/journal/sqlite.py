"""A journal in a SQLite file, for one machine."""

import hashlib
import logging
import sqlite3
import threading
import time
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

import platformdirs

from footlights.theatre.journal.records import FORMAT
from footlights.theatre.journal.store import Item, Kind, Row, Trouble, Write

log = logging.getLogger("footlights")

_SETUP = f"""
PRAGMA auto_vacuum = INCREMENTAL;
PRAGMA journal_mode = WAL;
PRAGMA synchronous = FULL;
PRAGMA secure_delete = ON;
CREATE TABLE IF NOT EXISTS items (
    kind TEXT, key TEXT, value BLOB, expires REAL, PRIMARY KEY (kind, key));
CREATE TABLE IF NOT EXISTS rows (
    showing TEXT, number INTEGER, value BLOB, PRIMARY KEY (showing, number));
CREATE TABLE IF NOT EXISTS claims (room TEXT PRIMARY KEY, claim TEXT);
PRAGMA user_version = {FORMAT};
"""
_KEEP = """
INSERT INTO items VALUES (?, ?, ?, ?) ON CONFLICT DO UPDATE SET expires = excluded.expires
"""
_SPARES = 9


def usual_file(movie: Path) -> Path:
    """Outside the movie's folder, so that sharing a movie never shares what its players said."""
    name = hashlib.sha256(bytes(movie.resolve())).hexdigest()[:16]
    return platformdirs.user_data_path("footlights", False) / "journals" / f"{name}.sqlite"


def fault_in(file: Path) -> str | None:
    """Why a file that is there cannot be used. It is only read."""
    try:
        with closing(sqlite3.connect(f"{file.resolve().as_uri()}?mode=ro", uri=True)) as db:
            version = db.execute("PRAGMA user_version").fetchone()[0]
            if version > FORMAT:
                return f"is in format {version}, from a newer Footlights"
            if version == 0 and db.execute("SELECT 1 FROM sqlite_master").fetchone():
                return "is some other database"
            whole = db.execute("PRAGMA quick_check(1)").fetchone()[0] == "ok"
            return None if whole else "is damaged"
    except sqlite3.Error as fault:
        return f"cannot be read ({fault})"


def with_spares(file: Path) -> list[Path]:
    return [file, *(file.with_suffix(f".{n}{file.suffix}") for n in range(2, 2 + _SPARES))]


def _to_read(file: Path) -> sqlite3.Connection:
    """Even to read, SQLite would make a log beside a file that has none, and leave it there."""
    path = file.resolve()
    logged = path.with_name(f"{path.name}-wal").exists()
    return sqlite3.connect(f"{path.as_uri()}?mode=ro&immutable={int(not logged)}", uri=True)


def usable_file(file: Path) -> Path | None:
    """The file, or else the first of its numbered spares that is sound or is not there yet."""
    for each in with_spares(file):
        fault = fault_in(each) if each.exists() else None
        if fault is None:
            if each != file:
                log.warning("Rooms are kept in %s instead, and have new links.", each)
            return each
        log.warning("The journal %s %s. It is left as it is.", each, fault)
    return None


class SqliteStore:
    def __init__(self, file: Path | None = None, read_only: bool = False) -> None:
        """With no file, it is kept in memory."""
        self.file, self._lock = file, threading.Lock()
        with self._troubles():
            if file is not None and read_only:
                self._db = _to_read(file)
                return
            if file is not None:
                file.parent.mkdir(parents=True, exist_ok=True)
                file.touch(0o600)
            self._db = sqlite3.connect(file or ":memory:", check_same_thread=False)
            self._db.executescript(_SETUP)

    def claim(self, room: str, claim: str) -> str:
        """The newest claim wins, so that a restart need not wait for a dead server's to lapse."""
        with self._open() as db:
            db.execute("REPLACE INTO claims VALUES (?, ?)", (room, claim))
        return claim

    def release(self, room: str, claim: str) -> None:
        with self._open() as db:
            db.execute("DELETE FROM claims WHERE room = ? AND claim = ?", (room, claim))

    def write(self, writes: list[Write]) -> set[str]:
        refused, now = set(), time.time()
        with self._open() as db:
            db.execute("BEGIN IMMEDIATE")
            for write in writes:
                held = db.execute("SELECT claim FROM claims WHERE room = ?", [write.room])
                if held.fetchone() != (write.claim,):
                    refused.add(write.claim)
                    continue
                items = ((*item[:3], now + item.seconds) for item in write.items.values())
                db.executemany("REPLACE INTO items VALUES (?, ?, ?, ?)", items)
                db.executemany("REPLACE INTO rows VALUES (?, ?, ?)", write.rows)
        return refused

    def get(self, kind: Kind, key: str) -> bytes | None:
        return next(iter(self._values("kind = ? AND key = ?", kind, key)), None)

    def keep(self, item: Item) -> bytes:
        with self._open() as db:
            db.execute(_KEEP, (*item[:3], time.time() + item.seconds))
        return self.get(item.kind, item.key) or item.value

    def every(self, kind: Kind) -> list[bytes]:
        return self._values("kind = ?", kind)

    def rows(self, showing: str, since: int, most: int) -> list[Row]:
        query = "SELECT * FROM rows WHERE showing = ? AND number >= ? ORDER BY number LIMIT ?"
        with self._open() as db:
            return [Row(*row) for row in db.execute(query, (showing, since, most))]

    def sweep(self) -> None:
        with self._open() as db:
            stale = "SELECT key FROM items WHERE kind = ? AND expires <= ?"
            now = time.time()
            db.execute(f"DELETE FROM rows WHERE showing IN ({stale})", ("showing", now))
            db.execute(f"DELETE FROM claims WHERE room IN ({stale})", ("room", now))
            db.execute("DELETE FROM items WHERE expires <= ?", [now])
        with self._open() as db:  # the log holds old pages until it is emptied
            db.executescript("PRAGMA incremental_vacuum; PRAGMA wal_checkpoint(TRUNCATE);")

    def close(self) -> None:
        with self._lock:
            self._db.close()

    def _values(self, where: str, *given: str) -> list[bytes]:
        query = f"SELECT value FROM items WHERE {where} AND expires > ?"
        with self._open() as db:
            return [value for (value,) in db.execute(query, (*given, time.time()))]

    @contextmanager
    def _open(self) -> Iterator[sqlite3.Connection]:
        with self._troubles(), self._lock, self._db:
            yield self._db

    @contextmanager
    def _troubles(self) -> Iterator[None]:
        try:
            yield
        except (sqlite3.Error, OSError) as fault:
            plainly = "The server cannot write to its disk, which may be full."
            raise Trouble(f"{self.file}: {fault}", plainly) from None
