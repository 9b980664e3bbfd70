"""Sums and sorts a list, with a loop."""

from typing import TYPE_CHECKING

from footlights.movie.twine.logic.terms import (
    Term,
    Unconvertible,
    call,
    constant,
    formula,
    member,
    term,
)

if TYPE_CHECKING:
    from footlights.movie.twine.logic.lowering import Lowering
    from footlights.movie.twine.logic.records import Shape


def _parted(name: str, args: tuple[Term, ...]) -> tuple[Term, tuple[Term, ...]]:
    """The list, and the function if there is one. A macro takes the items last."""
    if not name.endswith(":"):
        return args[0], args[1:2]
    takes_function = args[0].op in ("lambda", "lambda2")
    return term("list", *args[takes_function:]), args[:takes_function]


def folded(lowering: "Lowering", name: str, args: tuple[Term, ...]) -> "Shape":
    items, functions = _parted(name, args)
    if not functions or functions[0].op != "lambda2":
        raise Unconvertible("a function is converted only if it is one expression")
    total, item, body = functions[0].args
    held, result = lowering.fresh("items"), lowering.fresh("total")
    lowering.assign(held, lowering.value(items))
    starts = name == ".reduce" and len(args) > 2
    lowering.assign(total, lowering.value(args[2] if starts else member(held, constant(1), 1)))
    rest = lowering.value(held if starts else call(".slice", held, constant(1)))
    with lowering.for_each(item, rest):
        lowering.assign(total, lowering.value(body))
    lowering.assign(result, lowering.value(total))
    return lowering.value(result)


def in_order(lowering: "Lowering", name: str, args: tuple[Term, ...]) -> "Shape":
    """A movie cannot compare texts, so only a function that subtracts can say their order."""
    items, functions = _parted(name, args)
    function = functions[0] if functions else None
    if function is None or function.op != "lambda2" or function.args[2].op != "-":
        lowering.doubts.append("the list keeps its order")
        return lowering.value(items)
    earlier, item, difference = function.args
    done, at = lowering.fresh("sorted"), lowering.fresh("at")
    unsorted = lowering.held(lowering.value(items))
    lowering.assign(done, term("list"))
    with lowering.for_each(item, unsorted):
        stays = term("lambda", earlier, term("<=", difference, constant(0)))
        lowering.assign(at, lowering.value(call(".countWith", done, stays)))
        before, after = call(".slice", done, constant(0), at), call(".slice", done, at)
        lowering.assign(done, lowering.value(formula("a + [b] + c", before, item, after)))
    if name == ".sort" and items.op in ("variable", "member"):
        lowering.assign(items, lowering.value(done))
    return lowering.value(done)
