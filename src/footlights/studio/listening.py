"""The studio's speech models, and one tab's ears: for the preview's players, and for trying."""

from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

from footlights.engine.engine import Engine
from footlights.engine.events import AskEvent
from footlights.engine.inputs import Input
from footlights.studio import protocol
from footlights.studio.refusals import Refused
from footlights.theatre.ear import Ear
from footlights.theatre.echoes import Echoes
from footlights.theatre.protocol import Doubt, Ears, Hearing
from footlights.theatre.recogniser import Recogniser

_TURNED_OFF = "The studio was started with --no-speech."
MOST_LANGUAGES = 2
_TOO_MANY = f"This class listens in {MOST_LANGUAGES} other languages already."


class Senses:
    """Nothing is loaded until it is first needed, and again only for another language."""

    def __init__(
        self,
        speech: bool = False,
        models: Path | None = None,
        shared: dict[str, Recogniser] | None = None,
    ) -> None:
        """Desks that have one `shared` load each language once between them."""
        self.speech, self.models, self._shared = speech, models, shared
        self.recogniser = Recogniser("")
        self.tell: Callable[[Ears], None] = lambda _: None
        self._language = ""

    def wake(self, language: str) -> Recogniser:
        if language != self._language:
            self.recogniser.watchers.discard(self._changed)
            self._language, self.recogniser = language, self._recogniser_for(language)
            self.recogniser.watchers.add(self._changed)
            self._changed()
        return self.recogniser

    def _recogniser_for(self, language: str) -> Recogniser:
        shared = {} if self._shared is None else self._shared
        key = language.casefold().replace("_", "-").partition("-")[0]
        if key in shared:
            return shared[key]
        recogniser = Recogniser(language, self.models)
        if sum(other.lack is None for other in shared.values()) >= MOST_LANGUAGES:
            recogniser.news = Ears("missing", _TOO_MANY, [])
        elif self.speech:
            shared[key] = recogniser
            recogniser.load()
        return recogniser

    def _changed(self) -> None:
        """An author alone is at this computer, and may be told the whole reason."""
        news = self.recogniser.news
        reason = self.recogniser.lack if self._shared is None else news.reason
        self.tell(Ears(news.state, reason if self.speech else _TURNED_OFF, news.feelings))


class _Player:
    """A role's part in the preview."""

    def __init__(self, ears: "TabEars", role: str) -> None:
        self.ears, self.role = ears, role

    def phrasings(self) -> list[list[str]]:
        engine = self.ears.engine(self.role)
        return engine.phrasings(self.role) if engine else []

    def dictating(self) -> bool:
        engine = self.ears.engine(self.role)
        return bool(engine and engine.dictating(self.role))

    def tone_decides(self) -> bool:
        engine = self.ears.engine(self.role)
        asks = [e for e in engine.view(self.role) if isinstance(e, AskEvent)] if engine else []
        return any(option.tone for ask in asks for option in ask.choices)

    def give(self, given: Input) -> None:
        self.ears.give(self.role, given)

    def tell(self, message: Hearing | Doubt) -> None:
        self.ears.send(protocol.Overheard(self.role, message))


class _Trial:
    """Words that are only tried on a question. The page asks for their scores."""

    def __init__(self, ears: "TabEars") -> None:
        self.ears = ears
        self.question = protocol.Place("", [])

    def phrasings(self) -> list[list[str]]:
        with suppress(Refused):
            return self.ears.phrasings_at(self.question)
        return []

    def dictating(self) -> bool:
        return False

    def tone_decides(self) -> bool:
        return False

    def give(self, given: Input) -> None:
        pass

    def tell(self, message: Hearing | Doubt) -> None:
        if isinstance(message, Hearing):
            self.ears.send(protocol.Overheard(None, message))


class TabEars:
    """The page has one microphone, which is heard by one of these at a time."""

    def __init__(
        self,
        senses: Senses,
        send: Callable[[protocol.News], None],
        engine: Callable[[str], Engine | None],
        give: Callable[[str, Input], None],
        phrasings_at: Callable[[protocol.Place], list[list[str]]],
    ) -> None:
        """`engine` gives the preview's, if it has this role among its players."""
        self.senses, self.send, self.engine, self.give = senses, send, engine, give
        self.phrasings_at = phrasings_at
        self._echoes = Echoes()
        self._trial = _Trial(self)
        self._ears: dict[str | None, Ear] = {}
        self._open: Ear | None = None

    def of(self, role: str | None) -> Ear:
        """None is the ear for trying."""
        if role not in self._ears:
            part = self._trial if role is None else _Player(self, role)
            self._ears[role] = Ear(self.senses.recogniser, self._echoes, part)
        self._ears[role].recogniser = self.senses.recogniser
        return self._ears[role]

    def listen(self, request: protocol.Listen) -> None:
        self._trial.question = request.question or self._trial.question
        ear = self.of(request.player)
        ear.set_microphone(request.mode)
        if request.mode != "off":
            self._open = ear

    def feed(self, sound: bytes) -> None:
        if self._open is not None:
            self._open.feed(sound)

    def follow(self, news: protocol.News) -> None:
        """Hears what the preview tells the page."""
        for event in news.events if isinstance(news, protocol.Frame) else ():
            self._echoes.note(event)
        if isinstance(news, protocol.Frame | protocol.Views):
            for role, ear in self._ears.items():
                if role is not None:
                    ear.story_moved()

    def close(self) -> None:
        for ear in self._ears.values():
            ear.hang_up()
