"""What comes out of the engine.

Times are ticks, 30 to the second. Places are steps on the stage's plane: the origin is its centre,
x runs to the right, and y up the screen or away from the audience. 100 steps are a metre.
Headings are degrees anticlockwise from +x. An actor is one instance of a character.
"""

from typing import Any, Literal

from msgspec import Struct

from footlights.engine.courses import Course
from footlights.movie.prose import Block

HOUSE = ""
"""Stands for the spectators in an audience."""

Audience = tuple[str, ...] | None
"""The viewers of something: roles, and perhaps HOUSE. None is everybody."""

BACKSTAGE: Audience = ()
"""No viewer. Tests, rehearsals and editors still see these events."""


class BaseEvent(Struct, kw_only=True, omit_defaults=True, tag_field="kind", gc=False):
    tick: int = -1
    audience: tuple[str, ...] | None = None
    """Who sees it. Left out, everybody."""
    late: int = 0
    """It happened this many ticks before `tick`, on a clock that is behind."""
    doer: str | None = None
    """While clocks differ: the actor whose diagram did it."""

    @property
    def kind(self) -> str:
        return str(self.__struct_config__.tag)


class Controls(Struct, frozen=True):
    """What a scene listens for, besides choices' buttons."""

    keys: list[str]
    gestures: list[str]
    clicks: list[str]
    """Characters worth clicking, and perhaps `anywhere`."""
    words: bool
    tone: bool


class SceneEvent(BaseEvent, tag="scene"):
    """A scene begins. Unless it is `called`, all actors, lines, questions, prose, the title, the
    shot and any fade are gone. Scenery, backdrop and music stay."""

    scene: str
    controls: Controls
    called: bool = False


class SceneryEvent(BaseEvent, tag="scenery"):
    """The set changes, and the backdrop and shot go with the old one. null is a flat stage."""

    set: str | None


class BackdropEvent(BaseEvent, tag="backdrop"):
    file: str | None


class MusicEvent(BaseEvent, tag="music"):
    file: str | None
    volume: float
    ticks: int
    """The length of the cross-fade."""


class SoundEvent(BaseEvent, tag="sound"):
    file: str
    volume: float
    actor: str | None = None
    """Who it comes from."""
    at: tuple[float, float] | None = None
    """Or else where from, in steps. With neither, it is heard in the middle."""


class ShotEvent(BaseEvent, tag="shot"):
    size: Literal["auto", "wide", "full", "medium", "close", "over", "eyes", "camera"]
    on: list[str]
    """Actors. `over` looks past the first at the second. `eyes` with none is the viewer's own."""
    ticks: int
    """The length of the glide. 0 is a cut."""
    camera: str | None = None


class FadeEvent(BaseEvent, tag="fade"):
    out: bool
    ticks: int
    colour: str


class TitleEvent(BaseEvent, tag="title"):
    text: str
    ticks: int
    subtitle: str | None = None


class LineEvent(BaseEvent, tag="line"):
    """Words begin. They stay until their `hush`, which is after `ticks` unless players click."""

    line: int
    id: str
    """Its identity in the movie, which outlives edits around it."""
    manner: Literal["script", "reaction", "aside", "narration"]
    """A viewer has one line at a time, and any number of asides: bubbles from diagrams."""
    text: str
    ticks: int
    who: str | None = None
    """The character who speaks."""
    actor: str | None = None
    """Left out for a voice off stage."""
    feeling: str = "neutral"
    voice: str | None = None
    blocks: list[Block] | None = None
    """The formatting of narration."""


class HushEvent(BaseEvent, tag="hush"):
    line: int


class ProseEvent(BaseEvent, tag="prose"):
    """Adds to the page, or gives the whole of it anew."""

    text: str
    """The words of the blocks that are new."""
    blocks: list[Block]
    whole: bool = False
    """The blocks replace all that the page held."""


class ClearEvent(BaseEvent, tag="clear"):
    """Empties the page."""


class Option(Struct, omit_defaults=True, frozen=True):
    name: str
    label: str
    tone: str | None = None
    """A feeling that goes with it."""
    gesture: str | None = None


class Blank(Struct, frozen=True):
    """Room for an answer in a player's own words."""

    default: str
    """What stands if they give none, as by choosing the choice with the empty name."""
    longest: int


class AskEvent(BaseEvent, tag="ask"):
    """A question opens. It is sent again, with the same `ask`, when any of this changes."""

    ask: int
    deciders: list[str]
    """The roles that may answer."""
    vote: bool
    choices: list[Option]
    voted: list[str]
    """The roles whose vote is in."""
    since: int
    until: int | None = None
    prompt: str | None = None
    blank: Blank | None = None


class ChosenEvent(BaseEvent, tag="chosen"):
    """A question closes. With no `choice`, time ran out or none was left to make. For a blank,
    `choice` is empty and `label` has the words."""

    ask: int
    scene: str
    cue: str
    choice: str | None
    label: str | None
    by: list[str]
    """Empty when the clock or an understudy decided."""


class HeardEvent(BaseEvent, tag="heard"):
    """What a player said."""

    player: str
    text: str
    understood: bool
    """Whether it matched a phrase that the movie was listening for."""


class Appearance(Struct, omit_defaults=True, frozen=True):
    size: tuple[float, float]
    picture: str | None = None
    figure: dict[str, Any] | None = None
    text: str | None = None
    prop: dict[str, Any] | None = None


class EnterEvent(BaseEvent, tag="enter"):
    actor: str
    character: str
    x: float
    y: float
    heading: int
    look: Appearance
    owner: str | None = None


class LookEvent(BaseEvent, tag="look"):
    """An actor's appearance changes."""

    actor: str
    look: Appearance


