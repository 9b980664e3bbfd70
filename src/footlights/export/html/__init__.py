"""Writes a movie as one web page, or as a zip of a page and its media."""

import gzip
import io
import mimetypes
import zipfile
from base64 import a85encode, b64encode
from html import escape
from pathlib import Path, PurePosixPath
from string import Template

import msgspec

from footlights.export import javascript
from footlights.export.html.packing import PLAYERS, media_in, pack_of, player_for, textures_in
from footlights.movie.compiled import Movie, digest
from footlights.movie.folder import Folder

_PAGE = Path(__file__).with_name("page.html")
_TYPES = mimetypes.MimeTypes()
"""Python's own table, which is the same on every machine."""
_TYPES.add_type("image/webp", ".webp")


def _embedded(files: list[str], folder: Folder) -> str:
    return "\n".join(
        f'<script type="application/octet-stream" data-file="{escape(file)}" '
        f'data-type="{_TYPES.guess_type(f"a{PurePosixPath(file).suffix}")[0] or ""}">'
        f"{b64encode(folder.files[file].read_bytes()).decode()}</script>"
        for file in files
    )


def _squeezed(data: bytes) -> str:
    """Gzip in Ascii85, which is a sixteenth shorter than base64. It has "~" for "<", and no "z"."""
    letters = a85encode(gzip.compress(data, mtime=0)).decode()
    return letters.replace("z", "!!!!!").replace("<", "~")


def page(movie: Movie, folder: Folder) -> bytes:
    return _page(movie, folder, _embedded(media_in(movie), folder), {})


def archive(movie: Movie, folder: Folder) -> bytes:
    """index.html is at the top. Files are numbered, since hosts differ on what a name may hold.

    Pictures for 3D stay in the page, since WebGL refuses those that come from a disk.
    """
    inside = textures_in(movie, folder)
    files = enumerate((file for file in media_in(movie) if file not in inside), 1)
    beside = {file: f"media/{n}{PurePosixPath(file).suffix.lower()}" for n, file in files}
    whole = io.BytesIO()
    with zipfile.ZipFile(whole, "w", zipfile.ZIP_DEFLATED, strict_timestamps=False) as zipped:
        zipped.writestr("index.html", _page(movie, folder, _embedded(inside, folder), beside))
        for file, name in beside.items():
            zipped.write(folder.files[file], name)
    return whole.getvalue()


def _page(movie: Movie, folder: Folder, media: str, beside: dict[str, str]) -> bytes:
    code, script = javascript.translate(movie), player_for(movie, folder)
    player = {
        "script": script,
        "style": (PLAYERS / "player.css").read_text(encoding="utf-8"),
        "pack": pack_of(movie, folder) | {"edition": digest(code + script), "beside": beside},
    }
    written = Template(_PAGE.read_text(encoding="utf-8")).substitute(
        language=escape(movie.language),
        title=escape(movie.title),
        sources="'self' data: blob:" if beside else "data: blob:",
        movie=code,
        media=media,
        player=_squeezed(msgspec.json.encode(player)),
    )
    return written.encode()
