"""Bots play the movie in the background, and report what they never reached."""

import asyncio
import time
from collections import Counter
from collections.abc import Iterator

from footlights.engine import events
from footlights.movie.compiled import SCRIPT, Movie
from footlights.movie.drafting import Draft
from footlights.movie.format.actions.flow import Ask, End
from footlights.movie.problems import Problem, Where, error
from footlights.movie.reach import activities
from footlights.studio import outline, protocol
from footlights.theatre.bots import Tried
from footlights.theatre.recordings import Recording
from footlights.theatre.rehearsal import Rehearsal

LEAST_RUNS, MOST_RUNS = 5, 200
RUN_SECONDS, PATIENCE_SECONDS = 2, 3
"""Of work: for one run, and for runs that find nothing new."""
_SLICE = 0.01
"""Seconds of work, before leaving the server to its authors."""

_Goal = tuple[str, ...]


def _goals(draft: Draft, sheets: outline.Sheets) -> Iterator[tuple[_Goal, protocol.Unreached]]:
    def at(where: Where, *further: str) -> tuple[str, protocol.Path]:
        return where.file, outline.path_to(sheets, where, *further)

    movie = draft.movie
    for name, scene in movie.scenes.items():
        top = Where(scene.where.file, 1)
        yield ("scene", name), protocol.Unreached("scene", name, *at(top))
        for cue in (cue for cue in scene.cues if cue != SCRIPT):
            yield ("cue", name, cue), protocol.Unreached("cue", cue, *at(top, "cues", cue))
        for link_name, link in scene.links.items():
            action = link.action
            for choice in action.choices if isinstance(action, Ask) else ():
                place = at(action.where, "choices", choice)
                yield (
                    ("choice", name, link_name, choice),
                    protocol.Unreached("choice", choice, *place),
                )
            if isinstance(action, End):
                ending = action.end or name
                yield ("ending", ending), protocol.Unreached("ending", ending, *at(action.where))
    for name, character in movie.characters.items():
        top = Where(character.where.file, 1)
        for state in character.states:
            yield (
                ("state", name, state),
                protocol.Unreached("state", state, *at(top, "states", state)),
            )
        for action in activities(character):
            if isinstance(action, End) and action.end:
                yield (
                    ("ending", action.end),
                    protocol.Unreached("ending", action.end, *at(action.where)),
                )


class _Findings:
    def __init__(self, movie: Movie) -> None:
        self.movie = movie
        self.reached: set[_Goal] = set()
        self.problems: set[Problem] = set()
        self._characters: dict[str, str] = {}

    def see(self, event: events.Event) -> None:
        match event:
            case events.MotionEvent():
                pass
            case events.EnterEvent():
                self._characters[event.actor] = event.character
            case events.StateEvent():
                self.reached.add(("state", self._characters.get(event.actor, ""), event.state))
            case events.SceneEvent():
                self.reached.add(("scene", event.scene))
            case events.CueEvent():
                self.reached.add(("cue", event.scene, event.cue))
            case events.ChosenEvent():
                self.reached.add(("choice", event.scene, event.cue, event.choice or ""))
            case events.EndEvent():
                self.reached.add(("ending", event.ending))
            case events.ProblemEvent():
                self.problems.add(error(Where(event.file, event.line), event.message))


async def playtest(
    draft: Draft, sheets: outline.Sheets, seconds: float, share: float
) -> protocol.Playtest:
    """It works for about so many `seconds` at most, taking a `share` of the time."""
    goals, found = list(_goals(draft, sheets)), _Findings(draft.movie)
    tried: Tried = Counter()
    stuck: Counter[str] = Counter()
    runs, worked, last_find = 0, 0.0, 0.0
    while runs < MOST_RUNS and worked < min(last_find + PATIENCE_SECONDS, seconds):
        run = Rehearsal(draft.movie, Recording(runs), replay=False, tried=tried)
        known = len(found.reached)
        worked += await _play(run, found, share)
        last_find = worked if len(found.reached) > known else last_find
        stuck.update([run.scene] if run.outcome == "stuck" else [])
        runs += 1
        if runs >= LEAST_RUNS and all(goal in found.reached for goal, _ in goals):
            break
    unreached = [place for goal, place in goals if goal not in found.reached]
    unvisited = {place.file for place in unreached if place.kind == "scene"}
    unreached = [it for it in unreached if it.kind == "scene" or it.file not in unvisited]
    faults = outline.faults(sorted(found.problems), sheets)
    return protocol.Playtest(runs, True, unreached, dict(stuck), faults)


async def _play(run: Rehearsal, found: _Findings, share: float) -> float:
    """Gives the seconds that it worked for."""
    worked, until = 0.0, 0
    while run.outcome == "out of time" and worked < RUN_SECONDS:
        start = time.perf_counter()
        while run.outcome == "out of time" and time.perf_counter() - start < _SLICE:
            until += 30
            for event in run.play(until):
                found.see(event)
        spent = time.perf_counter() - start
        worked += spent
        await asyncio.sleep(spent / share - spent)
    return worked
