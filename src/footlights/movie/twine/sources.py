"""Finds and reads the files of a story."""

import os
import re
from collections.abc import Iterator, Sequence
from pathlib import Path

from footlights.movie.problems import MovieError, Where, error
from footlights.movie.twine.published import read_published
from footlights.movie.twine.story import Note, NoteKind, Story
from footlights.movie.twine.twee import HEADER_LINE, read_twee

MAX_MEGABYTES = 50
"""For all the files of one story together."""

_TWEE = (".twee", ".tw", ".twee2", ".tw2")
_HTML = (".html", ".htm")
CODE: dict[str, NoteKind] = {".js": "script", ".css": "stylesheet"}


def read_sources(paths: Sequence[Path]) -> list[Story]:
    """The part of the story that each file holds."""
    files = {file.resolve(): file for path in paths for file in _story_files(path)}
    parts, room = [], MAX_MEGABYTES * 1_000_000
    for file in files.values():
        try:
            with file.open("rb") as stream:
                data = stream.read(room + 1)
        except OSError as fault:
            raise _refuse(file, f"cannot read this file ({fault.strerror}).") from None
        room -= len(data)
        if room < 0:
            advice = "Keep pictures and sounds in files of their own."
            raise _refuse(file, f"the story is over the limit of {MAX_MEGABYTES} MB. {advice}")
        parts.append(_read(_decode(data, file), file, alone=len(files) == 1))
    return parts


def is_source(name: str) -> bool:
    return name.lower().endswith((*_TWEE, *_HTML, *CODE))


def _refuse(file: Path, message: str, line: int = 1) -> MovieError:
    return MovieError(error(Where(str(file), line), message))


def _story_files(path: Path) -> list[Path]:
    if not path.is_dir():
        return [path]
    files = list(_walk(path))
    # A page beside Twee source was built from it, and would repeat every passage.
    if twee := [file for file in files if file.suffix.lower() in _TWEE]:
        return twee + [file for file in files if file.suffix.lower() in CODE]
    if pages := [file for file in files if file.suffix.lower() in _HTML]:
        return pages
    raise _refuse(path, "this folder holds no story. Its files end in .twee, .tw or .html.")


def _walk(folder: Path) -> Iterator[Path]:
    for parent, folders, names in os.walk(folder):
        folders[:] = sorted(f for f in folders if f[0] != "." and f != "node_modules")
        yield from (Path(parent, name) for name in sorted(names) if name[0] != ".")


def _decode(data: bytes, file: Path) -> str:
    advice = "If it is a story, save it as UTF-8."
    if b"\0" in data:
        line = data[: data.index(b"\0")].count(b"\n") + 1
        raise _refuse(file, f"this file is binary or UTF-16, not UTF-8 text. {advice}", line)
    try:
        text = data.decode()
    except UnicodeDecodeError as fault:
        line = data[: fault.start].count(b"\n") + 1
        raise _refuse(file, f"this line is not UTF-8 text. {advice}", line) from None
    # Files that were joined end to end keep a byte-order mark at each seam.
    return re.sub("(?m)^\ufeff+", "", re.sub(r"\r\r?\n|\r", "\n", text))


def _read(text: str, file: Path, alone: bool) -> Story:
    suffix, where = file.suffix.lower(), Where(str(file), 1)
    if not text.strip():
        if alone:
            raise _refuse(file, "this file is empty.")
        return Story()
    if suffix in CODE:
        return Story(notes=[Note(where, None, CODE[suffix], text.strip())])
    header = HEADER_LINE.search(text)
    before = text[: header.start()] if header else text
    if re.search("(?i)<tw-storydata|<html|<!doctype html", before):
        story = read_published(text, where.file)
    elif header or not alone:
        story = read_twee(text, where.file)
    else:
        advice = 'In Twee, each begins with a line like ":: Start".'
        raise _refuse(file, f"this file holds no passages. {advice}")
    story.folders.append(file.parent)
    return story
