"""Translates an action into a call of the runtime's method of the same name."""

from collections.abc import Mapping
from dataclasses import dataclass

import msgspec

from footlights.engine.looks import appearance
from footlights.export.javascript import formulas
from footlights.export.javascript.syntax import Code, block, call, function, given
from footlights.motion.moves.dances import DANCES
from footlights.movie.compiled import Movie, line_id
from footlights.movie.dialogue import Speech, shaded_name, speech_of
from footlights.movie.expressions.expression import Expression
from footlights.movie.expressions.template import Template
from footlights.movie.format.actions import Action, flow
from footlights.movie.format.actions.dancing import Dance
from footlights.movie.format.actions.movement import Send
from footlights.movie.format.actions.speech import Write
from footlights.movie.format.actions.staging import Form
from footlights.movie.format.model import Model
from footlights.movie.prose import Prose


@dataclass
class Translator:
    movie: Movie
    owner: str | None = None
    """The character whose diagram or temper this is."""

    def value(self, written: object) -> object:
        match written:
            case Expression():
                return formulas.formula(written)
            case Prose():
                return formulas.prose(written, self.movie.illustrations)
            case Template():
                return formulas.text(written)
            case Model():
                return given(self.fields(written))
            case Mapping():
                return {name: self.value(each) for name, each in written.items()}
            case list() | tuple():
                return [self.value(each) for each in written]
        return written

    def fields(self, model: Model, *but: str) -> dict[str, object]:
        """By the keys that authors write."""
        keys = {name: info.alias or name for name, info in type(model).model_fields.items()}
        kept = (name for name in keys if name not in ("where", *but))
        return {keys[name]: self.value(getattr(model, name)) for name in kept}

    def speech(self, speech: Speech) -> dict[str, object]:
        """A line's identity and recordings."""
        written, recordings = speech.written, {} if speech.written.voice else self.movie.recordings
        shades = {f: recordings.get(shaded_name(speech.name, f)) for f in self.movie.styles}
        return {
            "id": line_id(speech.who, speech.words.source, written.id),
            "voice": written.voice or recordings.get(speech.name),
            "shades": given(shades),
        }

    def call(self, action: Action, on: str = "my") -> Code:
        """Whatever its condition and audience are."""
        more = self.fields(action.hollow(), "condition", "audience")
        main = more.pop(action.key, None)
        match action:
            case _ if speech := speech_of(action, self.owner):
                more |= self.speech(speech)
            case Send() if action.send != action.send.casefold():
                main, more["written"] = action.send.casefold(), action.send
            case Form():
                look = action.form
                main = msgspec.to_builtins(appearance(self.movie, look)) if look.given else None
            case Write() if more.pop("inline"):
                more["margins"] = action.prose.margins
            case Dance():
                moves = self.movie.dances.get(action.moves or "", list(DANCES))
                more |= {"moves": moves, "folder": action.moves}
            case flow.Either() if self.owner:
                main = [function(self.statements(option)) for option in action.either]
        if more := given(more):
            return call(f"{on}.{action.key}", main, more)
        return call(f"{on}.{action.key}", *([] if _bare(action, main) else [main]))

    def statements(self, actions: list[Action]) -> list[str]:
        """For a diagram or a temper, where no action waits."""
        return [line for action in actions for line in self._statements(action)]

    def _statements(self, action: Action) -> list[str]:
        here = f"my.at({action.where.line})"
        holds = action.condition and call(f"{here}.if", formulas.formula(action.condition))
        if isinstance(action, flow.Branch):
            body, otherwise = self.statements(action.then), self.statements(action.otherwise)
            if holds:
                either = block(f"if ({holds})", body)
                body = [block(f"{either} else", otherwise) if otherwise else either]
            holds = None
        else:
            body = [f"{self.call(action, here)};"]
        if action.audience is not None:
            body = [f"{call('my.for', action.audience, function(body))};"]
        return [block(f"if ({holds})", body)] if holds else body


def _bare(action: Action, main: object) -> bool:
    """Whether there is nothing to it but its word. A scene's nested steps are its branches."""
    return (action.bare and main in (None, True)) or main in ([], {})
