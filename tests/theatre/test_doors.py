"""The host, limits, slow clients and faults."""

import json
import random
import socket
import ssl
from contextlib import suppress

import httpx
import pytest
import trustme
from counting import COUNTING, answer, begun, so_far
from effort import rounds
from prometheus_client.parser import text_string_to_metric_families
from tiny import write_movie
from visitors import Visitor, closed_with
from websockets.exceptions import ConnectionClosed

from footlights.engine.engine import Engine
from footlights.theatre import protocol


def new_room(house):
    return httpx.post(f"http://{house.host}/rooms", trust_env=False).json()["room"]


def measure(house, name):
    families = text_string_to_metric_families(
        httpx.get(f"http://{house.host}/metrics", trust_env=False).text
    )
    return next(
        s.value for family in families for s in family.samples if s.name == f"footlights_{name}"
    )


def test_the_host_alone_can_mute_remove_and_lock(theatre):
    house = theatre(COUNTING)
    ann, bob = begun(house.visit()), house.visit(host="a guess").take("bob")
    assert bob.messages[-1]["people"] is None
    bob.send(type="moderate", person=1, do="remove")
    assert bob.next("refused")["reason"] == "Only the host can do that."

    host = house.visit(host=house.house.host_key)
    number = next(p["number"] for p in host.next("lobby")["people"] if p["role"] == "bob")
    host.send(type="moderate", person=number, do="mute")
    bob.next("lobby", muted=True)
    bob.act("words", text="something rude")
    assert "muted" in bob.next("refused")["reason"]
    assert answer(bob, "x") == "x"

    host.send(type="moderate", person=number, do="remove")
    assert closed_with(bob.socket) == protocol.CLOSE_BARRED
    host.send(type="lock", locked=True)
    assert ann.next("lobby", locked=True)["chairs"][1] == {"role": "bob", "state": "free"}
    assert "rude" not in json.dumps(ann.messages)
    for token, locked in ((None, True), (bob.welcome["token"], False)):
        host.send(type="lock", locked=locked)
        host.next("lobby", locked=locked)
        with pytest.raises(ConnectionClosed, match="4403"):
            house.visit(token)


def test_the_hosts_page_needs_its_key_and_keeps_text_as_text(theatre):
    house = theatre(COUNTING.replace("stopped", '"<b>"'))
    ann = begun(house.visit())
    ann.act("choose", choice="stop")
    showing = ann.next("lobby", phase="ended")["showings"][0]
    with httpx.Client(base_url=f"http://{house.host}/host/", trust_env=False) as client:
        assert client.get("guess").status_code == 404
        page = client.get(house.house.host_key).text
    assert f"/replay/{showing}" in page and "The end: &lt;b&gt;" in page


def test_rooms_past_the_limit_are_refused(theatre):
    house = theatre(COUNTING, max_rooms=2)
    begun(house.visit(room=new_room(house)))
    assert httpx.post(f"http://{house.host}/rooms", trust_env=False).status_code == 429
    assert measure(house, "rooms") == 2


def test_a_slow_client_is_dropped_to_snapshots_and_holds_up_nobody(theatre):
    noisy = (
        COUNTING
        + f"""
    cues:
      noise: {{gains: {{every: 0.03}}, do: {{title: {"a" * 20_000}, seconds: 0}}}}
    """
    )
    house = theatre(noisy)
    narrow = socket.socket()
    narrow.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 4096)
    narrow.connect(("127.0.0.1", int(house.host.split(":")[1])))
    slow, before = (
        Visitor(house.connect(sock=narrow, max_queue=1, close_timeout=0.2), None),
        measure(house, "slow_clients_total"),
    )
    ann = begun(house.visit())
    while measure(house, "slow_clients_total") == before:
        ann.messages.clear()
        ann.event("title")
    ann.act("choose", choice="stop")
    ann.event("end")
    slow.event("end")
    assert slow.messages[-1]["reset"] and "chosen" not in {
        e["kind"] for m in slow.messages for e in m.get("events", ())
    }


