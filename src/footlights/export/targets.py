"""The kinds of file that a movie can become, and what must be said before it does."""

from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple, Self

from footlights.export import html, swf
from footlights.export.html import lacking
from footlights.export.html.packing import media_in
from footlights.movie.checks import check
from footlights.movie.compiled import Movie
from footlights.movie.folder import Folder
from footlights.movie.problems import NOWHERE, MovieError, Problem, error


class Target(NamedTuple):
    losses: Callable[[Movie], list[Problem]]
    translate: Callable[[Movie, Folder], bytes]
    most_megabytes: int
    """Of pictures, sounds, videos and models."""


TARGETS = {
    "html": Target(lacking.losses, html.page, 200),
    "zip": Target(lacking.losses, html.archive, 2000),
    "swf": Target(swf.losses, swf.translate, 200),
}
"""By the file's ending."""


@dataclass(frozen=True)
class Export:
    movie: Movie
    folder: Folder
    target: Target
    problems: list[Problem]
    """Errors stop it. Each warning says what is lost, and what stands in."""

    @classmethod
    def plan(cls, root: Path, ending: str) -> Self:
        draft, folder, target = check(root), Folder(root), TARGETS[ending]
        if draft.errors:
            return cls(draft.movie, folder, target, draft.errors)
        problems = target.losses(draft.movie)
        size = sum(folder.files[file].stat().st_size for file in media_in(draft.movie)) / 10**6
        if size > target.most_megabytes:
            fits = f"a .{ending} may hold {target.most_megabytes:,} MB of media"
            advice = "" if ending == "zip" else " Export a .zip."
            problems.append(error(NOWHERE, f"{fits}, and this movie has {size:,.0f}.{advice}"))
        return cls(draft.movie, folder, target, problems)

    @property
    def errors(self) -> list[Problem]:
        return [problem for problem in self.problems if problem.severity == "error"]

    def content(self) -> bytes:
        if self.errors:
            raise MovieError(*self.errors)
        return self.target.translate(self.movie, self.folder)
