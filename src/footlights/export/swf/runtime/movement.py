"""The actions that move actors, and that make them."""

from footlights.export.swf.runtime.actors import admit, change_course, keep_pace
from footlights.export.swf.runtime.arithmetic import (
    FINE,
    TICKS_PER_SECOND,
    along,
    bounded,
    heading_of,
    length_of,
    nearest_quotient,
)
from footlights.export.swf.runtime.functions import holding
from footlights.export.swf.runtime.model import MOVIE, NOBODY, Character, Point
from footlights.export.swf.runtime.state import Actor, Stroll, W

A_PACE = 25_600
"""100 steps."""


def step(actor: Actor, by: Point) -> None:
    actor.x = bounded(actor.x + by[0])
    actor.y = bounded(actor.y + by[1])
    actor.dx += by[0]
    actor.dy += by[1]
    W.stepped.append(actor)


def drift(actor: Actor, by: Point) -> None:
    actor.vx += by[0]
    actor.vy += by[1]


def put(actor: Actor, place: Point | None) -> None:
    if place is not None:
        actor.x = place[0]
        actor.y = place[1]
        actor.stroll = None
        change_course(actor)


def turn_to(actor: Actor, heading: int) -> None:
    actor.heading = heading % 360
    change_course(actor)
    keep_pace(actor)


def face(actor: Actor, place: Point | None) -> None:
    if place is not None and (place[0] != actor.x or place[1] != actor.y):
        turn_to(actor, heading_of(place[0] - actor.x, place[1] - actor.y))


def part_way(actor: Actor, place: Point, length: int) -> Point:
    dx = bounded(place[0] - actor.x)
    dy = bounded(place[1] - actor.y)
    distance = length_of(dx, dy)
    if distance <= length or distance == 0:
        return dx, dy
    return nearest_quotient(dx * length, distance), nearest_quotient(dy * length, distance)


def steer(actor: Actor, pace: Point, turns: bool) -> None:
    dx = (holding(actor, "right") - holding(actor, "left")) * pace[0]
    dy = (holding(actor, "up") - holding(actor, "down")) * pace[1]
    if dx == 0 and dy == 0:
        return
    if turns:
        turn_to(actor, heading_of(dx, dy))
    dx = on_stage(actor.x, dx, MOVIE.right - actor.half_width)
    dy = on_stage(actor.y, dy, MOVIE.top - actor.half_height)
    walls: list[Actor] = []
    for number in MOVIE.solid:
        walls = [*walls, *MOVIE.characters[number].troupe]
    for wall in walls:
        if wall.half_width and abs(wall.y - actor.y) < wall.half_height + actor.half_height:
            dx = short_of(wall.x - actor.x, dx, wall.half_width + actor.half_width)
    for wall in walls:
        if wall.half_width and abs(wall.x - actor.x - dx) < wall.half_width + actor.half_width:
            dy = short_of(wall.y - actor.y, dy, wall.half_height + actor.half_height)
    step(actor, (dx, dy))


def on_stage(at: int, move: int, bound: int) -> int:
    if move > 0:
        return min(move, max(0, bound - at))
    return max(move, min(0, -bound - at))


def short_of(gap: int, move: int, touching: int) -> int:
    if gap >= touching:
        return min(move, gap - touching)
    return max(move, gap + touching) if gap <= -touching else move


def bounce(actor: Actor, axis: int, sign: int) -> None:
    """`sign` is the way to be going afterwards, across (axis 0) or up (axis 1)."""
    if along(actor.heading, FINE)[axis] * sign < 0:
        turn_to(actor, (180 if axis == 0 else 0) - actor.heading)


def walk(actor: Actor, place: Point | None, towards: Character | None, speed: int) -> None:
    if place is None:
        return
    distance = length_of(place[0] - actor.x, place[1] - actor.y)
    if towards is not None and len([other for other in towards.troupe if other is not actor]) > 0:
        distance = max(0, distance - A_PACE)
    move = part_way(actor, place, distance)
    face(actor, place)
    ticks = max(1, nearest_quotient(distance * TICKS_PER_SECOND, speed))
    goal = bounded(actor.x + move[0]), bounded(actor.y + move[1])
    pace = nearest_quotient(move[0], ticks), nearest_quotient(move[1], ticks)
    actor.stroll = Stroll(goal, pace, W.tick + ticks)


def stroll_on(actor: Actor, stroll: Stroll) -> None:
    actor.dx += stroll.pace[0]
    actor.dy += stroll.pace[1]
    W.stepped.append(actor)
    if W.tick < stroll.until:
        actor.x += stroll.pace[0]
        actor.y += stroll.pace[1]
    else:
        actor.x = stroll.goal[0]
        actor.y = stroll.goal[1]
        actor.stroll = None


def spawn(
    who: Character, maker: Actor | None, at: Point, offset: Point, turn: int | None, audience: int
) -> None:
    place = bounded(at[0] + offset[0]), bounded(at[1] + offset[1])
    heading = None if turn is None else turn % 360
    if maker is None:
        admit(who, place, heading, audience, NOBODY)
    else:
        made = admit(who, place, maker.heading if turn is None else heading, audience, maker.owner)
        made.maker = maker if maker.character.active else None
