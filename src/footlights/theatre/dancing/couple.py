"""One dance: a partner, the music that it hears, and the player whom it sees."""

from footlights.dance import Partner
from footlights.engine.events import DanceEvent
from footlights.engine.inputs import DanceInput
from footlights.motion.quaternions import Array
from footlights.motion.skeleton import Motion
from footlights.senses.body.posing import Pose
from footlights.theatre import protocol
from footlights.theatre.dancing.bands import GuestBand, HouseBand
from footlights.theatre.dancing.lag import Lag
from footlights.theatre.dancing.scores import SILENCE

LEAD = 0.027
"""Seconds. A stage shows a pose this long and a frame after it comes, so each is sent early."""


class Couple:
    def __init__(self, dance: DanceEvent, partner: Partner, house: HouseBand) -> None:
        self.dance, self.house = dance, house
        self._partner = partner
        self._guest: GuestBand | None = None
        self._lag = Lag()
        self._music = SILENCE
        self._posed = 0.0

    def see(self, time: float, points: Array, now: float) -> None:
        self._partner.see(time + self._lag.offset(time, now), points)

    def press(self, move: str, now: float) -> None:
        if move in self._partner.moves:
            self._partner.press(now, move)

    def hear(self, sound: bytes, now: float) -> None:
        if sound and self.dance.requests:
            self._guest = self._guest or GuestBand(now)
            self._guest.add(sound, now)
        else:
            self._guest = None

    def poses(self, now: float, shown: float) -> tuple[Pose | None, Pose | None]:
        """The partner's, and the player's while a key dances for them."""
        if self._guest and not self._guest.playing(now):
            self._guest = None
        self._music = self._guest.reading() if self._guest else self.house.reading(now)
        self._posed, partner = shown, self._partner
        partner.hear(now, *self._music)
        return _pose(partner.pose(shown)), _pose(partner.dancer_pose(shown))

    def news(self, now: float) -> protocol.Floor:
        partner, music = self._partner, self._music
        tempo, feeling = music.tempo, partner.feeling
        return protocol.Floor(
            dance=self.dance.dance,
            time=round(now, 4),
            dancer=partner.dancer,
            seen=partner.seen,
            how=partner.doing.how,
            move=partner.doing.move,
            count=round(partner.count - (self._posed - now) * (tempo or 0) / 60, 3),
            tempo=tempo and round(tempo, 1),
            music={style: round(weight, 3) for style, weight in music.styles.items()},
            feeling=max(feeling, key=feeling.__getitem__),
            timing=round(partner.summary().on_beat, 2),
            needle=self.house.needle(now),
            guest=self._guest is not None,
            trouble=None if self._guest else self.house.trouble,
        )

    def report(self, over: bool = False) -> DanceInput:
        summary = self._partner.summary()
        return DanceInput(
            self.dance.dance,
            seconds=round(summary.seconds * summary.danced, 1),
            timing=round(summary.on_beat, 2),
            moves=list(summary.moves),
            followed=summary.followed,
            feeling=summary.feeling,
            over=over,
            player=self.dance.player or "",
        )


def _pose(frame: Motion | None) -> Pose | None:
    return None if frame is None else Pose(frame.rotations[0], frame.translations[0, 0])
