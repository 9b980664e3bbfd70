"""Someone in a room, with or without a role."""

import asyncio
from collections.abc import Callable
from typing import Protocol

import msgspec
from msgspec.structs import replace

from footlights.engine.events import AskEvent
from footlights.engine.inputs import Input, ToneInput, WordsInput
from footlights.theatre import protocol
from footlights.theatre.ear import Ear
from footlights.theatre.echoes import Echoes
from footlights.theatre.recogniser import Recogniser
from footlights.theatre.showing import Showing


class Connection(Protocol):
    def send(self, text: str) -> None: ...

    def offer(self, subject: str, text: str) -> None:
        """Sends it in place of any on the same subject that has yet to go."""

    def close(self, code: int) -> None: ...


class Refusal(Exception):
    """A request that is understood and not granted. The message is for the visitor."""


class Hangup(Exception):
    """The visitor's connection is to be closed with this code."""

    def __init__(self, code: int) -> None:
        self.code = code


def encode(message: protocol.ServerMessage) -> str:
    return msgspec.json.encode(message).decode()


class Visitor:
    def __init__(
        self,
        token: str,
        number: int,
        showing: Callable[[], Showing | None],
        recogniser: Recogniser,
        echoes: Echoes,
    ) -> None:
        self.token = token
        self.number = number
        """What the host knows them by."""
        self.host = self.muted = False
        self.connection: Connection | None = None
        self.role: str | None = None
        self.grace: asyncio.TimerHandle | None = None
        """Set while they are away and the story still waits for them."""
        self.ear = Ear(recogniser, echoes, self)
        self._showing = showing

    def send(self, text: str | None) -> None:
        if self.connection is not None and text is not None:
            self.connection.send(text)

    def tell(self, message: protocol.ServerMessage) -> None:
        self.send(encode(message))

    def give(self, given: Input) -> None:
        unheard = self.muted and isinstance(given, WordsInput | ToneInput)
        if (showing := self._showing()) and self.role is not None and not unheard:
            showing.give(replace(given, player=self.role))

    def phrasings(self) -> list[list[str]]:
        showing = self._showing()
        return showing.engine.phrasings(self.role) if showing and self.role else []

    def dictating(self) -> bool:
        showing = self._showing()
        return bool(showing and self.role and showing.engine.dictating(self.role))

    def tone_decides(self) -> bool:
        showing = self._showing()
        asks = (
            (e for e in showing.engine.view(self.role) if isinstance(e, AskEvent))
            if showing
            else ()
        )
        return any(option.tone for ask in asks for option in ask.choices)
