import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from people import BELOW_THE_DESK, making, squats

from footlights.motion.parts import PARTS
from footlights.motion.quaternions import about, inverse, log, multiply, rotate, to_euler
from footlights.motion.skeleton import Motion
from footlights.motion.standard import INDEX, SIDES, STANDARD
from footlights.senses.body.gestures import built_in
from footlights.senses.body.points import POINT, POINTS, Take
from footlights.senses.body.posing import Poser
from footlights.senses.body.takes import read_take
from footlights.senses.body.tracking import Tracking, points_of

pytestmark = pytest.mark.filterwarnings("error")

FEET = [INDEX[f"{side}Foot"] for side in SIDES]


def poses(times, points):
    poser = Poser()
    return [poser.feed(*frame) for frame in zip(times, points, strict=True)]


def motion(posed):
    translations = np.tile(STANDARD.offsets, (len(posed), 1, 1))
    translations[:, 0] = [pose.hips for pose in posed]
    return Motion(STANDARD, 1 / 30, np.array([pose.rotations for pose in posed]), translations)


def centred(points):
    return points - points[:, [POINT["left_hip"], POINT["right_hip"]]].mean(axis=1, keepdims=True)


def without(points, *unseen):
    points = points.copy()
    points[..., [POINT.get(point, point) for point in unseen], :] = np.nan
    return points


def test_a_real_squat_lowers_the_hips_while_the_feet_stay_flat_and_still(data):
    take = squats(data)
    places, turns = motion(poses(take.times, take.points)).world()
    assert places[0, 0, 1] > 0.93
    assert places[33, 0, 1] < 0.65
    assert np.abs(places[:, FEET, 1].min(axis=1) - 0.07).max() < 0.005
    assert np.percentile(places[:, FEET, 1], 95) < 0.11
    assert np.ptp(places[:, FEET].mean(axis=1), axis=0).max() < 0.05
    assert np.median(rotate(turns[:, FEET], (0, 1, 0))[..., 1]) > 0.99


@pytest.mark.parametrize("move", ["wave", "bow", "point", "embrace", "walk"])
@pytest.mark.parametrize(("every", "size", "facing"), [(1, 1, 0), (6, 0.6, 2.5)])
def test_an_avatar_does_as_its_player_does_at_any_size_facing_and_rate(move, every, size, facing):
    take = making(move)
    true = rotate(about((0, 1, 0), facing), centred(take.points[::every]))
    shown = Take.of(motion(poses(take.times[::every], true * size + (5, 0, -3)))).points
    assert np.linalg.norm(centred(shown) - true, axis=-1).mean(axis=0).max() < 0.06


def test_a_seated_player_leaves_the_legs_alone_and_needs_no_elbow_in_view():
    take = making("wave")
    seen = without(take.points, *BELOW_THE_DESK, "left_elbow", "right_elbow", "left_wrist")
    posed = poses(take.times, seen)
    assert {pose.parts for pose in posed} == {("head", "trunk", "right arm")}
    shown, wrist = Take.of(motion(posed)).points, POINT["right_wrist"]
    assert np.linalg.norm(shown[:, wrist] - take.points[:, wrist], axis=-1).mean() < 0.07


def test_a_leg_that_is_hidden_does_as_the_other_does(data):
    (pose,) = poses([0], [without(squats(data).points[33], "right_knee")])
    assert "legs" in pose.parts
    assert pose.hips[1] < 0.7


def test_a_point_may_flicker_but_one_that_stays_away_is_given_up():
    take = making(1)
    take.points[10:] = without(take.points[10:], "left_wrist")
    posed = poses(take.times, take.points)
    assert "left arm" in posed[14].parts
    assert set(PARTS) - set(posed[20].parts) == {"left arm"}


def test_jitter_is_smoothed_away_and_a_quick_move_is_not_held_back():
    still = making(0.01).points + np.random.default_rng(1).normal(0, 0.01, (90, len(POINTS), 3))
    times, wrist = np.arange(90) / 30, POINT["right_wrist"]

    def shaking(posed):
        return np.abs(np.diff(Take.of(motion(posed)).points[:, wrist], axis=0)).mean()

    assert shaking(poses(times, still)) < 0.4 * shaking([poses([0], [p])[0] for p in still])

    wave = making("wave")
    shown = Take.of(motion(poses(wave.times, wave.points))).points[:, wrist]
    misses = [np.abs(shown[n:] - wave.points[: len(shown) - n, wrist]).mean() for n in range(5)]
    assert np.argmin(misses) <= 1


