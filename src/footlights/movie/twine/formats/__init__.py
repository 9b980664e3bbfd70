"""Story formats. Each parses a passage into a tree, and says what its macros come to."""

import re
from collections.abc import Callable
from typing import NamedTuple

from footlights.movie.twine.formats import (
    chapbook,
    chapbook_macros,
    harlowe,
    harlowe_macros,
    snowman,
    sugarcube,
    sugarcube_macros,
)
from footlights.movie.twine.formats.framing import Framing
from footlights.movie.twine.logic.terms import Term
from footlights.movie.twine.story import Passage, Story
from footlights.movie.twine.tree import Node, Text


def _unread(_: str) -> Term:
    return Term("unreadable", value="JavaScript is not converted")


class Format(NamedTuple):
    name: str
    signs: str
    """A pattern for markup that gives the format away."""
    parse: Callable[[Passage], list[Node]]
    interpret: Callable[[list[Node]], list[Node]]
    """Turns the macros and variables among some siblings into what they come to."""
    markup: Callable[[str, int], list[Node]] = lambda text, _: [Text(text)]
    """Parses text that a macro shows."""
    framing: Callable[[Story], Framing] = lambda _: Framing()
    read: Callable[[str], Term] = _unread
    target: Callable[[str], Term] = _unread
    """Reads a link's passage, where that is worked out."""


FORMATS = (
    Format("Snowman", r"<%[=\- \n]", snowman.parse, snowman.interpret),
    Format(
        "Harlowe",
        r"""\([a-z-]{2,20}: ?[$_"'?()]|\([a-z-]{2,20}:[^()\n]{0,40}\)\[|''\w|(?<!\S)//\w""",
        harlowe.parse,
        harlowe_macros.interpret,
        harlowe.markup,
        harlowe_macros.framing,
        harlowe_macros.read,
        harlowe_macros.target,
    ),
    Format(
        "SugarCube",
        r"<</?[a-z=]|\[img\[|\]\[\$|^!+\w",
        sugarcube.parse,
        sugarcube_macros.interpret,
        sugarcube.markup,
        sugarcube_macros.framing,
        sugarcube_macros.read,
        sugarcube_macros.read,
    ),
    Format(
        "Chapbook",
        r"^--$|^\[(?:if|unless|after|align|else|cont)|\{(?:embed|\w+ link|link to)\b",
        chapbook.parse,
        chapbook_macros.interpret,
        chapbook.markup,
        chapbook_macros.framing,
        chapbook_macros.read,
        chapbook_macros.target,
    ),
)


def format_of(story: Story) -> Format:
    """The format that the story names, or else the one whose markup it uses most.

    A story with no telling markup is read as Snowman, which gives the fewest characters a meaning.
    """
    for known in FORMATS:
        if known.name.casefold() in (story.format or "").casefold():
            return known
    text = "\n".join(passage.text for passage in story.passages)
    return max(FORMATS, key=lambda known: len(re.findall(known.signs, text, re.MULTILINE)))
