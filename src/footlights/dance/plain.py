"""A partner for a crowded server. Its moves are restyled once for all, and crossfaded."""

import math
from dataclasses import dataclass, replace
from functools import lru_cache

import numpy as np

from footlights.dance.feeling import NEUTRAL
from footlights.dance.partner import Partner
from footlights.dance.performing import FRAMES, Performer, Track, arrival, idle
from footlights.dance.styling import style_of
from footlights.motion.quaternions import slerp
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


@dataclass
class _Cue:
    move: DanceMove
    zero: float = 0
    pace: float = 1
    start: float = -math.inf
    end: float = -math.inf
    """The counts between which it fades in."""
    before: "_Cue | None" = None

    def pose(self, count: float) -> Motion:
        new = self.move.at(np.array([(count - self.zero) * self.pace]))
        if count >= self.end or self.before is None:
            self.before = None
            return new
        old, share = self.before.pose(count), (count - self.start) / (self.end - self.start)
        return replace(
            new,
            rotations=slerp(old.rotations, new.rotations, share),
            translations=old.translations + (new.translations - old.translations) * share,
        )


class _PlainPerformer(Performer):
    def __init__(self) -> None:
        super().__init__()
        self._cue, self._style = _Cue(idle()), "neutral"

    def cue(
        self, move: DanceMove, count: float, zero: float, pace: float, tempo: float, style: Style
    ) -> None:
        self._playing, self._style = (move, zero, pace, tempo), _name_of(style)
        rehearsed = _rehearsed(move, self._style)
        self._cue = _Cue(rehearsed, zero, pace, count, arrival(count, tempo), self._cue)

    def pose(self, count: float, style: Style) -> Motion:
        if _name_of(style) != self._style and count >= self._cue.end:
            move, zero, pace, tempo = self._playing
            self.cue(move, count, zero, pace, tempo, style)
        return self._cue.pose(count)


class PlainPartner(Partner):
    _performing = _PlainPerformer

    def _mixed(self, playing: bool) -> Style:
        """Only the strongest feeling shows."""
        weights = self._music if playing else {}
        if self._share > 0.5 and self._watched.state != "absent":
            weights = self._watcher.feeling
        return _PURE[max(weights, key=weights.__getitem__, default="neutral")]
