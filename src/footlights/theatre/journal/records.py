"""The journal's records. Each is stored as zlib-compressed JSON, with the format's version."""

import zlib
from typing import Any, TypeVar

import msgspec
from msgspec import Raw, Struct

from footlights.engine.inputs import Input

FORMAT = 1

R = TypeVar("R")


class Unreadable(Exception):
    """A record is damaged, or from a newer Footlights. The message follows the record's name."""


class Moment(Struct):
    """A choice that was made, and that the players can go back to."""

    row: int
    """Of the checkpoint at which its question opened."""
    label: str
    audience: tuple[str, ...] | None


class Seat(Struct):
    token: str
    role: str
    muted: bool = False


class RoomRecord(Struct):
    seats: list[Seat] = []
    barred: list[str] = []
    """The tokens of those whom the host has removed."""
    locked: bool = False
    paused: bool = False
    showings: list[str] = []
    """The last few, oldest first."""
    checkpoint: int | None = None
    """The row of the last showing's latest. None while the room is at its title."""
    asked: dict[int, int] = {}
    """For each open question, the row of its checkpoint."""
    moments: list[Moment] = []


class Turn(Struct):
    """A way from one scene to another that was taken after some choices."""

    scene: str
    to: str
    after: tuple[str, ...]
    times: int = 0


class Summary(Struct):
    """Of a showing. It holds nothing that a player said."""

    showing: str
    room: str
    began: float
    """In seconds since 1970."""
    players: list[str]
    scene: str = ""
    ticks: int = 0
    ending: str | None = None
    choices: dict[str, dict[str, int]] = {}
    """By scene, how often players made each choice."""
    ways: dict[str, dict[str, int]] = {}
    """By scene, how often it led to each other."""
    made: tuple[str, ...] = ()
    """The last few choices in the present scene, the latest last."""
    turns: list[Turn] = []
    """Those of `ways` that followed a choice. Several choices may lead to one scene."""


class Checkpoint(Struct, tag="checkpoint"):
    tick: int
    movie: str
    """The key of the compiled movie that it was played on."""
    state: Raw
    cut: bool = False
    """The showing went back to here, so what it had played since is no part of the film."""


class Played(Struct, tag="played"):
    """The inputs up to a tick, each batch with its own."""

    tick: int
    inputs: list[tuple[int, list[Input]]]


Entry = Checkpoint | Played
"""One row of a showing."""


class Save(Struct):
    title: str
    movie: str
    state: dict[str, Any]
    order: dict[str, list[str]]
    """The names of the steps of the scenes under way, to find the place again after an edit."""


class _Stored(Struct):
    format: int
    record: Raw


def pack(record: object) -> bytes:
    return zlib.compress(msgspec.json.encode({"format": FORMAT, "record": record}), 1)


def unpack(packed: bytes, kind: type[R] | Any) -> R:
    try:
        stored = msgspec.json.decode(zlib.decompress(packed), type=_Stored)
        if stored.format > FORMAT:
            known = f"this Footlights reads format {FORMAT}. Upgrade it"
            raise Unreadable(f"is in format {stored.format}, from a newer Footlights, and {known}")
        record: R = msgspec.json.decode(stored.record, type=kind)
    except (zlib.error, msgspec.DecodeError):
        raise Unreadable("is damaged") from None
    return record
