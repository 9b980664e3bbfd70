"""Finds the pictures that a story shows, and names their copies in the movie."""

import base64
import re
import tempfile
from pathlib import Path
from urllib.parse import unquote, unquote_to_bytes

from footlights.movie.media import picture_size
from footlights.movie.names import PICTURES
from footlights.movie.twine.naming import Namer
from footlights.movie.twine.story import Story

_EMBEDDED = re.compile(r"data:image/(\w+)[^,;]*+([^,]*+),(.*)", re.DOTALL | re.IGNORECASE)


class PictureError(Exception):
    """Why a picture cannot come along."""


class Pictures:
    def __init__(self, story: Story) -> None:
        self.folders = list(dict.fromkeys(folder.resolve() for folder in story.folders))
        self.passages = {p.name: p.text.strip() for p in story.passages if "Twine.image" in p.tags}
        self.copies: dict[Path | bytes, str] = {}
        """The path in the movie for each file, or for each embedded picture's bytes."""
        self._namer = Namer("picture")

    def bring(self, address: str) -> str:
        """The picture's path in the movie. Raises PictureError."""
        source: Path | bytes
        if embedded := _EMBEDDED.match(self.passages.get(address, address)):
            source = _decode(embedded)
            name = Path(f"picture.{embedded[1]}")
        else:
            source = name = self._find(address)
        if name.suffix.lower() not in PICTURES:
            raise PictureError(f"a picture's name must end in {', '.join(PICTURES)}")
        if source not in self.copies:
            _require_picture(source, name.suffix)
            self.copies[source] = f"pictures/{self._namer.name(name.stem)}{name.suffix.lower()}"
        return self.copies[source]

    def has(self, address: str) -> bool:
        """Whether it names a picture's file or passage."""
        try:
            return address in self.passages or self._find(address).suffix.lower() in PICTURES
        except PictureError:
            return False

    def _find(self, address: str) -> Path:
        written = address.replace("\\", "/")
        plain = unquote(re.split("[?#]", written)[0])
        # Files that are dropped on the studio come without their folders.
        for path in (written, plain, plain.rpartition("/")[2]):
            for folder in self.folders:
                try:
                    file = (folder / path).resolve()
                    # A stranger's story must not pull in files from elsewhere on the machine.
                    if any(map(file.is_relative_to, self.folders)) and file.is_file():
                        return file
                except (OSError, ValueError, RuntimeError):
                    continue
        raise PictureError("there is no such file in the story's folder")


def _require_picture(source: Path | bytes, suffix: str) -> None:
    """Holds a picture to the test that the movie's loader will."""
    if isinstance(source, bytes):
        with tempfile.TemporaryDirectory() as folder:
            file = Path(folder, f"picture{suffix}")
            file.write_bytes(source)
            _require_picture(file, suffix)
        return
    try:
        picture_size(source)
    except ValueError as fault:
        raise PictureError(f"it {fault}") from None


def _decode(embedded: re.Match[str]) -> bytes:
    data = unquote_to_bytes(embedded[3])
    try:
        return base64.b64decode(data + b"==") if "base64" in embedded[2] else data
    except ValueError:
        raise PictureError("its data is damaged") from None
