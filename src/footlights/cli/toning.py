"""The command `tone train`."""

from __future__ import annotations

import json
import sys
from dataclasses import asdict
from pathlib import Path
from statistics import mean
from typing import TYPE_CHECKING, Annotated

import typer

from footlights.cli.arguments import JsonOption
from footlights.cli.fetching import Models
from footlights.senses.models import Missing

if TYPE_CHECKING:
    from footlights.senses.tone.clips import Clip
    from footlights.senses.tone.features import Features
    from footlights.senses.tone.training import Example, Score

app = typer.Typer(help="Teach it tones of voice.", no_args_is_help=True, rich_markup_mode=None)

_LAYOUT = "DIR/<feeling>/<clip>, or a labels.csv with file, emotion and perhaps speaker."
_PLAIN = "Neutral speech from other rooms or languages, for when players will not sound like DIR."


@app.command("train")
def train_tone(
    folder: Annotated[
        Path, typer.Argument(metavar="DIR", exists=True, file_okay=False, help=_LAYOUT)
    ],
    output: Annotated[
        Path,
        typer.Option("--output", "-o", metavar="FILE", dir_okay=False, help="Weights for --tone."),
    ],
    plain: Annotated[
        Path | None, typer.Option(metavar="FOLDER", exists=True, file_okay=False, help=_PLAIN)
    ] = None,
    models: Models = None,
    as_json: JsonOption = False,
) -> None:
    """Train tone weights on your own labelled clips, and score them on held-out ones."""
    try:
        from footlights.senses.tone import training
        from footlights.senses.tone.clips import Clip, find_clips, sounds_in
        from footlights.senses.tone.features import Features
        from footlights.senses.tone.weights import require_replaceable, save_network
    except ImportError:
        sys.exit('This needs an extra. In a clone: pip install ".[speech]".')
    try:
        require_replaceable(output)
        clips = find_clips(folder)
        training.require_enough(folder, clips, bool(plain))
        features = Features(models)
        others = [Clip(path, "neutral") for path in sounds_in(plain)] if plain else []
        elsewhere = _examples(others, features)
        if plain and not elsewhere:
            raise ValueError(f"{plain}: no recordings of speech.")
        examples = _examples(clips, features)
        training.require_enough(folder, [example.clip for example in examples], bool(plain))
    except (Missing, ValueError) as fault:
        sys.exit(str(fault))
    save_network(training.train(examples, elsewhere), output)
    score = training.held_out_score(examples, elsewhere)
    if as_json:
        typer.echo(json.dumps({"file": str(output), "clips": len(examples), **asdict(score)}))
    else:
        typer.echo(f"Trained on {len(examples)} clips. Use the weights with --tone {output}")
        typer.echo(_report(score))


def _examples(clips: list[Clip], features: Features) -> list[Example]:
    from footlights.senses.tone.training import examples_of

    unseen = not (clips and sys.stderr.isatty())
    with typer.progressbar(clips, label="Listening", file=sys.stderr, hidden=unseen) as shown:
        examples = list(examples_of(shown, features))
    spoken = {example.clip for example in examples}
    for clip in (clip for clip in clips if clip not in spoken):
        typer.echo(f"{clip.path}: left out, since it holds too little speech.", err=True)
    return examples


def _report(score: Score) -> str:
    rows = [(name, recall, score.decided[name]) for name, recall in score.likeliest.items()]
    rows.append(("mean", mean(score.likeliest.values()), mean(score.decided.values())))
    width = max(len(name) for name, _, _ in rows)
    unit = "speakers" if score.by_speaker else "clips"
    lines = [
        f"Share of each feeling heard rightly, on held-out {unit}:",
        f"  {'':{width}}  likeliest  acted on",
        *(f"  {name:{width}}  {first:9.0%}  {second:8.0%}" for name, first, second in rows),
    ]
    if not score.by_speaker:
        lines.append("New voices will do worse. To measure that, name speakers in a labels.csv.")
    if "neutral" not in score.likeliest:
        lines.append('No clips are "neutral", so plain speech will often be given a feeling.')
    return "\n".join(lines)
