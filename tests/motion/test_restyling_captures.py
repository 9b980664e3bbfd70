"""benchmarks/restyling.py takes the same measures of every file, whole."""

import runpy
from functools import cache
from pathlib import Path

import numpy as np
import pytest

from footlights.motion.bvh import read_bvh
from footlights.motion.humanoid import find_humanoid, leads_with_pose
from footlights.motion.restyling import restyle
from footlights.motion.styles import STYLES, Style

flaws = runpy.run_path(Path(__file__).parents[2] / "benchmarks/motion_flaws.py")["flaws"]


@cache
def capture(path):
    motion = read_bvh(path)
    return motion[int(leads_with_pose(motion)) :], find_humanoid(motion)


@pytest.mark.parametrize(
    "name",
    [
        *(f"bvh/{walk}" for walk in ("cmu_walk_12_01", "makehuman_walk", "pymo_walk", "toolbox_walk", "walk_cane")),
        *(f"bvh/{dance}" for dance in ("ballerina_blank_line", "bandai_dance", "cmu_salsa_60_10", "cmu_salsa_61_10", "fair_dab", "rokoko_dance")),
        *(f"styled-motion/{gait}_001" for gait in ("walk_normal", "walk_angry", "run_happy")),
    ],
)  # fmt: skip
@pytest.mark.full
def test_no_style_bends_a_limb_backwards_pops_a_joint_or_slides_a_foot(data, name):
    motion, body = capture(data / f"{name}.bvh")
    motion = motion[:450]
    assert restyle(motion, STYLES["neutral"], body) is motion
    for style in list(STYLES.values())[1:]:
        result = restyle(motion, style, body)
        assert flaws(motion, result, body, style.speed).over() == []
        lengths = [
            np.linalg.norm(m.translations[:, body.joints["leftFoot"]], axis=1)
            for m in (motion, result)
        ]
        assert np.ptp(lengths[1]) <= np.ptp(lengths[0]) + 1e-9


def test_the_raw_form_fails_all_three_with_the_papers_own_values(data):
    motion, body = capture(data / "bvh/cmu_walk_12_01.bvh")
    style = Style(amplitude={"knee": 3}, bias={"knee": -25})
    assert flaws(motion, restyle(motion, style, body, raw=True), body, 1).over() == [
        "backwards",
        "pop",
        "slide",
    ]
    assert not {"backwards", "slide"} & set(
        flaws(motion, restyle(motion, style, body), body, 1).over()
    )


@pytest.mark.parametrize(("name", "rise"), [("cmu_long_01_03", 0.8), ("cmu_jumping_jacks", 0.05), ("ballerina_blank_line", 0.3)])  # fmt: skip
@pytest.mark.parametrize("style", ["cheerful", "dark"])
def test_climbs_and_jumps_keep_their_heights(data, name, rise, style):
    motion, body = capture(data / f"bvh/{name}.bvh")
    joints = [body.joints[bone] for bone in ("hips", "leftFoot", "rightFoot")]
    result = restyle(motion, STYLES[style], body, retime=False)
    old, new = (m.world().positions[:, joints] @ body.up * body.metres for m in (motion, result))
    assert np.ptp(new.min(axis=1)) > rise
    assert np.abs(new - old)[:, 0].max() < 0.07
    resting = np.abs(np.gradient(old, motion.frame_time, axis=0)) < 0.05
    assert np.median(np.abs(new - old)[:, 1:][resting[:, 1:]]) < 0.002
