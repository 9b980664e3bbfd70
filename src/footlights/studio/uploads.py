"""Takes in a picture, sound, video, model or motion, if it is what its name says."""

import asyncio
import itertools
import posixpath
import tempfile
import unicodedata
from collections.abc import Callable
from pathlib import Path

from footlights.motion.bvh import read_bvh
from footlights.motion.faults import MotionError
from footlights.motion.humanoid import read_joints
from footlights.motion.rigs import read_rig
from footlights.motion.styles import read_style
from footlights.movie import media
from footlights.movie.names import ASSETS, Kind
from footlights.studio import disk
from footlights.studio.refusals import Conflict, Refused, Unwritable
from footlights.studio.workspace import Workspace

_READERS: dict[Kind, Callable[[Path], object]] = {
    "picture": media.picture_size,
    "sound": media.sound_seconds,
    "move": read_bvh,
    "style": read_style,
    "joints": read_joints,
    "avatar": read_rig,
}
_SIGNATURES = {
    ".glb": (0, b"glTF"),
    ".vrm": (0, b"glTF"),
    ".mp4": (4, b"ftyp"),
    ".webm": (0, b"\x1a\x45\xdf\xa3"),
}


def require_media(name: str) -> None:
    if not disk.is_media(name):
        kinds = ", ".join(sorted(disk.MEDIA_ENDINGS))
        raise Refused(f'A movie cannot use "{posixpath.basename(name)}". It takes {kinds}.')


def require_readable(workspace: Workspace, name: str, content: bytes) -> None:
    ending = posixpath.splitext(name)[1].lower()
    try:
        if ending in _SIGNATURES:
            if not content.startswith(_SIGNATURES[ending][1], _SIGNATURES[ending][0]):
                raise ValueError(f"is not a {ending} file")
            return
        disk.make_own_folder(workspace.folder)
        own = disk.own_file(workspace.folder, "")
        with tempfile.TemporaryDirectory(prefix="writing-", dir=own) as aside:
            path = Path(aside, f"upload{ending}")
            path.write_bytes(content)
            reader = next(read for kind, read in _READERS.items() if ending in ASSETS[kind])
            reader(path)
    except MotionError as fault:
        raise Refused(str(fault).replace(str(path), posixpath.basename(name))) from None
    except ValueError as fault:
        raise Refused(f'"{posixpath.basename(name)}" {fault}.') from None
    except OSError as fault:
        raise Unwritable(f"The disk would not take it: {fault.strerror}.") from None


async def add(workspace: Workspace, name: str, content: bytes) -> tuple[str, int | None]:
    """Gives its name and the change. A name that another file has, in any folder, gets a number:
    a second ship.png would make every "ship.png" in the movie ambiguous."""
    name = unicodedata.normalize("NFC", name)
    disk.path_of(workspace.folder, name)
    await asyncio.to_thread(require_readable, workspace, name, content)
    workspace.refresh()
    taken = {posixpath.basename(other).casefold(): other for other in workspace.folder.files}
    stem, ending = posixpath.splitext(name)
    for number in itertools.count(2):
        other = taken.get(posixpath.basename(name).casefold())
        if other is None:
            break
        if workspace.content(other) == content:
            return other, None
        name = f"{stem}-{number}{ending}"
    return name, workspace.commit(f"Add {name}", {name: content})


async def replace(
    workspace: Workspace, name: str, base: str, content: bytes
) -> tuple[str, int | None]:
    await asyncio.to_thread(require_readable, workspace, name, content)
    workspace.refresh()
    if workspace.version(name) != base:
        raise Conflict(f"{name} has been changed elsewhere. Save yours under another name.", [])
    return name, workspace.commit(f"Change {name}", {name: content})
