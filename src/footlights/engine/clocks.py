"""Which actors are behind the present, and how far each may play.

A player's character runs on that player's clock. A thing in flight waits while that character
could yet reach it, and then catches up. Everything else is in the present.
"""

from collections import Counter

from footlights.engine import verdicts
from footlights.engine.debt import debt, own_time
from footlights.engine.events import ClockEvent, HoldEvent
from footlights.engine.inputs import KeyInput
from footlights.engine.state import Actor, Behind
from footlights.engine.world import World

GRACE = 18
"""The ticks that a player's clock may lag, beyond their debt: 0.6 s, for there and back. After
that their character plays on without them."""
MOST_UNHEARD = 256
"""Of each kind of happening, kept for one actor."""


def behind(world: World) -> list[Actor]:
    return [world.state.actors[actor] for actor in world.state.behind]


def avatars(world: World) -> list[Actor]:
    """Those that are behind."""
    found = map(world.state.actors.__getitem__, world.state.behind)
    return [actor for actor in found if actor.character in world.active]


def put_behind(world: World, actor: Actor, clock: int) -> Behind:
    actor.behind = Behind(clock)
    world.state.behind.append(actor.id)
    world.timed = True
    return actor.behind


def keeps_own_time(world: World, actor: Actor) -> bool:
    seat = world.state.seats.get(actor.owner or "") if actor.character in world.active else None
    return seat is not None and (seat.time is not None or debt(seat, world.state.tick) > 0)


def enlist(world: World) -> None:
    """Puts players' characters on their players' clocks."""
    state = world.state
    if not any(seat.time is not None or seat.slow for seat in state.seats.values()):
        return
    for actor in world.roll_call() if world.active else ():
        if actor.character in world.active and keeps_own_time(world, actor):
            lag = actor.behind or put_behind(world, actor, state.tick - 1)
            seat = state.seats[actor.owner or ""]
            if seat.time is not None and lag.held is None:
                lag.held, lag.keys = list(seat.held), list(seat.backlog)


def note_key(world: World, key: KeyInput) -> None:
    for actor in avatars(world):
        lag = actor.behind
        mine = lag and lag.held is not None and actor.owner == key.player
        if lag and mine and len(lag.keys) < MOST_UNHEARD:
            lag.keys.append(key)


def release(world: World, role: str) -> None:
    """The player has gone, and so have their keys."""
    for actor in avatars(world):
        if actor.owner == role and actor.behind:
            actor.behind.held, actor.behind.keys = None, []


def furthest(world: World, avatar: Actor) -> int:
    """The last tick that it may play now, whatever its player claims."""
    last = world.state.tick - 1
    if (seat := world.state.seats.get(avatar.owner or "")) is None:
        return last
    if seat.time is None:
        return own_time(seat, last)
    return min(own_time(seat, last), max(seat.time, own_time(seat, last - GRACE)))


def waits(world: World, thing: Actor, tick: int, slower: list[Actor]) -> bool:
    """Whether it must wait for one of these avatars before it plays that tick. Tells viewers."""
    waiting = any(verdicts.awaits(world, thing, avatar, tick) for avatar in slower)
    if waiting and thing.behind is None:
        put_behind(world, thing, tick - 1)
    if waiting and thing.behind and not thing.behind.waiting:
        thing.behind.waiting = True
        world.emit(HoldEvent(thing.id, True), thing.audience)
    return waiting


def begin_present(world: World) -> None:
    """Those that have caught up rejoin the present, and those that must wait drop out of it."""
    state, last = world.state, world.state.tick - 1
    for avatar in avatars(world):
        if world.clock_of(avatar) == last and not keeps_own_time(world, avatar):
            _rejoin(world, avatar)
            world.emit(ClockEvent(avatar.id), avatar.audience)
    slower = avatars(world)
    for thing in behind(world):
        caught_up = thing.character not in world.active and world.clock_of(thing) == last
        if caught_up and not waits(world, thing, state.tick, slower):
            if thing.behind and thing.behind.waiting:
                world.emit(HoldEvent(thing.id, False), thing.audience)
            _rejoin(world, thing)
    for avatar in slower:
        for other in verdicts.rivals(world, avatar):
            if other.behind is None and other.character not in world.active:
                waits(world, other, state.tick, [avatar])
    for actor in behind(world):
        _keep_unheard(world, actor)


def _rejoin(world: World, actor: Actor) -> None:
    actor.behind = None
    world.state.behind.remove(actor.id)


def _keep_unheard(world: World, actor: Actor) -> None:
    lag, heard = actor.behind, world.heard
    assert lag is not None
    if heard:
        timed = actor.owner if lag.held is not None else None
        given = [i for i in heard.inputs if not (isinstance(i, KeyInput) and i.player == timed)]
        lag.inputs = [*lag.inputs, *given][:MOST_UNHEARD]
        lag.messages = [*lag.messages, *Counter(heard.messages).elements()][:MOST_UNHEARD]
        lag.reactions = [*lag.reactions, *heard.reactions][:MOST_UNHEARD]


def clock_event(world: World, avatar: Actor) -> ClockEvent:
    tick = world.state.tick
    late = tick - world.clock_of(avatar)
    return ClockEvent(avatar.id, tick=tick, audience=avatar.audience, late=late)
