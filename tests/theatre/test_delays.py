import json
import time

import pytest
from typer.testing import CliRunner
from websockets.sync.client import connect

from footlights.cli import app
from footlights.theatre.delays import Delays


def round_trip(visitor):
    began = time.monotonic()
    visitor.send(type="take", role="nobody")
    visitor.next("refused")
    return time.monotonic() - began


def test_a_delay_holds_one_roles_messages_back_and_keeps_their_order(theatre):
    house = theatre("# movie.yaml\nplayers: [ann]\n# characters/ann.yaml\nname: Ann")
    house.house.venue.delays = Delays({"ann": 0.4}, {None: 0.05})
    ann = house.visit().take("ann")
    assert round_trip(ann) >= 0.4
    for role in (None, "ann") * 10:
        ann.send(type="take", role=role)
    assert [ann.next("lobby")["you"] for _ in range(20)] == [None, "ann"] * 10


def test_each_role_has_its_own_delay_or_the_common_one():
    delays = Delays({None: 0.1, "ann": 0.3}, {"bo": 0.02})
    assert (delays.one_way("ann"), delays.one_way(None)) == (0.15, 0.05)
    drawn = [delays.one_way("bo") for _ in range(200)]
    assert 0.05 <= min(drawn) < 0.055 and 0.065 < max(drawn) <= 0.07


@pytest.mark.full
def test_play_takes_delays_by_role(launch):
    link = launch("play", "pong", "--delay", "300", "--delay", "aqua=0", "--jitter", "5 ms").link
    with connect(f"{link.replace('http', 'ws', 1)}/socket", proxy=None) as socket:
        began = time.monotonic()
        socket.send(json.dumps({"type": "hello"}))
        assert json.loads(socket.recv(timeout=30))["type"] == "welcome"
        assert time.monotonic() - began >= 0.3


@pytest.mark.parametrize(
    ("value", "advice"),
    [("ambre=9", 'Did you mean "Amber"?'), ("0.2", "milliseconds"), ("9999", "2000")],
)
def test_a_bad_delay_is_explained(value, advice):
    done = CliRunner().invoke(app, ["play", "pong", "--no-browser", "--delay", value])
    assert done.exit_code == 2 and advice in done.stderr
