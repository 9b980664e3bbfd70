"""Writes a movie as one AVM1 program, which follows the runtime's code in the file."""

import ast
from collections.abc import Iterator
from contextlib import contextmanager
from copy import deepcopy
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from footlights.engine.arithmetic import along, fine
from footlights.engine.dice import Dice
from footlights.engine.places import STEPS_PER_METRE
from footlights.export.swf import keyboard
from footlights.export.swf.avm1.assembly import TooLarge
from footlights.export.swf.avm1.expressions import Names
from footlights.export.swf.avm1.lowering import lowered
from footlights.export.swf.avm1.modules import compiled, take_constants
from footlights.export.swf.program.characters import declared, write_character
from footlights.export.swf.program.context import Draft
from footlights.export.swf.program.quoting import block, call
from footlights.export.swf.program.scenes import write_scene
from footlights.export.swf.program.staging import colour
from footlights.export.swf.symbols import Symbols
from footlights.movie.compiled import Movie
from footlights.movie.format.sets import Set
from footlights.movie.problems import NOWHERE, MovieError, Where, error

_RUNTIME = Path(__file__).parents[1] / "runtime"
_SINE_UNIT = 65_536


@dataclass
class Program:
    blocks: list[bytes]
    """Of actions, to be run in order."""
    symbols: Symbols


@cache
def _runtime() -> tuple[list[bytes], Names]:
    names = Names()
    for declaration in ast.parse((_RUNTIME / "flash.pyi").read_text("utf-8")).body:
        names.defined.update([declaration.name] if isinstance(declaration, ast.ClassDef) else [])
    modules = [lowered(file.read_text("utf-8")) for file in sorted(_RUNTIME.glob("*.py"))]
    for module in modules:
        take_constants(module, names)
    return [compiled(module, names) for module in modules], names


def _set(draft: Draft, scenery: Set) -> ast.expr:
    marks = {
        f"${name}": [fine(metres * STEPS_PER_METRE) for metres in spot[:2]]
        for name, spot in scenery.marks.items()
    }
    colours = scenery.sky.top, scenery.sky.horizon, scenery.ground.colour
    return call("Set", marks, draft.backdrop(scenery.backdrop), [*map(colour, colours)])


def _programme(draft: Draft, scenes: list[ast.expr], layers: int, seed: int | None) -> ast.expr:
    movie, cast = draft.movie, list(draft.movie.characters.values())
    colours = [getattr(movie.characters.get(role), "colour", None) for role in movie.roles]
    layouts = keyboard.layouts(movie)
    return call(
        "Programme",
        movie.title,
        movie.about,
        movie.credits,
        *movie.stage,
        *(fine(side / 2) for side in movie.stage),
        movie.roles,
        [written and colour(written) for written in colours],
        draft.everyone,
        [[call("Binding", *binding) for binding in layout.bindings] for layout in layouts],
        [(layout.label, layout.legend) for layout in layouts],
        declared(movie.variables),
        None if seed is None else Dice.seeded(seed).x,
        draft.numbers["scenes"][movie.start],
        layers,
        [draft.character(name) for name in movie.characters],
        [n for n, who in enumerate(cast) if who.text or any(s.text for s in who.states.values())],
        [n for n, who in enumerate(cast) if who.solid],
        scenes,
        [_set(draft, scenery) for scenery in movie.sets.values()],
        [along(degrees, _SINE_UNIT)[1] for degrees in range(360)],
    )


def write(movie: Movie, seed: int | None) -> Program:
    """Raises MovieError if part of the movie is too large for the format."""
    runtime, names = _runtime()
    draft, names, blocks, scenes = Draft(movie), deepcopy(names), list(runtime), []

    @contextmanager
    def one_block(where: Where, advice: str) -> Iterator[None]:
        draft.definitions = []
        try:
            yield
            blocks.append(compiled(draft.definitions, names))
        except (TooLarge, RecursionError):
            raise MovieError(
                error(where, f"this is too much for Flash to hold. {advice}")
            ) from None

    layers = sorted({character.layer for character in movie.characters.values()})
    for name, character in movie.characters.items():
        longest = max(character.states.values(), key=lambda s: len(repr(s)), default=character)
        with one_block(longest.where, "Share its work among several states, or shorten it."):
            write_character(draft, name, character, layers)
    for name, scene in movie.scenes.items():
        with one_block(scene.where, "Split this scene's longest step or expression into several."):
            scenes.append(write_scene(draft, name, scene))
    with one_block(NOWHERE, "Give the movie fewer variables."):
        programme = _programme(draft, scenes, len(layers), seed)
        draft.definitions += block("MOVIE = PROGRAMME\nmain()", PROGRAMME=programme)
    assert names.used <= names.defined, names.used - names.defined
    return Program(blocks, draft.symbols)
