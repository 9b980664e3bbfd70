"""The story: an automaton whose states are scenes."""

from copy import copy

from msgspec.structs import replace

from footlights.engine import actors, dancing, lines, page, staging
from footlights.engine.arithmetic import milli, ticks
from footlights.engine.casting import bring_cast
from footlights.engine.controls import controls_of
from footlights.engine.doing import Doing
from footlights.engine.events import (
    Audience,
    BackdropEvent,
    ChosenEvent,
    EndEvent,
    MusicEvent,
    SceneEvent,
    SceneryEvent,
    ShotEvent,
)
from footlights.engine.limits import MAX_CALLS, MAX_HISTORY, MAX_UNDOS, Runaway
from footlights.engine.state import Frame, Listener, Standing, Thread
from footlights.engine.world import World
from footlights.movie.format.actions.flow import Call
from footlights.movie.format.actions.staging import Backdrop, Music, Scenery


def go(world: World, name: str) -> None:
    """Clears the stage of all but its set, backdrop and music, and begins a scene."""
    state = world.state
    _stop_everything(world)
    state.trail = [*state.trail[-MAX_HISTORY:], name]
    if world.undoes:
        state.saves = [*state.saves[-MAX_UNDOS:], dict(state.variables)]
    state.moods = {key: mood for key, mood in state.moods.items() if key in world.troupes}
    state.retired, state.frames = [], []
    for seat in state.seats.values():
        seat.slow = None
    for actor in world.roll_call():
        world.dismiss(actor)
    world.moved.clear()
    for viewer, old in state.standing.items():
        state.standing[viewer] = Standing(old.scenery, old.backdrop, old.music)
    state.scene = SceneEvent(name, controls_of(world.movie, name))
    world.emit(state.scene)
    _begin(world, name, None)


def end(world: World, ending: EndEvent) -> None:
    page.tell(world)
    _stop_everything(world)
    for actor in world.state.actors.values():
        actor.vx = actor.vy = 0
        actors.put(world, actor, (actor.x, actor.y))
        world.moved[actor.id] = 0, 0
    world.state.ending = ending


def _stop_everything(world: World) -> None:
    state = world.state
    page.tell(world, passing=True)
    world.rewritten, state.offers = False, {}
    state.threads, state.lines, state.asides, state.stirs = [], [], [], []
    state.messages, state.reactions, state.verdicts, world.felt = [], [], [], []
    state.busy = True


def _begin(world: World, name: str, audience: Audience) -> tuple[Frame, list[str]]:
    state, scene = world.state, world.movie.scenes[name]
    state.visits[name] = state.visits.get(name, 0) + 1
    frame = Frame(
        id=world.number(),
        scene=name,
        since=state.tick,
        audience=audience,
        levels={cue_name: milli(cue.level) for cue_name, cue in scene.cues.items()},
        listeners={
            cue_name: [
                Listener(since=state.tick, owner=only_hearer(cue.audience, audience))
                for _ in cue.gains
            ]
            for cue_name, cue in scene.cues.items()
        },
    )
    state.frames.append(frame)
    doing = Doing(world, audience=audience, frame=frame)
    if scene.set is not None:
        doing.attempt(Scenery(scenery=scene.set))
    if scene.backdrop is not None:
        doing.attempt(Backdrop(backdrop=scene.backdrop))
    if scene.music is not None:
        doing.attempt(Music(music=scene.music))
    return frame, [actor.id for actor in bring_cast(doing, scene.cast)]


def only_hearer(own: list[str] | None, audience: Audience) -> str | None:
    """A cue that is for one player hears only that player."""
    roles = own or audience or ()
    return roles[0] if len(roles) == 1 else None


def call(world: World, action: Call, caller: Thread, doing: Doing) -> None:
    state, audience = world.state, doing.audience
    if len(state.frames) > MAX_CALLS:
        message = f'"{action.call}" is called {MAX_CALLS} deep without returning.'
        raise Runaway(action.where, f'{message} Use "go" for a scene that does not come back.')
    assert state.scene is not None
    before = {
        viewer: replace(state.standing[viewer], page=[], marks=[])
        for viewer in world.viewers(audience)
    }
    world.emit(SceneEvent(action.call, state.scene.controls, called=True), audience)
    frame, guests = _begin(world, action.call, audience)
    frame.caller, frame.guests, frame.before = caller.id, guests, before
    frame.pen = doing.pen


def come_back(world: World, frame: Frame) -> None:
    """Ends a called scene. Its cast leaves, and whatever its heading changed is put back."""
    state = world.state
    for thread in [thread for thread in state.threads if thread.frame == frame.id]:
        _cut_short(world, frame, thread)
    state.frames = [other for other in state.frames if other is not frame]
    for guest in frame.guests:
        if guest in state.actors:
            actors.remove(world, state.actors[guest])
    scene = world.movie.scenes[frame.scene]
    for viewer, old in frame.before.items():
        if scene.set is not None:
            staging.dress(world, copy(old.scenery) or SceneryEvent(None), (viewer,))
            staging.dress(world, copy(old.shot) or ShotEvent("auto", [], 0), (viewer,))
        if scene.set is not None or scene.backdrop is not None:
            staging.dress(world, copy(old.backdrop) or BackdropEvent(None), (viewer,))
        if scene.music is not None:
            staging.dress(world, copy(old.music) or MusicEvent(None, 1, ticks(2)), (viewer,))


def _cut_short(world: World, frame: Frame, thread: Thread) -> None:
    state = world.state
    state.threads = [other for other in state.threads if other is not thread]
    for line in [line for line in state.lines if line.thread == thread.id]:
        lines.drop(world, line)
    dancing.stop(world, thread)
    if question := thread.question:
        closed = ChosenEvent(
            question.id, thread.scene or frame.scene, thread.link or "", None, None, []
        )
        world.emit(closed, question.audience)
    for inner in [inner for inner in state.frames if inner.caller == thread.id]:
        come_back(world, inner)
