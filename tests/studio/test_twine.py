import base64

import httpx
import pytest

from footlights.movie.checks import check


def post(served, files):
    encoded = {name: base64.b64encode(text.encode()).decode() for name, text in files.items()}
    return httpx.post(f"{served.link}twine", json={"files": encoded}, timeout=60)


def test_a_story_in_several_files_keeps_a_long_script_in_a_file_of_its_own(studio):
    served, code = studio(), "go();\n" * 2000
    answer = post(served, {"a.twee": ":: Start\n[[End]]", "b.twee": ":: End", "c.js": code}).json()
    assert (answer["passages"], answer["left_out"][0]["place"]) == (2, "c.js:1")
    assert [file.read_text("utf-8") for file in served.folder.glob("unconverted/*")] == [code]
    assert check(served.folder).problems == []


@pytest.mark.parametrize(
    ("files", "message"),
    [
        ({"../a.twee": ":: Start"}, "cannot be called"),
        ({"a.txt": ":: Start"}, "ends in .twee"),
        ({"a.twee": ":: One"}, "a.twee:1: this story does not say where it starts"),
    ],
)
def test_a_drop_that_cannot_be_imported_changes_nothing(studio, files, message):
    served = studio("# scenes/a.yaml\nscript: [end]")
    answer = post(served, files)
    assert (answer.status_code, message in answer.text) == (400, True)
    assert served.read("scenes/a.yaml") == "script: [end]"
