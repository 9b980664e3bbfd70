"""What each visitor is told of who is in a room, and of what they have asked for."""

from typing import TYPE_CHECKING

from footlights.engine.events import HOUSE, sees
from footlights.theatre import protocol
from footlights.theatre.visitors import Visitor

if TYPE_CHECKING:
    from footlights.theatre.room import Room

TITLE = -1
"""Stands for the title, among the places to go back to."""


class Wishes:
    """One place to go back to, and the players who have asked for it."""

    def __init__(self) -> None:
        self.clear()

    def clear(self) -> None:
        self.to: int | None = None
        self.by: list[str] = []

    def add(self, role: str, to: int) -> None:
        others = [other for other in self.by if other != role and to == self.to]
        self.to, self.by = to, [*others, role]


def earlier(room: "Room", visitor: Visitor) -> dict[int, str]:
    viewer = visitor.role or HOUSE
    return {each.row: each.label for each in room.record.moments if sees(viewer, each.audience)}


def lobby_for(room: "Room", visitor: Visitor) -> protocol.Lobby:
    holders = {role: room.holder(role) for role in room.movie.roles}
    record, wishes = room.record, room.wishes
    wish = people = None
    if wishes.to is not None:
        wish = protocol.Wish(wishes.to, earlier(room, visitor).get(wishes.to), wishes.by)
    if visitor.host:
        others = (other for other in room.visitors.values() if other is not visitor)
        people = [protocol.Person(v.number, v.role, bool(v.connection), v.muted) for v in others]
    return protocol.Lobby(
        phase=room.phase,
        chairs=[
            protocol.Chair(role, ("taken" if held.connection else "away") if held else "free")
            for role, held in holders.items()
        ],
        watchers=sum(other.role is None for other in room.here),
        you=visitor.role,
        paused=record.paused or room.trouble is not None,
        muted=visitor.muted,
        locked=record.locked,
        wish=wish,
        # At a kiosk, earlier showings are strangers'.
        showings=record.showings if visitor.host or not room.venue.kiosk else [],
        people=people,
    )
