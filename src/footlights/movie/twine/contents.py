"""What one passage holds that its macros can name: its words and its hooks."""

from footlights.movie.twine.logic.harlowe import plain_name
from footlights.movie.twine.tree import Hook, Node, descendants, words_of


class Contents:
    def __init__(self, nodes: list[Node]) -> None:
        self.words = words_of(nodes)
        self.hooks: dict[str, Hook] = {}
        """The first of each name."""
        for node in descendants(nodes):
            if isinstance(node, Hook) and node.name:
                self.hooks.setdefault(plain_name(node.name), node)
