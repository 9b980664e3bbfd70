"""Who is in a class, and the secret of each link. It is kept beside the pupils' folders."""

import re
import secrets
import unicodedata
from collections import Counter
from collections.abc import Iterable
from contextlib import suppress
from itertools import count
from pathlib import Path
from typing import Annotated

import msgspec
from msgspec import Meta, Struct

from footlights.motion.saving import write_whole
from footlights.studio import disk
from footlights.studio.refusals import Refused

FORMAT = 1
FILE, MOVIES = "roster.json", "movies"
MOST_PUPILS = 100

_LETTERS = "abcdefghjkmnpqrstuvwxyz23456789"

Token = Annotated[str, Meta(pattern=r"^[A-Za-z0-9_-]{20,100}$")]


def new_token() -> str:
    """99 bits, with no capitals or look-alike letters, since a child may have to type it."""
    return "-".join("".join(secrets.choice(_LETTERS) for _ in range(5)) for _ in range(4))


class Pupil(Struct):
    name: str
    folder: str
    token: Token = msgspec.field(default_factory=new_token)
    listed: str | None = None
    """The name that they were added by, once they have been renamed."""


class _Versioned(Struct):
    format: int


class Roster(_Versioned):
    teacher: Token
    pupils: list[Pupil]
    port: Annotated[int, Meta(ge=0, le=65535)] | None = None
    address: str | None = None
    """Where the class was last served, which is what its printed cards say."""

    def with_pupils(self, names: Iterable[str], root: Path, old_list: bool = False) -> "Roster":
        """A list given again adds nobody. A name that it holds twice is two pupils.

        An `old_list` may have pupils by the names that they had before they were renamed.
        """
        pupils, seen = list(self.pupils), Counter[str]()
        # A folder that is there already may be the movie of someone who has left.
        taken = {path.name.casefold() for path in (root / MOVIES).glob("*")}
        known = {it.name.casefold() for it in pupils}
        known |= {it.listed.casefold() for it in pupils if it.listed and old_list}
        for name in names:
            seen[name.casefold()] += 1
            name = name if (nth := seen[name.casefold()]) == 1 else f"{name} ({nth})"
            if name.casefold() not in known:
                known.add(name.casefold())
                if len(pupils) >= MOST_PUPILS:
                    raise Refused(f"A class may have {MOST_PUPILS} pupils. Nobody was added.")
                pupils.append(Pupil(name, _folder_for(name, taken | _folders(pupils))))
        return msgspec.structs.replace(self, pupils=pupils)

    def write(self, root: Path) -> None:
        write_whole(root / FILE, msgspec.json.format(msgspec.json.encode(self)) + b"\n")
        with suppress(OSError):  # the disk may have no modes
            (root / FILE).chmod(0o600)


def _folders(pupils: list[Pupil]) -> set[str]:
    return {unicodedata.normalize("NFC", pupil.folder).casefold() for pupil in pupils}


def _folder_for(name: str, taken: set[str]) -> str:
    letters = (c if unicodedata.category(c)[0] in "LMN" else " " for c in name.lower())
    stem = re.sub(" +", "-", "".join(letters)[:40].strip())
    stem = stem if disk.fits_a_file(stem) else f"pupil-{stem}".rstrip("-")
    taken = {unicodedata.normalize("NFC", other) for other in taken}
    folders = (stem if n == 1 else f"{stem}-{n}" for n in count(1))
    return next(folder for folder in folders if folder.casefold() not in taken)


def read_roster(root: Path) -> Roster:
    """A new one, if the folder has none. One that cannot be read is left as it is."""
    file = root / FILE
    if not file.exists():
        return Roster(FORMAT, new_token(), [])
    content = file.read_bytes().removeprefix(b"\xef\xbb\xbf")
    try:
        if (version := msgspec.json.decode(content, type=_Versioned).format) > FORMAT:
            raise Refused(f"{file} is in format {version}, from a newer Footlights. Upgrade it.")
        roster = msgspec.json.decode(content, type=Roster)
        tokens, pupils = {roster.teacher, *(p.token for p in roster.pupils)}, roster.pupils
        if len(tokens) <= len(pupils) or len(_folders(pupils)) < len(pupils):
            raise ValueError("two people have the same link or folder")
        if unfit := [pupil.folder for pupil in pupils if not disk.fits_a_file(pupil.folder)]:
            raise ValueError(f'"{unfit[0]}" is not a folder\'s name')
    except (msgspec.DecodeError, ValueError) as fault:
        raise Refused(f"{file} is damaged: {fault}. Mend it, or restore a copy.") from None
    return roster
