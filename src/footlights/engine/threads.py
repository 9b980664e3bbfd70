"""Runs the cues that have fired, and fires more, until all of them wait."""

from collections.abc import Iterator

from footlights.engine import blanks, browsing, cues, dancing, lines, moods, questions, steps, story
from footlights.engine.doing import Doing
from footlights.engine.events import ChosenEvent, EndEvent
from footlights.engine.limits import MAX_STEPS, Runaway
from footlights.engine.state import Frame, Question, Thread
from footlights.engine.world import World
from footlights.movie.compiled import SCRIPT, Link
from footlights.movie.format.actions.flow import Ask
from footlights.movie.problems import Where


def _frame(world: World, thread: Thread) -> Frame:
    return next(frame for frame in world.state.frames if frame.id == thread.frame)


def _scene(world: World, thread: Thread) -> str:
    return thread.scene or _frame(world, thread).scene


def _link(world: World, thread: Thread) -> Link:
    return world.movie.scenes[_scene(world, thread)].links[thread.link or ""]


def _doing(world: World, thread: Thread, link: Link) -> Doing:
    frame = _frame(world, thread)
    pen = thread.pens[-1][1] if thread.pens else frame.pen
    return Doing(world, None, thread.audience, frame, pen=pen).seen_by(link.audience)


def open_questions(world: World) -> Iterator[tuple[Thread, Ask, Question, Doing]]:
    for thread in world.state.threads:
        if thread.question is not None:
            link = _link(world, thread)
            ask = link.action if isinstance(link.action, Ask) else browsing.as_ask(thread.question)
            yield thread, ask, thread.question, _doing(world, thread, link)


def _answer(
    ask: Ask, question: Question, doing: Doing
) -> tuple[str | None, str | None, list[str]] | None:
    """The choice, its words, and who gave it. None while the question stays open."""
    if ask.into:
        asked = questions.deciders(doing.world, ask, question)
        filled = blanks.fill_in(doing.world, ask.into, question, asked)
        return filled and ("", *filled)
    if (decision := questions.decide(ask, question, doing)) is None:
        return None
    choice, by = decision
    return choice, None if choice is None else question.labels[choice], by


def hear_answers(world: World) -> None:
    for thread, ask, question, doing in open_questions(world):
        if answer := _answer(ask, question, doing):
            choice, label, by = answer
            link, scene = _link(world, thread), _scene(world, thread)
            chosen = ChosenEvent(question.id, scene, thread.link or "", choice, label, by)
            world.emit(chosen, question.audience)
            thread.question = None
            if thread.waits == "links":
                browsing.click(thread, choice or "", doing)
            else:
                thread.link = link.next if choice is None or ask.into else link.branches[choice]
                _await_floor(world, thread)


def end_lines(world: World) -> None:
    speakers = {line.thread for line in lines.end_due(world)}
    for thread in world.state.threads:
        if thread.id in speakers:
            _await_floor(world, thread)


def _await_floor(world: World, thread: Thread) -> None:
    """After a line or an answer, a script lets whatever was waiting to be said go first."""
    thread.waits, thread.ticket = "floor", world.number()
    world.state.busy = True


def _ready(world: World, thread: Thread) -> bool:
    if thread.waits == "time":
        return world.state.tick >= thread.until
    if thread.waits == "floor":
        return lines.clear_for(world, thread.ticket, thread.audience)
    return not thread.waits


def run(world: World) -> None:
    """Threads go on in the order they began. When none can, the next cue fires."""
    state = world.state
    while state.ending is None:
        moods.answer_felt(world)
        leaving, world.leaving = world.leaving, None
        if isinstance(leaving, EndEvent):
            story.end(world, leaving)
        elif leaving is not None:
            story.go(world, leaving)
        elif thread := next((t for t in state.threads if _ready(world, t)), None):
            thread.waits = ""
            dancing.stop(world, thread)
            _advance(world, thread)
        elif fired := cues.fire_next(world):
            cue = cues.cues_of(world, _frame(world, fired))[fired.cue]
            _count_step(world, fired, cue.where)
        elif not browsing.settle(world):
            return


def _count_step(world: World, thread: Thread, where: Where) -> None:
    world.steps += 1
    if world.steps > MAX_STEPS:
        unnamed = {SCRIPT: "the script", browsing.CLICK: "a link"}
        culprit, scene = unnamed.get(thread.cue, f'the cue "{thread.cue}"'), _scene(world, thread)
        message = f'{culprit} of "{scene}" is in a loop of over {MAX_STEPS:,} steps in one tick.'
        raise Runaway(where, f'{message} Add a "wait", or a way out.')


def _advance(world: World, thread: Thread) -> None:
    frame = _frame(world, thread)
    world.state.busy = True
    while thread.link is not None and not thread.waits and world.leaving is None:
        link = _link(world, thread)
        _count_step(world, thread, link.action.where)
        steps.take(thread, link, _doing(world, thread, link), frame)
        if world.felt and not thread.waits:
            moods.answer_felt(world)
            _await_floor(world, thread)
    if thread.waits != "floor":
        thread.ticket = 0
    if thread.link is None and not thread.waits and world.leaving is None:
        _finish(world, thread, frame)


def _finish(world: World, thread: Thread, frame: Frame) -> None:
    state = world.state
    state.threads = [other for other in state.threads if other is not thread]
    script_done = thread.cue == SCRIPT and thread.parent is None
    if frame.caller is not None and (thread.returning or script_done):
        story.come_back(world, frame)
        next(caller for caller in state.threads if caller.id == frame.caller).waits = ""
    elif thread.parent is None:
        if thread.cue != browsing.CLICK:
            cues.finish(world, frame, thread.cue)
    elif not any(other.parent == thread.parent for other in state.threads):
        parent = next(other for other in state.threads if other.id == thread.parent)
        steps.rejoin(world, parent, _link(world, parent))
