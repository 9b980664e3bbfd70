"""The functions of lists and text. Positions count from 1, and a letter is one code point."""

from footlights.export.swf.runtime.arithmetic import between, one_of
from footlights.export.swf.runtime.lists import position_of
from footlights.export.swf.runtime.values import (
    MAX_ITEMS,
    MAX_NUMBER,
    Fault,
    Value,
    items,
    letters,
    show,
    whole,
)


def size_of(value: Value) -> int:
    return letters(value) if isinstance(value, str) else len(items(value))


def offset_of(text: str, count: int) -> int:
    """Where so many letters end, in Flash's 16-bit units."""
    offset = 0
    while count > 0 and offset < len(text):
        offset += 2 if ord(text[offset]) & 0xFC00 == 0xD800 else 1
        count -= 1
    return offset


def cut_from(value: Value, first: Value, last: Value) -> Value:
    start = max(1, whole(first)) - 1
    stop = max(0, whole(last))
    if isinstance(value, str):
        return value[offset_of(value, start) : offset_of(value, stop)] if start < stop else ""
    length = len(items(value))
    return value[min(start, length) : min(stop, length)] if start < stop else []


def place_in(value: Value, part: Value) -> int:
    if not isinstance(value, str):
        return position_of(items(value), part) + 1
    found = 0 if show(part) == "" else value.find(show(part))
    return 0 if found < 0 else letters(value[0:found]) + 1


def digit_at(text: str, n: int) -> int:
    """-1 for anything else."""
    return "0123456789".find(text[n : n + 1]) if n < len(text) else -1


def number_in(value: Value) -> float:
    if isinstance(value, float):
        return value
    text = show(value)
    n = 0
    while text[n : n + 1] == " ":
        n += 1
    sign = -1 if text[n : n + 1] == "-" else 1
    n += 1 if sign < 0 else 0
    if digit_at(text, n) < 0:
        return 0
    digits = 0.0
    while digit_at(text, n) >= 0:
        digits = min(MAX_NUMBER, digits * 10 + digit_at(text, n))
        n += 1
    scale = 1
    pointed = text[n : n + 1] == "."
    while pointed and scale < 1000 and digit_at(text, n + 1) >= 0:
        n += 1
        digits = digits * 10 + digit_at(text, n)
        scale *= 10
    return 0 + sign * min(MAX_NUMBER, digits / scale)


def tally_in(value: Value, part: Value) -> int:
    if isinstance(value, str):
        return 0 if show(part) == "" else len(value.split(show(part))) - 1
    return len([item for item in items(value) if item == part])


def counting(one: Value, other: Value) -> list[int]:
    count = abs(whole(one) - whole(other)) + 1
    if count > MAX_ITEMS:
        raise Fault()
    low = min(whole(one), whole(other))
    return [low + n for n in range(count)]


def pick_from(options: Value) -> Value:
    if len(items(options)) == 0:
        raise Fault()
    return one_of(options)


def in_any_order(listed: Value) -> list[Value]:
    left = list(items(listed))
    return [left.pop(between(0, len(left) - 1)) for _ in range(len(left))]
