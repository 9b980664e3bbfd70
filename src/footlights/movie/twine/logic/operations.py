"""A movie's operators and functions, on values that may be records."""

from typing import TYPE_CHECKING

from footlights.movie.expressions.values import OPERATORS
from footlights.movie.twine.logic import records
from footlights.movie.twine.logic.records import Record, Shape, each, leaves, plain
from footlights.movie.twine.logic.terms import Term, Unconvertible, call, constant, formula, term

if TYPE_CHECKING:
    from footlights.movie.twine.logic.lowering import Lowering

_OF_LISTS = ("in", "length", "[]", "join", "position", "tally", "slice")
_ORDERINGS = ("<", "<=", ">", ">=")


def operate(lowering: "Lowering", op: str, *args: Shape) -> Shape:
    """`op` is an operator or the name of a function."""
    if op == "list":
        return _listed(lowering, args)
    if op == "if":
        test = plain(args[0])
        if test.op == "value":
            return args[1] if test.value else args[2]
        shared = any(isinstance(arg, Record) for arg in args)
        return records.either(lowering.once(test) if shared else test, *args[1:])
    if any(isinstance(arg, Record) for arg in args):
        return _of_records(lowering, op, *args)
    return _of_terms(lowering, op, *map(plain, args))


def _listed(lowering: "Lowering", items: tuple[Shape, ...]) -> Shape:
    if any(lowering.kind(item) in ("list", "rows") for item in items):
        return Record({float(n): item for n, item in enumerate(items, 1)}, "rows")
    if any(lowering.kind(leaf) == "list" for item in items for leaf in leaves(item)):
        raise Unconvertible("a list cannot hold objects that hold lists")
    return each(lambda *parts: term("list", *parts), "list", *items)


def _of_terms(lowering: "Lowering", op: str, *args: Term) -> Term:
    kinds = [lowering.kind(arg) for arg in args]
    if op in ("[]", "pick") and kinds[0] == "text":
        text = lowering.once(args[0])
        at = lowering.once(args[1] if op == "[]" else formula("random(1, length(a))", text))
        at = formula("length(a) + b + 1", text, at) if (at.number or 0) < 0 else at
        return formula("slice(a, b, b)", text, at)
    if op == "number" and kinds == ["number"]:
        return args[0]
    if op in _ORDERINGS and kinds == ["text", "text"]:
        raise Unconvertible("a movie cannot put texts in order")
    if _counts(lowering, op, kinds, args):
        args = tuple(
            call("number", a) if k == "text" else a for a, k in zip(args, kinds, strict=True)
        )
    if op in _ORDERINGS and all(arg.number is not None for arg in args):
        return constant(bool(OPERATORS[op](args[0].value, args[1].value)))
    if op in _ORDERINGS:
        args = tuple(_as_number(lowering, arg) for arg in args)
    if op == "*" and args[1].number == 1:
        return args[0]
    if op == "+" and args[0] == term("list") and kinds[1] == "list":
        return args[1]
    if op in _OF_LISTS and (searched := args[op == "in"]).op == "variable":
        lowering.variables.searched.add(str(searched.value))
    if op in ("==", "!="):
        for one, other in (args, args[::-1]):
            if one.op == "variable" and other.op == "value" and other.value == 0:
                lowering.variables.compared.add(str(one.value))
    is_operator = op in OPERATORS or op in ("and", "or", "not", "negate")
    return term(op, *args) if is_operator else call(op, *args)


def _counts(lowering: "Lowering", op: str, kinds: list[str], args: tuple[Term, ...]) -> bool:
    """Whether JavaScript would take text among these for the number that it spells."""
    if op in ("==", "!="):
        variables = lowering.variables
        typed = any(arg.op == "variable" and arg.value in variables.typed for arg in args)
        return typed and "number" in kinds and not variables.unset_is_zero
    return op in ("*", "/", "%", "negate", *_ORDERINGS) or (op == "-" and "number" in kinds)


def _as_number(lowering: "Lowering", value: Term) -> Term:
    """What is not set may be empty text, which a movie cannot compare with a number."""
    if value.op == "if":
        return term("if", value.args[0], *(_as_number(lowering, it) for it in value.args[1:]))
    if value.op == "variable" and value.value in lowering.variables.tested:
        return formula('0 if a == "" else a', value)
    return constant(0) if value == records.BLANK else value


def _first(shape: Shape) -> Term:
    """Records in a list are told apart by their first field."""
    return next(leaves(shape), term("list"))


def _of_records(lowering: "Lowering", op: str, *args: Shape) -> Shape:
    whole, kinds = args[0], [lowering.kind(arg) for arg in args]
    if op in ("not in", "!="):
        return term("not", plain(_of_records(lowering, {"!=": "=="}.get(op, "in"), *args)))
    if op == "==":
        alike = each(lambda a, b: term("==", a, b), "record", *args)
        return records.joined("and", list(leaves(alike)), True)
    if op == "in" and isinstance(args[1], Record) and kinds[1] == "record":
        present = {key: lowering.defined(field) for key, field in args[1].fields.items()}
        key = plain(whole)
        unknown = key.op == "value" and key.value not in present
        return constant(False) if unknown else records.field_at(Record({**present}), key)
    if op == "length" and isinstance(whole, Record) and kinds[0] != "list":
        if kinds[0] == "record" and records.may_lack(whole, lowering.variables.optional):
            tests = map(lowering.defined, whole.fields.values())
            return call("tally", term("list", *tests), constant(True))
        return constant(len(whole.fields))
    if op in ("length", "in", "position", "tally") and "rows" not in kinds:
        return _of_terms(lowering, op, *map(_first, args))
    if op == "+" and kinds == ["record", "record"]:
        return Record(
            {k: v for arg in args if isinstance(arg, Record) for k, v in arg.fields.items()}
        )
    if op == "pick":
        last = plain(operate(lowering, "length", whole))
        return _of_records(lowering, "[]", whole, formula("random(1, a)", last))
    if op == "[]" and isinstance(whole, Record) and kinds[0] == "rows":
        return records.field_at(whole, lowering.once(plain(args[1])))
    if "rows" in kinds or kinds[0] == "record":
        return plain(next(arg for arg in args if isinstance(arg, Record)))
    if op == "+":
        return each(lambda a, b: term("+", a, b), "list", *args)
    if op == "-":
        at = lowering.held(formula("position(a, b[1])", _first(whole), _first(args[1])))
        without = "slice(a, 1, b - 1) + slice(a, b + 1, length(a))"
        return each(lambda a: formula(without, a, at), "list", whole)
    if op in ("[]", "slice"):
        rest = [lowering.held(plain(arg)) for arg in args[1:]]
        kind = "list" if op == "slice" else "record"
        return each(lambda a: _of_terms(lowering, op, a, *rest), kind, whole)
    return plain(next(arg for arg in args if isinstance(arg, Record)))
