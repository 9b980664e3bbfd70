"""Actors come and go, change state, and change how they look."""

from footlights.export.swf.runtime.arithmetic import length_of
from footlights.export.swf.runtime.model import MOVIE, PACE, Character, Look, Point, Variables
from footlights.export.swf.runtime.state import Actor, W
from footlights.export.swf.runtime.values import Value

MAX_ACTORS = 20_000
TOWARDS_AUDIENCE = 270


class Runaway(Exception):
    """The movie has passed one of the engine's limits, and stops."""


def next_number() -> int:
    W.counter += 1
    return W.counter


def first_values(declared: Variables) -> dict[str, Value]:
    variables = {}
    for pair in declared:
        variables[pair[0]] = pair[1]
    return variables


def admit(who: Character, place: Point, heading: int | None, audience: int, owner: int) -> Actor:
    if len(W.roll) >= MAX_ACTORS:
        raise Runaway()
    actor = who.make()
    actor.character = who
    actor.serial = next_number()
    plain = f"c{who.number}"
    taken = W.by_id.get(plain) is not None or (who.retired and len(who.states) > 0)
    actor.id = f"a{actor.serial}" if taken else plain
    actor.born = W.tick
    actor.spent = []
    actor.counted = {}
    actor.variables = first_values(who.variables)
    actor.x = place[0]
    actor.y = place[1]
    at_rest = TOWARDS_AUDIENCE if who.look.figure else 0
    actor.heading = at_rest if heading is None else heading
    actor.audience = audience
    actor.owner = 0 if who.active and len(W.seats) == 1 else owner
    W.by_id[actor.id] = actor
    W.roll.append(actor)
    who.troupe.append(actor)
    if len(who.states) > 0:
        actor.state = 0
    dress(actor)
    if actor.state is not None:
        enter_state(actor, 0)
    return actor


def dismiss(actor: Actor) -> None:
    if not actor.gone:
        actor.gone = True
        del W.by_id[actor.id]
        W.roll.remove(actor)
        actor.character.troupe.remove(actor)
        if actor.id == f"c{actor.character.number}":
            actor.character.retired = True


def hide(actor: Actor, audience: int) -> None:
    if actor.audience & ~audience == 0:
        dismiss(actor)
    else:
        actor.audience &= ~audience


def enter_state(actor: Actor, number: int) -> None:
    state = actor.character.states[number]
    actor.state = number
    actor.behave = state.method
    actor.steady = state.steady
    actor.entering = True
    actor.since = W.tick
    actor.notes = {}
    dress(actor)
    change_course(actor)
    keep_pace(actor)


def keep_pace(actor: Actor) -> None:
    if actor.state is not None:
        actor.behave(PACE)


def change_course(actor: Actor) -> None:
    if W.tick > actor.born + 1:
        actor.maker = None


def dress(actor: Actor) -> None:
    who = actor.character
    look = who.look if actor.state is None else who.states[actor.state].look
    words = who.words if actor.state is None else who.states[actor.state].words
    actor.look = who.form or look
    actor.text = None if words is None else words(actor, W.frames[0])
    solid = words is None or actor.look.symbol is not None
    actor.half_width = actor.look.half_width if solid else 0
    actor.half_height = actor.look.half_height if solid else 0


def give_form(who: Character, form: Look | None) -> None:
    who.form = form
    for actor in who.troupe:
        dress(actor)


def refresh_captions() -> None:
    for number in MOVIE.captioned:
        for actor in MOVIE.characters[number].troupe:
            dress(actor)


def first_of(who: Character) -> Actor | None:
    return who.troupe[0]


def nearest(to: Actor | None, who: Character) -> Actor | None:
    if to is None:
        return first_of(who)
    best = None
    least = 0
    for other in who.troupe:
        if other is not to:
            distance = length_of(other.x - to.x, other.y - to.y)
            if best is None or distance < least:
                best = other
                least = distance
    return best


def avatars_of(role: int) -> list[Actor]:
    return [actor for actor in W.roll if actor.character.role == role]
