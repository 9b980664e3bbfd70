"""The actions that move actors, and that make and remove them."""

from footlights.engine import actors, performing
from footlights.engine.arithmetic import (
    FINE,
    TICKS_PER_SECOND,
    along,
    bounded,
    divide,
    fine,
    heading_of,
    length_of,
)
from footlights.engine.doing import Doing, does
from footlights.engine.places import Point, locate, own_spot
from footlights.engine.state import Actor
from footlights.engine.world import World
from footlights.movie.expressions.values import round_half_up
from footlights.movie.format.actions import movement
from footlights.movie.format.actions.staging import Walk

_PACE = 100 * FINE
"""How far short of another character a walk stops."""


def step(world: World, actor: Actor, dx: int, dy: int) -> None:
    actor.x, actor.y = bounded(actor.x + dx), bounded(actor.y + dy)
    world.state.stepped.append(actor.id)
    actor.dx += dx
    actor.dy += dy
    world.moved.setdefault(actor.id, (0, 0))


def face(world: World, actor: Actor, place: Point | None) -> None:
    if place is not None and place != (actor.x, actor.y):
        actors.turn_to(world, actor, heading_of(place[0] - actor.x, place[1] - actor.y))


def _part_way(actor: Actor, place: Point, length: int) -> Point:
    """The move of this length towards a place, or all the way if that is shorter."""
    dx, dy = bounded(place[0] - actor.x), bounded(place[1] - actor.y)
    distance = length_of(dx, dy)
    if distance <= length or distance == 0:
        return dx, dy
    return divide(dx * length, distance), divide(dy * length, distance)


@does(movement.Shift)
def _shift(action: movement.Shift, doing: Doing) -> None:
    for actor in doing.subjects(action.who, action.where):
        step(doing.world, actor, doing.length(action.move[0]), doing.length(action.move[1]))


@does(movement.Forward)
def _forward(action: movement.Forward, doing: Doing) -> None:
    for actor in doing.subjects(action.who, action.where):
        step(doing.world, actor, *along(actor.heading, doing.length(action.forward)))


@does(movement.Jump)
def _jump(action: movement.Jump, doing: Doing) -> None:
    for actor in doing.subjects(action.who, action.where):
        if place := locate(doing, action.jump, actor):
            actors.put(doing.world, actor, place)


@does(movement.Turn)
def _turn(action: movement.Turn, doing: Doing) -> None:
    for actor in doing.subjects(action.who, action.where):
        actors.turn_to(doing.world, actor, actor.heading + round_half_up(doing.amount(action.turn)))


@does(movement.Head)
def _head(action: movement.Head, doing: Doing) -> None:
    for actor in doing.subjects(action.who, action.where):
        actors.turn_to(doing.world, actor, round_half_up(doing.amount(action.head)))


@does(movement.Face)
def _face(action: movement.Face, doing: Doing) -> None:
    for actor in doing.subjects(action.who, action.where):
        face(doing.world, actor, locate(doing, action.face, actor))


@does(movement.Towards)
def _towards(action: movement.Towards, doing: Doing) -> None:
    for actor in doing.subjects(action.who, action.where):
        if place := locate(doing, action.towards, actor):
            face(doing.world, actor, place)
            step(doing.world, actor, *_part_way(actor, place, doing.length(action.steps)))


@does(movement.Steer)
def _steer(action: movement.Steer, doing: Doing) -> None:
    world = doing.world
    right, top = world.edges
    for actor in doing.subjects(action.who, action.where):
        held = world.keys_of(actor)
        dx = (("right" in held) - ("left" in held)) * doing.length(action.steer[0])
        dy = (("up" in held) - ("down" in held)) * doing.length(action.steer[1])
        if action.turns and (dx or dy):
            actors.turn_to(world, actor, heading_of(dx, dy))
        if not (dx or dy):
            step(world, actor, 0, 0)
            continue
        x, y, width, height = actor.x, actor.y, actor.half_width, actor.half_height
        dx, dy = _within(x, dx, right - width), _within(y, dy, top - height)
        walls = [w for name in world.solid if dx or dy for w in doing.subjects(name, action.where)]
        for wall in walls:
            if wall.half_width and abs(wall.y - y) < wall.half_height + height:
                dx = _short_of(wall.x - x, dx, wall.half_width + width)
        for wall in walls:
            if wall.half_width and abs(wall.x - x - dx) < wall.half_width + width:
                dy = _short_of(wall.y - y, dy, wall.half_height + height)
        step(world, actor, dx, dy)


def _short_of(gap: int, move: int, touching: int) -> int:
    """As much of a move as keeps one out of a wall. One who is inside it can leave."""
    if abs(gap) < touching:
        return move
    return min(move, gap - touching) if gap > 0 else max(move, gap + touching)


def _within(at: int, move: int, bound: int) -> int:
    """As much of a move as does not take one further beyond ±bound."""
    return min(move, max(0, bound - at)) if move > 0 else max(move, min(0, -bound - at))


@does(movement.Bounce)
def _bounce(action: movement.Bounce, doing: Doing) -> None:
    for actor in doing.subjects(action.who, action.where):
        dx, dy = along(actor.heading, FINE)
        wrong_way = {"left": dx > 0, "right": dx < 0, "up": dy < 0, "down": dy > 0}[action.bounce]
        mirror = 180 if action.bounce in ("left", "right") else 0
        if wrong_way:
            actors.turn_to(doing.world, actor, mirror - actor.heading)


@does(Walk)
def _walk(action: Walk, doing: Doing) -> None:
    world = doing.world
    for actor in doing.subjects(action.who, action.where):
        place = locate(doing, action.walk, actor)
        if place is None:
            continue
        distance = length_of(place[0] - actor.x, place[1] - actor.y)
        others = world.troupes.get(action.walk, {}) if isinstance(action.walk, str) else {}
        if any(other is not actor for other in others.values()):
            distance = max(0, distance - _PACE)
        dx, dy = _part_way(actor, place, distance)
        face(world, actor, place)
        if actor.stroll and actor.stroll.performed:
            performing.begin(world, actor, performing.IDLE, None)
        speed = fine(action.speed) if action.speed else performing.walking_speed(world, actor)
        actors.glide(world, actor, dx, dy, max(1, divide(distance * TICKS_PER_SECOND, speed)))


@does(movement.Spawn)
def _spawn(action: movement.Spawn, doing: Doing) -> None:
    world = doing.world
    makers: list[Actor | None] = [*doing.subjects(action.who, action.where)]
    for maker in makers if makers or action.who else [None]:
        place = locate(doing, action.at, maker) if action.at is not None else None
        x, y = place or ((maker.x, maker.y) if maker else own_spot(doing, action.spawn))
        if action.offset:
            x, y = x + doing.length(action.offset[0]), y + doing.length(action.offset[1])
        heading = maker.heading if maker else None
        if action.heading is not None:
            heading = round_half_up(doing.amount(action.heading)) % 360
        owner = maker.owner if maker else None
        place = bounded(x), bounded(y)
        made = actors.add(world, action.spawn, place, heading, doing.audience, owner, action.where)
        made.maker = maker.id if maker and maker.character in world.active else None


@does(movement.Vanish)
def _vanish(action: movement.Vanish, doing: Doing) -> None:
    for actor in doing.subjects(action.who, action.where):
        actors.remove(doing.world, actor)
