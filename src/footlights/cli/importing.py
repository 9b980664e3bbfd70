"""The command `import`."""

import json
from pathlib import Path
from typing import Annotated, Any

import typer

from footlights.movie.twine.importing import Report, import_twine
from footlights.movie.twine.story import Note


def import_story(
    story: Annotated[
        list[Path],
        typer.Argument(metavar="STORY", help="Twee files, a folder of them, or Twine 2 HTML."),
    ],
    output: Annotated[
        Path, typer.Option("--output", "-o", metavar="DIR", help="A new or empty folder.")
    ],
    start: Annotated[
        str | None, typer.Option(metavar="PASSAGE", help="Start here, not where the story says.")
    ] = None,
    as_json: Annotated[bool, typer.Option("--json", help="Print the report as JSON.")] = False,
) -> None:
    """Convert a Twine story into a movie."""
    report = import_twine(story, output, start)
    if as_json:
        typer.echo(json.dumps(_as_data(report)))
        return
    for note in report.notes:
        typer.echo(f"{note.where}: {_message(note)}")
    guess = " (a guess from its markup)" if report.guessed else ""
    typer.echo(
        f'Imported "{report.title}" into {output}, read as {report.story_format}{guess}. '
        f"Passages: {report.passages}. Links: {report.links}. Pictures: {report.pictures}."
    )
    if report.notes:
        typer.echo(f"Not converted: {len(report.notes)}, listed above and kept as comments.")


def _message(note: Note) -> str:
    passage = f' in "{note.passage}"' if note.passage else ""
    reason = f" ({note.reason})" if note.reason else ""
    return f"{note.kind} not converted{passage}: {note.excerpt}{reason}"


def _as_data(report: Report) -> dict[str, Any]:
    return {
        "title": report.title,
        "format": report.story_format,
        "format_guessed": report.guessed,
        "start": report.start,
        "passages": report.passages,
        "links": report.links,
        "pictures": report.pictures,
        "missing_targets": sorted(report.missing_targets),
        "unconverted": [
            {
                "file": note.where.file,
                "line": note.where.line,
                "passage": note.passage,
                "kind": note.kind,
                "source": note.source,
                "message": _message(note),
            }
            for note in report.notes
        ],
    }
