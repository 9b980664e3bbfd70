import json
import zipfile

import pytest
from tiny import write_movie

from footlights.export import targets

WAVING = "# scenes/a.yaml\nbackdrop: box.svg\nscript:\n  - ask: anyone\n    choices: {hi: {gesture: wave}}\n  - end\n"


@pytest.fixture
def folder(tmp_path):
    (tmp_path / "m").mkdir()
    return write_movie(tmp_path / "m", WAVING)


def test_it_says_what_stands_in_and_then_writes_the_file(run, folder, tmp_path):
    status, out, _ = run("export", folder, "-o", "x.HTML")
    assert status == 0
    assert out.startswith(
        "scenes/a.yaml:4: warning: A web page has no camera. Each gesture is a button.\n"
    )
    assert (tmp_path / "x.HTML").read_text("utf-8").startswith("<!doctype html>")


def test_a_dry_run_writes_nothing(run, folder, tmp_path):
    status, out, _ = run("export", folder, "-o", "x.swf", "--dry-run", "--json")
    report = json.loads(out)
    assert (status, report["bytes"], report["problems"][0]["line"]) == (0, None, 4)
    assert not (tmp_path / "x.swf").exists()


def test_a_zip_has_its_page_at_the_top(run, folder, tmp_path):
    assert run("export", folder, "-o", "x.zip")[0] == 0
    assert zipfile.ZipFile(tmp_path / "x.zip").namelist() == ["index.html", "media/1.svg"]


@pytest.mark.parametrize(
    ("ending", "change", "message"),
    [
        ("html", ("- end", "- go: nowhere"), 'scenes/a.yaml:5: no scene "nowhere"'),
        ("swf", ("wave}", "wave, hidden: true}"), "scenes/a.yaml:"),
    ],
)
def test_a_refused_export_leaves_the_earlier_file(run, folder, tmp_path, ending, change, message):
    write_movie(folder, WAVING.replace(*change))
    (tmp_path / f"x.{ending}").write_bytes(b"earlier")
    status, _, errors = run("export", folder, "-o", f"x.{ending}")
    assert status == 1 and errors.startswith(message) and errors.endswith("Nothing was written.\n")
    assert (tmp_path / f"x.{ending}").read_bytes() == b"earlier"


def test_too_much_media_for_one_page_is_refused(run, folder):
    with (folder / "film.mp4").open("wb") as film:
        film.truncate((targets.TARGETS["html"].most_megabytes + 1) * 10**6)
    write_movie(folder, WAVING.replace("box.svg", "film.mp4"))
    status, _, errors = run("export", folder, "-o", "x.html")
    assert status == 1 and "this movie has 201. Export a .zip." in errors


@pytest.mark.parametrize(
    ("output", "message"),
    [
        (["-o", "x.exe"], "must end in"),
        (["-o", "no/x.html"], 'no folder "no"'),
        (["-o", "m"], '"m" is a folder'),
        ([], "name the file"),
    ],
)
def test_a_bad_output_is_named_before_any_warning(run, folder, output, message):
    status, out, errors = run("export", folder, *output)
    assert (status, out) == (2, "") and message in errors


def test_a_dry_run_needs_no_output(run, folder):
    status, out, _ = run("export", folder, "--dry-run")
    assert status == 0 and "A web page has no camera" in out


def test_a_zip_of_a_3d_movie_keeps_its_pictures_in_the_page(run, folder, tmp_path):
    write_movie(folder, f"{WAVING}# characters/ann.yaml\nfigure: {{}}\n")
    assert run("export", folder, "-o", "x.zip")[0] == 0
    with zipfile.ZipFile(tmp_path / "x.zip") as zipped:
        assert zipped.namelist() == ["index.html"]
        assert b'data-file="box.svg"' in zipped.read("index.html")
