"""The options of `footlights play` that give a role a capture suit or a stand-in."""

import socket
from pathlib import Path
from typing import Annotated

import typer

from footlights.cli.arguments import role_named
from footlights.cli.installing import host_and_port
from footlights.movie.compiled import Movie
from footlights.senses.body import vmc
from footlights.senses.body.staging import staged
from footlights.senses.body.takes import read_take
from footlights.theatre.addresses import is_loopback
from footlights.theatre.suits import StandIn, Suit

Vmc = Annotated[
    list[str] | None,
    typer.Option(
        metavar="ROLE[=[HOST:]PORT]",
        help=f"Take a role's body by the VMC protocol. Left out, 127.0.0.1:{vmc.PORT}.",
    ),
]
Bvh = Annotated[
    list[str] | None,
    typer.Option(metavar="ROLE=FILE", help="Let a BVH file stand in for a role's player."),
]


def suit_up(movie: Movie, suits: list[str], stand_ins: list[str]) -> list[Suit | StandIn]:
    if bare := next((value for value in stand_ins if "=" not in value and "." in value), None):
        advice = f"say whom it stands in for, as in {movie.roles[0]}={bare}."
        raise typer.BadParameter(advice, param_hint="--bvh")
    players: list[Suit | StandIn] = []
    for option, values, make in (("--vmc", suits, _suit), ("--bvh", stand_ins, _stand_in)):
        for name, _, rest in (value.partition("=") for value in values):
            role = role_named(movie, name, option)
            if any(player.role == role for player in players):
                raise typer.BadParameter(f"{role} has two bodies. Give one.", param_hint=option)
            players.append(make(role, rest))
    return players


def _suit(role: str, address: str) -> Suit:
    if (place := host_and_port(address.strip() or str(vmc.PORT))) is None:
        advice = f"Write {role}={vmc.PORT}, or {role}=0.0.0.0:{vmc.PORT} for another device."
        raise typer.BadParameter(f'"{address}" is not a port. {advice}', param_hint="--vmc")
    host, number = place
    port = socket.socket(socket.AF_INET6 if ":" in host else socket.AF_INET, socket.SOCK_DGRAM)
    try:
        port.bind(place)
    except (OSError, TypeError) as fault:  # the latter is a name that cannot be encoded
        port.close()
        cause = getattr(fault, "strerror", fault)
        advice = "Each suit needs a free port, on an address of this computer."
        message = f"cannot listen on {host}:{number}: {cause}. {advice}"
        raise typer.BadParameter(message, param_hint="--vmc") from None
    return Suit(role, port)


def _stand_in(role: str, file: str) -> StandIn:
    if not file:
        raise typer.BadParameter(f"name the file, as in {role}=take.bvh.", param_hint="--bvh")
    path = Path(file).expanduser()
    return StandIn(role, staged(read_take(path), str(path)))


def describe(player: Suit | StandIn) -> str:
    if isinstance(player, StandIn):
        return f"A recording stands in for {player.role}."
    host, port, *_ = player.port.getsockname()
    open_to = "" if is_loopback(host) else " So may anyone who can reach that address."
    return f"The suit of {player.role} may send VMC to {host}, port {port}.{open_to}"
