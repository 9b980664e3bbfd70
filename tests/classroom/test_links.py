import json
import subprocess
import sys
from contextlib import ExitStack

import httpx
import pytest
from tabs import Tab, contents
from websockets.exceptions import ConnectionClosed

from footlights.studio.classroom.roster import read_roster
from footlights.studio.listening import Senses
from footlights.studio.protocol import CROWDED, SHUT_OUT
from footlights.studio.refusals import Refused
from footlights.theatre.recogniser import Recogniser


@pytest.mark.full
def test_links_outlive_a_restart_and_one_that_is_replaced_or_removed_stays_dead(
    classroom, tmp_path
):
    (tmp_path / "list.csv").write_text("Name;Form\nZoë;5B\nSam;5B\nSam;5C\n", "cp1252")
    given = "Ada", "--names", tmp_path / "list.csv"
    first = classroom(*given)
    assert first.address.startswith("http://127.0.0.1:")
    assert httpx.get(first.link, headers={"Host": "example.test"}).status_code == 400
    old, plays = first.links(), first.address + first.gallery()["Ada"]["play"]
    assert list(old) == ["Ada", "Zoë", "Sam", "Sam (2)"]

    with Tab(old["Ada"]) as leaked, Tab(old["Zoë"]) as other:
        leaked.do("begin", template="blank", title="Mine")
        before = contents(first.folder / "movies/ada")
        first.web.post(f"{first.link}pupils/ada/link").raise_for_status()
        with pytest.raises(ConnectionClosed) as closed:
            leaked.save("scenes/late.yaml", {})
        assert closed.value.rcvd.code == SHUT_OUT
        assert contents(first.folder / "movies/ada") == before
        other.do("begin", template="blank", title="Hers")
    first.web.delete(f"{first.link}pupils/zoë").raise_for_status()
    kept = first.links()

    again = [sys.executable, "-m", "footlights.cli", "classroom", first.folder, "--no-browser"]
    refused = subprocess.run(again, capture_output=True, encoding="utf-8", timeout=30)
    assert (refused.returncode, "open already" in refused.stderr) == (1, True)

    first.server.kill()
    first.server.wait()
    second = classroom(*given, "--new-teacher-link", port=httpx.URL(first.link).port)
    assert kept.items() < second.links().items()
    assert second.gallery()["Ada"]["movie"]["title"] == "Mine"
    # Another pupil of that name must not be handed the movie of the one who left.
    assert second.gallery()["Zoë"]["movie"] is None
    assert (first.folder / "movies/zoë/movie.yaml").exists()
    for dead in (old["Ada"], old["Zoë"], plays, first.link):
        assert second.web.get(dead).status_code == 403

    with ExitStack() as tabs, pytest.raises(ConnectionClosed) as closed:
        opened = []
        while len(opened) < 7:
            opened.append(tabs.enter_context(Tab(kept["Sam"])))
    assert (len(opened), closed.value.rcvd.code) == (6, CROWDED)


def pupil(folder, token):
    return {"name": "Ada", "folder": folder, "token": token * 20}


@pytest.mark.parametrize(
    ("roster", "cause"),
    [
        ({"format": 2, "teacher": 7}, "format 2, from a newer"),
        ({"teacher": ""}, "damaged"),
        ({"pupils": [pupil("..", "a")]}, "not a folder's name"),
        ({"pupils": [pupil("ada", "a"), pupil("Ada", "b")]}, "same link or folder"),
        ({"pupils": [pupil("ada", "t")]}, "same link or folder"),
    ],
)
def test_a_roster_that_is_newer_or_would_mix_people_up_is_refused(tmp_path, roster, cause):
    sound = {"format": 1, "teacher": "t" * 20, "pupils": []}
    (tmp_path / "roster.json").write_text(json.dumps(sound | roster), "utf-8")
    with pytest.raises(Refused, match=cause):
        read_roster(tmp_path)


def test_last_lessons_list_does_not_add_a_renamed_pupil_again(classroom):
    first = classroom("Sam")
    first.web.put(f"{first.link}pupils/sam/name", content="Sam Khan").raise_for_status()
    roster = read_roster(first.folder)
    assert len(roster.with_pupils(["sam"], first.folder, old_list=True).pupils) == 1
    assert len(roster.with_pupils(["sam"], first.folder).pupils) == 2


def test_any_name_gets_a_folder_of_its_own_inside_the_class(tmp_path):
    names = ["../Ada", "Ada", "A.D.A", "CON", "???", "!!!", "李雷", "x" * 80]
    folders = [it.folder for it in read_roster(tmp_path).with_pupils(names, tmp_path).pupils]
    assert folders == ["ada", "ada-2", "a-d-a", "pupil-con", "pupil", "pupil-2", "李雷", "x" * 40]


def test_a_class_loads_each_languages_models_once_and_two_at_most(monkeypatch):
    loaded, shared, told = [], {}, []
    monkeypatch.setattr(Recogniser, "load", lambda self: loaded.append(self.language))
    for language in ("en", "en-GB", "fr", "EN", "de"):
        senses = Senses(True, None, shared)
        senses.tell = told.append
        senses.wake(language)
    assert loaded == ["en", "fr"] and "2 other languages" in told[-1].reason
