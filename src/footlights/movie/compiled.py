"""The compiled movie: the one form that the engine, the checks and the translators read."""

import hashlib
from collections.abc import Iterator
from typing import Any, NamedTuple, Self

from footlights.motion.styles import FEELINGS
from footlights.movie.format.actions import Action, Step
from footlights.movie.format.actions.flow import Ask
from footlights.movie.format.actions.staging import Placement
from footlights.movie.format.characters import Character
from footlights.movie.format.manifest import SOLO, Manifest
from footlights.movie.format.model import Model, Traced
from footlights.movie.format.scenes import Cue
from footlights.movie.format.sets import Set
from footlights.movie.format.triggers import Trigger
from footlights.movie.gestures import Gesture

SCRIPT = "(script)"
"""The cue that a scene's script becomes. It is at its threshold as the scene begins."""


class Link(Model):
    """One step of a cue. A cue's steps, however nested, are lowered to a chain of these."""

    action: Step
    audience: list[str] | None = None
    """The action's own audience, within that of every step around it."""
    next: str | None = None
    branches: dict[str, str | None] = {}
    """The first link of each of the action's blocks. The blocks of `while`, `shuffle`, `apart`,
    `part`, `rewrite` and `clickable` lead back to this link. None ends the cue."""


class CompiledCue(Cue):
    first: str | None = None


class CompiledScene(Traced):
    set: str | None = None
    backdrop: str | None = None
    music: str | None = None
    hush: bool = False
    cast: list[Placement] = []
    cues: dict[str, CompiledCue] = {}
    links: dict[str, Link] = {}

    def actions(self) -> Iterator[Action]:
        return (link.action for link in self.links.values())

    def triggers(self) -> Iterator[Trigger]:
        for cue in self.cues.values():
            for gain in cue.gains:
                yield from gain.walk()
        for action in self.actions():
            for choice in action.choices.values() if isinstance(action, Ask) else ():
                yield from choice.walk()


class Passage(NamedTuple):
    """How long a move takes, and how far it carries a figure 1.75 m tall, in metres."""

    seconds: float
    left: float = 0
    forward: float = 0


class Pace(NamedTuple):
    """What a style multiplies the speed of a move by, and the length of its steps."""

    speed: float
    stride: float


class Movie(Manifest):
    scenes: dict[str, CompiledScene] = {}
    characters: dict[str, Character] = {}
    sets: dict[str, Set] = {}
    assets: list[str] = []
    """Every file that it uses."""
    sizes: dict[str, tuple[float, float]] = {}
    """Of pictures, in pixels."""
    durations: dict[str, float] = {}
    """Of sounds, in seconds."""
    moves: dict[str, Passage] = {}
    """The built-in moves, and the captures that it uses."""
    paces: dict[str, Pace] = {}
    """Of the built-in styles, and the style files that it uses."""
    dances: dict[str, list[str]] = {}
    """The moves in each folder that a dance uses."""
    gestures: dict[str, Gesture] = {}
    """Those that it teaches."""
    recordings: dict[str, str] = {}
    """The sound file of each line that has one by its name alone, by `recording_name`."""
    illustrations: dict[str, str] = {}
    """The file for each picture in prose, by its name as written."""

    @property
    def roles(self) -> list[str]:
        return self.players or [SOLO]

    @property
    def styles(self) -> dict[str, str]:
        """Every feeling, with its style."""
        return FEELINGS | self.feelings

    def to_data(self) -> dict[str, Any]:
        """The movie as JSON's types."""
        return self.model_dump(mode="json", exclude_defaults=True)

    @classmethod
    def from_data(cls, data: dict[str, Any]) -> Self:
        return cls.model_validate(data)


def digest(text: str) -> str:
    return hashlib.sha256(text.encode()).hexdigest()[:8]


def line_id(who: str | None, words: str, explicit: str | None) -> str:
    """A line's identity comes from its speaker and words, never from its position."""
    return explicit or f"{who or 'narrator'}-{digest(words)}"
