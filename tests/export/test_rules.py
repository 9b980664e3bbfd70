"""A translated movie gives the same events as the engine."""

import random

import movies
import msgspec
import pytest
from effort import rounds
from msgspec.structs import replace
from tiny import playable, write_movie

from footlights.engine import clocks
from footlights.engine.engine import Engine
from footlights.engine.events import Event
from footlights.export.javascript import translate
from footlights.movie.expressions.functions import FUNCTIONS
from footlights.movie.format.actions import ACTIONS
from footlights.movie.format.triggers import HAPPENINGS
from footlights.movie.loading import load
from footlights.movie.starters import examples
from footlights.theatre.programme import actions_in
from footlights.theatre.recordings import Recording
from footlights.theatre.rehearsal import Rehearsal

TICKS = 240
MOVIES = rounds(20, 300)


@pytest.fixture(autouse=True)
def one_clock(monkeypatch):
    """What the export says it replaces: bullet time puts no player's clock behind."""
    monkeypatch.setattr(clocks, "debt", lambda seat, tick: 0)


def same_play(rules, movie, inputs=None, last=TICKS, seed=0, saved=(), players=None):
    inputs, players = inputs or {}, players or movie.roles
    engine, events, views = Engine(movie, seed, players), [], []
    for tick in range(last + 1):
        events += msgspec.json.decode(msgspec.json.encode(engine.step(inputs.get(tick, ()))))
        if tick in saved:
            stages = [(engine.view(role), engine.phrasings(role)) for role in movie.roles]
            views.append(msgspec.json.decode(msgspec.json.encode(stages)))
    played = rules("play", translate(movie), seed, players, inputs, last, saved)
    ours, theirs = (msgspec.convert(each, list[Event]) for each in (events, played["events"]))
    for n, (our, their) in enumerate(zip(ours, theirs, strict=False)):
        assert their == our, ours[max(0, n - 3) : n]
    assert len(theirs) == len(ours)
    views, exported = (
        msgspec.convert(each, list[list[tuple[list[Event], list[list[str]]]]])
        for each in (views, played["views"])
    )
    assert exported == views
    return ours


def test_every_action_trigger_and_function_has_a_translation(rules):
    known = rules("vocabulary")
    assert {*known["actions"], "then", "ask"} == {*ACTIONS}  # those two become code and data
    assert {*known["triggers"]} == {*HAPPENINGS, "only"}
    assert {*known["functions"]} == {*FUNCTIONS}


def test_the_generated_movies_use_every_field_of_every_action_and_every_trigger():
    used, happenings = set(), set()
    for seed in range(40):
        movie = movies.compiled(movies.movies()(random.Random(seed)))
        for action in actions_in(movie):
            main = next(
                name for name in type(action).model_fields if name.rstrip("_") == action.key
            )
            used |= {(action.key, field) for field in (main, *action.model_fields_set)}
        happenings |= {t.happening for scene in movie.scenes.values() for t in scene.triggers()}
    shared = ("where", "condition", "audience")
    fields = {
        (key, f) for key, kind in ACTIONS.items() for f in kind.model_fields if f not in shared
    }
    assert fields - used == {("dance", "moves")}  # a folder of captures, which test_html packs
    assert happenings == {*HAPPENINGS, None}


@pytest.mark.parametrize("seed", range(MOVIES))
def test_a_generated_movie_plays_as_in_the_engine(rules, seed):
    dice = random.Random(seed)
    movie = movies.compiled(movies.movies()(dice))
    inputs = {
        tick: [replace(one, time=None) for one in given]
        for tick, given in movies.timed_inputs(TICKS)(dice).items()
    }
    same_play(rules, movie, inputs, TICKS, seed, dice.sample(range(TICKS), 3))


@pytest.mark.parametrize("example", examples())
@pytest.mark.parametrize("alone", [False, pytest.param(True, marks=pytest.mark.full)])
def test_an_example_plays_as_in_the_engine(rules, example, alone):
    movie, inputs = load(example), {}
    players = movie.roles[:1] if alone else movie.roles
    bots = Rehearsal(movie, Recording(7, players), replay=False)
    scenes = {
        event.scene
        for event in bots.play(1500 if example in ("maze", "invaders") else 40_000)
        if event.kind == "scene"
    }
    for tick, given in bots.recording.inputs:
        inputs.setdefault(tick, []).append(given)
    last = bots.engine.tick
    events = same_play(rules, movie, inputs, last, 7, [last // 3, last // 2], players)
    assert {event.scene for event in events if event.kind == "scene"} == scenes


RUNAWAYS = {
    "steps": "# scenes/a.yaml\nscript: [{while: n < 99999, do: {add: {n: 1}}}, end]\n# movie.yaml\nvariables: {n: 0}",
    "calls": "# scenes/a.yaml\nscript: [call: b, end]\n# scenes/b.yaml\nscript: [{call: b, if: visits() < 99}]",
    "pairs": "# characters/ant.yaml\npicture: box.svg\nstates: {s: {when: {bump: ant}}}\n# scenes/a.yaml\ncast: [{who: ant, grid: [50, 30], gap: [0, 0]}]",
    "messages": "# characters/ant.yaml\nstates: {s: {do: [send: Hi, send: Hi, send: Hi]}}\n# scenes/a.yaml\ncast: [{who: ant, grid: [100, 70]}]",
    "actors": "# characters/ant.yaml\nstates: {s: {do: [spawn: ant, spawn: ant]}}\n# scenes/a.yaml\ncast: [ant]",
}


@pytest.mark.parametrize("limit", RUNAWAYS)
def test_a_runaway_movie_is_stopped_as_in_the_engine(rules, tmp_path, limit):
    events = same_play(rules, playable(write_movie(tmp_path, RUNAWAYS[limit])), last=12)
    assert events[-1].ending == "stopped"


@pytest.mark.parametrize(
    "name",
    [
        "class",
        "constructor",
        "__proto__",
        "toString",
        "7",
        "2 be",
        "DO",
        "Map",
        "about",
        "my",
        "ß²",
        "猫",
        "a'b`${c}",
    ],
)
def test_any_name_is_only_a_name(rules, tmp_path, name):
    movie = f"""
        # movie.yaml
        variables: {{__proto__: 1, class: 2}}
        # characters/{name}.yaml
        states:
          "{name}": {{enter: {{add: {{__proto__: class}}}}, next: "3"}}
          "3": {{enter: {{send: "{name}"}}}}
        # characters/other.yaml
        text: "</script><!-- \\" \\\\ \\u2028 {{__proto__}}"
        # scenes/a.yaml
        cast: ["{name}", other]
        script:
          - ask: anyone
            choices: {{"9": {{}}, "{name}": {{message: "{name}", go: "{name}"}}, "1": {{}}}}
          - end
        # scenes/{name}.yaml
        script: [cue: "{name}"]
        cues: {{"{name}": {{do: end}}}}
    """
    events = same_play(rules, playable(write_movie(tmp_path, movie)), last=9)
    assert events[-1].ending == name
    assert "</script" not in translate(playable(tmp_path))
