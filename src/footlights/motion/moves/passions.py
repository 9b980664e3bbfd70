"""Moves of feeling and of ceremony, which take the whole body. The right hand leads."""

from footlights.motion.moves.attitude import FLAT, HANGING, ON_HEART, OPEN, SPREAD, Arm
from footlights.motion.moves.keys import at, keyed, shake, step

BOW = keyed(
    2.4,
    at(0.25, back=(-3, 0, 0), head=(-4, 0, 0), pelvis=(0, 0, 0), hips=(0, 0, 0.5)),
    at(0.72, 1.6, right=ON_HEART),
    at(0.3, left=HANGING),
    at(1.0, hips=(0, -2, -9), pelvis=(23, 0, 0), back=(23, 0, 0)),
    at(1.35, hips=(0, -2.5, -9.5), pelvis=(24, 0, 0), back=(25, 0, 0)),
    at(1.05, 1.5, head=(16, 0, 0), left=Arm((25, -45, -3), (35, -5, 0), OPEN)),
    at(2.05, hips=(0, 0, 0), pelvis=(1, 0, 0), back=(-1, 0, 0)),
    absorbed=1,
)

RECOIL = keyed(
    1.7,
    at(0.16, shoulders=(15, 6, 0), back=(-8, -3, 0), head=(-7, 0, 0), hips=(2, -2, -4)),
    at(0.28, right=Arm((-1, -3, 26), (-75, -32, 0), SPREAD, flare=12)),
    at(0.33, left=Arm((2, -9, 33), (-78, -42, 0), SPREAD, flare=10)),
    step(0.08, 0.4, "right", (4, 0, -30)),
    at(0.3, right_heel=(18, 12, 0)),
    at(0.55, 1.05, right_heel=(0, 16, 0)),
    at(0.48, hips=(-3, -6, -19), pelvis=(2, -12, 0), back=(-10, -9, 2), head=(12, 4, 3)),
    at(0.9, hips=(-3, -5, -18), pelvis=(3, -11, 0), back=(-6, -7, 2), head=(8, 10, 2)),
    at(0.9, right=Arm((0, -8, 26), (-65, -22, 0), OPEN, flare=12), shoulders=(11, 6, 0)),
    at(0.97, left=Arm((3, -14, 32), (-70, -32, 0), OPEN, flare=10)),
    at(1.27, hips=(3, -1.5, -5), right_heel=(20, 8, 0), back=(3, -2, 0)),
    step(1.17, 1.55, "right", lift=4),
)

_AT_FACE = Arm((-10.5, 5, 16.7), (78, -12, 0), (0.14, 0, 0.1), flare=2)
WEEP = keyed(
    3.2,
    at(0.25, back=(-3, 0, 0), head=(4, 0, 0), shoulders=(7, 0, 0)),
    at(0.12, left=HANGING),
    at(0.78, 2.35, right=_AT_FACE, head=(24, 0, 0), shoulders=(4, 8, 0)),
    at(0.88, 2.25, left=_AT_FACE),
    at(0.9, back=(15, 0, 0), hips=(1, -1, -3), pelvis=(2, 0, 1)),
    at(1.6, back=(21, -4, 2), hips=(-1.5, -2, -4), pelvis=(3, -2, -1)),
    at(2.25, back=(17, 2, -1), hips=(0, -1.2, -3), pelvis=(2, 0, 0)),
    shake(0.8, 2.5, 1.4, back=(2.5, 0, 0), hips=(0, -0.5, 0), shoulders=(-2.5, 0, 0)),
    shake(0.9, 2.4, 4.2, back=(1.2, 0, 0), shoulders=(1.5, 0, 0)),
    at(2.72, head=(16, 0, 0)),
    absorbed=1,
)

