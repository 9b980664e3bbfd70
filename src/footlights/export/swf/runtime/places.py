"""Where a named place is, and how characters are brought there."""

from footlights.export.swf.runtime.actors import admit, first_of, nearest
from footlights.export.swf.runtime.arithmetic import FINE
from footlights.export.swf.runtime.model import NOBODY, Character, Placement, Point
from footlights.export.swf.runtime.movement import face, put
from footlights.export.swf.runtime.state import Actor, Frame, W
from footlights.export.swf.runtime.values import Fault

ELBOW_ROOM = 33_280
"""130 steps."""


def mark(name: str, audience: int) -> Point | None:
    for viewer in range(len(W.seats) + 1):
        scenery = W.dressing.sets[viewer]
        if audience & 1 << viewer and scenery is not None and scenery.marks.get("$" + name):
            return scenery.marks["$" + name]
    return None


def locate(name: str, who: Character | None, seeker: Actor | None, audience: int) -> Point | None:
    """`who` is the character with that name."""
    other = None if who is None else nearest(seeker, who)
    if other is not None:
        return other.x, other.y
    found = mark(name, audience)
    if found is None and name == "pointer":
        return W.pointer
    if found is None and who is None:
        raise Fault()
    return found


def own_spot(who: Character, audience: int) -> Point:
    found = mark(who.name, audience)
    if found is not None or not who.look.figure:
        return found or (0, 0)
    taken = [(actor.x + ELBOW_ROOM / 2) // ELBOW_ROOM for actor in W.roll if actor.look.figure]
    slot = 0
    while slot in taken:
        slot = -slot if slot < 0 else -slot - 1
    return slot * ELBOW_ROOM, abs(slot) * -15 * FINE


def bring_on(who: Character, spot: Point | None, audience: int) -> Actor:
    actor = first_of(who)
    if actor is None:
        return admit(who, spot or own_spot(who, audience), None, audience, who.role)
    put(actor, spot or mark(who.name, audience))
    actor.audience |= audience
    return actor


def spot_for(placement: Placement, frame: Frame) -> Point:
    if placement.spot is None:
        return own_spot(placement.who, frame.audience)
    try:
        return placement.spot(frame)
    except Fault:
        return 0, 0


def turn_as_placed(actor: Actor, placement: Placement, frame: Frame) -> None:
    if placement.facing is not None:
        try:
            face(actor, placement.facing(frame, actor))
        except Fault:
            return


def bring_cast(frame: Frame) -> None:
    placed = []
    for placement in [each for each in frame.scene.cast if len(each.who.troupe) == 0]:
        corner = spot_for(placement, frame)
        owner = placement.who.role if placement.owner == NOBODY else placement.owner
        for row in range(placement.grid[1]):
            for column in range(placement.grid[0]):
                spot = corner[0] + column * placement.gap[0], corner[1] - row * placement.gap[1]
                placed.append((admit(placement.who, spot, None, frame.audience, owner), placement))
    for pair in placed:
        turn_as_placed(pair[0], pair[1], frame)
        frame.guests.append(pair[0].id)
