"""`footlights motion restyle`."""

import json
from enum import StrEnum
from pathlib import Path
from typing import Annotated

import typer

from footlights.cli.arguments import JsonOption
from footlights.cli.motion.options import (
    chosen_style,
    frame_range,
    joint_corrections,
    unused_when_raw,
)
from footlights.cli.motion.outputs import captures, outputs
from footlights.motion import restyling
from footlights.motion.bvh import bvh_text, read_bvh
from footlights.motion.faults import MotionError
from footlights.motion.glb import animated, glb_bytes
from footlights.motion.humanoid import NotHumanoidError, find_humanoid, joints_beside
from footlights.motion.saving import write_whole
from footlights.motion.skeleton import Motion
from footlights.motion.styles import STYLES, Style


class Kind(StrEnum):
    bvh = "bvh"
    glb = "glb"


def restyle(
    files: Annotated[
        list[Path], typer.Argument(metavar="FILE", help="BVH files, or folders of them.")
    ],
    out: Annotated[
        str, typer.Option("--output", "-o", metavar="OUT", help="A .bvh or .glb file, or a folder.")
    ],
    style: Annotated[
        list[str] | None,
        typer.Option(
            "--style",
            "-s",
            metavar="STYLE",
            help=f"One of {', '.join(STYLES)}; a .style file; or a mix: dark=0.7,calm=0.3.",
        ),
    ] = None,
    intensity: Annotated[
        float, typer.Option(metavar="N", help="0 is neutral, and 2 twice the style.")
    ] = 1,
    alpha: Annotated[
        list[str] | None,
        typer.Option(metavar="[JOINT=]N", help="Amplitude α, for all joints or as in knee=3."),
    ] = None,
    beta: Annotated[
        list[str] | None,
        typer.Option(metavar="[JOINT=]N", help="Bias β in degrees, as in left-elbow=-25."),
    ] = None,
    window: Annotated[
        str | None,
        typer.Option(metavar="SECONDS", help="How far each way an angle's mean is taken."),
    ] = None,
    speed: Annotated[
        str | None, typer.Option(metavar="N", help="In place of the style's. 1 keeps the timing.")
    ] = None,
    settings: Annotated[
        list[str] | None,
        typer.Option("--set", metavar="NAME=N", help="Any other setting, as in stride=1."),
    ] = None,
    raw: Annotated[
        bool, typer.Option("--raw", help="The paper's method alone: no posture, limits or IK.")
    ] = False,
    frames: Annotated[
        str | None,
        typer.Option(metavar="FIRST-LAST", help="Keep only these frames, counted from 0."),
    ] = None,
    joints: Annotated[
        list[str] | None,
        typer.Option(metavar="FILE|BONE=NAME", help="A .joints file, or one correction."),
    ] = None,
    kind: Annotated[
        Kind | None, typer.Option("--format", help="What to write into a folder. Left out, bvh.")
    ] = None,
    in_place: Annotated[
        bool, typer.Option("--in-place", help="Allow a result to replace its own input.")
    ] = False,
    as_json: JsonOption = False,
) -> None:
    """Restyle BVH files, and write BVH or animated GLB."""
    named = {"window": window, "speed": speed}
    settings = [*(settings or []), *(f"{k}={v}" for k, v in named.items() if v is not None)]
    if not (style or alpha or beta or settings):
        advice = f"choose one of {', '.join(STYLES)}. To only cut or convert, choose neutral."
        raise typer.BadParameter(advice, param_hint="--style")
    chosen = chosen_style(style or [], intensity, alpha or [], beta or [], settings)
    kept, corrections = frame_range(frames), joint_corrections(joints or [])
    if raw and (unused := unused_when_raw(settings)):
        typer.echo(f"warning: --raw makes no use of {' or '.join(unused)}.", err=True)

    failed = False
    for source, target in outputs(captures(files), out, kind, in_place).items():
        try:
            result = _restyle_file(source, target, chosen, raw, kept, corrections)
        except (MotionError, OSError) as fault:
            failed = True
            cause = getattr(fault, "strerror", None)
            place = getattr(fault, "filename", None) or source
            typer.echo(f"{place}: {cause}." if cause else fault, err=True)
            continue
        facts = {"file": str(source), "out": str(target), "frames": result.frames}
        said = f"Wrote {target}: {result.frames} frames, {result.seconds:.2f} s."
        typer.echo(json.dumps(facts) if as_json else said)
    if failed:
        raise typer.Exit(1)


def _restyle_file(
    source: Path, target: Path, style: Style, raw: bool, kept: slice, corrections: dict[str, str]
) -> Motion:
    motion = read_bvh(source)
    for warning in motion.warnings:
        typer.echo(f"warning: {warning}", err=True)
    corrections = (joints_beside(source) or {}) | corrections
    try:
        humanoid = find_humanoid(motion, corrections)
    except MotionError as fault:
        if style != Style() or not isinstance(fault, NotHumanoidError):
            raise MotionError(f"{source}: {fault}") from None
        typer.echo(f"warning: {source}: {fault}", err=True)
        humanoid = None

    if not motion.frames:
        raise MotionError(f"{source}: it has no frames to restyle.")
    if (kept.start or 0) >= motion.frames:
        raise MotionError(f"{source}: no frame {kept.start}: its last is {motion.frames - 1}.")
    if (kept.stop or 0) > motion.frames:
        typer.echo(f"warning: {source}: it ends at frame {motion.frames - 1}.", err=True)
    result = restyling.restyle(motion[kept], style, humanoid, raw=raw)

    as_glb = target.suffix.lower() == ".glb"
    content = glb_bytes(result, humanoid, source.stem) if as_glb else bvh_text(result).encode()
    target.parent.mkdir(parents=True, exist_ok=True)
    write_whole(target, content)
    return animated(result) if as_glb else result
