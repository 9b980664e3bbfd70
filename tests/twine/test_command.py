import json
import re
import subprocess
import sys
from pathlib import Path

from tiny import split_files

STORY = ":: Start\n(set: $a to 1)(font: 1)Hello, {{you}} `{there}`. [[Go on->Café]]\n:: Café\nGoodbye.\n"


def footlights(folder, *arguments):
    command = [sys.executable, "-m", "footlights.cli", *arguments]
    return subprocess.run(command, cwd=folder, capture_output=True, encoding="utf-8")


def test_an_imported_story_lists_its_macros_and_plays_to_its_end(tmp_path):
    (tmp_path / "story.twee").write_text(STORY, "utf-8")
    listed = footlights(tmp_path, "import", "story.twee", "-o", "movie").stdout.splitlines()
    assert listed[0].startswith('story.twee:2: macro not converted in "Start": (font: 1)')
    played = footlights(tmp_path, "rehearse", "movie", "--json").stdout
    events = [json.loads(line) for line in played.splitlines()]
    assert [event["scene"] for event in events if event["kind"] == "scene"] == ["Start", "Café"]
    assert "end" in [event["kind"] for event in events]
    assert "Hello, you {there}." in played


def test_the_report_can_be_one_line_of_json_and_a_second_import_is_refused(tmp_path):
    (tmp_path / "story.twee").write_text(STORY, "utf-8")
    arguments = ("import", "story.twee", "-o", "movie", "--json")
    (line,) = footlights(tmp_path, *arguments).stdout.splitlines()
    report = json.loads(line)
    assert (report["start"], report["passages"], report["links"]) == ("Start", 2, 1)
    (note,) = report["unconverted"]
    assert (note["file"], note["line"], note["passage"]) == ("story.twee", 2, "Start")
    again = footlights(tmp_path, *arguments)
    assert (again.returncode, again.stdout) == (1, "")
    assert again.stderr.startswith("movie:1: something is here already.")


def test_the_manual_shows_what_its_example_becomes(import_files):
    manual = (Path(__file__).parents[2] / "docs/twine.md").read_text("utf-8")
    twee, scenes = re.findall(r"```(?:twee|yaml)\n(.*?)```", manual, re.DOTALL)
    folder = import_files({"story.twee": twee}, "story.twee").folder
    written = {
        p.relative_to(folder).as_posix(): p.read_text("utf-8") for p in folder.rglob("*.yaml")
    }
    assert written == split_files(scenes)
