import io
import stat
import struct
import time
import unicodedata
import zipfile
from pathlib import Path

import httpx
import pytest
from tabs import contents
from tiny import SQUARE
from typer.testing import CliRunner
from zips import unzipped, zip_of

from footlights.cli import app
from footlights.studio.refusals import Refused
from footlights.studio.zips.unpacking import ZippedMovie

MOVIE = {
    "movie.yaml": b"format: 1\nstart: caf\xc3\xa9\n",
    "scenes/café.yaml": b"script: [end]\n",
    "pictures/Box.svg": SQUARE.encode(),
    "CREDITS.md": b"Drawn by the class.",
}
LINK = zipfile.ZipInfo("pictures/a.svg")
LINK.external_attr = (stat.S_IFLNK | 0o777) << 16


def opened(content):
    zipped = ZippedMovie(io.BytesIO(content), 50_000_000)
    return {name: b"".join(zipped.chunks(name)) for name in zipped.files}


def under(top, spell=str):
    return {spell(top + name): content for name, content in MOVIE.items()}


def unmarked(encoded):
    """As macOS and Windows write a name: in their own encoding, with no flag that says which."""
    stand_in = "caf" + "#" * len(encoded)
    return zip_of(under("", lambda name: name.replace("café", stand_in))).replace(
        stand_in.encode(), b"caf" + encoded
    )


def understating(content, size):
    """The index gives this size for the last file."""
    at = content.rindex(b"PK\x01\x02") + 24
    return content[:at] + struct.pack("<I", size) + content[at + 4 :]


MADE = {
    "no top folder": lambda: zip_of(MOVIE),
    "two top folders": lambda: zip_of(under("Homework/My film/") | {"Homework/note.txt": ""}),
    "dot": lambda: zip_of({"./": ""} | under("./")),
    "finder": lambda: zip_of(
        under("Film/") | under("__MACOSX/Film/") | {"Film/.DS_Store": "", "Film/scenes/": ""}
    ),
    "backslashes": lambda: zip_of(
        under("Film/", lambda name: name.replace("/", "\\")) | {"Film\\sets\\": ""}
    ),
    "history": lambda: zip_of(
        MOVIE | {".footlights/history.sqlite": "", "run.py": "", "Thumbs.db": ""}
    ),
    "accents of macOS": lambda: unmarked(unicodedata.normalize("NFD", "é").encode()),
    "accents of Windows": lambda: unmarked("é".encode("cp850")),
}
REFUSED = {
    "leads outside": lambda: zip_of(MOVIE | {"scenes\\..\\..\\x.yaml": ""}),
    "/x.svg": lambda: zip_of(MOVIE | {"/x.svg": ""}),
    "C:/x.svg": lambda: zip_of(MOVIE | {"C:\\x.svg": ""}),
    "is a link": lambda: zip_of(MOVIE | {LINK: "../../x.svg"}),
    "200 times its size": lambda: zip_of(MOVIE | {"a.wav": bytes(11_000_000)}),
    "unpacks to 4,000 MB": lambda: understating(zip_of(MOVIE), 4 * 10**9),
    '"a.wav" is damaged': lambda: understating(zip_of(MOVIE | {"a.wav": bytes(11_000_000)}), 9),
    "too many files": lambda: zip_of({f"{n}{'x' * 60_000}": "" for n in range(70)}),
    "unusual way": lambda: zip_of(MOVIE, zipfile.ZIP_BZIP2),
    "holds both": lambda: zip_of(MOVIE | {"pictures/box.svg": ""}),
    '"movie.yaml" and': lambda: zip_of(MOVIE | {"movie.yaml/a.svg": ""}),
    "cannot be called": lambda: zip_of(MOVIE | {"nul.svg": ""}),
    "holds 2 movies": lambda: zip_of(under("ada/") | under("ben/")),
    "an export": lambda: zip_of({"index.html": ""}),
    "cut short": lambda: zip_of(MOVIE)[:-30],
}


@pytest.mark.parametrize("way", MADE)
def test_a_zip_opens_however_it_was_made(way):
    assert opened(MADE[way]()) == MOVIE


def test_any_damage_to_a_zip_is_a_refusal_and_never_a_crash():
    whole, refusals = zip_of(MOVIE), 0
    for at in range(len(whole)):
        try:
            opened(whole[:at] + bytes([whole[at] ^ 0xFF]) + whole[at + 1 :])
        except Refused:
            refusals += 1
    assert refusals > 100


def test_a_bad_zip_is_refused_quickly_and_changes_nothing(studio, tmp_path):
    served = studio("# scenes/a.yaml\nscript: [end]\n")
    (tmp_path / "bad.zip").touch()
    with httpx.Client() as web:
        for cause, make in REFUSED.items():
            (tmp_path / "bad.zip").write_bytes(content := make())
            before, began = contents(tmp_path), time.monotonic()
            answer = web.post(f"{served.link}zip", content=content)
            assert (answer.status_code, cause in answer.text) == (400, True), answer.text
            run = CliRunner().invoke(
                app, ["unpack", str(tmp_path / "bad.zip"), "-o", str(tmp_path / "new")]
            )
            assert (run.exit_code, cause in run.output) == (1, True)
            assert time.monotonic() - began < 3
            assert contents(tmp_path) == before and not (tmp_path / "new").exists()


def test_a_zip_takes_the_movies_place_as_one_change_and_leaves_without_its_history(studio):
    served = studio("# scenes/a.yaml\nscript: [end]\n")
    tab, before = served.tab(), contents(served.folder)
    answer = httpx.post(f"{served.link}zip", content=MADE["history"]()).json()
    assert (contents(served.folder), answer["left_out"]) == (MOVIE, ["run.py"])

    (served.folder / "journal.sqlite").write_text("What players said.", "utf-8")
    (served.folder / "history.txt").symlink_to(served.folder / ".footlights/history.sqlite")
    staying = [it["file"] for it in httpx.get(f"{served.link}export/source").json()]
    assert staying == ["history.txt", "journal.sqlite"]
    assert unzipped(httpx.post(f"{served.link}export/source").content) == under("movie/")

    tab.do("revert", changes=[answer["change"]], label="Undo")
    assert {
        name: it for name, it in contents(served.folder).items() if name not in staying
    } == before


def test_the_commands_carry_a_movie_whole_and_overwrite_none(tmp_path):
    file, folder = str(tmp_path / "h.zip"), tmp_path / "new/hades"
    assert CliRunner().invoke(app, ["pack", "hades", "-o", file]).exit_code == 0
    codes = [CliRunner().invoke(app, ["unpack", file, "-o", str(folder)]).exit_code for _ in "12"]
    assert codes == [0, 1]
    assert contents(folder) == contents(Path(__file__).parents[2] / "examples/hades")
