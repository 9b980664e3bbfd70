"""The dancer's own part, when keys stand in for a camera."""

import math

from footlights.dance.performing import Performer, arrival, idle, pace_for
from footlights.dance.watching import Sight
from footlights.motion.repertoire import DanceMove
from footlights.motion.skeleton import Motion
from footlights.motion.styles import Style

_BEATS = 8
"""How long a key's move lasts, unless one round of it is longer."""


class StandIn:
    def __init__(self, performer: Performer) -> None:
        self.sight: Sight | None = None
        self._performer = performer
        self._wanted: DanceMove | None = None
        self._ends = self._rests = self._free = -math.inf
        """The counts at which the move is over, the body is at rest, and a blend is done."""

    def press(self, move: DanceMove) -> None:
        self._wanted = move

    def step(self, now: float, count: float, tempo: float, style: Style) -> None:
        """A key waits for the blend before it, so keys that are hammered cost no more."""
        if (move := self._wanted) and count >= self._free:
            start, pace = arrival(count, tempo), pace_for(move, tempo, style)
            if not self.sight or self.sight.move != move.name:
                self._performer.cue(move, count, start, pace, tempo, style)
                counted = (count - start) * pace
                self.sight = Sight("dancing", move.name, False, tempo * pace, now, counted)
                self._free = start
            self._wanted, self._rests = None, math.inf
            self._ends = start + max(_BEATS, move.beats / pace) - 1
        elif self.sight and count >= self._ends:
            self._performer.cue(idle(), count, 0, pace_for(idle(), tempo, style), tempo, style)
            self.sight, self._rests = None, arrival(count, tempo)

    def pose(self, count: float, style: Style) -> Motion | None:
        return self._performer.pose(count, style) if count < self._rests else None
