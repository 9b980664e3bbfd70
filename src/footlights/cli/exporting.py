"""footlights export"""

import json
from dataclasses import asdict
from pathlib import Path
from typing import Annotated

import typer

from footlights.cli.arguments import JsonOption, MovieArgument, movie_folder
from footlights.motion.saving import write_whole


def _unwritable(output: Path | None) -> str | None:
    """Why no file can be written there, if that is plain beforehand."""
    if output is None:
        return "name the file to write, as in -o movie.html."
    if output.is_dir():
        return f'"{output}" is a folder. Name a file, such as "{output / "movie.html"}".'
    if not output.parent.is_dir():
        return f'there is no folder "{output.parent}" to hold "{output.name}". Make it first.'
    return None


def export(
    movie: MovieArgument,
    output: Annotated[
        Path | None,
        typer.Option("--output", "-o", metavar="FILE", help="A .html, .zip or .swf file."),
    ] = None,
    dry_run: Annotated[
        bool,
        typer.Option(
            "--dry-run", help="Say what would be lost, and write nothing. Without -o, for a page."
        ),
    ] = False,
    as_json: JsonOption = False,
) -> None:
    """Write a movie as one file that plays without a server."""
    from footlights.export.targets import TARGETS, Export  # slow to import

    ending = output.suffix.lower().removeprefix(".") if output else "html"
    fault = None if dry_run else _unwritable(output)
    if output and not fault and ending not in TARGETS:
        fault = f'"{output.name}" must end in .html, .zip or .swf.'
    if fault:
        raise typer.BadParameter(fault, param_hint="--output")
    plan, size = Export.plan(movie_folder(movie), ending), None
    for problem in () if as_json else plan.problems:
        typer.echo(problem, err=problem.severity == "error")
    if output and not (plan.errors or dry_run):
        content = plan.content()
        write_whole(output, content)
        size = len(content)
    if as_json:
        problems = [*map(asdict, plan.problems)]
        report = {"file": output and str(output), "bytes": size, "problems": problems}
        typer.echo(json.dumps(report, ensure_ascii=False))
    elif size is None:
        typer.echo("Nothing was written.", err=bool(plan.errors))
    else:
        typer.echo(f'Exported "{plan.movie.title}" to {output} ({size / 1000:,.0f} kB).')
    raise typer.Exit(1 if plan.errors else 0)
