"""After an edit, plays the new movie to where the old one was.

A longer line moves everything after it, so inputs cannot be replayed by their ticks. Each is tied
to the line, question or scene that it came in, and given when that comes again.
"""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from difflib import SequenceMatcher

from msgspec.structs import replace

from footlights.engine import events, inputs
from footlights.engine.inputs import Input
from footlights.movie.compiled import Movie
from footlights.movie.format.actions.flow import Ask
from footlights.studio.take import Breather, Landmark, Mark, Take, marked_steps
from footlights.theatre.unmatched import gist

_LEEWAY = 3600
"""Ticks that the new run may take beyond twice the old one's."""
ANOTHER_WAY = "After that edit, the story goes another way from here."

_Key = tuple[Landmark, int]


def successors(old: Sequence[str], new: Sequence[str]) -> dict[str, str]:
    """For each old name, itself if it is still there, or else what took its place, if anything."""
    found = {name: name for name in set(old).intersection(new)}
    if len(found) < len(set(old)):
        for tag, i, i_end, j, j_end in SequenceMatcher(None, old, new, False).get_opcodes():
            fresh = [name for name in new[j:j_end] if name not in old]
            gone = [name for name in old[i:i_end] if name not in found]
            found |= zip(gone, fresh, strict=False) if tag == "replace" else {}
    return found


def renamed_among(old: Iterable[str], new: Iterable[str]) -> dict[str, str]:
    """Like `successors`, for names in no order: one that went as one came was renamed."""
    was, now = set(old), set(new)
    renamed = (
        zip(was - now, now - was, strict=True) if len(was - now) == len(now - was) == 1 else ()
    )
    return {name: name for name in was & now} | dict(renamed)


class _Edit:
    """What became of the landmarks of one movie in the next."""

    def __init__(self, old: Movie, new: Movie) -> None:
        self.old, self.new = old, new
        self.scenes = renamed_among(old.scenes, new.scenes)
        self.roles = successors(old.roles, new.roles)
        self._steps: dict[tuple[str, bool], dict[str, str]] = {}

    def landmark(self, old: Landmark) -> Landmark | None:
        if old.kind == "end":
            return old
        if old.scene not in self.scenes:
            return None
        scene, asks = self.scenes[old.scene], old.kind == "ask"
        if (old.scene, asks) not in self._steps:
            was, now = (
                [name for name, step in marked_steps(compiled) if isinstance(step, Ask) == asks]
                for compiled in (self.old.scenes[old.scene], self.new.scenes[scene])
            )
            self._steps[old.scene, asks] = dict.fromkeys(was, "") | successors(was, now)
        name = self._steps[old.scene, asks].get(old.name, old.name)
        return Landmark(old.kind, scene, name) if name or old.kind == "scene" else None


def _anchor(marks: list[Mark], tick: int, given: Input) -> Mark | None:
    """What an input belongs to, among the marks before it."""
    earlier = [mark for mark in reversed(marks) if mark.tick < tick]
    if isinstance(given, inputs.AdvanceInput):
        return next((mark for mark in earlier if mark.number == given.line), None)
    if isinstance(given, inputs.ChooseInput) and given.ask is not None:
        return next((mark for mark in earlier if mark.number == given.ask), None)
    seen = [mark for mark in earlier if events.sees(given.player, mark.event.audience)]
    asks = [mark for mark in seen if mark.landmark.kind == "ask" and mark.is_open(tick - 1)]
    if isinstance(given, inputs.KeyInput | inputs.ClickInput | inputs.ClockInput):
        seen = [mark for mark in seen if mark.landmark.kind == "scene"]
    return next(iter(asks or seen), None)


