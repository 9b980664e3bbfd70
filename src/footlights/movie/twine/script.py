"""A scene's steps as they are being made, with the prose that has yet to become one."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from footlights.movie.prose import Span
from footlights.movie.twine.choices import Offer
from footlights.movie.twine.elements import Elements
from footlights.movie.twine.page import Page, Piece
from footlights.movie.twine.story import Note

Step = dict[str, Any] | str | Piece | Offer | Note
"""A note becomes a comment on the step that follows it."""

HOLE = re.compile("\ue000([0-9]+)\ue001")
BLOCKS = ("then", "else", "do")


def within(steps: list[Step], clicks: bool = True) -> Iterator[Step]:
    """These steps and those inside them. Without `clicks`, only those that are done at once."""
    for step in steps:
        yield step
        if isinstance(step, dict):
            for key in BLOCKS:
                yield from within(step.get(key, []), clicks)
        elif isinstance(step, Offer) and clicks:
            yield from within(step.do)


def having(key: str, steps: list[Step], clicks: bool = True) -> list[Any]:
    """The value of each action of one kind."""
    return [s[key] for s in within(steps, clicks) if isinstance(s, dict) and key in s]


def writes(steps: list[Step], seen: set[str]) -> bool:
    """Whether they put anything on the page, where they are. `seen` are the scenes that do."""
    for step in steps:
        if isinstance(step, Piece) and step.blocks:
            return True
        if not isinstance(step, dict) or "rewrite" in step:
            continue
        if "part" in step or step.get("call") in seen:
            return True
        if any(writes(step.get(key, []), seen) for key in BLOCKS):
            return True
    return False


def touches_page(steps: list[Step], seen: set[str]) -> bool:
    changing = (s for s in within(steps) if isinstance(s, Offer) or _is(s, "rewrite"))
    return writes(steps, seen) or any(changing)


def leaves(step: Step) -> bool:
    return step in ("undo", "end") or _is(step, "go") or _is(step, "goto")


def _is(step: Step, key: str) -> bool:
    return isinstance(step, dict) and key in step


def without_gaps(steps: list[Step]) -> list[Step]:
    """For steps that write nothing: the white space between them only lays out their source."""
    kept: list[Step] = []
    for step in steps:
        if isinstance(step, dict) and "rewrite" not in step:
            step = step | {key: without_gaps(step[key]) for key in BLOCKS if key in step}
        kept += [] if isinstance(step, Piece) else [step]
    return kept


class Script:
    def __init__(self, seen: set[str]) -> None:
        self.seen = seen
        self.elements = Elements(Page())
        self.steps: list[Step] = []
        self.offers: list[Offer] = []
        """Those whose words are on the page that has yet to become a step."""
        self.holes: list[str] = []
        self.cues: dict[str, list[Step]] = {}
        self._fixed = False
        """The page reads variables, so no step may go before it."""

    @property
    def page(self) -> Page:
        return self.elements.page

    def hole(self, source: str) -> str:
        """Text that stands for an expression until the prose is written."""
        self.holes.append(source)
        self._fixed = True
        return f"\ue000{len(self.holes) - 1}\ue001"

    def fill(self, text: str) -> str:
        return HOLE.sub(lambda hole: f"{{{self.holes[int(hole[1])]}}}", text)

    def offer(self, offer: Offer) -> None:
        self._fixed |= "keep" in offer.options
        if offer not in self.offers:
            self.offers.append(offer)

    def flush(self) -> None:
        piece = self.page.take()
        if piece.blocks or (piece.trail and not any(map(leaves, self.steps[-1:]))):
            self.steps.append(piece)
        self.steps += self.offers
        self.offers, self._fixed = [], False

    def add(self, *steps: Step) -> None:
        """Steps that leave the page alone go before the prose at hand, which keeps it whole."""
        if not steps:
            return
        if not touches_page(list(steps), self.seen):
            acts = not all(isinstance(step, Note) for step in steps)
            waits = having("ask", list(steps), clicks=False)
            if acts and (self._fixed or waits or any(map(leaves, steps))):
                self.flush()
            self.steps += steps
            return
        calls = any(_is(step, "call") for step in steps)
        if calls and self.page.awaits_words:
            self.page.add(Span(self.hole('""')))
        self.flush()
        self.steps += steps
        if writes(list(steps), self.seen):
            self.page.go_on()

    @contextmanager
    def block(self, apart: bool = False) -> Iterator[list[Step]]:
        """Gathers steps for another to hold. `apart` if they write somewhere else on the page."""
        elements, page = self.elements, self.page
        outer = self.steps, self.offers, self._fixed
        self.elements = Elements(Page()) if apart else elements
        self.elements.page = inner = self.elements.page if apart else page.branch()
        self.steps, self.offers, self._fixed = [], [], False
        gathered: list[Step] = []
        try:
            yield gathered
            (Page() if apart else page).rejoin(inner)
            self.flush()
            only_gaps = all(isinstance(step, Piece) for step in self.steps)
            keeps = only_gaps or writes(self.steps, self.seen)
            gathered += self.steps if keeps else without_gaps(self.steps)
        finally:
            self.elements, elements.page = elements, page
            self.steps, self.offers, self._fixed = outer
