"""Gathers words into tidy blocks, as a browser would: one space between words, none at the ends."""

import re
from dataclasses import dataclass

from msgspec.structs import replace

from footlights.movie.prose import Block, BlockKind, Span

BLANK_LINE = "\n\n"
_INVISIBLE = re.compile("[\0-\x08\x0e-\x1f\x7f-\x84\x86-\x9f\ufdd0-\ufdef\ufeff\ufffe\uffff]")
_PIECES = re.compile(r"(\s+)|(\S+(?:[ \xa0]\S+)*)")


@dataclass
class Piece:
    """Prose, with the white space at its two ends."""

    lead: str
    blocks: list[Block]
    trail: str
    opens: bool = False
    closes: bool = False
    """Whether it is sure to begin a paragraph, and to end one."""


class Page:
    def __init__(self) -> None:
        self.blocks: list[Block] = []
        self._kind: BlockKind = "paragraph"
        self._number: int | None = None
        self._one_line = False
        self._open = True
        """The next words go on from the last, which may be in an earlier piece."""
        self._lead = self._gap = ""
        """What goes before the first words, and before the next if any come."""

    @property
    def awaits_words(self) -> bool:
        """A heading, item or quotation has been begun, and is still empty."""
        return not self._open and self._kind != "paragraph"

    def take(self) -> Piece:
        """What has been written since the last piece was taken."""
        piece = Piece(self._lead, self.blocks, self._gap if self._open else BLANK_LINE)
        self.blocks, self._lead, self._gap, self._open = [], "", "", not self.awaits_words
        return piece

    def branch(self) -> "Page":
        """A page for words that may or may not come next."""
        page = Page()
        page._kind, page._number, page._one_line = self._kind, self._number, self._one_line
        page._open = not self.awaits_words
        return page

    def rejoin(self, branch: "Page") -> None:
        """Ends any line that the branch marked as its own."""
        if branch._one_line and not self._one_line:
            branch.begin("paragraph")

    def go_on(self) -> None:
        """Goes on from what a branch wrote."""
        self._open = True

    def write(self, span: Span) -> None:
        """Adds words or a picture. Any newline among the words is only a space."""
        if span.picture is not None:
            self.add(span)
            return
        text = re.sub("[\ue000\ue001]", "\ufffd", _INVISIBLE.sub("", span.text))
        for space, words in _PIECES.findall(text):
            if space:
                self.space()
            else:
                self.add(replace(span, text=words))

    def space(self) -> None:
        self._gap = self._gap or " "

    def end_line(self) -> None:
        """Like `break_line`, but never leaves a blank line."""
        self._gap = "\n"

    def break_line(self) -> None:
        if self._one_line:
            self.begin("paragraph")
        elif self._gap == "\n":
            self.break_block()
        else:
            self._gap = "\n"

    def break_block(self) -> None:
        if self._open and self._kind == "item":
            self._gap = "\n"
        else:
            self._open = False

    def begin(self, kind: BlockKind, number: int | None = None, one_line: bool = False) -> None:
        self._kind, self._number, self._one_line, self._open = kind, number, one_line, False

    def rule(self) -> None:
        self._lead = self._lead if self.blocks else BLANK_LINE
        self.blocks.append(Block("rule", []))
        self._open = False

    def add(self, span: Span) -> None:
        """Adds a span as it is."""
        if not self._open:
            self._lead = self._lead if self.blocks else BLANK_LINE
            self.blocks.append(Block(self._kind, [], self._number))
        elif not self.blocks:
            self._lead = self._gap
            self.blocks.append(Block("paragraph", []))
        else:
            last = self.blocks[-1].spans[-1]
            # Two links that touch would read as one.
            touching = _link(last) and _link(span) and _link(last) != _link(span)
            if self._gap or touching:
                self.blocks[-1].spans.append(_between(last, span, self._gap or " "))
        self.blocks[-1].spans.append(span)
        self._open, self._gap = True, ""


def _link(span: Span) -> str | None:
    return span.choice or span.url


def _between(before: Span, after: Span, gap: str) -> Span:
    """A gap has the styles and the link that its two sides share."""
    linked = _link(before) == _link(after)
    return Span(
        gap,
        before.bold and after.bold,
        before.italic and after.italic,
        before.choice if linked else None,
        before.url if linked else None,
    )
