"""A showing's state: as it begins, and to and from plain data."""

from collections.abc import Container
from typing import Any

import msgspec

from footlights.engine.dice import Dice
from footlights.engine.events import HOUSE
from footlights.engine.state import SNAPSHOT_FORMAT, Seat, Standing, State
from footlights.movie.compiled import Movie


def fresh_state(movie: Movie, seed: int, present: Container[str]) -> State:
    return State(
        format=SNAPSHOT_FORMAT,
        dice=Dice.seeded(seed),
        seats={role: Seat(role in present) for role in movie.roles},
        standing={viewer: Standing() for viewer in (*movie.roles, HOUSE)},
        variables=dict(movie.variables),
    )


def plain(state: State) -> dict[str, Any]:
    snapshot: dict[str, Any] = msgspec.json.decode(msgspec.json.encode(state))
    return snapshot


def read_state(snapshot: dict[str, Any]) -> State:
    """Raises ValueError if it is no snapshot, or one of another format."""
    if snapshot.get("format") != SNAPSHOT_FORMAT:
        raise ValueError(f"this Footlights reads snapshots of format {SNAPSHOT_FORMAT} only.")
    return msgspec.json.decode(msgspec.json.encode(snapshot), type=State)
