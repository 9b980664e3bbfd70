"""The passages that a story format runs unasked, around the one that is being shown."""

from dataclasses import dataclass, field

from footlights.movie.twine.effects import Include
from footlights.movie.twine.logic.terms import constant
from footlights.movie.twine.tree import Macro, Node


@dataclass
class Framing:
    startups: list[str] = field(default_factory=list)
    headers: list[Node] = field(default_factory=list)
    footers: list[Node] = field(default_factory=list)
    silent: set[str] = field(default_factory=set)
    """Passages whose words are never shown."""
    tags: tuple[str, ...] = ()
    """Those that the format gives a meaning, and that are converted."""

    @property
    def passages(self) -> set[str]:
        margins = [node for node in self.headers + self.footers if isinstance(node, Include)]
        return {*self.startups, *(str(node.passage.value) for node in margins)}


def shown(names: list[str]) -> list[Node]:
    return [Include(Macro("", [], name, 0), constant(name)) for name in names]
