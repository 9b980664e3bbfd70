"""Which actors touch. Nobody moves while triggers are tried, so the stage is sorted once a tick."""

from footlights.export.swf.runtime.flash import Math
from footlights.export.swf.runtime.model import Character
from footlights.export.swf.runtime.state import Actor, Listener, W

STRIP = 16_384
"""64 steps. A crowd is sorted into upright strips of this width."""
FEW = 6


def touch(a: Actor, b: Actor) -> bool:
    return (
        abs(a.y - b.y) < a.half_height + b.half_height
        and abs(a.x - b.x) < a.half_width + b.half_width
    )


def in_strips(crowd: list[Actor]) -> dict[int, list[Actor]]:
    strips: dict[int, list[Actor]] = {}
    for actor in crowd:
        strip = Math.floor((actor.x - actor.half_width) / STRIP)
        while strip * STRIP < actor.x + actor.half_width:
            if strips.get(strip) is None:
                strips[strip] = [actor]
            else:
                strips[strip].append(actor)
            strip += 1
    return strips


def neighbours(actor: Actor, crowd: list[Actor], key: str) -> list[Actor]:
    if W.strips.get(key) is None:
        W.strips[key] = in_strips(crowd)
    strip = Math.floor((actor.x - actor.half_width) / STRIP)
    near: list[Actor] = []
    while strip * STRIP < actor.x + actor.half_width:
        near = [*near, *(W.strips[key].get(strip) or [])]
        strip += 1
    return near


def counts(listener: Listener, actor: Actor, other: Actor) -> bool:
    if not other.half_width or other.born == W.tick or actor.maker is other or other.maker is actor:
        return False
    return not listener.counted.get(actor.id + other.id)


def bump(listener: Listener, actor: Actor, target: Character | None) -> int:
    """Counts the oldest contact that the listener has not. With no target, it may be anything."""
    crowd = W.roll if target is None else target.troupe
    if len(crowd) == 0 or not actor.half_width or actor.born == W.tick:
        return 0
    if len(crowd) > FEW:
        crowd = neighbours(actor, crowd, "all" if target is None else f"c{target.number}")
    low = actor.y - actor.half_height
    high = actor.y + actor.half_height
    left = actor.x - actor.half_width
    right = actor.x + actor.half_width
    oldest = None
    for other in crowd:
        if (
            other.y - other.half_height < high
            and other.y + other.half_height > low
            and other.x - other.half_width < right
            and other.x + other.half_width > left
            and other is not actor
            and (oldest is None or other.serial < oldest.serial)
            and counts(listener, actor, other)
        ):
            oldest = other
    if oldest is None:
        return 0
    listener.spent.append((actor.id, oldest.id))
    listener.counted[actor.id + oldest.id] = True
    return 1


def still_touch(pair: tuple[str, str]) -> bool:
    a = W.by_id.get(pair[0])
    b = W.by_id.get(pair[1])
    return a is not None and b is not None and touch(a, b)


def forget(listener: Listener, position: int) -> None:
    pair = listener.spent.pop(position)
    del listener.counted[pair[0] + pair[1]]


def forget_parted(listener: Listener) -> None:
    position = len(listener.spent)
    while position > 0:
        position -= 1
        if not still_touch(listener.spent[position]):
            forget(listener, position)