def test_a_fault_in_one_room_leaves_the_others_running(theatre, monkeypatch):
    house = theatre(COUNTING)
    ann, other = begun(house.visit()), begun(house.visit(room=new_room(house)))
    doomed, step = house.house.rooms[house.house.first].showing.engine, Engine.step
    monkeypatch.setattr(
        Engine, "step", lambda self, given: 1 / 0 if self is doomed else step(self, given)
    )
    ann.act("choose", choice="x")
    assert "failed" in ann.next("refused")["reason"]
    ann.next("lobby", phase="waiting")
    assert answer(other, "y") == "y"
    ann.send(type="start")
    assert so_far(ann) == ""


VALUES = [
    None,
    True,
    0,
    -1,
    1,
    2**70,
    0.5,
    "",
    "x",
    "ann",
    "remove",
    "off",
    "\0",
    "é" * 300,
    [],
    {},
    [[0, 0]],
]
INPUTS = {
    "choose": ["choice", "ask"],
    "words": ["text", "meant"],
    "key": ["key", "down"],
    "clock": ["time"],
    "advance": ["line"],
    "click": ["actor", "at"],
    "tone": ["feeling", "level"],
    "join": [],
    "dance": ["over"],
}


def any_message(dice):
    kind = dice.choice(protocol.ClientMessage.__args__)
    fields = {name: dice.choice(VALUES) for name in kind.__struct_fields__ if dice.random() < 0.8}
    if kind is protocol.Act:
        name = dice.choice(list(INPUTS))
        fields["input"] = {"kind": name} | {field: dice.choice(VALUES) for field in INPUTS[name]}
    text = json.dumps({"type": kind.__struct_config__.tag} | fields)
    return dice.choices(
        [text, text[: dice.randrange(len(text))], dice.randbytes(dice.randint(0, 9))], [18, 1, 1]
    )[0]


WELL_FORMED = [
    *({"type": "take", "role": role} for role in ("ann", "bob", None, "nobody")),
    *(
        {"type": kind}
        for kind in ("start", "start", "keep", "recall", "refresh", "stay", "finish", "gap")
    ),
    *({"type": "pause", "paused": paused} for paused in (True, False)),
    *({"type": "go back", "to": to} for to in (-1, None, *range(6))),
    *(
        {"type": "act", "input": {"kind": "choose", "choice": c}}
        for c in ("x", "y", "x", "stop", "no")
    ),
    *({"type": "moderate", "person": n, "do": do} for n in (1, 2, 5) for do in ("mute", "remove")),
    {"type": "start", "save": "none"},
    {"type": "confirm", "yes": True},
]


@pytest.mark.parametrize("seed", range(rounds(2, 20)))
def test_malformed_and_out_of_turn_messages_trouble_no_other_room(theatre, seed, caplog):
    dice, house = random.Random(seed), theatre(COUNTING)
    good, room, rogues, said = begun(house.visit()), new_room(house), [None] * 3, ""
    for _ in range(30):
        for _ in range(20):
            n = dice.randrange(3)
            try:
                rogues[n] = rogues[n] or house.visit(
                    room=room, host=house.house.host_key * (n == 0)
                )
                rogues[n].socket.send(
                    any_message(dice)
                    if dice.random() < 0.2
                    else json.dumps(dice.choice(WELL_FORMED))
                )
            except ConnectionClosed:
                token, rogues[n] = rogues[n] and rogues[n].welcome["token"], None
                with suppress(ConnectionClosed):
                    rogues[n] = house.visit(token, room, host=house.house.host_key * (n == 0))
        said += dice.choice("xy")
        assert answer(good, said[-1]) == said
    good.act("choose", choice="stop")
    good.event("end")
    assert not [record for record in caplog.records if record.exc_info]


@pytest.mark.full
def test_the_operators_own_certificate_is_served(launch, tmp_path):
    authority, trusting = trustme.CA(), ssl.create_default_context()
    made = authority.issue_cert("127.0.0.1")
    made.cert_chain_pems[0].write_to_path(tmp_path / "cert.pem")
    made.private_key_pem.write_to_path(tmp_path / "key.pem")
    authority.configure_trust(trusting)
    pems = "--cert", tmp_path / "cert.pem", "--key", tmp_path / "key.pem"
    server = launch("play", write_movie(tmp_path, COUNTING), "--no-speech", *pems)
    page = httpx.get(server.link, verify=trusting, trust_env=False)
    assert (
        server.link.startswith("https://")
        and "default-src 'self'" in page.headers["Content-Security-Policy"]
    )
