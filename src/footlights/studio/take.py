"""One run of the preview: an engine, with all that went into it, so that it can be wound back."""

import asyncio
import time
from collections import Counter
from dataclasses import dataclass, field
from typing import Any, Literal, NamedTuple

from footlights.engine import events
from footlights.engine.engine import Engine
from footlights.engine.inputs import Input
from footlights.movie.compiled import CompiledScene, Movie, line_id
from footlights.movie.format.actions import Action
from footlights.movie.format.actions.flow import Ask
from footlights.movie.format.actions.speech import Narrate, Say
from footlights.theatre.hearing import understood

SNAPSHOT_TICKS = 300
_SLICE = 0.02
"""Seconds. A long replay lets the server do other things this often."""


class Landmark(NamedTuple):
    """Something that can be known again in another run, whenever it comes."""

    kind: Literal["scene", "line", "ask", "end"]
    scene: str
    name: str


@dataclass
class Mark:
    landmark: Landmark
    nth: int
    tick: int
    label: str
    event: events.Event
    closed: int | None = None
    """When a line or question ended."""

    @property
    def number(self) -> int | None:
        """Of a line or question."""
        return getattr(self.event, "line", getattr(self.event, "ask", None))

    def is_open(self, tick: int) -> bool:
        return self.number is not None and (self.closed is None or self.closed > tick)


def marked_steps(scene: CompiledScene) -> list[tuple[str, Action]]:
    """A scene's lines and questions in order, each with its landmark's name."""
    found: list[tuple[str, Action]] = []
    for name, link in scene.links.items():
        match link.action:
            case Say() as say:
                found.append((line_id(say.who, say.say.source, say.id), say))
            case Narrate() as told:
                found.append((line_id(None, told.narrate.source, told.id), told))
            case Ask() as ask:
                found.append((ask_name(name), ask))
    return found


def ask_name(link: str) -> str:
    return link.rpartition("/")[2]


@dataclass
class Breather:
    """Lets other tasks run in the middle of long work."""

    since: float = field(default_factory=time.perf_counter)

    async def breathe(self) -> None:
        if time.perf_counter() - self.since > _SLICE:
            await asyncio.sleep(0.001)
            self.since = time.perf_counter()


class Take:
    def __init__(self, movie: Movie, seed: int, players: list[str]) -> None:
        self.movie, self.seed, self.players = movie, seed, players
        self.engine = Engine(movie, seed, players)
        self.inputs: dict[int, list[Input]] = {}
        self.marks: list[Mark] = []
        self.furthest = -1
        self._snapshots: list[dict[str, Any]] = [self.engine.snapshot()]
        self._counts: Counter[Landmark] = Counter()
        self._steps: dict[str, dict[str, Action]] = {}

    def step_named(self, landmark: Landmark) -> Action | None:
        if landmark.scene not in self._steps:
            self._steps[landmark.scene] = dict(marked_steps(self.movie.scenes[landmark.scene]))
        return self._steps[landmark.scene].get(landmark.name)

    def open_marks(self) -> list[Mark]:
        tick = self.engine.tick
        return [mark for mark in self.marks if mark.tick <= tick and mark.is_open(tick)]

    def step(self, given: list[Input]) -> tuple[list[events.Event], list[Mark]]:
        """Plays a tick that is new. Gives its events, and the landmarks among them."""
        given = [understood(self.engine, one) for one in given]
        happened = self.engine.step(given)
        return happened, self.note(given, happened)

    def note(self, given: list[Input], happened: list[events.Event]) -> list[Mark]:
        """Records the new tick that the engine has just played."""
        tick, before = self.engine.tick, len(self.marks)
        self.furthest = tick
        if given:
            self.inputs[tick] = given
        for event in happened:
            self._mark(event)
        if tick >= self._snapshots[-1]["tick"] + SNAPSHOT_TICKS:
            self._snapshots.append(self.engine.snapshot())
        return self.marks[before:]

    def _mark(self, event: events.Event) -> None:
        match event:
            case events.MotionEvent():
                pass
            case events.SceneEvent():
                self._close(event.tick, everything=not event.called)
                self._add(Landmark("scene", event.scene, ""), event.scene, event)
            case events.LineEvent() if event.manner != "aside":
                reacts = event.manner == "reaction"
                name = f"reaction of {event.who}" if reacts else event.id
                scenes = [
                    m.landmark.scene for m in reversed(self.marks) if m.landmark.kind == "scene"
                ]
                candidates = (Landmark("line", scene, name) for scene in scenes[:50])
                landmark = next(
                    filter(self.step_named, candidates), Landmark("line", scenes[0], name)
                )
                self._add(landmark, f"{event.who}: " * bool(event.who) + event.text, event)
            case events.AskEvent() if event.since == event.tick:
                for scene, link, question in self.engine.progress():
                    if question == event.ask:
                        offered = " / ".join(option.label for option in event.choices)
                        label = event.prompt or ("Their own words" if event.blank else offered)
                        self._add(Landmark("ask", scene, ask_name(link or "")), label, event)
            case events.HushEvent():
                self._close(event.tick, event.line)
            case events.ChosenEvent():
                self._close(event.tick, event.ask)
            case events.EndEvent():
                self._close(event.tick, everything=True)
                self._add(Landmark("end", "", ""), event.ending, event)

    def _add(self, landmark: Landmark, label: str, event: events.Event) -> None:
        self._counts[landmark] += 1
        self.marks.append(Mark(landmark, self._counts[landmark], event.tick, label[:120], event))

    def _close(self, tick: int, number: int | None = None, everything: bool = False) -> None:
        for mark in self.marks:
            if mark.closed is None and (
                everything or (number is not None and mark.number == number)
            ):
                mark.closed = tick

    def replay_tick(self, limit: int) -> list[events.Event]:
        """Plays again the next tick on which anything happened, or else `limit`."""
        later = (tick for tick in self.inputs if tick > self.engine.tick)
        self.engine.skip(min(next(later, limit), limit))
        return self.engine.step(self.inputs.get(self.engine.tick + 1, ()))

    def seek(self, tick: int) -> None:
        self.furthest = max(self.furthest, self.engine.tick)
        tick = max(0, min(tick, self.furthest))
        snapshot = next(s for s in reversed(self._snapshots) if s["tick"] <= tick)
        self.engine = Engine.restore(self.movie, snapshot)
        while self.engine.tick < tick:
            self.replay_tick(tick)

    def back_to_safety(self) -> None:
        """After the engine has failed in the middle of a tick, goes to the last whole one."""
        last = self.furthest
        self.seek(last)
        self.furthest = last

    def cut(self) -> None:
        """Forgets what came after this tick, so that it can go another way."""
        tick = self.furthest = self.engine.tick
        self.inputs = {at: given for at, given in self.inputs.items() if at <= tick}
        self._snapshots = [snapshot for snapshot in self._snapshots if snapshot["tick"] <= tick]
        self.marks = [mark for mark in self.marks if mark.tick <= tick]
        self._counts = Counter(mark.landmark for mark in self.marks)
        for mark in self.marks:
            mark.closed = None if mark.closed is None or mark.closed > tick else mark.closed
