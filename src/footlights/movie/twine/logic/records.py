"""Objects, datamaps and nested lists, which a movie holds as one variable for each field."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import reduce

from footlights.movie.expressions.values import Item
from footlights.movie.twine.logic.terms import Term, Unconvertible, constant, formula, term

BLANK = constant("")


@dataclass(frozen=True)
class Record:
    fields: dict[Item, "Shape"]
    kind: str = "record"
    """A `record`; a `list` of them, with a list for each field; or `rows`, a list of lists of fixed
    length, with a field for each."""


Shape = Term | Record


def leaves(shape: Shape) -> Iterator[Term]:
    if isinstance(shape, Term):
        yield shape
    else:
        for inner in shape.fields.values():
            yield from leaves(inner)


def may_lack(shape: Shape, optional: set[str]) -> bool:
    return any(leaf.op == "variable" and leaf.value in optional for leaf in leaves(shape))


def plain(shape: Shape) -> Term:
    if isinstance(shape, Record):
        raise Unconvertible("a movie can use an object or a nested list only one field at a time")
    return shape


def each(make: Callable[..., Term], kind: str, *shapes: Shape) -> Shape:
    """Makes one value from the shapes, field by field."""
    keys = {key: None for shape in shapes if isinstance(shape, Record) for key in shape.fields}
    if not keys:
        empty = any(isinstance(shape, Record) for shape in shapes)
        return Record({}, kind) if empty else make(*shapes)
    fields = {key: each(make, "record", *(field(s, key) for s in shapes)) for key in keys}
    return Record(fields, kind)


def field(shape: Shape, key: Item) -> Shape:
    if isinstance(shape, Term):
        return shape
    return shape.fields[key] if key in shape.fields else _blank_field(shape)


def _blank_field(record: Record) -> Term:
    """What stands for a field that a record lacks. In a list, one for each of its items."""
    if record.kind != "list":
        return BLANK
    known = next(leaves(record), term("list"))
    if known.op != "list":
        raise Unconvertible("the objects in this list do not all have the same fields")
    return term("list", *[BLANK] * len(known.args))


def kind_of(*shapes: Shape) -> str:
    return next((shape.kind for shape in shapes if isinstance(shape, Record)), "record")


def either(test: Term, chosen: Shape, otherwise: Shape) -> Shape:
    return each(lambda a, b: term("if", test, a, b), kind_of(chosen, otherwise), chosen, otherwise)


def field_at(record: Record, key: Term) -> Shape:
    if key.op == "value":
        return record.fields.get(key.value, BLANK)
    if not record.fields:
        raise Unconvertible("its keys are only known as the story plays")
    found: Shape = BLANK
    for name, inner in reversed(record.fields.items()):
        found = either(term("==", key, constant(name)), inner, found)
    return found


def with_field(record: Record, key: Term, value: Shape) -> Record:
    if key.op == "value":
        return Record(record.fields | {key.value: value}, record.kind)
    if not record.fields:
        raise Unconvertible("its keys are only known as the story plays")
    tests = {name: term("==", key, constant(name)) for name in record.fields}
    return Record(
        {n: either(tests[n], value, old) for n, old in record.fields.items()}, record.kind
    )


def with_item(whole: Shape, position: Term, value: Shape) -> Shape:
    source = "slice(a, 1, b - 1) + [c] + slice(a, b + 1, length(a))"
    if (position.number or 0) < 0:
        source = "slice(a, 1, length(a) + b) + [c] + slice(a, length(a) + b + 2, length(a))"
    return each(lambda a, c: formula(source, a, position, c), "list", whole, value)


def joined(op: str, terms: list[Term], empty: bool) -> Term:
    return reduce(lambda a, b: term(op, a, b), terms) if terms else constant(empty)
