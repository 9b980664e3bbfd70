"""What macros come to, whichever format they were written in."""

from dataclasses import dataclass, field
from typing import Literal

from footlights.movie.format.actions.page import Side
from footlights.movie.twine.logic.terms import Term
from footlights.movie.twine.tree import Logic, Macro, Node

PASSAGE = "passage"
"""The name of the part that holds all that a passage writes."""


@dataclass
class Do(Logic):
    changes: Term


def setting(origin: Macro, target: Term, value: Term) -> Do:
    return Do(origin, Term("=", (target, value)))


@dataclass
class Show(Logic):
    value: Term
    unset: str | None = None
    """What shows instead if it is a variable that the story never sets."""


@dataclass
class Case:
    origin: Macro
    test: Term | None
    body: list[Node]


@dataclass
class If(Logic):
    """The first case that holds is done. The last may have no test."""

    cases: list[Case]


@dataclass
class While(Logic):
    test: Term
    body: list[Node]
    step: list[Node] = field(default_factory=list)
    """Done after each round."""


@dataclass
class ForEach(Logic):
    item: Term
    items: Term
    body: list[Node]
    key: Term | None = None


@dataclass
class Break(Logic):
    leaves: Literal["round", "loop"]


@dataclass
class Go(Logic):
    to: Term


@dataclass
class Leave(Logic):
    by: Literal["undo", "end"]


@dataclass
class Include(Logic):
    passage: Term


@dataclass
class Silent(Logic):
    body: list[Node]


@dataclass
class Target:
    """Something that is on the page: a part, or some words."""

    part: str | None = None
    words: Term | None = None
    added: bool = False
    """The part is one that the import adds."""


@dataclass
class Click(Logic):
    on: list[Node] | Target
    """The words of a new link, or what is to become one."""
    body: list[Node]
    writes: Side | Literal["here"] = "after"
    again: bool = False
    goes_back: bool = False
    """It is not shown on the first page."""


@dataclass
class Part(Logic):
    name: str
    body: list[Node]
    sure: bool = False
    """It is known that something changes it."""


@dataclass
class Rewrite(Logic):
    target: Target
    body: list[Node] | None
    """None for what the hook of that name holds."""
    writes: Side = "instead"


@dataclass
class Timer(Logic):
    seconds: Term
    body: list[Node]
    repeats: Side | None = None
    """Where each further round writes."""
    until: Term | None = None
    """What it waits for, besides."""


@dataclass
class Stop(Logic):
    """Ends the timer that it is in."""


@dataclass
class Control(Logic):
    """Shown again at each `Redraw`."""

    body: list[Node]


@dataclass
class Redraw(Logic):
    pass


@dataclass
class TextBox(Logic):
    """What its variable holds is its default."""

    bound: Term
    numeric: bool = False
    long: bool = False


@dataclass
class Typing(Logic):
    """Waits for what a reader types in a box."""

    box: TextBox


@dataclass
class Widget(Logic):
    name: str
    body: list[Node]


@dataclass
class Invoke(Logic):
    """A macro that the story may have made with `Widget`."""

    arguments: list[Term]


@dataclass
class Capture(Logic):
    """The links in its body remember these variables."""

    variables: list[Term]
    body: list[Node]
