"""Translates a movie of diagrams and pictures to SWF 8."""

from footlights.movie.compiled import Movie
from footlights.movie.folder import Folder
from footlights.movie.problems import NOWHERE, MovieError, Problem, error


def losses(movie: Movie) -> list[Problem]:
    """What Flash cannot carry, as warnings, and as errors what stops the export."""
    return [error(NOWHERE, "nothing can be translated to Flash yet.")]


def translate(movie: Movie, folder: Folder, seed: int | None = None) -> bytes:
    """The SWF file. Raises MovieError if `losses` has an error, or an asset is unreadable."""
    raise MovieError(*losses(movie))
