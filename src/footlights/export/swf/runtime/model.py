"""A movie as the translator writes it. Lengths are in FINE units unless they say otherwise.

A role is a number, or NOBODY. An audience has bit n set for role n, and one more for spectators.
"""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass
from typing import TypeAlias

from footlights.export.swf.runtime.state import Actor, Frame, Listener, Thread
from footlights.export.swf.runtime.values import Value

NOBODY = -1
# What a state's method is asked to do. From 0 up, it takes the transition with that number.
ENTER = -1
DO = -2
CHOOSE = -3
PACE = -4

Point: TypeAlias = tuple[int, int]
Condition: TypeAlias = Callable[["Actor | None", "Frame"], bool]
Words: TypeAlias = Callable[["Actor | None", "Frame"], str]
Test: TypeAlias = Callable[["Listener"], int]
Range: TypeAlias = tuple[int, int]
Variables: TypeAlias = list[tuple[str, Value]]
"""Keys and first values."""


@dataclass
class Look:
    symbol: str | None
    width: float
    height: float
    """With the width, in steps, as drawn."""
    half_width: int
    half_height: int
    figure: bool


@dataclass
class State:
    name: str
    method: Callable[[int], int | None]
    look: Look
    words: Words | None
    steady: bool
    """Steady motion is all that it does on each tick."""


@dataclass
class Character:
    number: int
    name: str
    title: str
    make: Callable[[], Actor]
    look: Look
    words: Words | None
    states: list[State]
    variables: Variables
    role: int
    """The role that has its name."""
    colour: int
    layer: int
    rotates: bool
    tinted: bool
    active: bool
    troupe: list[Actor]
    form: Look | None = None
    retired: bool = False


@dataclass
class Placement:
    who: Character
    spot: Callable[[Frame], Point] | None
    facing: Callable[[Frame, Actor], Point | None] | None
    grid: tuple[int, int]
    gap: Point
    owner: int


@dataclass
class Gain:
    test: Test
    lasting: bool
    level: Range


@dataclass
class Cue:
    threshold: int
    level: int
    once: bool
    audience: int | None
    condition: Condition | None
    gains: list[Gain]
    sends: list[tuple[int, Range]]
    first: int | None


@dataclass
class Link:
    run: Callable[[Thread, Frame, int], None]
    audience: int
    next: int | None


@dataclass
class Choice:
    label: Words
    condition: Condition | None
    by_chance: bool
    hidden: bool
    by: int
    test: Test | None
    link: int | None


@dataclass
class Ask:
    role: int
    vote: bool
    prompt: Words | None
    choices: list[Choice]
    ticks: int | None
    fallback: int
    next: int | None


@dataclass
class Scene:
    name: str
    dress: Callable[[int], None]
    changes: tuple[bool, bool, bool]
    """Whether its heading has a set, a backdrop and music."""
    cast: list[Placement]
    cues: list[Cue]
    """The script is the first."""
    links: list[Link]
    visits: int = 0


@dataclass
class Set:
    marks: dict[str, Point]
    backdrop: Look | None
    colours: tuple[int, int, int]
    """Of the zenith, the horizon and the ground."""


@dataclass
class Binding:
    code: int
    role: int
    key: str
    wanted: bool
    """The movie listens for it, so it does not also press buttons."""


@dataclass
class Programme:
    title: str
    about: str
    credits: str
    width: float
    height: float
    """With the width, in steps."""
    right: int
    top: int
    roles: list[str]
    role_colours: list[int | None]
    everyone: int
    keyboards: list[list[Binding]]
    """For one player, and perhaps for two."""
    offers: list[tuple[str, str]]
    """For each keyboard, the words on its button and under it."""
    variables: Variables
    dice: int | None
    start: int
    layers: int
    characters: list[Character]
    captioned: list[int]
    solid: list[int]
    scenes: list[Scene]
    sets: list[Set]
    sines: list[int]


MOVIE: Programme
