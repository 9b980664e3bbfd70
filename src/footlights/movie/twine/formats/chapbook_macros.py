"""What Chapbook's vars sections, modifiers and inserts come to."""

import re

from footlights.movie.twine import effects as fx
from footlights.movie.twine.formats import chapbook, macros
from footlights.movie.twine.formats.framing import Framing
from footlights.movie.twine.logic.javascript import ChapbookReader
from footlights.movie.twine.logic.terms import Term, constant, formula, term
from footlights.movie.twine.story import Story
from footlights.movie.twine.tree import VARS, Code, Link, Macro, Node, Picture, Text, Variable

read = ChapbookReader.read

_MARGINS = r"config\.(header|footer)\.(left|center|right)"
_VAR = re.compile(r"(?s)([^\s(:]++)\s*+(?:\((.*?)\)\s*+)?:(.*)")
_UNITS = {"ms": 0.001, "millisecond": 0.001, "s": 1, "sec": 1, "second": 1, "m": 60, "minute": 60}


def framing(story: Story) -> Framing:
    used = {found for p in story.passages for found in re.findall(f"(?m)^{_MARGINS}", p.text)}

    def margin(edge: str) -> list[Node]:
        names = [f"config.{edge}.{at}" for at in ("left", "center", "right") if (edge, at) in used]
        return [fx.Show(Macro("", [], name, 0), read(name), "") for name in names]

    return Framing(headers=margin("header"), footers=margin("footer"))


def target(written: str) -> Term:
    return read(written.strip().strip("{}"))


def interpret(nodes: list[Node]) -> list[Node]:
    meant: list[Node] = []
    for node in nodes:
        if isinstance(node, Variable):
            origin = Macro("", [], node.source, node.at)
            meant.append(fx.Show(origin, target(node.source), node.source))
        elif not isinstance(node, Macro):
            meant.append(node)
        elif node.name == VARS:
            meant += _var(node)
        elif node.name == "else":
            macros.add_case(meant, fx.Case(node, None, node.body))
        else:
            meant += _modifier(node) if node.source.startswith("[") else _insert(node)
    return meant


def _var(line: Macro) -> list[Node]:
    found = _VAR.fullmatch(line.source)
    if found is None:
        return [Code("variable", line.source, line.at, "it should be a name, a colon and a value")]
    if re.match(r"(config|sound)\.", found[1]) and not re.fullmatch(_MARGINS, found[1]):
        return [Code("style", line.source, line.at)]
    change = fx.setting(line, read(found[1]), read(found[3]))
    return [fx.If(line, [fx.Case(line, read(found[2]), [change])])] if found[2] else [change]


def _modifier(macro: Macro) -> list[Node]:
    given = " ".join(macro.arguments)
    tests = {"if": read(given), "ifalways": constant(True), "ifnever": constant(False)}
    if macro.name in (*tests, "unless"):
        test = tests.get(macro.name) or term("not", tests["if"])
        return [fx.If(macro, [fx.Case(macro, test, macro.body)])]
    if macro.name == "after":
        parts = re.findall(r"([0-9]{0,6}\.?[0-9]{1,6})\s*+([a-z]*+)", given.lower())
        units = [_UNITS.get(unit) or _UNITS.get(unit.removesuffix("s"), 0.001) for _, unit in parts]
        seconds = sum(float(n) * unit for (n, _), unit in zip(parts, units, strict=True))
        return [fx.Timer(macro, constant(seconds), macro.body)]
    return macro.body if macro.name in chapbook.PLAIN_MODIFIERS else macros.unconverted(macro)


def _properties(macro: Macro) -> dict[str, Term]:
    """An insert's arguments by name. The first has none."""
    given = {}
    for argument in macro.arguments:
        named = re.fullmatch(r"(?s)(\w++)\s*+:\s*+(.*)", argument)
        name, value = named.groups() if named else ("", argument)
        given[name] = read(value)
    return given


def _insert(macro: Macro) -> list[Node]:
    given, name = _properties(macro), macro.name.removesuffix(" for")
    first = given.get("")

    def label(default: Term, key: str = "label") -> list[Node]:
        words = given.get(key, default)
        return chapbook.markup(words.text, macro.at) if words.text else [fx.Show(macro, words)]

    if name == "back link":
        back = fx.Go(macro, formula("history()[-1]"))
        return [fx.Click(macro, label(constant("Back")), [back], goes_back=True)]
    if name == "restart link":
        return [fx.Click(macro, label(constant("Restart")), [fx.Leave(macro, "end")])]
    if name in ("cycling link", "dropdown menu") and "choices" in given:
        bound, values = read(first.text) if first and first.text else None, given["choices"]
        start = macros.position_of(bound, values) if bound else constant(1)
        return macros.cycling(macro, bound, values, values, start)
    if name == "text input" and first and first.text:
        return macros.text_box(fx.TextBox(macro, read(first.text)), constant(""), keeps=True)
    if first is None:
        return macros.unconverted(macro)
    if name == "link to":
        if first.text:
            return [Link(first.text, label(first), macro.at)]
        return [fx.Click(macro, label(first), [fx.Go(macro, first)])]
    if name.startswith("embed passage"):
        return [fx.Include(macro, first)]
    if name == "reveal link" and ("text" in given or "passage" in given):
        body = label(first, "text")
        body = body if "text" in given else [fx.Include(macro, given["passage"])]
        return [fx.Click(macro, label(first, ""), body, "instead")]
    if re.fullmatch("embed (image|unsplash( image)?)", name):
        alt = given["alt"].text if "alt" in given else ""
        return [Picture(first.text or macro.arguments[0], alt or "", macro.at, not first.text)]
    address = [Text(first.text)] if name.startswith("embed youtube") and first.text else []
    return [*macros.unconverted(macro), *address]
