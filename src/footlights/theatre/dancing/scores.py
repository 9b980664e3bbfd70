"""What a partner makes of one of the movie's songs, worked out once for every room."""

import threading
from pathlib import Path
from typing import NamedTuple

import numpy as np

from footlights.senses.audio import read_audio
from footlights.senses.music import Follower
from footlights.senses.samples import RATE

_STEP = RATE // 20
"""Samples between readings."""


class Reading(NamedTuple):
    beat: float | None
    """The time of the next beat."""
    tempo: float | None
    styles: dict[str, float]

    @classmethod
    def of(cls, follower: Follower) -> "Reading":
        return cls(follower.next_beat, follower.tempo, follower.styles)

    def later(self, seconds: float) -> "Reading":
        return self if self.beat is None else self._replace(beat=self.beat + seconds)


SILENCE = Reading.of(Follower(RATE))


class Score:
    """A follower hears the song twice round, off the loop. Later rounds repeat the second."""

    def __init__(self, path: Path) -> None:
        self.seconds: float | None = None
        self.fault: Exception | None = None
        self._readings: list[Reading] = []
        self.listening = threading.Thread(target=self._listen, args=[path], daemon=True)
        self.listening.start()

    def at(self, time: float) -> Reading:
        """After the song has played for this long. Silence, until it has been heard that far."""
        if not self.seconds or time < 0:
            return SILENCE
        rounds, place = divmod(time, self.seconds)
        for heard in range(min(int(rounds), 1), -1, -1):
            index = int((heard * self.seconds + place) * RATE / _STEP)
            if index < len(self._readings):
                return self._readings[index].later((rounds - heard) * self.seconds)
        return SILENCE

    def _listen(self, path: Path) -> None:
        try:
            song = read_audio(path)
        except (OSError, ValueError) as fault:
            self.fault = fault
            return
        self.seconds, follower = len(song) / RATE, Follower(RATE)
        for first in range(0, 2 * len(song), _STEP):
            self._readings.append(Reading.of(follower))
            follower.feed(song.take(np.arange(first, first + _STEP), mode="wrap"))
