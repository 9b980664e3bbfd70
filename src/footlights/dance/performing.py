"""Dances one move after another, restyled as it goes.

Frames are laid out by the count of beats, not by time. So a change of tempo is followed at once,
and a style cannot take a step off its beat. A move's future is known, so its restyler is fed far
enough ahead to hide the delay.
"""

import math
from dataclasses import replace
from functools import cache

import numpy as np

from footlights.dance.blending import blended
from footlights.motion.humanoid import Humanoid
from footlights.motion.moves import MOVES
from footlights.motion.quaternions import IDENTITY
from footlights.motion.repertoire import DanceMove
from footlights.motion.restyling import Restyler
from footlights.motion.restyling.stream import joined
from footlights.motion.skeleton import Motion
from footlights.motion.standard import INDEX, STANDARD
from footlights.motion.styles import SETTINGS, Style

FRAMES = 16
"""To a beat of the music."""
_RUN = 16
"""Frames restyled at a time. A run costs little more than one frame does."""
_WINDOW = 2
"""The beats each way over which a joint's mean is taken, so that a style scales a whole bar."""
_HURRIED = 1.35
"""How much faster than it was made a move may be danced, before it goes into half time."""
_LAZY = 0.37
"""The same, for how much slower, before double time, which puts steps between the beats."""
_BODY = Humanoid(STANDARD, INDEX, IDENTITY, 1.0, 0.0, dict.fromkeys(INDEX, IDENTITY))


@cache
def idle() -> DanceMove:
    return DanceMove("idle", MOVES["idle"].motion(), 16)


def pace_for(move: DanceMove, tempo: float, style: Style) -> float:
    """The move's beats to one of the music's. A slow style goes into half time sooner."""
    ratio = tempo / move.tempo
    if ratio < _LAZY:
        return 2.0 ** math.ceil(math.log2(_LAZY / ratio))
    return 0.5 ** max(0, math.ceil(math.log2(ratio / (_HURRIED * math.sqrt(style.speed)))))


class Track:
    """One move's restyled frames, of which `first` is the earliest that is kept."""

    def __init__(self, move: DanceMove, zero: float, pace: float, tempo: float, first: int) -> None:
        self._move, self._zero, self._pace = move, zero, pace
        window = Style(window=min(_WINDOW * 60 / tempo, SETTINGS["window"].high))
        self._restyler = Restyler(_BODY, 60 / tempo / FRAMES, window, retime=False)
        # The restyler's means are of both past and future, so it is given some past.
        self.first = self._fed = first - _WINDOW * FRAMES
        self.frames = move.motion[:0]

    def between(self, start: int, end: int, style: Style) -> Motion:
        """Those before `start` are then forgotten."""
        if end > self.first + self.frames.frames:
            until = end + _RUN + self._restyler.delay
            counts = (np.arange(self._fed, until) / FRAMES - self._zero) * self._pace
            self._restyler.style, self._fed = style, until
            self.frames = joined([self.frames, self._restyler.push(self._move.at(counts))])
        self.frames, self.first = self.frames[start - self.first :], start
        return self.frames[: end - start]


class Performer:
    def __init__(self) -> None:
        self._playing: tuple[DanceMove, float, float, float] = idle(), 0, 1, 120
        self._track: Track | None = None
        self._coming: Motion = idle().motion[:0]
        """Frames that are already made, from `_first` on. The track's follow them."""
        self._first = self._settled = 0

    def cue(
        self, move: DanceMove, count: float, zero: float, pace: float, tempo: float, style: Style
    ) -> None:
        """Blends into the move from now until its `arrival`. Its first beat falls on `zero`."""
        # A foot's last centimetre is slow, so the blend ends one frame after the beat.
        start, end = math.floor(count * FRAMES), arrival(count, tempo) * FRAMES + 2
        old = self._between(start, end, style)
        self._playing, self._settled = (move, zero, pace, tempo), end + 2 * FRAMES
        self._track = Track(*self._playing, start)
        new = self._track.between(start, end, style)
        self._coming = blended(old, new, (end - 1 - start) / FRAMES)

    def strained(self, count: float, tempo: float, style: Style) -> bool:
        """Whether the tempo has gone well past where half or double time begins or ends."""
        move, _, pace, _ = self._playing
        settled = count * FRAMES >= self._settled
        return settled and all(pace_for(move, tempo * by, style) != pace for by in (0.88, 1, 1.12))

    def pose(self, count: float, style: Style) -> Motion:
        """One frame. Counts must not run back."""
        frame, share = divmod(count * FRAMES, 1)
        pair = self._between(int(frame), int(frame) + 2, style)
        return replace(pair.sampled(np.array([share])), frame_time=1 / 30)

    def _between(self, start: int, end: int, style: Style) -> Motion:
        made = self._first + self._coming.frames
        if self._track is None or not self._first <= start <= made + 4 * FRAMES:
            self._track, self._coming = Track(*self._playing, start), self._coming[:0]
            self._first = made = start
        self._coming, self._first = self._coming[start - self._first :], start
        if end > made:
            more = self._track.between(max(start, made), end, style)
            self._coming = joined([self._coming, more])
        return self._coming[: end - start]


def arrival(count: float, tempo: float) -> int:
    """The first beat that leaves time to blend."""
    return math.ceil(count + max(0.85, 0.42 * tempo / 60))
