"""A showing goes on in a movie that has been edited."""

import random

import movies
import pytest
from effort import rounds
from tiny import playable, write_movie

from footlights.engine.engine import Engine
from footlights.engine.inputs import ChooseInput
from footlights.engine.mending import mend

MOVIE = """
    # movie.yaml
    variables: {coins: 0}
    # characters/cat.yaml
    # scenes/a.yaml
    script: [add: {coins: 1}, go: cave]
    # scenes/cave.yaml
    cast: []
    script:
      - add: {coins: 10}
      - enter: cat
      - prose: Dark.
      - {ask: anyone, prompt: First, choices: {p: {}}}
      - {ask: anyone, prompt: "Second {coins}", choices: {q: {}}}
      - {ask: anyone, prompt: Third, choices: {r: {}}}
      - end
"""
SECOND = '      - {ask: anyone, prompt: "Second {coins}", choices: {q: {}}}\n'


def order_of(movie):
    return {name: list(scene.links) for name, scene in movie.scenes.items()}


@pytest.mark.parametrize(
    ("edits", "prompt", "told"),
    [
        ([("Second", "Now")], "Now 11", "where it was"),
        ([("- enter", "- prose: New.\n      - enter")], "Second 11", "where it was"),
        ([("{q: {}}", "{other: {}}")], "Second 11", "nearest place"),
        ([(SECOND, "")], "Third", "nearest place"),
        ([("cave", "grotto")], "First", 'start of "grotto"'),
        (
            [
                ("go: cave", "{ask: anyone, prompt: Again, choices: {z: {do: end}}}"),
                ("scenes/cave", "notes/cave"),
            ],
            "Again",
            'start of "a"',
        ),
    ],
    ids=["reworded", "added-before", "rechosen", "deleted", "renamed", "scene-gone"],
)
def test_it_goes_on_from_the_nearest_place_and_says_so(tmp_path, edits, prompt, told):
    old, text = playable(write_movie(tmp_path / "old", MOVIE)), MOVIE
    engine = Engine(old)
    engine.step()
    engine.step([ChooseInput("p", player="player")])
    for was, now in edits:
        text = text.replace(was, now)
    new = playable(write_movie(tmp_path / "new", text))
    snapshot, notice = mend(new, engine.snapshot(), order_of(old))
    engine = Engine.restore(new, snapshot)
    engine.step()
    stage = engine.view("player")
    assert told in notice and stage[-1].prompt == prompt
    assert engine.snapshot()["variables"]["coins"] >= 11
    assert ("enter" in {event.kind for event in stage}) == (prompt != "Again")


@pytest.mark.parametrize("seed", range(rounds(20, 300)))
def test_any_showing_can_go_on_after_any_edit(seed):
    dice = random.Random(seed)
    files, other = movies.movies()(dice), movies.movies()(dice)
    edited = {name: other[name] if dice.random() < 0.4 else data for name, data in files.items()}
    for scene in (name for name in files if name.startswith("scenes/") and dice.random() < 0.5):
        edited[scene] = files[scene] | {
            "script": [s for s in files[scene]["script"] if dice.random() < 0.7]
        }
    old, new, inputs = (
        movies.compiled(files),
        movies.compiled(edited),
        movies.timed_inputs(120)(dice),
    )
    engine = Engine(old, seed)
    for tick in range(dice.randint(1, 60)):
        engine.step(inputs.get(tick, ()))
    then = engine.tick
    engine = Engine.restore(new, mend(new, engine.snapshot(), order_of(old))[0])
    while engine.tick < 120:
        engine.step(inputs.get(engine.tick + 1, ()))
        assert engine.wake is None or engine.wake > engine.tick > then
        assert engine.view("ann")[0].scene in new.scenes
