"""A SWF in Ruffle goes through the same states as the engine."""

import random

import pytest
from effort import rounds
from export.swf import generated
from export.swf.reference import Reference, assert_alike

from footlights.engine import doing, steps, triggers
from footlights.export.swf import translate
from footlights.export.swf.lacking import ACTION_LOSSES, FUNCTION_LOSSES, TRIGGER_LOSSES
from footlights.export.swf.program import actions, formulas, scenes
from footlights.export.swf.program.triggers import NEVER, TRIGGERS
from footlights.movie.expressions import values
from footlights.movie.expressions.functions import FUNCTIONS
from footlights.movie.folder import Folder
from footlights.movie.format.actions import ACTIONS
from footlights.movie.format.triggers import HAPPENINGS

TICKS = 150
MOVIES = rounds(12, 150)
"""These are played, and then any further ones that do something which none has done yet."""


def test_every_action_has_a_translation_or_a_stated_loss():
    assert {*actions.ACTIONS, *scenes.STEPS, *actions.LEFT_OUT} == set(ACTIONS)
    assert set(actions.LEFT_OUT) - {"clickable"} <= ACTION_LOSSES.keys() <= ACTIONS.keys()
    assert generated.UNLIKE - {"clickable"} <= ACTION_LOSSES.keys()


def test_every_trigger_has_a_translation_or_a_stated_loss():
    assert sorted([*TRIGGERS, *NEVER]) == sorted(HAPPENINGS)
    assert set(NEVER) == TRIGGER_LOSSES.keys()


def test_every_function_and_operator_has_a_translation_or_a_stated_loss():
    assert sorted([*formulas.FUNCTIONS, *formulas.STAND_INS]) == sorted(FUNCTIONS)
    assert formulas.STAND_INS.keys() == FUNCTION_LOSSES.keys()
    assert formulas.OPERATORS.keys() >= values.OPERATORS.keys()


@pytest.fixture
def seen(monkeypatch):
    """The actions that the engine has done, and the triggers that it has met."""
    found = set()
    attempt, take, happening = doing.Doing.attempt, steps.take, triggers.Binder.happening

    def noting(binder, trigger, *rest):
        test = happening(binder, trigger, *rest)
        return lambda *heard: (times := test(*heard)) and (found.add(trigger.happening) or times)

    monkeypatch.setattr(triggers.Binder, "happening", noting)
    monkeypatch.setattr(doing.Doing, "attempt", lambda d, a: found.add(a.key) or attempt(d, a))
    monkeypatch.setattr(
        steps,
        "take",
        lambda thread, link, *rest: (
            found.add(link.action.scripted and link.action.key) or take(thread, link, *rest)
        ),
    )
    return found


def test_generated_movies_play_alike(ruffle, tmp_path, seen, monkeypatch):
    # A random movie may well have no way to its end.
    monkeypatch.setattr("footlights.export.swf.dead_ends", lambda movie: [])
    wanted = {*ACTIONS, *TRIGGERS} - generated.UNLIKE
    for seed in range(MOVIES + 300):
        missing = wanted - seen
        if seed >= MOVIES and not missing:
            break
        movie, players, inputs = generated.game(seed, tmp_path / str(seed), TICKS)
        expected = Reference(movie, seed, players).play(inputs, TICKS)
        if seed < MOVIES or missing & seen:
            print("seed", seed)
            swf = translate(movie, Folder(tmp_path / str(seed)), seed)
            assert_alike(ruffle.replay(swf, inputs, TICKS, players), expected, players)
    assert wanted - seen == set()


def test_expressions_of_every_type_have_the_same_values_and_faults(ruffle, tmp_path):
    dice = random.Random(1)
    written = [generated.formula(dice) for _ in range(2000)]
    written += ['distance("cat", "cat")', 'playing("player")', 'visits("a")', "count(word)"]
    written += ['mood("cat")', 'feeling("cat")', 'danced("moves")', 'danced("timing")']
    names = [f"v{n}" for n in range(len(written))]
    variables = {"n": 5, "bag": [1, 2, 2], "word": "cat"} | dict.fromkeys(names, "failed")
    script = [{"set": {name: text}} for name, text in zip(names, written, strict=True)]
    files = {
        "movie.yaml": {"format": 1, "start": "a", "variables": variables},
        "characters/cat.yaml": {"picture": "box.svg"},
        "scenes/a.yaml": {"cast": [{"who": "cat", "grid": [2, 2]}], "script": [*script, "end"]},
    }
    movie = generated.written(files, tmp_path)
    (engine,) = Reference(movie, 1).play({}, 1)
    (flash,) = ruffle.replay(translate(movie, Folder(tmp_path), 1), {}, 1)
    both = zip(written, flash["variables"][3:], engine["variables"][3:], strict=True)
    assert [(text, ours, theirs) for text, ours, theirs in both if ours != theirs] == []
    assert 400 < engine["variables"].count("failed") < len(written) - 400