class MotionEvent(BaseEvent, tag="motion"):
    """A trajectory: at tick t the actor is at (x, y) + (dx, dy) × (min(t, until) - start),
    where start is `tick` - `late`."""

    actor: str
    x: float
    y: float
    heading: int
    dx: float = 0
    dy: float = 0
    until: int | None = None
    guess: bool = False
    """The speed is only that of the last step, and may change on any tick."""
    skipped: int = 0
    """Its clock leapt over this many ticks to `start`, so it was here that much earlier too."""


class ExitEvent(BaseEvent, tag="exit"):
    actor: str


class PerformEvent(BaseEvent, tag="perform"):
    actor: str
    move: str
    """A built-in move, or the path of a BVH file."""
    ticks: int
    """How long it takes to make once, in their mood."""
    repeat: bool = False
    travels: bool = False
    """Their trajectory is the move's own travel, and not a walk."""


class Proportion(Struct, frozen=True):
    """The player's share of a part's movement, which goes evenly from `start` to `end`."""

    start: float
    end: float
    since: int
    until: int


class BlendEvent(BaseEvent, tag="blend"):
    """How far an actor follows the poses that are streamed for it."""

    actor: str
    parts: dict[str, Proportion]
    """A part of the body that is left out follows them wholly."""


class DanceEvent(BaseEvent, tag="dance"):
    """A dance begins. It lasts until its `danced`, or the scene's end."""

    dance: int
    partner: str
    """A character."""
    player: str | None
    """null when every player is dancing with someone else, and the partner dances alone."""
    until: int
    moves: list[str]
    folder: str | None = None
    """Where the moves are, if they are not the built-in ones."""
    follows: Literal["music", "dancer", "both"] = "music"
    requests: bool = False
    """The player may bring music of their own."""


class DancedEvent(BaseEvent, tag="danced"):
    """A dance is over."""

    dance: int


class MoodEvent(BaseEvent, tag="mood"):
    """A mood changes. Its level falls evenly from here, to 0 at `until`."""

    actor: str
    feeling: str
    level: float
    """As a multiple of the character's threshold."""
    until: int


class ReactionEvent(BaseEvent, tag="reaction"):
    """A mood passed its threshold. Its line, if any, follows when the floor is free."""

    actor: str
    character: str
    feeling: str
    cause: str | None
    """The player or actor who stirred them."""


class SlowEvent(BaseEvent, tag="slow"):
    """Bullet time. From `since`, a player's clock runs at `speed` for `ticks`, and then at 1.25
    until it has caught up. A new scene forgives the debt."""

    player: str
    since: int
    ticks: int
    speed: float
    ready: int
    """When they may begin another."""


class ClockEvent(BaseEvent, tag="clock"):
    """Comes on every tick for an actor that runs on its player's clock. Its path is known as far
    as `late` ticks ago. With none, it is back in the present."""

    actor: str


class DriveEvent(BaseEvent, tag="drive"):
    """For its player alone: what their keys will do to an actor, so that it can answer at once."""

    actor: str
    state: str
    since: int
    """When it entered that state."""
    courses: dict[str, Course]
    """For each state that keys and timers can lead to."""


class HoldEvent(BaseEvent, tag="hold"):
    """A thing in flight waits for the verdict of a player's clock, or is let go. While it waits,
    its trajectory is only what will happen if it touches nothing."""

    actor: str
    held: bool


class BumpEvent(BaseEvent, tag="bump"):
    """While clocks differ: an actor acts on a bump. What follows must not show before they meet."""

    actor: str
    other: str
    ago: int = 0
    """The ticks from their meeting to this event's own time."""


class StateEvent(BaseEvent, tag="state"):
    """Backstage: an actor enters a state."""

    actor: str
    state: str


class CueEvent(BaseEvent, tag="cue"):
    """Backstage: one of the author's cues fires."""

    scene: str
    cue: str


class OscEvent(BaseEvent, tag="osc"):
    """Backstage: a message for lights or props."""

    path: str
    values: list[bool | float | str]
    whole: bool = False
    """Its numbers are to go as integers."""


class ProblemEvent(BaseEvent, tag="problem"):
    """A fault in the movie. The step at fault is skipped; a fatal one stops the showing."""

    file: str
    line: int
    message: str
    fatal: bool = False


class EndEvent(BaseEvent, tag="end"):
    """The movie is over. Lines and questions are gone, and the page of prose stays."""

    ending: str
    text: str | None = None


Event = (
    SceneEvent
    | SceneryEvent
    | BackdropEvent
    | MusicEvent
    | SoundEvent
    | ShotEvent
    | FadeEvent
    | TitleEvent
    | LineEvent
    | HushEvent
    | ProseEvent
    | ClearEvent
    | AskEvent
    | ChosenEvent
    | HeardEvent
    | EnterEvent
    | LookEvent
    | MotionEvent
    | ExitEvent
    | PerformEvent
    | BlendEvent
    | DanceEvent
    | DancedEvent
    | MoodEvent
    | ReactionEvent
    | SlowEvent
    | ClockEvent
    | DriveEvent
    | HoldEvent
    | BumpEvent
    | StateEvent
    | CueEvent
    | OscEvent
    | ProblemEvent
    | EndEvent
)


def sees(viewer: str, audience: Audience) -> bool:
    return audience is None or viewer in audience


def shared(a: Audience, b: Audience) -> Audience:
    """The viewers in both audiences."""
    if a is None or b is None:
        return b if a is None else a
    return tuple(viewer for viewer in a if viewer in b)


def overlap(a: Audience, b: Audience) -> bool:
    return shared(a, b) != ()
