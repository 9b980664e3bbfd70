"""Actions that dress the stage: scenery, sound, camera, and who is on it."""

import re
from typing import Annotated, Any

from pydantic import BeforeValidator, Field

from footlights.motion.parts import PARTS
from footlights.movie.format.actions.action import Action, Directed
from footlights.movie.format.colours import Colour
from footlights.movie.format.fields import (
    CharacterName,
    Names,
    Offset,
    OneOf,
    PictureFile,
    PlayerName,
    Seconds,
    Several,
    Share,
    Size,
    SoundFile,
    Words,
    sized,
)
from footlights.movie.format.figures import Figure, Move
from footlights.movie.format.formulas import Amount, Formula, Place
from footlights.movie.format.hints import Hint
from footlights.movie.format.model import Model, Traced
from footlights.movie.format.sets import PropLook
from footlights.movie.nodes import part_of

SetName = Annotated[str, Names("set", "none")]
BackdropFile = Annotated[str, Names("backdrop", "none")]
MusicFile = Annotated[str, Names("sound", "none")]

SHOT_SIZES = ("auto", "wide", "full", "medium", "close", "over", "eyes", "camera")


class Scenery(Action):
    """Change the set."""

    key = "scenery"
    hint = Hint(phrase="Change the set to {scenery}", title="Change the set")
    scenery: SetName
    """The set, or `none` for a flat stage."""


class Backdrop(Action):
    """Hang a picture or video behind everything."""

    key = "backdrop"
    hint = Hint(phrase="Hang a backdrop {backdrop}")
    backdrop: BackdropFile
    """The file, or `none`."""


class Music(Action):
    """Play music, over and over, until other music takes its place."""

    key = "music"
    hint = Hint(phrase="Play music {music}")
    music: MusicFile
    """The file, or `none`."""
    volume: Share = 1
    """How loud."""
    seconds: Annotated[Seconds, Hint(title="Fades in over")] = 2
    """How long it takes to fade in over the old music."""


class Sound(Action):
    """Play a sound once."""

    key = "sound"
    hint = Hint(phrase="Play a sound {sound}")
    sound: SoundFile
    """The file."""
    volume: Share = 1
    """How loud."""
    at: Annotated[Place | None, Hint(title="From")] = None
    """Where it is heard from. Left out, from whoever makes it, or in a script from the middle."""


class Osc(Action):
    """Send an OSC message to lights or props. Only `play --osc` says where it goes."""

    key = "osc"
    hint = Hint(phrase="Signal the lights or props {osc}", title="Send OSC")
    osc: Annotated[Words, Hint(title="Path", first="/lights/1")]
    """The message's path, as in `/lights/1`."""
    values: Annotated[Several[Formula], Hint(item="value")] = Field(default=[], max_length=32)
    """Numbers, text, and true or false. A list gives each of its items."""
    whole: Annotated[bool, Hint(title="Whole numbers", more=True)] = False
    """Numbers are rounded and sent as integers. Left out, they are floats."""

    def verify(self) -> None:
        if not re.fullmatch(r"/[!-~]{0,200}", self.osc):
            raise ValueError('an OSC path starts with "/", and has no spaces or accents.')


class Framing(Model):
    """What the camera frames. Written as a phrase, such as `close on charon`."""

    shorthand = [{"type": "string"}]

    size: Annotated[
        str,
        OneOf("shot", *SHOT_SIZES),
        Hint(
            first="wide",
            words={
                "auto": "follows the speakers",
                "full": "full length",
                "close": "close up",
                "over": "over the shoulder",
                "eyes": "through the eyes",
                "camera": "set's camera",
            },
        ),
    ]
    """`auto` follows the speakers. `over` looks past one character at another."""
    on: list[CharacterName] = []
    """Who is in the frame. For `eyes`, whose eyes: left out, each player's own."""
    camera: Annotated[str, Names("camera")] | None = None
    """One of the set's cameras."""

    @classmethod
    def expand(cls, data: Any) -> Any:
        if not isinstance(data, str):
            return data
        size, _, rest = data.strip().partition(" ")
        if data.casefold() == "first person":
            return {"size": "eyes"}
        if size.casefold() == "camera":
            return {"size": size, "camera": part_of(data, rest.strip())}
        names = re.split(r"(?:^|\s+)(?:on|of|and)\s+|,\s*", rest.strip(), flags=re.IGNORECASE)
        return {"size": part_of(data, size), "on": [part_of(data, name) for name in names if name]}

    def verify(self) -> None:
        if self.size == "over" and len(self.on) != 2:
            raise ValueError('this shot needs two characters, as in "over romeo on charon".')
        if self.size in ("full", "medium", "close") and not self.on:
            raise ValueError(f'this shot needs a character, as in "{self.size} on charon".')
        if self.size == "camera" and not self.camera:
            raise ValueError('this shot needs one of the set\'s cameras, as in "camera high".')


class Shot(Action):
    """Point the camera."""

    key = "shot"
    hint = Hint(phrase="Shot: {shot}", title="Point the camera")
    shot: Framing
    """`wide`, `full on a`, `medium on a and b`, `close on a`, `over a on b`, `first person`,
    `eyes of a`, `camera name`, or `auto`."""
    glide: Annotated[Seconds, Hint(title="Glides for")] = 0
    """Seconds that the camera takes to get there. 0 is a cut."""


