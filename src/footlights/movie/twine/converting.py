"""Walks one passage's tree, and gives its steps and notes of all that they leave out."""

import functools
import re
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field, replace
from typing import Any

from footlights.movie.problems import MovieError, error
from footlights.movie.prose import Span
from footlights.movie.twine import tree
from footlights.movie.twine.contents import Contents
from footlights.movie.twine.elements import gather_links, gather_parts
from footlights.movie.twine.formats import Format
from footlights.movie.twine.formats.framing import Framing
from footlights.movie.twine.formats.macros import unconverted
from footlights.movie.twine.formats.markup import WEB_ADDRESS
from footlights.movie.twine.knowledge import Knowledge
from footlights.movie.twine.logic.lowering import Lowering
from footlights.movie.twine.logic.storing import Trace
from footlights.movie.twine.logic.terms import Term, Unconvertible
from footlights.movie.twine.logic.texts import SLOT, pieces
from footlights.movie.twine.naming import Namer
from footlights.movie.twine.pictures import Pictures
from footlights.movie.twine.script import Script, Step
from footlights.movie.twine.story import Note, NoteKind, Passage
from footlights.movie.twine.targets import Targets
from footlights.movie.twine.tree import Macro, Node

PICTURED = "\ufffc"
"""Follows a picture's description among the words of a link."""
MAX_NESTING = 25
"""Conditions, loops, hooks and links, one inside another. YAML takes two levels for each."""
MAX_COPIES = 8
"""Passages, hooks and texts that are copied in, one inside another."""
MAX_COPIED = 10_000
"""The nodes of all that is copied into one scene."""


@dataclass
class Sources:
    """What all the passages of a story are converted with."""

    format: Format
    framing: Framing
    known: Knowledge
    trees: dict[str, list[Node]]
    targets: Targets
    pictures: Pictures
    contents: dict[str, Contents] = field(default_factory=dict)

    def contents_of(self, passage: str) -> Contents:
        if passage not in self.contents:
            self.contents[passage] = Contents(self.trees[passage])
        return self.contents[passage]


@dataclass
class Loop:
    leaving: Term
    """A variable: empty, or what has been left early, the `round` or the `loop`."""
    writes: int
    """How many variables had been set as it began."""
    breaks: int = 0


@dataclass
class Setting:
    """What is in force where the walk has got to."""

    passage: Passage
    styles: tuple[str, ...] = ()
    choice: str | None = None
    url: str | None = None
    label: list[str] | None = None
    """Gathers the words of the link that is being written."""
    silent: bool = False
    clicked: bool = False
    loop: Loop | None = None
    stop: Term | None = None
    """The variable that ends the timer."""
    captured: tuple[str, ...] = ()
    widget: bool = False
    copying: tuple[str, ...] = ()
    """The passages, hooks and texts that are being copied in, none of which may hold itself."""
    depth: int = 0


