"""SugarCube's links, buttons and other things to click."""

import re

from footlights.movie.format.actions.page import Side
from footlights.movie.twine import effects as fx
from footlights.movie.twine.formats import macros, sugarcube
from footlights.movie.twine.logic.javascript import Reader
from footlights.movie.twine.logic.terms import Term, call, constant, term
from footlights.movie.twine.logic.texts import filled_in
from footlights.movie.twine.tree import LineMark, Link, Macro, Node, Text, words_of

_REVEALS: dict[str, Side] = {"linkreplace": "instead", "linkappend": "after"}
_REVEALS |= {"linkprepend": "before"}
_EVALUATED = re.compile(r"""["'$_\ue002]|setup[.\[]|-?[0-9.]++$|(?:true|false|null|undefined)$""")


def argument(written: str) -> Term:
    """A bare word is text."""
    if written.startswith("`"):
        return Reader.read(written.strip("`"))
    return Reader.read(written) if _EVALUATED.match(written) else filled_in(written)


def statements(macro: Macro, code: str) -> list[Node]:
    whole = Reader.read(code)
    nodes: list[Node] = []
    for part in whole.args if whole.op == ";" else [whole]:
        name = part.value if part.op == "call" else ""
        if name == "Engine.play" and part.args:
            nodes.append(fx.Go(macro, part.args[0]))
        elif name in ("Engine.backward", "Engine.restart"):
            nodes.append(fx.Leave(macro, "undo" if name == "Engine.backward" else "end"))
        else:
            nodes.append(fx.Do(macro, part))
    return nodes


def _label(macro: Macro, given: Term) -> list[Node]:
    return [fx.Show(macro, given)] if given.text is None else sugarcube.markup(given.text, macro.at)


def _bracketed(macro: Macro, written: str) -> list[Node]:
    return sugarcube.markup(written, macro.at) if written.startswith("[") else []


def link(macro: Macro, args: list[Term]) -> list[Node]:
    """Nothing for a macro that is no link."""
    name = macro.name
    marked = _bracketed(macro, macro.arguments[0]) if args else []
    given = marked[0] if marked and isinstance(marked[0], Link) else None
    default = constant(name.title())
    label = given.label if given else marked or _label(macro, args[0] if args else default)
    body: list[Node] = [fx.Silent(macro, macro.body)] if macro.body else []
    if name in _REVEALS:
        return [fx.Click(macro, label, macro.body, _REVEALS[name])]
    if name == "actions":
        return [node for written in macro.arguments for node in _action(macro, written)]
    if name == "choice" and args:
        rough = macros.unconverted(macro, "the other choices stay open after it is taken")
        named = _label(macro, args[-1])
        return [given or Link(args[0].text or "", named, macro.at), *rough]
    if name not in ("link", "button", "click", "back", "return"):
        return []
    if given and (name not in ("back", "return") or words_of(label) != given.target):
        return [Link(given.target, label, macro.at, given.setter, body=body)]
    if len(args) > 1 and macro.arguments[1] not in ("class", "id"):
        if (passage := args[1].text) is not None:
            return [Link(passage, label, macro.at, body=body)]
        return [fx.Click(macro, label, [*body, fx.Go(macro, args[1])])]
    if name in ("back", "return"):
        leave = fx.Leave(macro, "undo") if name == "back" else fx.Go(macro, call("previous"))
        return [fx.Click(macro, label, [leave], goes_back=True)]
    return [fx.Click(macro, label, body, again=True)]


def _action(macro: Macro, written: str) -> list[Node]:
    """It is listed until its passage has been seen."""
    name = macros.literal(written) or written
    (given, *_) = _bracketed(macro, written) or [Link(name, [Text(name)], macro.at)]
    if not isinstance(given, Link):
        return []
    unseen = term("not", call("hasVisited", constant(given.target)))
    return [fx.If(macro, [fx.Case(macro, unseen, [LineMark("item"), given])])]


def control(macro: Macro, args: list[Term]) -> list[Node]:
    """Nothing for a macro that is no part of a form."""
    if not args or not (args[0].text or "").startswith(("$", "_")):
        return []
    bound, flags = Reader.read(args[0].text or ""), set(macro.arguments)
    match macro.name:
        case "checkbox" if len(args) > 2:
            first = [fx.setting(macro, bound, args[1 + ("checked" in flags)])]
            return [*first[: "autocheck" not in flags], macros.box(macro, bound, args[2], args[1])]
        case "radiobutton" if len(args) > 1:
            first = [fx.setting(macro, bound, args[1])]
            return [*first[: "checked" in flags], macros.box(macro, bound, args[1], args[1])]
        case "cycle" | "listbox":
            return _options(macro, bound)
        case "textbox" | "textarea" | "numberbox" if len(args) > 1:
            box = fx.TextBox(macro, bound, macro.name == "numberbox", macro.name == "textarea")
            passage = args[2].text if len(args) > 2 and args[2].text != "autofocus" else None
            onward: list[Node] = (
                [Text(" "), Link(passage, [Text(passage)], macro.at)] if passage else []
            )
            return [*macros.text_box(box, args[1]), *onward]
    return []


def _options(macro: Macro, bound: Term) -> list[Node]:
    labels, values, start = [], [], 1
    for option in macro.body:
        if isinstance(option, Macro) and option.name == "optionsfrom":
            source = Reader.read(option.source[len("<<optionsfrom") : -2])
            labels.append(term("spread", call("labels", source)))
            values.append(term("spread", call(".values", source)))
        elif isinstance(option, Macro) and option.name == "option" and option.arguments:
            given = [argument(it) for it in option.arguments if it != "selected"] or [constant("")]
            labels.append(given[0])
            values.append(given[:2][-1])
            start = len(values) if "selected" in option.arguments else start
    if not values:
        return macros.unconverted(macro, "it has no options")
    listed = term("list", *values)
    first = (
        macros.position_of(bound, listed) if "autoselect" in macro.arguments else constant(start)
    )
    return macros.cycling(macro, bound, term("list", *labels), listed, first)
