"""Moves the first values that start-up passages give to movie.yaml, where authors look."""

import re
from typing import Any

from footlights.movie.expressions.parsing import parse
from footlights.movie.twine.page import Piece
from footlights.movie.twine.scenes import Scene
from footlights.movie.twine.script import Step
from footlights.movie.twine.story import Note


def first_values(startups: list[Scene]) -> dict[str, Any]:
    """Takes out each step that sets a variable to a constant before any other uses it."""
    firsts: dict[str, Any] = {}
    named: set[str] = set()
    for scene in startups:
        kept: list[Step] = []
        for step in scene.own:
            given = step.get("set", {}) if isinstance(step, dict) else {}
            values = {name: _constant(source) for name, source in given.items()}
            untouched = "call" not in named and all(
                n not in named and n not in firsts for n in values
            )
            if values and untouched and None not in values.values():
                firsts |= values
                continue
            kept.append(step)
            named |= set() if isinstance(step, Note) else set(re.findall(r"\w+", str(step)))
            if isinstance(step, Piece) and step.blocks:
                named |= set(re.findall(r"\w+", " ".join(scene.conversion.script.holes)))
        scene.own = kept
    return firsts


def _constant(source: Any) -> Any:
    if not isinstance(source, str):
        return source
    tree = parse(source)
    parts = tree.args if tree.op == "list" else [tree]
    if any(part.op != "value" for part in parts):
        return None
    values = [
        int(v) if type(v) is float and v.is_integer() else v for v in (p.value for p in parts)
    ]
    return values if tree.op == "list" else values[0]
