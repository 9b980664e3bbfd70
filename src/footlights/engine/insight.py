"""What is going on inside a showing, for an editor to light up."""

from collections import Counter
from typing import Any, NamedTuple

from msgspec import Struct

from footlights.engine.arithmetic import MILLI
from footlights.engine.feelings import feeling_now, level_now, strongest, temper_of
from footlights.engine.world import World
from footlights.movie.compiled import SCRIPT


class CueLevel(Struct):
    level: float
    running: bool


class MoodLevel(Struct):
    feeling: str
    level: float
    threshold: float


class Insight(Struct):
    scenes: list[str]
    """The scene being played, and then those that it has called."""
    cues: dict[str, dict[str, CueLevel]]
    """By scene, then by cue."""
    states: dict[str, dict[str, int]]
    """By character: how many of them are in each state."""
    moods: dict[str, MoodLevel]
    """By character: the strongest mood among them."""
    variables: dict[str, Any]
    own: dict[str, dict[str, Any]]
    """By character: the own variables of the oldest of them."""


def insight_into(world: World) -> Insight:
    state = world.state
    running = {(thread.frame, thread.cue) for thread in state.threads}
    present = {name: troupe for name, troupe in world.troupes.items() if troupe}
    moods = {name: strongest(world, name) for name in world.troupes}
    return Insight(
        scenes=[frame.scene for frame in state.frames],
        cues={
            frame.scene: {
                cue: CueLevel(level / MILLI, (frame.id, cue) in running)
                for cue, level in frame.levels.items()
                if cue != SCRIPT
            }
            for frame in state.frames
        },
        states={
            name: dict(Counter(actor.state for actor in troupe.values() if actor.state))
            for name, troupe in present.items()
            if world.movie.characters[name].states
        },
        moods={
            name: MoodLevel(
                feeling_now(mood, state.tick),
                level_now(mood, state.tick) / MILLI,
                temper_of(world, name).threshold,
            )
            for name, mood in moods.items()
            if mood.level or (name in present and world.movie.characters[name].temper)
        },
        variables=dict(state.variables),
        own={
            name: dict(own)
            for name, troupe in present.items()
            if (own := next(iter(troupe.values())).variables)
        },
    )


class Progress(NamedTuple):
    """How far a cue has got."""

    scene: str
    link: str | None
    """The link of its open question, or else the next that it will take."""
    question: int | None


def progress_of(world: World) -> list[Progress]:
    scenes = {frame.id: frame.scene for frame in world.state.frames}
    return [
        Progress(
            thread.scene or scenes[thread.frame],
            thread.link,
            thread.question.id if thread.question else None,
        )
        for thread in world.state.threads
    ]
