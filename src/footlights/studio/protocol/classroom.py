"""What a teacher's page is told."""

from msgspec import Struct

from footlights.studio.protocol.editing import Fault


class Showcase(Struct):
    """A pupil's movie, as the gallery shows it."""

    title: str
    picture: str | None
    """One of its files."""
    sky: list[str]
    """Without a picture, the colours of its first set, from the top down."""
    errors: int
    warnings: int
    faults: list[Fault]
    """The first few, errors first."""
    edited: float
    """Seconds since 1970."""
    size: int
    """In bytes."""


class Seating(Struct):
    name: str
    folder: str
    link: str
    """The path of their studio."""
    play: str
    """The path at which their movie plays. It leads to nothing else."""
    online: bool
    movie: Showcase | None
    """null until they have begun."""
    trouble: str | None
    """Why their folder cannot be opened."""


class Gallery(Struct):
    title: str
    address: str
    """The server's, as pupils reach it."""
    local: bool
    """No other device can reach it."""
    advice: str | None
    """What those who open a link must know."""
    most_bytes: int
    """For each movie."""
    pupils: list[Seating]
