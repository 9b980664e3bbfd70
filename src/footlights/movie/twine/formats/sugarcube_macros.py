"""What SugarCube's macros come to."""

import re
from collections.abc import Container
from dataclasses import replace

from footlights.movie.format.actions.page import Side
from footlights.movie.twine import effects as fx
from footlights.movie.twine.formats import macros
from footlights.movie.twine.formats.framing import Framing, shown
from footlights.movie.twine.formats.markup import links_in
from footlights.movie.twine.formats.sugarcube_links import argument, control, link, statements
from footlights.movie.twine.logic.javascript import Reader
from footlights.movie.twine.logic.terms import UNDEFINED, Term, constant, term
from footlights.movie.twine.logic.texts import STRING, own_variable
from footlights.movie.twine.story import Story
from footlights.movie.twine.tree import Code, Macro, Node, Styled, Tag, Variable

read = Reader.read

_MAX_LATER = 50
_SIDES: dict[str, Side] = {"replace": "instead", "append": "after", "prepend": "before"}
_SELECTOR = re.compile(r"\s*+(?:\w*+[#.])([\w-]++)\s*+")
_RANGE = re.compile(r"(?s)\s*+(?:(?:([$_][\w$]*+)\s*+,\s*+)?([$_][\w$]*+)\s++)?range\s(.*)")
_SECTION = re.compile(rf"((?:{STRING}|[^;])*+)(?:;|$)")


def framing(story: Story) -> Framing:
    """What Twine shows in the sidebar goes at the foot of the page."""
    names = {passage.name for passage in story.passages}

    def present(*wanted: str) -> list[str]:
        return [name for name in wanted if name in names]

    def tagged(tag: str) -> list[str]:
        return [passage.name for passage in story.passages if tag in passage.tags]

    startups = [*tagged("init"), *present("StoryInit")]
    footers = shown(present("PassageFooter", "PassageDone"))
    if sidebar := shown(present("StoryCaption", "StoryMenu")):
        footers += [Tag("hr", 0), *sidebar]
    silent = {*startups, *tagged("widget"), "PassageReady", "PassageDone"}
    headers = shown(present("PassageReady", "PassageHeader"))
    return Framing(startups, headers, footers, silent, ("nobr", "init", "widget"))


def interpret(nodes: list[Node]) -> list[Node]:
    """A <<goto>> takes effect only once the macros after it have run."""
    meant: list[Node] = []
    for node in nodes:
        if isinstance(node, Variable):
            meant.append(
                fx.Show(Macro("", [], node.source, node.at), read(node.source), node.source)
            )
        elif isinstance(node, Code) and node.source.startswith("<<script>>"):
            meant += _script(node)
        else:
            meant += _macro(node) if isinstance(node, Macro) else [node]
    meant = _set_before_leaving(meant)
    return sorted(meant, key=lambda node: isinstance(node, fx.Go))


def _set_before_leaving(nodes: list[Node]) -> list[Node]:
    """Gives each branch that has a <<goto>> the <<set>>s that follow its condition."""
    later, changed = list[Node](), list[Node]()
    for node in reversed(nodes):
        if isinstance(node, fx.Do):
            later = [node, *later[: _MAX_LATER - 1]]
        if isinstance(node, fx.If) and later:
            cases = [replace(it, body=it.body + later * _leaves(it.body)) for it in node.cases]
            changed.append(replace(node, cases=cases))
        else:
            changed.append(node)
    return changed[::-1]


def _leaves(nodes: list[Node]) -> bool:
    return any(isinstance(node, Macro) and node.name == "goto" for node in nodes)


def _script(script: Code) -> list[Node]:
    code = script.source.removeprefix("<<script>>").removesuffix("<</script>>")
    parts = read(code)
    plain = not re.search(r"\b(?:var|let|const|if|for|while|function)\b", code)
    origin = Macro("script", [], script.source, script.at)
    return statements(origin, code) if plain and parts.op != "unreadable" else [script]


def _raw(macro: Macro) -> str:
    return macro.source[2 + len(macro.name) : -2]


def _sections(macro: Macro, names: Container[str]) -> list[tuple[Macro, list[Node]]]:
    """A body, cut at each of these macros."""
    sections: list[tuple[Macro, list[Node]]] = [(macro, [])]
    for node in macro.body:
        if isinstance(node, Macro) and node.name in names:
            sections.append((node, []))
        else:
            sections[-1][1].append(node)
    return sections


