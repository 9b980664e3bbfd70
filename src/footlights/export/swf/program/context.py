"""What the parts of the translator share: the program so far, and the point of view."""

import ast
from dataclasses import dataclass, field, replace
from typing import Self

from footlights.engine.arithmetic import fine
from footlights.engine.looks import appearance
from footlights.engine.routines import prepare
from footlights.export.swf.program.quoting import Block, block, call, function, term, tree
from footlights.export.swf.symbols import Symbols
from footlights.movie.compiled import Movie
from footlights.movie.format.actions.staging import Look

NOBODY = -1
_FIGURE_DRAWN = (72, 130)


class Draft:
    def __init__(self, movie: Movie) -> None:
        self.movie = movie
        self.routines = prepare(movie)
        self.symbols = Symbols(movie)
        self.everyone = (2 << len(movie.roles)) - 1
        self.numbers = {
            kind: {name: n for n, name in enumerate(getattr(movie, kind))}
            for kind in ("characters", "scenes", "sets")
        }
        self.definitions: Block = []
        """Of the file being translated."""
        self._count = 0

    def define(self, purpose: str, parameters: str, body: Block) -> ast.expr:
        """Adds a function to the program."""
        name = self._name(purpose)
        self.definitions.append(function(name.id, parameters, body))
        return name

    def keep(self, purpose: str, value: ast.expr) -> ast.expr:
        """Adds a value that is made only once."""
        name = self._name(purpose)
        self.definitions += block("NAME = VALUE", NAME=name, VALUE=value)
        return name

    def _name(self, purpose: str) -> ast.Name:
        self._count += 1
        return ast.Name(f"{purpose}_{self._count}", ast.Load())

    def character(self, name: str | None) -> ast.expr:
        number = self.numbers["characters"].get(name or "")
        return tree(None) if number is None else ast.Name(f"character{number}", ast.Load())

    def scene(self, name: str) -> ast.expr:
        return term("MOVIE.scenes[N]", N=self.numbers["scenes"][name])

    def role(self, name: str | None) -> int:
        return self.movie.roles.index(name) if name in self.movie.roles else NOBODY

    def audience(self, roles: list[str] | None) -> int:
        return self.everyone if roles is None else sum({1 << self.role(role) for role in roles})

    def look(self, look: Look) -> ast.expr:
        size = drawn = appearance(self.movie, look).size
        symbol = None
        if look.picture:
            symbol = self.symbols.picture(look.picture, drawn)
        elif look.figure:
            drawn = look.size or _FIGURE_DRAWN
            symbol = self.symbols.figure(look.figure, drawn)
        elif look.prop:
            symbol = self.symbols.prop(look.prop, drawn)
        return call("Look", symbol, *drawn, fine(size[0] / 2), fine(size[1] / 2), bool(look.figure))

    def backdrop(self, file: str | None) -> ast.expr:
        symbol = self.symbols.backdrop(file)
        if symbol is None:
            return tree(None)
        return self.keep("backdrop", call("Look", symbol, *self.movie.stage, 0, 0, False))


@dataclass(frozen=True)
class Context:
    """Where code runs. In a diagram the actor is `self`, and in a scene there is a `frame`."""

    draft: Draft
    character: str | None = None
    me: ast.expr = field(default_factory=lambda: tree(None))
    frame: ast.expr = field(default_factory=lambda: term("frame"))
    audience: ast.expr = field(default_factory=lambda: term("audience"))

    @classmethod
    def of_diagram(cls, draft: Draft, character: str) -> Self:
        return cls(draft, character, term("self"), term("W.frames[0]"))

    def apart(self) -> Self:
        """For a function of its own, which takes `me` and `frame`."""
        return replace(self, me=term("me") if self.character else tree(None), frame=term("frame"))

    def seen_by(self, roles: list[str] | None) -> Self:
        if roles is None:
            return self
        return replace(self, audience=term("A & B", A=self.audience, B=self.draft.audience(roles)))

    def owns(self, variable: str) -> bool:
        who = self.draft.movie.characters.get(self.character or "")
        return who is not None and variable in who.variables
