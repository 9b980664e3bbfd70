"""Writes the files that a movie is made of into a zip. Its history and journals stay behind."""

import zipfile
from collections.abc import Mapping
from typing import IO

from footlights.movie.folder import Folder
from footlights.studio import disk

_PACKED_ALREADY = (".mp3", ".ogg", ".opus", ".m4a", ".flac", ".png", ".jpg", ".mp4", ".webm")


def travelling(folder: Folder) -> list[str]:
    """A link to one of the studio's own files does not pass for a picture."""
    own = folder.root / disk.OWN
    return [
        name
        for name, path in folder.files.items()
        if disk.is_source(name) and not path.resolve().is_relative_to(own)
    ]


def staying(folder: Folder) -> list[str]:
    return sorted({*folder.files, *folder.outside} - {*travelling(folder)})


def pack(folders: Mapping[str, Folder], into: IO[bytes]) -> None:
    """Each movie goes under the top folder that is its key."""
    with zipfile.ZipFile(into, "w", zipfile.ZIP_DEFLATED, strict_timestamps=False) as zipped:
        for key, folder in folders.items():
            top = key.lstrip(".") or "movie"  # a hidden folder would be passed over
            zipped.mkdir(top)
            for name in travelling(folder):
                method = zipfile.ZIP_STORED if name.lower().endswith(_PACKED_ALREADY) else None
                zipped.write(folder.files[name], f"{top}/{name}", method)
