"""The crowd workload, beside XState, transitions and plain loops in the same run.

Characters march 10 steps a tick across a 1920 × 1080 stage and turn at its edges. Every 50 ticks a
broadcast makes them cheer for a tick. With collisions, each also tests a 16-step box against all
the others, and counts its bumps. Times are CPU seconds: the best of several interleaved rounds.
A round that is scaled up is the mean of ten runs with 1,000 characters, so that it lasts as long as
one with 10,000 and has no better chance of a quiet moment.
"""

import argparse
import json
import math
import platform
import random
import shutil
import statistics
import subprocess
import tempfile
import time
from collections.abc import Callable
from pathlib import Path

import crowd_peers
from trials import Ask, trial

from footlights import Engine, Movie, load
from footlights.export.javascript import translate

TICKS = 300
Places = list[tuple[int, int]]
Stage = tuple[int, int]

MARCHER = """
size: [16, 16]
variables: {{bumps: 0}}
states:
  right:
    do: {{move: [10, 0]}}
    when: [{{message: cheer, go: cheer}}, {{edge: right, go: left}}{bump}]
  left:
    do: {{move: [-10, 0]}}
    when: [{{message: cheer, go: cheer}}, {{edge: left, go: right}}{bump}]
  cheer:
    next: right
"""
BUMP = ", {bump: marcher, do: {add: {bumps: 1}}}"


def crowd(count: int) -> tuple[Places, Stage]:
    """The stage grows with the crowd, so that its density stays the same."""
    scale = math.sqrt(count / 1000)
    width, height = round(960 * scale), round(540 * scale)
    dice = random.Random(1)
    places = [(dice.randint(-width, width), dice.randint(-height, height)) for _ in range(count)]
    return places, (2 * width, 2 * height)


def parade(places: Places, stage: Stage, collide: bool) -> Movie:
    files = {
        "movie.yaml": json.dumps({"format": 1, "start": "parade", "stage": stage}),
        "characters/marcher.yaml": MARCHER.format(bump=BUMP if collide else ""),
        "scenes/parade.yaml": json.dumps(
            {
                "cast": [{"marcher": place} for place in places],
                "cues": {"herald": {"gains": {"every": 50 / 30}, "do": {"send": "cheer"}}},
            }
        ),
    }
    with tempfile.TemporaryDirectory() as folder:
        for name, text in files.items():
            Path(folder, name).parent.mkdir(exist_ok=True)
            Path(folder, name).write_text(text, encoding="utf-8")
        return load(folder)


def exported(ask: Ask, places: Places, stage: Stage, collide: bool) -> Callable[[], float]:
    """In Node, as XState is."""
    code = translate(parade(places, stage, collide))

    def run() -> float:
        seconds, ends = ask("time", code, TICKS)
        if not collide:
            assert [x // 256 for x in ends] == crowd_peers.plain(places, stage, TICKS)[1]
        return seconds

    return run


def footlights(places: Places, stage: Stage, collide: bool) -> Callable[[], float]:
    movie = parade(places, stage, collide)

    def run() -> float:
        engine = Engine(movie)
        engine.step()
        start = time.process_time()
        for _ in range(TICKS):
            engine.step()
        seconds = time.process_time() - start
        assert not engine.ended
        if not collide:
            actors = engine.snapshot()["actors"].values()
            assert [a["x"] // 256 for a in actors] == crowd_peers.plain(places, stage, TICKS)[1]
        return seconds

    return run


def mean_of_ten(run: Callable[[], float]) -> Callable[[], float]:
    return lambda: statistics.mean(run() for _ in range(10))


def xstate(places: Places, stage: Stage) -> float:
    script = Path(__file__).with_name("crowd_xstate.cjs")
    job = json.dumps({"places": places, "stage": stage, "ticks": TICKS})
    done = subprocess.check_output([shutil.which("node") or "node", script], input=job.encode())
    seconds, ends = json.loads(done)
    assert ends == crowd_peers.plain(places, stage, TICKS)[1]
    return seconds


def transitions(places: Places, stage: Stage) -> float:
    seconds, ends = crowd_peers.with_transitions(places, stage, TICKS)
    assert ends == crowd_peers.plain(places, stage, TICKS)[1]
    return seconds


def main(ask: Ask) -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=5)
    small, large = crowd(1000), crowd(10_000)
    contestants = {
        "plain loop": mean_of_ten(lambda: crowd_peers.plain(*small, TICKS)[0]),
        "plain loop, 10,000": lambda: crowd_peers.plain(*large, TICKS)[0],
        "XState": lambda: xstate(*small),
        "transitions": lambda: transitions(*small),
        "Footlights": mean_of_ten(footlights(*small, collide=False)),
        "Exported": mean_of_ten(exported(ask, *small, collide=False)),
        "Exported, collisions": exported(ask, *small, collide=True),
        "Footlights, 10,000": footlights(*large, collide=False),
        "plain spatial hash": lambda: crowd_peers.spatial_hash(*small, TICKS),
        "Footlights, collisions": mean_of_ten(footlights(*small, collide=True)),
        "Footlights, collisions, 10,000": footlights(*large, collide=True),
    }
    best = dict.fromkeys(contestants, math.inf)
    for _ in range(parser.parse_args().rounds):
        for name, run in contestants.items():
            best[name] = min(best[name], run())

    print(f"Python {platform.python_version()} on {platform.machine()}")
    for name, seconds in best.items():
        steps = TICKS * (10_000 if "10,000" in name else 1000)
        print(f"{name:32}{seconds:8.3f} s {steps / seconds / 1000:10,.0f} k steps a second")
    ratios = [
        ("Speed against XState", "XState", "Footlights", "at least 5"),
        ("The export against XState", "XState", "Exported", "at least 10"),
        ("Speed against transitions", "transitions", "Footlights", ""),
        ("Time against the plain loop", "Footlights", "plain loop", ""),
        (
            "Time against the spatial hash",
            "Footlights, collisions",
            "plain spatial hash",
            "at most 3",
        ),
        ("Time for 10 times the crowd", "Footlights, 10,000", "Footlights", "at most 12"),
        (
            "The same, with collisions",
            "Footlights, collisions, 10,000",
            "Footlights, collisions",
            "at most 12",
        ),
        ("The same, for the plain loop", "plain loop, 10,000", "plain loop", ""),
    ]
    for title, above, below, target in ratios:
        print(f"{title:32}{best[above] / best[below]:8.2f} × {target and f'  (target: {target})'}")


if __name__ == "__main__":
    with trial("rules.ts") as rules:
        rules("begin")
        main(rules)
