"""A room's dance floor: runs a partner for each dance that the story holds."""

import asyncio
import logging
import math
import secrets
import time
from collections.abc import Callable
from functools import partial

from footlights.dance import Partner
from footlights.engine.arithmetic import TICKS_PER_SECOND
from footlights.engine.events import HOUSE, DanceEvent, MusicEvent
from footlights.engine.inputs import DanceInput
from footlights.motion.quaternions import Array
from footlights.theatre import protocol
from footlights.theatre.bodies import Bodies
from footlights.theatre.dancing.bands import HouseBand
from footlights.theatre.dancing.couple import LEAD, Couple
from footlights.theatre.dancing.library import Library
from footlights.theatre.showing import Showing
from footlights.theatre.visitors import encode

log = logging.getLogger("footlights")

NEWS_EVERY, REPORT_EVERY = 0.15, 0.48
"""The least seconds between words to the pages, and to the story."""


class Floor:
    """It keeps real time, as music does, however fast the story's clock runs."""

    def __init__(
        self, library: Library, showing: Callable[[], Showing | None], bodies: Bodies, speed: float
    ) -> None:
        self._library, self._showing, self._bodies, self._speed = library, showing, bodies, speed
        self._dances: list[DanceEvent] = []
        self._couples: dict[int, Couple] = {}
        """Those whose partner is ready."""
        self._reported: dict[int, DanceInput] = {}
        self._timer: asyncio.TimerHandle | None = None
        self._told = self._judged = -math.inf
        library.floors.add(self)
        bodies.watchers.append(self._see)

    def story_moved(self) -> None:
        """Call it when the showing pauses or resumes, too."""
        showing = self._showing()
        before, self._dances = self._dances, showing.engine.dances() if showing else []
        if not (before or self._dances):
            return
        self._couples = {n: c for n, c in self._couples.items() if c.dance in self._dances}
        self._reported = {n: r for n, r in self._reported.items() if n in self._couples}
        for dance in (dance for dance in self._dances if dance not in before):
            ready = self._library.partner(dance, secrets.randbits(31))
            ready.add_done_callback(partial(self._begin, dance))
        if self._couples and self._timer is None and showing and showing.running:
            for couple in self._couples.values():
                couple.house = HouseBand(self._library)
            self._frame(_now())

    def ask(self, role: str | None, message: protocol.DanceMessage) -> None:
        """What comes from someone who is not dancing was sent as their dance ended."""
        showing, couple = self._showing(), self._couple_of(role)
        match message:
            case protocol.DanceStep() if couple:
                couple.press(message.move, _now())
            case protocol.Tune() if couple:
                couple.hear(message.sound, _now())
            case protocol.Finish() if showing and role:
                showing.give(couple.report(True) if couple else DanceInput(over=True, player=role))

    def _couple_of(self, role: str | None) -> Couple | None:
        return next((c for c in self._couples.values() if role and c.dance.player == role), None)

    def _see(self, role: str, time: float, points: Array) -> None:
        if couple := self._couple_of(role):
            couple.see(time, points, _now())

    def _begin(self, dance: DanceEvent, ready: asyncio.Future[Partner]) -> None:
        showing = self._showing()
        if fault := ready.exception():
            log.warning("%s cannot dance: %s", dance.partner, self._library.worded(fault))
        elif showing and dance in self._dances:
            self._couples[dance.dance] = Couple(dance, ready.result(), HouseBand(self._library))
            self.story_moved()

    def _age(self, showing: Showing, music: MusicEvent | None) -> float:
        return (showing.tick - music.tick) / TICKS_PER_SECOND / self._speed if music else 0

    def _frame(self, due: float) -> None:
        self._timer, showing, now, budget = None, self._showing(), _now(), self._library.budget
        if not (self._couples and showing and showing.running):
            budget.leave(self)
            return
        frame, worked = budget.frame, time.thread_time()
        tells, judges = now >= self._told + NEWS_EVERY, now >= self._judged + REPORT_EVERY
        self._told, self._judged = now if tells else self._told, now if judges else self._judged
        shown = now + frame + LEAD
        for couple in self._couples.values():
            dance, music = couple.dance, _music(showing, couple.dance)
            couple.house.cue(music.file if music else None, now - self._age(showing, music))
            poses = couple.poses(now, shown)
            for who, pose in zip((dance.partner, dance.player), poses, strict=True):
                if who and pose:
                    self._bodies.lend(who, shown, pose, dance.audience)
            if tells:
                news = encode(couple.news(now))
                for connection in self._bodies.onlookers(dance.audience):
                    connection.offer(f"dance {dance.dance}", news)
            if judges and dance.player:
                self._report(showing, couple)
        budget.spend(self, time.thread_time() - worked)
        due = max(due + frame, now)
        self._timer = asyncio.get_running_loop().call_at(due, self._frame, due)

    def _report(self, showing: Showing, couple: Couple) -> None:
        if (report := couple.report()) != self._reported.get(couple.dance.dance):
            self._reported[couple.dance.dance] = report
            showing.give(report)


def _music(showing: Showing, dance: DanceEvent) -> MusicEvent | None:
    return showing.engine.music(dance.player or (dance.audience or (HOUSE,))[0])


def _now() -> float:
    return asyncio.get_running_loop().time()
