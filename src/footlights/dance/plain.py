"""A partner for a crowded server. Its moves are restyled once for all, and simply joined."""

import math
from dataclasses import replace
from functools import lru_cache

import numpy as np

from footlights.dance.feeling import NEUTRAL
from footlights.dance.partner import Partner
from footlights.dance.performing import FRAMES, Performer, Track, arrival, idle
from footlights.dance.styling import style_of
from footlights.motion.quaternions import exp, inverse, log, multiply
from footlights.motion.repertoire import DanceMove
from footlights.motion.skeleton import Motion
from footlights.motion.styles import STYLES, Style

_PURE = {name: style_of({name: 1}, NEUTRAL, 0) for name in STYLES}


@lru_cache(256)
def _rehearsed(move: DanceMove, style: str) -> DanceMove:
    frames = Track(move, 0, 1, move.tempo, 0).between(0, move.beats * FRAMES + 1, _PURE[style])
    return replace(move, motion=frames)


def _name_of(style: Style) -> str:
    return next((name for name, pure in _PURE.items() if pure is style), "neutral")


class _PlainPerformer(Performer):
    """A new move starts from the old one's pose, and the difference dies away."""

    def __init__(self) -> None:
        super().__init__()
        self._move, self._style = idle(), "neutral"
        self._start = self._end = -math.inf
        self._turns = self._shifts = np.zeros(0)

    def cue(
        self, move: DanceMove, count: float, zero: float, pace: float, tempo: float, style: Style
    ) -> None:
        old = self._shown(count)
        self._playing, self._style = (move, zero, pace, tempo), _name_of(style)
        self._move = _rehearsed(move, self._style)
        new = self._frame(count)
        self._turns = log(multiply(inverse(new.rotations), old.rotations))
        self._shifts = old.translations - new.translations
        self._start, self._end = count, arrival(count, tempo)

    def pose(self, count: float, style: Style) -> Motion:
        if _name_of(style) != self._style and count >= self._end:
            move, zero, pace, tempo = self._playing
            self.cue(move, count, zero, pace, tempo, style)
        return self._shown(count)

    def _frame(self, count: float) -> Motion:
        _, zero, pace, _ = self._playing
        return self._move.at(np.array([(count - zero) * pace]))

    def _shown(self, count: float) -> Motion:
        frame = self._frame(count)
        if count >= self._end:
            return frame
        left = (self._end - count) / (self._end - self._start)
        return replace(
            frame,
            rotations=multiply(frame.rotations, exp(self._turns * left)),
            translations=frame.translations + self._shifts * left,
        )


class PlainPartner(Partner):
    _performing = _PlainPerformer

    def _mixed(self, playing: bool) -> Style:
        """Only the strongest feeling shows."""
        weights = self._music if playing else {}
        if self._share > 0.5 and self._watched.state != "absent":
            weights = self._watcher.feeling
        return _PURE[max(weights, key=weights.__getitem__, default="neutral")]
