"""Follows a passage's HTML: the styles and lists that its open tags put in force."""

import re
from collections.abc import Container

from footlights.movie.prose import BlockKind
from footlights.movie.twine.effects import Part
from footlights.movie.twine.page import Page
from footlights.movie.twine.tree import Code, Link, Macro, Node, Picture, Tag

_STYLES = {"b": "bold", "strong": "bold", "i": "italic", "em": "italic", "cite": "italic"}
_KINDS: dict[str, BlockKind] = {"blockquote": "quote", **{f"h{n}": "heading" for n in range(1, 7)}}
_BLOCKS = ("p", "div", "section", "article", "header", "footer", "main")
_CONVERTED = (*_STYLES, *_KINDS, *_BLOCKS, "br", "hr", "ul", "ol", "li", "span", "html")
_APPROXIMATE_BLOCKS = ("center", "table", "pre", "dl", "nav", "aside", "figure", "details", "form")
_APPROXIMATE_LINES = ("tr", "dt", "dd", "label", "option", "summary", "figcaption", "button")
_SHOWS_PASSAGE = re.compile(r"""(?:story\.show|Engine\.play)\((["'])([^"']++)\1\)""")
_VOID = ("br", "hr", "img", "input", "area", "source")
_MAX_NAMES = 3
_MEDIA = ("audio", "video", "source", "track")
_READ = {"start", "id"}
_LINK_ATTRIBUTES = {"href", "target", "rel", "src", "alt", "data-passage", "data-setter"}


class Elements:
    def __init__(self, page: Page) -> None:
        self.page = page
        """The one being written on."""
        self.depth = {"bold": 0, "italic": 0, "quote": 0}
        self.lists: list[int | None] = []
        """For each open list, the next item's number if it has numbers."""

    def apply(self, tag: Tag) -> bool:
        """Does what prose can of a tag, and says whether that was all of it."""
        step = -1 if tag.closing else 1
        if style := _STYLES.get(tag.name):
            self.depth[style] = max(0, self.depth[style] + step)
        elif kind := _KINDS.get(tag.name):
            self.depth["quote"] = max(0, self.depth["quote"] + step * (kind == "quote"))
            self.page.begin(self._outer_kind() if tag.closing else kind)
        elif tag.name in ("ul", "ol", "li"):
            self._list(tag)
        elif tag.name == "br":
            self.page.break_line()
        elif tag.name == "hr" and not tag.closing:
            self.page.rule()
        elif tag.name in _BLOCKS or tag.name in _APPROXIMATE_BLOCKS:
            self.page.break_block()
        elif tag.name in _APPROXIMATE_LINES:
            self.page.end_line()
        elif tag.name in ("td", "th"):
            self.page.space()
        return tag.closing or (tag.name in _CONVERTED and tag.attributes.keys() <= _READ)

    def _outer_kind(self) -> BlockKind:
        return "quote" if self.depth["quote"] else "paragraph"

    def _list(self, tag: Tag) -> None:
        if tag.name == "li" and not tag.closing:
            number = self.lists[-1] if self.lists else None
            self.page.begin("item", number)
            if number is not None:
                self.lists[-1] = number + 1
            return
        self.page.begin(self._outer_kind())
        if tag.name != "li" and tag.closing:
            del self.lists[-1:]
        elif tag.name != "li":
            start = tag.attributes.get("start", "")
            first = int(start) if re.fullmatch("[0-9]{1,8}", start) else 1
            self.lists.append(first if tag.name == "ol" else None)


def gather_links(nodes: list[Node]) -> list[Node]:
    """The nodes with each <img> as a picture, and each tag that leads somewhere as a link."""
    gathered: list[Node] = []
    into, closer = gathered, None
    for node in nodes:
        if not isinstance(node, Tag):
            into.append(node)
        elif node.closing and node.name == closer:
            into, closer = gathered, None
        elif node.name == "img" and (source := _first(node, "@src", "sc-eval:src")):
            into.append(Picture(source, _first(node, "alt", "title"), node.at, computed=True))
        elif node.name == "img" and (address := _first(node, "src", "data-passage")):
            picture = Picture(address, _first(node, "alt", "title"), node.at)
            target = "src" in node.attributes and node.attributes.get("data-passage")
            into += [*_unused(node), Link(target, [picture], node.at) if target else picture]
        elif node.name not in _MEDIA and (target := _target(node)):
            link = Link(target, [], node.at, node.attributes.get("data-setter"))
            gathered += [*_unused(node), link]
            into, closer = (gathered, None) if node.name == "area" else (link.label, node.name)
        else:
            into.append(node)
    return gathered


def gather_parts(nodes: list[Node], named: Container[str]) -> list[Node]:
    """The nodes with each element whose id or class is among the names as a part of the page."""
    gathered: list[Node] = []
    opened: list[tuple[str, list[Node]]] = [("", gathered)]
    for node in nodes:
        into = opened[-1][1]
        if not isinstance(node, Tag) or node.name in _VOID:
            into.append(node)
        elif node.closing:
            del opened[len(opened) - (node.name == opened[-1][0]) :]
            opened[-1][1].append(node)
        else:
            into.append(node)
            marks = f"{node.attributes.get('id', '')} {node.attributes.get('class', '')}"
            for name in [name for name in marks.split() if name in named][:_MAX_NAMES]:
                part = Part(Macro(name, [], node.source, node.at), name, [])
                into.append(part)
                into = part.body
            if into is not opened[-1][1] or node.name == opened[-1][0]:
                opened.append((node.name, into))
    return gathered


def _first(tag: Tag, *names: str) -> str:
    return next(filter(None, map(tag.attributes.get, names)), "")


def _target(tag: Tag) -> str:
    href = tag.attributes.get("href", "") if tag.name in ("a", "area") else ""
    if shown := _SHOWS_PASSAGE.search(f"{href} {tag.attributes.get('onclick', '')}"):
        return shown[2]
    is_handler = href == "#" or href.startswith("javascript:")
    return _first(tag, "data-passage", "passage-name") or ("" if is_handler else href)


def _unused(tag: Tag) -> list[Node]:
    return [] if tag.attributes.keys() <= _LINK_ATTRIBUTES else [Code("html", tag.source, tag.at)]