def _macro(macro: Macro) -> list[Node]:
    args, body = [*map(argument, macro.arguments)], macro.body
    match macro.name:
        case "set" | "run" | "remember":
            return statements(macro, _raw(macro))
        case "unset" | "forget":
            names = re.findall(r"[$_][\w$.]++", _raw(macro))
            return [fx.setting(macro, read(name), UNDEFINED) for name in names]
        case "print" | "=" | "-":
            return [fx.Show(macro, read(_raw(macro)))]
        case "if":
            sections = _sections(macro, ("else", "elseif"))
            return [fx.If(macro, [fx.Case(it, _test(it), nodes) for it, nodes in sections])]
        case "switch":
            return _switch(macro)
        case "for":
            return _for(macro)
        case "break" | "continue":
            return [fx.Break(macro, "loop" if macro.name == "break" else "round")]
        case "goto" if args:
            return [fx.Go(macro, _passage(macro))]
        case "include" | "display" if args:
            return [fx.Include(macro, _passage(macro))]
        case "nobr":
            return [Styled("collapsed", body=body)]
        case "silently" | "silent":
            return [fx.Silent(macro, body)]
        case "capture":
            return [fx.Capture(macro, [*map(read, re.findall(r"[$_][\w$]++", _raw(macro)))], body)]
        case "widget" if args and args[0].text:
            return [fx.Widget(macro, args[0].text, body)]
        case "replace" | "append" | "prepend" | "remove" if args:
            return _rewrite(macro, args[0].text or "")
        case "timed" if args:
            return _timed(macro)
        case "repeat" if args:
            return [fx.Timer(macro, _seconds(macro), body, "after")]
        case "done":
            return [fx.Timer(macro, constant(0), [fx.Silent(macro, body)])]
        case "stop":
            return [fx.Stop(macro)]
        case "do":
            return [fx.Control(macro, body)]
        case "redo":
            return [fx.Redraw(macro)]
    return link(macro, args) or control(macro, args) or [fx.Invoke(macro, args)]


def _test(macro: Macro) -> Term | None:
    written = re.sub(r"^\s*+if\b", "", _raw(macro)) if macro.name == "else" else _raw(macro)
    return None if macro.name == "else" and not written.strip() else read(written)


def _passage(macro: Macro) -> Term:
    first = macro.arguments[0]
    if first.startswith("[[") and (links := links_in(first, macro.at)):
        return (
            argument(links[0].target) if links[0].target[0] in "$_" else constant(links[0].target)
        )
    return read(_raw(macro)) if first[0] != "`" and "(" in first else argument(first)


def _switch(macro: Macro) -> list[Node]:
    value, cases = read(_raw(macro)), []
    held = value if value.op in ("variable", "member") else own_variable("case", macro.at)
    for case, body in _sections(macro, ("case", "default"))[1:]:
        values = [argument(written.rstrip(",")) for written in case.arguments if written != ","]
        test = (
            term("==", held, *values)
            if len(values) == 1
            else term("in", held, term("list", *values))
        )
        cases.append(fx.Case(case, None if case.name == "default" else test, body))
    holding: list[Node] = [] if held is value else [fx.setting(macro, held, value)]
    return [*holding, fx.If(macro, cases)] if cases else []


def _for(macro: Macro) -> list[Node]:
    written = _raw(macro)
    if ranging := _RANGE.fullmatch(written):
        key, item, items = ranging.groups()
        each = read(item) if item else own_variable("item", macro.at)
        return [fx.ForEach(macro, each, read(items), macro.body, read(key) if key else None)]
    start, test, step = "", written, ""
    if len(sections := _SECTION.findall(written)) > 2:
        start, test, step = sections[:3]
    going = read(test) if test.strip() else constant(True)
    return [*statements(macro, start), fx.While(macro, going, macro.body, statements(macro, step))]


def _rewrite(macro: Macro, selectors: str) -> list[Node]:
    found = [_SELECTOR.fullmatch(selector) for selector in selectors.split(",")]
    if not all(found):
        return macros.unconverted(macro, "only an id or a class can be changed")
    names = [fx.PASSAGE if it[1] == "passages" else it[1] for it in found if it]
    side = _SIDES.get(macro.name, "instead")
    return [fx.Rewrite(macro, fx.Target(name), macro.body, side) for name in names]


def _seconds(macro: Macro) -> Term:
    found = re.fullmatch(r"""["']?([0-9]{0,6}\.?[0-9]{1,6})(m?)s["']?""", macro.arguments[0])
    return constant(float(found[1]) / (1000 if found[2] else 1)) if found else constant("")


def _timed(macro: Macro) -> list[Node]:
    timers: list[Node] = []
    total = 0.0
    delay = _seconds(macro)
    for section, body in _sections(macro, ("next",)):
        delay = _seconds(section) if section.arguments else delay
        total += delay.number or 1
        timers.append(fx.Timer(section, delay if delay.number is None else constant(total), body))
    return timers
