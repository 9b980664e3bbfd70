import errno
import os
import random
import threading
import time
from contextlib import suppress

import pytest
from edits import edit
from effort import rounds
from tabs import Tab, contents
from tiny import SQUARE, write_movie
from websockets.exceptions import ConnectionClosed

from footlights import problems_in
from footlights.movie.checks import check
from footlights.movie.starters import TEMPLATES
from footlights.studio import disk
from footlights.studio.workspace import Workspace

SCENE = "scenes/a.yaml"
MOVIE = """
    # scenes/a.yaml
    script:
      - narrate: One  # stays
      - end
"""


def saying(words):
    return {"script": [{"narrate": words}, "end"]}


@pytest.mark.parametrize("example", ["hades", "invaders"])
def test_opening_and_saving_an_example_changes_no_byte_and_adds_no_file(studio, example):
    served = studio(example)
    before, listed = contents(served.folder), sorted(served.folder.rglob("*"))
    tab = served.tab()
    for file in list(tab.documents):
        assert tab.save(file, tab.data(file))["change"] is None
    assert len(tab.documents) > 15
    assert (contents(served.folder), sorted(served.folder.rglob("*"))) == (before, listed)


@pytest.mark.parametrize("seed", rounds([1], range(4)))
def test_undoing_random_edits_gives_the_original_files_and_redoing_gives_the_last(studio, seed):
    dice, served = random.Random(seed), studio(["hades", "invaders"][seed % 2])
    tab, states, changes = served.tab(), [contents(served.folder)], []
    for n in range(25):
        file, roll = dice.choice([f for f in tab.documents if f != "movie.yaml"]), dice.random()
        if roll < 0.65:
            data = tab.data(file)
            edit(data, dice)
            answer = tab.save(file, data)
        elif roll < 0.85:
            kind = dice.choice(["scene", "character", "variable"])
            old = dice.choice(tab.last["outline"]["names"][kind])
            answer = tab.ask("rename", kind=kind, old=old, new=f"name{n}")
        elif roll < 0.92:
            answer = tab.save(f"scenes/new {n}.yaml", saying("New"))
        else:
            answer = tab.ask("save", label="Delete", files=tab.edit(file))
        assert answer["type"] == "done" or "to rename" in answer["reason"], answer
        if answer.get("change"):
            changes.append(answer["change"])
            states.append(contents(served.folder))
    assert len(changes) > 15
    undone = []
    for change, state in zip(changes[::-1], states[-2::-1], strict=True):
        undone.append(tab.do("revert", changes=[change], label="Undo")["change"])
        assert contents(served.folder) == state
    for change in undone[::-1]:
        tab.do("revert", changes=[change], label="Redo")
    assert contents(served.folder) == states[-1]


@pytest.mark.full
def test_killing_the_studio_during_saves_leaves_every_file_whole(launch, tmp_path):
    """Each save writes one number into three large files."""
    folder, dice = write_movie(tmp_path / "movie", MOVIE), random.Random(1)
    files, number, cut_short = [f"sets/{name}.yaml" for name in "xyz"], 0, 0

    def text(n):
        return f"# {n}\n" + f"# {'padding ' * 10}\n" * 4000 + f"marks: {{m: [{n}, 0]}}\n"

    for _ in range(4):
        server = launch("studio", folder)
        with Tab(server.link) as tab:
            assert len({tab.documents.get(file, {}).get("text") for file in files}) == 1
            assert not list(folder.glob(".footlights/writing-*"))

            def kill_in_a_save(server=server):
                time.sleep(0.2)
                while not any(folder.glob(".footlights/writing-*")):
                    time.sleep(0.0005)
                time.sleep(dice.random() * 0.004)
                server.kill()

            threading.Thread(target=kill_in_a_save, daemon=True).start()
            with suppress(ConnectionClosed):
                while True:
                    edits = [tab.edit(file, text=text(number + 1)).popitem() for file in files]
                    tab.do("save", label="Edit", files=dict(edits))
                    number += 1
        server.wait()
        cut_short += any(folder.glob(".footlights/writing-*"))
        whole = {text(number), text(number + 1)}
        assert all(
            not path.exists() or path.read_text("utf-8") in whole
            for path in map(folder.joinpath, files)
        )
    assert number and cut_short


