"""What dances need from a movie's folder, read off the loop and shared by every room."""

import asyncio
from concurrent.futures import ThreadPoolExecutor
from functools import cache, lru_cache, partial

from footlights.dance import Partner
from footlights.engine.events import DanceEvent
from footlights.movie.dances import moves_in
from footlights.movie.folder import Folder
from footlights.movie.motions import in_folder
from footlights.theatre.dancing.budget import Budget
from footlights.theatre.dancing.scores import Score

_KEPT_SONGS = 32


class Library:
    def __init__(self, folder: Folder) -> None:
        self._folder = folder
        self._worker = ThreadPoolExecutor(1, "dances")
        self._moves = cache(partial(moves_in, folder))
        self.score = lru_cache(_KEPT_SONGS)(lambda file: Score(folder.files[file]))
        self.budget = Budget()

    def partner(self, dance: DanceEvent, seed: int) -> asyncio.Future[Partner]:
        def make() -> Partner:
            moves = self._moves(dance.folder) if dance.folder else None
            return Partner(moves, follows=dance.follows, seed=seed)

        return asyncio.get_running_loop().run_in_executor(self._worker, make)

    def worded(self, fault: BaseException) -> str:
        """Without the server's own paths."""
        return in_folder(self._folder, fault)
