import pytest
from tiny import write_movie

from footlights import problems_in

ANN = "# characters/ann.yaml\npicture: box.svg\n"


@pytest.fixture
def problems(tmp_path):
    return lambda text: [str(problem) for problem in problems_in(write_movie(tmp_path, text))]


def test_all_faults_are_reported_at_once_each_with_its_line_and_a_suggestion(problems):
    assert problems("""
        # movie.yaml
        variables: {coins: 1}
        # characters/charon.yaml
        figure: {robe: slait, hieght: 2}
        states:
          idle: {picture: bx.svg}
          lost:
        # scenes/a.yaml
        script:
          - charn: Hello
          - charon: You have {coin}.
          - wait: soon
          - ask: anyone
            choices:
              cross: {go: crosing}
              stay: {tone: angy, go: pit}
        cues:
          storm: {threshold: 3}
        # scenes/crossing.yaml
        script: [end]
        # scenes/pit.yaml
        script: [narrate: Dark]
        # scenes/attic.yaml
        cues:
          storm: {threshold: 3, level: 1}
        script: [end]
    """) == [
        'characters/charon.yaml:1: no colour "slait". Did you mean "slate"?',
        'characters/charon.yaml:1: no key "hieght" here. Did you mean "height"?',
        'characters/charon.yaml:3: no picture "bx.svg". Did you mean "box.svg"?',
        'characters/charon.yaml:4: warning: the state "lost" is never reached.'
        ' Add a transition with "go: lost", or remove it.',
        'scenes/a.yaml:2: no character or action "charn". Did you mean "charon"?',
        'scenes/a.yaml:3: no variable "coin". Did you mean "coins"?',
        'scenes/a.yaml:4: "wait" should be a number, not "soon".',
        'scenes/a.yaml:7: no scene "crosing". Did you mean "crossing"?',
        'scenes/a.yaml:8: no feeling "angy". Did you mean "angry"?',
        'scenes/a.yaml:10: warning: the cue "storm" never fires: its level can reach only 0 of its 3.'
        ' Lower "threshold", add "gains", or send it more from another cue.',
        'scenes/attic.yaml:1: warning: the scene "attic" is never reached.'
        ' Make a script or a choice go to it ("go: attic"), or remove it.',
        'scenes/attic.yaml:2: warning: the cue "storm" never fires: its level can reach only 1 of its 3.'
        ' Lower "threshold", add "gains", or send it more from another cue.',
        'scenes/pit.yaml:1: dead end: the scene "pit" stops here.'
        ' Add "go" with the next scene, or "end".',
    ]


@pytest.mark.parametrize(
    ("step", "advice"),
    [
        ("ann: We are #1", 'put the text in quotes: "We are #1"'),
        ("ann: Listen: the river", 'in quotes: - ann: "Listen: the river"'),
        ("ann: {n} coins left", 'in quotes: - ann: "{n} coins left"'),
        ("ann: {n}", 'in quotes: "{n}"'),
        ("ann: [aside]", 'in quotes: "[aside]"'),
        ("ann: *Never* again", 'in quotes: - ann: "*Never* again"'),
        ("ann: !Hola amigo", 'in quotes: - ann: "!Hola amigo"'),
        ("ann: &c and so on", 'in quotes: "&c and so on"'),
        ('ann: "Hello," she said', """in quotes: - ann: '"Hello," she said'"""),
        ("ann: #1 fan", 'in quotes: "#1 fan"'),
        ("{ask: anyone, choices: {pay: {words: [Yes, I will pay]}}}", '"Yes, I will pay"'),
        ("{ask: anyone, choices: {pay: {words: [Wait: no]}}}", 'in quotes: "Wait: no"'),
    ],
)
def test_dialogue_that_trips_yaml_is_shown_in_its_quoted_form(problems, step, advice):
    movie = (
        f"# movie.yaml\nvariables: {{n: 1}}\n{ANN}# scenes/a.yaml\nscript:\n  - {step}\n  - end\n"
    )
    [problem] = problems(movie)
    assert problem.startswith("scenes/a.yaml:2: ") and advice in problem


@pytest.mark.parametrize(
    ("scene", "message"),
    [
        ("script: [sound: gone.ogg, end]", 'no sound "gone.ogg"'),
        ("script: [sound: box.svg, end]", '"box.svg" is not a sound'),
        ("script: [prose: '![a boat](boat.png)', end]", 'no picture "boat.png"'),
        ("script: [prose: '[go](#north)', end]", 'no choice "north" to link to'),
        ("script: [move: [1, 0], end]", 'in a scene, "move" needs "who"'),
        ("script: [{move: 3, who: ann}, end]", "2 values in brackets"),
        ("script: [say: Hello, end]", "nobody says this"),
        ("script: [Hello there, end]", "is not a step"),
        ("script: [return]", "no scene calls this one"),
        ("script: [shot: closeup on ann, end]", 'Did you mean "close"?'),
        ("script: [end, narrate: Late]", "this step is never reached"),
        (
            "script: [{ask: anyone, choices: {x: }, timeout: {seconds: 1, choose: y}}, end]",
            'no choice "y"',
        ),
        ("script: [{ask: anyone, choices: {x: {key: a, tone: sad}}}, end]", 'under "any" or "all"'),
        ("script: [{ask: anyone, choices: {x: {go: a}, y: }}]", "dead end"),
        ("script: [{end: , if: 1 > 2}]", "may stop here in a dead end"),
        ("script: [go: a]", "the scenes a → a loop without letting time pass"),
        ("script: [{while: true, do: clear}, end]", "neither lets time pass"),
        ("script: end\ncues: {x: {level: 1, sends: {y: 1}}, y: {sends: {x: 1}}}", "loop without"),
        (
            "script: end\ncues: {x: {sends: {y: 1}}, y: {once: true, level: 1, sends: {x: 0.5}}}",
            "only 0.5",
        ),
        ("script: end\ncues: {x: {gains: {reacts: ann}}}", 'the cue "x" never fires'),
        ("script: [send: fire, end]", 'nothing waits for "fire"'),
        ("cast: []\nscript: [{perform: bow, who: ann}, end]", "ann is not on stage"),
        ("script: end\nscript: end", '"script" is given twice'),
        ("- end", "should be keys with values"),
    ],
)
def test_a_scene_has_one_fault(problems, scene, message):
    [problem] = problems(f"{ANN}# scenes/a.yaml\n{scene}\n")
    assert message in problem


