"""Exact arithmetic. Every product here stays below 2^53, so doubles give the same answers."""

import math
from bisect import bisect_left

from footlights.movie.expressions.values import round_half_up

TICKS_PER_SECOND = 30
FINE = 256
"""Positions are whole numbers of these to the step."""
FAR = 100_000 * FINE
"""No position or move is larger."""
MILLI = 1000
"""Levels are whole numbers of these to 1."""

_UNIT = 65_536
_SINES = [round_half_up(math.sin(math.radians(degrees)) * _UNIT) for degrees in range(360)]


def ticks(seconds: float) -> int:
    return round_half_up(seconds * TICKS_PER_SECOND)


def fine(steps: float) -> int:
    return bounded(math.floor(steps * FINE + 0.5))


def milli(level: float) -> int:
    return round_half_up(level * MILLI)


def bounded(x: int) -> int:
    return FAR if x > FAR else -FAR if x < -FAR else x


def divide(a: int, b: int) -> int:
    """a / b to the nearest whole number, halves up, for b > 0."""
    return (2 * a + b) // (2 * b)


def along(heading: int, length: int) -> tuple[int, int]:
    """(length × cos heading, length × sin heading), from a table of whole degrees."""
    cos, sin = _SINES[(heading + 90) % 360], _SINES[heading]
    return divide(length * cos, _UNIT), divide(length * sin, _UNIT)


def length_of(dx: int, dy: int) -> int:
    return math.isqrt(bounded(dx) ** 2 + bounded(dy) ** 2)


def heading_of(dx: int, dy: int) -> int:
    """The whole degree nearest to the direction of (dx, dy)."""
    x, y = abs(bounded(dx)), abs(bounded(dy))

    def overshoot(degrees: int) -> int:
        return x * _SINES[degrees] - y * _SINES[degrees + 90]

    angle = bisect_left(range(91), 0, key=overshoot)
    if angle and -overshoot(angle - 1) < overshoot(angle):
        angle -= 1
    angle = 180 - angle if dx < 0 else angle
    return -angle % 360 if dy < 0 else angle
