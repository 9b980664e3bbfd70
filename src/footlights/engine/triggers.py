"""Turns a trigger into a test, which says how many times it happened on this tick."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from footlights.engine.arithmetic import fine, ticks
from footlights.engine.contacts import bump
from footlights.engine.doing import Doing
from footlights.engine.inputs import (
    ClickInput,
    GestureInput,
    Input,
    KeyInput,
    ToneInput,
    WordsInput,
)
from footlights.engine.state import Actor, Listener
from footlights.engine.world import World
from footlights.movie.expressions.expression import Expression
from footlights.movie.format.triggers import Trigger

Test = Callable[[World, Listener, Actor | None], int]
"""Takes the listener that remembers for it, and the actor whose diagram it is in."""

_UNPROMPTED = (None, "bump", "edge", "after", "every", "chance")


@dataclass(slots=True)
class Bound:
    test: Test
    unprompted: bool
    """It can happen on a tick with no input, message or reaction."""
    restless: bool
    """It can happen on any tick, even when nothing else does."""
    lasting: bool
    """Conditions alone can meet it, so it can hold for many ticks on end."""
    timers: list[tuple[str, int, bool]]
    """The key, length and whether it repeats, of each timer in it."""

    def due(self, listener: Listener, soon: int) -> list[int]:
        """The ticks on which it may next happen by itself."""
        if self.restless:
            return [soon]
        return [
            listener.since + length * (listener.notes.get(key, 0) + 1)
            for key, length, repeats in self.timers
            if repeats or key not in listener.notes
        ]


class Binder:
    def __init__(self, stage: tuple[float, float]) -> None:
        self.right, self.top = fine(stage[0] / 2), fine(stage[1] / 2)
        self.timers: list[tuple[str, int, bool]] = []

    def bind(self, trigger: Trigger, key: str, guarded: bool = True) -> Bound:
        """`key` tells this trigger's notes from those of others that share its listener."""
        self.timers = []
        test = self.test(trigger, key, None, guarded)
        parts = list(trigger.walk())
        alone = [p.condition for p in parts if p.happening is None and p.condition]
        restless = any(p.chance is not None for p in parts) or any(c.restless for c in alone)
        # A bump is tried again on every tick that its condition refuses it.
        if any(part.bump for part in parts):
            restless |= any(part.condition.restless for part in parts if part.condition)
        unprompted = any(part.happening in _UNPROMPTED for part in parts)
        return Bound(test, unprompted, restless, lasting(trigger), self.timers)

    def test(self, trigger: Trigger, key: str, by: str | None, guarded: bool = True) -> Test:
        happens = self.happening(trigger, key, trigger.by or by)
        if trigger.condition is None or not guarded:
            return happens
        return _guarded(happens, trigger.condition, trigger)

    def happening(self, trigger: Trigger, key: str, by: str | None) -> Test:
        match trigger.happening:
            case None:
                return lambda world, listener, actor: 1
            case "any" | "all":
                parts = trigger.any or trigger.all or []
                tests = {f"{key}.{n}": self.test(p, f"{key}.{n}", by) for n, p in enumerate(parts)}
                if trigger.all:
                    return _all(tests, ticks(trigger.within), {*_standing(parts, key)})
                return lambda *heard: max([test(*heard) for test in tests.values()])
            case "after" | "every":
                length = max(1, ticks(trigger.after or trigger.every or 0))
                self.timers.append((key, length, trigger.every is not None))
                return _timer(*self.timers[-1])
            case "chance":
                chance = trigger.chance or 0
                return lambda world, listener, actor: world.state.dice.fraction() < chance
            case "message":
                return _message((trigger.message or "").casefold())
            case "reacts":
                reactor = trigger.reacts or ""
                return lambda world, listener, actor: world.heard.reactions.count(reactor)
            case "edge":
                return _of(trigger.who, self.edge(trigger.edge or "any"))
            case "bump":
                return _of(trigger.who, partial(bump, trigger.bump or "", trigger.where))
        return _input(trigger, by)

    def edge(self, side: str) -> Callable[[World, Listener, Actor], int]:
        right, top = self.right, self.top
        sides: dict[str, Callable[[World, Listener, Actor], int]] = {
            "right": lambda w, _, a: a.x + a.half_width >= right and a.vx + a.dx > 0,
            "left": lambda w, _, a: a.half_width - a.x >= right and a.vx + a.dx < 0,
            "top": lambda w, _, a: a.y + a.half_height >= top and a.vy + a.dy > 0,
            "bottom": lambda w, _, a: a.half_height - a.y >= top and a.vy + a.dy < 0,
        }
        return sides.get(side) or (lambda w, _, a: any(test(w, a, a) for test in sides.values()))


