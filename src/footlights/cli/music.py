"""footlights music"""

import json
import sys
from pathlib import Path
from typing import Annotated

import typer

from footlights.cli.arguments import JsonOption
from footlights.senses.music import Followed, follow
from footlights.senses.music.microphone import NoMicrophone, microphone
from footlights.senses.music.plots import FORMATS, plot
from footlights.senses.music.recordings import Log
from footlights.senses.samples import RATE

Recordings = Annotated[
    list[str] | None,
    typer.Argument(metavar="AUDIO", help="WAV, FLAC, Ogg, Opus or MP3 files."),
]
Plot = Annotated[
    Path | None,
    typer.Option("--plot", metavar="FILE", dir_okay=False, help="Draw it over time: SVG or PNG."),
]
Microphone = Annotated[
    bool, typer.Option("--microphone", help="Follow the microphone instead, until Ctrl+C.")
]


def music(
    audio: Recordings = None,
    as_json: JsonOption = False,
    picture: Plot = None,
    live: Microphone = False,
) -> None:
    """Follow music as a dance partner would: its beat, tempo and feeling."""
    files = audio or []
    if live == bool(files):
        raise typer.BadParameter("give either recordings or --microphone.", param_hint="AUDIO")
    if picture and picture.suffix.lower() not in FORMATS:
        raise typer.BadParameter(f'"{picture}" must end in .svg or .png.', param_hint="--plot")
    if picture and not picture.parent.is_dir():
        raise typer.BadParameter(f'there is no folder "{picture.parent}".', param_hint="--plot")
    if picture and len(files) > 1:
        raise typer.BadParameter("it draws one recording at a time.", param_hint="--plot")
    failed = False
    for name in files or ["microphone"]:
        try:
            followed = _follow_live(as_json) if live else follow(name)
        except (NoMicrophone, ValueError) as fault:
            typer.echo(fault, err=True)
            failed = True
            continue
        typer.echo(_json(name, followed) if as_json else f"{name}: {_described(followed)}")
        if picture:
            plot(followed, f"{Path(name).name}: {_beat(followed)}", picture)
    raise typer.Exit(1 if failed else 0)


def _follow_live(as_json: bool) -> Followed:
    """Prints each beat as it comes."""
    log = Log()
    try:
        with microphone() as pieces:
            print("Listening. Press Ctrl+C to stop.", file=sys.stderr)
            for piece in pieces:
                for time, tempo in log.add(piece):
                    styles = log.moments[-1].styles
                    beat = {"beat": round(time, 3), "tempo": round(tempo, 1)}
                    line = f"{time:7.2f} s  {tempo:3.0f} a minute  {_feeling(styles)}"
                    typer.echo(
                        json.dumps({**beat, "styles": _rounded(styles)}) if as_json else line
                    )
    except KeyboardInterrupt:
        if log.heard < RATE // 10:
            raise
    return log.followed()


def _json(name: str, followed: Followed) -> str:
    report = {
        "file": name,
        "seconds": round(followed.seconds, 3),
        "tempo": followed.tempo and round(followed.tempo, 1),
        "styles": _rounded(followed.styles),
        "beats": [round(time, 3) for time in followed.beats],
        "timeline": [
            {
                "time": round(moment.time, 3),
                "tempo": moment.tempo and round(moment.tempo, 1),
                "styles": _rounded(moment.styles),
            }
            for moment in followed.moments[4::5]
        ],
    }
    return json.dumps(report, ensure_ascii=False)


def _rounded(styles: dict[str, float]) -> dict[str, float]:
    return {name: round(weight, 7) for name, weight in styles.items()}


def _described(followed: Followed) -> str:
    return f"{_beat(followed)}\n  {_feeling(followed.styles)}"


def _beat(followed: Followed) -> str:
    if followed.tempo is None:
        return f"no beat in {followed.seconds:.1f} s"
    count = f"{len(followed.beats)} beat{'s' * (len(followed.beats) > 1)}"
    return f"{count} in {followed.seconds:.1f} s, at {followed.tempo:.0f} a minute"


def _feeling(styles: dict[str, float]) -> str:
    ranked = sorted(styles, key=styles.__getitem__, reverse=True)
    return ", ".join(f"{name} {styles[name]:.0%}" for name in ranked)
