"""JavaScript shares an object between its names, and a movie copies it.

So a change that is made through a temporary variable is made to the original as well.
"""

from typing import TYPE_CHECKING

from footlights.movie.twine.logic.formulas import CHANGES
from footlights.movie.twine.logic.storing import Original
from footlights.movie.twine.logic.terms import Term, call, constant, formula, member, term

if TYPE_CHECKING:
    from footlights.movie.twine.logic.lowering import Lowering

_WHOLES = ("record", "list", "rows")
_METHODS = {*CHANGES, ".deleteWith", ".set", ".reverse", ".sort"}
_PICKS = (".find", ".random", "either", ".first", ".last")
_ONLY_A_COPY = "it changes a copy, and the object that this came from stays as it was"
_MOVED = "the list changes while a loop changes its objects, so later rounds may miss theirs"


def run(lowering: "Lowering", statement: Term) -> None:
    """Does an assignment or calls a method."""
    target = statement.args[0]
    root, keys = _split(target)
    name, originals = str(root.value), lowering.trace.originals
    assigns = statement.op == "="
    if root.op != "variable" or not (assigns or statement.value in _METHODS):
        lowering.change(statement)
    elif assigns and not keys:
        _forget(lowering, target)
        _bind(lowering, root, statement.args[1])
    elif original := originals.get(name):
        original.changed = True
        run(lowering, _replaced(statement, root, original.place))
        originals[name] = original
        near = _fixed(keys[:1])
        lowering.change(term("=", reach(root, near), reach(original.place, near)))
    else:
        if name in originals:
            lowering.doubts.append(_ONLY_A_COPY)
        if name in lowering.trace.aliases and len(keys) > assigns and _fixed(keys):
            changed = lowering.known.changed.setdefault(lowering.trace.aliases[name], {})
            changed[_fixed(keys)] = None
        _forget(lowering, target)
        lowering.change(statement)


def reach(whole: Term, keys: tuple[Term, ...]) -> Term:
    for key in keys:
        whole = member(whole, key, 0)
    return whole


def is_place(given: Term) -> bool:
    return _split(given)[0].op == "variable"


def _split(place: Term) -> tuple[Term, tuple[Term, ...]]:
    if place.op != "member":
        return place, ()
    root, keys = _split(place.args[0])
    return root, (*keys, place.args[1])


def _fixed(keys: tuple[Term, ...]) -> tuple[Term, ...]:
    """Those before the first that is worked out."""
    return keys[: next((n for n, key in enumerate(keys) if key.op != "value"), len(keys))]


def _replaced(whole: Term, old: Term, new: Term) -> Term:
    if whole == old:
        return new
    return term(whole.op, *(_replaced(arg, old, new) for arg in whole.args), value=whole.value)


def _forget(lowering: "Lowering", target: Term) -> None:
    """What was copied from inside the target may no longer be where it was."""
    root, keys = _split(target)
    for name, original in lowering.trace.originals.items():
        held_in, at = _split(original.place) if original else (None, ())
        if original and held_in == root and at[: len(keys)] == keys:
            lowering.trace.originals[name] = None
            if original.looped and original.changed:
                lowering.doubts.append(_MOVED)


def _bind(lowering: "Lowering", target: Term, given: Term) -> None:
    name, originals = str(target.value), lowering.trace.originals
    looped = given.op == "each"
    value, place = given.args if looped else (given, given)
    picked = value.op == "call" and value.value in _PICKS and len(value.args) in (1, 2)
    originals.pop(name, None)
    # Its kind is known from the last time that the story was converted.
    whole = lowering.variables.kinds.get(lowering.path(target) or "") in _WHOLES
    if name[0] != "_" or not whole or not (looped or picked or is_place(place)):
        lowering.change(term("=", target, value))
        return
    if picked:
        place = _picked(value)
    if not is_place(place):
        lowering.change(term("=", target, value))
        originals[name] = None
        return
    root, keys = _split(place)
    if not looped:
        place = reach(root, tuple(lowering.held(lowering.scalar(key)) for key in keys))
    lowering.change(term("=", target, value if looped or value.value == ".find" else place))
    outer = originals.get(str(root.value))
    lost = root == target or (str(root.value) in originals and outer is None)
    originals[name] = None if lost else Original(place, looped)


def _picked(pick: Term) -> Term:
    """Where the item lies that a method gives."""
    items = pick.args[0]
    last = term("-", member(items, constant("length"), 0), constant(1))
    if pick.value == ".find":
        return member(items, call(".findIndex", *pick.args), 0)
    if len(pick.args) > 1:
        return pick
    at = {".first": constant(0), ".last": last}.get(str(pick.value), call("random", last))
    return member(items, at, 0)


def each(lowering: "Lowering", source: Term, items: Term, count: Term) -> Term:
    """One round's item, with where its original lies. `items` is the loop's copy of `source`."""
    copy = formula("a[b]", items, count)
    if not lowering.known.shares:
        return copy
    if is_place(source) and lowering.kind(lowering.value(source)) == "record":
        key = formula("a[b]", call(".keys", source), count)
    else:
        # Earlier rounds may have deleted their items.
        gone = call("Math.max", constant(0), formula("length(a) - length(b)", items, source))
        key = formula("a - 1 - b", count, gone)
    return term("each", copy, member(source, key, 0))
