"""An engine on a real clock. It sleeps through quiet ticks, and can be paused."""

import asyncio
from collections.abc import Callable

from footlights.engine.arithmetic import TICKS_PER_SECOND
from footlights.engine.engine import Engine
from footlights.engine.events import Event
from footlights.engine.inputs import Input
from footlights.theatre import metrics
from footlights.theatre.hearing import understood

MOST_WAITING = 2000
"""Inputs for one tick."""
MAX_LATE = 0.25
"""Seconds. A showing further behind than this slows down, and does not rush to catch up."""


class Showing:
    def __init__(
        self,
        engine: Engine,
        speed: float,
        deliver: Callable[[int, list[Input], list[Event]], None],
        failed: Callable[[], None],
    ) -> None:
        """`failed` is called while the exception is being handled."""
        self.engine = engine
        self._period = 1 / (TICKS_PER_SECOND * speed)
        self._deliver = deliver
        self._failed = failed
        self._loop = asyncio.get_running_loop()
        self._origin: float | None = None
        """The loop's time at tick 0. None while paused."""
        self._timer: asyncio.TimerHandle | None = None
        self._inputs: list[Input] = []
        self._next: int | None = None
        """The tick that the timer is set for."""

    @property
    def running(self) -> bool:
        return self._origin is not None and not self.engine.ended

    @property
    def tick(self) -> float:
        """The time now, with its fraction, though the engine may be asleep."""
        if self._origin is None:
            return self.engine.tick
        return (self._loop.time() - self._origin) / self._period

    def resume(self) -> None:
        if self._origin is None:
            self._origin = self._loop.time() - (self.engine.tick + 1) * self._period
            self._schedule()

    def pause(self) -> None:
        self.catch_up()
        self._origin = None
        self._schedule()

    def catch_up(self) -> None:
        """Moves the engine over the quiet ticks that have passed since it last had work."""
        if self._origin is not None:
            self.engine.skip(int((self._loop.time() - self._origin) / self._period) + 1)

    def give(self, given: Input) -> None:
        """The input goes into the next tick."""
        if not self.engine.ended and len(self._inputs) < MOST_WAITING:
            self._inputs.append(given)
            if len(self._inputs) == 1 and self._next != self.engine.tick + 1:
                self.catch_up()
                self._schedule()

    def _schedule(self) -> None:
        if self._timer is not None:
            self._timer.cancel()
        tick = self.engine.tick + 1 if self._inputs else self.engine.wake
        self._next = None if self._origin is None else tick
        if self._origin is not None and tick is not None:
            due = self._origin + tick * self._period
            self._origin += max(0, self._loop.time() - due - MAX_LATE)
            self._timer = self._loop.call_at(due, self._play, tick, due)

    def _play(self, tick: int, due: float) -> None:
        inputs, self._inputs = self._inputs, []
        metrics.LATENESS.observe(self._loop.time() - due)
        try:
            self.engine.skip(tick)
            inputs = [understood(self.engine, given) for given in inputs]
            events = self.engine.step(inputs)
            self._deliver(self.engine.tick, inputs, events)
            self._schedule()
        except Exception:
            self._origin = None
            self._failed()
