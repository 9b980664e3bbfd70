"""The options of an installation: a kiosk, and lights and props."""

import re
import socket
from typing import Annotated

import typer

from footlights.theatre.lights import Lights

Kiosk = Annotated[
    bool,
    typer.Option("--kiosk", help="One room, with a big screen as its stage and phones to play."),
]
Idle = Annotated[
    float,
    typer.Option(min=1, metavar="SECONDS", help="When an idle kiosk goes back to its title."),
]
Osc = Annotated[
    str | None,
    typer.Option(metavar="[HOST:]PORT", help="Where the first room's osc steps are sent."),
]


def host_and_port(address: str) -> tuple[str, int] | None:
    found = re.fullmatch(r"(?:\[?(.+?)\]?:)?([0-9]{1,5})", address.strip())
    return (found[1] or "127.0.0.1", int(found[2])) if found and int(found[2]) <= 65535 else None


def lights_at(address: str) -> Lights:
    if (place := host_and_port(address)) is None:
        advice = "Write 9000, or 192.168.1.20:9000 for another device."
        raise typer.BadParameter(f'"{address}" is not a port. {advice}', param_hint="--osc")
    try:
        return Lights(*place)
    except (socket.gaierror, UnicodeError):
        raise typer.BadParameter(f'no host "{place[0]}".', param_hint="--osc") from None