def test_a_change_cut_short_between_two_files_is_finished_at_the_next_start(tmp_path, monkeypatch):
    def die_half_way(ready):
        path, new = next(iter(ready.items()))
        new.replace(path)
        raise KeyboardInterrupt

    workspace = Workspace(write_movie(tmp_path, MOVIE))
    with monkeypatch.context() as patch, pytest.raises(KeyboardInterrupt):
        patch.setattr(disk, "swap_in", die_half_way)
        workspace.commit("Rename", {"scenes/b.yaml": b"b: 1", SCENE: None})
    workspace.close()
    assert sorted(path.name for path in tmp_path.glob("scenes/*")) == ["a.yaml", "b.yaml"]
    Workspace(tmp_path).close()
    assert [path.name for path in tmp_path.glob("scenes/*")] == ["b.yaml"]


def test_an_edit_in_a_text_editor_shows_up(studio):
    served = studio(MOVIE)
    tab = served.tab()
    time.sleep(0.3)  # the watcher starts in a thread of its own
    (served.folder / SCENE).write_text("script: [go: nowhere]\n", "utf-8")
    tab.until("faults", lambda news: "nowhere" in str(news))
    assert tab.data(SCENE) == {"script": [{"go": "nowhere"}]}


def test_a_save_over_an_unseen_edit_is_a_conflict_that_shows_both_and_changes_nothing(studio):
    served = studio(MOVIE)
    mine, theirs = served.tab(), served.tab()
    theirs.save(SCENE, saying("Theirs"))
    answer = mine.save(SCENE, saying("Mine"))
    assert answer["cause"] == "conflict"
    lines = answer["conflicts"][0]["lines"]
    assert {"-  - narrate: Theirs  # stays", "+  - narrate: Mine  # stays"} <= set(lines)
    assert "Theirs" in served.read(SCENE)


def test_an_edit_that_keeps_the_size_and_date_is_not_overwritten(studio):
    served = studio(MOVIE)
    tab, path = served.tab(), served.folder / SCENE
    stat = path.stat()
    path.write_text(served.read(SCENE).replace("One", "Two"), "utf-8")
    os.utime(path, ns=(stat.st_atime_ns, stat.st_mtime_ns))
    assert tab.save(SCENE, saying("Mine"))["cause"] == "conflict"


def test_undo_does_not_overwrite_what_someone_else_wrote_since(studio):
    served = studio(MOVIE)
    mine = served.tab()
    change = mine.save(SCENE, saying("Mine"))["change"]
    served.tab().save(SCENE, saying("Theirs"))
    assert "changed elsewhere" in mine.ask("revert", changes=[change], label="Undo")["reason"]
    assert "Theirs" in served.read(SCENE)


def test_a_run_of_typing_is_one_version(studio):
    served = studio(MOVIE)
    tab, before = served.tab(), served.read(SCENE)
    change = None
    for words in ("O", "Ok", "Okay"):
        change = tab.save(SCENE, saying(words), amend=change)["change"]
    assert [version["change"] for version in tab.do("history")["result"]] == [change]
    tab.do("revert", changes=[change], label="Undo")
    assert served.read(SCENE) == before


