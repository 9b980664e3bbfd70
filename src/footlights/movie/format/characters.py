"""Characters: how they look, their tempers and their diagrams."""

from typing import Annotated, Any

from pydantic import BeforeValidator, Field

from footlights.movie.format.actions import Step
from footlights.movie.format.actions.staging import Look
from footlights.movie.format.colours import Colour
from footlights.movie.format.fields import (
    SCALAR,
    CharacterName,
    Feeling,
    Level,
    PictureFile,
    Seconds,
    Several,
    Size,
    SoundFile,
    StateName,
    Variables,
    Words,
    spot_split_phrase,
)
from footlights.movie.format.figures import Move
from footlights.movie.format.formulas import Text
from footlights.movie.format.hints import MORE, Hint
from footlights.movie.format.model import Model, Traced
from footlights.movie.format.triggers import Trigger
from footlights.movie.format.voices import Voice


class Hearing(Model):
    """What a feeling does to the character who hears it. A feeling alone is short for this."""

    shorthand = [{"type": "string"}]
    hint = Hint(short=["feels"])

    feels: Feeling | None = None
    """What they feel. Left out, the feeling that they heard."""
    level: Annotated[Level, Hint(title="Strength")] = 1
    """How much their level rises, for each 1 that they hear."""

    @classmethod
    def expand(cls, data: Any) -> Any:
        return {"feels": data} if isinstance(data, str) else data


class Retort(Traced):
    """A line that a character may react with. The words alone are short for this."""

    shorthand = [SCALAR]
    hint = Hint(short=["text"])

    text: Annotated[Text, Hint(title="Words")]
    """The words."""
    voice: Annotated[SoundFile | None, Hint(title="Recording", more=True)] = None
    """A recording of them."""
    id: Annotated[Words | None, Hint(title="Fixed name", more=True)] = None
    """A name that stays the same when the words are edited."""

    @classmethod
    def expand(cls, data: Any) -> Any:
        return data if isinstance(data, dict) and "text" in data else {"text": data}


class Spread(Model):
    """Stirs everyone near."""

    within: Annotated[float, Hint(unit="steps", first=300)] = Field(gt=0, le=100_000)
    """How near, in steps."""
    level: Annotated[Level, Hint(title="Strength")] = 1
    """The level that each hears."""
    seconds: Annotated[float, Hint(unit="s", more=True)] = Field(default=0, ge=0, le=60)
    """How long it takes to reach them, so that it crosses a crowd as a wave."""


class Reaction(Traced):
    """What a character does when a feeling passes their threshold."""

    say: Annotated[
        Several[Retort], BeforeValidator(spot_split_phrase), Hint(title="Says one of", item="line")
    ] = []
    """They say one of these, and use them all before any comes round again."""
    perform: Annotated[Move | None, Hint(title="Movement")] = None
    """A movement."""
    do: Annotated[Several[Step], Hint(title="Also does")] = []
    """Other activities."""
    stirs: Annotated[
        dict[CharacterName, Level], Hint(phrase="{key} with strength {value}", first=1)
    ] = {}
    """Characters who hear this feeling in turn, and at what level."""
    spreads: Annotated[Spread | None, Hint(title="Stirs everyone near", more=True)] = None
    """Stirs by distance."""


class Temper(Model):
    """How a character's mood answers others, and how it shows."""

    threshold: Annotated[float, Hint(title="Reacts at level")] = Field(default=1, ge=0.001, le=1000)
    """The level at which they react."""
    calms: Annotated[float, Hint(title="Calms down by", unit="a second")] = Field(
        default=0.05, ge=0.001, le=1000
    )
    """The level lost each second."""
    rests: Annotated[Seconds, Hint(title="Rests after reacting")] = 2
    """The seconds after a reaction before they will react again."""
    hears: dict[Feeling, Hearing] | None = None
    """The feelings that move them. Left out, they catch every feeling as it is."""
    shows: dict[Feeling, Reaction] = {}
    """Their reaction for each feeling. Without one, the feeling only shows in how they look."""


class Transition(Trigger):
    """An arrow out of a state."""

    do: Annotated[Several[Step], Hint(title="On the way, do")] = []
    """Activities done as it is taken."""
    go: Annotated[StateName | None, Hint(title="Go to state")] = None
    """The next state. Left out, they stay in this one without entering it again."""

    def verify(self) -> None:
        super().verify()
        self.require_something()


class State(Traced):
    """One state of a diagram."""

    picture: PictureFile | None = None
    """How they look in this state. Left out, the character's own look."""
    text: Annotated[Text | None, Hint(title="Words shown", more=True)] = None
    """Words that they show in this state. Variables in them stay up to date."""
    size: Annotated[Size | None, MORE] = None
    """Width and height in steps. Left out, the character's, or else the picture's."""
    enter: Annotated[Several[Step], Hint(title="At first")] = []
    """Activities done once, on the first tick in this state."""
    do: Annotated[Several[Step], Hint(title="All the time")] = []
    """Activities done on every tick."""
    when: Annotated[Several[Transition], Hint(title="Arrows", item="arrow")] = []
    """Transitions. The first that holds is taken."""
    next: Annotated[StateName | None, Hint(title="Straight on to", more=True)] = None
    """The state that follows when no transition holds."""


class Character(Traced, Look):
    """A file in characters/. A character may have a temper, a diagram, both or neither."""

    name: Words | None = None
    """The name that players see. Left out, the file's name."""
    about: Annotated[Words | None, Hint(long=True)] = None
    """A sentence for the lobby and for screen readers."""
    colour: Colour | None = None
    """The colour of their name and of text that they show."""
    text: Annotated[Text | None, Hint(title="Words shown")] = None
    """Words that they show, such as a score. Variables in them stay up to date. The letters
    are as high as `size`."""
    rotates: Annotated[bool, Hint(title="Picture turns", more=True)] = False
    """Their picture turns with their heading. Draw it pointing right."""
    tinted: Annotated[bool, Hint(title="Takes its player's colour", more=True)] = False
    """Their picture and text take the `colour` of the player who owns them. Draw it in white."""
    solid: Annotated[bool, Hint(title="Solid, like a wall", more=True)] = False
    """Whoever steers stops at them. Anything else can still bump them."""
    layer: Annotated[int, MORE] = Field(default=0, ge=-100, le=100)
    """Pictures in higher layers are drawn in front."""
    variables: Annotated[Variables, Hint(title="Own variables", item="variable")] = {}
    """Variables of which each of them has its own, with their first values."""
    voice: Voice | None = None
    """How their lines sound when synthesised."""
    temper: Temper | None = None
    """How they feel."""
    states: dict[str, State] = {}
    """Their diagram. They start in the first state."""
    when: Several[Transition] = []
    """Transitions out of every state, tried before the state's own."""
