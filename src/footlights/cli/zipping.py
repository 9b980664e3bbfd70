"""footlights pack and footlights unpack"""

import sys
import tempfile
from pathlib import Path
from typing import Annotated

import typer

from footlights.cli.arguments import movie_folder
from footlights.movie.folder import Folder
from footlights.studio.classroom import roster
from footlights.studio.classroom.room import movies_of
from footlights.studio.refusals import Refused
from footlights.studio.zips.packing import pack, staying
from footlights.studio.zips.unpacking import ZippedMovie

MOST_BYTES = 2_000_000_000
MOST_LISTED = 20


def _tell_left_out(names: list[str]) -> None:
    if names:
        more = f" and {len(names) - MOST_LISTED} more" * (len(names) > MOST_LISTED)
        listed = ", ".join(
            name if name.isprintable() else ascii(name) for name in names[:MOST_LISTED]
        )
        typer.echo(f"Left out, as no part of a movie: {listed}{more}.")


def pack_movie(
    movie: Annotated[
        str,
        typer.Argument(metavar="MOVIE", help="A movie's folder, an example, or a class's folder."),
    ],
    output: Annotated[Path, typer.Option("--output", "-o", metavar="FILE", help="A .zip file.")],
) -> None:
    """Zip a movie's source, to edit on another computer."""
    if output.suffix.lower() != ".zip":
        raise typer.BadParameter(f'"{output.name}" must end in .zip.', param_hint="--output")
    if not output.parent.is_dir():
        raise typer.BadParameter(f'there is no folder "{output.parent}".', param_hint="--output")
    root = movie_folder(movie).resolve()
    try:
        is_class = (root / roster.FILE).is_file()
        folders = (
            movies_of(root, roster.read_roster(root).pupils)
            if is_class
            else {root.name: Folder(root)}
        )
    except Refused as refusal:
        sys.exit(str(refusal))
    with tempfile.TemporaryDirectory(prefix=".", dir=output.parent) as aside:
        with Path(aside, output.name).open("wb") as file:
            pack(folders, file)
        Path(aside, output.name).replace(output)
    _tell_left_out([f"{top}/{name}" for top, folder in folders.items() for name in staying(folder)])
    typer.echo(f"Packed {root.name} into {output} ({output.stat().st_size / 1000:,.0f} kB).")


def unpack_movie(
    file: Annotated[
        Path, typer.Argument(metavar="FILE", exists=True, dir_okay=False, help="A zipped movie.")
    ],
    output: Annotated[
        Path, typer.Option("--output", "-o", metavar="DIR", help="A new or empty folder.")
    ],
) -> None:
    """Open a zipped movie into a folder."""
    if output.is_file() or (output.exists() and any(output.glob("[!.]*"))):
        sys.exit(f"{output}: this is not an empty folder. Choose another name.")
    try:
        with file.open("rb") as opened:
            zipped = ZippedMovie(opened, MOST_BYTES)
            _write(zipped, output.resolve())
    except Refused as refusal:
        sys.exit(f"{file}: {refusal}")
    _tell_left_out(zipped.left_out)
    typer.echo(f'Unpacked it into {output}. Open it with: footlights studio "{output}"')


def _write(zipped: ZippedMovie, folder: Path) -> None:
    """Nothing arrives until all of it has been read."""
    nearest = next(path for path in (folder, *folder.parents) if path.exists())
    with tempfile.TemporaryDirectory(prefix=".", dir=nearest) as aside:
        for name in zipped.files:
            Path(aside, name).parent.mkdir(parents=True, exist_ok=True)
            with Path(aside, name).open("xb") as file:
                file.writelines(zipped.chunks(name))
        folder.mkdir(parents=True, exist_ok=True)
        for path in list(Path(aside).iterdir()):
            path.replace(folder / path.name)
