"""Converts what goes to another passage, or shows or runs one."""

from footlights.movie.expressions.values import show
from footlights.movie.twine.converting import MAX_COPIES, Conversion, convert
from footlights.movie.twine.effects import (
    Case,
    Go,
    If,
    Include,
    Invoke,
    Leave,
    Part,
    Rewrite,
    Target,
    Widget,
    setting,
)
from footlights.movie.twine.formats.macros import unconverted
from footlights.movie.twine.logic.lowering import Lowering
from footlights.movie.twine.logic.sharing import is_place, reach
from footlights.movie.twine.logic.terms import Term, Unconvertible, constant, term, variable
from footlights.movie.twine.logic.texts import OWN
from footlights.movie.twine.tree import Macro, Node

MAX_CASES = 200
"""Passages that one worked-out name may show."""
_WIDGET = variable(f"{OWN}widget \2")
"""Says which of its widgets a scene is called for."""


def _passage(conversion: Conversion, name: str) -> str:
    if found := conversion.sources.targets.find(name):
        return found
    conversion.missing.add(name)
    raise Unconvertible(conversion.sources.targets.explain(name, "it is left out"))


def _possible(lowering: Lowering, name: Term) -> list[str]:
    texts = dict.fromkeys(lowering.variables.spellings(name))
    return [text for text in texts if text in lowering.known.passages]


@convert.register
def _go(go: Go, conversion: Conversion) -> None:
    known = conversion.known
    with conversion.lowering(go.origin) as lowering:
        name = lowering.scalar(go.to)
        if name.op == "value":
            passage = _passage(conversion, show(name.value))
            known.entered.add(passage)
            lowering.steps.append({"go": passage})
        else:
            known.entered.update(_possible(lowering, name))
            lowering.steps.append({"goto": lowering.source(name)})


@convert.register
def _leave(leave: Leave, conversion: Conversion) -> None:
    conversion.script.add(leave.by)


@convert.register
def _include(include: Include, conversion: Conversion) -> None:
    origin, passage, cases = include.origin, None, list[Node]()
    with conversion.lowering(origin) as lowering:
        name = lowering.scalar(include.passage)
        if name.text is not None:
            passage = _passage(conversion, name.text)
        elif 0 < len(possible := _possible(lowering, name)) <= MAX_CASES:
            name = lowering.held(name)
            for text in map(constant, possible):
                case = Case(origin, term("==", name, text), [Include(origin, text)])
                cases.append(If(origin, [case]))
        else:
            raise Unconvertible("its passage is only known as the story plays")
    conversion.walk(cases)
    if passage is not None:
        _run(conversion, origin, passage)


def _run(conversion: Conversion, origin: Macro, passage: str) -> None:
    known, now = conversion.known, conversion.now
    known.included.add(passage)
    copying = (conversion.passage.name, *now.copying)
    if passage in known.timed and passage not in copying and len(copying) <= MAX_COPIES:
        silent = now.silent or passage in conversion.sources.framing.silent
        inside = {"passage": known.passages[passage], "copying": (*now.copying, passage)}
        with conversion.setting(silent=silent, **inside):
            conversion.walk(conversion.sources.trees[passage])
    elif now.silent and passage in known.seen:
        hidden = Part(origin, "unseen", [Include(origin, constant(passage))], sure=True)
        with conversion.setting(silent=False):
            conversion.walk([hidden, Rewrite(origin, Target("unseen"), [])])
    else:
        conversion.script.add({"call": passage})


def _arguments(widget: str) -> str:
    return f"{OWN}{widget} \2"


@convert.register
def _widget(widget: Widget, conversion: Conversion) -> None:
    """A passage's widgets share its scene."""
    conversion.known.widgets.setdefault(widget.name, conversion.now.passage.name)
    conversion.known.variables.holds(_arguments(widget.name), "record")
    outer = conversion.trace.aliases
    conversion.trace.aliases = dict.fromkeys(("_args", "args"), _arguments(widget.name))
    with conversion.lowering(widget.origin) as lowering:
        test = lowering.source(lowering.test(term("==", _WIDGET, constant(widget.name))))
        body = [*widget.body, setting(widget.origin, _WIDGET, constant(""))]
        lowering.steps.append({"if": test, "then": conversion.block(body, apart=True, widget=True)})
    conversion.trace.aliases = outer


@convert.register
def _invoke(invoke: Invoke, conversion: Conversion) -> None:
    origin = invoke.origin
    passage = conversion.known.widgets.get(origin.name)
    if passage is None or origin.body:
        conversion.walk(unconverted(origin))
        return
    numbered = [part for n, arg in enumerate(invoke.arguments) for part in (constant(n), arg)]
    with conversion.lowering(origin) as lowering:
        given = term("map", *numbered, constant("length"), constant(len(invoke.arguments)))
        lowering.run(term("=", variable(_arguments(origin.name)), given))
    conversion.walk([setting(origin, _WIDGET, constant(origin.name))])
    _run(conversion, origin, passage)
    conversion.walk(_handed_back(invoke, conversion))


def _handed_back(invoke: Invoke, conversion: Conversion) -> list[Node]:
    """A widget is given copies, so what it changes in them is copied back."""
    held, nodes = _arguments(invoke.origin.name), list[Node]()
    places = {constant(n): arg for n, arg in enumerate(invoke.arguments) if is_place(arg)}
    for keys in list(conversion.known.changed.get(held, ())):
        if keys[0] in places:
            place = reach(places[keys[0]], keys[1:])
            nodes.append(setting(invoke.origin, place, reach(variable(held), keys)))
    return nodes
