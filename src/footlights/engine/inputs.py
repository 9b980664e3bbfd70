"""What goes into the engine."""

from collections.abc import Mapping
from typing import Annotated, Any

from msgspec import Meta, Struct, convert

from footlights.movie.format.actions.flow import MAX_WORDS_LENGTH as MAX_WORDS_LENGTH

_Name = Annotated[str, Meta(max_length=1000)]
_Steps = Annotated[float, Meta(ge=-100_000, le=100_000)]


class BaseInput(
    Struct, kw_only=True, omit_defaults=True, forbid_unknown_fields=True, tag_field="kind"
):
    player: _Name = ""
    """The role that did it. A room fills this in, whatever the client says."""
    time: Annotated[int, Meta(ge=0, le=2**40)] | None = None
    """The last tick that the player had played, on their own clock."""


class JoinInput(BaseInput, tag="join"):
    """A person takes this role."""


class LeaveInput(BaseInput, tag="leave"):
    """Nobody plays this role any more. The story goes on without waiting for it."""


class ChooseInput(BaseInput, tag="choose"):
    """Picks a choice by its button or link."""

    choice: _Name
    ask: int | None = None
    """The question meant, so that a late click cannot answer the next one."""


class WordsInput(BaseInput, tag="words"):
    """Something said or typed."""

    text: Annotated[str, Meta(max_length=MAX_WORDS_LENGTH)]
    meant: list[str] | None = None
    """The authored phrases that the matcher took it for. A room fills this in."""


class ToneInput(BaseInput, tag="tone"):
    """A feeling, from the voice or the wheel."""

    feeling: _Name
    level: Annotated[float, Meta(ge=0, le=1)] = 1


class GestureInput(BaseInput, tag="gesture"):
    gesture: _Name


class DanceInput(BaseInput, tag="dance"):
    """How this player's dance has gone so far. Only a room can tell, since it sees the poses."""

    dance: int | None = None
    """The dance meant, so that a late word of one cannot end the next."""
    seconds: Annotated[float, Meta(ge=0, le=86_400)] = 0
    """For which they moved to music."""
    timing: Annotated[float, Meta(ge=0, le=1)] = 0
    moves: Annotated[list[_Name], Meta(max_length=100)] = []
    """Those that they danced, longest first."""
    followed: Annotated[int, Meta(ge=0, le=100_000)] = 0
    """How many of the partner's leads they took up."""
    feeling: _Name = "neutral"
    """The style in which they mostly moved."""
    over: bool = False
    """They stop here."""


class KeyInput(BaseInput, tag="key"):
    key: _Name
    down: bool = True


class ClickInput(BaseInput, tag="click"):
    """A click or tap on the stage."""

    actor: _Name | None = None
    """The actor under the pointer, as that player saw it."""
    at: tuple[_Steps, _Steps] | None = None
    """The spot on the stage's plane."""


class AdvanceInput(BaseInput, tag="advance"):
    """The player has read a line. It ends when everyone who hears it has."""

    line: int


class PaceInput(BaseInput, tag="pace"):
    """Whether lines wait for this player to click."""

    manual: bool


class ClockInput(BaseInput, tag="clock"):
    """Says only what time it is for the player. From the first, their character keeps that time."""


Input = (
    JoinInput
    | LeaveInput
    | ChooseInput
    | WordsInput
    | ToneInput
    | GestureInput
    | DanceInput
    | KeyInput
    | ClickInput
    | AdvanceInput
    | PaceInput
    | ClockInput
)


def read_input(data: Mapping[str, Any]) -> Input:
    """An input from its JSON form. Raises ValueError, with the reason, if it is not one."""
    given: Input = convert(data, Input)
    return given