@given(st.integers(0, 10**6), st.sampled_from([0, 1e-4, 0.1, 1, 900]), st.floats(0, 0.5))
def test_whatever_the_points_no_joint_bends_backwards_or_twists(seed, scatter, missing):
    chance = np.random.default_rng(seed)
    points = making(0.01).points * chance.integers(2) + chance.normal(0, scatter, (3, 24, 3))
    points[chance.random((3, 24)) < missing] = np.nan
    for pose in poses([0, 0.1, 0.2], points):
        assert np.allclose(np.linalg.norm(pose.rotations, axis=-1), 1)
        assert np.abs(pose.hips).max() < 2
        for side, sign in SIDES.items():
            knee = log(pose.rotations[INDEX[f"{side}LowerLeg"]])
            assert -1e-6 < knee[0] < 2.7
            assert np.allclose(knee[1:], 0)
            x, _, z = rotate(pose.rotations[INDEX[f"{side}LowerArm"]], (sign, 0, 0))
            assert -1e-6 < np.arctan2(z, sign * x) < 2.7
            assert abs(to_euler(pose.rotations[INDEX[f"{side}Hand"]], "XZY")[0]) < 1.2


def test_an_arm_does_not_spin_as_its_elbow_passes_through_straight():
    points = np.repeat(making(0.01).points, 40, axis=0)
    shoulder, bends = points[0, POINT["left_shoulder"]], np.linspace(0.6, -0.6, 40)
    points[:, POINT["left_elbow"]] = elbow = shoulder - (0, 0.29, 0)
    points[:, POINT["left_wrist"]] = elbow + rotate(about((-1, 0, 0), bends), (0, -0.25, 0))
    points = without(points, "left_index")
    arm = motion(poses(np.arange(40) / 30, points)).rotations[:, INDEX["leftUpperArm"]]
    assert np.linalg.norm(log(multiply(inverse(arm[1:]), arm[:-1])), axis=-1).max() < 0.5


def followed(times, points):
    tracking = Tracking(built_in())
    results = [tracking.feed(*frame) for frame in zip(times, points, strict=True)]
    return [pose for pose, _ in results if pose], [name for _, made in results for name, _ in made]


def test_sixty_frames_a_second_give_thirty_poses():
    assert len(followed(np.arange(120) / 60, making(4).points)[0]) == 60


@pytest.mark.parametrize("bad", [np.nan, np.inf, 1e300, -1e9])
def test_points_and_times_that_are_no_measurements_make_no_gesture(bad):
    take = making(3)
    take.points[30:60:3] = bad
    take.points[60:, POINT["right_wrist"], 1] = bad
    take.times[[5, 40]] = bad
    posed, gestures = followed(take.times, take.points)
    assert gestures == []
    assert len(posed) > 80
    assert all(np.isfinite(pose.rotations).all() for pose in posed)


def test_a_gesture_is_seen_after_the_clock_is_set_back():
    first, second = making(1, start=5000), making(1, "bow", 1)
    times, points = np.r_[first.times, second.times], np.r_[first.points, second.points]
    assert followed(times, points)[1] == ["bow"]


@pytest.mark.parametrize("style", ["active", "happy", "normal"])
@pytest.mark.parametrize("hand", ["down", "up"])
@pytest.mark.full
def test_a_real_long_wave_is_one_bout_and_one_after_a_rest_is_another(data, style, hand):
    take, tracking = read_take(data / f"styled-motion/bye_{style}_001.bvh"), Tracking(built_in())
    rest = making(1).points if hand == "down" else take.points[[-1] * 60]
    points = np.r_[take.points, rest, take.points]
    frames = zip(np.arange(len(points)) / 30, points, strict=True)
    made = {one for frame in frames for one in tracking.feed(*frame)[1]}
    assert len([bout for name, bout in made if name == "wave"]) == 2


def test_unknown_names_are_ignored():
    points = points_of({"tail": (1, 2, 3), "nose": (1, None, 3), "head": (1, 2, 3)})
    assert np.isfinite(points).all(axis=1).tolist() == [name == "head" for name in POINTS]
