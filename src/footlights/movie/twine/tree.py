"""What a passage is made of, in any story format. `at` is an offset into the passage's text."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Literal

from footlights.movie.twine.story import NoteKind

VARS = "--"
"""The name of the macro that a line of Chapbook's vars section is read as."""


@dataclass
class Text:
    """Words to show as they are. A newline is the author's line break."""

    text: str


@dataclass
class Link:
    target: str
    """A passage or a web address, or an expression for one."""
    label: list["Node"]
    at: int
    setter: str | None = None
    bracketed: bool = False
    """Written as [[...]], so Twine's map draws it."""
    body: list["Node"] = field(default_factory=list)
    """What a click does before it leaves."""


@dataclass
class Picture:
    address: str
    description: str
    at: int
    computed: bool = False
    """The address is an expression."""


@dataclass
class Styled:
    style: Literal["bold", "italic", "bold italic", "collapsed", "other"]
    at: int = 0
    source: str = ""
    body: list["Node"] = field(default_factory=list)
    names: list[str] = field(default_factory=list)
    """Its id and classes."""


@dataclass
class LineMark:
    """Makes the rest of its line a heading, an item or a quotation."""

    kind: Literal["heading", "item", "numbered", "quote"]


@dataclass
class Tag:
    """An HTML tag. It has no body, as authors open one inside a macro and close it outside."""

    name: str
    at: int
    closing: bool = False
    attributes: dict[str, str] = field(default_factory=dict)
    source: str = ""


@dataclass
class Macro:
    """A macro, an insert or a modifier. A branch such as `else` is a sibling of its `if`."""

    name: str
    arguments: list[str]
    """The source of each."""
    source: str
    """As written, without its body."""
    at: int
    body: list["Node"] = field(default_factory=list)
    hooked: bool = False
    """It has a body, even if that is empty."""


@dataclass
class Hook:
    """A stretch of a Harlowe passage that macros can name."""

    name: str | None
    hidden: bool
    source: str
    at: int
    body: list["Node"] = field(default_factory=list)


@dataclass
class Variable:
    """A variable whose value the passage shows."""

    source: str
    at: int


@dataclass
class Code:
    """Source that shows nothing."""

    kind: NoteKind
    source: str
    at: int
    reason: str = ""


@dataclass
class Logic:
    """What a macro comes to, in any format. Its kinds are in `effects`."""

    origin: Macro


Node = Text | Link | Picture | Styled | LineMark | Tag | Macro | Hook | Variable | Code | Logic


def descendants(nodes: list[Node]) -> Iterator[Node]:
    for node in nodes:
        yield node
        yield from descendants(getattr(node, "label", []))
        yield from descendants(getattr(node, "body", []))


def is_blank(node: Node) -> bool:
    return (isinstance(node, Text) and not node.text.strip()) or (
        isinstance(node, Code) and node.kind == "comment"
    )


def words_of(nodes: list[Node]) -> str:
    """The words that these nodes show, on one line."""
    return " ".join(_words(nodes).split())


def _words(nodes: list[Node]) -> str:
    words = []
    for node in nodes:
        if isinstance(node, Text):
            words.append(node.text)
        elif isinstance(node, Variable):
            words.append(node.source)
        elif isinstance(node, Picture):
            words.append(f" {node.description} ")
        elif isinstance(node, Link):
            words.append(_words(node.label))
        elif isinstance(node, (Styled, Macro, Hook)):
            words.append(_words(node.body))
        elif isinstance(node, Tag) and node.name == "br":
            words.append(" ")
    return "".join(words)
