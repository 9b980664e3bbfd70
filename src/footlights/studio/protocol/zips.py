"""Opening a movie that came as a zip."""

from msgspec import Struct

from footlights.studio.protocol.editing import Files


class ZipOpened(Struct):
    """The answer to `POST zip`."""

    left_out: list[str]
    """Its files that are no part of a movie."""
    change: int | None
    files: Files
