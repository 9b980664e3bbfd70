"""A movie's files as the studio last saw them. Each change to them goes through its history."""

import errno
import sqlite3
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path
from typing import get_args

from footlights.movie.folder import MAX_SOURCE_BYTES, Folder
from footlights.movie.memo import Memo
from footlights.movie.names import ASSETS
from footlights.movie.problems import MovieError, Where, error
from footlights.studio import disk
from footlights.studio.history import Change, History
from footlights.studio.protocol import Asset, AssetKind, Files
from footlights.studio.quota import Quota
from footlights.studio.refusals import Refused, Unwritable
from footlights.studio.sheets import Sheet

OUTSIDE = "Edit outside the studio"
_HISTORY = "history.sqlite"


def _kind(name: str) -> AssetKind:
    kinds = (kind for kind in get_args(AssetKind) if name.lower().endswith(ASSETS.get(kind, ())))
    return next(kinds, "gesture" if disk.is_lesson(name) else "video")


class Workspace:
    """Nothing is written to the folder until a file changes."""

    def __init__(self, root: Path, quota: Quota | None = None) -> None:
        self.quota = quota
        self.folder = Folder(root, unbegun=True)
        self.memo = Memo()
        self.sheets: dict[str, Sheet] = {}
        self.assets: dict[str, Asset] = {}
        self.sizes: dict[str, int] = {}
        self.edited = 0.0
        """When a file last changed, in seconds since 1970."""
        self._stamps: dict[str, str] = {}
        self._history: History | None = None
        self._changed: set[str] = set()
        self._scan()
        if self.has_history:
            self._recover()
        self._changed.clear()

    @property
    def has_history(self) -> bool:
        return disk.own_file(self.folder, _HISTORY).exists()

    @property
    def history(self) -> History:
        if self._history is None or not self.has_history:
            disk.make_own_folder(self.folder)
            self._history = History(disk.own_file(self.folder, _HISTORY))
        return self._history

    def close(self) -> None:
        if self._history is not None:
            self._history.close()

    def content(self, name: str) -> bytes | None:
        if name in self.sheets:
            return self.sheets[name].content
        return self.folder.files[name].read_bytes() if name in self.folder.files else None

    def version(self, name: str) -> str | None:
        held = self.sheets.get(name) or self.assets.get(name)
        return held.version if held else None

    def files(self, names: Iterable[str]) -> Files:
        files = Files({}, {})
        for name in names:
            if disk.is_sheet(name):
                files.documents[name] = (
                    self.sheets[name].document() if name in self.sheets else None
                )
            else:
                files.assets[name] = self.assets.get(name)
        return files

    def take_changed(self) -> set[str]:
        """The files that have changed, by anyone's hand, since this was last called."""
        changed, self._changed = self._changed, set()
        return changed

    def refresh(self, surely: Iterable[str] = ()) -> None:
        """Notices edits made elsewhere. Some files are read `surely`, whatever their dates say."""
        if change := self._scan(surely):
            with suppress(OSError, sqlite3.Error, Refused):  # the edit itself is safe on disk
                self.history.record(OUTSIDE, change)

    def _scan(self, surely: Iterable[str] = ()) -> Change:
        root = self.folder.root
        if (folder := Folder(root, unbegun=True)).root != root:
            raise MovieError(error(Where(root.name, 1), "this folder has become a link."))
        self.folder = folder
        stamps, change, self.sizes = {}, {}, {}
        for name, path in self.folder.files.items():
            with suppress(OSError):  # it has just gone, or the checks will say what is wrong
                stat = path.stat()
                self.sizes[name], self.edited = stat.st_size, max(self.edited, stat.st_mtime)
                small = disk.is_sheet(name) and stat.st_size <= MAX_SOURCE_BYTES
                if small or disk.is_media(name) or disk.is_lesson(name):
                    stamps[name] = f"{stat.st_mtime_ns:x}-{stat.st_size:x}-{stat.st_ino:x}"
        for name in {*surely, *(name for name, _ in stamps.items() ^ self._stamps.items())}:
            if disk.is_sheet(name):
                before = self.sheets[name].content if name in self.sheets else None
                if before != (after := self._read_sheet(name, name in stamps)):
                    change[name] = before, after
            elif stamps.get(name) != self._stamps.get(name):
                self.assets.pop(name, None)
                self.assets |= {name: Asset(stamps[name], _kind(name))} if name in stamps else {}
                self._changed.add(name)
        self._stamps = stamps
        self._changed.update(change)
        return change

    def _read_sheet(self, name: str, present: bool) -> bytes | None:
        old = self.sheets.pop(name, None)
        with suppress(OSError):
            if present:
                content = self.folder.files[name].read_bytes()
                same = old is not None and old.content == content
                self.sheets[name] = old if old and same else Sheet(name, content, self.memo)
                return content
        return None

    def commit(
        self, label: str, contents: dict[str, bytes | None], continues: int | None = None
    ) -> int | None:
        """Changes all of these files or none. Gives the change's number, if anything differed."""
        for name, content in contents.items():
            disk.path_of(self.folder, name)
            if disk.is_sheet(name) and len(content or b"") > MAX_SOURCE_BYTES:
                raise Refused(f"{name} would be over {MAX_SOURCE_BYTES:,} bytes. Split it.")
        if self.quota:
            staying = {name: size for name, size in self.sizes.items() if name not in contents}
            coming = {name: len(new) for name, new in contents.items() if new is not None}
            self.quota.require_room(self.sizes, staying | coming)
        try:
            change = {name: (self.content(name), after) for name, after in contents.items()}
            change = {name: sides for name, sides in change.items() if sides[0] != sides[1]}
            return self._write(label, change, continues) if change else None
        except (OSError, sqlite3.Error) as fault:
            raise Unwritable(_explain(fault)) from None

    def _write(self, label: str, change: Change, continues: int | None) -> int:
        history = self.history
        with disk.staged(
            self.folder, {name: after for name, (_, after) in change.items()}
        ) as ready:
            number = history.record(label, change, finished=False)
            try:
                disk.swap_in(ready)
            except OSError:
                self._scan(change)
                self._put(change, undo=True)
                history.forget(number)
                raise
        others = {name: sides for name, sides in self._scan(change).items() if name not in change}
        with suppress(sqlite3.Error):  # the files are saved, and the next start will see that
            number = history.finish(number, continues)
            if others:
                history.record(OUTSIDE, others)
            if self.quota:
                history.trim(self.quota.size)
        return number

    def _put(self, change: Change, undo: bool = False) -> None:
        """Makes, or takes back, a change in those of its files that are at its other side."""
        sides = {name: both[::-1] if undo else both for name, both in change.items()}
        due = {name: new for name, (old, new) in sides.items() if self.content(name) == old}
        with disk.staged(self.folder, due) as ready:
            disk.swap_in(ready)
        self._scan(change)

    def _recover(self) -> None:
        """Finishes a change to several files that was cut short, as a rename must not be."""
        disk.sweep(self.folder)
        for number in self.history.unfinished():
            self._put(self.history.between(number, number))
            self.history.finish(number)


def _explain(fault: OSError | sqlite3.Error) -> str:
    if isinstance(fault, OSError):
        full = fault.errno in (errno.ENOSPC, errno.EDQUOT)
        reason = fault.strerror
    else:
        full, reason = fault.sqlite_errorname == "SQLITE_FULL", str(fault)
    return "The disk is full." if full else f"The disk would not take it: {reason}."
