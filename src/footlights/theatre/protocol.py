"""The wire protocol: one JSON object in each WebSocket text message."""

from typing import Annotated, Any, Literal

from msgspec import Meta, Struct

from footlights.engine.events import Event
from footlights.engine.inputs import Input

MAX_MESSAGE_BYTES = 8192

CLOSE_MALFORMED = 4400
"""The message was not one of ClientMessage, or came before `hello`."""
CLOSE_BARRED = 4403
"""The host has removed this visitor, or locked the room."""
CLOSE_NO_ROOM = 4404
CLOSE_REPLACED = 4409
"""The same person opened the room somewhere else."""
CLOSE_UNREADABLE = 4410
"""The room's journal cannot be opened. A `trouble` before it says why."""
CLOSE_FULL = 4429
"""The room has all the visitors it can hold, or this one sent too much too fast."""

_Short = Annotated[str, Meta(max_length=200)]


class _Message(Struct, tag_field="type", forbid_unknown_fields=True):
    pass


class Hello(_Message, tag="hello"):
    """The first message. With the token of an earlier welcome, the visitor gets their role back."""

    token: _Short | None = None
    host: _Short | None = None
    """The key from the host's link."""


class Take(_Message, tag="take"):
    """Takes a free role, before or during the showing. null gives it up, to watch."""

    role: _Short | None


class Start(_Message, tag="start"):
    """A player starts the showing, or starts it again once it has ended."""

    save: _Short | None = None
    """One to go on from."""


class Pause(_Message, tag="pause"):
    """A player stops the clock for everyone, or starts it again. So does a replay's viewer."""

    paused: bool


class Keep(_Message, tag="keep"):
    """A player saves the showing. The answer is `kept`."""


class Recall(_Message, tag="recall"):
    """Asks for `earlier`."""


class GoBack(_Message, tag="go back"):
    """Asks to go to one of the `earlier` choices, or with -1 to the title. It is done once every
    player who is connected has asked the same. null turns the wish down."""

    to: int | None


class Moderate(_Message, tag="moderate"):
    """For the host alone. A muted visitor's words and tone go unheard."""

    person: int
    do: Literal["mute", "unmute", "remove"]


class Lock(_Message, tag="lock"):
    """For the host alone. A locked room admits only those who have a role in it."""

    locked: bool


class Refresh(_Message, tag="refresh"):
    """Asks for the lobby and the whole stage again."""


class Stay(_Message, tag="stay"):
    """Answers a kiosk's `idle`."""


class Seek(_Message, tag="seek"):
    """In a replay."""

    tick: Annotated[int, Meta(ge=0, le=2**40)]


class Act(_Message, tag="act"):
    input: Input


class Microphone(_Message, tag="microphone"):
    """How to hear the binary messages that follow: 16 kHz mono, in 16-bit little-endian samples.

    `open` is hands-free: a pause ends an utterance. `held` is one utterance, until the next of
    these messages. With `off`, what was being said is finished and more sound is ignored.
    """

    mode: Literal["off", "open", "held"]


class Gap(_Message, tag="gap"):
    """Some sound was dropped here. It may have held a "not", so the words around it are dropped."""


class WarmUp(_Message, tag="warm up"):
    """What this visitor says next is a sample of their voice with this feeling. null ends that."""

    feeling: _Short | None
    afresh: bool = False
    """Forgets their earlier samples first."""


class Confirm(_Message, tag="confirm"):
    """Answers "Did you mean…?"."""

    yes: bool


class Body(_Message, tag="body"):
    """Where this visitor's joints were in one picture. No points means that nobody is in view."""

    time: float
    """When the picture was taken, in seconds on any steady clock of the visitor's."""
    points: dict[str, tuple[float | None, float | None, float | None]]
    """Those of `senses.body.points.POINTS` that were seen, in metres: x to the right of the
    unmirrored picture, y up, and z towards the camera. null is how a page writes NaN."""


class DanceStep(_Message, tag="step"):
    """In a dance, a key or a button stands in for this move."""

    move: _Short


class Tune(_Message, tag="tune"):
    """The next of the music that a dancer has brought, as it sounds. No sound ends it."""

    sound: bytes
    """16 kHz mono, in 16-bit little-endian samples."""


class Finish(_Message, tag="finish"):
    """This player stops dancing."""


DanceMessage = DanceStep | Tune | Finish
SpeechMessage = Microphone | Gap | WarmUp | Confirm
HouseMessage = Pause | Keep | Recall | GoBack | Moderate | Lock | Refresh | Stay | Seek
ClientMessage = Hello | Take | Start | Act | Body | SpeechMessage | DanceMessage | HouseMessage


class CastMember(Struct):
    name: str
    about: str | None
    colour: str | None
    picture: str | None
    figure: dict[str, Any] | None
    rotates: bool
    layer: int
    tinted: bool = False
    solid: bool = False
    active: bool = False
    """A player's keys move it, so its owner's page keeps its time."""
    prop: dict[str, Any] | None = None


class Programme(Struct):
    """What a stage needs to know of a movie before its first event."""

    title: str
    about: str | None
    credits: str | None
    language: str
    stage: tuple[float, float]
    """Width and height, in steps."""
    roles: list[str]
    characters: dict[str, CastMember]
    feelings: dict[str, str]
    """Each feeling's style."""
    sets: dict[str, dict[str, Any]]
    opening: str | None
    """The first scene's set, to stand behind the title card."""
    assets: list[str]
    """Every file that the movie uses, each served at /assets/<file>."""
    moves: list[str] = []
    """The built-in moves and captures that the movie may have someone perform."""
    gestures: list[str] = []
    """Those that the movie listens for at any time."""
    bodies: bool = False
    """Whether a player's body can matter: to gestures, a dance, or a role that is a figure."""
    timed: bool = False
    """Whether players can have clocks of their own: keys move a character, or time can slow."""
    buttons: dict[str, str] = {}
    """What the author calls some keys, by what they do."""
    voices_after: dict[str, list[str]] = {}
    """Each line's recording, with those that may come next. A stage fetches them as they near."""
    voices_in: dict[str, list[str]] = {}
    """The recordings that may come at any time in each scene, and under "" the movie's first."""


