"""footlights listen"""

import json
import sys
from dataclasses import asdict
from pathlib import Path
from typing import Annotated

import typer

from footlights.cli.arguments import JsonOption
from footlights.cli.fetching import Language, Models
from footlights.senses.listener import Heard, Listener
from footlights.senses.models import Missing

Recordings = Annotated[
    list[str], typer.Argument(metavar="AUDIO", help="WAV, FLAC, Ogg or MP3 files.")
]
Choices = Annotated[
    list[str] | None,
    typer.Option(metavar="NAME=PHRASE", help="A choice. Repeat a NAME for more phrasings."),
]
Tone = Annotated[
    Path | None, typer.Option(exists=True, dir_okay=False, help='Weights from "tone train".')
]


def listen(
    audio: Recordings,
    choice: Choices = None,
    as_json: JsonOption = False,
    language: Language = "en",
    models: Models = None,
    tone: Tone = None,
) -> None:
    """Hear recordings as a room would: their words, choice and tone."""
    choices = _choices(choice or [])
    try:
        listener = Listener(language, models, tone)
    except (Missing, ValueError) as fault:
        sys.exit(str(fault))
    failed = False
    for file in audio:
        try:
            heard = listener.hear(file, choices)
        except ValueError as fault:
            typer.echo(fault, err=True)
            failed = True
            continue
        report = json.dumps({"file": file, **asdict(heard)}, ensure_ascii=False)
        typer.echo(report if as_json else f"{file}: {_described(heard)}")
    raise typer.Exit(1 if failed else 0)


def _choices(options: list[str]) -> dict[str, list[str]]:
    choices: dict[str, list[str]] = {}
    for option in options:
        name, _, phrase = map(str.strip, option.partition("="))
        if not (name and phrase):
            message = f'"{option}" is not NAME=PHRASE, as in "pay=Here is my coin".'
            raise typer.BadParameter(message, param_hint="--choice")
        choices.setdefault(name, []).append(phrase)
    return choices


def _described(heard: Heard) -> str:
    if not heard.text:
        return "no speech"
    doubt = f"none (did they mean {heard.maybe}?)" if heard.maybe else "none"
    choice = f"\n  choice: {heard.choice or doubt}" if heard.scores else ""
    return f'"{heard.text}"{choice}\n  tone: {heard.feeling}'
