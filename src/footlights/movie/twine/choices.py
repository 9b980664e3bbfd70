"""The ways on from one passage."""

import re
from collections import Counter
from dataclasses import dataclass, field
from typing import Any

from footlights.movie.prose import Block, Span

_MAX_SPOKEN_WORDS = 10
_MAX_NAME = 24


@dataclass
class Offer:
    """A link and what it does. It is written as a choice if it can be, or else as a `clickable`."""

    name: str
    label: str | None
    """As a button would show it. None if its words depend on a condition."""
    do: list[Any]
    go: str | None
    options: dict[str, Any] = field(default_factory=dict)

    @property
    def leaves(self) -> bool:
        last = self.do[-1] if self.do else None
        return bool(self.go) or last in ("undo", "end") or (type(last) is dict and "goto" in last)

    def onward(self) -> dict[str, Any]:
        return ({"do": self.do} if self.do else {}) | ({"go": self.go} if self.go else {})


def name_for(label: str, passage: str | None) -> str:
    """What to make a link's name from."""
    return label if not passage or (_can_be_said(label) and len(label) <= _MAX_NAME) else passage


def as_question(offers: list[Offer]) -> dict[str, Any]:
    labels = Counter((offer.label or "").casefold() for offer in offers)
    choices = {}
    for offer in offers:
        label = offer.label or offer.go or offer.name
        words = {"words": label} if labels[label.casefold()] == 1 and _can_be_said(label) else {}
        choices[offer.name] = {"label": label, **words, **offer.onward()}
    return {"ask": "anyone", "choices": choices}


def _can_be_said(label: str) -> bool:
    is_words = re.search(r"[^\W\d_]{2}", label) and not re.search(r"[$_{}<>]", label)
    return bool(is_words) and len(label.split()) <= _MAX_SPOKEN_WORDS


def without_menu(blocks: list[Block]) -> list[Block]:
    """Drops the closing lines that hold only choices, which the stage then offers as buttons."""
    blocks = list(blocks)
    while blocks and blocks[-1].kind in ("paragraph", "item", "quote"):
        last = blocks.pop()
        spans = last.spans
        start = len(spans)
        while start and _is_menu(spans[start - 1]):
            start -= 1
        if start == 0 and any(span.choice for span in spans):
            continue
        breaks = (n for n in range(start, len(spans)) if spans[n].text == "\n")
        cut = next((n for n in breaks if not spans[n].choice), len(spans))
        kept = spans[:cut] if any(span.choice for span in spans[cut:]) else spans
        return [*blocks, Block(last.kind, kept, last.number)]
    return blocks


def _is_menu(span: Span) -> bool:
    return span.picture is None and (span.choice is not None or not span.text.strip(" \n/|"))
