"""What all actions share, and how a step of a script is recognised as one of them."""

import functools
import re
from collections.abc import Iterator
from typing import Annotated, Any, ClassVar

from pydantic import Field, PlainSerializer, PlainValidator, ValidationInfo, WithJsonSchema

from footlights.movie.format.fields import CharacterName, PlayerName, Several
from footlights.movie.format.formulas import Condition
from footlights.movie.format.hints import Hint
from footlights.movie.format.model import Traced, context_of, rekeyed
from footlights.movie.names import Context, Index
from footlights.movie.nodes import Fields, where_of
from footlights.movie.problems import closest, suggest

ACTIONS: dict[str, type["Action"]] = {}


class Action(Traced):
    key: ClassVar[str]
    """The word that names the action. It is also the key of its main field."""
    bare: ClassVar[bool] = False
    """It can be written as its word alone."""
    scripted: ClassVar[bool] = False
    """It holds up a script, so a diagram or a temper cannot use it."""
    leaves: ClassVar[bool] = False
    """It ends the scene."""
    needs_who: ClassVar[bool] = False
    """In a scene, it must say who does it."""

    condition: Annotated[Condition | None, Hint(title="Only if")] = Field(default=None, alias="if")
    """Do this only if the condition is true."""
    audience: Annotated[Several[PlayerName] | None, Hint(title="Seen by", item="player")] = Field(
        default=None, alias="for"
    )
    """The players who see and hear this. Left out, everyone who is following the script."""

    @classmethod
    def __pydantic_init_subclass__(cls, **_: Any) -> None:
        if "key" in vars(cls):
            ACTIONS[cls.key] = cls

    def blocks(self) -> dict[str, list["Action"]]:
        """The lists of steps nested in this action, by label."""
        return {}

    def hollow(self) -> "Action":
        """This action without its nested steps, as a compiled cue holds it."""
        return self

    def nested(self) -> Iterator["Action"]:
        """This action and every step inside it."""
        yield self
        for block in self.blocks().values():
            for step in block:
                yield from step.nested()


class Directed(Action):
    """An action that a character carries out."""

    needs_who = True

    who: CharacterName | None = None
    """Who does it: all of that character on stage. In a diagram or temper, left out for oneself."""


def _read_step(data: Any, info: ValidationInfo) -> Action:
    if isinstance(data, Action):
        return data
    context = context_of(info)
    kind, fields = _recognise(data, context)
    if context:
        fields = Fields(fields)
        fields.where = where_of(data, context.where)
    return kind.model_validate(fields, context=context)


def _recognise(data: Any, context: Context | None) -> tuple[type[Action], dict[str, Any]]:
    """A key that names a character makes a line. Otherwise the action that fits most keys wins."""
    if isinstance(data, str):
        kind = ACTIONS.get(data.casefold())
        if kind is None or not kind.bare:
            raise ValueError(_not_a_step(data))
        return kind, {kind.key: None}
    if not isinstance(data, dict) or not data:
        raise ValueError("a step is an action or a line, as in charon: Who goes there?")
    characters = context.names("character") if context else Index()
    for key in data:
        if key.casefold() not in reserved_words() and characters.find(key):
            return ACTIONS["say"], rekeyed(data, key, say=data[key], who=key)
    keys = [key.casefold() for key in data]
    kinds = [ACTIONS[key] for key in keys if key in ACTIONS]
    kinds = [kind for kind in kinds if keys[0] in kind.written_keys()]
    if kinds:
        return max(kinds, key=lambda kind: sum(key in kind.written_keys() for key in keys)), data
    unknown = next((key for key in data if key.casefold() not in reserved_words()), None)
    if unknown is None:
        raise ValueError(f'"{keys[0]}" needs an action beside it, or "then" with steps under it.')
    if manner := re.fullmatch(r"(.+?) *\((.+)\)", unknown):
        advice = f'Write "{manner[1]}: ..." and under it "feeling: {manner[2]}".'
        raise ValueError(f"a speaker's name takes no brackets. {advice}")
    near = closest(unknown, [*characters.names, *ACTIONS])
    advice = f'Did you mean "{near}"?' if near else f"A speaker needs characters/{unknown}.yaml."
    raise ValueError(f'no character or action "{unknown}". {advice}')


def _not_a_step(text: str) -> str:
    if text.casefold() in ACTIONS:
        return f'"{text}" needs a value, after a colon.'
    bare = [key for key, kind in ACTIONS.items() if kind.bare]
    if closest(text, bare):
        return f'no action "{text}". {suggest(text, bare)}'
    return f'"{text[:40]}" is not a step. Say who speaks, as in "narrate: {text[:40]}".'


@functools.cache
def reserved_words() -> frozenset[str]:
    """Keys that a step can hold, which therefore cannot name a character."""
    return frozenset({*ACTIONS, *ACTIONS["say"].written_keys()})


def _write_step(action: Action) -> dict[str, Any]:
    fields = action.model_dump(mode="json", exclude_defaults=True)
    return {action.key: None} | fields


Step = Annotated[
    Action,
    PlainValidator(_read_step),
    PlainSerializer(_write_step),
    WithJsonSchema({"x-step": True}),
]
