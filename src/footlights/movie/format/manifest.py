"""movie.yaml."""

from typing import Annotated

from pydantic import Field

from footlights.motion.styles import STYLES
from footlights.movie.format.fields import (
    CharacterName,
    Names,
    SceneName,
    Several,
    Size,
    Variables,
    Words,
)
from footlights.movie.format.hints import MORE, Hint
from footlights.movie.format.model import Model
from footlights.movie.format.triggers import Key
from footlights.movie.format.voices import Voice

FORMAT = 1

SOLO = "player"
"""The one role of a movie that lists no players."""


class Manifest(Model):
    """The file movie.yaml."""

    format: int = Field(ge=1)
    """The version of the movie format: 1."""
    title: Words = "Untitled"
    """The title."""
    about: Annotated[Words | None, Hint(long=True)] = None
    """A sentence or two for the title card."""
    credits: Annotated[Words | None, Hint(long=True)] = None
    """Who made it, for the closing card."""
    language: Annotated[Words, MORE] = "en"
    """The language of its words, as a tag such as `en` or `pt-BR`."""
    start: Annotated[SceneName, Hint(title="First scene")]
    """The first scene."""
    players: Annotated[Several[CharacterName], Hint(item="player")] = Field(
        default=[], max_length=8
    )
    """The characters that people play. Left out, there is one player, with no avatar."""
    narrator: Annotated[Voice | None, Hint(title="Narrator's voice")] = None
    """How narration sounds when synthesised."""
    variables: Variables = {}
    """Variables and their first values."""
    feelings: dict[str, Annotated[str, Names("style", *STYLES)]] = {}
    """Feelings of your own, each with its style of moving: a built-in one, or a style file. A
    built-in feeling listed here takes the new style."""
    buttons: Annotated[
        dict[Key, Annotated[Words, Hint(first="Jump")]],
        Hint(title="Names of keys’ buttons", item="key", more=True),
    ] = {}
    """What each key does, in a word or two, such as `space: Fire`. It names the touch button."""
    stage: Annotated[Size, Hint(title="Stage size")] = (960, 540)
    """The width and height of the stage, in steps."""
