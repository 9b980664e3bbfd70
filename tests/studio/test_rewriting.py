import copy
import difflib
import json
import os
import random
import re
from pathlib import Path
from textwrap import dedent

import pytest
from edits import collections, edit
from ruamel.yaml import YAML

from footlights.movie.memo import Memo
from footlights.studio.sheets import Sheet

ROOT = Path(__file__).parents[2]
FILES = sorted([*ROOT.glob("examples/**/*.yaml"), *ROOT.glob("src/**/templates/**/*.yaml")])
ODD = """\
    # A heading
    ---
    Script:
    # the first step
    - charon:   'Two more.'   # aligned
    -
      narrate: >-
        A long line
        that folds.

    - &again {wait: [1,
        2], if: "a"}
    - *again
    - - nested
      - list
    - [narrate: bare, end]
    - prose: |+
        Kept

    cues: &cues
      quiet:
      loud: "over
        two lines"
    more: *cues
    # A last word
"""


def sheet(text):
    return Sheet("a.yaml", text if isinstance(text, bytes) else dedent(text).encode(), Memo())


def after(text, change):
    old = sheet(text)
    data = json.loads(json.dumps(old.data))
    change(data)
    return old.holding(data).decode()


def changed_lines(old, new):
    return [row for row in difflib.ndiff(old.split("\n"), new.split("\n")) if row[0] in "+-"]


@pytest.mark.full
def test_changing_any_one_word_of_the_examples_changes_one_line():
    edits = 0
    for file in FILES:
        old = sheet(file.read_bytes())
        data = copy.deepcopy(old.data)
        for held in collections(data):
            for key in held if isinstance(held, dict) else range(len(held)):
                words = held[key]
                if isinstance(words, str) and (word := re.findall(r"[A-Za-z]+", words)):
                    held[key] = re.sub(rf"\b{word[len(word) // 2]}\b", "quince", words, count=1)
                    diff = changed_lines(old.text, old.holding(data).decode())
                    assert held[key] == words or [row[0] for row in diff] == ["-", "+"], (
                        file,
                        diff,
                    )
                    held[key], edits = words, edits + 1
    assert edits > 500


@pytest.mark.parametrize("seed", range(int(os.environ.get("FOOTLIGHTS_MOVIES", 20))))
def test_after_random_edits_the_file_holds_the_data_for_another_parser_too(seed):
    dice = random.Random(seed)
    now = sheet(ODD if seed % 2 else dice.choice(FILES).read_bytes())
    for _ in range(12):
        data = json.loads(json.dumps(now.data))
        edit(data, dice)
        now = sheet(now.holding(data))
        assert json.dumps(now.data) == json.dumps(data)
    reader = YAML(typ="safe", pure=True)
    reader.composer.warn_double_anchors = False
    assert json.dumps(reader.load(now.text)) == json.dumps(now.data)


@pytest.mark.parametrize(
    ("old", "new", "written"),
    [
        ("'Left: 3'", "Left: 2", "'Left: 2'"),
        ("'Left: 3'", "None left", "None left"),
        ("'Three left'", "None left", "'None left'"),
    ],
)
def test_quotes_keep_their_kind_and_go_only_with_the_need(old, new, written):
    assert after(f"text: {old}\n", lambda data: data.update(text=new)) == f"text: {written}\n"


def test_a_moved_step_takes_its_comments_along():
    text = """\
        script:
          # First
          - a: One  # aside

          # Second
          - b: Two
    """
    assert after(text, lambda data: data["script"].reverse()) == dedent("""\
        script:

          # Second
          - b: Two
          # First
          - a: One  # aside
    """)


def test_a_comment_outlives_the_step_under_it():
    text = "script:\n  # Act two\n  - a: One\n  - b: Two\n"
    assert after(text, lambda data: data["script"].pop(0)) == "script:\n  # Act two\n  - b: Two\n"


def test_a_step_moved_into_a_block_keeps_its_brackets_and_remark():
    def nest(data):
        data["script"] = [{"then": data["script"], "if": "x"}]

    text = "script:\n  - add: {coins: 1}  # a tip\n"
    assert after(text, nest) == "script:\n  - then:\n      - add: {coins: 1}  # a tip\n    if: x\n"


@pytest.mark.parametrize(
    ("text", "data", "expected"),
    [
        ("a: 'x'\n", {"a": "y"}, "a: 'y'\n"),
        ('a: "x "\n', {"a": "x y"}, "a: x y\n"),
        ("a: x\n", {"a": "We are #1"}, 'a: "We are #1"\n'),
        ("a: x # why\n", {"a": "x\ny"}, "a: |- # why\n  x\n  y\n"),
        ("a: {b: 1,  c: 2}\n", {"a": {"b": 1, "c": "x, y"}}, 'a: {b: 1,  c: "x, y"}\n'),
        ("a:\n  - {b: 1}\n", {"a": [{"b": 1}, {"b": 2}]}, "a:\n  - {b: 1}\n  - {b: 2}\n"),
        ("a: {}\n", {"a": {"do": [{"move": [1, 0]}]}}, "a:\n  do:\n    - move: [1, 0]\n"),
        ("a:  # why\n  b: 1\n", {"z": {"b": 1}}, "z:  # why\n  b: 1\n"),
        (
            "a: {words: here}\n",
            {"a": {"words": ["here", "take it"]}},
            'a: {words: ["here", "take it"]}\n',
        ),
        ("# Empty\n", {"a": 1}, "# Empty\na: 1\n"),
        ("", {"a": 1}, "a: 1\n"),
        ("a: 1", {"a": 2}, "a: 2"),
        ("a: 1.50\nb: 1\n", {"a": "1.50", "b": "1"}, 'a: 1.50\nb: "1"\n'),
        ("a: &x [1]\nb: *x\n", {"a": [2], "b": [1]}, "a: &x [2]\nb: [1]\n"),
    ],
)
def test_new_text_is_written_as_an_author_would(text, data, expected):
    assert sheet(text).holding(data).decode() == expected


def test_line_ends_and_the_byte_order_mark_stay():
    data = {"a": "é", "b": 3, "c": 4, "d": 5}
    old = "\ufeffa: é\r\nb: 2\r\nc: 4\n".encode()
    assert sheet(old).holding(data) == "\ufeffa: é\r\nb: 3\r\nc: 4\nd: 5\r\n".encode()


def test_keys_that_are_numbers_keep_their_order_through_javascript():
    old = sheet("states: {start: a, 2: b, 1: c}\n")
    sent = old.document().data
    assert list(sent["states"]) == ["start", "\u200b2", "\u200b1"]
    assert old.holding(sent) == old.content


@pytest.mark.parametrize("text", [b"a: [", b"a: b: c", b"a: 1\na: 2", b"- a", b"a: caf\xe9"])
def test_a_file_that_does_not_parse_has_no_data(text):
    assert sheet(text).document().data is None
