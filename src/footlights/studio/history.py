"""Every change to a movie's files, with what they held before and after, in SQLite."""

import sqlite3
import time
import zlib
from contextlib import suppress
from pathlib import Path

from footlights.studio.protocol import Version
from footlights.studio.refusals import Refused

FORMAT = 1
MOST_CHANGES = 10_000
"""Older ones are dropped when the studio starts."""
PAGE = 200

Change = dict[str, tuple[bytes | None, bytes | None]]
"""By file: its content before and after. None is no file."""

_TABLES = f"""
CREATE TABLE IF NOT EXISTS changes (
    id INTEGER PRIMARY KEY AUTOINCREMENT, time REAL, label TEXT, finished INTEGER);
CREATE TABLE IF NOT EXISTS files (
    change INTEGER REFERENCES changes ON DELETE CASCADE, file TEXT, before BLOB, after BLOB,
    PRIMARY KEY (change, file));
PRAGMA user_version = {FORMAT};
"""


def _packed(content: bytes | None) -> bytes | None:
    """A large file is media, which would hold everyone up and hardly shrink."""
    return None if content is None else zlib.compress(content, int(len(content) < 2_000_000))


def _unpacked(packed: bytes | None) -> bytes | None:
    return None if packed is None else zlib.decompress(packed)


class History:
    def __init__(self, path: Path) -> None:
        """A damaged history is set aside, since it must not stop anyone from working."""
        try:
            self._open(path)
        except sqlite3.DatabaseError as fault:
            self._db.close()
            if fault.sqlite_errorname not in ("SQLITE_NOTADB", "SQLITE_CORRUPT"):
                raise
            path.replace(path.with_name(f"damaged-{time.time_ns()}.sqlite"))
            self._open(path)

    def _open(self, path: Path) -> None:
        # A statement that is kept holds on to the memory of the largest file that it has written.
        self._db = db = sqlite3.connect(path, cached_statements=0)
        db.execute("PRAGMA trusted_schema = OFF")
        db.execute("PRAGMA foreign_keys = ON")
        version = db.execute("PRAGMA user_version").fetchone()[0]
        if version > FORMAT:
            db.close()
            raise Refused(f"{path} is from a newer Footlights. Upgrade it, or move that file away.")
        if version == 0:
            db.execute("PRAGMA auto_vacuum = FULL")
            db.executescript(_TABLES)
        with suppress(sqlite3.OperationalError), db:  # it can wait for a day when the disk has room
            newest = "SELECT max(id) FROM changes"
            db.execute(f"DELETE FROM changes WHERE id <= ({newest}) - ?", [MOST_CHANGES])

    def close(self) -> None:
        self._db.close()

    def record(self, label: str, change: Change, finished: bool = True) -> int:
        with self._db as db:
            row = time.time(), label, finished
            number = db.execute("INSERT INTO changes VALUES (NULL, ?, ?, ?)", row).lastrowid or 0
            rows = [(number, file, *map(_packed, sides)) for file, sides in change.items()]
            db.executemany("INSERT INTO files VALUES (?, ?, ?, ?)", rows)
        return number

    def finish(self, number: int, continues: int | None = None) -> int:
        """Gives its number, or that of the change it `continues`, if nothing came between them."""
        with self._db as db:
            if continues != number - 1 or not self.between(continues, continues):
                db.execute("UPDATE changes SET finished = 1 WHERE id = ?", [number])
                return number
            db.execute(
                "INSERT INTO files SELECT ?, file, before, after FROM files WHERE change = ? "
                "ON CONFLICT DO UPDATE SET after = excluded.after",
                [continues, number],
            )
            db.execute("DELETE FROM changes WHERE id = ?", [number])
            db.execute("UPDATE sqlite_sequence SET seq = ?", [continues])
            return number - 1

    def trim(self, most_bytes: int) -> None:
        """Drops the oldest changes until the rest fit. The latest stays, so it can be undone."""
        used = (
            "SELECT (page_count - freelist_count) * page_size "
            "FROM pragma_page_count, pragma_freelist_count, pragma_page_size"
        )
        oldest = (
            "DELETE FROM changes WHERE id = (SELECT min(id) FROM changes) "
            "AND id < (SELECT max(id) FROM changes)"
        )
        with self._db as db:
            while db.execute(used).fetchone()[0] > most_bytes and db.execute(oldest).rowcount:
                pass

    def forget(self, number: int) -> None:
        with self._db as db:
            db.execute("DELETE FROM changes WHERE id = ?", [number])

    def unfinished(self) -> list[int]:
        return [row[0] for row in self._db.execute("SELECT id FROM changes WHERE NOT finished")]

    def between(self, first: int, last: int = 2**62) -> Change:
        """What these changes come to together."""
        rows = self._db.execute(
            "SELECT file, (SELECT before FROM files WHERE file = f.file AND change = f.first), "
            "(SELECT after FROM files WHERE file = f.file AND change = f.last) FROM "
            "(SELECT file, min(change) AS first, max(change) AS last FROM files "
            "WHERE change BETWEEN ? AND ? GROUP BY file) AS f",
            [first, last],
        )
        return {file: (_unpacked(before), _unpacked(after)) for file, before, after in rows}

    def versions(self, before: int | None) -> list[Version]:
        rows = self._db.execute(
            "SELECT id, time, label, group_concat(file, char(10)) FROM changes "
            "JOIN files ON change = id WHERE id < ? GROUP BY id ORDER BY id DESC LIMIT ?",
            [before or 2**62, PAGE],
        )
        return [Version(n, at, label, sorted(files.split("\n"))) for n, at, label, files in rows]
