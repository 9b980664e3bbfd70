"""`footlights motion edit`."""

import secrets
import sys
import unicodedata
from pathlib import Path
from typing import Annotated
from urllib.parse import urlencode

import typer

from footlights.cli.serving import NoBrowser, Port, listen, serve
from footlights.studio.motion.alone import create_app
from footlights.theatre.server import create_server

USUAL_PORT = 8020


def edit(
    file: Annotated[
        Path, typer.Argument(metavar="FILE", help="A .bvh or .style file, or a folder of them.")
    ] = Path(),
    port: Port = None,
    no_browser: NoBrowser = False,
) -> None:
    """Restyle motion by eye, in a browser. It needs no movie."""
    if not file.exists():
        sys.exit(f"{file}: there is no such file or folder.")
    if not file.is_dir() and file.suffix.lower() not in (".bvh", ".style"):
        sys.exit(f"{file}: the editor opens .bvh and .style files.")
    listener, token = listen("127.0.0.1", port, USUAL_PORT), secrets.token_urlsafe(18)
    link = f"http://127.0.0.1:{listener.getsockname()[1]}/m/{token}/"
    if not file.is_dir():
        link += "#" + urlencode({"page": "motion", "file": unicodedata.normalize("NFC", file.name)})
    app = create_app(file if file.is_dir() else file.parent, token)
    typer.echo(f"The motion editor is open at {link}")
    serve(create_server(app), listener, None if no_browser else link)
