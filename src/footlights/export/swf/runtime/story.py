"""Scenes begin, are called and come back, and dress the stage."""

from footlights.export.swf.runtime.actors import Runaway, dismiss, first_values
from footlights.export.swf.runtime.model import MOVIE, NOBODY, Look, Scene, Set
from footlights.export.swf.runtime.page import clear_page
from footlights.export.swf.runtime.places import bring_cast
from footlights.export.swf.runtime.state import Card, Dressing, Frame, Listener, Thread, W

MAX_CALLS = 50
MAX_MESSAGES = 20_000
MAX_HISTORY = 1000
MAX_UNDOS = 20


def stop_everything() -> None:
    W.threads = []
    W.lines = []
    W.asides = []
    W.sent = []
    W.leaving = None
    W.title = None
    W.slow_frames = 0
    W.rest_frames = 0


def clear_stage() -> None:
    stop_everything()
    for actor in W.roll:
        actor.gone = True
    for character in MOVIE.characters:
        character.troupe = []
        character.retired = False
    W.roll = []
    W.by_id = {}
    W.frames = []
    clear_page(MOVIE.everyone)
    W.fade = None


def leave_for(scene: Scene) -> None:
    """Of several ways out taken at once, the first counts."""
    if W.leaving is None and W.closing is None:
        W.leaving = scene


def undo() -> None:
    last = len(W.trail) - 1
    if W.leaving is None and W.closing is None and last > 0:
        W.leaving = W.trail[last - 1]
        W.trail[last].visits -= 1
        W.leaving.visits -= 1
        if len(W.saves) > 1:
            W.variables = first_values(W.saves[len(W.saves) - 2])
        W.trail = W.trail[0 : last - 1]
        W.saves = W.saves[0 : max(0, len(W.saves) - 2)]


def go_to(scene: Scene) -> None:
    clear_stage()
    W.trail.append(scene)
    W.saves.append([(pair[0], W.variables[pair[0]]) for pair in MOVIE.variables])
    if len(W.trail) > MAX_HISTORY + 1:
        W.trail.pop(0)
    if len(W.saves) > MAX_UNDOS + 1:
        W.saves.pop(0)
    begin_scene(scene, MOVIE.everyone)


def end_movie(ending: Card) -> None:
    stop_everything()
    W.ending = ending


def only_role(audience: int) -> int:
    for role in range(len(W.seats)):
        if audience == 1 << role:
            return role
    return NOBODY


def begin_scene(scene: Scene, audience: int) -> Frame:
    scene.visits += 1
    listeners = [
        [Listener(W.tick, only_role(cue.audience or audience), {}, [], {}) for _ in cue.gains]
        for cue in scene.cues
    ]
    now = W.dressing
    before = Dressing(list(now.sets), now.set, now.backdrop, now.music)
    levels = [cue.level for cue in scene.cues]
    frame = Frame(scene, W.tick, audience, levels, listeners, [], [], before)
    W.frames.append(frame)
    scene.dress(audience)
    bring_cast(frame)
    return frame


def call_scene(caller: Thread, scene: Scene, audience: int) -> None:
    if len(W.frames) > MAX_CALLS:
        raise Runaway()
    caller.waits = "others"
    begin_scene(scene, audience).caller = caller


def come_back(frame: Frame) -> None:
    for thread in [each for each in W.threads if each.frame is frame]:
        W.threads.remove(thread)
        W.lines = [line for line in W.lines if line.thread is not thread]
        for inner in [each for each in W.frames if each.caller is thread]:
            come_back(inner)
    W.frames.remove(frame)
    for guest in frame.guests:
        if W.by_id.get(guest) is not None:
            dismiss(W.by_id[guest])
    put_back(frame.before, frame.scene.changes, frame.audience)


def put_back(before: Dressing, changes: tuple[bool, bool, bool], audience: int) -> None:
    if changes[0]:
        change_set(before.set, audience)
        for viewer in range(len(W.seats) + 1):
            if audience & 1 << viewer:
                W.dressing.sets[viewer] = before.sets[viewer]
    if changes[0] or changes[1]:
        hang(before.backdrop, audience)
    if changes[2] and audience & W.present:
        W.dressing.music = before.music


def change_set(scenery: Set | None, audience: int) -> None:
    for viewer in range(len(W.seats) + 1):
        if audience & 1 << viewer:
            W.dressing.sets[viewer] = scenery
    if audience & W.present:
        W.dressing.set = scenery
        W.dressing.backdrop = None


def hang(backdrop: Look | None, audience: int) -> None:
    if audience & W.present:
        W.dressing.backdrop = backdrop


def send(addressed: str) -> None:
    if len(W.sent) >= MAX_MESSAGES:
        raise Runaway()
    W.sent.append(addressed)


def slow_down(speed: float, frames: int, rest: int) -> None:
    if W.rest_frames == 0:
        W.slow_speed = speed
        W.slow_frames = frames
        W.rest_frames = frames + rest
