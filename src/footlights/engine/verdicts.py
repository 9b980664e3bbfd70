"""Bumps between actors whose clocks differ. Each pair is judged at one tick of both their clocks.

Whichever plays that tick later does the judging. A player's character goes by what passed within
its reach, and anything else by where the other was.
"""

from footlights.engine.arithmetic import FINE
from footlights.engine.state import Actor, Box, Verdict
from footlights.engine.world import World


def box_of(actor: Actor) -> Box:
    return actor.x, actor.y, actor.half_width, actor.half_height


def _overlap(a: Box, b: Box) -> bool:
    return bool(a[2] and b[2]) and abs(a[0] - b[0]) < a[2] + b[2] and abs(a[1] - b[1]) < a[3] + b[3]


def related(a: Actor, b: Actor) -> bool:
    return a.maker == b.id or b.maker == a.id


def rivals(world: World, actor: Actor) -> list[Actor]:
    """Those whose bumping it would matter to either, or to a scene."""
    found: list[Actor] = []
    for character in world.rivals[actor.character]:
        troupe = world.troupes[character].values()
        world.count_pairs(len(troupe), world.movie.characters[character].where, character)
        found += [other for other in troupe if other is not actor and not related(actor, other)]
    return found


def reach(avatar: Actor, tick: int) -> Box:
    """All that it could be touching by then."""
    assert avatar.behind is not None
    (x, y, width, height), (across, up) = box_of(avatar), avatar.behind.pace
    ticks = tick - avatar.behind.clock
    return x, y, width and width + across * ticks, height + up * ticks


def awaits(world: World, thing: Actor, avatar: Actor, tick: int) -> bool:
    """Whether a thing in flight must learn where the avatar went, before it plays this tick."""
    ahead = thing.x + thing.vx, thing.y + thing.vy, thing.half_width, thing.half_height
    return (
        bool(thing.vx or thing.vy)
        and avatar.character in world.bumps[thing.character]
        and not related(thing, avatar)
        and _overlap(ahead, reach(avatar, tick))
    )


def note_passers(world: World, avatar: Actor, tick: int, played: set[str] | None) -> None:
    """`played` are the actors that have just moved on that tick. None is those in the present."""
    assert avatar.behind is not None
    within = reach(avatar, tick)
    for other in rivals(world, avatar):
        moved = other.behind is None if played is None else other.id in played
        if moved and other.born != tick and _overlap(within, box := box_of(other)):
            avatar.behind.passers.append((tick, other.id, other.character, box))


def _box_at(world: World, actor: Actor, tick: int) -> Box | None:
    """None if it has yet to play that tick, or was not there."""
    ago, (x, y, width, height) = world.clock_of(actor) - tick, box_of(actor)
    if ago < 0 or actor.born >= tick:
        return None
    if ago and actor.behind and actor.behind.trail:
        x, y = actor.behind.trail[min(ago, len(actor.behind.trail) - 1)]
    elif ago and (track := actor.track):
        ago = min(ago, world.clock_of(actor) - track.tick + track.late)
        x, y = x - round(track.dx * FINE) * ago, y - round(track.dy * FINE) * ago
    return x, y, width, height


def judge(world: World, actor: Actor, played: set[str]) -> None:
    """Finds what it touches, now that it has moved on a tick of the past along with `played`."""
    assert actor.behind is not None
    tick, box, is_avatar = actor.behind.clock, box_of(actor), actor.character in world.active
    met = [passer for passer in actor.behind.passers if passer[0] == tick]
    actor.behind.passers = [passer for passer in actor.behind.passers if passer[0] > tick]
    for other in rivals(world, actor):
        if (other.id in played or not is_avatar) and (theirs := _box_at(world, other, tick)):
            met.append((tick, other.id, other.character, theirs))
    for _, other_id, character, theirs in met:
        if not _overlap(box, theirs):
            continue
        if verdict := verdict_on(world, actor.id, other_id):
            verdict.last = max(verdict.last, tick)
            continue
        found = world.state.actors.get(other_id)
        heard = world.clock_of(found) + 1 if found and other_id not in played else tick
        pair, characters = (actor.id, other_id), (actor.character, character)
        world.state.verdicts.append(Verdict(pair, characters, tick, tick, (tick, heard)))


def verdict_on(world: World, a: str, b: str) -> Verdict | None:
    return next((v for v in world.state.verdicts if v.actors in ((a, b), (b, a))), None)


def forget_settled(world: World) -> None:
    """Drops the verdicts that both have heard, once they have parted. Call it between ticks."""

    def settled(verdict: Verdict) -> bool:
        found = map(world.state.actors.get, verdict.actors)
        pairs = zip(found, verdict.heard, strict=True)
        clocks = [(world.clock_of(actor), heard) for actor, heard in pairs if actor]
        parted = len(clocks) < 2 or min(clocks)[0] > verdict.last
        return parted and all(clock >= heard for clock, heard in clocks)

    world.state.verdicts = [verdict for verdict in world.state.verdicts if not settled(verdict)]


def hits(world: World, actor: Actor, character: str) -> list[str]:
    """The actors of a character that verdicts say this one has bumped."""
    found = []
    for verdict in world.state.verdicts:
        if actor.id in verdict.actors:
            other = 1 - verdict.actors.index(actor.id)
            if character in ("anything", verdict.characters[other]):
                found.append(verdict.actors[other])
    return found
