"""What the formats' functions come to in a movie's language.

`name:` is a macro of Harlowe, and `.name` a method, whose object is its first argument. In a
formula, a, b and c are the arguments, `all` is a list of them, and `rest` lacks the first.
"""

import re
from typing import TypeVar

T = TypeVar("T")

_FRACTION = "random(0, 999999) / 1000000"
_FROM_END = "({0} if {0} >= 0 else length(a) + {0})"
_B, _C = _FROM_END.format("b"), _FROM_END.format("c")
_SPAN = "slice(a, b if b > 0 else length(a) + b + 1, c if c > 0 else length(a) + c + 1)"
_TURNED = "length(rest) - a % length(rest)"
_REMOVE = "slice(a, 1, {0} - 1) + slice(a, {0} + 1, length(a))"


def _by_name(table: dict[str, T]) -> dict[str, T]:
    return {name: entry for names, entry in table.items() for name in names.split()}


FORMULAS: dict[str, tuple[str, ...]] = _by_name(
    {
        "a: array: ds: dataset: Array.of": ("all",),
        "Array": ("[]", "slice(range(0, a), 1, a)", "all"),
        "rotated:": (f"slice(rest, {_TURNED} + 1, length(rest)) + slice(rest, 1, {_TURNED})",),
        "either: either": ("pick(all)",),
        ".random": ("pick(a)",),
        "random: random": ("random(0, a)", "random(a, b)"),
        "Math.random State.random random.fraction": (_FRACTION,),
        "randomFloat": (f"{_FRACTION} * a", f"a + {_FRACTION} * (b - a)"),
        "random.coinFlip": ("random(0, 1) == 1",),
        **{
            f"random.d{n}": (f"random(1, {n})",)
            for n in (4, 5, 6, 8, 10, 12, 20, 25, 50, 100, 1000)
        },
        "shuffled:": ("shuffled(all)",),
        ".randomMany": ("slice(shuffled(a), 1, b)",),
        "range:": ("range(a, b)",),
        "floor: Math.floor": ("floor(a)",),
        "ceil: Math.ceil": ("-floor(-a)",),
        "round: Math.round": ("round(a)",),
        "trunc: Math.trunc": ("floor(a) if a >= 0 else -floor(-a)",),
        "parseInt": ("floor(number(a)) if number(a) >= 0 else -floor(-number(a))",),
        "abs: Math.abs": ("abs(a)",),
        "sign: Math.sign": ("1 if a > 0 else -1 if a < 0 else 0",),
        "Math.clamp .clamp": ("min(max(a, b), c)",),
        "num: number: Number parseFloat": ("number(a)",),
        "clone Array.from Object.freeze .valueOf": ("a",),
        "Set": ("[]", "a"),
        "Boolean": ("not not a",),
        "str: string: text: String .toString": ('join(all, "")',),
        "joined:": ("join(rest, a)",),
        ".join": ('join(a, ",")', "join(a, b)"),
        "uppercase: .toUpperCase .toLocaleUpperCase": ("upper(a)",),
        "lowercase: .toLowerCase .toLocaleLowerCase": ("lower(a)",),
        "upperfirst: .toUpperFirst": ("upper(slice(a, 1, 1)) + slice(a, 2, length(a))",),
        "lowerfirst:": ("lower(slice(a, 1, 1)) + slice(a, 2, length(a))",),
        "plural:": ('a + " " + b + ("" if a == 1 else "s")', 'a + " " + (b if a == 1 else c)'),
        "nth:": ("rest[(a - 1) % length(rest) + 1]",),
        "count: .count": ("tally(a, b)",),
        ".includes .contains .has .hasOwnProperty": ("b in a",),
        ".includesAny .containsAny": ("length(rest - a) < length(rest)",),
        ".includesAll .containsAll": ("length(rest - a) == 0",),
        ".indexOf": ("position(a, b) - 1",),
        ".startsWith": ("position(a, b) == 1",),
        ".endsWith": ("slice(a, length(a) - length(b) + 1, length(a)) == b",),
        ".first": ("a[1]",),
        ".last": ("a[-1]",),
        ".at": ("a[b + 1 if b >= 0 else b]",),
        ".charAt": ("slice(a, b + 1, b + 1)",),
        ".concat": ("a + rest",),
        ".slice .substring": ("a", f"slice(a, {_B} + 1, length(a))", f"slice(a, {_B} + 1, {_C})"),
        "subarray: substring:": (_SPAN,),
        "history:": ("history()",),
        "trail": ("history() + scene()",),
        "passage State.passage passage.name": ("scene()",),
        "previous": ('([""] + history() - scene())[-1]',),
        "passage.from": ('([""] + history())[-1]',),
        "turns turn State.turns State.length": ("length(history()) + 1",),
        "time": ("seconds() * 1000",),
    }
)
"""Several formulas are for different numbers of arguments."""

ROUGH: dict[str, tuple[str, str]] = _by_name(
    {
        ".trim trimmed:": ("a", "the text keeps its spaces"),
        "savedgames:": ("[]", "a story cannot save itself, so there are none"),
        ".toFixed": ("a", "a number shows with up to three decimals"),
    }
)
"""Formulas that only stand in, each with what is lost."""

CHANGES: dict[str, tuple[str, str]] = _by_name(
    {
        ".push": ("a + rest", "length(a) + length(rest)"),
        ".unshift": ("rest + a", "length(a) + length(rest)"),
        ".pushUnique .add": ("a + (rest - a)", "length(a + (rest - a))"),
        ".delete .deleteAll": ("a - rest", "rest"),
        ".deleteFirst": (f"{_REMOVE.format('position(a, b)')} if b in a else a", "rest"),
        ".deleteAt": (_REMOVE.format("b + 1"), "[a[b + 1]]"),
        ".pluck": (_REMOVE.format("b"), "a[b]"),
        ".pop": ("slice(a, 1, length(a) - 1)", "a[-1]"),
        ".shift": ("slice(a, 2, length(a))", "a[1]"),
        ".splice": ("slice(a, 1, b) + slice(a, b + c + 1, length(a))", "slice(a, b + 1, b + c)"),
        ".shuffle": ("shuffled(a)", ""),
        ".clear": ("[]", ""),
    }
)
"""Methods that change a list: what it becomes, and what they give if not the list itself."""

FLATTENING = {"either", ".includesAny", ".includesAll", ".containsAny", ".containsAll", ".concat"}
FLATTENING |= {".delete", ".deleteAll"}
"""Those that take a list among their arguments for its items."""


def takes(source: str, count: int) -> bool:
    """Whether a formula is for this many arguments."""
    names = set(re.findall(r"\b(?:[abc]|all|rest)\b", source))
    needed = max(("abc".index(name) + 1 for name in names if len(name) == 1), default=0)
    return count >= needed if names & {"all", "rest"} else count == needed
