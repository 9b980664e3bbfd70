"""The music that a partner hears: the movie's own, or what the dancer has brought."""

import math

import numpy as np

from footlights.senses.music import Follower
from footlights.senses.samples import RATE
from footlights.theatre.dancing.lag import Lag
from footlights.theatre.dancing.library import Library
from footlights.theatre.dancing.scores import SILENCE, Reading, Score
from footlights.theatre.protocol import Needle

_SILENCE = 1.0
"""The seconds without sound after which a dancer's music has stopped."""
_MOST_AHEAD = 10.0
"""The seconds by which a dancer's music may outrun the clock, after a stalled network."""


class HouseBand:
    """The movie's music, round and round, as the pages play it aloud."""

    def __init__(self, library: Library) -> None:
        self._library = library
        self._file: str | None = None
        self._score: Score | None = None
        self._began = 0.0

    def cue(self, file: str | None, began: float) -> None:
        if file != self._file:
            self._file, self._began = file, began
            self._score = self._library.score(file) if file else None

    @property
    def trouble(self) -> str | None:
        fault = self._score.fault if self._score else None
        return f"The partner cannot hear {self._library.worded(fault)}" if fault else None

    def needle(self, now: float) -> Needle | None:
        if not (self._file and self._score and self._score.seconds):
            return None
        return Needle(self._file, round((now - self._began) % self._score.seconds, 4))

    def reading(self, now: float) -> Reading:
        return self._score.at(now - self._began).later(self._began) if self._score else SILENCE


class GuestBand:
    """Sound from the dancer's page, which sends it as it plays."""

    def __init__(self, now: float) -> None:
        self._follower, self._lag = Follower(RATE), Lag()
        self._began, self._last = now, -math.inf
        self._origin = 0.0
        """The time on the room's clock of the follower's first sample."""
        self._heard = 0
        """Samples."""

    def add(self, sound: bytes, now: float) -> None:
        if self._heard / RATE < now - self._began + _MOST_AHEAD:
            self._follower.feed(np.frombuffer(sound, "<i2", len(sound) // 2) / 32768)
            self._heard += len(sound) // 2
            self._origin, self._last = self._lag.offset(self._heard / RATE, now), now

    def playing(self, now: float) -> bool:
        return now < self._last + _SILENCE

    def reading(self) -> Reading:
        return Reading.of(self._follower).later(self._origin)