class Conversion:
    def __init__(self, passage: Passage, sources: Sources) -> None:
        self.passage, self.sources, self.known = passage, sources, sources.known
        self.format = sources.format
        self.now = Setting(passage)
        self.script, self.trace = Script(self.known.seen), Trace()
        self.names = Namer("choice", self.known.parts)
        """For its links, and the parts and cues that the import adds."""
        self.ways: dict[tuple[str, str | None], str] = {}
        """The name of each link that only leaves, by its words and its passage."""
        self.links = 0
        self.notes: dict[Note, None] = {}
        self.missing: set[str] = set()
        self.late: list[Node] = []
        """What waits for the end of the passage."""
        self._copied = 0

    def note(self, kind: NoteKind, source: str, at: int, reason: str = "") -> None:
        passage = self.now.passage
        note = Note(passage.place(at), passage.name, kind, SLOT.sub("...", source), reason)
        if note not in self.notes:
            self.notes[note] = None
            self.script.add(note)

    @contextmanager
    def setting(self, **changes: Any) -> Iterator[None]:
        outer = self.now
        self.now = replace(outer, **changes)
        try:
            yield
        finally:
            self.now = outer

    @contextmanager
    def lowering(
        self, origin: Macro, kind: NoteKind = "macro", outcome: str = ""
    ) -> Iterator[Lowering]:
        """Adds the steps that it makes. What cannot be converted is noted, and ends the block."""
        lowering = Lowering(self.known, self.trace, self.now.passage.name, origin.at)
        try:
            yield lowering
        except Unconvertible as fault:
            self.note(
                kind, origin.source, origin.at, f"{fault}, so {outcome}" if outcome else str(fault)
            )
            return
        for doubt in lowering.doubts:
            self.note(kind, origin.source, origin.at, doubt)
        self.script.add(*lowering.steps)

    def block(self, nodes: list[Node], apart: bool = False, **changes: Any) -> list[Step]:
        """The steps for some nodes that may not be reached."""
        if self.now.depth >= MAX_NESTING:
            raise self.refuse(f"has logic nested over {MAX_NESTING} levels deep")
        if apart:
            changes = {"styles": self.collapsing, "choice": None, "url": None} | changes
            changes = {"label": None, "silent": False} | changes
        sure, originals = set(self.trace.sure), dict(self.trace.originals)
        with self.setting(depth=self.now.depth + 1, **changes), self.script.block(apart) as steps:
            self.walk(nodes)
        self.trace.sure, inner = sure, self.trace.originals
        self.trace.originals = {
            name: inner.get(name) if inner.get(name) is originals.get(name) else None
            for name in originals | inner
        }
        return steps

    @property
    def collapsing(self) -> tuple[str, ...]:
        return ("collapsed",) * ("collapsed" in self.now.styles)

    def refuse(self, fault: str) -> MovieError:
        message = f'the passage "{self.passage.name}" {fault}. Split it.'
        return MovieError(error(self.passage.where, message))

    def _interpreted(self, nodes: list[Node]) -> list[Node]:
        try:
            return self.format.interpret(nodes)
        except Unconvertible as fault:
            if len(nodes) == 1 and isinstance(nodes[0], Macro):
                return unconverted(nodes[0], str(fault))
            return [meant for node in nodes for meant in self._interpreted([node])]

    def walk(self, nodes: list[Node]) -> None:
        while any(isinstance(node, Macro | tree.Variable) for node in nodes):
            nodes = self._interpreted(nodes)  # a macro's body may take its place
        nodes = gather_links(gather_parts(nodes, self.known.parts))
        self._copied += len(nodes) * bool(self.now.copying)
        if self._copied > MAX_COPIED:
            raise self.refuse("copies in too much, by macros that show hooks or text")
        loop = self.now.loop
        for n, node in enumerate(nodes):
            breaks = loop and loop.breaks
            try:
                convert(node, self)
            except Unconvertible as fault:
                origin: Any = getattr(node, "origin", node)
                self.note("macro", getattr(origin, "source", ""), origin.at, str(fault))
            if loop and loop.breaks != breaks:
                rest = self.block(nodes[n + 1 :])
                test = f"not {self.known.variables.name(str(loop.leaving.value))}"
                self.script.add(*([{"if": test, "then": rest}] if rest else []))
                return

    def span(self, text: str, url: str | None = None, picture: str | None = None) -> Span:
        now, depth = self.now, self.script.elements.depth
        bold, italic = (s in " ".join(now.styles) or depth[s] > 0 for s in ("bold", "italic"))
        if now.label is not None:
            now.label.append(f" {text} {PICTURED}" if picture else text)
        return Span(
            text, bold, italic, now.choice, now.url or (None if now.choice else url), picture
        )

    def write(self, text: str, url: str | None = None, picture: str | None = None) -> None:
        if not self.now.silent:
            self.script.page.write(self.span(text, url, picture))

    def write_hole(self, source: str) -> None:
        if not self.now.silent:
            self.script.page.add(self.span(self.script.hole(source)))


@functools.singledispatch
def convert(node: Node, conversion: Conversion) -> None:
    """Each kind of node registers how it is converted."""
    raise NotImplementedError(node)


@convert.register
def _text(text: tree.Text, conversion: Conversion) -> None:
    now = conversion.now
    on_one_line = "collapsed" in now.styles or now.choice or now.url
    for n, line in enumerate([text.text] if on_one_line else text.text.split("\n")):
        if n and not now.silent:
            conversion.script.page.break_line()
        for piece in pieces(line):
            if piece.text is None:
                with conversion.lowering(Macro("", [], line, 0)) as lowering:
                    conversion.write_hole(lowering.source(lowering.scalar(piece)))
            for odd, part in enumerate(re.split(f"({WEB_ADDRESS})", piece.text or "")):
                conversion.write(part, url=part if odd % 2 else None)
