"""Importing a Twine story."""

from msgspec import Struct

from footlights.studio.protocol.editing import Files


class TwineDrop(Struct):
    """The body of `POST twine`."""

    files: dict[str, bytes]
    """The story's files and any pictures, by name."""


class LeftOut(Struct):
    kind: str
    passage: str | None
    place: str
    source: str
    reason: str


class TwineImported(Struct):
    title: str
    format: str
    passages: int
    left_out: list[LeftOut]
    change: int | None
    files: Files
