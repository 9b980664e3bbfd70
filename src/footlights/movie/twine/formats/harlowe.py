"""Harlowe: (macro: arguments)[hook]."""

import itertools
import re

from footlights.movie.twine.formats import macros
from footlights.movie.twine.formats import markup as rules
from footlights.movie.twine.logic.harlowe import plain_name
from footlights.movie.twine.logic.texts import STRING
from footlights.movie.twine.scanning import MAX_DEPTH, Frame, Grammar, Scanner
from footlights.movie.twine.story import Passage
from footlights.movie.twine.tree import (
    Code,
    Hook,
    Macro,
    Node,
    Styled,
    Text,
    Variable,
    words_of,
)

_MAX_CHAIN = 10
_CALL = r"\(\$?[\w-]++:(?!/)"
_CHAINED = re.compile(rf"\s*+\+\s*+(?={_CALL})")
_OPENING = re.compile(_CALL)
_ATTACHED = re.compile(r"[ \t]*+(?:\n[ \t]*+)?(?:\|[\w-]++[>)]|(?!\[\[(?!\[)))\[=*+")
_NAME_AFTER = re.compile(r"([<(])([\w-]++)\|")
_IN_ARGUMENTS = re.compile(rf"""(?<=[\w)\]"'])'s\b|{STRING}|[^"'()\[\],]++|[()\[\],]""")
_IN_CODE_HOOK = re.compile(r"[^\[\]]++|[\[\]]")
_LINE_START = r"(?:^|(?<=[^\[]\[))[ \t]*+"
_LAYOUT = r"^[ \t]*+(?:==++>|<=++>?|=++><=++|=++\|++=*+|\|++=++\|?)[ \t]*+$\n?"

OUTERMOST = ("if", "unless", "else", "elseif", "link", "linkreveal", "linkrepeat", "linkrerun")
"""In a chain, these hold the others, in this order."""


def parse(passage: Passage) -> list[Node]:
    return Scanner(passage, _GRAMMAR).scan()


def markup(text: str, at: int) -> list[Node]:
    return macros.markup_in(text, at, _GRAMMAR)


def _macro(scanner: Scanner, opening: str) -> bool:
    first = _read_call(scanner, opening, scanner.at)
    if first is None:
        return False
    chain = [first]
    while len(chain) < _MAX_CHAIN:
        resume = scanner.position
        call = scanner.accept(_CHAINED) and scanner.accept(_OPENING)
        chained = _read_call(scanner, call[0], call.start()) if call else None
        if chained is None:
            scanner.position = resume
            break
        chain.append(chained)
    # In (a:)+(b:)[hook], each wraps the next.
    chain.sort(key=lambda macro: (*OUTERMOST, macro.name).index(macro.name))
    for outer, inner in itertools.pairwise(chain):
        outer.body.append(inner)
    _attach(scanner, chain[0], chain[-1])
    return True


def _read_call(scanner: Scanner, opening: str, at: int) -> Macro | None:
    arguments, start = [], scanner.position
    parentheses, hooks = 1, 0
    while parentheses:
        token = scanner.expect(_IN_CODE_HOOK if hooks else _IN_ARGUMENTS)
        if token is None:
            return None
        hooks += (token[0] == "[") - (token[0] == "]" and hooks > 0)
        if not hooks:
            parentheses += (token[0] == "(") - (token[0] == ")")
        if parentheses > MAX_DEPTH:
            raise scanner.too_deep()
        if not parentheses or (token[0] == "," and parentheses == 1 and not hooks):
            arguments.append(scanner.text[start : token.start()].strip())
            start = token.end()
    name = plain_name(opening[1:-1]) or "?"
    return Macro(name, list(filter(None, arguments)), scanner.text[at : scanner.position], at)


def _attach(scanner: Scanner, outer: Macro, inner: Macro) -> None:
    """Adds a chain of macros, with the hook that follows as the body of the last."""
    front = scanner.accept(_ATTACHED)
    if front is None:
        scanner.add(outer)
        return
    hook, inner.hooked = _hook_from(front[0], front.start()), True
    if hook.name:
        inner.body.append(hook)
    body = hook.body if hook.name else inner.body
    scanner.open(outer, Frame("" if front[0].endswith("=") else "]", body))


def _hook_from(front: str, at: int) -> Hook:
    tag = re.search(r"\|(.+)([>)])", front)
    return Hook(tag[1] if tag else None, bool(tag and tag[2] == ")"), f"{front.strip()}...]", at)


def _bracket(scanner: Scanner, front: str) -> None:
    start = scanner.position
    if front == "[" and rules.read_link(scanner, front):
        return
    scanner.position = start
    hook = _hook_from(front, scanner.at)
    runs_on = front.endswith("=")
    scanner.open(hook, Frame("", hook.body) if runs_on else Frame("]", hook.body, [Text(front)]))


def _close_hook(scanner: Scanner, _: str) -> bool:
    if not scanner.close("]"):
        return False
    siblings = scanner.frames[-1].body
    closed, tag = siblings[-1], scanner.accept(_NAME_AFTER)
    if tag and isinstance(closed, (Hook, Macro)):
        closed.body[:] = [Hook(tag[2], tag[1] == "(", f"[...]{tag[0]}", scanner.at, closed.body[:])]
    elif _is_aside(closed):
        siblings[-1:] = [Text(f"[{words_of([closed])}]")]
    return True


def _is_aside(node: Node) -> bool:
    """With no name, macro or markup, a hook does nothing, so the author meant brackets."""
    if not isinstance(node, Hook) or node.name or not node.body:
        return False
    return all(isinstance(part, Text) and "\n" not in part.text for part in node.body)


def _variable(scanner: Scanner, name: str) -> None:
    if scanner.text.startswith("[", scanner.position):
        changer = Macro(name, [], name, scanner.at)
        _attach(scanner, changer, changer)
    else:
        scanner.add(Variable(name, scanner.at))


def _collapse(scanner: Scanner, front: str) -> None:
    collapsed = Styled("collapsed")
    unclosed: list[Node] | None = [Text(front)] if front == "{" else None
    scanner.open(collapsed, Frame("}" if unclosed else "", collapsed.body, unclosed))


_GRAMMAR = Grammar(
    rules.verbatim("`++"),
    rules.HTML_COMMENT,
    (_LAYOUT, lambda scanner, mark: scanner.add(Code("style", mark.strip(), scanner.at))),
    rules.TAG,
    rules.ENTITY,
    rules.as_text(rules.WEB_ADDRESS),
    (r"\\\n\\?|\n\\|\\\Z", lambda scanner, _: None),
    rules.rule_line(r"^[ \t]*+-{3,}+[ \t]*+$"),
    rules.line_mark(_LINE_START + r"#{1,6}", "heading"),
    rules.line_mark(_LINE_START + r"\*++[ \t]++(?![*\n])", "item"),
    rules.line_mark(_LINE_START + r"(?:0\.)++[ \t]++", "numbered"),
    (_CALL, _macro),
    (r"(?:\|[\w-]++[>)])?\[=*+", _bracket),
    (r"\]", _close_hook),
    (r"\{=*+", _collapse),
    (r"\}", lambda scanner, _: scanner.close("}")),
    (r"\$[^\W\d]\w*+|(?<!\w)_[^\W\d_]\w*+", _variable),
    rules.DECORATION,
    rules.paired("''", "bold"),
    rules.paired("//", "italic"),
    rules.paired("***", "bold italic"),
    rules.paired("**", "bold"),
    rules.paired("*", "italic"),
    rules.paired("~~", "other"),
    rules.paired("^^", "other"),
)
