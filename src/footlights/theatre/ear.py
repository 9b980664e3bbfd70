"""Listens to one visitor: their microphone and their typing become words and tone for the story."""

import asyncio
import logging
import math
import time
from collections.abc import Awaitable, Callable
from contextlib import suppress
from typing import TYPE_CHECKING, Protocol

import numpy as np

from footlights.engine.inputs import MAX_WORDS_LENGTH, Input, ToneInput, WordsInput
from footlights.senses import words
from footlights.senses.accompaniment import stands_clear
from footlights.senses.samples import RATE
from footlights.senses.unsure import Unsure, only_asked
from footlights.theatre import protocol
from footlights.theatre.echoes import Echoes, without_echo
from footlights.theatre.recogniser import Busy, Recogniser

if TYPE_CHECKING:
    from footlights.senses.listener import Listener
    from footlights.senses.tone import Voice
    from footlights.senses.utterances import Utterance, Utterances

log = logging.getLogger("footlights")

MAX_PENDING, MAX_TYPED = 3, 30
"""Utterances, and typed lines, of one visitor's that may wait to be heard."""
FASTEST, BURST_SECONDS = 2, 30
"""Sound that comes at over twice the speed of life, beyond a first burst, is dropped."""
DOUBT_SECONDS = 20


class Part(Protocol):
    """A visitor's part in a showing. Outside one there are no phrasings, and inputs go nowhere."""

    def phrasings(self) -> list[list[str]]: ...

    def tone_decides(self) -> bool:
        """Whether a tone could choose a branch now."""

    def dictating(self) -> bool:
        """Whether a variable would keep their words."""

    def give(self, given: Input) -> None: ...

    def tell(self, message: protocol.Hearing | protocol.Doubt) -> None: ...


