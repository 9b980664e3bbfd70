"""A folder of dance moves, and its table of answers."""

import re
from pathlib import Path

import numpy as np
import pytest

from footlights.motion.bvh import read_bvh, write_bvh
from footlights.motion.faults import MotionError
from footlights.motion.repertoire import built_in_moves, read_moves
from footlights.motion.repertoire.loops import soles
from footlights.motion.restyling.stream import joined

BUILT_IN = built_in_moves()


def record(path, name="march", beats=4, tempo=120, start=0):
    counts = start + np.linspace(0, beats, round(1800 * beats / tempo) + 1)
    write_bvh(BUILT_IN[name].at(counts), path)


@pytest.fixture
def folder(tmp_path):
    record(tmp_path / "Side_Step.BVH", "clap")
    record(tmp_path / "cafe\u0301.bvh")
    return tmp_path


def with_table(folder, text):
    (folder / "answers.yaml").write_bytes(text.encode())
    return {name: (move.beats, move.answers) for name, move in read_moves(folder).items()}


def test_each_file_is_a_move_without_a_table(folder):
    (folder / "._cafe.bvh").write_text("left by a Mac")
    assert {name: move.beats for name, move in read_moves(folder).items()} == {
        "side step": 4,
        "café": 4,
    }


@pytest.mark.parametrize(
    "text",
    [
        "format: 1\nmoves:\n  café: {beats: 2, answers: [side step, café]}\n",
        "\ufeffFormat: 1.0\r\n\r\nMoves:\r\n\tCAFÉ.bvh:\r\n\t\tBeats: 2,0\r\n\t\tAnswers: Side-Step, Café,\r\n",
    ],
)
def test_the_table_gives_beats_and_answers_however_it_is_typed(folder, text):
    assert with_table(folder, text) == {"café": (2, ("side step", "café")), "side step": (4, ())}


def test_the_manual_has_a_table_that_reads_and_the_built_in_answers(folder):
    manual = (Path(__file__).parents[2] / "docs/dance.md").read_text("utf-8")
    moves = with_table(folder, re.search(r"(?s)```yml\n(.*?)```", manual)[1])
    assert (moves["side step"], moves["sway"]) == ((4, ("clap", "sway")), (4, ("side step",)))
    listed = re.findall(r"(?m)^\| `(\w+)` \|.*\| `(\w+)`, `(\w+)` \|$", manual)
    assert listed == [(name, *move.answers) for name, move in BUILT_IN.items()]


def test_the_built_in_moves_can_be_added_answered_anew_and_replaced(folder):
    record(folder / "disco.bvh", beats=6)
    moves = with_table(
        folder, "built_in: true\nmoves: {café: {answers: sway}, sway: {answers: café}}"
    )
    assert moves.keys() == {"café", "side step", *BUILT_IN}
    assert (moves["café"], moves["sway"], moves["disco"]) == (
        (4, ("sway",)),
        (4, ("café",)),
        (6, ()),
    )


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("colour: red\nformat: 2", ':2: the format is "2", but this Footlights reads format 1'),
        ("move:\n  café:", ':1: no key "move". Did you mean "moves"?'),
        ("moves:\n  cafe:", ':2: no move "cafe". Did you mean "café"?'),
        (
            "moves:\n  café:\n    answers:\n    - café\n    - sidestep",
            ':5: no move "sidestep". Did you mean "side step"?',
        ),
        ("moves:\n  café: {answers: sway}", ':2: no move "sway". To use the built-in moves, add'),
        ("moves:\n  café:\n  Café:", ':3: "café" is given twice'),
        ("moves:\n  café: 8", ':2: expected lines like "answers: [clap, sway]"'),
        ("moves:\n  café: {beats: 2.5}", ':2: beats is "2.5", not a whole number'),
        ("moves:\n  café: {beats: 0}", ":2: 0 beats in the 2.0 seconds"),
        ("moves:\n  café: {beats: 16}", "is 480 a minute, but a move may have from 40 to 240"),
        ("built_in: yes\nmoves:\n  sway: {beats: 8}", ':3: the built-in "sway" has 4 beats'),
        ("built_in: maybe", ':1: built_in is "maybe", not true or false'),
        ("moves: [", "this is not YAML"),
        ("\0", "this is not YAML text"),
        pytest.param("#" * 100_001, "at most 100 kB", id="large"),
    ],
)
def test_a_fault_in_the_table_is_named_with_its_line(folder, text, message):
    with pytest.raises(MotionError) as fault:
        with_table(folder, text)
    assert message in str(fault.value) and str(fault.value).startswith(str(folder / "answers.yaml"))


