"""Everything that a showing remembers."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass

from footlights.export.swf.runtime.model import Ask, Character, Look, Point, Scene, Set, Variables
from footlights.export.swf.runtime.values import Value


@dataclass
class Listener:
    since: int
    owner: int
    notes: dict[str, int]
    spent: list[tuple[str, str]]
    """Pairs of actors that still touch, and whose bump has been counted."""
    counted: dict[str, bool]
    """The same, to look up."""


@dataclass
class Stroll:
    goal: Point
    pace: Point
    until: int


class Actor(Listener):
    """Each character is a class that extends this one."""

    character: Character
    id: str
    serial: int
    born: int
    x: int
    y: int
    heading: int
    audience: int
    variables: dict[str, Value]
    look: Look
    behave: Callable[[int], int | None]
    """The method of its state."""
    state: int | None = None
    entering: bool = False
    steady: bool = True
    gone: bool = False
    vx: int = 0
    vy: int = 0
    dx: int = 0
    dy: int = 0
    half_width: int = 0
    half_height: int = 0
    text: str | None = None
    stroll: Stroll | None = None
    maker: Actor | None = None

    def __init__(self) -> None: ...


@dataclass
class Input:
    kind: str
    """key, release, click, choose or advance."""
    role: int
    what: str
    """The key, or the number of the actor or choice."""
    x: int
    """For a choice, the number of its question among those that are open."""
    y: int
    actor: Actor | None = None
    question: Question | None = None


@dataclass
class Seat:
    held: list[str]
    backlog: list[Input]


@dataclass
class Line:
    text: str
    ticks: int
    voice: str | None
    audience: int
    who: Character | None
    actor: Actor | None = None
    thread: Thread | None = None
    ticket: int = 0
    ends: int | None = None
    read: bool = False


@dataclass
class Question:
    serial: int
    ask: Ask
    audience: int
    since: int
    prompt: str | None
    labels: list[str]
    luck: list[bool]
    listeners: list[list[Listener]]
    votes: list[int | None]
    offered: list[int]


@dataclass
class Thread:
    frame: Frame
    cue: int
    link: int | None
    audience: int
    inside: dict[str, list[int]]
    """For each `shuffle` or `part` under way, the branches done."""
    parent: Thread | None = None
    rejoins: int | None = None
    parted: list[int] | None = None
    waits: str = ""
    until: int = 0
    ticket: int = 0
    question: Question | None = None
    returning: bool = False


@dataclass
class Music:
    symbol: str | None
    volume: float
    ticks: int


@dataclass
class Dressing:
    sets: list[Set | None]
    """For each viewer, since marks go by the set."""
    set: Set | None
    backdrop: Look | None
    music: Music | None


@dataclass
class Frame:
    scene: Scene
    since: int
    audience: int
    levels: list[int]
    listeners: list[list[Listener]]
    fired: list[int]
    guests: list[str]
    before: Dressing
    caller: Thread | None = None


@dataclass
class Card:
    """A title, or an ending."""

    words: str
    more: str | None
    until: int


@dataclass
class Fade:
    out: bool
    colour: int
    since: int
    ticks: int


class World:
    tick: int = -1
    dice: int = 1
    counter: int = 0
    steps: int = 0
    page: str = ""
    gap: str = ""
    """The white space after the page's last words."""
    pages: int = 0
    """How often the page has changed."""
    present: int = 0
    """The audience of those who are playing."""
    slow_speed: float = 1
    slow_frames: int = 0
    rest_frames: int = 0
    prompted: bool = False
    leaving: Scene | None = None
    closing: Card | None = None
    ending: Card | None = None
    title: Card | None = None
    fade: Fade | None = None
    pointer: Point
    seats: list[Seat]
    variables: dict[str, Value]
    roll: list[Actor]
    by_id: dict[str, Actor]
    stepped: list[Actor]
    strips: dict[str, dict[int, list[Actor]]]
    frames: list[Frame]
    threads: list[Thread]
    lines: list[Line]
    asides: list[Line]
    trail: list[Scene]
    saves: list[Variables]
    sounds: list[tuple[str, float]]
    dressing: Dressing
    inputs: list[Input]
    sent: list[str]
    messages: dict[str, int]


W = World()
