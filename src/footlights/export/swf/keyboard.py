"""How one player, or two, use the keyboard."""

import string
from typing import NamedTuple

from footlights.engine.controls import controls_of
from footlights.movie.compiled import Movie
from footlights.movie.format.keys import KEYS

_ARROWS = ("up", "left", "down", "right")
_CODES = {"left": 37, "up": 38, "right": 39, "down": 40, "space": 32, "enter": 13, "shift": 16}
_CODES |= {key: ord(key.upper()) for key in string.ascii_lowercase + string.digits}
_SIDES = ((tuple("wasd"), "fgrtcveqzx"), (_ARROWS, "lkoimnpujh"))
"""For each player, what stands for the arrows, and for the movie's other keys in turn."""


class Binding(NamedTuple):
    code: int
    role: int
    key: str
    wanted: bool


class Layout(NamedTuple):
    label: str
    legend: str
    bindings: list[Binding]


def keys_used(movie: Movie) -> list[str]:
    used = {key for scene in movie.scenes for key in controls_of(movie, scene).keys}
    return [key for key in KEYS if key in used]


def name_of(movie: Movie, role: str) -> str:
    return movie.characters[role].name or role[:1].upper() + role[1:]


def _purpose(movie: Movie, key: str) -> str:
    return f'for "{movie.buttons[key]}"' if key in movie.buttons else f"in place of {key.title()}"


def _listed(parts: list[str]) -> str:
    return " and ".join(filter(None, [", ".join(parts[:-1]), parts[-1]]))


def _for_two(movie: Movie, used: list[str]) -> Layout | None:
    others = [key for key in used if key not in _ARROWS]
    if len(others) > len(_SIDES[0][1]):
        return None
    bindings, legend = [], []
    for role, (arrows, spare) in enumerate(_SIDES):
        steering = {key: own for key, own in zip(_ARROWS, arrows, strict=True) if key in used}
        rest = dict(zip(others, spare, strict=False))
        bindings += [
            Binding(_CODES[own], role, key, True) for key, own in (steering | rest).items()
        ]
        moves = "the arrows" if role else " ".join(steering.values()).upper()
        told = [f"{moves} to move"] if steering else []
        told += [f"{own.upper()} {_purpose(movie, key)}" for key, own in rest.items()]
        if role and any(controls_of(movie, scene).clicks for scene in movie.scenes):
            told.append("Shift with each click")
        legend += [f"{name_of(movie, movie.roles[role])} uses {_listed(told)}."] if told else []
    return Layout("Two players", "\n".join(legend), bindings)


def layouts(movie: Movie) -> list[Layout]:
    """For one player, and for two if the movie has the roles and the keyboard has room."""
    used = keys_used(movie)
    own = [Binding(_CODES[key], 0, key, key in used) for key in KEYS]
    if len(movie.roles) > 1 and (shared := _for_two(movie, used)):
        return [Layout("One player", f"You are {name_of(movie, movie.roles[0])}.", own), shared]
    return [Layout("Play", "", own)]
