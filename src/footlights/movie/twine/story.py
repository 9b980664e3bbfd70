"""A Twine story, however it was stored."""

import bisect
import re
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path
from typing import Literal

from footlights.movie.problems import Where

_EXCERPT = 100

NoteKind = Literal[
    "macro",
    "variable",
    "script",
    "stylesheet",
    "style",
    "html",
    "tag",
    "link",
    "picture",
    "passage",
    "text",
    "comment",
]


@dataclass(frozen=True)
class Note:
    """Something in the story that the movie keeps only as a comment."""

    where: Where
    passage: str | None
    kind: NoteKind
    source: str
    """As the author wrote it."""
    reason: str = ""

    @property
    def excerpt(self) -> str:
        """The start of its source, on one line. The scene's comment has all of it."""
        source = "".join(c if c.isprintable() else " " for c in self.source[: _EXCERPT * 10])
        source = " ".join(source.split())
        return source if len(source) <= _EXCERPT else f"{source[:_EXCERPT]}..."


@dataclass(frozen=True)
class Passage:
    name: str
    tags: tuple[str, ...]
    text: str
    where: Where
    """Its header."""
    first_line: int
    """The line of the file on which its text begins."""

    @cached_property
    def _breaks(self) -> list[int]:
        return [match.start() for match in re.finditer("\n", self.text)]

    def place(self, offset: int) -> Where:
        return Where(self.where.file, self.first_line + bisect.bisect_left(self._breaks, offset))


@dataclass
class Story:
    passages: list[Passage] = field(default_factory=list)
    title: str | None = None
    format: str | None = None
    start: str | None = None
    notes: list[Note] = field(default_factory=list)
    """What belongs to no passage, such as the story's script and stylesheet."""
    folders: list[Path] = field(default_factory=list)
    """Where its pictures may be."""
