"""What the export says beforehand, and when it refuses."""

import pytest
from tiny import playable, write_movie

from footlights.export.swf import losses, translate
from footlights.movie.folder import Folder
from footlights.movie.loading import load
from footlights.movie.problems import MovieError

CAT = "# characters/cat.yaml\npicture: box.svg\n"


@pytest.fixture
def told(tmp_path):
    def problems(text, severity):
        found = losses(playable(write_movie(tmp_path, text)))
        return [str(problem) for problem in found if problem.severity == severity]

    return problems


def test_each_kind_of_loss_is_told_once_with_its_first_place_and_a_count(told):
    shots = "\n".join(["  - shot: wide"] * 40)
    story = f"{CAT}# scenes/a.yaml\nscript:\n  - cat: Hello\n{shots}\n  - {{feel: sad, who: cat}}\n  - end"
    assert told(story, "warning") == [
        "scenes/a.yaml:3: warning: Flash has no camera. The whole stage is always in view (here and in 39 more places).",
        "scenes/a.yaml:43: warning: Flash has no moods or tempers. Everyone stays neutral, and nobody reacts.",
    ]


@pytest.mark.parametrize(
    ("step", "loss"),
    [
        ("narrate: '{mood(\"cat\")}'", "no moods"),
        ("narrate: '**Bold**'", "plain words"),
        ("narrate: こんにちは", "only Latin"),
        ("{ask: anyone, choices: {はい: {}}}", "only Latin"),
        ("{cat: Hi, perform: wave}", "no body movements"),
        ("{form: {figure: {}}, who: cat}", "no 3D figures"),
        ("{narrate: Psst, for: player}", "one screen"),
        ("{ask: anyone, choices: {a: {any: [key: a, gesture: wave]}}}", "gestures"),
        ("backdrop: film.mp4", "no video"),
    ],
)
def test_a_loss_is_found_wherever_it_is_written(told, tmp_path, step, loss):
    (tmp_path / "film.mp4").touch()
    (only,) = told(f"{CAT}# scenes/a.yaml\nscript:\n  - {step}\n  - end", "warning")
    assert only.startswith("scenes/a.yaml:2:") and loss in only


def test_players_are_told_their_keys():
    (keys,) = [problem.message for problem in losses(load("maze")) if problem.file == "movie.yaml"]
    assert 'Red uses W A S D to move, F for "Fire" and G for "Slow time". Blue uses the' in keys


def test_players_go_by_their_names_and_a_title_by_its_letters(told):
    cast = "# characters/ann.yaml\nname: Lady Ann\n# characters/bob.yaml\npicture: box.svg\n"
    scene = "# scenes/a.yaml\ncues: {out: {gains: {key: s}, do: end}}"
    story = f"# movie.yaml\ntitle: 日本語 😀\nplayers: [ann, bob]\n{cast}{scene}"
    players, letters = told(story, "warning")
    assert (
        "Lady Ann and Bob can be played. When two play, Lady Ann uses F in place of S." in players
    )
    assert "only Latin" in letters


def test_a_question_for_words_is_skipped_unless_the_way_on_needs_them(told):
    story = "# movie.yaml\nvariables: {word: ''}\n# scenes/a.yaml\nscript:\n  - {ask: anyone, into: word}\n"
    assert "no text box" in told(f"{story}  - end", "warning")[0]
    assert told(f"{story}  - end", "error") == []
    (only,) = told(f"{story}  - {{if: word == 'open', end: in}}\n  - go: a", "error")
    assert only.startswith("scenes/a.yaml:2: the only way on from here needs a player's own words")


UNFINISHABLE = {
    "a hidden choice": """
        script:
          - ask: anyone
            choices:
              open: {words: Open sesame, hidden: true, do: end}  # here
    """,
    "a hidden choice on one branch": """
        script:
          - ask: anyone
            choices: {leave: {do: end}, stay: {}}
          - ask: anyone
            choices:
              open: {gesture: wave, hidden: true, do: end}  # here
    """,
    "a cue, and not the idle one before it": """
        cues:
          chat:
            gains: {words: Hello}
          out:
            gains:
              - all:
                  - key: a
                  - tone: angry  # here
            do: end
    """,
    "a message and a variable away": """
        cues:
          wave:
            gains: {gesture: wave}  # here
            do: {send: ping}
          ping:
            gains: {message: ping}
            do: {add: {n: 1}}
          out:
            gains: {if: n > 0}
            do: end
    """,
    "a dance": """
        script:
          - dance: cat
          - {if: danced("timing") > 0.5, end: won}  # here
          - go: a
    """,
    "a mood": """
        script:
          - {while: mood("cat") < 1, do: {wait: 1}}  # here
          - end
    """,
    "a link with steps": """
        script:
          - prose: "[Leave](#out)"
          - {clickable: out, do: end}  # here
          - browse
          - end
    """,
}


@pytest.mark.parametrize("case", UNFINISHABLE)
def test_a_movie_that_flash_could_not_finish_is_refused_at_the_place(told, tmp_path, case):
    lines = [line[8:] for line in UNFINISHABLE[case].splitlines()[1:]]
    here = next(n for n, line in enumerate(lines, 1) if line.endswith("# here"))
    story = f"# movie.yaml\nvariables: {{n: 0}}\n{CAT}# scenes/a.yaml\n" + "\n".join(lines)
    (only,) = told(story, "error")
    assert only.startswith(f"scenes/a.yaml:{here}:")
    with pytest.raises(MovieError, match=f"a.yaml:{here}:"):
        translate(playable(tmp_path), Folder(tmp_path))


def test_a_diagram_that_only_a_voice_can_move_on_is_refused(told):
    story = """
        # characters/cat.yaml
        states:
          asleep:
            when:
              - {words: Wake up, go: awake}
          awake: {enter: end}
        # scenes/a.yaml
        cast: [cat]
    """
    (only,) = told(story, "error")
    assert only.startswith(
        "characters/cat.yaml:4: the only way on from here needs a player's words"
    )
    assert told(story.replace("words: Wake up", "any: [words: Wake up, key: a]"), "error") == []


@pytest.mark.parametrize(
    "scene",
    [
        "script: [{ask: anyone, choices: {a: {words: Yes, do: end}}}]",
        "script: [{ask: anyone, choices: {a: {words: Yes, hidden: true}}, timeout: 5}, end]",
        "script: [{if: mood('cat') > 0, end: moved}, end]",
        "script: [{ask: anyone, choices: {a: {tone: sad, hidden: true}}}, end]\ncues: {out: {gains: {after: 9}, do: end}}",
    ],
)
def test_a_loss_with_another_way_on_is_only_a_warning(told, scene):
    story = f"{CAT}# scenes/a.yaml\n{scene}"
    assert told(story, "error") == [] and told(story, "warning")


def test_a_state_too_long_for_a_jump_is_refused_at_that_state(told):
    moves = ", ".join(["move: [x, y]"] * 600)
    story = f"# characters/cat.yaml\nstates:\n  small: {{next: big}}\n  big: {{do: [{moves}]}}\n# scenes/a.yaml\ncast: [cat]"
    (only,) = told(story, "error")
    assert only.startswith("characters/cat.yaml:3: this is too much for Flash to hold.")
