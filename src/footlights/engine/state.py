"""Everything that a showing remembers. It refers to the movie only by name, and is plain data."""

from typing import Literal

from msgspec import Struct

from footlights.engine import events
from footlights.engine.dice import Dice
from footlights.engine.events import Appearance, Audience
from footlights.engine.inputs import DanceInput, Input, KeyInput
from footlights.movie.expressions.values import Value
from footlights.movie.prose import Block, Span

SNAPSHOT_FORMAT = 1


class Listener(Struct, kw_only=True, gc=False):
    """What some triggers remember between ticks."""

    since: int
    """When their state, scene or question began."""
    owner: str | None = None
    """The only player whose inputs count."""
    notes: dict[str, int] = {}
    """By trigger: how often a timer has rung, or when a part of `all` last happened."""
    spent: tuple[tuple[str, str], ...] = ()
    """Pairs of actors that still touch, and whose bump has been counted."""


class Stroll(Struct):
    """A walk: `dx` and `dy` each tick, arriving at (x, y) on the tick `until`."""

    x: int
    y: int
    dx: int
    dy: int
    until: int
    performed: bool = False
    """It is the travel of a move."""


Box = tuple[int, int, int, int]
"""A centre, and half a width and height."""


class Behind(Struct):
    """What an actor keeps while its clock is behind the present."""

    clock: int
    """The last tick that it has played."""
    inputs: list[Input] = []
    messages: list[tuple[str, str | None]] = []
    reactions: list[str] = []
    """With the two above, what it has yet to hear."""
    waiting: bool = False
    """It is a thing that viewers know to be held."""
    keys: list[KeyInput] = []
    held: list[str] | None = None
    """The keys to come, and those down at its clock, if its player's page keeps time."""
    keyed: int = -2
    """The last tick on which one of those changed."""
    pace: tuple[int, int] = (0, 0)
    """The furthest that it can go in a tick, across and up."""
    trail: list[tuple[int, int]] = []
    """Where it was at its clock, the tick before, and so on."""
    passers: list[tuple[int, str, str, Box]] = []
    """Who came within its reach on ticks that it has yet to play: tick, actor, character, box."""
    drive: events.DriveEvent | None = None


class Actor(Listener, kw_only=True):
    """One instance of a character. Lengths are in FINE units."""

    # What every tick reads comes first, so that a crowd takes fewer lines of the processor's cache.
    character: str
    born: int
    x: int
    y: int
    state: str | None = None
    entering: bool = False
    """It has yet to do its state's `enter` activities."""
    vx: int = 0
    vy: int = 0
    """The steady motion of its state, each tick."""
    dx: int = 0
    dy: int = 0
    """Its other steps since transitions were last tried."""
    stroll: Stroll | None = None
    behind: Behind | None = None
    half_width: int = 0
    half_height: int = 0
    """Of its box. 0 for an actor that cannot be bumped."""
    id: str
    serial: int
    """Lower is older."""
    heading: int
    audience: Audience
    variables: dict[str, Value]
    maker: str | None = None
    """The player's character that sent it off, which it cannot bump until it changes course."""
    look: Appearance | None = None
    track: events.MotionEvent | None = None
    """The trajectory that viewers were last given."""
    move: events.PerformEvent | None = None
    """The last that it was told to perform."""


class Mood(Struct):
    feeling: str = "neutral"
    level: int = 0
    """In MILLI units, as it was on the tick `since`."""
    since: int = 0
    until: int = 0
    """When the level reaches 0."""
    rested: int = 0
    """The first tick on which they may react again."""
    chain: int = 0
    """The ticket of the last chain that they reacted in."""


class Stir(Struct):
    """A feeling on its way to an actor."""

    actor: str
    feeling: str
    level: int
    cause: str | None
    ticket: int
    heard: bool = True
    """It passes through their temper, and is not simply felt."""
    due: int = 0
    """If it takes its time, the tick before which it does not arrive. No script waits for it."""


class Line(Struct):
    """Words waiting for the floor, or holding it."""

    event: events.LineEvent
    ticket: int
    thread: int | None = None
    move: str | None = None
    stir: Stir | None = None
    """For a reaction, what set it off."""
    ends: int | None = None
    """None until it begins."""
    read_by: list[str] = []


class Question(Struct):
    id: int
    audience: Audience
    since: int
    until: int | None
    prompt: str | None
    labels: dict[str, str]
    luck: dict[str, bool]
    """Conditions that rest on chance, settled as the question opened."""
    listeners: dict[str, dict[str, Listener]]
    """By choice, then by player."""
    votes: dict[str, str] = {}
    told: events.AskEvent | None = None
    blank: events.Blank | None = None


