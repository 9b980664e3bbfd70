"""Fixed point, headings and the dice."""

from typing import Any

from footlights.export.swf.runtime.flash import Math
from footlights.export.swf.runtime.model import MOVIE, Point
from footlights.export.swf.runtime.state import W

TICKS_PER_SECOND = 30
FINE = 256
FAR = 25_600_000
UNIT = 65_536
MODULUS = 2_147_483_647


def rounded(x: float) -> int:
    return Math.floor(x + 0.5)


def bounded(x: int) -> int:
    if x > FAR:
        return FAR
    return -FAR if x < -FAR else x


def nearest_quotient(a: int, b: int) -> int:
    return (2 * a + b) // (2 * b)


def along(heading: int, length: int) -> Point:
    across = nearest_quotient(length * MOVIE.sines[(heading + 90) % 360], UNIT)
    return across, nearest_quotient(length * MOVIE.sines[heading], UNIT)


def length_of(dx: int, dy: int) -> int:
    """The sum is below 2^52, where a double's square root never rounds up to a whole number."""
    x = bounded(dx)
    y = bounded(dy)
    return Math.floor(Math.sqrt(x * x + y * y))


def overshoot(x: int, y: int, degrees: int) -> int:
    return x * MOVIE.sines[degrees] - y * MOVIE.sines[degrees + 90]


def heading_of(dx: int, dy: int) -> int:
    x = abs(bounded(dx))
    y = abs(bounded(dy))
    low = 0
    high = 91
    while low < high:
        middle = (low + high) // 2
        if overshoot(x, y, middle) < 0:
            low = middle + 1
        else:
            high = middle
    if low > 0 and -overshoot(x, y, low - 1) < overshoot(x, y, low):
        low -= 1
    if dx < 0:
        low = 180 - low
    return -low % 360 if dy < 0 else low


def fraction() -> float:
    W.dice = W.dice * 48_271 % MODULUS
    return (W.dice - 1) / (MODULUS - 1)


def between(a: int, b: int) -> int:
    return a if a == b else min(a, b) + Math.floor(fraction() * (abs(b - a) + 1))


def one_of(options: list[Any]) -> Any:
    return options[between(0, len(options) - 1)]
