"""Converts what sets a variable or shows a value. Twine reads the markup in text that it shows."""

from itertools import zip_longest

from footlights.movie.twine.converting import MAX_COPIES, Conversion, convert
from footlights.movie.twine.effects import Case, Do, If, Show
from footlights.movie.twine.logic.lowering import Lowering
from footlights.movie.twine.logic.terms import Term, constant, term
from footlights.movie.twine.logic.texts import slot, slot_variable
from footlights.movie.twine.marking import keep_links
from footlights.movie.twine.tree import Macro, Node, Text

MAX_CASES = 60
"""Texts with markup that one value may turn out to be."""


@convert.register
def _do(do: Do, conversion: Conversion) -> None:
    for part in do.changes.args if do.changes.op == ";" else [do.changes]:
        with conversion.lowering(do.origin) as lowering:
            lowering.run(part)


@convert.register
def _show(show: Show, conversion: Conversion) -> None:
    nodes: list[Node] | None = None
    root = next(part for part in show.value.walk() if part.op != "member")
    if show.unset is not None and root.op == "variable":
        path = conversion.trace.aliases.get(str(root.value), str(root.value))
        if path not in conversion.known.variables.assigned:
            conversion.write(show.unset)
            return
    with conversion.lowering(show.origin) as lowering:
        value, marked = lowering.scalar(show.value), None
        shown, copying = str(value), conversion.now.copying
        as_typed = show.value.op == "lowered" and show.value.value
        if not as_typed and shown not in copying and len(copying) < MAX_COPIES:
            marked = _as_nodes(conversion, lowering, show.origin, value)
        source = lowering.source(value) if marked is None else ""
        nodes = marked or []
    if nodes is None:
        keep_links(conversion, show.origin.source, show.origin.at)
    elif source:
        conversion.write_hole(source)
    else:
        # Text that is written out in the macro is no copy of anything.
        with conversion.setting(copying=copying if show.value.text else (*copying, shown)):
            conversion.walk(nodes)


def _markup(conversion: Conversion, text: str, origin: Macro) -> list[Node] | None:
    """None for text that shows as it is."""
    nodes = conversion.format.markup(text, origin.at)
    plain = all(isinstance(node, Text) for node in nodes)
    return None if plain and "".join(getattr(n, "text", "") for n in nodes) == text else nodes


def _parts(value: Term) -> list[Term]:
    """What is joined to make some text. Whatever comes before the first quote is a sum."""
    if value.op == "+" and any(part.text is not None for part in value.walk()):
        return [*_parts(value.args[0]), value.args[1]]
    return [value]


def _as_nodes(
    conversion: Conversion, lowering: Lowering, origin: Macro, value: Term
) -> list[Node] | None:
    """None if a hole will do."""
    if value.text is not None:
        return _markup(conversion, value.text, origin) or [Text(value.text)]
    texts = lowering.variables.texts_in(value)
    marked = [text for text in texts if _markup(conversion, text, origin) is not None]
    if lowering.kind(value) == "text" and len(parts := _parts(value)) > 1:
        if (nodes := _built(conversion, lowering, origin, parts)) is not None:
            return nodes
        return [Show(origin, term("lowered", part)) for part in parts]
    if any(text in lowering.variables.joined for text in marked):
        lowering.doubts.append("the markup in text that was joined earlier is shown as typed")
    if not (marked := [text for text in marked if text not in lowering.variables.joined]):
        return None
    if value.op == "if":
        test, *shown = (term("lowered", arg) for arg in value.args)
        sides = zip((test, None), shown, strict=True)
        return [If(origin, [Case(origin, test, [Show(origin, it)]) for test, it in sides])]
    value = lowering.once(value)
    if len(marked) > MAX_CASES:
        lowering.doubts.append("the markup in some of its texts is shown as typed")
    others = texts != marked[:MAX_CASES] or lowering.kind(value) != "text"
    return [_by_cases(origin, value, marked[:MAX_CASES], others)]


def _by_cases(origin: Macro, value: Term, marked: list[str], others: bool) -> If:
    """A case for each text with markup, and perhaps one for the `others`."""
    tests = (term("lowered", term("==", value, constant(text))) for text in marked)
    shown = [*map(constant, marked), *[term("lowered", value, value="as typed")] * others]
    return If(
        origin, [Case(origin, test, [Show(origin, it)]) for test, it in zip_longest(tests, shown)]
    )


def _built(
    conversion: Conversion, lowering: Lowering, origin: Macro, parts: list[Term]
) -> list[Node] | None:
    """The markup that they make, if any, with each value in a variable that a slot stands for."""
    slots = {n: slot(origin.at * 1000 + n) for n, part in enumerate(parts) if part.text is None}
    text = "".join(slots.get(n) or part.text or "" for n, part in enumerate(parts))
    nodes = _markup(conversion, text, origin)
    for n, mark in slots.items() if nodes is not None else ():
        lowering.assign(slot_variable(mark), parts[n])
    return nodes
