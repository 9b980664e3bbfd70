"""Decides what is read and where each result goes, before anything is written."""

import os
import unicodedata
from pathlib import Path

import typer

_ENDINGS = (".bvh", ".glb")


def captures(paths: list[Path]) -> list[Path]:
    """A folder stands for the BVH files directly in it."""
    return [file for path in paths for file in (_within(path) if path.is_dir() else [path])]


def outputs(files: list[Path], out: str, kind: str | None, in_place: bool) -> dict[Path, Path]:
    """Input → output. No output is an input or another's output, under whatever name."""
    inputs = {_identity(file): file for file in files}
    path = Path(out)
    if path.is_dir() or out.endswith(("/", os.sep)) or not (path.suffix or path.exists()):
        targets = {file: path / f"{file.stem}.{kind or 'bvh'}" for file in inputs.values()}
    elif len(inputs) > 1:
        raise _refusal(f"several files need a folder, and {out} names a file.")
    elif path.suffix.lower() not in _ENDINGS:
        raise _refusal(f"{out} must end with {' or '.join(_ENDINGS)}, or be a folder.")
    elif kind and path.suffix.lower() != f".{kind}":
        raise _refusal(f"{out} does not end with .{kind}, which --format asks for.")
    else:
        targets = dict.fromkeys(inputs.values(), path)

    taken: dict[str, Path] = {}
    for file, target in targets.items():
        # Names that differ only in case or in how an accent is coded are one file on many disks.
        name = unicodedata.normalize("NFC", os.path.realpath(target)).casefold()
        if (rival := taken.setdefault(name, file)) != file:
            raise _refusal(f"{rival} and {file} would both be written to {target}.")
        replaced = inputs.get(_identity(target))
        if replaced == file and not in_place:
            raise _refusal(f"{target} is the input. Name another, or add --in-place to replace it.")
        if replaced not in (None, file):
            raise _refusal(f"the result for {file} would replace the input {replaced}.")
    return targets


def _within(folder: Path) -> list[Path]:
    # macOS leaves a hidden "._" twin of each file on other systems' disks.
    found = [f for f in folder.iterdir() if f.suffix.lower() == ".bvh" and f.name[0] != "."]
    if not found:
        raise typer.BadParameter(f"{folder} holds no .bvh file.", param_hint="FILE")
    return sorted(found)


def _identity(path: Path) -> tuple[int, int] | str:
    """The same for every link to a file, and for every spelling of its path."""
    real = os.path.realpath(path)
    try:
        status = Path(real).stat()
    except OSError:
        return real
    return (status.st_dev, status.st_ino) if status.st_ino else real


def _refusal(message: str) -> typer.BadParameter:
    return typer.BadParameter(message, param_hint="--output")