def bound(world: World, trigger: Trigger, guarded: bool = True) -> Bound:
    """A scene's trigger, bound when first needed."""
    if id(trigger) not in world.bound:
        world.bound[id(trigger)] = Binder(world.movie.stage).bind(trigger, "", guarded)
    found: Bound = world.bound[id(trigger)]
    return found


def lasting(trigger: Trigger) -> bool:
    if trigger.any or trigger.all:
        return (
            any(map(lasting, trigger.any)) if trigger.any else all(map(lasting, trigger.all or ()))
        )
    return trigger.happening is None


def _of(who: str | None, test: Callable[[World, Listener, Actor], int]) -> Test:
    if who is None:
        return test  # type: ignore[return-value]  # only a diagram may leave out `who`
    return lambda world, listener, _: sum(
        test(world, listener, actor) for actor in world.troupes[who].values()
    )


def _guarded(happens: Test, condition: Expression, trigger: Trigger) -> Test:
    def test(world: World, listener: Listener, actor: Actor | None) -> int:
        spent = listener.spent
        times = happens(world, listener, actor)
        if times and not Doing(world, actor).holds(condition, trigger.where):
            listener.spent = spent  # another trigger may want that bump
            return 0
        return times

    return test


def _standing(parts: list[Trigger], key: str) -> list[str]:
    """Conditions among the parts of `all`. They must hold at its end, and are not remembered."""
    return [f"{key}.{n}" for n, part in enumerate(parts) if part.happening is None]


def _all(tests: dict[str, Test], window: int, standing: set[str]) -> Test:
    def test(world: World, listener: Listener, actor: Actor | None) -> int:
        tick, notes, complete = world.state.tick - world.late, listener.notes, True
        for key, part in tests.items():
            happened = part(world, listener, actor)
            if key in standing:
                complete &= bool(happened)
            elif happened:
                notes[f"{key}@"] = tick
                world.state.busy = True
            else:
                complete &= tick - notes.get(f"{key}@", -window - 1) <= window
        for key in tests if complete else ():
            notes.pop(f"{key}@", None)
        return complete

    return test


def _timer(key: str, length: int, repeats: bool) -> Test:
    """A timer that was passed over for an earlier transition rings on the next tick."""

    def test(world: World, listener: Listener, actor: Actor | None) -> int:
        rung = listener.notes.get(key, 0)
        due = (world.state.tick - world.late - listener.since) // length
        if due <= rung or (rung and not repeats):
            return 0
        listener.notes[key] = due
        return 1

    return test


def owned_by(role: str | None) -> str:
    """Addresses a message to a player's characters. No character's name has a slash."""
    return f"/{role or ''}"


def _message(message: str) -> Test:
    def test(world: World, listener: Listener, actor: Actor | None) -> int:
        heard = world.heard.messages
        direct = heard.get((message, actor.character), 0) if actor else 0
        if actor and actor.owner:
            direct += heard.get((message, owned_by(actor.owner)), 0)
        return heard.get((message, None), 0) + direct

    return test


def _input(trigger: Trigger, by: str | None) -> Test:
    def test(world: World, listener: Listener, actor: Actor | None) -> int:
        player = by or listener.owner
        return sum(
            player in (None, given.player) and _matches(trigger, given, world, actor)
            for given in world.heard.inputs
            if actor is None or actor.audience is None or given.player in actor.audience
        )

    return test


def _matches(trigger: Trigger, given: Input, world: World, actor: Actor | None) -> bool:
    match given:
        case KeyInput():
            return given.key == (trigger.key if given.down else trigger.release)
        case ToneInput():
            return given.feeling == trigger.tone
        case GestureInput():
            return given.gesture == trigger.gesture
        case WordsInput():
            return any(phrase in (given.meant or ()) for phrase in trigger.words or ())
        case ClickInput() if trigger.click == "self":
            return actor is not None and given.actor == actor.id
        case ClickInput() if trigger.click is not None:
            return trigger.click == "anywhere" or given.actor in world.troupes[trigger.click]
    return False
