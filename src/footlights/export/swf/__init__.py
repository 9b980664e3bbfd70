"""Translates a movie of diagrams and pictures to SWF 8."""

from collections.abc import Iterator
from contextlib import contextmanager

from footlights.export.swf import program
from footlights.export.swf.container import MOST_SYMBOLS, Container
from footlights.export.swf.finishing import dead_ends
from footlights.export.swf.lacking import stand_ins
from footlights.export.swf.pictures import bitmap
from footlights.export.swf.sounds import mp3, needs_decoder
from footlights.movie.compiled import Movie
from footlights.movie.folder import Folder
from footlights.movie.problems import NOWHERE, MovieError, Problem, Where, error

__all__ = ["losses", "translate"]


def losses(movie: Movie) -> list[Problem]:
    """What Flash cannot carry, as warnings, and as errors what stops the export."""
    problems = stand_ins(movie)
    try:
        _program(movie, 0)
    except MovieError as fault:
        problems += fault.problems
    return sorted(problems)


def translate(movie: Movie, folder: Folder, seed: int | None = None) -> bytes:
    """The SWF file. Raises MovieError if `losses` has an error, or an asset is unreadable."""
    written, container = _program(movie, seed), Container(movie.stage)
    for name, picture in written.symbols.pictures.items():
        with _reading(str(picture.source)):
            container.add_picture(name, bitmap(picture, folder))
    for name, file in written.symbols.sounds.items():
        with _reading(file):
            container.add_sound(name, mp3(folder.files[file]))
    for actions in written.blocks:
        container.add_actions(actions)
    return bytes(container)


def _program(movie: Movie, seed: int | None) -> program.Program:
    written, faults = program.write(movie, seed), dead_ends(movie)
    sounds = written.symbols.sounds.values()
    for file in filter(needs_decoder, sounds):
        advice = 'Save it as MP3, or in a clone run: pip install ".[m4a]"'
        faults.append(error(Where(file, 1), f"an .m4a sound needs a decoder for Flash. {advice}"))
    if len(sounds) + len(written.symbols.pictures) > MOST_SYMBOLS:
        faults.append(error(NOWHERE, f"Flash holds at most {MOST_SYMBOLS:,} pictures and sounds."))
    if faults:
        raise MovieError(*faults)
    return written


@contextmanager
def _reading(file: str) -> Iterator[None]:
    try:
        yield
    except KeyError:
        raise MovieError(
            error(Where(file, 1), "this is no longer in the movie's folder.")
        ) from None
    except ValueError as fault:
        raise MovieError(error(Where(file, 1), f"this file {fault}.")) from None
