"""What Harlowe's macros come to."""

import re

from footlights.movie.format.actions.page import Side
from footlights.movie.twine import effects as fx
from footlights.movie.twine.formats import harlowe, macros
from footlights.movie.twine.formats.framing import Framing, shown
from footlights.movie.twine.formats.harlowe_links import (
    SIDES,
    is_question,
    link,
    question,
    target_of,
)
from footlights.movie.twine.logic.formulas import FORMULAS
from footlights.movie.twine.logic.harlowe import HarloweReader
from footlights.movie.twine.logic.terms import UNDEFINED, Term, call, constant, formula, term
from footlights.movie.twine.logic.texts import filled_in
from footlights.movie.twine.story import Story
from footlights.movie.twine.tree import (
    Hook,
    Link,
    Macro,
    Node,
    Styled,
    Tag,
    Text,
    Variable,
    descendants,
)

read = HarloweReader.read

_WIDTH = r"=++[^=\s]++=*+|[^=\s]++=++|X++"
_MISSING = Term("unreadable", value="its arguments are missing")


def framing(story: Story) -> Framing:
    def tagged(tag: str) -> list[str]:
        return sorted(passage.name for passage in story.passages if tag in passage.tags)

    tags = "startup", "header", "footer"
    return Framing(tagged("startup"), shown(tagged("header")), shown(tagged("footer")), tags=tags)


def target(written: str) -> Term:
    """A link's passage is markup too, so it may hold a macro or variables."""
    if written.lstrip().startswith("("):
        return read(written)
    first, *rest = (
        read(part) if n % 2 else filled_in(part)
        for n, part in enumerate(re.split(r"((?:\$|(?<!\w)_)[^\W\d]\w*+)", written.strip()))
        if part
    )
    for part in rest:
        first = term("+", first, part)
    return first


def interpret(nodes: list[Node]) -> list[Node]:
    meant: list[Node] = []
    nodes = _attached(nodes)
    for n, node in enumerate(nodes):
        if isinstance(node, Macro) and is_question(node):
            return [*meant, *question(node, _arguments(node), nodes[n + 1 :])]
        if isinstance(node, Variable):
            origin = Macro("", [], node.source, node.at)
            typed = None if node.source[0] == "$" else node.source
            meant.append(fx.Show(origin, read(node.source), typed))
        elif not isinstance(node, Macro):
            meant.append(node)
        elif node.name in ("else", "elseif"):
            test = _arguments(node)[0] if node.name == "elseif" else None
            macros.add_case(meant, fx.Case(node, test, node.body))
        else:
            meant += _macro(node)
    return meant


def _attached(nodes: list[Node]) -> list[Node]:
    """A condition or link with no hook takes the link or macro that follows it."""
    joined: list[Node] = []
    for node in nodes:
        at = len(joined) - 1 - bool(joined and joined[-1] == Text(" "))
        last = joined[at] if at >= 0 else None
        if isinstance(last, Macro) and _wants_hook(last) and isinstance(node, Link | Macro):
            joined[at:] = [Macro(last.name, last.arguments, last.source, last.at, [node], True)]
        else:
            joined.append(node)
    return joined


def _wants_hook(macro: Macro) -> bool:
    changer = macro.name in harlowe.OUTERMOST or macro.name[0] in "$_"
    return changer and not macro.hooked and not macro.body


def _arguments(macro: Macro) -> list[Term]:
    return [*map(read, macro.arguments)] or [_MISSING]


def _macro(macro: Macro) -> list[Node]:
    name, body, args = macro.name, macro.body, _arguments(macro)
    first = args[0]
    if name[0] in "$_" and macro.source == name:
        return [fx.If(macro, [fx.Case(macro, term("changer", read(name)), body)])]
    if found := _change(macro, args) or _flow(macro, args) or link(macro, args):
        return found
    if name.removesuffix("with") in SIDES and (body or macro.hooked or name in SIDES):
        return [_rewrite(macro, it, body, SIDES[name.removesuffix("with")]) for it in args]
    match name:
        case "show" | "rerun":
            return [*(fx.Rewrite(macro, target_of(it), None) for it in args), *body]
        case "hide":
            return [*(fx.Rewrite(macro, target_of(it), []) for it in args), *body]
        case "hidden" if all(isinstance(node, Hook) and node.name for node in body):
            return [Hook(n.name, True, n.source, n.at, n.body) for n in body if isinstance(n, Hook)]
        case "hook" if first.text:
            return [Hook(first.text, False, macro.source, macro.at, body)]
        case "collapse":
            return [Styled("collapsed", body=body)]
        case "textstyle" if len(args) == 1 and first.text in ("bold", "italic") and body:
            return [Styled("bold" if first.text == "bold" else "italic", body=body)]
        case "print":
            return [fx.Show(macro, first), *body]
        case "alert" | "dialog" if first.text:
            words: list[Node] = [Tag("p", macro.at), fx.Show(macro, first), Tag("p", macro.at)]
            return [*macros.unconverted(macro, "its words go on the page"), *words]
        case "inputbox" | "input" | "forceinput" | "forceinputbox" if _binds(macro):
            return [*_text_box(macro, first, args[1:]), *body]
        case "inputbox" | "input":
            return macros.unconverted(macro, "no variable keeps what is typed in it")
    if (body or macro.hooked) and f"{name}:" not in FORMULAS:
        return macros.unconverted(macro)
    return [fx.Show(macro, read(macro.source)), *body]