@pytest.mark.parametrize(
    ("files", "message"),
    [
        ("# characters/wait.yaml\n", 'a character cannot be called "wait"'),
        ("# characters/x.yaml\nstates: {s: {do: {wait: 1}}}\n", '"wait" works only in a scene'),
        ("# characters/x.yaml\nstates: {s: {when: {go: s}}}\n", "this needs a trigger"),
        (
            "# characters/x.yaml\ntemper: {shows: {sad: {say: Oh}}}\n"
            "# scenes/a.yaml\nhush: true\ncast: x\nscript: end\ncues: {y: {gains: {reacts: x}}}",
            'the cue "y" never fires',
        ),
        ("# characters/x.yaml\nstates: {s: {next: t}}\n", 'no state "t"'),
        ("# characters/x.yaml\nstates: {s: }\n", "x never comes on stage"),
        (
            "# characters/x.yaml\nvariables: {hp: 1}\n# scenes/a.yaml\nscript: {end: , text: '{hp}'}",
            "x's own",
        ),
        ("# movie.yaml\nvariables: {my name: 1}\n", 'cannot be called "my name"'),
        ("# movie.yaml\nformat: 2\n", "this movie is in format 2"),
        ("# movie.yaml\nformat: 1\n", '"start" needs a value'),
        ("# scenes/b.yaml\nname: a\n", '"a" is defined twice'),
        (
            f"{ANN}# sets/one.yaml\nmarks: {{rock: [0, 0]}}\n# sets/two.yaml\n"
            "# scenes/a.yaml\nset: two\nscript: [{walk: rock, who: ann}, end]",
            'this scene\'s set has no mark "rock"',
        ),
        (
            "# scenes/a.yaml\nscript: [{go: b, if: 1 > 2}, end]\n# scenes/b.yaml\nscript: [wait: 1, go: b]",
            'no ending can be reached from the scene "b"',
        ),
    ],
)
def test_a_movie_has_this_fault(problems, files, message):
    assert any(message in problem for problem in problems(files))


def test_loops_that_let_time_pass_or_count_up_are_fine(problems):
    assert not problems("""
        # movie.yaml
        variables: {n: 0}
        # scenes/a.yaml
        script: [{while: n < 3, do: {add: {n: 1}}}, wait: 1, {end: , if: n > 9}, go: a]
        cues:
          tick: {level: 1, do: {wait: 1}, sends: {tick: 1, tock: 0.1}}
          tock: {threshold: 50}
    """)


@pytest.mark.parametrize(
    ("step", "advice"),
    [
        ("{if: paid, wait: 1}", "any text counts as true. Write false."),
        ("{if: coins > 0, wait: 1}", "which is not a number."),
        ("{Ann (sad): Oh dear}", 'under it "feeling: sad".'),
        ("{ann: One, bob: Two}", 'start a new step: "- bob: ..."'),
    ],
)
def test_a_newcomers_slip_gets_advice_that_mends_it(problems, step, advice):
    files = "# movie.yaml\nvariables: {paid: no, coins: one}\n# characters/bob.yaml\n{}\n"
    [problem] = problems(f"{files}{ANN}# scenes/a.yaml\nscript: [{step}, end]\n")
    assert advice in problem


def test_a_scoreboard_that_is_never_on_stage_is_noticed(problems):
    assert "never comes on stage" in problems("# characters/board.yaml\ntext: Score\n")[0]


def test_a_second_arrow_for_one_key_is_noticed_unless_the_first_has_a_condition(problems):
    movie = """
        # characters/ann.yaml
        picture: box.svg
        when: {key: s, do: {turn: 5}CONDITION}
        states:
          one: {when: {key: s, do: {turn: 9}}}
        # scenes/a.yaml
        cast: [ann]
        script: [wait: 1, end]
    """
    (problem,) = problems(movie.replace("CONDITION", ""))
    assert problem.startswith("characters/ann.yaml:4: warning: this arrow is never taken")
    assert problems(movie.replace("CONDITION", ", if: x > 0")) == []


@pytest.mark.parametrize(
    ("second", "message"),
    [(", owner: bo", None), ("", "everyone's keys"), (", owner: ann", "ann's keys")],
)
def test_a_player_who_is_left_without_a_runner_is_noticed(problems, second, message):
    found = problems(f"""
        # movie.yaml
        players: [ann, bo]
        # characters/ann.yaml
        colour: red
        # characters/bo.yaml
        colour: blue
        # characters/runner.yaml
        picture: box.svg
        states: {{run: {{do: {{steer: [5, 5]}}}}}}
        # scenes/a.yaml
        cast: [{{who: runner, owner: ann}}, {{who: runner{second}}}]
        script: [wait: 1, end]
    """)
    assert len(found) == bool(message)
    assert all(message in problem and '"owner: bo"' in problem for problem in found)


def test_a_missing_format_says_what_it_should_be(tmp_path):
    (write_movie(tmp_path, "") / "movie.yaml").write_text("start: a\n", "utf-8")
    assert "The version of the movie format: 1." in str(problems_in(tmp_path)[0])
