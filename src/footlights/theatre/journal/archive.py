"""Reads the journal back: rooms, saves and whole showings."""

import hashlib
from collections.abc import Iterator
from contextlib import suppress
from typing import Any

import msgspec

from footlights.engine.engine import Engine
from footlights.engine.inputs import Input
from footlights.engine.mending import Order, mend
from footlights.movie.compiled import Movie
from footlights.theatre.journal.records import (
    Checkpoint,
    Entry,
    Played,
    RoomRecord,
    Save,
    Summary,
    Unreadable,
    pack,
    unpack,
)
from footlights.theatre.journal.store import Item, Store

DAY = 24 * 3600
SAVE_SECONDS = 366 * DAY
"""From when it was last opened."""
_PAGE = 500

Resumed = tuple[Engine, str | None]
"""With what the players must be told, if the movie has been edited."""


def play_on(engine: Engine, inputs: dict[int, list[Input]], last: int) -> Iterator[None]:
    """Plays journalled ticks again, unseen. It yields after each."""
    for tick in [*(tick for tick in inputs if engine.tick < tick < last), last]:
        while engine.tick < tick:
            engine.skip(tick)
            engine.step(inputs.get(engine.tick + 1, ()))
            yield


def summaries(store: Store) -> list[Summary]:
    """The newest first. Those that cannot be read are left out."""
    found: list[Summary] = []
    for packed in store.every("showing"):
        with suppress(Unreadable):
            found.append(unpack(packed, Summary))
    return sorted(found, key=lambda summary: -summary.began)


class Archive:
    """Its methods block, and raise Trouble or Unreadable."""

    def __init__(self, store: Store, movie: Movie, keep_days: float) -> None:
        self.store, self.movie, self.seconds = store, movie, keep_days * DAY
        data = movie.to_data()
        self.edition = hashlib.sha256(msgspec.json.encode(data)).hexdigest()[:16]
        self.movie_item = Item("movie", self.edition, pack(data), self.seconds + DAY)

    def room(self, name: str) -> RoomRecord | None:
        packed = self.store.get("room", name)
        return None if packed is None else unpack(packed, RoomRecord)

    def summary(self, showing: str) -> Summary | None:
        packed = self.store.get("showing", showing)
        return None if packed is None else unpack(packed, Summary)

    def entries(self, showing: str, since: int = 0) -> Iterator[tuple[int, Entry]]:
        while rows := self.store.rows(showing, since, _PAGE):
            yield from ((row.number, unpack(row.value, Entry)) for row in rows)
            since = rows[-1].number + 1

    def movie_data(self, edition: str) -> dict[str, Any]:
        packed = self.store.get("movie", edition)
        if packed is None:
            raise Unreadable("was played on an edition of the movie that is no longer kept")
        data: dict[str, Any] = unpack(packed, dict)
        return data

    def moment(self, showing: str, row: int) -> Resumed:
        return self._resumed(self._checkpoint(showing, row))

    def latest(self, record: RoomRecord) -> tuple[Resumed, Summary, int] | None:
        """A room's showing as far as it was written, and the number of its next row."""
        summary = self.summary(record.showings[-1]) if record.showings else None
        if record.checkpoint is None or summary is None:
            return None
        checkpoint, last = self._checkpoint(summary.showing, record.checkpoint), record.checkpoint
        if summary.ending is not None and checkpoint.movie != self.edition:
            return None
        engine, notice = self._resumed(checkpoint)
        for last, entry in self.entries(summary.showing, record.checkpoint):  # noqa: B007
            if isinstance(entry, Played) and checkpoint.movie == self.edition:
                list(play_on(engine, dict(entry.inputs), entry.tick))
        return (engine, notice), summary, last + 1

    def save(self, key: str) -> Resumed:
        packed = self.store.get("save", key)
        if packed is None:
            raise Unreadable("is not kept here. It may have expired, or be for another movie")
        save: Save = unpack(packed, Save)
        resumed = self._restored(save.movie, save.state, save.order)
        self.store.keep(Item("save", key, packed, SAVE_SECONDS))
        return resumed

    def _checkpoint(self, showing: str, row: int) -> Checkpoint:
        rows = self.store.rows(showing, row, 1)
        entry: Entry | None = unpack(rows[0].value, Entry) if rows else None
        if not isinstance(entry, Checkpoint) or rows[0].number != row:
            raise Unreadable("is no longer kept")
        return entry

    def _resumed(self, checkpoint: Checkpoint) -> Resumed:
        order: Order = {}
        if checkpoint.movie != self.edition:
            with suppress(Unreadable):
                scenes = self.movie_data(checkpoint.movie).get("scenes", {})
                order = {name: list(scene.get("links", ())) for name, scene in scenes.items()}
        return self._restored(checkpoint.movie, msgspec.json.decode(checkpoint.state), order)

    def _restored(self, edition: str, state: dict[str, Any], order: Order) -> Resumed:
        try:
            same = edition == self.edition
            state, notice = (state, None) if same else mend(self.movie, state, order)
            return Engine.restore(self.movie, state), notice
        except ValueError as fault:
            raise Unreadable(f"cannot be opened: {str(fault).rstrip('.')}") from None
