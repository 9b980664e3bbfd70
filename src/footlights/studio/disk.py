"""Writes inside a movie's folder and nowhere else, so that every file is always whole."""

import errno
import os
import re
import shutil
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from footlights.movie.dubbing import INDEX
from footlights.movie.folder import SOURCE_ENDINGS, Folder
from footlights.movie.gestures import ENDING
from footlights.movie.names import ASSETS
from footlights.studio.refusals import Refused

OWN = ".footlights"
"""The studio's own folder inside a movie's."""
LAYOUT = "layout.yaml"
GESTURES = "gestures"
MEDIA_ENDINGS = tuple({ending for endings in ASSETS.values() for ending in endings})

_NOTE = re.compile(r".*\.(md|txt)|licen[cs]e", re.IGNORECASE)
_UNFIT = re.compile(
    r'[\\:*?"<>|\x00-\x1f]|^[. ]|[. ]$|^$|^(con|prn|aux|nul|com\d|lpt\d)(\.|$)', re.IGNORECASE
)


def is_sheet(name: str) -> bool:
    top, slash, _ = name.casefold().partition("/")
    tops = ("scenes", "characters", "sets") if slash else ("movie.yaml", "movie.yml", LAYOUT)
    return top in tops and name.lower().endswith(SOURCE_ENDINGS)


def is_media(name: str) -> bool:
    return name.lower().endswith(MEDIA_ENDINGS)


def is_lesson(name: str) -> bool:
    """A taught gesture, or a table that holds one of its takes."""
    name = name.casefold()
    return name.startswith(f"{GESTURES}/") and name.endswith((ENDING, ".csv", ".tsv"))


def is_source(name: str) -> bool:
    """Whether it is of a kind that a movie holds. Notes, such as credits, are one."""
    written = name == INDEX or _NOTE.fullmatch(name) is not None
    return is_sheet(name) or is_media(name) or is_lesson(name) or written


def fits_a_file(part: str) -> bool:
    """Whether Windows, macOS and Linux would all take this as a file's name."""
    return "/" not in part and not _UNFIT.search(part) and len(part.encode()) <= 200


def path_of(folder: Folder, name: str) -> Path:
    """Where a file of the movie is, or would go."""
    if not is_source(name):
        raise Refused(f'"{name}" is not a kind of file that a movie holds.')
    if name not in folder.files and not all(map(fits_a_file, name.split("/"))):
        raise Refused(
            f'A file cannot be called "{name}". Leave out signs such as \\ / : * ? " < >.'
        )
    path = folder.files.get(name, folder.root / name)
    if not folder.holds(path):
        raise Refused(f'"{name}" leads outside the movie\'s folder.')
    return path


def own_file(folder: Folder, name: str) -> Path:
    path = folder.root / OWN / name
    if Path(os.path.realpath(path)) != path:
        raise Refused(f"{path} is a link. Remove it, so that the studio can keep its history.")
    return path


def make_own_folder(folder: Folder) -> None:
    ignore = own_file(folder, ".gitignore")
    ignore.parent.mkdir(exist_ok=True)
    if not ignore.exists():
        ignore.write_text("*\n", encoding="utf-8")


def sweep(folder: Folder) -> None:
    """Removes what a studio that was killed had half written."""
    for path in own_file(folder, "").glob("writing-*"):
        shutil.rmtree(path, ignore_errors=True)


Staged = dict[Path, Path | None]
"""For each file, the finished file that is to take its place, or None to delete it."""


@contextmanager
def staged(folder: Folder, contents: dict[str, bytes | None]) -> Iterator[Staged]:
    """Writes everything aside first, so that a full disk is met before any file has changed."""
    paths = {name: path_of(folder, name) for name in contents}
    with tempfile.TemporaryDirectory(prefix="writing-", dir=own_file(folder, "")) as aside:
        ready: Staged = {}
        for name, content in contents.items():
            path = paths[name]
            if path.exists() and not os.access(path, os.W_OK):
                raise PermissionError(errno.EACCES, f"{name} is read-only")
            if content is None:
                ready[path] = None
                continue
            new = ready[path.resolve()] = Path(aside, str(len(ready)))
            with new.open("wb") as file:
                file.write(content)
                file.flush()
                os.fsync(file.fileno())
            with suppress(OSError):  # there is no old file, or the disk has no modes
                shutil.copymode(path, new)
        yield ready


def swap_in(ready: Staged) -> None:
    """Deletes last, unless a system that ignores case would take the new file for the old."""
    arriving = {str(path).casefold() for path, new in ready.items() if new}
    for path, new in sorted(
        ready.items(), key=lambda it: 1 if it[1] else 2 * (str(it[0]).casefold() not in arriving)
    ):
        if new is None:
            path.unlink(missing_ok=True)
            if path.parent.parent.name == GESTURES:
                with suppress(OSError):  # it has other takes
                    path.parent.rmdir()
        else:
            path.parent.mkdir(parents=True, exist_ok=True)
            new.replace(path)
