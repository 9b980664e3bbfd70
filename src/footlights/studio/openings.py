"""Starts a movie somewhere other than its start: at any scene, or at one step of it."""

from typing import Any

from footlights.engine import inputs
from footlights.engine.arithmetic import TICKS_PER_SECOND
from footlights.engine.events import AskEvent, Event
from footlights.movie.checks.survey import links_from
from footlights.movie.compiled import CompiledScene, Link, Movie
from footlights.movie.format.actions.flow import Go, Wait
from footlights.movie.reach import reach
from footlights.studio import outline, protocol
from footlights.studio.take import Breather, Mark, Take

MOST_TICKS = 10 * 60 * TICKS_PER_SECOND
_HALT, _HALTED = "(halt)", "(halted)"


def from_scene(movie: Movie, name: str) -> Movie:
    """The scene opens with the set, backdrop and music left by the shortest way to it."""
    dressed: dict[str, dict[str, Any]] = {movie.start: {}} if movie.start in movie.scenes else {}
    pending = list(dressed)
    for at in pending:
        if at == name:
            break
        here = dressed[at] if movie.scenes[at].set is None else {"music": dressed[at].get("music")}
        found = reach(movie, at)
        for onward in [*(a.go for a in found.actions if isinstance(a, Go)), *found.scenes]:
            if onward in movie.scenes and onward not in dressed:
                dressed[onward] = here | _dressing(movie.scenes[at])
                pending.append(onward)
    scene, left = movie.scenes[name], dressed.get(name, {})
    left = left if scene.set is None else {"music": left.get("music")}
    return _with_scene(movie, name, left | _dressing(scene)).model_copy(update={"start": name})


def _dressing(scene: CompiledScene) -> dict[str, Any]:
    return {key: held for key in ("set", "backdrop", "music") if (held := getattr(scene, key))}


def _with_scene(movie: Movie, name: str, changes: dict[str, Any]) -> Movie:
    scene = movie.scenes[name].model_copy(update=changes)
    return movie.model_copy(update={"scenes": movie.scenes | {name: scene}})


def link_at(scene: CompiledScene, sheets: outline.Sheets, path: protocol.Path) -> str | None:
    """The step at a path, or else the first inside it, or else the one around it."""
    paths = {name: outline.path_to(sheets, link.action.where) for name, link in scene.links.items()}
    inside = (name for name, at in paths.items() if at[: len(path)] == path)
    around = (name for name, at in reversed(paths.items()) if path[: len(at)] == at)
    return next(inside, None) or next(around, None)


async def run_ahead(take: Take, link: str, after: bool = False) -> Take | None:
    """Plays a copy of a new take, clicking on and choosing, until its first scene gets to a step.

    With `after`, the step itself is done too, if that leaves the stage standing.
    """
    name = take.movie.start
    scene = take.movie.scenes[name]
    halt = Link.model_construct(action=Wait(wait=(86_400, 86_400)), next=_HALTED, branches={})
    step = scene.links[link]
    done = after and not (step.branches or step.action.scripted or step.action.leaves)
    links = scene.links | {
        _HALT: halt,
        _HALTED: halt,
        link: step.model_copy(update={"next": _HALT}) if done else halt,
    }
    ahead = Take(_with_scene(take.movie, name, {"links": links}), take.seed, take.players)
    engine, breather = ahead.engine, Breather()
    given: list[inputs.Input] = []
    while engine.tick < MOST_TICKS and not engine.ended:
        marks = ahead.step(given)[1]
        if any(at.link in (_HALT, _HALTED) for at in engine.progress()):
            return ahead
        given = [one for mark in marks for one in _onward(ahead, mark, link)]
        if not given and (engine.wake is None or name not in engine.insight().scenes):
            break
        engine.skip(engine.tick + 1 if given else MOST_TICKS)
        await breather.breathe()
    return None


def _onward(take: Take, mark: Mark, goal: str) -> list[inputs.Input]:
    event, scene = mark.event, take.movie.scenes[take.movie.start]
    if mark.landmark.kind == "line":
        return [inputs.AdvanceInput(mark.number or 0, player=role) for role in take.players]
    if isinstance(event, AskEvent) and event.blank:
        return [inputs.ChooseInput("", event.ask, player=role) for role in event.deciders]
    if not isinstance(event, AskEvent) or not event.choices:
        return []
    asked = next(at.link for at in take.engine.progress() if at.question == event.ask)
    branches = scene.links[asked].branches if asked in scene.links else {}

    def distance(choice: str) -> float:
        onward = links_from(scene, branches.get(choice))
        return onward.index(goal) if goal in onward else float("inf")

    choice = min((option.name for option in event.choices), key=distance)
    return [inputs.ChooseInput(choice, event.ask, player=role) for role in event.deciders]


async def glimpse(movie: Movie, name: str, link: str | None) -> list[Event]:
    """The stage as a scene's heading dresses it, or just after one of its steps."""
    opened = from_scene(movie, name)
    take = link and await run_ahead(Take(opened, 0, movie.roles), link, after=True)
    if not take:
        take = Take(_with_scene(opened, name, {"cues": {}}), 0, movie.roles)
        take.step([])
    audience = movie.scenes[name].links[link].audience if link else None
    apart = [role for role in movie.roles if f"/{role}/" in (link or "")]
    return take.engine.view(next(iter(audience or apart), None))
