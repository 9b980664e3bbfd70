"""footlights export"""

import json
from dataclasses import asdict
from pathlib import Path
from typing import Annotated

import typer

from footlights.cli.arguments import JsonOption, MovieArgument, movie_folder
from footlights.motion.saving import write_whole


def export(
    movie: MovieArgument,
    output: Annotated[
        Path, typer.Option("--output", "-o", metavar="FILE", help="A .html, .zip or .swf file.")
    ],
    dry_run: Annotated[
        bool, typer.Option("--dry-run", help="Say what would be lost, and write nothing.")
    ] = False,
    as_json: JsonOption = False,
) -> None:
    """Write a movie as one file that plays without a server."""
    from footlights.export.targets import TARGETS, Export  # slow to import

    ending = output.suffix.lower().removeprefix(".")
    if ending not in TARGETS:
        message = f'"{output.name}" must end in .html, .zip or .swf.'
        raise typer.BadParameter(message, param_hint="--output")
    plan, size = Export.plan(movie_folder(movie), ending), None
    for problem in () if as_json else plan.problems:
        typer.echo(problem, err=problem.severity == "error")
    if not (plan.errors or dry_run):
        content = plan.content()
        write_whole(output, content)
        size = len(content)
    if as_json:
        report = {"file": str(output), "bytes": size, "problems": [*map(asdict, plan.problems)]}
        typer.echo(json.dumps(report, ensure_ascii=False))
    elif size is None:
        typer.echo("Nothing was written.", err=bool(plan.errors))
    else:
        typer.echo(f'Exported "{plan.movie.title}" to {output} ({size / 1000:,.0f} kB).')
    raise typer.Exit(1 if plan.errors else 0)
