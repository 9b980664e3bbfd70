"""Lists the keys and values of an object, a datamap or an array."""

from typing import TYPE_CHECKING

from footlights.movie.expressions.values import Item
from footlights.movie.twine.logic import records
from footlights.movie.twine.logic.operations import operate
from footlights.movie.twine.logic.records import Record, Shape, plain
from footlights.movie.twine.logic.terms import Unconvertible, constant, formula, term

if TYPE_CHECKING:
    from footlights.movie.twine.logic.lowering import Lowering

KEYS = ("datanames:", "dmnames:", "Object.keys", ".keys")
VALUES = ("datavalues:", "dmvalues:", "Object.values", ".values")


def entries(lowering: "Lowering", name: str, whole: Shape) -> Shape:
    """Harlowe gives them in the order of the alphabet."""
    if lowering.kind(whole) in ("number", "text") and name in VALUES:
        raise Unconvertible("only a list or an object can be gone through")
    if not isinstance(whole, Record) or whole.kind != "record":
        count = plain(operate(lowering, "length", whole))
        return formula("slice(range(0, a), 1, a)", count) if name in KEYS else whole
    keys = sorted(whole.fields, key=str) if name.endswith(":") else list(whole.fields)
    items = {key: whole.fields[key] if name in VALUES else constant(key) for key in keys}
    return _present(lowering, whole, items)


def _present(lowering: "Lowering", whole: Record, items: dict[Item, Shape]) -> Shape:
    """A list with an item for each field that the object has by now."""
    if not records.may_lack(whole, lowering.variables.optional):
        return operate(lowering, "list", *items.values())
    if any(lowering.kind(item) in ("list", "rows") for item in items.values()):
        lowering.doubts.append("it also lists the fields that are not set")
        return operate(lowering, "list", *items.values())
    found = lowering.fresh("entries")
    lowering.assign(found, term("list"))
    for key, item in items.items():
        so_far, field = lowering.value(found), whole.fields[key]
        longer = operate(lowering, "+", so_far, operate(lowering, "list", item))
        if records.may_lack(field, lowering.variables.optional):
            longer = operate(lowering, "if", lowering.defined(field), longer, so_far)
        lowering.assign(found, longer)
    return lowering.value(found)


def pairs(lowering: "Lowering", whole: Shape) -> Shape:
    if not isinstance(whole, Record) or whole.kind != "record":
        raise Unconvertible("only a datamap has entries")
    items: dict[Item, Shape] = {
        key: Record({"name": constant(key), "value": whole.fields[key]})
        for key in sorted(whole.fields, key=str)
    }
    return _present(lowering, whole, items)
