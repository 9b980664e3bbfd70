"""How much one movie may hold, where many share a disk and a processor."""

from collections.abc import Mapping
from typing import NamedTuple

from footlights.studio import disk
from footlights.studio.refusals import Refused

Sizes = Mapping[str, int]
"""In bytes, by file."""


class Quota(NamedTuple):
    size: int
    """In bytes. The history may take as much again."""
    files: int = 2_000
    script: int = 500_000
    """Bytes of YAML. Everyone waits while a movie is compiled."""

    def require_room(self, before: Sizes, after: Sizes) -> None:
        """A movie that is over already may still shrink."""
        limits = (
            (self.size, f"{self.size / 10**6:,.0f} MB. Delete a picture or sound first"),
            (self.files, f"{self.files:,} files. Delete some first"),
            (self.script, f"{self.script / 1000:,.0f} kB of scenes, characters and sets"),
        )
        for (most, words), old, new in zip(limits, _use(before), _use(after), strict=True):
            if new > max(most, old):
                raise Refused(f"There is no room for that. A movie here may hold {words}.")


def _use(sizes: Sizes) -> tuple[int, int, int]:
    script = sum(size for name, size in sizes.items() if disk.is_sheet(name))
    return sum(sizes.values()), len(sizes), script