class Thread(Struct):
    """A cue that has fired and is working through its steps."""

    id: int
    frame: int
    cue: str
    link: str | None
    audience: Audience
    parent: int | None = None
    """The thread that parted into this one."""
    rejoins: str | None = None
    """The link at which it parted, and where it ends."""
    waits: Literal["", "time", "line", "answer", "floor", "others", "links"] = ""
    until: int = 0
    ticket: int = 0
    question: Question | None = None
    dance: events.DanceEvent | None = None
    """What it is waiting out, if that is a dance."""
    returning: bool = False
    shuffled: dict[str, list[str]] = {}
    """For each `shuffle` under way, the branches done."""
    scene: str | None = None
    """For a click's steps, the scene that holds them, which may be one that has returned."""
    pens: list[tuple[str, int]] = []
    """For each `part` and `rewrite` under way, its link and its pen. The last one writes."""


class Mark(Struct, omit_defaults=True, frozen=True):
    """One piece of a page: words, white space, the start of a block, or a pen."""

    span: Span | None = None
    gap: str = ""
    begins: Block | None = None
    pen: int | None = None
    parts: tuple[str, ...] = ()
    """The names of those that it lies in."""
    offer: str | None = None
    """The clickable link that it belongs to."""


class Offer(Struct):
    """A clickable link: where its steps are, where they write, and the variables that it keeps."""

    scene: str
    link: str
    pen: int
    kept: dict[str, Value]


class Standing(Struct):
    """What one viewer's stage is dressed with."""

    scenery: events.SceneryEvent | None = None
    backdrop: events.BackdropEvent | None = None
    music: events.MusicEvent | None = None
    shot: events.ShotEvent | None = None
    fade: events.FadeEvent | None = None
    title: events.TitleEvent | None = None
    page: list[events.ProseEvent] = []
    """What the viewer has been told of `marks`."""
    marks: list[Mark] = []


class Frame(Struct):
    """A scene being played: the current one, or one that was called."""

    id: int
    scene: str
    since: int
    audience: Audience
    levels: dict[str, int]
    listeners: dict[str, list[Listener]]
    """For each cue, one for each gain."""
    fired: list[str] = []
    caller: int | None = None
    guests: list[str] = []
    """Actors who leave when it returns."""
    before: dict[str, Standing] = {}
    """Each viewer's stage when it was called."""
    pen: int | None = None
    """Where its caller was writing."""


class Seat(Struct):
    present: bool
    manual: bool = False
    held: list[str] = []
    backlog: list[KeyInput] = []
    """A key changes once a tick, so that a quick tap is seen as a press and then a release."""
    time: int | None = None
    """The last tick that this player's page has played, if it keeps time."""
    slow: events.SlowEvent | None = None


class Verdict(Struct):
    """Two actors, of whom one at least was behind, touched at the same tick of their own clocks."""

    actors: tuple[str, str]
    characters: tuple[str, str]
    impact: int
    last: int
    """The latest tick on which they still touched."""
    heard: tuple[int, int]
    """The tick by which each has had the chance to act on it."""


class State(Struct, kw_only=True):
    format: int
    tick: int = -1
    dice: Dice
    counter: int = 0
    """The last number given to an actor, line, thread, frame, question or ticket."""
    seats: dict[str, Seat]
    standing: dict[str, Standing]
    variables: dict[str, Value]
    visits: dict[str, int] = {}
    opening: str | None = None
    """The scene to begin with, if not the movie's first."""
    trail: list[str] = []
    """The scenes gone to, this one last."""
    saves: list[dict[str, Value]] = []
    """The variables as the last few of those began, if the movie can undo."""
    offers: dict[str, Offer] = {}
    """By the name of its choice."""
    scene: events.SceneEvent | None = None
    ending: events.EndEvent | None = None
    fault: events.ProblemEvent | None = None
    frames: list[Frame] = []
    threads: list[Thread] = []
    actors: dict[str, Actor] = {}
    """Oldest first."""
    stepped: list[str] = []
    """Actors whose `dx` or `dy` may not be 0."""
    retired: list[str] = []
    """Characters whose first actor has left this scene."""
    moods: dict[str, Mood] = {}
    """By actor. An actor named as its character keeps its mood from scene to scene."""
    forms: dict[str, Appearance] = {}
    """By character."""
    blends: dict[str, dict[str, events.Proportion]] = {}
    """By character, and then by part of the body."""
    danced: dict[str, DanceInput] = {}
    """By player, the last to begin a dance last."""
    stirs: list[Stir] = []
    retorts: dict[str, list[int]] = {}
    """For each character and feeling, the lines used in this round."""
    lines: list[Line] = []
    asides: list[Line] = []
    messages: list[tuple[str, str | None]] = []
    reactions: list[str] = []
    behind: list[str] = []
    """The actors whose clocks are behind."""
    verdicts: list[Verdict] = []
    pointer: tuple[int, int] = (0, 0)
    reported: list[str] = []
    """Problems that have been told once."""
    busy: bool = True
    """Something happened on this tick, so the next must look at conditions again."""
