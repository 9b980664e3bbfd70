"""One showing, a tick at a time."""

from footlights.export.swf.runtime.actors import (
    Runaway,
    enter_state,
    first_values,
    refresh_captions,
)
from footlights.export.swf.runtime.arithmetic import MODULUS
from footlights.export.swf.runtime.contacts import forget_parted
from footlights.export.swf.runtime.cues import gather
from footlights.export.swf.runtime.flash import Math
from footlights.export.swf.runtime.lines import begin_lines, end_lines
from footlights.export.swf.runtime.model import CHOOSE, DO, ENTER, MOVIE
from footlights.export.swf.runtime.movement import stroll_on
from footlights.export.swf.runtime.questions import hear_answers, open_questions, review
from footlights.export.swf.runtime.state import Actor, Card, Dressing, Input, Seat, W
from footlights.export.swf.runtime.story import clear_stage, end_movie, go_to
from footlights.export.swf.runtime.threads import run_threads

MAX_BACKLOG = 64


def begin_showing(players: int) -> None:
    """The first so many roles are played."""
    W.roll = W.roll or []
    W.present = (1 << players) - 1
    clear_stage()
    W.tick = -1
    W.dice = MOVIE.dice or 1 + Math.floor(Math.random() * (MODULUS - 1))
    W.seats = [Seat([], []) for _ in MOVIE.roles]
    W.variables = first_values(MOVIE.variables)
    W.dressing = Dressing([], None, None, None)
    W.pointer = 0, 0
    W.trail = []
    W.saves = []
    W.stepped = []
    W.sounds = []
    W.closing = None
    W.ending = None
    for character in MOVIE.characters:
        character.form = None
    for scene in MOVIE.scenes:
        scene.visits = 0


def play_tick(inputs: list[Input]) -> None:
    W.tick += 1
    W.steps = 0
    W.strips = {}
    W.sounds = []
    try:
        play_phases(inputs)
    except Runaway:
        end_movie(Card("stopped", "The movie ran away with itself, and was stopped.", 0))


def play_phases(inputs: list[Input]) -> None:
    if W.tick == 0:
        go_to(MOVIE.scenes[MOVIE.start])
    receive(inputs)
    do_activities()
    chosen = choose_transitions()
    gather()
    hear_answers()
    take_transitions(chosen)
    end_lines()
    run_threads()
    begin_lines()
    for thread in W.threads:
        if thread.question is not None:
            review(thread.question, thread.frame)
    refresh_captions()


def receive(inputs: list[Input]) -> None:
    W.messages = {}
    for message in W.sent:
        W.messages[message] = (W.messages.get(message) or 0) + 1
    W.inputs = []
    for given in inputs:
        take_in(given)
    for seat in W.seats:
        if len(seat.backlog) > 0:
            change_keys(seat)
    W.prompted = len(W.sent) + len(W.inputs) > 0
    W.sent = []


def take_in(given: Input) -> None:
    if given.kind == "advance":
        for line in W.lines:
            line.read = line.ends is not None
    elif given.kind == "choose":
        given.question = open_questions()[given.x]
        W.inputs.append(given)
    elif given.kind == "click":
        W.pointer = given.x, given.y
        actor = W.roll[int(given.what)]
        given.actor = actor if actor and actor.audience & 1 << given.role else None
        W.inputs.append(given)
    elif len(W.seats[given.role].backlog) < MAX_BACKLOG:
        W.seats[given.role].backlog.append(given)


def change_keys(seat: Seat) -> None:
    """A key changes once a tick, so that a quick tap is a press and then a release."""
    changed: list[str] = []
    later = []
    for given in seat.backlog:
        if given.what in changed:
            later.append(given)
        elif (given.kind == "key") != (given.what in seat.held):
            changed.append(given.what)
            W.inputs.append(given)
            if given.kind == "key":
                seat.held.append(given.what)
            else:
                seat.held.remove(given.what)
    seat.backlog = later


def do_activities() -> None:
    tick = W.tick
    for actor in list(W.roll):
        if actor.stroll is not None:
            stroll_on(actor, actor.stroll)
        if actor.state is not None and actor.born != tick:
            if actor.entering:
                actor.entering = False
                actor.behave(ENTER)
            if actor.steady:
                actor.x += actor.vx
                actor.y += actor.vy
            else:
                actor.behave(DO)


def choose_transitions() -> list[tuple[Actor, int]]:
    chosen = []
    for actor in W.roll:
        if actor.state is not None and not actor.entering:
            if len(actor.spent) > 0:
                forget_parted(actor)
            transition = actor.behave(CHOOSE)
            if transition is not None:
                chosen.append((actor, transition))
    return chosen


def take_transitions(chosen: list[tuple[Actor, int]]) -> None:
    for actor in W.stepped:
        actor.dx = 0
        actor.dy = 0
    W.stepped = []
    for pair in chosen:
        state = pair[0].behave(pair[1])
        if state is not None and not pair[0].gone:
            enter_state(pair[0], state)
