"""Questions that keep a player's own words."""

import pytest
from tiny import playable, write_movie

from footlights.engine.inputs import ChooseInput, LeaveInput, WordsInput
from footlights.movie.checks import check
from footlights.movie.expressions.sequences import leading_number
from footlights.movie.prose import Span
from footlights.theatre.recordings import Recording
from footlights.theatre.rehearsal import Rehearsal

NAMING = """
    # movie.yaml
    players: [ann, bob]
    variables: {name: Robin, secret: 7}
    # characters/ann.yaml
    picture: box.svg
    # characters/bob.yaml
    picture: box.svg
    # scenes/a.yaml
    script:
      - {ask: bob, prompt: Who goes there?, into: name, longest: 30, timeout: 20}
      - prose: Hail, *{name}*.
      - end: named
    cues:
      leave: {gains: {words: Goodbye}, do: {end: left}}
"""


@pytest.mark.parametrize(
    ("typed", "kept"),
    [
        ("  Wren \n the\u202e\0Bold ", "Wren the Bold"),
        ("😀" * 29 + " and more", "😀" * 29),
        ("**{secret}** <b>[a](#b) \ue0000\ue001", "**{secret}** <b>[a](#b) \ue0000\ue001"),
        ("Goodbye", "Goodbye"),
        ("\t", "Robin"),
    ],
)
def test_a_players_words_are_kept_as_one_line_of_plain_text(play, typed, kept):
    show = play(NAMING).do(WordsInput("Not me", player="ann"))
    assert show.ending is None
    show.do(WordsInput(typed, player="bob"))
    assert (show.variables["name"], show.of("chosen")[0].label) == (kept, kept)
    assert show.of("prose")[0].blocks[0].spans[1] == Span(kept, italic=True)
    assert show.ending == "named"


@pytest.mark.parametrize(
    ("inputs", "ticks"),
    [([], 600), ([LeaveInput(player="bob")], 0), ([ChooseInput("", player="bob")], 0)],
    ids=["time-out", "empty seat", "empty box"],
)
def test_without_an_answer_the_variable_stays_as_it_is(play, inputs, ticks):
    show = play(NAMING).do(ChooseInput("", ask=999, player="bob"))
    assert show.ending is None
    assert show.do(*inputs).wait(ticks).of("prose")[0].text == "Hail, Robin."


def test_bots_take_the_default(tmp_path):
    story = "# movie.yaml\nvariables: {name: Robin}\n# scenes/a.yaml\nscript: [{ask: anyone, into: name}, end]"
    bots = Rehearsal(playable(write_movie(tmp_path, story)), Recording(1, ["player"]), replay=False)
    assert [(e.label, e.by) for e in bots.play(900) if e.kind == "chosen"] == [
        ("Robin", ["player"])
    ]


def test_a_pages_links_wait_while_its_reader_is_asked(play):
    show = play("""
        # movie.yaml
        variables: {name: ""}
        # scenes/a.yaml
        script:
          - prose: "[Sign](#sign) or [leave](#leave)"
          - {clickable: sign, do: {ask: anyone, into: name}}
          - {clickable: leave, do: end}
          - browse
    """).do(ChooseInput("sign"))
    assert [bool(e.blank) for e in show.engine.view("player") if e.kind == "ask"] == [True]
    assert show.do(WordsInput("leave")).ending is None
    assert (show.do(ChooseInput("leave")).ending, show.variables["name"]) == ("a", "leave")


@pytest.mark.parametrize(
    ("step", "fault"),
    [
        ("{ask: anyone}", 'needs "choices", or "into"'),
        ("{ask: anyone, into: name, choices: {a: {}}}", "not both"),
        ("{ask: everyone, into: name}", "cannot vote"),
        ("{ask: anyone, into: nmae}", 'Did you mean "name"?'),
        ("{ask: anyone, into: name, longest: 501}", "500"),
        ("{ask: anyone, into: age}", "number(age)"),
    ],
)
def test_check_finds_a_question_that_cannot_work(tmp_path, step, fault):
    story = f"# movie.yaml\nvariables: {{name: '', age: 0}}\n# scenes/a.yaml\nscript:\n  - {step}\n  - end"
    (problem,) = check(write_movie(tmp_path, story)).problems
    assert problem.line == 2 and fault in problem.message


def test_any_text_has_a_number():
    texts = [" 42 years", "-1.5", "3.14159", "4.", "four", "-", "٣", "9" * 400]
    assert [*map(leading_number, texts)] == [42, -1.5, 3.141, 4, 0, 0, 0, 1e12]