class Ear:
    """It keeps no sound beyond the utterance that is being heard."""

    def __init__(self, recogniser: Recogniser, echoes: Echoes, part: Part) -> None:
        self.recogniser, self.echoes, self.part = recogniser, echoes, part
        self._microphone: Utterances | None = None
        self._speaking = False
        self._since_gap = math.inf
        """Samples since some were lost, in this press or this spell of hands-free."""
        self._allowance, self._fed = float(BURST_SECONDS), time.monotonic()
        self._voice: Voice | None = None
        self._sampling: str | None = None
        self._pending: set[asyncio.Task[None]] = set()
        self._bygone: set[asyncio.Task[None]] = set()
        """Those pending that were said before the showing began."""
        self._in_turn = asyncio.Lock()
        self._doubted: list[str] = []
        self._doubt_ends: asyncio.TimerHandle | None = None
        self._feeling: str | None = None
        """Of their last words, for a choice that needs both words and tone."""

    def set_microphone(self, mode: str) -> None:
        if self._microphone is not None and (last := self._microphone.flush()):
            self._hear(last)
        elif self._speaking:
            self.part.tell(protocol.Hearing("nothing"))
        self._speaking, self._since_gap = False, math.inf
        if mode == "off" or self.recogniser.listener is None:
            self._microphone = None
            return
        from footlights.senses.utterances import Utterances

        self._microphone = self._microphone or Utterances()
        self._microphone.held = mode == "held"

    def hang_up(self) -> None:
        """Half a sentence, as a lost connection leaves, could mean the opposite of the whole."""
        self._microphone, self._sampling, self._speaking = None, None, False
        self._withdraw()

    def showing_began(self) -> None:
        """What was said in the lobby, and is still being worked out, is no part of the story."""
        self._bygone = set(self._pending)

    def _give(self, given: Input) -> None:
        if asyncio.current_task() not in self._bygone:
            self.part.give(given)

    def note_gap(self) -> None:
        self._since_gap = 0

    def warm_up(self, request: protocol.WarmUp) -> None:
        known = request.feeling in self.recogniser.news.feelings
        self._sampling = request.feeling if known else None
        self._voice = None if request.afresh else self._voice

    def feed(self, sound: bytes) -> None:
        now, samples = time.monotonic(), (np.frombuffer(sound, "<i2") / 32768).astype(np.float32)
        self._allowance = min(BURST_SECONDS, self._allowance + (now - self._fed) * FASTEST)
        self._fed = now
        if self._microphone is None:
            return
        if self._allowance < len(samples) / RATE:
            self.note_gap()
            return
        self._since_gap += len(samples)
        self._allowance -= len(samples) / RATE
        finished = self._microphone.feed(samples)
        for utterance in finished:
            self._hear(utterance)
        was, self._speaking = self._speaking and not finished, self._microphone.speaking
        if was != self._speaking:
            self.part.tell(protocol.Hearing("speaking" if self._speaking else "nothing"))

    def typed(self, given: Input) -> None:
        """Words go through the matcher, and a tone keeps its place beside them."""
        if isinstance(given, WordsInput):
            text, feeling, self._feeling = given.text, self._feeling, None
            self._start(lambda: self._understand(text, feeling), MAX_TYPED)
        else:
            self._feeling = given.feeling if isinstance(given, ToneInput) else self._feeling
            self.part.give(given)

    def _hear(self, utterance: "Utterance") -> None:
        held = self._microphone is not None and self._microphone.held
        if self._since_gap < (math.inf if held else len(utterance.samples) + RATE // 2):
            self.part.tell(protocol.Hearing("busy"))
        elif listener := self.recogniser.listener:
            sampling = self._sampling
            sounding = self.echoes.within(len(utterance.samples) / RATE)
            self.part.tell(protocol.Hearing("thinking", cut=utterance.cut))
            if sampling:
                self._start(lambda: self._sample(listener, utterance, sampling))
            else:
                self._start(lambda: self._recognise(listener, utterance, sounding))

    def _start(self, work: Callable[[], Awaitable[None]], most: int = MAX_PENDING) -> None:
        async def in_turn() -> None:
            try:
                async with self._in_turn:
                    await work()
            except Busy:
                self.part.tell(protocol.Hearing("busy"))
            except Exception:
                log.exception("Listening failed.")
                self.part.tell(protocol.Hearing("nothing"))

        if len(self._pending) >= most:
            self.part.tell(protocol.Hearing("busy"))
            return
        task = asyncio.create_task(in_turn())
        self._pending.add(task)
        task.add_done_callback(self._pending.discard)

    async def _sample(self, listener: "Listener", utterance: "Utterance", feeling: str) -> None:
        from footlights.senses.tone import Voice

        voice = self._voice = self._voice or Voice()
        samples = utterance.samples
        if await self.recogniser.quick.run(lambda: listener.learn(voice, samples, feeling)):
            self.part.tell(protocol.Hearing("sampled", feeling=feeling))
        else:
            self.part.tell(protocol.Hearing("nothing"))

    async def _recognise(
        self, listener: "Listener", utterance: "Utterance", sounding: list[str]
    ) -> None:
        """The tone goes ahead of the words, unless an echo, song or cough could do harm by it."""
        part, samples = self.part, utterance.samples
        hints = part.phrasings()
        writing = asyncio.create_task(
            self.recogniser.slow.run(lambda: listener.transcribe(samples, hints))
        )
        try:
            tone = await self.recogniser.quick.run(lambda: listener.tone(samples, self._voice))
        except Exception:
            await asyncio.gather(writing, return_exceptions=True)
            raise
        felt = ToneInput(tone.feeling, tone.level)
        alone = not sounding and stands_clear(samples)
        early = tone.feeling != "neutral" and alone and not part.tone_decides()
        if early:
            self._give(felt)
        if alone:
            part.tell(protocol.Hearing("felt", feeling=tone.feeling))
        whole = await writing
        text = (without_echo(whole, sounding) if sounding else whole)[:MAX_WORDS_LENGTH]
        if not text:
            part.tell(protocol.Hearing("echo" if whole else "nothing"))
            return
        feeling = tone.feeling if text == whole[:MAX_WORDS_LENGTH] else None
        if feeling and not early:
            self._give(felt)
        if part.dictating():  # the recogniser closes even a name as a sentence
            text = text.rstrip(".。!") or text
        part.tell(protocol.Hearing("heard", text, feeling, utterance.cut))
        await self._understand(text, feeling, sure=not isinstance(whole, Unsure))

    async def _understand(self, text: str, feeling: str | None, sure: bool = True) -> None:
        if asyncio.current_task() in self._bygone:
            return
        answer = words.yes_or_no(text, self.recogniser.language) if self._doubted else None
        if answer is not None and sure:
            self.confirm(answer)
            return
        self._withdraw()
        listener, meanings = self.recogniser.listener, self.part.phrasings()
        match = None
        if listener and meanings:
            with suppress(Busy):
                match = await self.recogniser.quick.run(lambda: listener.match(text, meanings))
        match = match or words.match(text, meanings, self.recogniser.language)
        match = match if sure else only_asked(match)
        self._give(WordsInput(text, match.phrases if match.meaning is not None else []))
        if match.meaning is None and match.maybe is not None:
            self._doubted, self._feeling = match.phrases, feeling
            self._doubt_ends = asyncio.get_running_loop().call_later(DOUBT_SECONDS, self._withdraw)
            self.part.tell(protocol.Doubt(match.phrases[0]))

    def confirm(self, yes: bool) -> None:
        phrases, feeling, self._feeling = self._doubted, self._feeling, None
        self._withdraw()
        if yes and phrases:
            if feeling:  # at level 0 it completes an `all`, and stirs nobody a second time
                self.part.give(ToneInput(feeling, 0))
            self.part.give(WordsInput(phrases[0][:MAX_WORDS_LENGTH], phrases))

    def story_moved(self) -> None:
        """Withdraws a doubt about a phrase that is no longer listened for."""
        if self._doubted and not any(self._doubted[0] in group for group in self.part.phrasings()):
            self._withdraw()

    def _withdraw(self) -> None:
        if self._doubt_ends is not None:
            self._doubt_ends.cancel()
        if self._doubted:
            self._doubted = []
            self.part.tell(protocol.Doubt(None))
