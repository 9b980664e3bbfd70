"""How a thread takes one step. A step that holds it up sets what it `waits` for."""

from footlights.engine import actors, browsing, cues, dancing, lines, questions, story
from footlights.engine.arithmetic import ticks
from footlights.engine.doing import Doing
from footlights.engine.state import Frame, Line, Thread
from footlights.engine.world import World
from footlights.movie.compiled import Link
from footlights.movie.expressions.values import ExpressionError
from footlights.movie.format.actions import flow, page, speech, staging
from footlights.movie.format.actions.dancing import Dance


def take(thread: Thread, link: Link, doing: Doing, frame: Frame) -> None:
    """Does the link's action, and moves the thread to the link that follows."""
    world, action, name = doing.world, link.action, thread.link or ""
    dice = world.state.dice
    thread.link = link.next
    if name == thread.rejoins:
        thread.link = None
        return
    if isinstance(action, flow.Branch):
        thread.link = link.branches[
            "then" if doing.holds(action.condition, action.where) else "else"
        ]
        return
    if thread.pens and thread.pens[-1][0] == name:
        thread.pens.pop()
        return
    if name not in thread.shuffled and not doing.holds(action.condition, action.where):
        return
    match action:
        case flow.While():
            if doing.holds(action.while_, action.where):
                thread.link = link.branches["do"]
        case flow.Either():
            thread.link = dice.pick([*link.branches.values()] or [link.next])
        case flow.Shuffle():
            done = thread.shuffled.pop(name, [])
            if left := [label for label in link.branches if label not in done]:
                thread.shuffled[name] = [*done, dice.pick(left)]
                thread.link = link.branches[thread.shuffled[name][-1]]
        case flow.Raise() if thread.scene not in (None, frame.scene):
            world.report(action.where, ExpressionError("this cue's scene has returned"))
        case flow.Raise():
            threshold = cues.cues_of(world, frame)[action.cue].threshold
            cues.send(world, frame, action.cue, action.level or (threshold, threshold))
        case flow.Wait():
            _pause(world, thread, max(1, dice.between(*map(ticks, action.wait))))
        case speech.Say() | speech.Narrate():
            _speak(thread, action, doing)
        case flow.Ask():
            thread.link, thread.waits = name, "answer"
            thread.question = questions.open_question(action, doing)
        case Dance():
            dancing.begin(world, thread, action, doing.audience)
        case flow.Apart():
            thread.link, thread.waits = name, "others"
            _part(world, thread, link)
        case flow.Call():
            thread.waits = "others"
            story.call(world, action, thread, doing)
        case flow.Return():
            thread.link, thread.returning = None, True
        case page.Part() | page.Rewrite():
            if pen := browsing.open_pen(action, doing):
                thread.link, thread.pens = link.branches["do"], [*thread.pens, (name, pen)]
        case page.Clickable():
            browsing.offer(action, doing, thread.scene or frame.scene, name)
        case page.Browse():
            thread.link, thread.waits = name, "links"
        case _:
            doing.attempt(action)
            _linger(world, thread, link)


def _pause(world: World, thread: Thread, length: int) -> None:
    if length > 0:
        thread.waits, thread.until = "time", world.state.tick + length


def _linger(world: World, thread: Thread, link: Link) -> None:
    """Titles, fades, walks and moves take no time in a diagram, but a script can wait for them."""
    action = link.action
    if isinstance(action, (speech.Title, staging.Fade)):
        _pause(world, thread, ticks(action.seconds))
    elif isinstance(action, staging.Walk) and action.who and not action.meanwhile:
        walkers = world.troupes[action.who].values()
        arrival = max((actor.stroll.until for actor in walkers if actor.stroll), default=0)
        _pause(world, thread, arrival - world.state.tick)
    elif isinstance(action, staging.Perform) and action.who and action.finish:
        moves = (actor.move for actor in world.troupes[action.who].values())
        _pause(world, thread, max((move.ticks for move in moves if move), default=0))


def _speak(thread: Thread, action: speech.Say | speech.Narrate, doing: Doing) -> None:
    world = doing.world
    try:
        if isinstance(action, speech.Say):
            event, move = lines.spoken(action, doing), action.perform
        else:
            event, move = lines.narrated(action, doing), None
    except ExpressionError as fault:
        world.report(action.where, fault)
        return
    ticket, thread.ticket = thread.ticket or world.number(), 0
    thread.waits = "line"
    lines.queue(world, Line(event, ticket, thread.id, move))


def _part(world: World, thread: Thread, link: Link) -> None:
    """Each player gets a thread of their own, and loses sight of the others' avatars."""
    for role, first in link.branches.items():
        part = Thread(
            world.number(), thread.frame, thread.cue, first, (role,), thread.id, thread.link
        )
        part.scene, part.pens = thread.scene, list(thread.pens)
        world.state.threads.append(part)
        for avatar in list(world.troupes.get(role, {}).values()):
            actors.hide(world, avatar, tuple(other for other in link.branches if other != role))


def rejoin(world: World, thread: Thread, link: Link) -> None:
    for role in link.branches:
        for avatar in world.troupes.get(role, {}).values():
            actors.show(world, avatar, tuple(link.branches))
    thread.link, thread.waits = link.next, ""
