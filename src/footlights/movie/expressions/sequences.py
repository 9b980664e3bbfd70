"""Functions of lists and text. Positions count from 1, and a letter is one code point."""

import re

from footlights.movie.expressions.values import (
    MAX_ITEMS,
    MAX_NUMBER,
    ExpressionError,
    Value,
    equal,
    items,
    number,
    round_half_up,
    show,
)


def length(whole: Value) -> float:
    return float(len(whole if isinstance(whole, str) else items(whole)))


def cut(whole: Value, first: Value, last: Value) -> Value:
    start, stop = max(1, round_half_up(number(first))) - 1, max(0, round_half_up(number(last)))
    return whole[start:stop] if isinstance(whole, str) else items(whole)[start:stop]


def position(whole: Value, part: Value) -> float:
    if isinstance(whole, str):
        return float(whole.find(show(part)) + 1)
    return float(next((n for n, item in enumerate(items(whole), 1) if equal(item, part)), 0))


def tally(whole: Value, part: Value) -> float:
    if isinstance(whole, str):
        return float(whole.count(show(part)) if show(part) else 0)
    return float(sum(equal(item, part) for item in items(whole)))


def leading_number(text: Value) -> float:
    """It never fails on text, since a player may have typed anything."""
    if not isinstance(text, (str, list, bool)):
        return text
    written = re.match(r" *-?[0-9]+(\.[0-9]{1,3})?", show(text))
    return max(-MAX_NUMBER, min(MAX_NUMBER, float(written[0]))) + 0.0 if written else 0.0


def between(one: Value, other: Value) -> Value:
    low, high = sorted(round_half_up(number(end)) for end in (one, other))
    if high - low >= MAX_ITEMS:
        raise ExpressionError(f"a list cannot hold more than {MAX_ITEMS:,} items")
    return [float(n) for n in range(low, high + 1)]
