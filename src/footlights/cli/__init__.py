"""The `footlights` command."""

import io
import sys
from importlib.metadata import version
from typing import Annotated

import typer

from footlights.cli import (
    checking,
    editing,
    exporting,
    fetching,
    gestures,
    importing,
    listening,
    motion,
    music,
    playing,
    rehearsing,
    starting,
    teaching,
    toning,
    voicing,
    zipping,
)
from footlights.motion.faults import MotionError
from footlights.movie.problems import MovieError

app = typer.Typer(
    help="Make and play interactive movies.",
    no_args_is_help=True,
    add_completion=False,
    pretty_exceptions_enable=False,
    rich_markup_mode=None,
)


def _show_version(asked: bool) -> None:
    if asked:
        typer.echo(f"footlights {version('footlights')}")
        raise typer.Exit


@app.callback()
def _options(
    _: Annotated[
        bool,
        typer.Option("--version", help="Print the version.", callback=_show_version, is_eager=True),
    ] = False,
) -> None: ...


app.command("demo")(playing.demo)
app.command("new")(starting.new)
app.command("play")(playing.play)
app.command("studio")(editing.studio)
app.command("classroom")(teaching.classroom)
app.command("check")(checking.check_movie)
app.command("rehearse")(rehearsing.rehearse)
app.command("import")(importing.import_story)
app.command("export")(exporting.export)
app.command("pack")(zipping.pack_movie)
app.command("unpack")(zipping.unpack_movie)
app.command("listen")(listening.listen)
app.command("music")(music.music)
app.command("voice")(voicing.voice)
app.command("models")(fetching.fetch_models)
app.add_typer(toning.app, name="tone")
app.add_typer(motion.app, name="motion")
app.add_typer(gestures.app, name="gestures")
app.command("schema")(starting.write_schemas)


def main() -> None:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):  # a pipe on Windows is not UTF-8 otherwise
            stream.reconfigure(encoding="utf-8", errors="backslashreplace")
    try:
        app()
    except (MovieError, MotionError) as fault:
        sys.exit(str(fault))
    except OSError as fault:
        sys.exit(f"{fault.filename}: {fault.strerror}." if fault.filename else f"{fault}.")
