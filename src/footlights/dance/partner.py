"""The partner: joins what it sees and hears to what it does."""

import math
from collections.abc import Mapping
from typing import Literal

import numpy as np

from footlights.dance.choosing import Chooser, Doing
from footlights.dance.counting import Count
from footlights.dance.feeling import NEUTRAL
from footlights.dance.performing import Performer, arrival, idle, pace_for
from footlights.dance.stand_in import StandIn
from footlights.dance.styling import style_of
from footlights.dance.tally import Summary, Tally
from footlights.dance.watching import EVERY, Sight, State, Watcher
from footlights.motion.faults import MotionError
from footlights.motion.quaternions import Array
from footlights.motion.repertoire import Repertoire, built_in_moves, move_name
from footlights.motion.skeleton import Motion
from footlights.motion.styles import STYLES, Style
from footlights.motion.styles.style import suggestion
from footlights.senses.body.points import POINTS

_DANCERS_SHARE = {"music": 0.0, "both": 0.5, "dancer": 1.0}
_GONE = 1.0
"""The seconds without a frame after which the dancer is absent."""


class Partner:
    """Tell it what happens with `hear`, `see` and `press`, and ask for its `pose` at each frame.

    All times are seconds on one steady clock of the caller's. It chooses when asked for a pose.
    It takes its style from the feeling that it `follows`. `mirrors` is the chance that it mirrors
    a move that has an answer.
    """

    _performing = Performer

    def __init__(
        self,
        moves: Repertoire | None = None,
        *,
        follows: Literal["music", "dancer", "both"] = "music",
        mirrors: float = 0.35,
        seed: int = 0,
    ) -> None:
        if follows not in _DANCERS_SHARE:
            raise MotionError(f'cannot follow "{follows}". {suggestion(follows, _DANCERS_SHARE)}')
        self.moves = moves or built_in_moves()
        self._share = _DANCERS_SHARE[follows]
        self._watcher, self._chooser = (
            Watcher(self.moves.values()),
            Chooser(self.moves, seed, mirrors),
        )
        self._count, self._tally = Count(), Tally()
        self._performer, self._stand_in = self._performing(), StandIn(self._performing())
        self._music: dict[str, float] = {}
        self._style = Style()
        self._now = self._saw = self._styled = -math.inf
        self.count = 0.0
        """Of beats, at the last pose. It is a whole number on each beat."""

    def hear(
        self, now: float, beat: float | None, tempo: float | None, styles: Mapping[str, float]
    ) -> None:
        """Takes a `Follower`'s `next_beat` (on this clock), `tempo` and `styles`."""
        if math.isfinite(now):
            self._count.hear(max(now, self._now), beat, tempo)
            self._music = {name: styles[name] for name in STYLES if 0 <= styles.get(name, -1) <= 1}

    def see(self, time: float, points: Array) -> None:
        """POINTS × 3, with NaN for what was not seen. `time` is when the picture was taken."""
        if not math.isfinite(time):
            return
        self._saw = time
        looked = self._watcher.see(time, np.array(points, dtype=float).reshape(len(POINTS), 3))
        sight = self._watcher.sight
        if looked and sight.move and self._count.playing(time):
            # In half or double time, the quicker of the two counts is the one that must agree.
            pace = 2.0 ** round(math.log2(sight.tempo / self._count.tempo))
            late = (self._count.at(sight.time) * pace - sight.counted) / min(pace, 1)
            self._tally.timed(late, self._count.tempo * max(pace, 1), EVERY)

    def press(self, time: float, move: str) -> None:
        """A key stands in for that move, for eight beats or one round of it."""
        if (name := move_name(move)) not in self.moves:
            raise MotionError(f'no move "{move}". {suggestion(name, self.moves)}')
        self._stand_in.press(self.moves[name])
        if math.isfinite(time) and self._count.playing(time):
            self._tally.timed(self._count.at(time), self._count.tempo, 1)

    def pose(self, now: float) -> Motion:
        """One frame on the standard skeleton, about the origin and facing +Z."""
        self._advance(now)
        return self._performer.pose(self.count, self._style)

    def dancer_pose(self, now: float) -> Motion | None:
        """The same for the dancer's own avatar, while it dances the move of a key."""
        self._advance(now)
        return self._stand_in.pose(self.count, self._style)

    @property
    def dancer(self) -> State:
        """Whether they are absent, still, moving in some unknown way, or dancing a move."""
        return self._sight.state

    @property
    def seen(self) -> str | None:
        return self._sight.move

    @property
    def doing(self) -> Doing:
        return self._chooser.doing

    @property
    def feeling(self) -> dict[str, float]:
        """The dancer's, as weights of the five styles that sum to 1."""
        absent = self._watched.state == "absent"
        return dict(NEUTRAL if absent else self._watcher.feeling)

    def summary(self) -> Summary:
        return self._tally.summary()

    @property
    def _watched(self) -> Sight:
        return self._watcher.sight if self._now <= self._saw + _GONE else Sight("absent")

    @property
    def _sight(self) -> Sight:
        return self._stand_in.sight or self._watched

    def _advance(self, now: float) -> None:
        if not self._now < now < math.inf:
            return
        first, count, playing = math.isinf(self._now), self._count.at(now), self._count.playing(now)
        self.count = count = count if first else max(count, self.count)
        passed, self._now = 0 if first else float(now - self._now), now
        if now >= self._styled + EVERY:
            self._styled, self._style = now, self._mixed(playing)
        self._stand_in.step(now, count, self._count.tempo, self._style)
        if playing:
            self._tally.passed(passed, self._sight, self.feeling)
        before = self.doing
        if self._chooser.choose(count, self._sight, playing):
            self._tally.chose(self.doing, self.seen)
        strained = self._performer.strained(count, self._count.tempo, self._style)
        if self.doing.move != before.move or strained:
            self._cue(count)

    def _mixed(self, playing: bool) -> Style:
        """With no dancer in view to take a feeling from, it takes the music's."""
        share = 0 if self._watched.state == "absent" else self._share
        return style_of(self._music if playing else {}, self._watcher.feeling, share)

    def _cue(self, count: float) -> None:
        (how, name), sight, tempo = self.doing, self._sight, self._count.tempo
        move = self.moves[name] if name else idle()
        zero, pace = arrival(count, tempo), pace_for(move, tempo, self._style)
        if how == "mirror":
            # Face to face, the dancer's left goes with the partner's right, on the same count.
            move = move if sight.mirrored else move.mirrored()
            theirs = sight.counted + (self._now - sight.time) * sight.tempo / 60
            zero = round(count - theirs / pace)
        self._performer.cue(move, count, zero, pace, tempo, self._style)
