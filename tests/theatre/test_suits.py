"""Capture suits and stand-ins, through `footlights play`."""

import asyncio
import base64
import re
import socket
import time
from types import SimpleNamespace

import numpy as np
import pytest
from loops import run
from people import making, vmc_packets
from tiny import playable, write_movie
from typer.testing import CliRunner

from footlights.cli import app
from footlights.motion.bvh import write_bvh
from footlights.motion.faults import MotionError
from footlights.motion.moves import MOVES
from footlights.motion.quaternions import about, rotate
from footlights.movie.folder import Folder
from footlights.senses.body.points import Take
from footlights.senses.body.takes import table_text
from footlights.theatre import suits
from footlights.theatre.house import House
from footlights.theatre.venue import Venue

MOVIE = """
# movie.yaml
players: [ann, bo]
# characters/ann.yaml
figure: {}
# characters/bo.yaml
figure: {}
# scenes/a.yaml
cast: [ann, bo]
script:
  - ask: bo
    choices:
      bow: {gesture: bow, do: [end: bowed]}
      wave: {gesture: wave, do: [end: waved]}
"""
IDLE, BOW = (MOVES[name].motion() for name in ("idle", "bow"))


@pytest.fixture
def folder(tmp_path):
    return write_movie(tmp_path / "movie", MOVIE)


@pytest.fixture
def udp():
    with socket.socket(socket.AF_INET, socket.SOCK_DGRAM) as port:
        port.bind(("127.0.0.1", 0))
        yield port


def begin(visitor):
    visitor.take("ann").send(type="start")
    visitor.event("enter", actor="bo")
    return visitor


def hips_turn(posed):
    return np.frombuffer(base64.b64decode(posed["turns"]), "<i2")[:4] / 32767


@pytest.mark.full
def test_a_suit_joins_a_showing_and_bows_for_all_to_see_amid_junk(folder, launch, visit, udp):
    server = launch("play", folder, "--no-speech", "--vmc", "Bo=0")
    said = next(line for line in server.stdout if "VMC" in line)
    host, port = re.search(r"to (\S+), port (\d+)\.$", said).groups()
    assert host == "127.0.0.1"
    ann, chance = begin(visit(server)), np.random.default_rng(1)
    frames = np.r_[IDLE.rotations[:30], BOW.rotations, IDLE.rotations[:30]]
    sent, start = [vmc_packets(rotations) for rotations in frames], time.monotonic()
    for n, packets in enumerate(sent):
        junk = b"", chance.bytes(200), packets[0][: chance.integers(50)]
        for packet in *packets, *junk:
            udp.sendto(packet, (host, int(port)))
        time.sleep(max(0, start + n * BOW.frame_time - time.monotonic()))
    assert ann.event("chosen")["by"] == ["bo"]
    poses = [message for message in ann.messages if message["type"] == "posed"]
    assert {posed["actor"] for posed in poses} == {"bo"}
    assert max(hips_turn(posed)[0] for posed in poses) > 0.1


def test_a_real_capture_stands_in_and_its_bow_takes_a_branch(folder, launch, visit, data):
    capture = data / "styled-motion/bow_normal_001.bvh"
    ann = begin(visit(launch("play", folder, "--no-speech", "--bvh", f"bo={capture}")))
    assert len(ann.next("posed", actor="bo")["parts"]) == 5
    assert ann.event("end")["ending"] == "bowed"


@pytest.mark.full
def test_a_stand_in_faces_as_its_avatar_does_whatever_its_units_and_plays_each_showing(
    folder, launch, visit, tmp_path
):
    take = making(0.5, "wave", 0.5)
    points = 1000 * rotate(about((0, 1, 0), 2.5), take.points) + (0, 0, 2800)
    (tmp_path / "a wave.csv").write_text(table_text(Take(take.times + 50, points)))
    ann = begin(visit(launch("play", folder, "--no-speech", "--bvh", f"bo={tmp_path}/a wave.csv")))
    assert abs(hips_turn(ann.until(lambda message: message.get("parts")))[1]) < 0.1
    assert ann.event("end")["ending"] == "waved"
    ann.send(type="start")
    assert ann.event("end")["ending"] == "waved"


def test_the_story_goes_on_without_a_suit_that_stays_quiet_and_takes_it_back(
    folder, udp, monkeypatch
):
    monkeypatch.setattr(suits, "GRACE_SECONDS", 0.3)
    house, address = House(Venue(playable(folder), Folder(folder)), ""), udp.getsockname()

    async def until(room, playing):
        while room.showing.engine.playing("bo") != playing:
            if playing:
                udp.sendto(vmc_packets(IDLE.rotations[0])[0], address)
            await asyncio.sleep(0.02)

    async def play():
        room = await house.find(house.first)
        ann = room.admit(None, SimpleNamespace(send=lambda _: None, offer=lambda *_: None))
        room.take(ann, "ann")
        room.start()
        async with asyncio.timeout(30), asyncio.TaskGroup() as group:
            suit = group.create_task(suits.Suit("bo", udp.dup()).play(room))
            for playing in True, False, True:
                await until(room, playing)
            suit.cancel()
        assert room.showing.engine.playing("bo")

    run(play())


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ("--vmc boo", 'no role "boo". Did you mean "bo"?'),
        ("--vmc 39539", "The roles are: ann, bo."),
        ("--vmc bo=99999", "is not a port"),
        ("--vmc bo=127.0.0.1", "is not a port"),
        ("--vmc bo={taken}", "Each suit needs a free port"),
        ("--bvh bo=bow.bvh --bvh BO=bow.bvh", "bo has two bodies"),
        ("--bvh bo", "name the file"),
        ("--bvh bo=lost.bvh", "lost.bvh"),
        ("--bvh bo=short.bvh", "short.bvh: it is too short"),
        ("--bvh bo=movie/movie.yaml", "a take is a file ending in"),
    ],
)
def test_a_body_that_cannot_be_had_is_refused_with_the_cause(
    folder, udp, monkeypatch, options, cause
):
    monkeypatch.chdir(folder.parent)
    write_bvh(BOW, "bow.bvh")
    write_bvh(BOW[:3], "short.bvh")
    options = options.format(taken=udp.getsockname()[1]).split()
    result = CliRunner().invoke(app, ["play", "movie", "--no-browser", *options])
    assert isinstance(result.exception, SystemExit | MotionError | OSError)
    assert cause in f"{result.output} {result.exception}"
