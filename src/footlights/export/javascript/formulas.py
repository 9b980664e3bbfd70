"""Translates expressions, and text with holes in it."""

import re

import msgspec

from footlights.export.javascript.syntax import Code, call, function, given, source
from footlights.movie.expressions.expression import Expression
from footlights.movie.expressions.functions import FUNCTIONS
from footlights.movie.expressions.parsing import Tree
from footlights.movie.expressions.template import Template
from footlights.movie.prose import Prose

_OPERATORS = {
    "+": "plus",
    "-": "minus",
    "*": "times",
    "/": "over",
    "%": "modulo",
    "==": "equal",
    "!=": "!equal",
    "<": "below",
    "<=": "atMost",
    ">": "above",
    ">=": "atLeast",
    "in": "within",
    "not in": "!within",
    "[]": "nth",
    "negate": "negative",
}
_TESTS = {"==", "!=", "<", "<=", ">", ">=", "in", "not in", "and", "or", "not"}

WORDS = sorted({*(name.lstrip("!") for name in _OPERATORS.values()), *FUNCTIONS})
WORDS += ["item", "show", "text", "truth"]
"""The functions of the runtime that a translation may call."""


def _test(tree: Tree) -> Code:
    return _code(tree) if tree.op in _TESTS else call("truth", _code(tree))


def _code(tree: Tree) -> Code:
    name = str(tree.value)
    match tree.op:
        case "value":
            return source(tree.value)
        case "variable":
            return call("my.get", name)
        case "list":
            return source(
                [a.value if a.op == "value" else call("item", _code(a)) for a in tree.args]
            )
        case "call":
            scope = [] if FUNCTIONS[name].pure else [Code("my")]
            return call(name, *scope, *map(_code, tree.args))
        case "not":
            return Code(f"!{_test(tree.args[0])}")
        case "and" | "or":
            joint = " && " if tree.op == "and" else " || "
            return Code(f"({joint.join(map(_test, tree.args))})")
        case "if":
            return Code(f"({_test(tree.args[0])} ? {_code(tree.args[1])} : {_code(tree.args[2])})")
    return call(_OPERATORS[tree.op], *map(_code, tree.args))


def formula(expression: Expression) -> Code:
    """A function, unless it is a constant, so that it is worked out only when its turn comes."""
    code = _code(expression.tree)
    return code if expression.tree.op == "value" else function(code)


def text(template: Template) -> object:
    if not template.expressions:
        return "".join(map(str, template.parts))
    parts = [p if isinstance(p, str) else _code(p.tree) for p in template.parts if p != ""]
    return {"written": template.source, "filled": function(call("text", *parts))}


def prose(written: Prose, pictures: dict[str, str]) -> object:
    marks = [f"\ue000{n}\ue000" for n, _ in enumerate(written.expressions)]
    blocks = msgspec.to_builtins(written.filled(marks, pictures))
    for span in (span for block in blocks for span in block["spans"] if "\ue000" in span["text"]):
        pieces = enumerate(re.split("\ue000", span["text"]))
        span["text"] = [int(piece) if n % 2 else piece for n, piece in pieces if piece]
    holes = [call("show", _code(hole.tree)) for hole in written.expressions]
    return given({"holes": holes and function(source(holes))}) | {"blocks": blocks}
