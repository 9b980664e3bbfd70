"""Messages that change the movie's files, and tell what they hold."""

from typing import Any, Literal

from msgspec import Struct

from footlights.studio.protocol.base import Asking, Message, Name, Path

AssetKind = Literal[
    "picture", "sound", "model", "avatar", "move", "style", "joints", "video", "gesture"
]
Renamable = Literal[
    "scene",
    "character",
    "set",
    "state",
    "cue",
    "variable",
    "feeling",
    "mark",
    "camera",
    "asset",
    "gesture",
]


class Edit(Struct, forbid_unknown_fields=True, omit_defaults=True):
    """What one file should become: this `data`, or this `text`, or with neither, deleted."""

    base: str | None
    """The version that was edited. null for a new file."""
    data: dict[str, Any] | None = None
    text: str | None = None


class Save(Asking, tag="save"):
    """Changes files, all or none. Only what differs from `data` is rewritten."""

    label: Name
    files: dict[Name, Edit]
    amend: int | None = None
    """A change that this one continues, as the next letter continues a word."""


class Rename(Asking, tag="rename"):
    """Renames something, and every reference to it."""

    kind: Renamable
    old: Name
    new: Name
    file: Name | None = None
    """For a state, cue, mark or camera: the file that defines it."""


class Revert(Asking, tag="revert"):
    """Undoes changes, as a new change. Reverting that one redoes them."""

    changes: list[int]
    label: Name


class ListHistory(Asking, tag="history"):
    """Its result is a list of Version, newest first."""

    before: int | None = None


class Compare(Asking, tag="compare"):
    """Its result is a list of Difference: what a change did."""

    change: int


class Restore(Asking, tag="restore"):
    """Puts the movie, or one file, back as it was just before a change."""

    change: int
    file: Name | None = None


class Begin(Asking, tag="begin"):
    """Fills a new folder from a template."""

    template: Name
    title: Name


class Document(Struct):
    """A YAML file."""

    version: str
    text: str
    data: dict[str, Any] | None
    """null if the file does not parse. Keys that are whole numbers start with U+200B, since
    JavaScript would put them first."""


class Asset(Struct):
    version: str
    kind: AssetKind


class Files(Message, tag="files"):
    """Files that have changed, by path. null is one that has gone."""

    documents: dict[str, Document | None]
    assets: dict[str, Asset | None]
    moved: dict[str, str] = {}
    """For a file that was renamed, its new path."""


class ActionKind(Struct):
    key: str
    model: str
    """Its name among the schema's definitions."""
    group: str
    bare: bool
    scripted: bool


class Template(Struct):
    name: str
    about: str


class Opened(Message, tag="opened"):
    """The first message."""

    folder: str
    """The folder's name, as a title."""
    identity: str
    """The same whenever this folder is opened."""
    definitions: dict[str, Any]
    """The format's JSON Schemas, by model."""
    actions: list[ActionKind]
    functions: dict[str, str]
    """For each function of expressions, an example and its meaning."""
    templates: list[Template]
    files: Files
    pupil: str | None = None
    """In a class, whose movie it is."""
    gather_seconds: float = 0
    """How long to let typing or dragging mount up before saving it."""


class Way(Struct):
    """A way from one scene to another, or to an ending."""

    scene: str
    kind: Literal["go", "call", "end"]
    to: str
    label: str | None
    """The choice, cue or character by which it goes."""
    condition: str | None
    file: str
    path: Path
    """Of the step or choice that holds the `go`, `call` or `end`."""
    choice: str | None = None
    """The name of the innermost choice or link that holds it."""


class Taken(Struct):
    """A turn that showings took, from a scene to another or to an ending."""

    scene: str
    to: str
    ends: bool
    after: tuple[str, ...]
    """The last few choices made in that scene, the latest last."""
    times: int


class Footfall(Message, tag="footfall"):
    """What the journal says of real showings."""

    showings: int
    taken: list[Taken]


class Outline(Message, tag="outline"):
    """What the movie defines, and the ways between its scenes."""

    manifest: str
    """The path of movie.yaml."""
    start: str | None
    scenes: dict[str, str]
    """Each one's file, by name. So too `characters` and `sets`."""
    characters: dict[str, str]
    sets: dict[str, str]
    names: dict[str, list[str]]
    """By the kinds that `x-names` gives. A file's own states and cues are not here."""
    ways: list[Way]


class Fault(Struct):
    file: str
    line: int
    path: Path
    severity: Literal["error", "warning"]
    message: str


class Faults(Message, tag="faults"):
    faults: list[Fault]


class Version(Struct):
    change: int
    time: float
    """Seconds since 1970."""
    label: str
    files: list[str]


class Difference(Struct):
    file: str
    lines: list[str]
    """As in a unified diff: each starts with "+", "-", " " or "@"."""


class Done(Message, tag="done"):
    id: int
    change: int | None = None
    """The change that the request made, if it made one."""
    files: Files | None = None
    result: Any = None


class Failed(Message, tag="failed"):
    id: int
    cause: Literal["conflict", "disk", "refused"]
    reason: str
    conflicts: list[Difference] = []
    """For each file that someone else has changed: from their version to the one asked for."""


class Uploaded(Struct):
    """The answer to `POST assets/<path>`, which picks a free name, or `PUT`, which replaces."""

    file: str
    change: int | None
    files: Files


EditingRequest = Save | Rename | Revert | ListHistory | Compare | Restore | Begin
EditingNews = Opened | Files | Outline | Footfall | Faults | Done | Failed