@pytest.mark.parametrize(
    ("files", "message"),
    [
        ({}, "there are no moves here"),
        ({"a.bvh": 0.5}, r"a\.bvh: it lasts 0\.27 seconds"),
        ({"a b.bvh": 2, "a_b.bvh": 2}, "has the same name"),
        ({f"{n}.bvh": 0.1 for n in range(33)}, "it has 33 moves, but may have 32"),
        ({"a.bvh": 242}, r"a\.bvh: it lasts 121\.00 seconds"),
        ({f"{n}.bvh": 90 for n in range(3)}, "at most 256 beats"),
    ],
)
@pytest.mark.full
def test_a_folder_past_its_limits_is_refused(tmp_path, files, message):
    for name, beats in files.items():
        record(tmp_path / name, beats=beats)
    with pytest.raises(MotionError, match=message):
        read_moves(tmp_path)


@pytest.mark.parametrize(
    ("name", "tempo"), [("march", 90), ("clap", 140), ("star", 105), ("climb", 120)]
)
def test_beats_are_found_and_the_move_begins_on_one(tmp_path, name, tempo):
    record(tmp_path / "a.bvh", name, 8, tempo, start=0.4)
    move = read_moves(tmp_path)["a"]
    first = move.motion[:1].world().positions
    counts = np.arange(0, 4, 0.02)
    misses = np.abs(BUILT_IN[name].at(counts).world().positions - first).mean(axis=(1, 2))
    assert move.beats == 8
    assert abs((counts[misses.argmin()] + 0.5) % 1 - 0.5) < 0.2


@pytest.mark.parametrize("name", ["cmu_salsa_61_10", "rokoko_dance", "bandai_dance"])
def test_a_cut_of_any_skeleton_loops_on_the_spot_without_a_jump(data, tmp_path, name):
    capture = read_bvh(data / f"bvh/{name}.bvh")
    write_bvh(capture[200 : 200 + round(3 / capture.frame_time)], tmp_path / "a.bvh")
    loop = read_moves(tmp_path)["a"].motion
    places = joined([loop, loop[1:]]).world().positions
    assert places[loop.frames - 1] == pytest.approx(places[0], abs=1e-6)
    assert np.abs(places[:, 0, ::2].mean(axis=0)).max() < 0.02
    assert np.percentile(soles(loop).min(axis=1), 15) == pytest.approx(0, abs=0.015)
    assert np.linalg.norm(np.diff(places, axis=0), axis=-1).max() < 0.4


def test_steps_near_a_beat_are_brought_onto_it_and_those_between_are_left(tmp_path):
    counts = np.linspace(0, 8, 121)
    uneven = counts + 0.2 * np.sin(counts * np.pi / 4)
    write_bvh(BUILT_IN["march"].at(uneven), tmp_path / "uneven.bvh")
    write_bvh(BUILT_IN["march"].at(counts), tmp_path / "doubled.bvh")
    (tmp_path / "answers.yaml").write_text("moves: {uneven: {beats: 8}, doubled: {beats: 4}}")
    for name, apart in (("uneven", 1), ("doubled", 0.5)):
        counts = np.arange(0, 4, apart)
        move = read_moves(tmp_path)[name]
        down, up = (soles(move.at(counts + late)).max(axis=1) for late in (0.06, -0.1 * apart))
        assert down.max() < 0.012 and up.min() > 0.03
