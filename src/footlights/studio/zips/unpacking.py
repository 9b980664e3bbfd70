"""Finds the movie in a zip. All that can be told from its index is judged before any is read."""

import io
import re
import stat
import unicodedata
import zipfile
import zlib
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import PurePosixPath
from typing import IO

from footlights.movie.folder import MAX_FILES, MAX_SOURCE_BYTES
from footlights.studio import disk
from footlights.studio.refusals import Refused

MOST_SWELLING, SWELLS_FROM = 200, 10_000_000
"""A zip that unpacks to more than this many bytes may not grow by more than this factor."""
_MOST_INDEX_BYTES = 4_000_000
_CHUNK = 2**20
_UTF8, _ENCRYPTED = 0x800, 0x1
_MANIFESTS = ("movie.yaml", "movie.yml")
_CLUTTER = ("__macosx", "thumbs.db", "desktop.ini")
_DAMAGE = (zipfile.BadZipFile, zlib.error, EOFError, ValueError, NotImplementedError, OSError)


class _Sipped(io.RawIOBase):
    """zipfile reads an index in one go, and one of millions of entries would take it minutes."""

    def __init__(self, file: IO[bytes]) -> None:
        self._file = file

    def seek(self, offset: int, whence: int = 0) -> int:
        return self._file.seek(offset, whence)

    def seekable(self) -> bool:
        return True

    def read(self, size: int = -1) -> bytes:
        if size > _MOST_INDEX_BYTES:
            raise Refused("This zip holds far too many files.")
        return self._file.read(size)


@contextmanager
def _reading(trouble: str) -> Iterator[None]:
    try:
        yield
    except _DAMAGE:
        raise Refused(trouble) from None


class ZippedMovie:
    def __init__(self, file: IO[bytes], most_bytes: int) -> None:
        with _reading("This is not a zip, or it was cut short. Download or make it again."):
            self._zip = zipfile.ZipFile(_Sipped(file))
        entries = [(name, it) for it in self._zip.infolist() if (name := _name_of(it))]
        top = _top_of([name for name, _ in entries])
        self.files: dict[str, zipfile.ZipInfo] = {}
        """By path from the movie's own folder."""
        self.left_out: list[str] = []
        """What is no part of a movie."""
        for name, entry in entries:
            inner = name.removeprefix(top)
            if not (name.startswith(top) and disk.is_source(inner)):
                self.left_out.append(inner)
            elif self.files.setdefault(inner, entry) is not entry:
                raise Refused(f'This zip holds "{inner}" twice.')
        self._require_small(most_bytes)
        self._require_distinct()
        for name, entry in self.files.items():
            _require_fit(name, entry)

    def chunks(self, name: str) -> Iterator[bytes]:
        """Never more than the index declares, whatever the data would unpack to."""
        trouble = f'"{name}" is damaged in this zip. Download or make it again.'
        with _reading(trouble), self._zip.open(self.files[name]) as file:
            while chunk := file.read(_CHUNK):
                yield chunk

    def _require_small(self, most_bytes: int) -> None:
        size = sum(entry.file_size for entry in self.files.values())
        packed = sum(entry.compress_size for entry in self.files.values())
        if len(self.files) > MAX_FILES:
            raise Refused(f"This zip holds over {MAX_FILES:,} files.")
        if size > most_bytes:
            fits = f"the most is {most_bytes / 10**6:,.0f} MB"
            raise Refused(f"This zip unpacks to {size / 10**6:,.0f} MB, and {fits}.")
        if size > max(SWELLS_FROM, MOST_SWELLING * packed):
            raise Refused(
                f"This zip unpacks to over {MOST_SWELLING} times its size. No movie does."
            )

    def _require_distinct(self) -> None:
        """As Windows and macOS tell names apart."""
        seen = {str(up).casefold(): str(up) for n in self.files for up in PurePosixPath(n).parents}
        for name in self.files:
            if name.casefold() in seen:
                other = seen[name.casefold()]
                raise Refused(f'This zip holds both "{other}" and "{name}". Rename one.')
            seen[name.casefold()] = name


def _name_of(entry: zipfile.ZipInfo) -> str | None:
    """None for a folder, a hidden file, or what a file manager has added."""
    name = entry.orig_filename
    if not entry.flag_bits & _UTF8:  # macOS writes UTF-8 and does not say so
        with suppress(UnicodeError):
            name = name.encode("cp437").decode()
    name = unicodedata.normalize("NFC", name).replace("\\", "/")
    parts = [part for part in name.split("/") if part not in ("", ".")]
    if ".." in parts or (parts and re.match(r"/|[A-Za-z]:", name)):
        raise Refused(f'"{name[:200]}" in this zip leads outside its folder.')
    if stat.S_IFMT(entry.external_attr >> 16) not in (0, stat.S_IFREG, stat.S_IFDIR):
        raise Refused(f'"{name[:200]}" in this zip is a link. Zip the file itself.')
    hidden = any(part.startswith(".") or part.casefold() in _CLUTTER for part in parts)
    return None if hidden or name.endswith("/") else "/".join(parts)


def _top_of(names: list[str]) -> str:
    """The folder of the movie.yaml that is nearest the top, with its slash."""
    split = [name.rpartition("/") for name in names]
    tops = {folder + slash for folder, slash, file in split if file.casefold() in _MANIFESTS}
    if not tops:
        if "index.html" in names:
            raise Refused("This zip is an export, to play. Ask for the movie's source.")
        raise Refused("This zip holds no movie.yaml, so it is not a movie.")
    top = min(tops, key=len)
    if not all(other.startswith(top) for other in tops):
        raise Refused(f"This zip holds {len(tops)} movies. Unzip it, and zip the one you want.")
    return top


def _require_fit(name: str, entry: zipfile.ZipInfo) -> None:
    if len(name) > 500 or not all(map(disk.fits_a_file, name.split("/"))):
        raise Refused(f'A file cannot be called "{name[:200]}". Rename it, and zip it again.')
    if entry.flag_bits & _ENCRYPTED:
        raise Refused("This zip has a password. Make it again without one.")
    # zipfile puts no bound on what bzip2 and LZMA unpack to.
    if entry.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
        raise Refused("This zip is packed in an unusual way. Make it again, with Deflate.")
    if disk.is_sheet(name) and entry.file_size > MAX_SOURCE_BYTES:
        raise Refused(f"{name} is over {MAX_SOURCE_BYTES:,} bytes. Split it.")
