"""What Flash's arrays lack. `in` and `remove` compile to these."""

from typing import Any


def position_of(listed: list[Any], wanted: object) -> int:
    for n in range(len(listed)):
        if listed[n] == wanted:
            return n
    return -1


def take_out(listed: list[Any], unwanted: object) -> None:
    position = position_of(listed, unwanted)
    if position >= 0:
        listed.pop(position)
