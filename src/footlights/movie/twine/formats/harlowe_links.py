"""Harlowe's links, clicks and other things to press."""

import re

from footlights.movie.format.actions.page import Side
from footlights.movie.twine import effects as fx
from footlights.movie.twine.formats import harlowe, macros
from footlights.movie.twine.logic.terms import Term, constant, term
from footlights.movie.twine.tree import (
    Link,
    Macro,
    Node,
    Tag,
    Text,
)

SIDES: dict[str, Side] = {"replace": "instead", "append": "after", "prepend": "before"}
_LINKS: dict[str, Side] = {"link": "instead", "linkreplace": "instead"}
_LINKS |= {"linkreveal": "after", "linkappend": "after", "linkrepeat": "after"}
_CLICK = re.compile("(?:click|mouseover|mouseout)(replace|append|prepend|goto|undo|rerun|)")
_WHOLE_PAGE = ("page", "passage")


def target_of(given: Term) -> fx.Target:
    if given.op != "hook":
        return fx.Target(words=given)
    return fx.Target(fx.PASSAGE if given.value in _WHOLE_PAGE else str(given.value))


def link(macro: Macro, args: list[Term]) -> list[Node]:
    """Nothing for a macro that is none of these."""
    name, body, first = macro.name, macro.body, args[0]
    label: list[Node] = [fx.Show(macro, first)]
    label = label if first.text is None else harlowe.markup(first.text, macro.at)
    if name in _LINKS:
        return [fx.Click(macro, label, body, _LINKS[name], again=name == "linkrepeat")]
    if click := _CLICK.fullmatch(name):
        return _click(macro, args, click[1])
    match name:
        case "linkgoto" | "linkrevealgoto":
            inside, rest = (body, []) if name == "linkrevealgoto" else ([], body)
            if (passage := args[-1].text) is not None:
                return [Link(passage, label, macro.at, body=inside), *rest]
            return [fx.Click(macro, label, [*inside, fx.Go(macro, args[-1])]), *rest]
        case "linkundo":
            return [fx.Click(macro, label, [fx.Leave(macro, "undo")], goes_back=True), *body]
        case "linkshow":
            shows: list[Node] = [fx.Rewrite(macro, target_of(it), None) for it in args[1:]]
            return [fx.Click(macro, label, shows), *body]
        case "linkrerun":
            return _rerun(macro, label)
        case "cyclinglink" | "dropdown":
            binds = re.match(r"2?bind\b", macro.arguments[0] if macro.arguments else "")
            values = term("list", *args[bool(binds) :])
            start = (
                macros.position_of(first, values) if binds and binds[0] == "2bind" else constant(1)
            )
            return [*macros.cycling(macro, first if binds else None, values, values, start), *body]
        case "checkbox" if len(args) == 2:
            box = macros.box(macro, first, constant(True), constant(False), args[1].text or "")
            keeps = macro.arguments[0].startswith("2bind")
            return [*([] if keeps else [fx.setting(macro, first, constant(False))]), box, *body]
    return []


def is_question(macro: Macro) -> bool:
    binds = macro.arguments and re.match(r"2?bind\b", macro.arguments[0])
    return macro.name == "dialog" and len(macro.arguments) > 2 and bool(binds)


def question(macro: Macro, args: list[Term], rest: list[Node]) -> list[Node]:
    """A dialog holds up what follows it, which then takes the place of its buttons."""
    bound, words, *buttons = args
    name, links = f"dialog-{macro.at}", list[Node]()
    for button in buttons:
        answer: list[Node] = [
            fx.setting(macro, bound, button),
            fx.Rewrite(macro, fx.Target(name), rest),
        ]
        links += [Text("\n"), fx.Click(macro, [fx.Show(macro, button)], answer)]
    apart = Tag("p", macro.at)
    return [apart, fx.Show(macro, words), apart, fx.Part(macro, name, links[1:], sure=True)]


def _rerun(macro: Macro, on: list[Node] | fx.Target) -> list[Node]:
    name = f"rerun-{macro.at}"
    again = fx.Rewrite(macro, fx.Target(name), macro.body)
    return [fx.Click(macro, on, [again], again=True), fx.Part(macro, name, [], sure=True)]


def _click(macro: Macro, args: list[Term], manner: str) -> list[Node]:
    on: list[Node] | fx.Target = target_of(args[0])
    on = [Text("→")] if on == fx.Target(fx.PASSAGE) else on
    if manner == "rerun":
        return _rerun(macro, on)
    if manner in ("goto", "undo"):
        leave = fx.Go(macro, args[-1]) if manner == "goto" else fx.Leave(macro, "undo")
        return [fx.Click(macro, on, [leave]), *macro.body]
    if isinstance(on, list):
        rewrite = fx.Rewrite(macro, fx.Target(fx.PASSAGE), macro.body)
        return [fx.Click(macro, on, [rewrite] if manner == "replace" else macro.body, "instead")]
    return [fx.Click(macro, on, macro.body, SIDES.get(manner, "here"))]
