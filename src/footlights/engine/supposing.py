"""Works expressions out as if some keys were held, and notes what else they read."""

from collections.abc import Iterator
from contextlib import suppress
from itertools import product

from footlights.engine.doing import Doing
from footlights.engine.state import Actor
from footlights.engine.world import World
from footlights.movie.expressions.expression import Expression
from footlights.movie.expressions.functions import CHANCY
from footlights.movie.expressions.values import ExpressionError, Value
from footlights.movie.format.model import Model
from footlights.movie.reach import held_keys

MOST_KEYS = 4
"""That one action's conditions and amounts may ask about."""

Readings = list[tuple[str, list[Value] | None, Value]]
"""Each variable, or function with its arguments, and what it gave."""


class Supposing(Doing):
    __slots__ = ("keys", "readings")

    def __init__(
        self, world: World, actor: Actor | None, keys: dict[str, bool], readings: Readings
    ) -> None:
        super().__init__(world, actor)
        self.keys, self.readings = keys, readings

    def read(self, name: str) -> Value:
        return self._noted(name, None, super().read(name))

    def call(self, function: str, args: list[Value]) -> Value:
        if function in CHANCY:
            raise ExpressionError("chance cannot be foretold")
        if function == "held":
            return self.keys.get(str(args[0]), False)
        return self._noted(function, args, super().call(function, args))

    def _noted(self, name: str, args: list[Value] | None, value: Value) -> Value:
        if (name, args, value) not in self.readings:
            self.readings.append((name, args, value))
        return value

    def verdict(self, condition: Expression | None) -> bool | None:
        with suppress(ExpressionError):
            return condition is None or bool(condition.evaluate(self))
        return None

    def cases(self, *models: Model) -> Iterator["Supposing"]:
        """One for each way of holding the further keys that these ask about."""
        asked = sorted({key for model in models for key in held_keys(model)} - self.keys.keys())
        for downs in product((False, True), repeat=len(asked)) if len(asked) <= MOST_KEYS else ():
            keys = self.keys | dict(zip(asked, downs, strict=True))
            yield Supposing(self.world, self.actor, keys, self.readings)


def unchanged(readings: Readings, doing: Doing) -> bool:
    for name, args, value in readings:
        if (doing.read(name) if args is None else doing.call(name, args)) != value:
            return False
    return True
