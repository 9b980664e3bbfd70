"""Rules that a dozen random movies seldom reach. Each story plays alike in Ruffle and the engine."""

import textwrap

import pytest
from export.swf.reference import Reference, assert_alike

CAST = """
# movie.yaml
players: [ann, bob]
variables: {n: 0, log: ""}
# characters/ann.yaml
figure: {}
# characters/bob.yaml
figure: {}
# characters/wall.yaml
{picture: box.svg, solid: true}
"""


def keys(*changes):
    """Each is a tick, a role and a key, which is let go if it begins with a dash."""
    inputs = {}
    for tick, role, key in changes:
        kind = "release" if key[0] == "-" else "key"
        inputs.setdefault(tick, []).append((kind, role, key.lstrip("-"), 0, 0))
    return inputs


def votes(*cast):
    return {tick: [("choose", role, str(choice), 0, 0)] for tick, role, choice in cast}


STORIES = {
    "a bump that one condition refuses is left for the next": (
        """
        # characters/cat.yaml
        picture: box.svg
        states:
          s:
            do: {move: [3, 0]}
            when: [{bump: wall, if: n > 5, do: vanish}, {bump: wall, do: {add: {n: 1}}}]
        # scenes/a.yaml
        cast: [cat: [300, 99], wall: [330, 99], wall: [335, 99]]
        """,
        {},
    ),
    "walls stop steering on every side": (
        """
        # characters/cat.yaml
        {picture: box.svg, states: {s: {do: {steer: [7, 7], turns: true}}}}
        # scenes/a.yaml
        cast: [{who: cat, owner: bob}, wall: [33, 0], wall: [-33, 0], wall: [-9, 33], wall: [-9, -33]]
        """,
        keys(
            (1, 1, "right"),
            (5, 1, "-right"),
            (5, 1, "left"),
            (12, 1, "up"),
            (17, 1, "-up"),
            (18, 1, "down"),
            (19, 0, "up"),
        ),
    ),
    "a shot misses its maker until it turns, and reports to its owner": (
        """
        # characters/cat.yaml
        picture: box.svg
        states:
          s:
            do: {steer: [1, 0]}
            when: [{key: a, do: {spawn: dart}}, {message: hit, do: {add: {log: owner()}}}]
        # characters/dart.yaml
        picture: box.svg
        states:
          s:
            enter: {turn: 10}
            when: [{bump: cat, do: [{send: HIT, to: owner}, vanish]}, {after: 0.2, do: {turn: 5}}]
        # scenes/a.yaml
        cast: [{who: cat, at: [300, 0], owner: ann}, {who: cat, at: [-300, 0], owner: bob}]
        """,
        keys((2, 1, "a"), (2, 1, "-a"), (2, 1, "a")),
    ),
    "all needs its parts within the window": (
        """
        # scenes/a.yaml
        cues:
          both: {gains: {all: [key: a, key: b, if: n < 2], within: 0.1}, do: {add: {n: 1}}}
          out: {gains: {after: 9}, do: end}
        """,
        keys((1, 0, "a"), (5, 0, "b"), (8, 1, "a"), (20, 1, "b")),
    ),
    "votes agree, tie and run out of time": (
        """
        # scenes/a.yaml
        script:
          - while: n < 5
            do:
              - ask: everyone
                choices: {p: {do: {add: {log: "'p'"}}}, q: {do: {add: {log: "'q'"}}}, r: {if: n > 1}}
                timeout: {seconds: 0.2, choose: r}
              - add: {n: 1}
          - end
        """,
        votes((1, 0, 1), (2, 1, 1), (4, 0, 0), (5, 1, 1), (7, 1, 0)),
    ),
    "undo puts back variables and visits": (
        """
        # scenes/a.yaml
        script: [add: {n: 1}, {narrate: "{n} {visits()} {visits('b')} {history()}", seconds: 0}, go: b]
        # scenes/b.yaml
        script: [add: {n: 10}, wait: 0.1, {if: "random(1, 4) > 1", undo: true}, goto: "history()[-1]"]
        """,
        {},
    ),
    "parted players speak at once, and a called scene takes its cast away": (
        """
        # sets/cave.yaml
        marks: {wall: [1, 1], door: [0.2, 0]}
        # scenes/a.yaml
        script:
          - apart:
              ann: [{ann: One, seconds: 0.2}, call: b]
              bob: [{bob: Two, seconds: 0.1}, {ask: bob, choices: {p: {}}, timeout: 0.1}]
          - shuffle: [add: {log: "'a'"}, add: {log: "'b'"}, add: {log: "'c'"}]
          - {enter: wall, facing: bob}
          - {wait: 1}
          - end
        # scenes/b.yaml
        set: cave
        cast: [wall]
        script: [{walk: door, who: ann, speed: 90}, {walk: wall, who: bob, speed: 900}, return, end]
        """,
        {},
    ),
    "cues fire furthest past first, and send their negative levels early": (
        """
        # scenes/a.yaml
        script: [cue: p, {cue: q, level: 3}, cue: r, wait: 0.5, end]
        cues:
          p: {do: [add: {log: "'p'"}], sends: {q: [0.5, 1.5]}}
          q: {do: [add: {log: "'q'"}, wait: [0.1, 0.3]], sends: {r: -0.5, p: 1}}
          r: {once: true, gains: {if: length(log) > 2, level: 0.5}, do: [add: {log: "'r'"}]}
        """,
        {},
    ),
}


@pytest.mark.parametrize("rule", STORIES)
def test_a_rule_holds_in_flash(export, ruffle, rule):
    story, inputs = STORIES[rule]
    movie, swf = export(CAST + textwrap.dedent(story))
    assert_alike(ruffle.replay(swf, inputs, 40, 2), Reference(movie, 1, 2).play(inputs, 40), 2)
