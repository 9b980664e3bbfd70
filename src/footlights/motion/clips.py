"""Motion as the stage plays it: on the standard skeleton, in one style, and staying on the spot.

A move's clips are frame for frame alike in every style, so that the stage can blend them.
"""

from collections.abc import Iterable, Mapping
from dataclasses import replace

import msgspec
import numpy as np

from footlights.motion.faults import MotionError
from footlights.motion.humanoid import find_humanoid, leads_with_pose
from footlights.motion.moves import GAITS, MOVES
from footlights.motion.quaternions import Array, about, multiply, rotate
from footlights.motion.restyling import restyle
from footlights.motion.retargeting import to_standard
from footlights.motion.skeleton import Motion
from footlights.motion.standard import BODY, INDEX
from footlights.motion.styles import Style, joints_named

FRAMES_PER_SECOND = 30
_GROUND = np.array([1.0, 0.0, 1.0])
_FACING = [INDEX[bone] for bone in ("hips", "upperChest", "leftFoot", "rightFoot")]
_PLACED = 0.25
"""The share of a style's bias that bends arms whose hands have a place to be, as when pointing."""


class Clip(msgspec.Struct, frozen=True):
    """Frames are evenly spaced. A track that never changes holds only one."""

    seconds: float
    """From the first frame to the last, before `speed`."""
    speed: float
    """How much faster its style plays it."""
    loops: bool
    """Whether the last frame repeats the first."""
    stride: float
    """The metres that it travelled, which have been taken out evenly over time."""
    absorbed: float
    """From 0 to 1: how far it takes the head off its gaze."""
    hips: bytes
    """x, y and z in metres for each frame, as little-endian 32-bit floats."""
    bones: dict[str, bytes]
    """For each bone that it moves: x, y, z and w times 32767, as little-endian 16-bit integers."""


def built_in(name: str, style: Style) -> Clip:
    if name not in MOVES:
        raise MotionError(f'there is no built-in move "{name}".')
    move = MOVES[name]
    if name not in ("idle", *GAITS):
        style = _sparing_the_arms(style)
    styled = restyle(move.motion(), style, retime=False, loops=move.loops)
    clip = _clip(styled, _travelled(styled), move.bones, style)
    return msgspec.structs.replace(clip, loops=move.loops, absorbed=move.absorbed)


def captured(motion: Motion, joints: Mapping[str, str] | None, style: Style) -> Clip:
    """Its fingers are left to the stage unless the capture moves them."""
    neutral = _staged(motion, joints)
    fingers = [bone for bone in INDEX if bone not in BODY]
    moving = np.ptp(neutral.rotations[:, len(BODY) :], axis=0).max() > 0.01
    bones = (*BODY, *(fingers if moving else ()))
    # This is how far the engine moves the actor, so the two add up to the restyled capture.
    way = _travelled(neutral) * style.stride
    return _clip(restyle(neutral, style, retime=False), way, bones, style)


def looping(motion: Motion, style: Style) -> Clip:
    """For a dance move, which is on the standard skeleton and on the spot already."""
    frames = round(motion.seconds * FRAMES_PER_SECOND) + 1
    even = motion.sampled(np.linspace(0, motion.frames - 1, frames))
    even = replace(even, frame_time=motion.seconds / (frames - 1))
    styled = restyle(even, style, retime=False, loops=True)
    return msgspec.structs.replace(_clip(styled, np.zeros(3), BODY, style), loops=True)


def travel(motion: Motion, joints: Mapping[str, str] | None) -> tuple[float, float, float]:
    """A capture's seconds, and the standard metres left and forward from its start to its end."""
    neutral = _staged(motion, joints)
    left, _, forward = _travelled(neutral)
    return neutral.seconds, float(left), float(forward)


def _sparing_the_arms(style: Style) -> Style:
    arms = {*joints_named("shoulder"), *joints_named("elbow")}
    bias = {joint: by * (_PLACED if joint in arms else 1) for joint, by in style.bias.items()}
    return msgspec.structs.replace(style, bias=bias, elbows=style.elbows * _PLACED)


def _staged(motion: Motion, joints: Mapping[str, str] | None) -> Motion:
    """On the standard skeleton at the stage's frame rate, starting at the origin facing +Z."""
    if motion.frames == 0:
        raise MotionError("it has no frames to perform.")
    humanoid = find_humanoid(motion, joints)
    if motion.frames > 1 and leads_with_pose(motion):
        motion = motion[1:]
    frames = round(motion.seconds * FRAMES_PER_SECOND) + 1
    motion = motion.sampled(np.linspace(0, motion.frames - 1, frames))
    motion = to_standard(replace(motion, frame_time=1 / FRAMES_PER_SECOND), humanoid)

    rotations, translations = motion.rotations.copy(), motion.translations.copy()
    # A body's left stays level when it bends or lies down, and its forward does not.
    x, _, z = rotate(motion[:1].world().rotations[0, _FACING], (1.0, 0.0, 0.0)).sum(axis=0)
    turn = about((0.0, 1.0, 0.0), np.arctan2(z, x))
    rotations[:, 0] = multiply(turn, rotations[:, 0])
    translations[:, 0] = rotate(turn, translations[:, 0] - translations[0, 0] * _GROUND)
    return replace(motion, rotations=rotations, translations=translations)


def _travelled(motion: Motion) -> Array:
    way: Array = (motion.translations[-1, 0] - motion.translations[0, 0]) * _GROUND
    return way


def _clip(motion: Motion, way: Array, bones: Iterable[str], style: Style) -> Clip:
    hips = motion.translations[:, 0] - np.linspace(0, 1, motion.frames)[:, None] * way
    turns = np.round(motion.rotations * 32767).astype("<i2")
    return Clip(
        seconds=motion.seconds,
        speed=style.speed,
        loops=False,
        stride=float(np.linalg.norm(way)),
        absorbed=1.0,
        hips=_track(hips.astype("<f4")),
        bones={
            bone: _track(turns[:, INDEX[bone]]) for bone in sorted(bones, key=INDEX.__getitem__)
        },
    )


def _track(frames: np.ndarray) -> bytes:
    return (frames[:1] if (frames == frames[0]).all() else frames).tobytes()
