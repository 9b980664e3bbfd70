"""Snowman: Markdown with <% JavaScript %> in it."""

from footlights.movie.twine.formats import markup
from footlights.movie.twine.formats.markdown import read_markdown
from footlights.movie.twine.scanning import Grammar, Scanner
from footlights.movie.twine.story import Passage
from footlights.movie.twine.tree import Code, Node, Text, Variable


def parse(passage: Passage) -> list[Node]:
    return read_markdown(Scanner(passage, _GRAMMAR))


def interpret(nodes: list[Node]) -> list[Node]:
    """A variable keeps its place in the sentence, by its name."""
    meant: list[Node] = []
    for node in nodes:
        shown = node if isinstance(node, Variable) else None
        meant += [Code("variable", shown.source, shown.at), Text(shown.source)] if shown else [node]
    return meant


_GRAMMAR = Grammar(
    (
        r"<%[=-]\s*+[\w$.]++\s*+%>",
        lambda scanner, printed: scanner.add(Variable(printed, scanner.at)),
    ),
    markup.enclosed("<%", "%>", "script"),
    markup.HTML_COMMENT,
    markup.enclosed(r"/\*", "*/", "comment"),
    (
        r"(?<=\]\])\{[-.#0][\w.#-]*+\}",
        lambda scanner, style: scanner.add(Code("style", style, scanner.at)),
    ),
    markup.LINK,
    markup.TAG,
)
