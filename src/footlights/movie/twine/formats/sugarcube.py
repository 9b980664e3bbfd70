"""SugarCube: <<macro arguments>>body<</macro>>."""

import functools
import re

from footlights.movie.twine.formats import macros
from footlights.movie.twine.formats import markup as rules
from footlights.movie.twine.logic.texts import STRING
from footlights.movie.twine.scanning import Frame, Grammar, Scanner
from footlights.movie.twine.story import Passage
from footlights.movie.twine.tree import (
    Code,
    Link,
    Macro,
    Node,
    Picture,
    Styled,
    Text,
    Variable,
)

_BRACKETS = r"\[(?:[<>]?[iI][mM][gG])?\[(?:(?!\[\[|\]\]).)*+\]\]++"
_QUOTED = rf"{_BRACKETS}|`[^`]*+`|{STRING}"
_MACRO_END = re.compile(rf"((?:{_QUOTED}|/\*(?:(?!\*/|/\*)[\s\S])*+\*/|\\[^>]|[^>]|>(?!>))*+)>>")
_ARGUMENT = re.compile(rf"{_QUOTED}|\S++")
_PICTURE_END = re.compile(r"([^\]\n]++)(?:\]\[([^\]\n]++))?(?:\]\[((?:[^\]\n]|\](?!\]))*+))?\]\]")
_STYLE_LIST = re.compile(r"(?:[ \t]*+(?:[.#][\w.#-]++|[\w-]++[ \t]*+:[^;|\n@]++);)*+")
_VARIABLE = (
    r"(?:\$|(?<!\w)_(?!_))[a-zA-Z_][\w$]*+"
    r"""(?:\.[a-zA-Z_$][\w$]*+|\[(?:\d++|"[^"\n]*+"|'[^'\n]*+'|[$_]\w++)\])*+"""
)
_OPERAND = rf"""(?:"[^"\n]*+"|'[^'\n]*+'|{_VARIABLE})"""
_JOINED = re.compile(
    rf"\[(?P<words>{_OPERAND}(?: *+\+ *+{_OPERAND})++) *+(?:\||->)"
    r"(?P<target>[^\[\]|\n]++)(?:\]\[(?P<setter>[^\[\]\n]*+))?\]\]"
)


def parse(passage: Passage) -> list[Node]:
    nodes = Scanner(passage, _GRAMMAR).scan()
    return [Styled("collapsed", body=nodes)] if "nobr" in passage.tags else nodes


def markup(text: str, at: int) -> list[Node]:
    return macros.markup_in(text, at, _GRAMMAR)


@functools.lru_cache(maxsize=4)
def _containers(text: str) -> frozenset[str]:
    """The macros that have a body. Stories define their own, so only a closing tag can tell."""
    return frozenset(re.findall(r"<<(?:/|end)([\w-]++)\s*+>>", text))


def _macro(scanner: Scanner, opening: str) -> bool:
    end = scanner.expect(_MACRO_END)
    if end is None:
        return False
    name = opening[2:]
    if name.startswith(("/", "end")) and scanner.close(re.sub("^/|^end", "", name)):
        return True
    if name == "script" and scanner.until("<</script>>") is not None:
        scanner.add(Code("script", scanner.source, scanner.at))
        return True
    macro = Macro(name, _ARGUMENT.findall(end[1]), scanner.source, scanner.at)
    if name in _containers(scanner.text):
        scanner.open(macro, Frame(name, macro.body))
    else:
        scanner.add(macro)
    return True


def _picture(scanner: Scanner, _: str) -> bool:
    end = scanner.expect(_PICTURE_END)
    if end is None:
        return False
    inside, target, setter = end.groups()
    title, address = rules.split_link(inside)
    picture = Picture(address, "" if address == inside else inside[title], scanner.at)
    picture.computed = bool(re.match(r"""[$_]|setup\.|["'].*\+""", address))
    scanner.add(Link(target, [picture], scanner.at, setter) if target else picture)
    return True


def _link(scanner: Scanner, opening: str) -> bool:
    """SugarCube works out the words of a link if they are an expression."""
    found = _JOINED.match(scanner.text, scanner.position)
    if found is None:
        return rules.read_link(scanner, opening)
    scanner.accept(_JOINED)
    words = Macro("print", [found["words"]], f"<<print {found['words']}>>", scanner.at)
    scanner.add(Link(found["target"], [words], scanner.at, found["setter"], bracketed=True))
    return True


def _custom_style(scanner: Scanner, mark: str) -> None:
    if not scanner.close_style(mark):
        scanner.accept(_STYLE_LIST)
        names = re.findall(r"(?<![\w:]) ?[.#]([\w-]++)", scanner.source)
        scanner.open_style(
            mark, Styled("other", scanner.at, f"{scanner.source}...{mark}", [], names)
        )


_GRAMMAR = Grammar(
    rules.verbatim('"""'),
    rules.verbatim("<nowiki>", "</nowiki>"),
    rules.verbatim(r"\{\{\{", "}}}"),
    rules.HTML_COMMENT,
    rules.enclosed(r"/\*", "*/", "comment"),
    rules.enclosed("/%", "%/", "comment"),
    (r"<<(?:/?[a-zA-Z][\w-]*+|[=-])", _macro),
    (r"\[[<>]?[iI][mM][gG]\[", _picture),
    (rules.LINK[0], _link),
    rules.TAG,
    rules.ENTITY,
    rules.as_text(rules.WEB_ADDRESS),
    (r"\\[ \t]*+(?:\n|\Z)|(?:\n|\A)[ \t]*+\\", lambda scanner, _: None),
    rules.rule_line(r"^-{4,}+[ \t]*+$"),
    rules.line_mark(r"^!{1,6}", "heading"),
    rules.line_mark(r"^\*++", "item"),
    rules.line_mark(r"^#++", "numbered"),
    rules.line_mark(r"^>++", "quote"),
    (r"(?<!-)--(?!-)", lambda scanner, _: scanner.add(Text("—"))),
    (r"\$\$", lambda scanner, _: scanner.add(Text("$"))),
    rules.DECORATION,
    rules.paired("__", "other"),
    (_VARIABLE, lambda scanner, name: scanner.add(Variable(name, scanner.at))),
    rules.paired("''", "bold"),
    rules.paired("//", "italic"),
    rules.paired("==", "other"),
    rules.paired("^^", "other"),
    rules.paired("~~", "other"),
    ("@@", _custom_style),
)
