"""footlights studio"""

import secrets
import shutil
import sys
from pathlib import Path
from typing import Annotated

import typer
from redis.connection import parse_url

from footlights.cli import keeping
from footlights.cli.playing import Models, NoSpeech
from footlights.cli.serving import NoBrowser, Port, listen, serve
from footlights.movie.starters import examples
from footlights.studio import footfall
from footlights.studio.desk import Desk
from footlights.studio.listening import Senses
from footlights.studio.protocol import MAX_MESSAGE_BYTES
from footlights.studio.refusals import Refused
from footlights.studio.server import create_app
from footlights.theatre.journal.sqlite import usual_file
from footlights.theatre.server import create_server

USUAL_PORT = 8010


def _journal(movie: Path, file: Path | None, url: str | None) -> footfall.Journal:
    """Nothing is opened yet, so that a store which is away does not keep an author out."""
    if not url:
        return footfall.in_file(file or usual_file(movie))
    if file is not None:
        raise typer.BadParameter("give --journal or --redis, and not both.", param_hint="--redis")
    try:
        parse_url(url)  # type: ignore[no-untyped-call]
    except ValueError as fault:
        raise typer.BadParameter(f"{fault}.", param_hint="--redis") from None
    return footfall.in_redis(url, movie.resolve().name)


def studio(
    movie: Annotated[
        Path,
        typer.Argument(metavar="MOVIE", help="A movie's folder, a new one, or an example to copy."),
    ],
    port: Port = None,
    no_browser: NoBrowser = False,
    no_speech: NoSpeech = False,
    models: Models = None,
    journal: keeping.Journal = None,
    redis: keeping.Redis = None,
) -> None:
    """Open a movie in the studio, to edit it in a browser."""
    if movie.is_file():
        if movie.stem.casefold() != "movie":
            sys.exit(f"{movie}: this is a file. Name a movie's folder, or a new one.")
        movie = movie.parent
    counted = _journal(movie, journal, redis)
    listener = listen("127.0.0.1", port, USUAL_PORT)
    if not movie.exists() and (example := examples().get(str(movie).casefold())):
        shutil.copytree(example, movie, copy_function=shutil.copyfile)
        typer.echo(f"Copied the example to {movie.resolve()}, so that you can change it.")
    movie.mkdir(parents=True, exist_ok=True)
    try:
        desk = Desk(movie, Senses(not no_speech, models), journal=counted)
    except Refused as refusal:
        sys.exit(str(refusal))
    token = secrets.token_urlsafe(18)
    link = f"http://127.0.0.1:{listener.getsockname()[1]}/s/{token}/"
    typer.echo(f"The studio is open at {link}")
    server = create_server(create_app({token: desk}), MAX_MESSAGE_BYTES)
    serve(server, listener, None if no_browser else link)