class Retake:
    def __init__(self, old: Take, new: Take) -> None:
        self.old, self.new = old, new
        self.edit = _Edit(old.movie, new.movie)
        self.tick = old.engine.tick
        self.known: dict[_Key, Mark] = {}
        for mark in old.marks:
            if mark.tick <= self.tick and (landmark := self.edit.landmark(mark.landmark)):
                self.known[landmark, mark.nth] = mark
        self.tied: dict[int, list[tuple[int, Input]]] = defaultdict(list)
        """By the identity of an old mark: its inputs, each with its old tick."""
        self.due: dict[int, list[Input]] = defaultdict(list)
        surviving = list(self.known.values())
        for tick, batch in old.inputs.items():
            for given in batch if tick <= self.tick else ():
                if tick == 0:
                    self.due[0].append(self._recast(given, 0))
                elif anchor := _anchor(surviving, tick, given):
                    self.tied[id(anchor)].append((tick, given))

    async def play(self) -> str | None:
        """Gives the reason if it could not get all the way."""
        engine, breather = self.new.engine, Breather()
        last = next(reversed(self.known.values()), None)
        stop, arrived = 2 * self.tick + _LEEWAY if last else 0, last is None
        while engine.tick < stop and not engine.ended:
            times = [
                time for time in (engine.wake, min(self.due, default=None)) if time is not None
            ]
            if not times and not arrived:
                return ANOTHER_WAY
            engine.skip(min([*times, stop]))
            due = [self._as_meant(given) for given in self.due.pop(engine.tick + 1, [])]
            for mark in self.new.step(due)[1]:
                old = self.known.get((mark.landmark, mark.nth))
                if old is None and (arrived or mark.landmark.kind != "line"):
                    return None if arrived or mark.tick == 0 else ANOTHER_WAY
                if old is None:
                    self.due[mark.tick + 1] += self._read(mark)
                elif not self._follow(old, mark):
                    return "After that edit, the choice that you made here is not on offer."
                if old is not None and old is last:
                    stop, arrived = mark.tick + self._stay(old, mark), True
            await breather.breathe()
        return None if arrived else ANOTHER_WAY

    def _stay(self, old: Mark, new: Mark) -> int:
        """As long as before, unless the line that was showing would then be over."""
        ticks = self.tick - old.tick
        if isinstance(new.event, events.LineEvent) and old.is_open(self.tick):
            assert isinstance(old.event, events.LineEvent)
            return min(ticks, new.event.ticks - 1) if ticks < old.event.ticks else ticks
        return ticks

    def _read(self, line: Mark) -> list[Input]:
        return [inputs.AdvanceInput(line.number or 0, player=role) for role in self.new.players]

    def _follow(self, old: Mark, new: Mark) -> bool:
        """Schedules the old mark's inputs. False if one of them cannot be given any more."""
        for tick, given in self.tied[id(old)]:
            given = self._recast(given, new.tick - old.tick)
            if isinstance(given, inputs.AdvanceInput):
                given = replace(given, line=new.number or 0)
            elif isinstance(given, inputs.ChooseInput):
                was, now = self.old.step_named(old.landmark), self.new.step_named(new.landmark)
                if isinstance(was, Ask) and isinstance(now, Ask) and given.choice in was.choices:
                    choice = successors(list(was.choices), list(now.choices)).get(given.choice)
                    if choice is None or (_offers(old, given.choice) and not _offers(new, choice)):
                        return False
                    given = replace(given, choice=choice, ask=new.number)
                elif not given.choice:  # the default of a blank
                    given = replace(given, ask=new.number)
            self.due[tick - old.tick + new.tick].append(given)
        return True

    def _recast(self, given: Input, later: int) -> Input:
        time = None if given.time is None else max(0, given.time + later)
        return replace(given, player=self.edit.roles.get(given.player, given.player), time=time)

    def _as_meant(self, given: Input) -> Input:
        """Words mean what they did while that is listened for, and are otherwise matched by their
        wording. Those that meant nothing still do, unless they have been made a phrase."""
        if not isinstance(given, inputs.WordsInput) or given.player not in self.new.players:
            return given
        listened = {p for group in self.new.engine.phrasings(given.player) for p in group}
        if not given.meant:
            return replace(given, meant=None if gist(given.text) in map(gist, listened) else [])
        return replace(given, meant=[p for p in given.meant if p in listened] or None)


def _offers(mark: Mark, choice: str) -> bool:
    options = mark.event.choices if isinstance(mark.event, events.AskEvent) else []
    return any(option.name == choice for option in options)