def _binds(macro: Macro) -> bool:
    return bool(macro.arguments and re.match(r"2?bind\b", macro.arguments[0]))


def _text_box(macro: Macro, bound: Term, rest: list[Term]) -> list[Node]:
    """Its width, as in "=XX=", and its number of lines may come before its first text."""
    texts = [arg for arg in rest if arg.number is None]
    sized = len(texts) > 1 or (texts and re.fullmatch(_WIDTH, texts[0].text or ""))
    default = (texts[bool(sized) :] or [constant("")])[-1]
    if macro.name.startswith("force"):
        rough = macros.unconverted(macro, "its text shows at once, without typing")
        return [fx.setting(macro, bound, default), fx.Show(macro, bound), *rough]
    box = fx.TextBox(macro, bound, long=macro.name == "inputbox")
    return macros.text_box(box, default, keeps=macro.arguments[0].startswith("2"))


def _change(macro: Macro, args: list[Term]) -> list[Node]:
    if macro.name == "move":
        args = [part for arg in args for part in _moving(arg)]
    elif macro.name not in ("set", "put"):
        return []
    return [fx.Do(macro, Term(";", tuple(args))), *macro.body]


def _moving(move: Term) -> list[Term]:
    if move.op != "=":
        return [move]
    to, source = move.args
    if source.op == "call" and source.value == "pick":
        return [term("=", to, call(".pluck", *source.args))]
    if source.op != "member" or source.args[1].text is not None:
        return [move, term("=", source, UNDEFINED)]
    whole, at = source.args
    at = formula("length(a) + b", whole, at) if (at.number or 0) < 0 else formula("a - 1", at)
    return [move, call(".deleteAt", whole, at)]


def _flow(macro: Macro, args: list[Term]) -> list[Node]:
    first, body = args[0], macro.body
    seconds = constant(first.number / 1000) if first.number is not None else first
    match macro.name:
        case "if" | "unless":
            test = first if macro.name == "if" else term("not", first)
            return [fx.If(macro, [fx.Case(macro, test, body)])]
        case "for" | "loop" if first.op == "lambda":
            return [fx.ForEach(macro, first.args[0], call("find:", *args), body)]
        case "for" | "loop":
            return [fx.ForEach(macro, first, term("list", *args[1:]), body)]
        case "goto" | "redirect":
            return [fx.Go(macro, first), *body]
        case "display":
            return [fx.Include(macro, first), *body]
        case "undo" | "restart" | "reload":
            return [fx.Leave(macro, "undo" if macro.name == "undo" else "end"), *body]
        case "after":
            return [fx.Timer(macro, seconds, body)]
        case "live":
            changes = any(isinstance(node, Macro | Variable) for node in descendants(body))
            seconds = seconds if macro.arguments else constant(0)
            return [fx.Timer(macro, seconds, body, "instead" if changes else None)]
        case "event":
            return [fx.Timer(macro, constant(0), body, until=first)]
        case "stop":
            return [fx.Stop(macro), *body]
    return []


def _rewrite(macro: Macro, target: Term, body: list[Node], side: Side) -> Node:
    if macro.name.endswith("with"):
        added = [fx.Show(macro, target)]
        return Hook(
            None,
            False,
            "",
            macro.at,
            {"after": [*body, *added], "before": [*added, *body]}.get(side, [*added]),
        )
    if target == Term("hook", value="sidebar"):
        return Hook(None, False, "", macro.at, body)
    return fx.Rewrite(macro, target_of(target), body, side)
