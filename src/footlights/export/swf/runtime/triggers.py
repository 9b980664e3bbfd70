"""Each of these says how many times something happened on this tick."""

from footlights.export.swf.runtime.contacts import forget
from footlights.export.swf.runtime.model import MOVIE, NOBODY, Character, Condition
from footlights.export.swf.runtime.state import Actor, Input, Listener, W

LEFT = 1
RIGHT = 2
TOP = 4
BOTTOM = 8
ALL_SIDES = 15


def total(counts: list[int]) -> int:
    times = 0
    for count in counts:
        times += count
    return times


def guarded(
    listener: Listener, spent: int, times: int, condition: Condition, actor: Actor | None
) -> int:
    """`spent` is how many bumps were counted before the trigger. Another may want the new ones."""
    if times and not condition(actor, W.frames[0]):
        while len(listener.spent) > spent:
            forget(listener, len(listener.spent) - 1)
        return 0
    return times


def together(listener: Listener, key: str, parts: list[int], noted: list[bool], window: int) -> int:
    """A part that is only a condition is not `noted`, so it must hold at the end."""
    complete = True
    for n in range(len(parts)):
        if parts[n] and noted[n]:
            listener.notes[f"{key}.{n}@"] = W.tick
        last = listener.notes.get(f"{key}.{n}@")
        if not parts[n] and (last is None or W.tick - last > window):
            complete = False
    if complete:
        for n in range(len(parts)):
            del listener.notes[f"{key}.{n}@"]
    return int(complete)


def rings(listener: Listener, key: str, length: int, repeats: bool) -> int:
    if W.tick - listener.since < length:
        return 0
    rung = listener.notes.get(key) or 0
    due = (W.tick - listener.since) // length
    if due <= rung or (rung and not repeats):
        return 0
    listener.notes[key] = due
    return 1


def at_edge(a: Actor, sides: int) -> int:
    across = a.vx + a.dx
    up = a.vy + a.dy
    return int(
        (across > 0 and a.x + a.half_width >= MOVIE.right and sides & RIGHT != 0)
        or (across < 0 and a.half_width - a.x >= MOVIE.right and sides & LEFT != 0)
        or (up > 0 and a.y + a.half_height >= MOVIE.top and sides & TOP != 0)
        or (up < 0 and a.half_height - a.y >= MOVIE.top and sides & BOTTOM != 0)
    )


def arrivals(message: str, actor: Actor | None) -> int:
    """An address is * for all, c and a character's number, or p and a role."""
    times = W.messages.get("*:" + message) or 0
    if actor is not None:
        times += W.messages.get(f"c{actor.character.number}:{message}") or 0
        if actor.owner != NOBODY:
            times += W.messages.get(f"p{actor.owner}:{message}") or 0
    return times


def inputs_for(listener: Listener, actor: Actor | None, by: int, kind: str) -> list[Input]:
    role = listener.owner if by == NOBODY else by
    audience = (MOVIE.everyone if actor is None else actor.audience) & (
        MOVIE.everyone if role == NOBODY else 1 << role
    )
    return [given for given in W.inputs if given.kind == kind and audience & 1 << given.role]


def keyed(given: list[Input], key: str) -> int:
    return len([one for one in given if one.what == key])


def clicks_on(given: list[Input], actor: Actor) -> int:
    return len([one for one in given if one.actor is actor])


def clicks_on_any(given: list[Input], who: Character) -> int:
    return len([one for one in given if one.actor is not None and one.actor in who.troupe])
