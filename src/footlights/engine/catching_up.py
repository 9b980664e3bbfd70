"""Plays ticks of the past for the actors that are behind, in order, as far as each may go."""

from collections import Counter

from footlights.engine import clocks, diagrams, tracks, verdicts
from footlights.engine.arithmetic import length_of
from footlights.engine.debt import present_at
from footlights.engine.inputs import Input
from footlights.engine.state import Actor, Behind
from footlights.engine.world import Happenings, World

LONGEST_TRAIL = 70
"""Ticks. Nothing waits longer than the most debt and the grace."""


def catch_up(world: World) -> None:
    state, present = world.state, world.heard
    first = min(world.clock_of(actor) for actor in clocks.behind(world)) + 1
    for tick in range(first, state.tick):
        world.late = state.tick - tick
        if cohort := _cohort(world, tick):
            _play(world, cohort, tick)
    world.late, world.heard = 0, present


def _cohort(world: World, tick: int) -> list[Actor]:
    """Those who play this tick now, oldest first."""
    due = [actor for actor in clocks.behind(world) if world.clock_of(actor) == tick - 1]
    if not due:
        return []
    avatars = clocks.avatars(world)
    slower = [a for a in avatars if max(world.clock_of(a), clocks.furthest(world, a)) < tick]
    stalled = {avatar.id for avatar in slower}
    going = [
        actor
        for actor in due
        if actor.id not in stalled
        and (actor.character in world.active or not clocks.waits(world, actor, tick, slower))
    ]
    return sorted(going, key=lambda actor: actor.serial)


def _play(world: World, cohort: list[Actor], tick: int) -> None:
    heard, newest = {}, world.state.counter
    for actor in cohort:
        assert actor.behind is not None
        actor.behind.clock = tick
        heard[actor.id] = _unheard(actor.behind)
    diagrams.do_activities(world, cohort)
    cohort = [actor for actor in cohort if world.state.actors.get(actor.id) is actor]
    played = {actor.id for actor in cohort}
    for avatar in clocks.avatars(world):
        assert avatar.behind is not None
        if avatar.id in played:
            avatar.behind.trail = [(avatar.x, avatar.y), *avatar.behind.trail[:LONGEST_TRAIL]]
        elif avatar.behind.clock < tick:
            verdicts.note_passers(world, avatar, tick, played)
    for actor in cohort:
        verdicts.judge(world, actor, played)
    chosen: diagrams.Chosen = []
    for actor in cohort:
        world.heard = heard[actor.id]
        chosen += diagrams.choose_transitions(world, [actor])
    diagrams.take_transitions(world, chosen)

    if chosen or world.state.counter > newest:
        tracks.report_motion(world, _send_all_off(world, cohort, chosen, newest))
    else:
        tracks.report_motion(world)
    world.moved = {}


def _send_all_off(
    world: World, cohort: list[Actor], chosen: diagrams.Chosen, newest: int
) -> dict[str, int]:
    """What the cohort has just fired or struck, each with the ticks that it skips."""
    sent_off = {a.id: a.owner for a in clocks.behind(world) if a.serial > newest}
    for thing, _, _, bumped, _ in chosen:
        for striker in (a for a in cohort if a.id in bumped and a.character in world.active):
            if thing.character not in world.active and (thing.vx or thing.vy):
                sent_off[thing.id], thing.maker = striker.owner, striker.id
    return {
        thing.id: _send_off(world, thing, sent_off[thing.id])
        for thing in clocks.behind(world)
        if thing.id in sent_off and thing.character not in world.active
    }


def _unheard(lag: Behind) -> Happenings:
    """A key takes effect on the tick after its time, and changes at most once on each."""
    inputs: list[Input] = lag.inputs
    changed, later = set(), []
    for key in lag.keys:
        if key.key in changed or (key.time or 0) >= lag.clock:
            changed.add(key.key)
            later.append(key)
        elif lag.held is not None and key.down != (key.key in lag.held):
            changed.add(key.key)
            lag.held = [*lag.held, key.key] if key.down else [k for k in lag.held if k != key.key]
            lag.keyed = lag.clock
            inputs.append(key)
    heard = Happenings(inputs, Counter(lag.messages) if lag.messages else {}, lag.reactions)
    lag.keys, lag.inputs, lag.messages, lag.reactions = later, [], [], []
    return heard


def _send_off(world: World, thing: Actor, player: str | None) -> int:
    """Starts the clock of what a player has just fired or struck. Gives the ticks that it skips.

    It dates from the key, but for their debt. Where that would have it arrive almost before it
    could be seen, it starts later, and so looks slowed to both sides.
    """
    assert thing.behind is not None
    tick, last = thing.behind.clock, world.state.tick - 1
    start, speed = last, length_of(thing.vx, thing.vy)
    if speed and player is not None:
        start = min(last, present_at(world.state.seats[player], tick))
        for other in verdicts.rivals(world, thing):
            dx, dy = other.x - thing.x, other.y - thing.y
            opposed = other.character in world.active and other.owner != player
            if opposed and dx * thing.vx + dy * thing.vy > 0:
                gap = length_of(dx, dy) - other.half_width - thing.half_width
                start = max(start, last - max(0, gap) * 2 // (3 * speed))
    skipped = start - tick
    thing.behind.clock, thing.since = start, thing.since + skipped
    thing.born += skipped if thing.born == tick else 0
    world.moved.setdefault(thing.id, (0, 0))
    return skipped