def test_earlier_versions_can_be_restored_after_a_restart(studio):
    first = studio(MOVIE)
    tab = first.tab()
    tab.save(SCENE, saying("Two"))
    wanted = contents(first.folder)
    tab.save(SCENE, saying("Three"))
    tab.save("scenes/b.yaml", saying("Extra"))
    first.stop()
    (first.folder / SCENE).write_text("script: [narrate: While closed]", "utf-8")
    latest, tab = contents(first.folder), studio().tab()
    third = tab.do("history")["result"][1]["change"]
    assert "+  - narrate: Three  # stays" in tab.do("compare", change=third)["result"][0]["lines"]
    restored = tab.do("restore", change=third)["change"]
    assert contents(first.folder) == wanted
    tab.do("revert", changes=[restored], label="Undo")
    assert contents(first.folder) == latest


def test_a_damaged_history_is_set_aside(studio, tmp_path):
    (tmp_path / "movie/.footlights").mkdir(parents=True)
    (tmp_path / "movie/.footlights/history.sqlite").write_bytes(b"not a database" * 100)
    served = studio(MOVIE)
    assert served.tab().save(SCENE, saying("Two"))["change"] == 1
    assert len(list(served.folder.glob(".footlights/damaged-*"))) == 1


def test_a_full_disk_is_said_plainly_and_the_same_save_works_later(studio, monkeypatch):
    def full(_):
        raise OSError(errno.ENOSPC, "No space left on device")

    served = studio(MOVIE)
    tab, before = served.tab(), contents(served.folder)
    with monkeypatch.context() as patch:
        patch.setattr(os, "fsync", full)
        answer = tab.save(SCENE, saying("Two"))
    assert (answer["cause"], answer["reason"]) == ("disk", "The disk is full.")
    assert contents(served.folder) == before
    assert tab.save(SCENE, saying("Two"))["change"]


def test_a_file_that_does_not_parse_is_shown_with_its_error_and_left_alone(studio):
    served = studio("# scenes/a.yaml\nscript:\n  - [oops\n")
    tab = served.tab()
    assert (tab.data(SCENE), tab.documents[SCENE]["text"]) == (None, "script:\n  - [oops\n")
    assert [(fault["file"], fault["line"]) for fault in tab.last["faults"]["faults"]] == [
        (SCENE, 2)
    ]
    assert tab.save(SCENE, saying("Over it"))["cause"] == "refused"
    tab.retype(SCENE, "[oops", "end")
    assert tab.data(SCENE) == {"script": ["end"]}


def test_a_half_finished_movie_saves_and_opens(studio):
    served = studio(MOVIE)
    unfinished = {
        "set": "unbuilt",
        "script": [{"ghost": "Boo"}, {"ask": "anyone", "choices": {}}, {"go": None}],
    }
    assert served.tab().save(SCENE, unfinished)["change"]
    served.stop()
    assert studio().tab().data(SCENE) == unfinished


@pytest.mark.parametrize("template", TEMPLATES)
def test_a_new_folder_is_filled_from_a_template_once(studio, template):
    served = studio()
    tab = served.tab()
    tab.do("begin", template=template, title="Ada: #1")
    assert (problems_in(served.folder), check(served.folder).movie.title) == ([], "Ada: #1")
    assert tab.ask("begin", template=template, title="Again")["cause"] == "refused"


def test_what_is_remembered_between_edits_gives_the_same_movie_as_a_fresh_reading(studio):
    served = studio(
        MOVIE + "    # scenes/b.yaml\n    backdrop: box.svg\n    script: [ada: Hi, go: c]\n"
    )
    tab = served.tab()
    (served.folder / "more").mkdir()
    (served.folder / "more/box.svg").write_text(SQUARE, "utf-8")
    for change in (
        lambda: tab.save("scenes/c.yaml", saying("C")),
        lambda: tab.save("characters/ada.yaml", {}),
        lambda: tab.do("save", label="Delete", files=tab.edit("scenes/c.yaml")),
        lambda: tab.do("save", label="Delete", files=tab.edit("characters/ada.yaml")),
    ):
        change()
        shown = [fault["message"] for fault in served.tab().last["faults"]["faults"]]
        assert shown == [problem.message for problem in problems_in(served.folder)]
