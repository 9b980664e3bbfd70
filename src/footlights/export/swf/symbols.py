"""The pictures and sounds that a program uses, by the names that it attaches them with."""

from typing import NamedTuple

from footlights.movie.compiled import Movie
from footlights.movie.format.figures import Figure
from footlights.movie.format.sets import PropLook
from footlights.movie.names import PICTURES


class Picture(NamedTuple):
    source: str | Figure | PropLook
    """A file, or a figure or prop to stand in for."""
    size: tuple[float, float]
    """The largest that it is drawn, in steps."""
    cropped: bool = False
    """It covers that size and keeps its shape."""


class Symbols:
    def __init__(self, movie: Movie) -> None:
        self.movie = movie
        self.pictures: dict[str, Picture] = {}
        self.sounds: dict[str, str] = {}
        self._numbers: dict[tuple[str, str], int] = {}

    def _name(self, kind: str, source: str) -> str:
        """Flash ignores the case of a symbol's name, so a file's name would not do alone."""
        return f"{kind} {self._numbers.setdefault((kind, source), len(self._numbers))} {source}"

    def _add(self, name: str, picture: Picture) -> str:
        width, height = self.pictures.get(name, picture).size
        largest = max(width, picture.size[0]), max(height, picture.size[1])
        self.pictures[name] = picture._replace(size=largest)
        return name

    def picture(self, file: str, size: tuple[float, float]) -> str:
        return self._add(self._name("picture", file), Picture(file, size))

    def figure(self, figure: Figure, size: tuple[float, float]) -> str:
        colours = figure.robe, figure.trim, figure.skin, figure.hair
        return self._add(self._name("figure", " ".join(colours)), Picture(figure, size))

    def prop(self, prop: PropLook, size: tuple[float, float]) -> str:
        return self._add(self._name("prop", prop.colour or ""), Picture(prop, size))

    def backdrop(self, file: str | None) -> str | None:
        """None for a video, or for no backdrop."""
        if file is None or not file.lower().endswith(PICTURES):
            return None
        return self._add(self._name("backdrop", file), Picture(file, self.movie.stage, True))

    def sound(self, file: str) -> str:
        name = self._name("sound", file)
        self.sounds[name] = file
        return name
