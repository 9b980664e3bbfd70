"""The values and operators of a movie's expressions."""

from typing import Any, TypeAlias

from footlights.export.swf.runtime.arithmetic import FINE, bounded, rounded
from footlights.export.swf.runtime.flash import Math

Value: TypeAlias = Any
"""A number, text, a boolean, or a list of those."""

MAX_NUMBER = 1e12
MAX_TEXT = 100_000
MAX_ITEMS = 10_000


class Fault(Exception):
    """An expression cannot be worked out, so its step is skipped."""


def truth(value: Value) -> bool:
    return len(value) > 0 if isinstance(value, list) else bool(value)


def number(value: Value) -> float:
    if not isinstance(value, float):
        raise Fault()
    return value


def in_range(amount: float) -> float:
    if amount > MAX_NUMBER or amount < -MAX_NUMBER:
        raise Fault()
    return amount


def whole(value: Value) -> int:
    return rounded(number(value))


def fine(steps: Value) -> int:
    return bounded(rounded(number(steps) * FINE))


def single(value: Value) -> Value:
    if isinstance(value, list):
        raise Fault()
    return value


def items(value: Value) -> list[Value]:
    if not isinstance(value, list):
        raise Fault()
    return value


def letters(text: str) -> int:
    """Flash counts a letter beyond U+FFFF twice."""
    return len([n for n in range(len(text)) if ord(text[n]) & 0xFC00 != 0xDC00])


def show(value: Value) -> str:
    if isinstance(value, list):
        return joined(value, ", ")
    if not isinstance(value, float):
        return str(value)
    thousandths = rounded(abs(value) * 1000)
    text = f"{'-' if value < 0 and thousandths > 0 else ''}{thousandths // 1000}"
    rest = thousandths % 1000
    if rest > 0:
        text += "."
    while rest > 0:
        text += str(rest // 100)
        rest = rest % 100 * 10
    return text


def joined(parts: Value, between: Value) -> str:
    text = show(between).join([show(part) for part in items(parts)])
    if len(text) > MAX_TEXT and letters(text) > MAX_TEXT:
        raise Fault()
    return text


def filled_in(pieces: list[str], holes: list[str]) -> str:
    """Every second piece is the number of a hole."""
    return "".join([holes[int(pieces[n])] if n % 2 else pieces[n] for n in range(len(pieces))])


def equal(a: Value, b: Value) -> bool:
    if isinstance(a, list) and isinstance(b, list):
        return len(a) == len(b) and len([n for n in range(len(a)) if a[n] != b[n]]) == 0
    return bool(a == b)


def less(a: Value, b: Value) -> bool:
    if not (isinstance(a, float) and isinstance(b, float)):
        raise Fault()
    return a < b


def greater(a: Value, b: Value) -> bool:
    return less(b, a)


def plus(a: Value, b: Value) -> Value:
    if isinstance(a, list):
        longer = [*a, *b] if isinstance(b, list) else [*a, b]
        if len(longer) > MAX_ITEMS:
            raise Fault()
        return longer
    if isinstance(a, str) or isinstance(b, str):
        return joined([a, b], "")
    return in_range(number(a) + number(b))


def minus(a: Value, b: Value) -> Value:
    if isinstance(a, list):
        unwanted = b if isinstance(b, list) else [b]
        return [item for item in a if item not in unwanted]
    return in_range(number(a) - number(b))


def times(a: Value, b: Value) -> float:
    return in_range(number(a) * number(b))


def over(a: Value, b: Value) -> float:
    if number(b) == 0:
        raise Fault()
    return in_range(number(a) / number(b))


def modulo(a: Value, b: Value) -> float:
    return number(a) - number(b) * Math.floor(over(a, b))


def within(part: Value, container: Value) -> bool:
    if isinstance(container, str):
        return show(part) == "" or container.find(show(part)) >= 0
    return part in items(container)


def item_at(listed: Value, position: Value) -> Value:
    n = whole(position)
    if n == 0 or abs(n) > len(items(listed)):
        raise Fault()
    return listed[n - 1 if n > 0 else len(listed) + n]
