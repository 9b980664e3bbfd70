"""Scenes and their cues."""

from typing import Annotated

from pydantic import Field

from footlights.movie.format.actions import Step
from footlights.movie.format.actions.staging import BackdropFile, MusicFile, Placement, SetName
from footlights.movie.format.fields import (
    CueName,
    Level,
    LevelRange,
    PlayerName,
    Several,
    Words,
)
from footlights.movie.format.formulas import Condition
from footlights.movie.format.hints import Hint
from footlights.movie.format.model import Model, Traced
from footlights.movie.format.triggers import Trigger


class Gain(Trigger):
    """A happening that adds to a cue's level. A condition alone counts as it becomes true."""

    level: Annotated[LevelRange, Hint(title="Adds")] = (1, 1)
    """What it adds, or a range to pick from. It may be negative."""

    def verify(self) -> None:
        super().verify()
        self.require_something()


class Cue(Traced):
    """Something that happens once its level reaches its threshold."""

    threshold: Annotated[float, Hint(title="Fires at level")] = Field(default=1, ge=0.001, le=1000)
    """The level at which it fires. Firing sets the level back to 0."""
    level: Annotated[Level, Hint(title="Starts at level", more=True)] = 0
    """Its level as the scene begins."""
    gains: Annotated[Several[Gain], Hint(title="Rises when", item="trigger")] = []
    """The happenings that add to its level."""
    condition: Annotated[Condition | None, Hint(title="Only if", more=True)] = Field(
        default=None, alias="if"
    )
    """It holds its level, and does not fire, until this is true."""
    once: Annotated[bool, Hint(title="Only once")] = False
    """It fires at most once each time the scene plays."""
    audience: Annotated[
        Several[PlayerName] | None, Hint(title="Seen by", more=True, item="player")
    ] = Field(default=None, alias="for")
    """The players who see and hear it. Left out, everyone."""
    do: Annotated[Several[Step], Hint(title="Steps")] = []
    """Its steps. It cannot fire again until they are done."""
    sends: Annotated[dict[CueName, LevelRange], Hint(phrase="{key} gets {value}", first=1)] = {}
    """Levels for other cues, or ranges to pick from. Negative ones go as it fires, and the
    rest when its steps are done."""


class Scene(Model):
    """A file in scenes/."""

    name: Words | None = None
    """Left out, the file's name."""
    set: SetName | None = None
    """The set. Left out, the last one stays."""
    backdrop: BackdropFile | None = None
    """A picture or video behind everything. Left out, the last one stays until the set changes."""
    music: MusicFile | None = None
    """The music. Left out, the last music plays on."""
    hush: bool = False
    """Nobody reacts until the scene is over, though moods still rise and show."""
    cast: Several[Placement] | None = None
    """Who is on stage at the start, besides the players. Left out, whoever the script needs."""
    script: Several[Step] = []
    """Steps, one after another."""
    cues: dict[str, Cue] = {}
    """Cues by name. They run beside the script."""
