"""The commands `gestures learn` and `gestures recognise`."""

import json
import unicodedata
from collections.abc import Container
from pathlib import Path
from typing import Annotated

import typer

from footlights.cli.arguments import JsonOption
from footlights.motion.faults import MotionError
from footlights.movie.gestures import ENDING, MOST_GESTURES, load_gestures, save_gestures
from footlights.senses.body.gestures import (
    Recogniser,
    TakeError,
    built_in,
    learn,
    resemblances,
)
from footlights.senses.body.gestures.vetting import fault_in, odd_ones
from footlights.senses.body.points import Take
from footlights.senses.body.takes import ENDINGS, read_take

app = typer.Typer(
    help="Teach gestures, and name them.", no_args_is_help=True, rich_markup_mode=None
)

_LAYOUT = "DIR/<gesture>/<take>, as BVH, or CSV with time and <joint>_x, _y and _z."
_SIDED = "Do not count a gesture's mirror image as that gesture."
_MODEL = 'A file from "gestures learn", or the word "built-in".'
_OVERWRITE = "Replace MODEL even if it holds gestures that DIR does not."
_ADVISED_TAKES = 3


@app.command("learn")
def learn_gestures(
    folder: Annotated[
        Path, typer.Argument(metavar="DIR", exists=True, file_okay=False, help=_LAYOUT)
    ],
    output: Annotated[
        Path,
        typer.Option("--output", "-o", metavar="MODEL", dir_okay=False, help="The file to write."),
    ],
    one_side: Annotated[bool, typer.Option("--one-side", help=_SIDED)] = False,
    overwrite: Annotated[bool, typer.Option("--overwrite", help=_OVERWRITE)] = False,
    as_json: JsonOption = False,
) -> None:
    """Learn gestures from three or more takes of each."""
    files = _takes_in(folder)
    _require_replaceable(output, files, overwrite)
    lessons = _read(files)
    gestures = [learn(name, list(takes.values()), not one_side) for name, takes in lessons.items()]
    output.parent.mkdir(parents=True, exist_ok=True)
    save_gestures(gestures, output)
    alike = resemblances(gestures, [*gestures, *(g for g in built_in() if g.name not in files)])
    for gesture, others in zip(gestures, alike, strict=True):
        name, takes = gesture.name, len(files[gesture.name])
        if takes < _ADVISED_TAKES:
            _warn(f'"{name}" has only {takes} of the {_ADVISED_TAKES} takes that it should have.')
        for path in odd_ones(lessons[name]):
            _warn(f'{path} is unlike the other takes of "{name}". Does it belong there?')
        if others:
            _warn(f'"{name}" resembles ' + " and ".join(f'"{other}"' for other in others) + ".")
        if as_json:
            typer.echo(json.dumps({"gesture": name, "takes": takes, "resembles": others}))
    if output.suffix.lower() == ENDING and len(files) == 1 and output.stem not in files:
        _warn(f'a movie will call this gesture "{output.stem}", after its file.')
    if not as_json:
        typer.echo(f"Wrote {output}: {', '.join(files)}")


@app.command("recognise")
def recognise_takes(
    model: Annotated[Path, typer.Argument(metavar="MODEL", help=_MODEL)],
    files: Annotated[list[Path], typer.Argument(metavar="FILE", help="Takes, as BVH or CSV.")],
    as_json: JsonOption = False,
) -> None:
    """Name the gesture in each take."""
    recogniser = Recogniser(built_in() if str(model) == "built-in" else load_gestures(model))
    failed = False
    for file in files:
        try:
            name = recogniser.name(read_take(file))
        except (MotionError, OSError) as fault:
            cause = fault.strerror if isinstance(fault, OSError) else None
            cause = f"{cause}." if cause else fault.cause if isinstance(fault, TakeError) else None
            typer.echo(f"{file}: {cause}" if cause else str(fault), err=True)
            failed = True
            continue
        plain = f"{file}: {name or '(no gesture)'}"
        typer.echo(json.dumps({"file": str(file), "gesture": name}) if as_json else plain)
    raise typer.Exit(int(failed))


def _warn(message: str) -> None:
    typer.echo(f"warning: {message}", err=True)


def _require_replaceable(output: Path, names: Container[str], overwrite: bool) -> None:
    if not output.is_file() or not output.stat().st_size:
        return
    try:
        lost = [gesture.name for gesture in load_gestures(output) if gesture.name not in names]
    except MotionError:
        if overwrite and output.suffix.lower() == ENDING:
            return
        cause = "this exists and is not gestures that can be read"
        raise MotionError(f"{output}: {cause}. Choose another name.") from None
    if lost and not overwrite:
        cause = "this would lose " + ", ".join(f'"{name}"' for name in lost)
        raise MotionError(f"{output}: {cause}. Choose another name, or add --overwrite.")


def _takes_in(folder: Path) -> dict[str, list[Path]]:
    """By gesture. A folder that itself holds takes, and no folders of them, is one gesture."""

    def shown(place: Path) -> list[Path]:
        return sorted(path for path in place.iterdir() if not path.name.startswith((".", "__")))

    def takes(place: Path) -> list[Path]:
        return [path for path in shown(place) if path.suffix.lower() in ENDINGS and path.is_file()]

    places = {path: takes(path) for path in shown(folder) if path.is_dir()}
    if not any(places.values()):
        places = {folder.resolve(): takes(folder)}
    if not any(places.values()):
        raise MotionError(f"{folder}: found no takes. Lay them out as {_LAYOUT}")
    for place in (place for place, paths in places.items() if not paths):
        _warn(f"{place} is left out, since no file in it ends in {', '.join(ENDINGS)}.")
    found = {unicodedata.normalize("NFC", p.name): paths for p, paths in places.items() if paths}
    if len(found) > MOST_GESTURES:
        raise MotionError(f"{folder}: a file may hold at most {MOST_GESTURES} gestures.")
    return found


def _read(files: dict[str, list[Path]]) -> dict[str, dict[Path, Take]]:
    """A MotionError names every take that cannot be used."""
    takes, faults = {}, []
    for path in (path for paths in files.values() for path in paths):
        try:
            takes[path] = read_take(path)
        except MotionError as fault:
            faults.append(str(fault))
        else:
            if cause := fault_in(takes[path]):
                faults.append(f"{path}: {cause}")
    if faults:
        raise MotionError("\n".join(faults))
    return {name: {path: takes[path] for path in paths} for name, paths in files.items()}
