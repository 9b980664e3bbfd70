"""What the partner makes of a dancer."""

from collections import Counter

import numpy as np
import pytest

from footlights.dance import built_in_moves
from footlights.dance.watching import Watcher
from footlights.motion.bvh import read_bvh
from footlights.motion.humanoid import find_humanoid
from footlights.motion.moves import MOVES as ACTS
from footlights.motion.retargeting import to_standard
from footlights.motion.styles import STYLES
from footlights.senses.body.points import POINTS, Take

MOVES = built_in_moves()


def watch(take):
    """The watcher, and all that it said."""
    watcher, said = Watcher(MOVES.values()), Counter()
    for time, points in zip(take.times, take.points, strict=True):
        watcher.see(time, points)
        said[watcher.sight.move or watcher.sight.state] += 1
    return watcher, said


def dance(dancers, move, tempo, seconds=5, **tracker):
    chance, tracker = np.random.default_rng(5), dancers.Tracker(**tracker)
    times = tracker.times(seconds, chance)
    return tracker.seen(times, dancers.danced(move, 0.7 + times * tempo / 60, chance), chance)


@pytest.mark.parametrize("name", MOVES)
@pytest.mark.parametrize(
    ("style", "tempo", "tracker"),
    [("dark", 70, {"rate": 5}), ("cheerful", 150, {"rate": 60}), ("calm", 100, {"seated": True})],
)
def test_a_move_is_known_in_any_style_tempo_and_frame_rate(dancers, name, style, tempo, tracker):
    move = dancers.styled(MOVES[name], STYLES[style])
    watcher, said = watch(dance(dancers, move, tempo, **tracker))
    assert watcher.sight.move == name
    assert watcher.sight.tempo == pytest.approx(tempo, rel=0.2), (
        "the dancer's own tempo wanders that far"
    )
    assert said.keys() & MOVES.keys() == {name}


def test_it_tells_which_side_a_move_is_danced_on(dancers):
    disco = MOVES["disco"]
    sides = [
        watch(dance(dancers, move, 110))[0].sight.mirrored for move in (disco, disco.mirrored())
    ]
    assert sides == [False, True]


@pytest.mark.parametrize(
    ("act", "state"), [("idle", "still"), ("bow", "moving"), ("embrace", "moving")]
)
def test_standing_is_told_from_movement_that_is_no_move(dancers, act, state):
    motion, times = ACTS[act].motion(), np.arange(300) / 30
    looped = motion.sampled(times * 30 % (motion.frames - 1))
    _, said = watch(dancers.Tracker().seen(times, looped, np.random.default_rng(5)))
    assert said.most_common(1)[0][0] == state
    assert not said.keys() & MOVES.keys()


def test_someone_whose_arms_are_out_of_view_is_there_until_they_leave(dancers):
    take = dance(dancers, MOVES["clap"], 120, seated=True)
    arms = [i for i, name in enumerate(POINTS) if name.endswith(("elbow", "wrist"))]
    take.points[:, arms] = np.nan
    assert watch(take)[0].sight.state == "still"
    take.points[take.times > 3.9] = np.nan
    assert watch(take)[0].sight.state == "absent"


def test_a_move_is_known_though_the_hands_keep_leaving_the_picture(dancers):
    take = dance(dancers, MOVES["star"], 100, seated=True, frame=(-0.2, 0.3))
    assert watch(take)[0].sight.move == "star"


def test_real_jumping_jacks_are_a_star(data):
    motion = read_bvh(data / "bvh/cmu_jumping_jacks.bvh")
    _, said = watch(Take.of(to_standard(motion, find_humanoid(motion))))
    assert said.keys() & MOVES.keys() == {"star"}


def test_a_real_salsa_is_no_built_in_move(data):
    motion = read_bvh(data / "bvh/cmu_salsa_61_10.bvh")
    _, said = watch(Take.of(to_standard(motion, find_humanoid(motion))))
    assert said["moving"] > 0.85 * said.total() and not said.keys() & MOVES.keys()


@pytest.mark.parametrize("name", STYLES)
def test_the_feeling_is_the_style_in_which_a_move_is_danced(dancers, name):
    move = dancers.styled(MOVES["star"], STYLES[name])
    feeling = watch(dance(dancers, move, 120 * STYLES[name].speed, 10))[0].feeling
    assert max(feeling, key=feeling.get) == name
    assert sum(feeling.values()) == pytest.approx(1)


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize("value", [np.nan, np.inf, 0, 1e308])
def test_points_that_are_no_body_are_nobody(value):
    _, said = watch(Take(np.arange(100) / 30, np.full((100, len(POINTS), 3), value)))
    assert said.keys() == {"absent"}


@pytest.mark.filterwarnings("error")
@pytest.mark.full
def test_scattered_points_are_no_move():
    chance = np.random.default_rng(5)
    points = chance.normal(size=(900, len(POINTS), 3))
    points[chance.random(points.shape) < 0.1] = np.nan
    assert not watch(Take(np.arange(900) / 10, points))[1].keys() & MOVES.keys()


def test_late_frames_and_a_clock_that_jumps_do_no_lasting_harm(dancers):
    take = dance(dancers, MOVES["sway"], 120)
    times = take.times.copy()
    times[10], times[20::9] = 1e9, times[20::9] - 0.5
    assert watch(Take(times, take.points))[0].sight.move == "sway"
