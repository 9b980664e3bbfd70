"""What the commands that run a web server share."""

import logging
import re
import signal
import socket
import ssl
import sys
import threading
import webbrowser
from contextlib import suppress
from pathlib import Path
from typing import Annotated, NamedTuple

import typer
import uvicorn

from footlights.theatre import addresses
from footlights.theatre.certificates import certificate_for
from footlights.theatre.server import BUNDLE

Port = Annotated[
    int | None,
    typer.Option(min=0, max=65535, help="Left out, the usual one if it is free. 0 is any port."),
]
NoBrowser = Annotated[bool, typer.Option("--no-browser", help="Do not open a browser.")]


Host = Annotated[
    str, typer.Option(help="The address to listen on. 0.0.0.0 lets other devices join.")
]
Http = Annotated[
    bool, typer.Option("--http", help="Plain HTTP with --host. Other devices get no microphone.")
]
Url = Annotated[
    str | None, typer.Option(metavar="ADDRESS", help="The address that links use, behind a proxy.")
]
Cert = Annotated[
    Path | None, typer.Option(exists=True, dir_okay=False, help="Your own certificate, as PEM.")
]
Key = Annotated[
    Path | None, typer.Option(exists=True, dir_okay=False, help="Its key, if in a file of its own.")
]


class Door(NamedTuple):
    listener: socket.socket
    address: str
    """As others reach it."""
    certificate: Path | None
    key: Path | None
    advice: str | None
    """What those who open the link must know."""


def open_door(
    host: str,
    port: int | None,
    usual: int,
    http: bool = False,
    url: str | None = None,
    cert: Path | None = None,
    key: Path | None = None,
) -> Door:
    """Other devices are served HTTPS, by a certificate of our own making if none is given."""
    if url is not None and not re.fullmatch(r"https?://[^/\s?#@]+/?", url):
        advice = "write it as in https://movies.example.org, with no path."
        raise typer.BadParameter(advice, param_hint="--url")
    if (key and not cert) or (cert and http):
        raise typer.BadParameter("--key needs it, and --http rules it out.", param_hint="--cert")
    try:
        if cert is not None:
            ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER).load_cert_chain(cert, key, password="")
    except ssl.SSLError:
        advice = "it must be a PEM certificate, with its key in it or in --key, and no password."
        raise typer.BadParameter(advice, param_hint="--cert") from None
    listener, name, advice = listen(host, port, usual), addresses.public_name(host), ""
    if not (cert or http or addresses.is_loopback(host)):
        cert = certificate_for(name)
        advice = 'Each browser warns once about the certificate. Choose "Advanced" and go on.'
    own = f"{'https' if cert else 'http'}://{name}:{listener.getsockname()[1]}"
    return Door(listener, (url or own).rstrip("/"), cert, key, advice or None)


def begin_log() -> None:
    logging.basicConfig(format="%(asctime)s %(message)s", datefmt="%Y-%m-%d %H:%M:%S")
    logging.getLogger("footlights").setLevel(logging.INFO)


def listen(host: str, port: int | None, usual: int) -> socket.socket:
    if not (BUNDLE / "index.html").is_file():
        sys.exit('The web pages are not built. Run "make setup".')
    try:
        return addresses.listen(host, usual if port is None else port, port is None)
    except OSError as fault:
        sys.exit(f"Cannot listen on {host}: {fault.strerror}. Try another --port.")


def serve(server: uvicorn.Server, listener: socket.socket, browse: str | None) -> None:
    begin_log()
    typer.echo("Press Ctrl+C to stop.")
    if browse:  # a text-mode browser would block
        threading.Thread(target=webbrowser.open, args=[browse], daemon=True).start()
    signal.signal(
        signal.SIGTERM, signal.default_int_handler
    )  # the server raises it again, once done
    with suppress(KeyboardInterrupt):
        server.run([listener])
