"""What all the rooms of one server have in common."""

from dataclasses import dataclass, field

from footlights.movie.compiled import Movie
from footlights.movie.folder import Folder
from footlights.theatre.dancing.library import Library
from footlights.theatre.delays import Delays
from footlights.theatre.recogniser import Recogniser
from footlights.theatre.unmatched import Unmatched

KEEP_DAYS = 30
MAX_ROOMS = 1000


@dataclass
class Venue:
    movie: Movie
    folder: Folder
    speed: float = 1
    seed: int | None = None
    unmatched: Unmatched | None = None
    delays: Delays = field(default_factory=Delays)
    keep_days: float = KEEP_DAYS
    max_rooms: int = MAX_ROOMS
    """In memory at once."""
    kiosk: bool = False

    def __post_init__(self) -> None:
        self.library = Library(self.folder)
        self.recogniser = Recogniser(self.movie.language)