LAUGH = keyed(
    2.4,
    at(0.16, back=(4, 0, 0), head=(5, 0, 0), hips=(0, -0.8, 0)),
    at(0.52, back=(-12, 2, 0), head=(-19, 0, 4), hips=(1, -1, 3), pelvis=(-2, 0, 1)),
    at(0.95, back=(-10, 3, -1), head=(-16, 2, 6), hips=(1.5, -1, 3), pelvis=(-2, 0, 1)),
    at(1.5, back=(14, -4, 2), head=(2, -4, 4), hips=(-1.5, -3, -4), pelvis=(6, -2, -1)),
    at(1.85, back=(7, -2, 1), head=(-6, 2, 2)),
    at(0.55, 1.8, right=Arm((-7, -28, 13.2), (0, 27, 0), OPEN, flare=41), shoulders=(6, 0, 0)),
    at(0.65, left=Arm((13, -36, 20), (35, 0, 0), flare=-8)),
    at(1.55, left=Arm((10, -43, 17), (0, 8, 0), hangs=0.6)),
    shake(0.3, 2.2, 3.6, shoulders=(4.5, 0, 0), back=(2.2, 0, 0), head=(-2, 0, 0)),
    shake(0.3, 2.2, 3.6, hips=(0, 0.4, 0), left_elbow=(4, 0, 0)),
    absorbed=0.7,
)

EMBRACE = keyed(
    3.2,
    at(0.6, right=Arm((36, -10, 30), (40, -10, 0), OPEN), left=Arm((34, -19, 29), (45, -8, 0))),
    at(0.65, back=(-5, 0, 0), head=(-4, 0, 3), shoulders=(3, -7, 0), hips=(-3.5, 0, 1)),
    at(0.95, right=Arm((33, -3, 36), (25, -5, 0), OPEN), left=Arm((32, -18, 35), (30, 0, 0), OPEN)),
    step(0.68, 1.12, "left", (0, 0, 20), lift=4),
    at(1.5, 2.25, right=Arm((-5, 5, 38), (48, 36, 4), FLAT, flare=45), shoulders=(5, 13, 0)),
    at(1.6, 2.2, left=Arm((-5, -11, 38), (48, 36, 4), FLAT, flare=40)),
    at(1.5, hips=(2, -1.5, 12), back=(8, 3, 2), head=(3, 8, 10)),
    at(2.1, hips=(0, -1.5, 12), back=(9, -3, -2), head=(6, 8, 13)),
    at(1.0, 2.55, right_heel=(0, 0, 0)),
    at(1.5, 2.1, right_heel=(10, 0, 0)),
    at(2.65, both=Arm((19, -31, 32), (10, 10, 0), OPEN, flare=18), hips=(-3.5, -0.5, 2)),
    step(2.55, 2.98, "left", lift=4),
)

KNEEL = keyed(
    4,
    at(0.3, hips=(4.5, -1, 0), pelvis=(2, 0, 1), back=(2, 0, 0), right_heel=(8, 0, 0)),
    step(0.28, 0.9, "right", (0, 0, -76), lift=6),
    at(0.85, hips=(3, -15, -19), pelvis=(14, -5, 0), back=(6, 4, 0), right_heel=(50, -5, 0)),
    at(1.45, 2.55, hips=(0, -44, -29), pelvis=(3, -3, 0), right_heel=(72, -7, 0)),
    at(1.65, back=(12, 3, 0)),
    at(2.25, back=(15, 3, 0)),
    at(0.8, head=(-4, 0, 0)),
    at(1.75, head=(18, 0, 0)),
    at(2.3, head=(23, 0, 2)),
    at(0.7, right=Arm((13, -43, 18), hangs=0.7), left=Arm((14, -45, 16), hangs=1)),
    at(1.3, 2.7, right=ON_HEART),
    at(1.45, 2.6, left=Arm((-3, -29, 31), (-80, -8, 0), (0.25, 0, 0.3), flare=15)),
    at(3.1, hips=(3.5, -17, -13), pelvis=(18, -4, 0), back=(10, 3, 0), right_heel=(58, -5, 0)),
    at(3.1, head=(-8, 0, 0), left=Arm((10, -43, 17), (-50, 0, 0), hangs=0.7)),
    at(3.6, right=HANGING),
    step(3.08, 3.7, "right", lift=6),
    at(3.58, hips=(4, -1, 0), pelvis=(2, 0, 1), back=(1, 0, 0), right_heel=(6, 0, 0)),
    absorbed=0.6,
)

LIE = keyed(
    4,
    at(0, right=ON_HEART, left=Arm((-6, -31, 14), (5, 24, 0), FLAT, flare=30), head=(-3, 14, 4)),
    at(0, hips=(0, 0, 0), pelvis=(0, 0, 0), back=(0, 0, 0)),
    loops=True,
    absorbed=1,
)
"""It is made upright, and the stage lays the figure on its back, so that the robe lies with it."""