class Welcome(_Message, tag="welcome"):
    token: str
    link: str
    """The address that others join by."""
    programme: Programme
    speed: float
    """How much faster than life the room's clock runs."""
    edition: str = ""
    """Changes when the movie does."""
    kiosk: bool = False
    """A big screen is the stage, and players' pages are controllers."""


class Person(Struct):
    number: int
    role: str | None
    here: bool
    muted: bool


class Wish(Struct):
    """Some of the players have asked to go back."""

    to: int
    label: str | None
    """Of the choice, for those who saw it made."""
    by: list[str]


class Chair(Struct):
    role: str
    state: Literal["free", "taken", "away"]
    """An `away` player has lost their connection, and keeps the role."""


class Lobby(_Message, tag="lobby"):
    """Who is in the room. Sent after the welcome and on every change."""

    phase: Literal["waiting", "playing", "ended"]
    chairs: list[Chair]
    watchers: int
    you: str | None
    """This visitor's role."""
    paused: bool = False
    muted: bool = False
    locked: bool = False
    wish: Wish | None = None
    showings: list[str] = []
    """Oldest first. Each is replayed at /r/<room>/replay/<showing>."""
    people: list[Person] | None = None
    """For the host alone."""


class Earlier(_Message, tag="earlier"):
    """The choices that this player saw made, oldest first, each with its number for `go back`."""

    choices: list[tuple[int, str]]


class Kept(_Message, tag="kept"):
    """The save is written. It is opened at /?save=<save>."""

    save: str
    scene: str


class Notice(_Message, tag="notice"):
    text: str


class Trouble(_Message, tag="trouble"):
    """Why play has stopped for now. null when it goes on."""

    reason: str | None


class Idle(_Message, tag="idle"):
    """A kiosk goes back to its title in this many seconds, unless a player does something."""

    seconds: float | None


class Pulse(_Message, tag="pulse"):
    """Comes each second from one of several servers, so that a page can leave one that hangs."""


class Film(_Message, tag="film"):
    """Comes after a replay's welcome."""

    first: int
    last: int
    scenes: list[tuple[int, str]]


class Events(_Message, tag="events"):
    """What this visitor sees of one tick. A tick with nothing to see sends nothing."""

    tick: int
    events: list[Event]
    reset: bool = False
    """Clear the whole stage first: these events, some of them old, rebuild it as it is now."""


class Refused(_Message, tag="refused"):
    """A request was understood and not granted."""

    reason: str


class Ears(_Message, tag="ears"):
    """Whether the server can hear speech. Sent after the welcome, and when it changes."""

    state: Literal["ready", "loading", "missing", "unneeded"]
    """`unneeded` is a movie that listens for no words or tone."""
    reason: str | None
    """What is missing."""
    feelings: list[str]
    """Those that a warm-up asks for, in order."""


class Hearing(_Message, tag="hearing"):
    """How this visitor's own utterance is getting on, in the lobby as well as in a showing.

    It goes `speaking`, `thinking`, perhaps `felt`, and then ends in one of the others: `heard`,
    `nothing` (no words), `echo` (a character's voice), `busy` (dropped) or `sampled` (a warm-up's).
    """

    stage: Literal["speaking", "thinking", "felt", "heard", "nothing", "echo", "busy", "sampled"]
    text: str | None = None
    feeling: str | None = None
    cut: bool = False
    """It went on too long, and was cut."""


class Doubt(_Message, tag="doubt"):
    """Asks "Did you mean…?" of what was said or typed. null withdraws the question."""

    phrase: str | None


class Seen(_Message, tag="seen"):
    """This visitor's own body made a gesture, in the lobby as well as in a showing."""

    gesture: str


class Posed(_Message, tag="posed"):
    """An actor's pose on the standard skeleton, for the stage to blend with its own movement."""

    actor: str
    time: float
    """In seconds, on any steady clock that stays the same for this actor."""
    parts: list[str]
    """Those of `PARTS` that are in the pose. The others ease back, as all do if poses stop."""
    hips: tuple[float, float, float]
    """In metres from the actor's place: to its left, up, and ahead."""
    turns: bytes
    """For the hips and then each bone of `parts`: x, y, z and w times 32767, as little-endian
    16-bit integers."""


class Needle(Struct):
    """The place in the movie's music that a partner is dancing to."""

    file: str
    seconds: float


class Floor(_Message, tag="floor"):
    """How a dance is going. Those who see the dance are told several times a second."""

    dance: int
    time: float
    """In seconds, on a steady clock."""
    dancer: Literal["absent", "still", "moving", "dancing"]
    seen: str | None
    """The dancer's move."""
    how: Literal["idle", "lead", "mirror", "answer"]
    move: str | None
    """The partner's."""
    count: float
    """Of beats. It is a whole number on each."""
    tempo: float | None
    music: dict[str, float]
    """The weight of each style in the music."""
    feeling: str
    """The dancer's strongest style."""
    timing: float
    needle: Needle | None
    guest: bool
    """The music is the dancer's own."""
    trouble: str | None = None


HouseNews = Earlier | Kept | Notice | Trouble | Idle | Pulse | Film
SenseNews = Ears | Hearing | Doubt | Seen | Posed | Floor
ServerMessage = Welcome | Lobby | Events | Refused | SenseNews | HouseNews
