import json
import os
import random
import subprocess
import sys

import movies
import msgspec
import pytest
from effort import rounds

from footlights.engine.engine import Engine
from footlights.movie.compiled import Movie
from footlights.movie.format.actions import ACTIONS
from footlights.movie.loading import load
from footlights.movie.starters import EXAMPLES
from footlights.theatre.recordings import Recording
from footlights.theatre.rehearsal import Rehearsal

TICKS = 240


def through_json(data):
    return json.loads(json.dumps(data))


def run(engine, inputs, last, skipping=False):
    """The events as they would be sent, taken at once so that later changes would show."""
    events = []
    while engine.tick < last:
        if skipping:
            engine.skip(min([last, *(tick for tick in inputs if tick > engine.tick)]))
        events += map(msgspec.json.encode, engine.step(inputs.get(engine.tick + 1, ())))
    return events


def test_the_generated_movies_use_every_action():
    assert {*movies.ACTIVITIES, *movies.STAGING, *movies.SCRIPTED, *movies.NESTING} == {*ACTIONS}


@pytest.mark.parametrize("seed", range(rounds(6, 200)))
def test_any_movie_plays_the_same_across_a_snapshot_and_over_quiet_ticks(seed):
    dice = random.Random(seed)
    movie = movies.compiled(movies.movies()(dice))
    inputs, cut = movies.timed_inputs(TICKS)(dice), dice.randint(-1, TICKS)
    straight = run(Engine(movie, seed), inputs, TICKS)
    assert run(Engine(movie, seed), inputs, TICKS, skipping=True) == straight

    first = Engine(movie, seed)
    before = run(first, inputs, cut)
    second = Engine.restore(
        Movie.from_data(through_json(movie.to_data())), through_json(first.snapshot())
    )
    assert second.view("ann") == first.view("ann")
    assert before + run(second, inputs, TICKS) == straight


@pytest.mark.parametrize(("example", "ticks"), [("hades", 9000), ("invaders", 200)])
def test_an_example_plays_the_same_when_restored_at_every_tick_that_it_wakes(example, ticks):
    movie = load(EXAMPLES / example)
    rehearsal = Rehearsal(movie, Recording(seed=5), replay=False)
    expected = list(rehearsal.play(ticks))
    inputs = {}
    for tick, one in rehearsal.recording.inputs:
        inputs.setdefault(tick, []).append(one)
    engine, events = Engine(movie, 5), []
    while engine.tick < rehearsal.engine.tick:
        engine.skip(min([rehearsal.engine.tick, *(t for t in inputs if t > engine.tick)]))
        events += engine.step(inputs.get(engine.tick + 1, ()))
        engine = Engine.restore(movie, through_json(engine.snapshot()))
    assert len(expected) > 100 and events == expected


@pytest.mark.full
def test_another_process_gives_the_same_events_and_another_seed_does_not():
    def transcript(seed, hash_seed):
        command = [sys.executable, "-m", "footlights.cli", "rehearse", "hades", "--json"]
        environment = os.environ | {"PYTHONHASHSEED": hash_seed}
        return subprocess.check_output([*command, "--seed", seed], env=environment)

    assert transcript("1", "1") == transcript("1", "2") != transcript("2", "1")


def test_a_snapshot_from_another_version_is_refused():
    movie = load(EXAMPLES / "hades")
    with pytest.raises(ValueError, match="format 1 only"):
        Engine.restore(movie, Engine(movie).snapshot() | {"format": 2})
