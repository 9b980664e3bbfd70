"""Expressions as trees: read from a story's format, and written in the movie's language."""

import functools
from collections.abc import Callable, Iterator
from typing import NamedTuple

from footlights.movie.expressions.expression import Expression
from footlights.movie.expressions.functions import CHANCY
from footlights.movie.expressions.parsing import BINDING, NEGATE, NOT, Tree, parse
from footlights.movie.expressions.values import MAX_NUMBER, ExpressionError, Item

MAX_SIZE, MAX_DEPTH = 1_500, 90
_OPPOSITES = {"==": "!=", "!=": "==", "in": "not in", "not in": "in"}
_ATOM = 10


class Unconvertible(Exception):
    """Why some logic cannot be converted, for its author."""


class Term(NamedTuple):
    op: str
    """One of a movie's own, or one that only a format has, such as map, member, lambda or `=`.
    `lowered` holds a term that is in the movie's language already."""
    args: tuple["Term", ...] = ()
    value: Item = ""
    size: int = 1
    depth: int = 1

    @property
    def text(self) -> str | None:
        """The text, if it is nothing more."""
        return self.value if self.op == "value" and isinstance(self.value, str) else None

    @property
    def number(self) -> float | None:
        return self.value if self.op == "value" and isinstance(self.value, float) else None

    @property
    def by_chance(self) -> bool:
        return any(part.op == "call" and part.value in CHANCY for part in self.walk())

    def walk(self) -> Iterator["Term"]:
        yield self
        for arg in self.args:
            yield from arg.walk()


UNDEFINED = Term("undefined")


def term(op: str, *args: Term, value: Item = "") -> Term:
    numbers = [arg.number for arg in args if arg.number is not None]
    if op in ("+", "-") and len(numbers) == 2:
        return constant(numbers[0] + numbers[1] * (1 if op == "+" else -1))
    if op == "negate" and numbers:
        return constant(0 - numbers[0])
    if op == "not" and args[0].op in _OPPOSITES:
        return args[0]._replace(op=_OPPOSITES[args[0].op])
    size, depth = 1 + sum(a.size for a in args), 1 + max((a.depth for a in args), default=0)
    if size > MAX_SIZE or depth > MAX_DEPTH:
        raise Unconvertible("it is too long for one expression")
    return Term(op, args, value, size, depth)


def constant(value: Item) -> Term:
    if isinstance(value, (bool, str)):
        return Term("value", value=value)
    if not abs(value) <= MAX_NUMBER:
        raise Unconvertible(f"a number cannot go past {MAX_NUMBER:,.0f}")
    return Term("value", value=float(value))


def variable(path: str) -> Term:
    return Term("variable", value=path)


def call(name: str, *args: Term) -> Term:
    return term("call", *args, value=name)


def member(whole: Term, key: Term, first: int) -> Term:
    """A field or an item. `first` is the number of a list's first item."""
    return term("member", whole, key, value=float(first))


pattern = functools.cache(parse)


def formula(source: str, *args: Term) -> Term:
    """An expression in the movie's language, in which a, b and c stand for the arguments."""

    def filled(tree: Tree) -> Term:
        if tree.op == "variable":
            return args["abc".index(str(tree.value))]
        return term(tree.op, *map(filled, tree.args), value=tree.value)

    return filled(pattern(source))


def source_of(whole: Term, name: Callable[[str], str]) -> str:
    """`name` gives a variable's name in the movie."""
    source = _write(whole, name, 0)
    try:
        Expression(source)
    except ExpressionError as fault:
        raise Unconvertible(str(fault)) from None
    return source


def _write(whole: Term, name: Callable[[str], str], least: int) -> str:
    def arg(n: int, binding: int = 0) -> str:
        return _write(whole.args[n], name, binding)

    op, binding = whole.op, _ATOM
    if op == "value":
        source = _literal(whole.value)
    elif op == "variable":
        source = name(str(whole.value))
    elif op in ("list", "call"):
        listed = ", ".join(arg(n) for n in range(len(whole.args)))
        source = f"[{listed}]" if op == "list" else f"{whole.value}({listed})"
    elif op == "[]":
        source = f"{arg(0, BINDING['['])}[{arg(1)}]"
    elif op in ("not", "negate"):
        binding = NOT if op == "not" else NEGATE
        source = ("not " if op == "not" else "-") + arg(0, binding)
    elif op == "if":
        binding = BINDING[op]
        source = f"{arg(1, binding + 1)} if {arg(0, binding + 1)} else {arg(2)}"
    else:
        binding = BINDING[op]
        source = f"{arg(0, binding + (binding == BINDING['==']))} {op} {arg(1, binding + 1)}"
    return f"({source})" if binding < least else source


def _literal(value: Item) -> str:
    if isinstance(value, bool):
        return str(value).lower()
    if not isinstance(value, str):
        return f"{value:.10f}".rstrip("0").rstrip(".")
    # A hole in text ends at a quote even if it is escaped, so none is.
    if '"' in value and "'" in value:
        return "(" + """ + '"' + """.join(map(_literal, value.split('"'))) + ")"
    quote = "'" if '"' in value else '"'
    return quote + value.replace("\\", "\\\\").replace("\n", "\\n") + quote
