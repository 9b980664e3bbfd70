"""Which authored phrases and gestures could have an effect now."""

from collections.abc import Iterator

from footlights.engine import cues, questions, threads
from footlights.engine.events import sees
from footlights.engine.world import World
from footlights.movie.format.triggers import Trigger


def dictating(world: World, role: str) -> bool:
    """Whether a variable would keep this player's next words."""
    return any(
        question.blank and role in questions.deciders(world, ask, question)
        for _, ask, question, _ in threads.open_questions(world)
    )


def phrasings(world: World, role: str) -> list[list[str]]:
    """A matcher chooses among these. Words for a blank mean nothing else."""
    if dictating(world, role):
        return []
    groups = [
        *(
            list(dict.fromkeys(phrases_of(choice) + label))
            for choice, label in _choices(world, role)
        ),
        *map(phrases_of, _triggers(world, role)),
    ]
    return [group for group in groups if group]


def gestures(world: World, role: str) -> set[str]:
    triggers = [*(choice for choice, _ in _choices(world, role)), *_triggers(world, role)]
    parts = (part for one in triggers if one.by in (None, role) for part in one.walk())
    return {part.gesture for part in parts if part.gesture and part.by in (None, role)}


def _choices(world: World, role: str) -> Iterator[tuple[Trigger, list[str]]]:
    """Each with its label, unless it is hidden."""
    for _, ask, question, _ in threads.open_questions(world):
        if role in questions.deciders(world, ask, question) and question.told:
            labels = {option.name: [option.label] for option in question.told.choices}
            for name, choice in ask.choices.items():
                if name in labels or choice.hidden:
                    yield choice, labels.get(name, [])


def _triggers(world: World, role: str) -> Iterator[Trigger]:
    for frame in world.state.frames:
        for name, cue in cues.cues_of(world, frame).items():
            if not (cue.once and name in frame.fired):
                heard = zip(cue.gains, frame.listeners[name], strict=True)
                yield from (gain for gain, listener in heard if listener.owner in (None, role))
    states = {
        (actor.character, actor.state): None
        for actor in world.state.actors.values()
        if actor.owner in (None, role) and sees(role, actor.audience)
    }
    for character, state in states:
        if state is not None:
            yield from (trigger for _, trigger in world.routines[character][state].transitions)


def phrases_of(trigger: Trigger) -> list[str]:
    return [phrase for part in trigger.walk() for phrase in part.words or ()]
