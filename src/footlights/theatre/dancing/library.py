"""What dances need from a movie's folder, read off the loop and shared by every room."""

import asyncio
from concurrent.futures import ThreadPoolExecutor
from functools import cache, lru_cache, partial
from weakref import WeakSet

from footlights.dance import Partner
from footlights.dance.plain import PlainPartner
from footlights.engine.events import DanceEvent
from footlights.movie.dances import moves_in
from footlights.movie.folder import Folder
from footlights.movie.motions import in_folder
from footlights.theatre.dancing.budget import Budget
from footlights.theatre.dancing.scores import Score

_KEPT_SONGS = 32
_MOST_FULL = 4
"""Partners at once that are restyled as they go. Each takes up to a tenth of a core."""
_BUSY = 20
"""With more rooms than this none is, since its changes of move would make the others late."""


class Library:
    def __init__(self, folder: Folder) -> None:
        self._folder = folder
        self._worker = ThreadPoolExecutor(1, "dances")
        self._moves = cache(partial(moves_in, folder))
        self.score = lru_cache(_KEPT_SONGS)(lambda file: Score(folder.files[file]))
        self._full: WeakSet[Partner] = WeakSet()
        self.floors: WeakSet[object] = WeakSet()
        self.budget = Budget()

    def partner(self, dance: DanceEvent, seed: int) -> asyncio.Future[Partner]:
        def make() -> Partner:
            moves = self._moves(dance.folder) if dance.folder else None
            full = len(self._full) < _MOST_FULL and len(self.floors) <= _BUSY
            partner = (Partner if full else PlainPartner)(moves, follows=dance.follows, seed=seed)
            self._full.update([partner] if full else [])
            return partner

        return asyncio.get_running_loop().run_in_executor(self._worker, make)

    def worded(self, fault: BaseException) -> str:
        """Without the server's own paths."""
        return in_folder(self._folder, fault)
