"""Makes what the macros of several formats have alike."""

import re
from collections.abc import Callable

from footlights.movie.problems import NOWHERE, MovieError
from footlights.movie.twine.effects import (
    Case,
    Click,
    Control,
    Do,
    If,
    Redraw,
    Show,
    TextBox,
    setting,
)
from footlights.movie.twine.logic.terms import Term, constant, formula, term
from footlights.movie.twine.logic.texts import STRING, own_variable, unquoted
from footlights.movie.twine.scanning import Grammar, Scanner
from footlights.movie.twine.story import Passage
from footlights.movie.twine.tree import Code, LineMark, Macro, Node, Text, descendants, is_blank

_LOOK_BACK = 200


def literal(argument: str) -> str | None:
    """The text of an argument that is one quoted string."""
    return unquoted(argument) if re.fullmatch(STRING, argument) else None


def markup_in(
    text: str, at: int, grammar: Grammar, read: Callable[[Scanner], list[Node]] = Scanner.scan
) -> list[Node]:
    """The markup in some quoted text. Whatever it holds is reported at one place."""
    try:
        nodes = read(Scanner(Passage("", (), text, NOWHERE, 1), grammar))
    except MovieError:
        return [Text(text)]
    if nodes and isinstance(nodes[0], LineMark) and all(map(is_blank, nodes[1:])):
        return [Text(text)]
    for node in descendants(nodes):
        if hasattr(node, "at"):
            node.at = at
    return nodes


def unconverted(macro: Macro, reason: str = "") -> list[Node]:
    """Sets the macro aside, and keeps its body."""
    return [Code("macro", macro.source, macro.at, reason), *macro.body]


def add_case(nodes: list[Node], case: Case) -> None:
    """Adds an `else`. It answers the last `if` among the nodes, even if others came between."""
    at = next(
        (n for n in reversed(range(len(nodes))[-_LOOK_BACK:]) if isinstance(nodes[n], If)), None
    )
    last = None if at is None else nodes[at]
    if at is None or not isinstance(last, If):
        nodes += unconverted(case.origin, "it follows no condition")
    elif all(map(is_blank, nodes[at + 1 :])) and last.cases[-1].test is not None:
        nodes[at + 1 :] = [node for node in nodes[at + 1 :] if isinstance(node, Code)]
        last.cases.append(case)
    else:
        shown = own_variable("shown", f"at{last.origin.at}")
        for earlier in last.cases:
            earlier.body = [setting(last.origin, shown, constant(True)), *earlier.body]
        nodes.insert(at, setting(last.origin, shown, constant(False)))
        nodes.append(If(case.origin, [Case(case.origin, shown, []), case]))


def cycling(
    macro: Macro, bound: Term | None, labels: Term, values: Term, start: Term
) -> list[Node]:
    """A link that turns to the next of some values at each click. `start` is a position."""
    n = own_variable("turn", macro.at)
    bind: list[Node] = [setting(macro, bound, formula("a[b]", values, n))] if bound else []
    turn = Do(macro, term("=", n, formula("a % length(b) + 1", n, values)))
    link = Click(macro, [Show(macro, formula("a[b]", labels, n))], [turn, *bind, Redraw(macro)])
    return [setting(macro, n, start), *bind, Control(macro, [link])]


def text_box(box: TextBox, default: Term, keeps: bool = False) -> list[Node]:
    """One that `keeps` its variable's value uses the default only if there is none."""
    return [
        setting(box.origin, box.bound, term("??", box.bound, default) if keeps else default),
        box,
    ]


def position_of(bound: Term, values: Term) -> Term:
    """Where a variable's value is among some others, or else 1."""
    found = term("+", term("call", values, bound, value=".indexOf"), constant(1))
    return term("call", constant(1), found, value="Math.max")


def box(macro: Macro, bound: Term, ticked: Term, unticked: Term, label: str = "") -> Control:
    """A checkbox. Where a click cannot untick it, a radio button."""
    is_on = term("==", bound, ticked)
    marks = ("◉", "○") if ticked == unticked else ("☑", "☐")
    shown = term("if", is_on, *(constant(f"{mark} {label}".strip()) for mark in marks))
    click = setting(
        macro, bound, ticked if ticked == unticked else term("if", is_on, unticked, ticked)
    )
    return Control(macro, [Click(macro, [Show(macro, shown)], [click, Redraw(macro)])])
