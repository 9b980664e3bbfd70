"""Converts all of a story's passages, each with the headers and footers around it.

The modules that it imports and never names each register how some nodes are converted.
"""

from dataclasses import dataclass
from itertools import takewhile

from footlights.movie.twine import asking, branching, going, linking, showing, timing  # noqa: F401
from footlights.movie.twine.converting import Conversion, Sources
from footlights.movie.twine.effects import PASSAGE, Case, If, Include, Part, setting
from footlights.movie.twine.formats.framing import shown
from footlights.movie.twine.logic.terms import UNDEFINED, Term, constant, formula, variable
from footlights.movie.twine.script import Step, touches_page, without_gaps
from footlights.movie.twine.story import Passage
from footlights.movie.twine.tree import VARS, Macro, Node, Tag

MAX_ROUNDS = 10
_ORIGIN = Macro("", [], "", 0)
_BREAK = Tag("p", 0)


@dataclass
class Scene:
    conversion: Conversion
    before: list[Step]
    own: list[Step]
    after: list[Step]

    @property
    def steps(self) -> list[Step]:
        return [*self.before, *self.own, *self.after]

    @property
    def cues(self) -> dict[str, list[Step]]:
        return self.conversion.script.cues

    @property
    def timed(self) -> list[Step]:
        return [step for cue in self.cues.values() for step in cue]


def convert_all(sources: Sources) -> dict[str, Scene]:
    """What one passage means depends on the others, so it goes round until it learns no more."""
    known, scenes = sources.known, {}
    for name in sources.framing.passages:
        sources.trees[name] = [_BREAK, *sources.trees[name], _BREAK]
    for _ in range(MAX_ROUNDS):
        learnt = known.learnt()
        known.variables.forget_names()
        scenes = {name: _attempt(passage, sources) for name, passage in known.passages.items()}
        if known.learnt() == learnt:
            break
    return scenes


def _only_if(test: Term, nodes: list[Node]) -> list[Node]:
    return [If(_ORIGIN, [Case(_ORIGIN, test, nodes)])] if nodes else []


def _apart(nodes: list[Node]) -> list[Node]:
    """A passage that is run unasked parts itself from the rest of the page."""
    return [it for n in nodes for it in ([n] if isinstance(n, Include) else [_BREAK, n, _BREAK])]


def _attempt(passage: Passage, sources: Sources) -> Scene:
    conversion = Conversion(passage, sources)
    try:
        return _convert(conversion, sources)
    except RecursionError:
        raise conversion.refuse("has markup and expressions nested too deeply") from None


def _convert(conversion: Conversion, sources: Sources) -> Scene:
    known, framing, name = sources.known, sources.framing, conversion.passage.name
    nodes, script = sources.trees[name], conversion.script

    def steps_of(nodes: list[Node]) -> list[Step]:
        conversion.walk(nodes)
        while conversion.late:
            with conversion.setting(clicked=True):
                conversion.walk([conversion.late.pop(0)])
        script.flush()
        steps, script.steps = script.steps, []
        return steps

    def around(margin: list[Node]) -> list[Node]:
        if name not in known.included:
            return _apart(margin)
        visited = formula("scene() == a", constant(name))
        return _only_if(visited, _apart(margin)) if name in known.entered else []

    starting = shown(framing.startups) if name == known.start else []
    first = list(takewhile(lambda node: isinstance(node, Macro) and node.name == VARS, nodes))
    opening = _only_if(formula("length(history()) == 0"), starting)
    before = steps_of([*opening, *first, *around(framing.headers)])
    with conversion.setting(silent=name in framing.silent):
        own = steps_of([Part(_ORIGIN, PASSAGE, nodes[len(first) :])])
    after = steps_of(around(framing.footers))
    if name not in known.included:
        stale = list(conversion.trace.stale)
        before[:0] = steps_of([setting(_ORIGIN, variable(path), UNDEFINED) for path in stale])
    if touches_page(own, known.seen):
        known.seen.add(name)
    return Scene(conversion, before, own if name in known.seen else without_gaps(own), after)
