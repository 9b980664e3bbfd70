"""Translates expressions, text with holes, and places."""

import ast
import re

from footlights.export.swf.program.context import Context
from footlights.export.swf.program.quoting import block, call, term, tree
from footlights.movie.expressions.expression import Expression
from footlights.movie.expressions.parsing import Tree
from footlights.movie.expressions.template import Template
from footlights.movie.prose import Prose, plain_text

Place = str | tuple[Expression, Expression]

OPERATORS = {
    "+": "plus(A, B)",
    "-": "minus(A, B)",
    "*": "times(A, B)",
    "/": "over(A, B)",
    "%": "modulo(A, B)",
    "==": "equal(A, B)",
    "!=": "not equal(A, B)",
    "<": "less(A, B)",
    "<=": "not greater(A, B)",
    ">": "greater(A, B)",
    ">=": "not less(A, B)",
    "in": "within(A, B)",
    "not in": "not within(A, B)",
    "[]": "item_at(A, B)",
    "negate": "0 - number(A)",
}
_LOGIC = {"not": "not A", "and": "A and B", "or": "A or B"}
_BOOLEAN = {*_LOGIC, "==", "!=", "<", "<=", ">", ">=", "in", "not in"}

FUNCTIONS: dict[str, str | dict[int, str]] = {
    "round": "whole(A)",
    "floor": "Math.floor(number(A))",
    "abs": "abs(number(A))",
    "min": "extreme(ALL, -1)",
    "max": "extreme(ALL, 1)",
    "length": "size_of(A)",
    "join": "joined(A, B)",
    "slice": "cut_from(A, B, C)",
    "position": "place_in(A, B)",
    "tally": "tally_in(A, B)",
    "range": "counting(A, B)",
    "number": "number_in(A)",
    "upper": "show(A).upper()",
    "lower": "show(A).lower()",
    "shuffled": "in_any_order(A)",
    "scene": "W.frames[0].scene.name",
    "history": "history()",
    "random": "throw_between(A, B)",
    "pick": "pick_from(A)",
    "seconds": "(W.tick - FRAME.since) / TICKS_PER_SECOND",
    "visits": {0: "FRAME.scene.visits", 1: "visits_to(A)"},
    "count": "len(WHO.troupe)",
    "distance": {1: "distance_to(ME, A)", 2: "distance_between(A, B)"},
    "held": "holding(ME, show(A))",
    "playing": "is_played(A)",
    "owner": "owner_of(ME)",
}
"""A, B and C are the first arguments. Where it matters, by how many there are."""
STAND_INS = {
    "feeling": "when_calm(ALL, 'neutral')",
    "mood": "when_calm(ALL, 0)",
    "danced": "undanced(ALL[0])",
}


def key_of(variable: str) -> str:
    return f"${variable}"


def _variable(name: str, at: Context) -> ast.expr:
    if at.owns(name):
        return term("ME.variables[KEY]", ME=at.me, KEY=key_of(name))
    if at.character and name in ("x", "y", "heading"):
        return term({"x": "ME.x / FINE", "y": "ME.y / FINE"}.get(name, "ME.heading"), ME=at.me)
    if name in at.draft.movie.variables:
        return term("W.variables[KEY]", KEY=key_of(name))
    return call("missing")


def _call(node: Tree, args: list[ast.expr], at: Context) -> ast.expr:
    written = (FUNCTIONS | STAND_INS)[str(node.value)]
    pattern = written if isinstance(written, str) else written[len(args)]
    who = call("character_named", *args[:1])
    if args and node.args[0].op == "value" and node.args[0].value in at.draft.movie.characters:
        who = at.draft.character(str(node.args[0].value))
    first = dict(zip("ABC", args, strict=False))
    return term(pattern, **first, ALL=args, WHO=who, ME=at.me, FRAME=at.frame)


def _truth(node: Tree, at: Context) -> ast.expr:
    return _value(node, at) if node.op in _BOOLEAN else call("truth", _value(node, at))


def _value(node: Tree, at: Context) -> ast.expr:
    if node.op == "value":
        return tree(node.value)
    if node.op == "variable":
        return _variable(str(node.value), at)
    if node.op == "if":
        test, then, otherwise = node.args
        return ast.IfExp(_truth(test, at), _value(then, at), _value(otherwise, at))
    args = [(_truth if node.op in _LOGIC else _value)(arg, at) for arg in node.args]
    if node.op == "list":
        pairs = zip(args, node.args, strict=True)
        return tree([item if raw.op == "value" else call("single", item) for item, raw in pairs])
    if node.op == "call":
        return _call(node, args, at)
    return term((OPERATORS | _LOGIC)[node.op], **dict(zip("AB", args, strict=False)))


def value(expression: Expression, at: Context) -> ast.expr:
    return _value(expression.tree, at)


def length(expression: Expression, at: Context) -> ast.expr:
    return call("fine", value(expression, at))


def condition(expression: Expression | None, at: Context) -> ast.expr:
    """A function of an actor and a frame, which is false if it cannot be worked out."""
    if expression is None:
        return tree(None)
    test = _truth(expression.tree, at.apart())
    body = block("try:\n return TEST\nexcept Fault:\n return False", TEST=test)
    return at.draft.define("condition", "me, frame", body)


def holds(expression: Expression | None, at: Context) -> ast.expr:
    if expression is None:
        return tree(True)
    return term("TEST(ME, FRAME)", TEST=condition(expression, at), ME=at.me, FRAME=at.frame)


def words(template: Template | None, at: Context) -> ast.expr:
    """A function of an actor and a frame, which gives the words as written if a hole fails."""
    if template is None:
        return tree(None)
    inside = at.apart()
    parts = [part if isinstance(part, str) else value(part, inside) for part in template.parts]
    pattern = "try:\n return joined(PARTS, '')\nexcept Fault:\n return SOURCE"
    body = block(pattern, PARTS=parts, SOURCE=template.source)
    if not template.expressions:
        body = block("return TEXT", TEXT="".join(map(str, template.parts)))
    return at.draft.define("words", "me, frame", body)


def text(template: Template | None, at: Context) -> ast.expr:
    if template is None:
        return tree(None)
    return term("WORDS(ME, FRAME)", WORDS=words(template, at), ME=at.me, FRAME=at.frame)


def prose(written: Prose, between_blocks: str, at: Context) -> ast.expr:
    """Its words without their formatting. They are kept apart, as a function has little room."""
    marks = [f"\ue000{n}\ue001" for n in range(len(written.expressions))]
    plain = between_blocks.join(plain_text([part]) for part in written.filled(marks, {}))
    pieces = re.split("\ue000([0-9]+)\ue001", plain)
    holes = [call("show", value(hole, at)) for hole in written.expressions]
    return call("filled_in", at.draft.keep("prose", tree(pieces)), holes)


def point(amounts: tuple[Expression, Expression], at: Context) -> ast.expr:
    return tree([length(amount, at) for amount in amounts])


def place(where: Place | None, seeker: ast.expr, at: Context) -> ast.expr:
    if isinstance(where, str):
        return call("locate", where, at.draft.character(where), seeker, at.audience)
    return tree(None) if where is None else point(where, at)


def entrance(who: str, where: Place, at: Context) -> ast.expr:
    """A mark comes before the character who shares its name."""
    if not isinstance(where, str):
        return point(where, at)
    own = call("own_spot", at.draft.character(who), at.audience)
    marked, found = call("mark", where, at.audience), place(where, tree(None), at)
    return term("MARK or FOUND or OWN", MARK=marked, FOUND=found, OWN=own)
