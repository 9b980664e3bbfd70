"""Hears speech: its words, the choice that they mean, and the tone that they were said in."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from os import PathLike
from pathlib import Path
from typing import TYPE_CHECKING

from footlights.senses.models import MissingExtra
from footlights.senses.unsure import Unsure, only_asked

if TYPE_CHECKING:
    from footlights.senses.samples import Samples
    from footlights.senses.tone import Tone, Voice
    from footlights.senses.words import Match


@dataclass(frozen=True)
class Heard:
    text: str
    """Empty for silence, noise and music."""
    choice: str | None
    """The choice that was surely meant."""
    maybe: str | None
    """Failing that, one that is worth a "did you mean"."""
    scores: dict[str, float]
    """From 0 to 1, for each choice."""
    tone: dict[str, float]
    """The probability of each feeling."""
    feeling: str
    """Neutral when unsure."""


@contextmanager
def _speech_extra() -> Iterator[None]:
    try:
        yield
    except ImportError as fault:
        advice = 'pip install ".[speech]" in a clone'
        raise MissingExtra(f"Listening needs the speech extra: {advice}. ({fault})") from None


class Listener:
    """Loads every model, fetching any that is not in `models`. Threads may share one.

    It raises `Missing` without the speech extra or a model, or for an unsupported language.
    `tone` is a file of weights to use in place of the shipped ones.
    """

    def __init__(
        self, language: str = "en", models: str | Path | None = None, tone: str | Path | None = None
    ) -> None:
        folder = Path(models) if models else None
        with _speech_extra():
            from footlights.senses.meaning import Matcher
            from footlights.senses.tone import ToneModel
            from footlights.senses.whisper import Transcriber

            self._transcriber = Transcriber(language, folder)
            self._matcher = Matcher(language, folder)
            self._tone = ToneModel(Path(tone) if tone else None, folder)

    def transcribe(self, samples: Samples, meanings: list[list[str]]) -> str:
        """The words of one utterance, perhaps `Unsure`, or "". The meanings' phrases are hints."""
        return self._transcriber.transcribe(samples, meanings)

    def match(self, text: str, meanings: list[list[str]]) -> Match:
        match = self._matcher.match(text, meanings)
        return only_asked(match) if isinstance(text, Unsure) else match

    def tone(self, samples: Samples, voice: Voice | None = None) -> Tone:
        return self._tone.tone(samples, voice)

    @property
    def warm_up(self) -> list[str]:
        return self._tone.warm_up

    def learn(self, voice: Voice, samples: Samples, feeling: str) -> bool:
        """False if the samples hold too little speech to learn from."""
        return self._tone.learn(voice, samples, feeling)

    def hear(
        self,
        sound: str | PathLike[str] | Samples,
        choices: Mapping[str, str | Sequence[str]] | None = None,
    ) -> Heard:
        """Hears a file, or 16 kHz mono samples, as a room would. Bad sound raises ValueError.

        Pauses cut it into utterances, and the first that surely means a choice takes it. The
        tone is that of the longest with words. `choices` gives the phrases of each, by name.
        """
        from footlights.senses.audio import read_audio
        from footlights.senses.samples import checked
        from footlights.senses.utterances import split

        names, meanings = [*(choices or {})], _meanings(choices or {})
        samples = read_audio(Path(sound)) if isinstance(sound, str | PathLike) else checked(sound)
        said = [(self.transcribe(each.samples, meanings), each.samples) for each in split(samples)]
        texts = [text for text, _ in said if text]
        tone = self.tone(max((part for text, part in said if text), key=len, default=samples[:0]))
        if not (texts and meanings):
            scores = dict.fromkeys(names, 0.0)
            return Heard(" ".join(texts), None, None, scores, tone.probabilities, tone.feeling)
        match = _decisive([self.match(text, meanings) for text in texts])
        return Heard(
            text=" ".join(texts),
            choice=None if match.meaning is None else names[match.meaning],
            maybe=None if match.maybe is None else names[match.maybe],
            scores=dict(zip(names, match.scores, strict=True)),
            tone=tone.probabilities,
            feeling=tone.feeling,
        )


def _meanings(choices: Mapping[str, str | Sequence[str]]) -> list[list[str]]:
    if not isinstance(choices, Mapping):
        raise ValueError('Give choices by name, as in {"pay": ["Here is my coin"]}.')
    meanings = [[ways] if isinstance(ways, str) else [*ways] for ways in choices.values()]
    for name, phrases in zip(choices, meanings, strict=True):
        if not phrases or not all(phrase.strip() for phrase in phrases):
            raise ValueError(f'The choice "{name}" needs a phrase, and none may be empty.')
    return meanings


def _decisive(matches: list[Match]) -> Match:
    """The first that is sure, or else the nearest."""
    sure = (match for match in matches if match.meaning is not None)
    nearest = max(matches, key=lambda match: (match.maybe is not None, max(match.scores)))
    return next(sure, nearest)
