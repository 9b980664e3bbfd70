"""Who is doing an action, and for whom. Expressions are worked out from this point of view."""

from collections.abc import Callable
from typing import Any, TypeVar

from footlights.engine import dancing
from footlights.engine.arithmetic import FINE, MILLI, TICKS_PER_SECOND, fine, length_of
from footlights.engine.events import Audience, shared
from footlights.engine.feelings import level_now, strongest
from footlights.engine.state import Actor, Frame
from footlights.engine.world import World
from footlights.movie.expressions.expression import Expression
from footlights.movie.expressions.template import Template
from footlights.movie.expressions.values import (
    ExpressionError,
    Value,
    items,
    number,
    round_half_up,
    show,
)
from footlights.movie.format.actions import Action
from footlights.movie.problems import Where

A = TypeVar("A", bound=Action)

HANDLERS: dict[type[Action], Callable[[Any, "Doing"], None]] = {}
"""How each action that takes no time is done. Those that hold up a script are in `steps`."""


def does(kind: type[A]) -> Callable[[Callable[[A, "Doing"], None]], Callable[[A, "Doing"], None]]:
    def register(handler: Callable[[A, "Doing"], None]) -> Callable[[A, "Doing"], None]:
        HANDLERS[kind] = handler
        return handler

    return register


class Doing:
    __slots__ = ("actor", "audience", "frame", "pen", "ticket", "world")

    def __init__(
        self,
        world: World,
        actor: Actor | None = None,
        audience: Audience = None,
        frame: Frame | None = None,
        ticket: int | None = None,
        pen: int | None = None,
    ) -> None:
        self.world = world
        self.actor = actor
        self.audience = audience
        self.frame = frame
        self.ticket = ticket
        """In a reaction, the chain that it belongs to."""
        self.pen = pen
        """Where on the page it writes. None for the end."""

    def perform(self, actions: list[Action]) -> None:
        """Does activities in order. One that cannot be worked out is reported and skipped."""
        for action in actions:
            if self.actor is not None and self.actor.id not in self.world.state.actors:
                return
            condition = action.condition
            if condition is None or action.key == "then" or self.holds(condition, action.where):
                (self if action.audience is None else self.seen_by(action.audience)).attempt(action)

    def attempt(self, action: Action) -> None:
        self.world.state.busy = True
        try:
            HANDLERS[type(action)](action, self)
        except ExpressionError as fault:
            self.world.report(action.where, fault)

    def seen_by(self, roles: list[str] | None) -> "Doing":
        if roles is None:
            return self
        audience = shared(self.audience, tuple(roles))
        return Doing(self.world, self.actor, audience, self.frame, self.ticket, self.pen)

    def subjects(self, who: str | None, where: Where) -> list[Actor]:
        if who is None:
            return [self.actor] if self.actor else []
        troupe = list(self.world.troupes[who].values())
        self.world.count_pairs(10 * len(troupe), where, who)  # an action costs about ten tests
        return troupe

    def holds(self, condition: Expression | None, where: Where) -> bool:
        try:
            return condition is None or bool(condition.evaluate(self))
        except ExpressionError as fault:
            self.world.report(where, fault)
            return False

    def text(self, template: Template, where: Where) -> str:
        """The words with their holes filled, or as written if that cannot be done."""
        try:
            return template.render(self)
        except ExpressionError as fault:
            self.world.report(where, fault)
            return template.source

    def amount(self, expression: Expression) -> float:
        return number(expression.evaluate(self))

    def length(self, expression: Expression) -> int:
        constant = expression.constant
        return fine(self.amount(expression) if constant is None else constant)

    def read(self, name: str) -> Value:
        actor = self.actor
        if actor is not None:
            if name in actor.variables:
                return actor.variables[name]
            if name == "heading":
                return float(actor.heading)
            if name in ("x", "y"):
                return (actor.x if name == "x" else actor.y) / FINE
        if name not in self.world.state.variables:
            raise ExpressionError(f'no variable "{name}" here')
        return self.world.state.variables[name]

    def call(self, function: str, args: list[Value]) -> Value:
        state = self.world.state
        frame = self.frame or state.frames[0]
        names = list(map(show, args))
        match function:
            case "playing":
                return names[0] in state.seats and state.seats[names[0]].present
            case "owner":
                return (self.actor.owner if self.actor else None) or ""
            case "random":
                return float(state.dice.between(*(round_half_up(number(arg)) for arg in args)))
            case "pick":
                if not items(args[0]):
                    raise ExpressionError("cannot pick from an empty list")
                return state.dice.pick(items(args[0]))
            case "shuffled":
                left = list(items(args[0]))
                return [left.pop(state.dice.between(0, n)) for n in reversed(range(len(left)))]
            case "scene":
                return state.frames[0].scene
            case "history":
                return [*state.trail[:-1]]
            case "seconds":
                return (state.tick - frame.since) / TICKS_PER_SECOND
            case "visits":
                return float(state.visits.get(names[0] if names else frame.scene, 0))
            case "count":
                return float(len(self.world.troupes[self._character(names[0])]))
            case "feeling":
                return strongest(self.world, self._character(names[0])).feeling
            case "mood":
                who = self._character(names[0])
                mood = strongest(self.world, who, *names[1:])
                return level_now(mood, state.tick) / MILLI
            case "distance":
                return self._distance(names)
            case "held":
                return names[0] in self.world.keys_of(self.actor)
            case "danced":
                return dancing.measure(self.world, self.audience, *names)
        raise AssertionError(function)

    def _character(self, name: str) -> str:
        if name not in self.world.troupes:
            raise ExpressionError(f'no character "{name}"')
        return name

    def _distance(self, names: list[str]) -> float:
        """From oneself, or the oldest of the first name, to the nearest of the last."""
        start = self.actor
        if len(names) == 2:
            start = next(iter(self.world.troupes[self._character(names[0])].values()), None)
        other = start and nearest(self.world, start, self._character(names[-1]))
        if start is None or other is None:
            return 100_000.0
        return length_of(other.x - start.x, other.y - start.y) / FINE


def nearest(world: World, to: Actor | None, character: str) -> Actor | None:
    """The nearest other actor of a character, or the oldest of those equally near."""
    others = [actor for actor in world.troupes[character].values() if actor is not to]
    world.count_pairs(len(others), world.movie.characters[character].where, character)
    if to is None or len(others) < 2:
        return others[0] if others else None
    return min(others, key=lambda other: length_of(other.x - to.x, other.y - to.y))
