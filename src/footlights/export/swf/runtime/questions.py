"""Choices: who may answer, what is on offer, and what was decided. A choice is its number."""

from footlights.export.swf.runtime.actors import next_number
from footlights.export.swf.runtime.arithmetic import one_of
from footlights.export.swf.runtime.contacts import forget_parted
from footlights.export.swf.runtime.functions import roles_in
from footlights.export.swf.runtime.lines import await_floor
from footlights.export.swf.runtime.model import NOBODY, Ask, Choice
from footlights.export.swf.runtime.state import Frame, Listener, Question, Thread, W

UNDECIDED = -2
NO_CHOICE = -1


def allowed(choice: Choice, frame: Frame) -> bool:
    return choice.condition is None or choice.condition(None, frame)


def open_question(thread: Thread, ask: Ask, audience: int) -> None:
    frame = thread.frame
    prompt = None if ask.prompt is None else ask.prompt(None, frame)
    labels = [choice.label(None, frame) for choice in ask.choices]
    luck = [choice.by_chance and allowed(choice, frame) for choice in ask.choices]
    listeners = [
        [Listener(W.tick, role, {}, [], {}) for role in range(len(W.seats))] for _ in labels
    ]
    thread.question = Question(
        next_number(), ask, audience, W.tick, prompt, labels, luck, listeners, [], []
    )
    thread.waits = "answer"


def review(question: Question, frame: Frame) -> None:
    choices = question.ask.choices
    question.offered = [
        n
        for n in range(len(choices))
        if (question.luck[n] if choices[n].by_chance else allowed(choices[n], frame))
    ]


def with_buttons(question: Question) -> list[int]:
    return [n for n in question.offered if not question.ask.choices[n].hidden]


def open_questions() -> list[Question]:
    return [thread.question for thread in W.threads if thread.question is not None]


def answer_of(question: Question, role: int) -> int | None:
    choices = question.ask.choices
    for given in W.inputs:
        if given.question is question and given.role == role:
            n = int(given.what)
            if n in with_buttons(question) and choices[n].by in [NOBODY, role]:
                return n
    for n in question.offered:
        test = choices[n].test
        if test is not None:
            forget_parted(question.listeners[n][role])
            if test(question.listeners[n][role]):
                return n
    return None


def most_voted(question: Question) -> int:
    tally = [len([vote for vote in question.votes if vote == n]) for n in question.offered]
    most = 0
    for count in tally:
        most = max(most, count)
    return int(one_of([question.offered[n] for n in range(len(tally)) if tally[n] == most]))


def decide(question: Question) -> int:
    ask = question.ask
    votes = question.votes
    if len(question.offered) == 0:
        return NO_CHOICE
    asked = roles_in(question.audience)
    asked = [ask.role] if ask.role in asked else asked
    fallback = ask.fallback if ask.fallback in question.offered else NO_CHOICE
    if len(asked) == 0:
        return int(one_of(question.offered)) if fallback == NO_CHOICE else fallback
    for role in asked:
        answer = answer_of(question, role)
        if answer is not None:
            votes[role] = answer
        elif votes[role] not in question.offered:
            votes[role] = None
    voters = [role for role in asked if votes[role] is not None]
    if len(voters) > 0 and not ask.vote:
        quickest = [given.role for given in W.inputs if given.role in voters]
        return votes[quickest[0] if len(quickest) > 0 else voters[0]] or 0
    expired = ask.ticks is not None and W.tick >= question.since + ask.ticks
    if len(voters) == len(asked) or (len(voters) > 0 and expired):
        return most_voted(question)
    return fallback if expired else UNDECIDED


def hear_answers() -> None:
    for thread in W.threads:
        question = thread.question
        if question is not None:
            review(question, thread.frame)
            n = decide(question)
            if n != UNDECIDED:
                thread.link = question.ask.next if n == NO_CHOICE else question.ask.choices[n].link
                thread.question = None
                await_floor(thread)