class Fade(Action):
    """Fade the picture out or back in."""

    key = "fade"
    hint = Hint(phrase="Fade {fade}")
    fade: Annotated[str, OneOf("fade", "out", "in")]
    """Which way. A new scene fades back in by itself."""
    seconds: Annotated[Seconds, Hint(title="Takes")] = 1
    """How long it takes. A script waits for it."""
    colour: Colour = "#000000"
    """The colour to fade to."""


_Count = Annotated[int, Field(ge=1, le=1000)]


class Enter(Action):
    """Bring a character on stage. One who is there already is put in the new place."""

    key = "enter"
    hint = Hint(phrase="Bring on {enter}", title="Bring on stage")
    enter: CharacterName
    """The character."""
    at: Place | None = None
    """Where. Left out, the mark with their name, or else a free spot."""
    facing: Place | None = None
    """What they face. Left out, a figure faces the audience."""


class Placement(Traced):
    """A member of a scene's cast. `charon` and `charon: boat` are short for this."""

    shorthand = [
        {"type": "string"},
        {"type": "object", "minProperties": 1, "maxProperties": 1, "not": {"required": ["who"]}},
    ]
    hint = Hint(short=["who", "at"])

    who: CharacterName
    """The character. List one several times for several of them."""
    at: Place | None = None
    """Where. Left out, the mark with their name, or else a free spot."""
    facing: Place | None = None
    """What they face. Left out, a figure faces the audience."""
    grid: Annotated[
        tuple[_Count, _Count],
        BeforeValidator(sized(2, "[8, 3]")),
        Hint(title="Copies", more=True, parts=["columns", "rows"]),
    ] = (1, 1)
    """Columns and rows of them, running right and down from `at`."""
    gap: Annotated[
        Offset, Hint(title="Gap between copies", more=True, parts=["across", "down"])
    ] = (60, 60)
    """The steps from one column, and one row, to the next."""
    owner: Annotated[PlayerName | None, Hint(title="Controlled by", more=True)] = None
    """The player whose keys and words this one answers to. Left out, anyone's."""

    @classmethod
    def expand(cls, data: Any) -> Any:
        if isinstance(data, str):
            return {"who": data}
        if isinstance(data, dict) and len(data) == 1 and "who" not in map(str.casefold, data):
            return next({"who": who, "at": at} for who, at in data.items())
        return data


class Exit(Action):
    """Take a character off the stage."""

    key = "exit"
    hint = Hint(phrase="Take off {exit}", title="Take off stage")
    exit: CharacterName
    """The character: all of them, if there are several."""


class Walk(Directed):
    """Walk to a place. A script waits until they get there."""

    key = "walk"
    hint = Hint(phrase="Walk to {walk}")
    walk: Place
    """Where to. They stop a pace short of another character."""
    speed: Annotated[float | None, Hint(unit="steps a second", first=110)] = Field(
        default=None, ge=1, le=10_000
    )
    """Steps a second. Left out, 110, and faster or slower as their mood's style has it."""
    meanwhile: Annotated[bool, Hint(title="Carry on meanwhile")] = False
    """The script goes on while they walk."""


class Perform(Directed):
    """Make a movement, in the style of their mood."""

    key = "perform"
    hint = Hint(phrase="Perform {perform}", title="Perform a movement")
    perform: Annotated[Move, Hint(title="Movement", first="wave")]
    """A built-in move, or a BVH file. `idle` ends whatever they were performing."""
    repeat: Annotated[bool, Hint(title="Again and again")] = False
    """They repeat it on the spot until they perform something else."""
    finish: Annotated[bool, Hint(title="Wait for it to finish")] = False
    """A script waits until they have made it once."""


class Blend(Directed):
    """Set how much of an avatar's movement is its player's. The rest is the avatar's own."""

    key = "blend"
    hint = Hint(phrase="Follow the player's body by {blend}", title="Blend player and avatar")
    blend: Annotated[Amount, Hint(title="Player's share", first=0.5)]
    """From 0, all the avatar's, to 1, all the player's. It starts at 1, and outlasts scenes."""
    parts: Annotated[
        Several[Annotated[str, OneOf("body part", *PARTS, "arms")]],
        Hint(title="Parts of the body", item="part"),
    ] = []
    """Left out, the whole body."""
    seconds: Annotated[Seconds, Hint(title="Takes")] = 1
    """How long the change takes. A script goes on meanwhile."""


class Look(Model):
    """How a character appears: as a figure, a prop, a picture or text."""

    figure: Figure | None = None
    """A 3D figure."""
    prop: PropLook | None = None
    """A 3D shape. It shows only on a 3D stage, and a figure takes its place."""
    picture: PictureFile | None = None
    """A picture. Beside a figure or a prop, it is what players without 3D see."""
    size: Size | None = None
    """Width and height in steps, for drawing and for bumps. Left out, the picture's own."""

    @property
    def given(self) -> bool:
        return bool(self.figure or self.prop or self.picture or self.size)


class Form(Directed):
    """Change how a character or a player's avatar looks, for the rest of the movie."""

    key = "form"
    hint = Hint(phrase="Change look {form}")
    form: Look
    """The new look. `{}` restores their own."""
