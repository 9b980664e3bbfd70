"""Keeps one room's journal: its seats, each tick's inputs, and checkpoints to go on from."""

import math
import secrets
import time

import msgspec

from footlights.engine import events
from footlights.engine.arithmetic import TICKS_PER_SECOND
from footlights.engine.engine import Engine
from footlights.engine.inputs import Input
from footlights.theatre.journal.archive import SAVE_SECONDS, Archive
from footlights.theatre.journal.records import (
    Checkpoint,
    Entry,
    Moment,
    Played,
    RoomRecord,
    Save,
    Summary,
    Turn,
    pack,
)
from footlights.theatre.journal.scribe import Ledger
from footlights.theatre.journal.store import Item, Row

CHECKPOINT_TICKS = 10 * TICKS_PER_SECOND
MOST_MOMENTS, MOST_SHOWINGS, MOST_MADE = 50, 20, 4

_FINAL = (events.ChosenEvent, events.SceneEvent, events.EndEvent)
"""Once one of these is shown, no crash may undo it."""


class Keeper:
    def __init__(self, archive: Archive, ledger: Ledger, record: RoomRecord) -> None:
        self.archive, self.ledger, self.record = archive, ledger, record
        self.summary: Summary | None = None
        self.saved = -math.inf
        """When the last save was made."""
        self._engine: Engine | None = None
        self._row = self._checked = 0
        self._played: Played | None = None
        ledger.gather = self._write_played

    def begin(self, engine: Engine, players: list[str]) -> None:
        """A new showing."""
        record, name = self.record, secrets.token_hex(8)
        self._write_played()
        record.showings = [*record.showings, name][-MOST_SHOWINGS:]
        record.moments = []
        self.carry_on(engine, Summary(name, self.ledger.room, time.time(), players), 0)

    def carry_on(self, engine: Engine, summary: Summary, row: int | None = None) -> None:
        """The same showing, from another place or on another server."""
        self._write_played()
        self._engine, self.summary = engine, summary
        self._row = self._row if row is None else row
        summary.scene, summary.ending = engine.scene or "", engine.ending
        at, asks = self.checkpoint(cut=True), (each.question for each in engine.progress())
        self.record.asked = {ask: self.record.asked.get(ask, at) for ask in asks if ask}
        self.keep_room()

    def stop(self) -> None:
        """The room goes back to its title."""
        self._write_played()
        self._engine, self.record.checkpoint = None, None
        self.keep_room()

    def note(self, tick: int, given: list[Input], happened: list[events.Event]) -> None:
        if not (given or happened):
            return
        if self._played is None:
            self._played = Played(tick, [])
            self.ledger.expect()
        self._played.tick = tick
        if given:
            self._played.inputs.append((tick, given))
        final = [event for event in happened if isinstance(event, _FINAL)]
        asks = [e.ask for e in happened if isinstance(e, events.AskEvent) and e.since == tick]
        for event in final:
            self._count(event)
        if final or asks or tick >= self._checked + CHECKPOINT_TICKS:
            self.record.asked |= dict.fromkeys(asks, self.checkpoint())
            self.keep_room(at_once=bool(final))

    def checkpoint(self, cut: bool = False) -> int:
        """Gives its row. Follow it with `keep_room`."""
        engine, summary = self._engine, self.summary
        assert engine is not None and summary is not None
        self._write_played()
        self._checked = summary.ticks = engine.tick
        self.record.checkpoint = self._row
        self._add(Checkpoint(engine.tick, self.archive.edition, msgspec.Raw(engine.packed()), cut))
        self.ledger.put(Item("showing", summary.showing, pack(summary), self.archive.seconds))
        return self.record.checkpoint

    def keep_room(self, at_once: bool = True) -> None:
        self.ledger.put(Item("room", self.ledger.room, pack(self.record), self.archive.seconds))
        if at_once:
            self.ledger.hold()

    def keep_all(self) -> None:
        """Enough to go on from, should the store have lost the rest."""
        if self._engine is not None:
            self.checkpoint()
        self.keep_room()

    def save(self, engine: Engine) -> str:
        """Gives the save's name, which cannot be guessed."""
        movie, name = self.archive.movie, secrets.token_hex(12)
        scenes = {engine.scene, *(each.scene for each in engine.progress())}
        order = {scene: list(movie.scenes[scene].links) for scene in scenes if scene}
        save = Save(movie.title, self.archive.edition, engine.snapshot(), order)
        self.saved = time.monotonic()
        self.ledger.put(Item("save", name, pack(save), SAVE_SECONDS))
        self.ledger.hold()
        return name

    def _count(self, event: events.ChosenEvent | events.SceneEvent | events.EndEvent) -> None:
        summary, record = self.summary, self.record
        assert summary is not None
        if isinstance(event, events.ChosenEvent):
            row = record.asked.pop(event.ask, None)
            if event.choice and event.by:
                _tally(summary.choices, event.scene, event.choice)
            if event.choice:
                earlier = (choice for choice in summary.made if choice != event.choice)
                summary.made = (*earlier, event.choice)[-MOST_MADE:]
            if row is not None and event.label is not None:
                moment = Moment(row, event.label[:200], event.audience)
                record.moments = [*record.moments, moment][-MOST_MOMENTS:]
        elif isinstance(event, events.EndEvent):
            summary.ending = event.ending
        else:
            if summary.scene:
                _tally(summary.ways, summary.scene, event.scene)
            if summary.made:
                _tally_turn(summary.turns, Turn(summary.scene, event.scene, summary.made))
            if not event.called:
                summary.scene, summary.made, record.asked = event.scene, (), {}

    def _write_played(self) -> None:
        if self._played is not None:
            self._add(self._played)
            self._played = None

    def _add(self, entry: Entry) -> None:
        assert self.summary is not None
        self.ledger.add(Row(self.summary.showing, self._row, pack(entry)))
        self._row += 1


def _tally_turn(turns: list[Turn], new: Turn) -> None:
    alike = (it for it in turns if (it.scene, it.to, it.after) == (new.scene, new.to, new.after))
    if (turn := next(alike, new)) is new:
        turns.append(new)
    turn.times += 1


def _tally(counts: dict[str, dict[str, int]], scene: str, name: str) -> None:
    its = counts.setdefault(scene, {})
    its[name] = its.get(name, 0) + 1
