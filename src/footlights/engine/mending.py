"""Carries a showing over to a movie that has been edited, at the nearest place that still exists.

The stage is kept, and each script goes on from its step. Failing that, a scene begins again.
"""

from typing import Any

from footlights.engine import actors, looks, routines, story
from footlights.engine.arithmetic import milli
from footlights.engine.controls import controls_of
from footlights.engine.snapshots import fresh_state, plain, read_state
from footlights.engine.state import Frame, Listener, Standing, State, Thread
from footlights.engine.world import World
from footlights.movie.compiled import Link, Movie
from footlights.movie.expressions.values import Value

Order = dict[str, list[str]]
"""For some scenes, the names that their steps had."""

_CHANGED = "The movie has changed since then"


def mend(movie: Movie, snapshot: dict[str, Any], order: Order) -> tuple[dict[str, Any], str]:
    """A snapshot for this movie, and what to tell the players. Raises as `read_state` does."""
    old = read_state(snapshot)
    if old.ending is None and _same_places(movie, old):
        moved = [_carry(movie, old, thread, order) for thread in old.threads]
        if None not in moved:
            where = "from the nearest place that is still there" if any(moved) else "where it was"
            return plain(_on_the_same_stage(movie, old)), f"{_CHANGED}, and goes on {where}."
    scene = _nearest_scene(movie, old, order)
    notice = f'{_CHANGED}, and goes on from the start of "{scene}".'
    return plain(_afresh(movie, old, scene)), notice


def _same_places(movie: Movie, state: State) -> bool:
    scenes = [*(frame.scene for frame in state.frames), *(o.scene for o in state.offers.values())]
    dressed = [*state.standing.values(), *(s for f in state.frames for s in f.before.values())]
    sets = {standing.scenery.set for standing in dressed if standing.scenery} - {None}
    return (
        bool(state.frames)
        and list(state.seats) == movie.roles
        and set(scenes) <= movie.scenes.keys()
        and sets <= movie.sets.keys()
        and all(offer.link in movie.scenes[offer.scene].links for offer in state.offers.values())
    )


def _carry(movie: Movie, state: State, thread: Thread, order: Order) -> bool | None:
    """Points a thread at the new movie. Says whether it had to move, or None if it is lost."""
    name = thread.scene or next(f.scene for f in state.frames if f.id == thread.frame)
    scene = movie.scenes.get(name)
    if scene is None or not (thread.scene or thread.cue in scene.cues):
        return None
    links = scene.links
    if not {thread.rejoins, *(link for link, _ in thread.pens)} - {None, ""} <= links.keys():
        return None
    if thread.waits == "answer":  # it is put again, as it now reads
        thread.question, thread.waits = None, ""
    if thread.link is None or thread.link in links:
        return False
    if name not in order or thread.link not in order[name] or thread.waits in ("others", "links"):
        return None
    block, earlier = thread.link.rpartition("/")[0], order[name][: order[name].index(thread.link)]
    kept = [link for link in earlier if link in links and link.rpartition("/")[0] == block]
    first = _first_of(block, links)
    if not (kept or first):
        return None
    thread.link = links[kept[-1]].next if kept else first
    return True


def _first_of(block: str, links: dict[str, Link]) -> str | None:
    return next((link for link in links if link.rpartition("/")[0] == block), None)


def _kept(first: dict[str, Value], now: dict[str, Value]) -> dict[str, Value]:
    return first | {name: value for name, value in now.items() if name in first}


def _keep_memories(movie: Movie, old: State, new: State) -> None:
    new.variables = _kept(movie.variables, old.variables)
    new.saves = [_kept(movie.variables, save) for save in old.saves]
    new.trail = [scene for scene in old.trail if scene in movie.scenes]
    new.saves = new.saves if new.trail == old.trail else []
    new.visits, new.danced, new.blends = old.visits, old.danced, old.blends
    new.moods = {key: mood for key, mood in old.moods.items() if mood.feeling in movie.styles}
    new.forms = {
        who: look for who, look in old.forms.items() if look.picture in (None, *movie.assets)
    }


def _recue(movie: Movie, frame: Frame, tick: int) -> None:
    cues = movie.scenes[frame.scene].cues
    frame.levels = {name: frame.levels.get(name, milli(cues[name].level)) for name in cues}
    for name, cue in cues.items():
        if len(frame.listeners.setdefault(name, [])) != len(cue.gains):
            owner = story.only_hearer(cue.audience, frame.audience)
            frame.listeners[name] = [Listener(since=tick, owner=owner) for _ in cue.gains]


def _on_the_same_stage(movie: Movie, state: State) -> State:
    _keep_memories(movie, state, state)
    for frame in state.frames:
        _recue(movie, frame, state.tick)
    assert state.scene is not None
    state.scene.controls = controls_of(movie, state.frames[0].scene)
    state.actors = {key: a for key, a in state.actors.items() if a.character in movie.characters}
    state.lines = [line for line in state.lines if line.stir is None]
    state.stirs, state.verdicts, state.behind, state.retorts = [], [], [], {}
    for line in (*state.lines, *state.asides):
        line.move = None
        line.event.voice = line.event.voice if line.event.voice in movie.assets else None
    for actor in state.actors.values():
        character = movie.characters[actor.character]
        actor.variables = _kept(character.variables, actor.variables)
        actor.behind, actor.move, actor.notes = None, None, {}
        if actor.state not in character.states:
            actor.state = next(iter(character.states), None)
            actor.entering, actor.vx, actor.vy = actor.state is not None, 0, 0
    state.busy = True
    world = World(movie, state, routines.prepare(movie))
    for actor in state.actors.values():
        looks.dress(world, actor)
        actors.refresh_velocity(world, actor)
    return state


def _nearest_scene(movie: Movie, state: State, order: Order) -> str:
    """The same one, or it under a new name, or else the last before it that is still there."""
    current = state.trail[-1] if state.trail else movie.start
    steps = set(order.get(current, ()))
    fresh = {name: scene for name, scene in movie.scenes.items() if name not in state.visits}
    renamed = [n for n, scene in fresh.items() if 2 * len(steps & scene.links.keys()) > len(steps)]
    known = (name for name in (current, *renamed, *reversed(state.trail)) if name in movie.scenes)
    return next(known, movie.start)


def _afresh(movie: Movie, old: State, scene: str) -> State:
    present = [role for role, seat in old.seats.items() if seat.present]
    state = fresh_state(movie, 0, set(present))
    _keep_memories(movie, old, state)
    state.dice, state.tick, state.counter, state.opening = old.dice, old.tick, old.counter, scene
    if state.trail[-1:] == [scene]:  # it is the same visit
        state.variables = state.saves.pop() if state.saves else state.variables
        state.visits[state.trail.pop()] -= 1
    for viewer in state.standing.keys() & old.standing.keys():
        was = old.standing[viewer]
        state.standing[viewer] = Standing(
            was.scenery if was.scenery and was.scenery.set in movie.sets else None,
            was.backdrop if was.backdrop and was.backdrop.file in movie.assets else None,
            was.music if was.music and was.music.file in movie.assets else None,
        )
    return state
