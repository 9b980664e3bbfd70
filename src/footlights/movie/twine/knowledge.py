"""What converting one passage needs to know of all the others. It only ever grows."""

from dataclasses import dataclass, field

from footlights.movie.twine.logic.terms import Term
from footlights.movie.twine.logic.variables import Variables
from footlights.movie.twine.story import Passage


@dataclass
class Knowledge:
    title: str
    start: str
    passages: dict[str, Passage]
    variables: Variables
    shares: bool = False
    """Assigning an object gives it a second name, and does not copy it."""
    included: set[str] = field(default_factory=set)
    """Passages that others show or run."""
    entered: set[str] = field(default_factory=set)
    """Those that may be gone to."""
    seen: set[str] = field(default_factory=set)
    """Those that write on the page or change it."""
    timed: set[str] = field(default_factory=set)
    """Those with cues. A called scene's cues stop as it returns, so these are copied in instead."""
    parts: set[str] = field(default_factory=set)
    """The names of hooks and elements that are changed or clicked."""
    tags: set[str] = field(default_factory=set)
    """Those that expressions ask about."""
    widgets: dict[str, str] = field(default_factory=dict)
    """The passage that holds each."""
    changed: dict[str, dict[tuple[Term, ...], None]] = field(default_factory=dict)
    """For each widget's arguments, the keys that lead to what it changes in them."""

    def learnt(self) -> int:
        known = self.included, self.entered, self.seen, self.timed, self.parts, self.widgets
        changed = sum(map(len, self.changed.values()))
        return sum(map(len, known)) + len(self.tags) + changed + self.variables.learnt()
