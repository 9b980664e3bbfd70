"""Runs the cues that have fired, and fires more, until all of them wait."""

from footlights.export.swf.runtime.actors import Runaway, avatars_of, hide
from footlights.export.swf.runtime.arithmetic import one_of
from footlights.export.swf.runtime.cues import fire_next, send_on
from footlights.export.swf.runtime.lines import floor_is_clear
from footlights.export.swf.runtime.model import Character
from footlights.export.swf.runtime.state import Thread, W
from footlights.export.swf.runtime.story import come_back, end_movie, go_to

MAX_STEPS = 10_000


def pause(thread: Thread, ticks: int) -> None:
    if ticks > 0:
        thread.waits = "time"
        thread.until = W.tick + ticks


def await_arrival(thread: Thread, who: Character) -> None:
    arrival = 0
    for actor in who.troupe:
        if actor.stroll is not None:
            arrival = max(arrival, actor.stroll.until)
    pause(thread, arrival - W.tick)


def shuffle_on(thread: Thread, key: str, branches: list[int | None]) -> None:
    done = thread.inside.get(key) or []
    left = [n for n in range(len(branches)) if n not in done]
    del thread.inside[key]
    if len(left) > 0:
        chosen = one_of(left)
        thread.inside[key] = [*done, chosen]
        thread.link = branches[chosen]


def audience_of(roles: list[int]) -> int:
    audience = 0
    for role in roles:
        audience |= 1 << role
    return audience


def part(thread: Thread, link: int, roles: list[int], firsts: list[int | None]) -> None:
    thread.parted = roles
    thread.waits = "others"
    for n in range(len(roles)):
        own = Thread(thread.frame, thread.cue, firsts[n], 1 << roles[n], {})
        own.parent = thread
        own.rejoins = link
        W.threads.append(own)
        for avatar in avatars_of(roles[n]):
            hide(avatar, audience_of(roles) & ~own.audience)


def rejoin(thread: Thread, roles: list[int]) -> None:
    for role in roles:
        for avatar in avatars_of(role):
            avatar.audience |= audience_of(roles)
    thread.waits = ""


def first_ready() -> Thread | None:
    for thread in W.threads:
        if (
            thread.waits == ""
            or (thread.waits == "time" and W.tick >= thread.until)
            or (thread.waits == "floor" and floor_is_clear(thread))
        ):
            return thread
    return None


def count_step() -> None:
    W.steps += 1
    if W.steps > MAX_STEPS:
        raise Runaway()


def run_threads() -> None:
    while W.closing is None:
        thread = first_ready()
        if W.leaving is not None:
            go_to(W.leaving)
        elif thread is not None:
            advance(thread)
        elif fire_next():
            count_step()
        else:
            return
    end_movie(W.closing)


def advance(thread: Thread) -> None:
    thread.waits = ""
    while thread.link is not None and not (thread.waits or W.leaving or W.closing):
        count_step()
        link = thread.frame.scene.links[thread.link]
        if thread.link == thread.rejoins:
            thread.link = None
        else:
            thread.link = link.next
            link.run(thread, thread.frame, thread.audience & link.audience)
    thread.ticket = 0
    if not (thread.waits or W.leaving or W.closing):
        finish(thread)


def finish(thread: Thread) -> None:
    frame = thread.frame
    parent = thread.parent
    W.threads.remove(thread)
    if frame.caller is not None and (thread.returning or (thread.cue == 0 and parent is None)):
        come_back(frame)
        frame.caller.waits = ""
    elif parent is None:
        send_on(frame, thread.cue, False)
    elif len([other for other in W.threads if other.parent is parent]) == 0:
        rejoin(parent, parent.parted or [])
