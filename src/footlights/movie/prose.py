"""Prose: Markdown with {expressions} in it, parsed into blocks and spans.

The formatting is parsed before any expression is worked out, so a variable's value is always
shown as text.
"""

import re
from collections.abc import Iterator
from typing import Literal
from urllib.parse import unquote

from markdown_it import MarkdownIt
from markdown_it.token import Token
from msgspec import Struct
from msgspec.structs import replace

from footlights.movie.expressions.expression import Scope
from footlights.movie.expressions.template import Template
from footlights.movie.expressions.values import ExpressionError, show

_MARKDOWN = MarkdownIt("commonmark", {"html": False}).disable(["code", "lheading", "reference"])
_HOLE = re.compile("\ue000([0-9]+)\ue001")

BlockKind = Literal["paragraph", "heading", "item", "quote", "rule"]


class Span(Struct, omit_defaults=True, frozen=True):
    text: str
    """The words, which may hold line breaks. For a picture, its description."""
    bold: bool = False
    italic: bool = False
    choice: str | None = None
    """Clicking the text picks this choice."""
    url: str | None = None
    """A web address that starts with http:// or https://."""
    picture: str | None = None


class Block(Struct, omit_defaults=True, frozen=True):
    kind: BlockKind
    spans: list[Span]
    number: int | None = None
    """An item's number, in a numbered list."""


class Prose(Template):
    def __init__(self, source: str) -> None:
        if re.search("[\ue000\ue001]", source):
            raise ExpressionError("prose cannot hold the characters U+E000 and U+E001")
        super().__init__(source)
        holes = iter(range(len(self.expressions)))
        marked = "".join(
            p if isinstance(p, str) else f"\ue000{next(holes)}\ue001" for p in self.parts
        )
        self.blocks = list(_blocks(_MARKDOWN.parse(marked)))
        before = source[: len(source) - len(source.lstrip(" \n"))]
        self.margins = before, source[max(len(before), len(source.rstrip(" \n"))) :]
        """The spaces and line breaks at its two ends."""

    def spans(self) -> Iterator[Span]:
        return (span for block in self.blocks for span in block.spans)

    def lay_out(self, scope: Scope, pictures: dict[str, str]) -> list[Block]:
        """The blocks with their holes filled, and each picture's path as `pictures` gives it."""
        return self.filled([show(hole.evaluate(scope)) for hole in self.expressions], pictures)

    def filled(self, values: list[str], pictures: dict[str, str]) -> list[Block]:
        def fill(span: Span) -> Span:
            text = _HOLE.sub(lambda hole: values[int(hole[1])], span.text)
            return replace(span, text=text, picture=span.picture and pictures.get(span.picture))

        return [replace(block, spans=list(map(fill, block.spans))) for block in self.blocks]


def plain_text(blocks: list[Block]) -> str:
    return "\n".join("".join(span.text for span in block.spans) for block in blocks)


def _blocks(tokens: list[Token]) -> Iterator[Block]:
    kind: BlockKind = "paragraph"
    number, quotes = None, 0
    for token in tokens:
        if token.type == "heading_open":
            kind = "heading"
        elif token.type == "list_item_open":
            kind, number = "item", int(token.info) if token.info else None
        elif token.tag == "blockquote":
            quotes += token.nesting
        elif token.type == "hr":
            yield Block("rule", [])
        elif token.type == "fence":
            yield Block("quote", [Span(token.content.rstrip("\n"))])
        elif token.type == "inline":
            spans = list(_spans(token.children or []))
            yield Block("quote" if quotes and kind == "paragraph" else kind, spans, number)
            kind, number = "paragraph", None


def _spans(tokens: list[Token]) -> Iterator[Span]:
    depth = {"strong": 0, "em": 0}
    choice = url = None
    for token in tokens:
        if token.tag in depth:
            depth[token.tag] += token.nesting
        elif token.type == "link_open":
            choice, url = _target(str(token.attrs["href"]))
        elif token.type == "link_close":
            choice = url = None
        elif token.type == "image":
            picture = unquote(str(token.attrs["src"]))
            described = "".join(child.content for child in token.children or ())
            yield Span(described, choice=choice, url=url, picture=picture)
        elif text := "\n" if token.type.endswith("break") else token.content:
            yield Span(text, depth["strong"] > 0, depth["em"] > 0, choice, url)


def _target(href: str) -> tuple[str | None, str | None]:
    if href.startswith("#"):
        return unquote(href[1:]), None
    if re.match("https?://", href, re.IGNORECASE):
        return None, href
    raise ExpressionError(f'a link goes to a choice, as "#{unquote(href)}", or to an https address')
