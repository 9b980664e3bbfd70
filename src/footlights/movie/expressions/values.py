"""Values and operators, defined so that any runtime with IEEE doubles gets the same answers."""

import math
import operator
from collections.abc import Callable
from typing import TypeAlias

Item: TypeAlias = bool | float | str
Value: TypeAlias = Item | list[Item]

MAX_NUMBER = 1e12
MAX_TEXT = 100_000
MAX_ITEMS = 10_000


class ExpressionError(ValueError):
    """An expression cannot be read or worked out. The message is for the author."""


def round_half_up(x: float) -> int:
    """floor(x + 0.5): 2.5 gives 3, and -2.5 gives -2."""
    return math.floor(x + 0.5)


def show(value: Value) -> str:
    """A value as text. Numbers have at most three decimals, and no exponent or trailing zero."""
    if isinstance(value, str):
        return value
    if isinstance(value, bool):
        return "true" if value else "false"
    if isinstance(value, list):
        return join(value, ", ")
    whole, thousandths = divmod(round_half_up(abs(value) * 1000), 1000)
    sign = "-" if value < 0 and (whole or thousandths) else ""
    return f"{sign}{whole}.{thousandths:03}".rstrip("0").rstrip(".")


def join(parts: list[Item], between: str) -> str:
    shown = [show(part) for part in parts]
    if sum(map(len, shown)) + len(between) * (len(shown) - 1) > MAX_TEXT:
        raise ExpressionError(f"text cannot be longer than {MAX_TEXT:,} characters")
    return between.join(shown)


def describe(value: Value) -> str:
    if isinstance(value, list):
        return "a list"
    return f'the text "{value[:40]}"' if isinstance(value, str) else show(value)


def number(value: Value) -> float:
    if type(value) is float and -MAX_NUMBER <= value <= MAX_NUMBER:
        return value
    if isinstance(value, (bool, str, list)):
        raise ExpressionError(f"{describe(value)} is not a number")
    if not -MAX_NUMBER <= value <= MAX_NUMBER:
        raise ExpressionError(f"a number cannot go past {MAX_NUMBER:,.0f}")
    return float(value)


def item(value: Value) -> Item:
    if isinstance(value, list):
        raise ExpressionError("a list cannot hold another list")
    return value


def items(value: Value) -> list[Item]:
    if not isinstance(value, list):
        raise ExpressionError(f"{describe(value)} is not a list")
    return value


def equal(a: Value, b: Value) -> bool:
    """Values of different types are never equal: true is not 1."""
    if isinstance(a, list) and isinstance(b, list):
        return len(a) == len(b) and all(map(equal, a, b))
    return isinstance(a, bool) == isinstance(b, bool) and a == b


def add(a: Value, b: Value) -> Value:
    if type(a) is float and type(b) is float and -MAX_NUMBER <= a + b <= MAX_NUMBER:
        return a + b
    if isinstance(a, list):
        longer = a + (b if isinstance(b, list) else [b])
        if len(longer) > MAX_ITEMS:
            raise ExpressionError(f"a list cannot hold more than {MAX_ITEMS:,} items")
        return longer
    if isinstance(a, str) or isinstance(b, str):
        return join([show(a), show(b)], "")
    return number(number(a) + number(b))


def subtract(a: Value, b: Value) -> Value:
    if isinstance(a, list):
        unwanted = {(isinstance(x, bool), x) for x in (b if isinstance(b, list) else [b])}
        return [x for x in a if (isinstance(x, bool), x) not in unwanted]
    return number(number(a) - number(b))


def divide(a: Value, b: Value) -> float:
    if number(b) == 0:
        raise ExpressionError("cannot divide by zero")
    return number(number(a) / number(b))


def modulo(a: Value, b: Value) -> float:
    """a - b × floor(a / b), which has the sign of b."""
    return number(a) - number(b) * math.floor(divide(a, b))


def contains(part: Value, whole: Value) -> bool:
    if isinstance(whole, str):
        return show(part) in whole
    return any(equal(part, x) for x in items(whole))


def index(whole: Value, position: Value) -> Value:
    """Items count from 1, and from -1 at the end."""
    listed, n = items(whole), round_half_up(number(position))
    if not 1 <= abs(n) <= len(listed):
        raise ExpressionError(f"there is no item {n} in a list of {len(listed)}")
    return listed[n - 1 if n > 0 else n]


def _ordered(compare: Callable[[float, float], bool]) -> Callable[[Value, Value], bool]:
    return lambda a, b: compare(number(a), number(b))


OPERATORS: dict[str, Callable[[Value, Value], Value]] = {
    "+": add,
    "-": subtract,
    "*": lambda a, b: number(number(a) * number(b)),
    "/": divide,
    "%": modulo,
    "==": equal,
    "!=": lambda a, b: not equal(a, b),
    "<": _ordered(operator.lt),
    "<=": _ordered(operator.le),
    ">": _ordered(operator.gt),
    ">=": _ordered(operator.ge),
    "in": contains,
    "not in": lambda a, b: not contains(a, b),
    "[]": index,
}
