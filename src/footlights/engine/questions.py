"""Choices: who may answer, what is on offer, and what was decided."""

from collections import Counter

from msgspec.structs import replace

from footlights.engine.arithmetic import ticks
from footlights.engine.blanks import blank_of
from footlights.engine.contacts import forget_parted
from footlights.engine.doing import Doing
from footlights.engine.events import AskEvent, Option
from footlights.engine.inputs import ChooseInput, Input, WordsInput
from footlights.engine.state import Listener, Question
from footlights.engine.triggers import bound
from footlights.engine.world import World
from footlights.movie.format.actions.flow import Ask, Choice

Decision = tuple[str | None, list[str]]
"""The choice, if any, and the players who made it."""


def plain_label(name: str, choice: Choice) -> str:
    """For a choice with no label of its own."""
    return next((part.words[0] for part in choice.walk() if part.words), name)


def _label(name: str, choice: Choice, doing: Doing) -> str:
    return doing.text(choice.label, choice.where) if choice.label else plain_label(name, choice)


def open_question(ask: Ask, doing: Doing) -> Question:
    world, tick = doing.world, doing.world.state.tick
    return Question(
        id=world.number(),
        audience=doing.audience,
        since=tick,
        until=tick + ticks(ask.timeout.seconds) if ask.timeout else None,
        prompt=doing.text(ask.prompt, ask.where) if ask.prompt else None,
        labels={name: _label(name, choice, doing) for name, choice in ask.choices.items()},
        luck={
            name: doing.holds(choice.condition, choice.where)
            for name, choice in ask.choices.items()
            if choice.condition and choice.condition.by_chance
        },
        listeners={
            name: {role: Listener(since=tick, owner=role) for role in world.state.seats}
            for name, choice in ask.choices.items()
            if choice.happening
        },
        blank=blank_of(world, ask),
    )


def deciders(world: World, ask: Ask, question: Question) -> list[str]:
    """A choice for a role that nobody plays goes to those who can see it. A blank does not."""
    present = world.present(question.audience)
    if ask.ask in present:
        return [ask.ask]
    return [] if ask.into and ask.ask != "anyone" else present


def on_offer(ask: Ask, question: Question, doing: Doing) -> list[str]:
    return [
        name
        for name, choice in ask.choices.items()
        if question.luck.get(name, False)
        or (name not in question.luck and doing.holds(choice.condition, choice.where))
    ]


def decide(ask: Ask, question: Question, doing: Doing) -> Decision | None:
    """Hears this tick's answers. None while the question stays open."""
    world = doing.world
    offered, asked = on_offer(ask, question, doing), deciders(world, ask, question)
    if not offered:
        return None, []
    fallback = ask.timeout.choose if ask.timeout and ask.timeout.choose in offered else None
    if not asked:  # an understudy decides, so that a lone player is never kept waiting
        return fallback or world.state.dice.pick(offered), []
    for role in asked:
        if answer := _answer(world, ask, question, offered, role):
            question.votes[role] = answer
            world.state.busy = True
    question.votes = {r: v for r, v in question.votes.items() if r in asked and v in offered}
    votes = question.votes
    if votes and ask.ask != "everyone":
        first = next((i.player for i in world.heard.inputs if i.player in votes), next(iter(votes)))
        return votes[first], [first]
    expired = question.until is not None and world.state.tick >= question.until
    if len(votes) == len(asked) or (votes and expired):
        tally = Counter(votes.values())
        winner = world.state.dice.pick([n for n in offered if tally[n] == max(tally.values())])
        return winner, [role for role in asked if votes.get(role) == winner]
    return (fallback, []) if expired else None


def _picks(given: Input, name: str, choice: Choice, question: Question) -> bool:
    """Saying the words on a button presses it, unless they are part of the choice's trigger."""
    if isinstance(given, ChooseInput):
        return not choice.hidden and given.choice == name and given.ask in (None, question.id)
    label = question.labels[name]
    said = isinstance(given, WordsInput) and label in (given.meant or ())
    return said and not choice.hidden and all(label not in (t.words or ()) for t in choice.walk())


def _answer(
    world: World, ask: Ask, question: Question, offered: list[str], role: str
) -> str | None:
    """What the player clicked or read out, or else the first choice whose trigger they met."""
    for given in world.heard.inputs:
        for name in offered if given.player == role else ():
            choice = ask.choices[name]
            if _picks(given, name, choice, question) and choice.by in (None, role):
                return name
    for name in offered:
        if name in question.listeners:
            listener = question.listeners[name][role]
            forget_parted(world, listener)
            if bound(world, ask.choices[name], guarded=False).test(world, listener, None):
                return name
    return None


def tell(ask: Ask, question: Question, doing: Doing) -> None:
    """Shows the question, and shows it again whenever it changes."""
    event = AskEvent(
        ask=question.id,
        deciders=deciders(doing.world, ask, question),
        vote=ask.ask == "everyone",
        choices=[
            option_of(name, question.labels[name], ask.choices[name])
            for name in on_offer(ask, question, doing)
            if not ask.choices[name].hidden
        ],
        voted=list(question.votes),
        since=question.since,
        until=question.until,
        prompt=question.prompt,
        blank=question.blank,
    )
    if question.told is None or replace(question.told, tick=-1, audience=None) != event:
        question.told = event
        doing.world.emit(event, question.audience)


def option_of(name: str, label: str, choice: Choice) -> Option:
    tone = next((part.tone for part in choice.walk() if part.tone), None)
    gesture = next((part.gesture for part in choice.walk() if part.gesture), None)
    return Option(name, label, tone, gesture)
