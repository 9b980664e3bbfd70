"""What a movie has that Flash cannot carry, and what stands in for it."""

import re
from collections.abc import Iterator
from typing import Any

from pydantic import BaseModel

from footlights.engine.questions import plain_label
from footlights.export.losses import gathered
from footlights.export.swf import keyboard
from footlights.movie.compiled import CompiledScene, Movie
from footlights.movie.expressions.expression import Expression
from footlights.movie.expressions.template import Template
from footlights.movie.format.actions import Action
from footlights.movie.format.actions.flow import Ask
from footlights.movie.format.actions.speech import Say
from footlights.movie.format.actions.staging import Backdrop, Look, Scenery, Sound
from footlights.movie.format.characters import Character
from footlights.movie.format.scenes import Cue
from footlights.movie.format.triggers import Trigger
from footlights.movie.names import PICTURES
from footlights.movie.problems import NOWHERE, Problem, Where, warning
from footlights.movie.prose import Prose

_MOODS = "has no moods or tempers. Everyone stays neutral, and nobody reacts"
_DANCES = "has no dancing. A dance is skipped, and danced() finds that nobody moved"
_SCREEN = "has one screen. Whoever is playing sees what is meant for either player"
_MOVES = "has no body movements. Characters keep still, and scripts do not wait for them"
_SETS = "has no 3D sets. Their sky and ground are painted flat, with their marks in place"
_PAGE = "cannot change what is on the page. What a rewrite writes goes at the end"
_BUTTONS = "A choice keeps its button, and other triggers of this kind never happen"

ACTION_LOSSES = {
    "shot": "has no camera. The whole stage is always in view",
    "perform": _MOVES,
    "blend": _MOVES,
    "feel": _MOODS,
    "dance": _DANCES,
    "slow": "has one clock. Bullet time is slow motion for everyone",
    "osc": "sends no OSC. Those steps do nothing",
    "apart": _SCREEN,
    "rewrite": _PAGE,
    "browse": "has no links in prose to wait for. A script goes straight on",
}
TRIGGER_LOSSES = {
    "words": f"cannot take words. {_BUTTONS}",
    "tone": f"cannot hear a tone of voice. {_BUTTONS}",
    "gesture": f"cannot see gestures. {_BUTTONS}",
    "reacts": _MOODS,
}
FUNCTION_LOSSES = {"mood": _MOODS, "feeling": _MOODS, "danced": _DANCES}

_RARE_LETTERS = re.compile("[^\0-\u024f\u0370-\u04ff\u2010-\u2027\u20ac]")
_LETTERS = "uses the viewer's fonts. Ruffle's own shows only Latin, Greek and Cyrillic letters"


def _parts(value: Any, where: Where) -> Iterator[tuple[Any, Where]]:
    """Everything within a model, each with the nearest place that is known."""
    where = getattr(value, "where", where)
    yield value, where
    if isinstance(value, BaseModel):
        value = [part for name, part in value if name != "where"]
    elif isinstance(value, Template):
        value = value.expressions
    if isinstance(value, (dict, list, tuple)):
        for part in value.values() if isinstance(value, dict) else value:
            if part is not None:
                yield from _parts(part, where)


def _lost(part: Any, movie: Movie) -> Iterator[str | None]:
    if isinstance(part, Action):
        yield ACTION_LOSSES.get(part.key)
    if isinstance(part, Ask) and part.into:
        yield 'has no text box. A question with "into" is skipped, and its variable is unchanged'
    if isinstance(part, Say) and part.perform:
        yield _MOVES
    if isinstance(part, Sound) and part.at is not None:
        yield "does not place sounds. They are all heard in the middle"
    if isinstance(part, Trigger):
        yield TRIGGER_LOSSES.get(part.happening or "")
    if isinstance(part, Expression):
        yield from map(FUNCTION_LOSSES.get, part.calls)
    if isinstance(part, Character) and part.temper:
        yield _MOODS
    if isinstance(part, Look) and part.figure:
        yield "has no 3D figures. Each is its picture, or else a flat doll in its colours"
    if isinstance(part, Look) and part.prop:
        yield "has no 3D props. Each is its picture, or else a block of its colour"
    if isinstance(part, Prose) and _formatted(part):
        yield "shows prose as plain words, without its formatting, pictures or links"
    if _RARE_LETTERS.search(_shown(part)):
        yield _LETTERS
    if isinstance(part, (Action, Cue)) and part.audience:
        yield _SCREEN
    if isinstance(part, (CompiledScene, Scenery)):
        named = part.scenery if isinstance(part, Scenery) else part.set
        if scenery := movie.sets.get(named or ""):
            yield _SETS
            yield _video(scenery.backdrop)
    if isinstance(part, (CompiledScene, Backdrop)):
        yield _video(part.backdrop)


def _shown(part: Any) -> str:
    if isinstance(part, Ask):
        return "".join(plain_label(name, c) for name, c in part.choices.items() if not c.label)
    if isinstance(part, Character):
        return part.name or ""
    return part.source if isinstance(part, Template) else ""


def _video(backdrop: str | None) -> str | None:
    still = backdrop in (None, "none") or str(backdrop).lower().endswith(PICTURES)
    return None if still else "has no video. The stage is bare where one would hang"


def _formatted(prose: Prose) -> bool:
    styled = any(s.bold or s.italic or s.choice or s.url or s.picture for s in prose.spans())
    return styled or any(block.kind != "paragraph" for block in prose.blocks)


def _players(movie: Movie) -> list[Problem]:
    layouts = keyboard.layouts(movie)
    if len(movie.roles) == 1:
        return []
    played = " and ".join(keyboard.name_of(movie, role) for role in movie.roles[: len(layouts)])
    message = f"Flash has one keyboard. At most {played} can be played."
    if len(layouts) > 1 and layouts[1].legend:
        message += " When two play, " + layouts[1].legend.replace("\n", " ")
    return [warning(NOWHERE, message)]


def stand_ins(movie: Movie) -> list[Problem]:
    parts = _parts([movie.characters, movie.scenes], NOWHERE)
    lost = [(loss, where) for part, where in parts for loss in _lost(part, movie) if loss]
    cards = [movie.title, movie.about, movie.credits, *movie.buttons.values()]
    if _RARE_LETTERS.search("".join(map(str, [*cards, *movie.variables.values()]))):
        lost.append((_LETTERS, NOWHERE))
    return _players(movie) + gathered((f"Flash {loss}", where) for loss, where in lost)
