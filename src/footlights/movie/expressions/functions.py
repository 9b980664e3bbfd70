"""The functions that an expression can call."""

import math
from collections.abc import Callable
from typing import NamedTuple

from footlights.movie.expressions import sequences
from footlights.movie.expressions.values import Value, items, join, number, round_half_up, show
from footlights.movie.names import Kind


class Function(NamedTuple):
    example: str
    meaning: str
    least: int
    most: int
    names: tuple[Kind | None, ...] = ()
    """What kind of name each argument is."""
    pure: Callable[..., Value] | None = None
    """The definition, for a function of its arguments alone. The engine answers the others."""
    restless: bool = False
    """Its answer can change on a tick when nothing happens."""


def _pure(example: str, meaning: str, least: int, most: int, how: Callable[..., Value]) -> Function:
    return Function(example, meaning, least, most, pure=how)


FUNCTIONS: dict[str, Function] = {
    "round": _pure(
        "round(x)",
        "The nearest whole number. Halves go up.",
        1,
        1,
        lambda x: float(round_half_up(number(x))),
    ),
    "floor": _pure(
        "floor(x)", "The whole number at or below x.", 1, 1, lambda x: float(math.floor(number(x)))
    ),
    "abs": _pure("abs(x)", "x without its sign.", 1, 1, lambda x: abs(number(x))),
    "min": _pure("min(a, b)", "The smallest number.", 2, 20, lambda *xs: min(map(number, xs))),
    "max": _pure("max(a, b)", "The largest number.", 2, 20, lambda *xs: max(map(number, xs))),
    "length": _pure(
        "length(bag)", "The items in a list, or letters in text.", 1, 1, sequences.length
    ),
    "join": _pure(
        'join(bag, " and ")',
        "A list as text, with this between its items.",
        2,
        2,
        lambda listed, between: join(items(listed), show(between)),
    ),
    "slice": _pure(
        "slice(bag, 2, 4)",
        "The items or letters from one position to another, as many as there are.",
        3,
        3,
        sequences.cut,
    ),
    "position": _pure(
        'position(bag, "key")',
        "Where an item first is in a list, or some letters in text. 0 if nowhere.",
        2,
        2,
        sequences.position,
    ),
    "tally": _pure(
        'tally(bag, "coin")',
        "How often an item is in a list, or some letters in text.",
        2,
        2,
        sequences.tally,
    ),
    "range": _pure(
        "range(1, 6)", "A list of whole numbers, rising, ends included.", 2, 2, sequences.between
    ),
    "number": _pure(
        "number(age)",
        "The number that text begins with, to three decimals, or else 0.",
        1,
        1,
        sequences.leading_number,
    ),
    "upper": _pure("upper(name)", "Text in capitals.", 1, 1, lambda text: show(text).upper()),
    "lower": _pure("lower(name)", "Text in small letters.", 1, 1, lambda text: show(text).lower()),
    "shuffled": Function("shuffled(bag)", "A list in a random order.", 1, 1, restless=True),
    "random": Function("random(1, 6)", "A whole number, ends included.", 2, 2, restless=True),
    "pick": Function("pick(bag)", "One item of a list, at random.", 1, 1, restless=True),
    "seconds": Function("seconds()", "The time since this scene began.", 0, 0, restless=True),
    "visits": Function(
        'visits("cave")',
        "How often a scene has begun, this time included. With no name, this scene.",
        0,
        1,
        ("scene",),
    ),
    "scene": Function("scene()", "The name of the scene last gone to, not of one called.", 0, 0),
    "history": Function(
        "history()", "The names of the last 1,000 scenes gone to before this, oldest first.", 0, 0
    ),
    "count": Function('count("invader")', "How many are on stage.", 1, 1, ("character",)),
    "feeling": Function(
        'feeling("charon")',
        "A character's feeling. Of several, the one who feels most strongly.",
        1,
        1,
        ("character",),
        restless=True,
    ),
    "mood": Function(
        'mood("charon", "angry")',
        "The level of a character's mood. Given a feeling, 0 unless they feel that.",
        1,
        2,
        ("character", "feeling"),
        restless=True,
    ),
    "distance": Function(
        'distance("romeo", "charon")',
        "Steps between two characters. In a diagram, one name measures from this character.",
        1,
        2,
        ("character", "character"),
    ),
    "held": Function('held("left")', "Whether a player is holding a key down.", 1, 1),
    "playing": Function('playing("juliet")', "Whether a person has that role.", 1, 1, ("player",)),
    "owner": Function("owner()", "The role that owns this character, or empty text.", 0, 0),
    "danced": Function(
        'danced("timing", "juliet")',
        "How a player's last dance went, or is going: `seconds`, `timing`, `moves`, `variety`, "
        "`followed` or `feeling`. With no player, the last dance to begin.",
        1,
        2,
        ("measure", "player"),
    ),
}

CHANCY = frozenset({"random", "pick", "shuffled"})
"""The functions that draw on chance."""

POSITION = ("x", "y", "heading")
"""What a diagram can read of its own character, besides its variables."""
