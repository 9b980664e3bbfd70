"""What a journal is kept in. Every call may block, and may raise Trouble."""

from dataclasses import dataclass, field
from typing import Literal, NamedTuple, Protocol

Kind = Literal["room", "showing", "movie", "save", "setting"]


class Trouble(Exception):
    """The store cannot be used for now. The message is for the operator."""

    def __init__(self, detail: str, plainly: str) -> None:
        super().__init__(detail)
        self.plainly = plainly
        """For players."""


class Item(NamedTuple):
    kind: Kind
    key: str
    value: bytes
    seconds: float
    """Until it expires."""


class Row(NamedTuple):
    """It lasts as long as its showing's item."""

    showing: str
    number: int
    value: bytes


@dataclass
class Write:
    """All of it is written, or none. Writing it twice does no harm."""

    room: str
    claim: str
    items: dict[tuple[Kind, str], Item] = field(default_factory=dict)
    rows: list[Row] = field(default_factory=list)


class Store(Protocol):
    def claim(self, room: str, claim: str) -> str:
        """Tries to become a room's one owner. Gives the claim that then holds."""

    def release(self, room: str, claim: str) -> None: ...

    def write(self, writes: list[Write]) -> set[str]:
        """Gives the claims that no longer hold, whose writes were refused."""

    def get(self, kind: Kind, key: str) -> bytes | None: ...

    def keep(self, item: Item) -> bytes:
        """Gives the value that is there, or else stores this one. Either way it lasts anew."""

    def every(self, kind: Kind) -> list[bytes]: ...

    def rows(self, showing: str, since: int, most: int) -> list[Row]: ...

    def sweep(self) -> None:
        """Erases what has expired."""

    def close(self) -> None: ...
