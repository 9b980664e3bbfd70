"""Chapbook: a vars section, then Markdown with [modifiers] and {inserts}."""

import re

from footlights.movie.twine.formats import macros
from footlights.movie.twine.formats import markup as rules
from footlights.movie.twine.formats.markdown import read_markdown
from footlights.movie.twine.logic.texts import STRING
from footlights.movie.twine.scanning import Grammar, Scanner
from footlights.movie.twine.story import NoteKind, Passage
from footlights.movie.twine.tree import VARS, Code, Macro, Node, Tag, Text, Variable

_VARS_END = re.compile(r"^--[ \t]*$", re.MULTILINE)
_MODIFIER = re.compile(r"^\[(?!\[)((?:(?!\]\(|\]\]$).){3,}?)\][ \t]*+$", re.MULTILINE)
_INSERT_END = re.compile(rf"""((?:{STRING}|[^{{}}\n"']|\{{[^{{}}\n]*+\}})++)\}}""")
_INSERT = re.compile(r"\s*+([a-zA-Z][a-zA-Z ]*+)(?:$|[:,]|(?=['\"]))")
_PROPERTY = re.compile(rf"(?:{STRING}|\[[^\[\]]*+\]|[^,])++")
_VARIABLE = re.compile(r"[^\W\d][\w$]*+(?:\.[\w$]++|\[[^\]]++\])*+")
_MAX_MODIFIERS = 20
PLAIN_MODIFIERS = ("continue", "continued", "cont'd", "cont", "append")
_INSERT_NOUNS = (
    " link",
    "link to",
    " input",
    " for",
    " sound",
    " passage",
    " named",
    " image",
    " menu",
)
_UNSEEN: dict[str, NoteKind] = {
    "javascript": "script",
    "css": "stylesheet",
    **dict.fromkeys(("note", "note to myself", "n.b.", "todo", "fixme"), "comment"),
}


def parse(passage: Passage) -> list[Node]:
    text, scanner = passage.text, Scanner(passage, _GRAMMAR)
    nodes: list[Node] = []
    start = 0
    if divider := _VARS_END.search(text):
        lines = re.finditer(r"\S.*", text[: divider.start()])
        nodes += [Macro(VARS, [], line[0].strip(), line.start()) for line in lines]
        start = divider.end()
    modifiers = list(_MODIFIER.finditer(text, start))
    ends = [*(modifier.start() for modifier in modifiers), len(text)]
    nodes += _run_on(_unclosed(read_markdown(scanner, start, ends[0])))
    for modifier, end in zip(modifiers, ends[1:], strict=True):
        nodes += _modified(scanner, modifier, end)
    return nodes


def markup(text: str, at: int) -> list[Node]:
    before, words, after = text.partition(text.strip() or " ")
    nodes = _run_on(_unclosed(macros.markup_in(words, at, _GRAMMAR, read_markdown)))
    return [Text(before), *nodes, Text(after)]


def _unclosed(nodes: list[Node]) -> list[Node]:
    """A last paragraph stays open, since what follows may be appended to it."""
    last = nodes[-1] if nodes else None
    return nodes[: -1 if isinstance(last, Tag) and last.name == "p" else None]


def _run_on(nodes: list[Node]) -> list[Node]:
    first = nodes[0] if nodes else None
    return nodes[isinstance(first, Tag) and first.name == "p" :]


def _modified(scanner: Scanner, modifier: re.Match[str], end: int) -> list[Node]:
    """A block of text inside each of the modifiers on the line above it."""
    parts = [part.strip() for part in re.findall(rf"(?:{STRING}|[^;])++", modifier[1])]
    for part in parts:
        if kind := _UNSEEN.get(part.lower()):
            return [Code(kind, scanner.text[modifier.start() : end].strip(), modifier.start())]
    if len(parts) > _MAX_MODIFIERS:
        scanner.at = modifier.start()
        raise scanner.refuse(f"has over {_MAX_MODIFIERS} modifiers on one line")
    nodes = _unclosed(read_markdown(scanner, modifier.end(), end))
    nodes = [Text(" "), *_run_on(nodes)] if "append" in map(str.lower, parts) else nodes
    parts.sort(key=lambda part: not re.match(r"(?i)if|unless|else", part))
    for part in reversed(parts):
        name, _, argument = part.partition(" ")
        arguments = [argument] if argument else []
        nodes = [Macro(name.lower(), arguments, f"[{part}]", modifier.start(), nodes)]
    return nodes


def _insert(scanner: Scanner, _: str) -> bool:
    end = scanner.expect(_INSERT_END)
    if end is None:
        return False
    if _VARIABLE.fullmatch(end[1].strip()):
        scanner.add(Variable(scanner.source, scanner.at))
        return True
    insert = _INSERT.match(end[1])
    name = insert[1].strip().lower() if insert else ""
    # Chapbook shows braces as typed unless they hold an insert that it knows.
    if not insert or not (name.endswith(_INSERT_NOUNS) or re.search(r":\s*['\"\[]", end[1])):
        return False
    arguments = [part.strip() for part in _PROPERTY.findall(end[1], insert.end())]
    scanner.add(Macro(name, list(filter(None, arguments)), scanner.source, scanner.at))
    return True


_GRAMMAR = Grammar(
    rules.as_text(r"\\[\\{<\[]"), rules.HTML_COMMENT, rules.LINK, rules.TAG, (r"\{", _insert)
)
