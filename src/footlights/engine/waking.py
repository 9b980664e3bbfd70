"""When the engine next has something to do. Until then, and without input, ticks change nothing."""

from collections.abc import Iterator

from footlights.engine import cues, looks, questions, threads
from footlights.engine.debt import debt
from footlights.engine.triggers import bound
from footlights.engine.world import World


def next_wake(world: World) -> int | None:
    state = world.state
    if state.ending is not None:
        return None
    soon, wake = state.tick + 1, None
    for tick in _appointments(world, soon):
        if tick <= soon:
            return soon
        wake = tick if wake is None else min(wake, tick)
    return wake


def _appointments(world: World, soon: int) -> Iterator[int]:
    state = world.state
    if state.busy or state.messages or state.reactions:
        yield soon
    yield from (stir.due for stir in state.stirs)
    if state.behind or state.verdicts or any(debt(seat, soon) for seat in state.seats.values()):
        yield soon
    yield from (thread.until for thread in state.threads if thread.waits == "time")
    yield from (
        line.ends for line in (*state.lines, *state.asides) if line.ends and line.ends >= soon
    )
    yield from _of_actors(world, soon)
    for frame in state.frames:
        for name, cue in cues.cues_of(world, frame).items():
            for gain, listener in zip(cue.gains, frame.listeners[name], strict=True):
                yield from bound(world, gain).due(listener, soon)
    if any(cue.condition and cue.condition.restless for _, _, cue in cues.charged(world)):
        yield soon
    for _, ask, question, _ in threads.open_questions(world):
        if question.until is not None:
            yield question.until
        for name, choice in ask.choices.items():
            if choice.condition and choice.condition.restless and name not in question.luck:
                yield soon
            for role in questions.deciders(world, ask, question) if choice.happening else ():
                yield from bound(world, choice, False).due(question.listeners[name][role], soon)


def _of_actors(world: World, soon: int) -> Iterator[int]:
    for actor in world.state.actors.values():
        words = looks.words_of(world, actor)
        if actor.stroll or actor.entering or (words and any(e.restless for e in words.expressions)):
            yield soon
        if actor.state is not None:
            routine = world.routines[actor.character][actor.state]
            if routine.state.do or routine.next is not None:
                yield soon
            for trigger in routine.bounds:
                yield from trigger.due(actor, soon)
