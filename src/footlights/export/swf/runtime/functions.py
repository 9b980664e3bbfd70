"""The functions that a movie's expressions can call."""

from footlights.export.swf.runtime.actors import first_of, nearest
from footlights.export.swf.runtime.arithmetic import FINE, between, length_of
from footlights.export.swf.runtime.model import MOVIE, NOBODY, Character, Scene
from footlights.export.swf.runtime.state import Actor, W
from footlights.export.swf.runtime.values import Fault, Value, number, show, whole

FAR_APART = 100_000


def missing() -> Value:
    raise Fault()


def extreme(amounts: list[Value], sign: int) -> float:
    best = number(amounts[0])
    for amount in amounts:
        if sign * number(amount) > sign * best:
            best = amount
    return best


def throw_between(a: Value, b: Value) -> int:
    return between(whole(a), whole(b))


def scene_named(name: Value) -> Scene | None:
    wanted = show(name)
    for scene in MOVIE.scenes:
        if scene.name == wanted:
            return scene
    return None


def visits_to(name: Value) -> int:
    scene = scene_named(name)
    return 0 if scene is None else scene.visits


def history() -> list[str]:
    return [scene.name for scene in W.trail[0 : len(W.trail) - 1]]


def character_named(name: Value) -> Character:
    wanted = show(name)
    for character in MOVIE.characters:
        if character.name == wanted:
            return character
    raise Fault()


def distance_to(start: Actor | None, name: Value) -> float:
    other = start and nearest(start, character_named(name))
    if start is None or other is None:
        return FAR_APART
    return length_of(other.x - start.x, other.y - start.y) / FINE


def distance_between(first: Value, second: Value) -> float:
    return distance_to(first_of(character_named(first)), second)


def holding(actor: Actor | None, key: str) -> bool:
    if actor is not None and actor.owner != NOBODY:
        return key in W.seats[actor.owner].held
    return len([seat for seat in W.seats if key in seat.held]) > 0


def roles_in(audience: int) -> list[int]:
    """Those that people are playing."""
    return [role for role in range(len(W.seats)) if audience & W.present & 1 << role]


def is_played(name: Value) -> bool:
    return show(name) in [MOVIE.roles[role] for role in roles_in(W.present)]


def owner_of(actor: Actor | None) -> str:
    return "" if actor is None or actor.owner == NOBODY else MOVIE.roles[actor.owner]


def when_calm(names: list[Value], answer: Value) -> Value:
    character_named(names[0])
    return answer


def undanced(measure: Value) -> Value:
    if measure == "feeling":
        return "neutral"
    if measure == "moves":
        return []
    return 0 if measure in ["seconds", "timing", "variety", "followed"] else missing()
