"""A suit drives avatars in another player's browser, as far as the story lets it."""

import re
import socket
import threading
from contextlib import contextmanager

import numpy as np
import pytest
from bones import WATCH_BONES
from mannequins import Mannequin
from people import vmc_frame

from footlights.motion.quaternions import IDENTITY, about
from footlights.motion.standard import INDEX, SIDES

SCENE = """
    cast: [ann]
    script:
      - shot: wide
      - {ask: bob, choices: {legs: {label: Take her legs}}}
      - {blend: 0, who: ann, parts: legs, seconds: 2}
      - {ask: bob, choices: {all: {label: Give them back}}}
      - {blend: 1, who: ann}
      - wait: 999
      - end
"""
STANCE = """
// The hips' height over the ankle as a share of the leg's length, and whether the left hand is up.
window.stance = () => {
  const bones = ["leftUpperLeg", "leftLowerLeg", "leftFoot", "leftHand", "head"];
  const [hip, knee, ankle, hand, head] = bones.map((bone) => places(bone)[0]);
  if (!hip) return {};
  const between = (a, b) => Math.hypot(...a.map((value, axis) => value - b[axis]));
  const upright = (hip[1] - ankle[1]) / (between(hip, knee) + between(knee, ankle));
  return {upright, raised: hand[1] > head[1], ankle: ankle[1]};
};
"""


def squatting_with_the_left_hand_up():
    rotations = np.tile(IDENTITY, (len(INDEX), 1))
    for side in SIDES:
        rotations[INDEX[f"{side}UpperArm"]] = about((0, 0, 1), 1.3)
        for bone, bend in ("UpperLeg", -1.3), ("LowerLeg", 2.0), ("Foot", -0.7):
            rotations[INDEX[side + bone]] = about((1, 0, 0), bend)
    return vmc_frame(rotations)


@contextmanager
def sending(packet, port):
    done = threading.Event()

    def send():
        with socket.socket(socket.AF_INET, socket.SOCK_DGRAM) as udp:
            while not done.wait(0.05):
                udp.sendto(packet, ("127.0.0.1", port))

    thread = threading.Thread(target=send)
    thread.start()
    try:
        yield
    finally:
        done.set()
        thread.join()


@pytest.mark.parametrize("figure", ["{}", "{model: ann.glb}"], ids=["built in", "glTF"])
@pytest.mark.full
def test_an_avatar_follows_a_suit_part_by_part_and_eases_back_when_it_stops(
    movie, launch, play_alone, figure
):
    files = {
        "ann.glb": Mannequin(arms_down=0.8).glb(),
        "characters/ann.yaml": f"figure: {figure}",
        "characters/bob.yaml": "name: Bob",
        "scenes/one.yaml": SCENE,
    }
    server = launch("play", movie(files, "players: [ann, bob]"), "--no-speech", "--vmc", "ann=0")
    port = int(re.search(r"port (\d+)", next(line for line in server.stdout if "VMC" in line))[1])
    small = {"width": 400, "height": 300}
    bob = play_alone(server.link, "bob", script=WATCH_BONES + STANCE, viewport=small)

    def once(condition):
        until = f"() => {{ const now = stance(); return {condition} && now }}"
        return bob.wait_for_function(until).json_value()

    own = once("now.upright > 0.9 && !now.raised")
    with sending(squatting_with_the_left_hand_up(), port):
        led = once("now.upright < 0.6 && now.raised")
        assert led["ankle"] == pytest.approx(own["ankle"], abs=0.04)
        bob.get_by_role("button", name="Take her legs").click()
        assert once("now.upright > 0.9")["raised"]
        bob.get_by_role("button", name="Give them back").click()
        once("now.upright < 0.6")
    once("now.upright > 0.9 && !now.raised")
