"""The options that say where rooms are journalled."""

import logging
import sys
from pathlib import Path
from typing import Annotated

import typer

from footlights.theatre.journal.redis import RedisStore
from footlights.theatre.journal.sqlite import SqliteStore, usable_file, usual_file
from footlights.theatre.journal.store import Store, Trouble

log = logging.getLogger("footlights")

Journal = Annotated[
    Path | None,
    typer.Option(
        metavar="FILE",
        dir_okay=False,
        help="The SQLite journal. Left out, one in your data folder.",
    ),
]
Redis = Annotated[
    str | None,
    typer.Option(
        metavar="URL",
        envvar="FOOTLIGHTS_REDIS",
        help="Keep the journal in Redis or Valkey, and share its rooms with other servers.",
    ),
]
KeepDays = Annotated[
    float, typer.Option(min=0.00001, max=36500, help="How long old rooms and showings are kept.")
]


def shared_store(root: Path, journal: Path | None, url: str) -> RedisStore:
    if journal is not None:
        raise typer.BadParameter("give --journal or --redis, and not both.", param_hint="--redis")
    try:
        return RedisStore(url, root.name)
    except ValueError as fault:
        raise typer.BadParameter(f"{fault}.", param_hint="--redis") from None
    except Trouble as trouble:
        sys.exit(f"{trouble}\nStart Redis first, or check the address that --redis gives.")


def own_store(root: Path, journal: Path | None) -> Store:
    """A server starts even if no journal can be opened."""
    try:
        if file := usable_file(journal or usual_file(root)):
            return SqliteStore(file)
    except Trouble as trouble:
        log.error("%s.", trouble)
    log.error("No journal can be opened, so rooms will end with this server.")
    return SqliteStore()
