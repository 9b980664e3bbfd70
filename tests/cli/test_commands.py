import json
import socket
import subprocess
import sys

import pytest
from tiny import write_movie

TRAP = """
    # movie.yaml
    variables: {key: false}
    # scenes/a.yaml
    script:
      - ask: anyone
        choices:
          home: {words: Take me home, do: {end: home}}
          cellar: {go: cellar}
          attic: {if: key, do: {end: attic}}
    # scenes/cellar.yaml
    script: [narrate: Locked in, {end: out, if: key}]
"""


def rows(out):
    return [json.loads(row) for row in out.splitlines()]


@pytest.mark.parametrize("template", ["story", "game", "blank"])
def test_a_new_movie_is_clean_and_can_be_played_to_an_ending(run, template):
    assert run("new", "my: film", "--template", template)[0] == 0
    code, out, _ = run("check", "my: film", "--json")
    assert (code, rows(out)[0]["problems"]) == (0, [])
    assert rows(run("rehearse", "my: film", "--json")[1])[-1]["kind"] == "end"


def test_new_leaves_a_folder_with_files_in_it_alone(run, tmp_path):
    (tmp_path / "notes.txt").touch()
    code, _, err = run("new", ".")
    assert code == 1 and "not an empty folder" in err
    assert [path.name for path in tmp_path.iterdir()] == ["notes.txt"]


def test_check_gives_json_and_fails_on_an_error(run, tmp_path):
    write_movie(tmp_path, "# scenes/a.yaml\nscript:\n  - go: aa")
    code, out, _ = run("check", ".", "--json")
    [report] = rows(out)
    assert (code, report["start"], report["scenes"]) == (1, "a", ["a"])
    assert {
        "file": "scenes/a.yaml",
        "line": 2,
        "column": 9,
        "severity": "error",
        "message": 'no scene "aa". Did you mean "a"?',
    } in report["problems"]


@pytest.mark.parametrize("example", ["hades", "invaders"])
def test_the_examples_are_clean(run, example):
    assert run("check", example)[1].endswith("no problems.\n")


def test_rehearse_says_what_was_never_reached_and_saves_a_replay_of_a_stuck_run(run, tmp_path):
    write_movie(tmp_path, TRAP)
    code, out, _ = run("rehearse", ".", "--runs", "8", "--json")
    [report] = rows(out)
    assert code == 1 and report["choices"]["a: attic"] == report["endings"]["out"] == 0
    assert len(report["stuck"]) == report["scenes"]["cellar"] == 8 - report["endings"]["home"] > 0
    stuck = report["stuck"][0]
    replayed = run("rehearse", ".", "--inputs", stuck["replay"], "--json")[1]
    assert replayed == run("rehearse", ".", "--seed", str(stuck["seed"]), "--json")[1]
    assert "Locked in" in replayed


def test_rehearse_plays_typed_inputs_and_stops_after_some_ticks(run, tmp_path):
    write_movie(tmp_path, TRAP)
    typed = '\ufeff\r\n{"tick": 40, "kind": "words", "text": "take me home!"}\r\n'
    (tmp_path / "in.jsonl").write_bytes(typed.encode())
    last = rows(run("rehearse", ".", "--inputs", "in.jsonl", "--json")[1])[-1]
    assert last == {"kind": "end", "ending": "home", "tick": 40}
    code, out, _ = run("rehearse", "invaders", "--ticks", "50", "--json")
    assert code == 0 and 0 < max(event["tick"] for event in rows(out)) < 50


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ('{"tick": 1, "kind": "shout"}', "in.jsonl:1: Invalid value 'shout'"),
        ('\n{"kind": "key", "key": "a"}', 'in.jsonl:2: an input needs a "tick"'),
        ('{"tick": 1, "kind": "key", "key": "a", "player": "romoe"}', 'Did you mean "romeo"?'),
        ('{"format": 9}', "in format 9"),
        ("tick 1", "in.jsonl:1: "),
    ],
)
def test_a_bad_recording_is_refused_with_its_line(run, tmp_path, text, message):
    (tmp_path / "in.jsonl").write_text(text, encoding="utf-8")
    code, out, err = run("rehearse", "hades", "--inputs", "in.jsonl")
    assert (code, out) == (1, "") and message in err


@pytest.mark.parametrize(
    ("args", "message"),
    [
        (["play", "hadez"], 'Did you mean "hades"?'),
        (["play", "."], "there is no movie.yaml here"),
        (["rehearse", "hades", "--inputs", "gone.jsonl"], "gone.jsonl: No such file"),
        (["new", "x", "--template", "gam"], 'Did you mean "game"?'),
    ],
)
def test_bad_arguments_get_a_message(run, args, message):
    code, _, err = run(*args)
    assert code in (1, 2) and message in err


def test_a_port_in_use_gets_a_message_and_no_traceback():
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = str(taken.getsockname()[1])
        command = [sys.executable, "-m", "footlights.cli", "demo", "--no-browser", "--port", port]
        done = subprocess.run(command, capture_output=True, encoding="utf-8", timeout=60)
    assert done.returncode == 1 and done.stderr.startswith("Cannot listen on 127.0.0.1")


def test_schema_writes_a_schema_for_each_kind_of_file(run, tmp_path):
    write_movie(tmp_path / "m", "")
    assert run("schema", "m")[0] == 0
    written = {
        path.stem: json.loads(path.read_text("utf-8")) for path in tmp_path.glob("m/.schemas/*")
    }
    assert sorted(written) == ["character", "movie", "scene", "set"]
    assert "script" in written["scene"]["$defs"]["Scene"]["properties"]
