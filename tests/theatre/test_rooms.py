import json

import httpx
import pytest
from visitors import closed_with
from websockets.exceptions import InvalidStatus

from footlights.theatre import protocol, room

MOVIE = """
    # movie.yaml
    players: [ann, bob]
    # characters/ann.yaml
    picture: box.svg
    states: {fly: {do: {steer: [1, 0]}}}
    # characters/bob.yaml
    # scenes/a.yaml
    script:
      - {prose: A secret, for: ann}
      - ask: bob
        choices:
          leave: {words: Let us go}
      - end
"""


def started(house):
    ann, bob = house.visit().take("ann"), house.visit().take("bob")
    ann.send(type="start")
    ann.event("ask")
    bob.event("ask")
    return ann, bob


def test_two_players_and_a_spectator_are_each_sent_only_what_is_theirs(theatre):
    house = theatre(MOVIE)
    watcher = house.visit()
    ann, bob = started(house)
    bob.act("words", text="let's go")
    for visitor in (ann, bob, watcher):
        visitor.event("end")
    assert ["secret" in json.dumps(v.messages) for v in (ann, bob, watcher)] == [True, False, False]


def test_a_role_cannot_be_taken_from_its_player_nor_played_by_another(theatre):
    house = theatre(MOVIE)
    ann, bob = started(house)
    watcher = house.visit()
    watcher.send(type="take", role="bob")
    assert watcher.next("refused")["reason"] == "Someone else has that role."
    watcher.act("choose", choice="leave", player="bob")
    assert "Spectators cannot act" in watcher.next("refused")["reason"]
    ann.act("choose", choice="leave", player="bob")
    ann.act("words", text="anything", meant=["Let us go"])
    assert bob.event("heard")["understood"] is False
    assert not house.house.rooms[house.house.first].showing.engine.ended


def test_one_person_can_play_alone_and_play_again(theatre):
    ann = theatre(MOVIE).visit().take("ann")
    for _ in range(2):
        ann.send(type="start")
        assert ann.event("ask")["deciders"] == ["ann"]
        ann.act("choose", choice="leave")
        ann.next("lobby", phase="ended")


def test_a_dropped_player_rejoins_in_place_with_their_keys_released(theatre):
    house = theatre(MOVIE)
    ann, bob = started(house)
    ann.act("key", key="right")
    bob.event("motion", dx=1)
    ann.socket.close()
    assert "dx" not in bob.event("motion")
    again = house.visit(ann.welcome["token"])
    assert again.next("lobby")["you"] == "ann"
    stage = again.next("events", reset=True)["events"]
    assert [event["kind"] for event in stage] == ["scene", "enter", "enter", "prose", "ask"]
    assert stage[1]["x"] > 0


def test_the_story_goes_on_without_a_player_who_stays_away(theatre, monkeypatch):
    monkeypatch.setattr(room, "GRACE_SECONDS", 0.05)
    house = theatre(MOVIE)
    ann, bob = started(house)
    bob.socket.close()
    assert ann.event("ask")["deciders"] == ["ann"]
    house.visit(bob.welcome["token"])
    assert ann.event("ask")["deciders"] == ["bob"]


def test_opening_the_room_again_replaces_the_first_connection(theatre):
    house = theatre(MOVIE)
    ann = house.visit().take("ann")
    assert house.visit(ann.welcome["token"]).next("lobby")["you"] == "ann"
    assert closed_with(ann.socket) == protocol.CLOSE_REPLACED


@pytest.mark.parametrize(
    ("message", "code"),
    [
        ("not json", protocol.CLOSE_MALFORMED),
        (b"\xff\x00", protocol.CLOSE_MALFORMED),
        ("[" * 8000, protocol.CLOSE_MALFORMED),
        ('{"type": "act", "input": {"kind": "tone", "feeling": 3}}', protocol.CLOSE_MALFORMED),
        ('{"type": "act", "input": {"kind": "click", "at": [1e400, 0]}}', protocol.CLOSE_MALFORMED),
        ('{"type": "take", "role": "\\ud800"}', protocol.CLOSE_MALFORMED),
        ('{"type": "hello"}', protocol.CLOSE_MALFORMED),
        (" " * (protocol.MAX_MESSAGE_BYTES + 1), 1009),
    ],
    ids=["text", "binary", "deep", "wrong-type", "infinite", "surrogate", "twice", "oversized"],
)
def test_a_bad_message_closes_only_that_connection(theatre, message, code):
    ann, bob = started(theatre(MOVIE))
    ann.socket.send(message)
    assert closed_with(ann.socket) == code
    bob.act("choose", choice="leave")
    assert bob.event("end")["ending"] == "a"


def test_rooms_are_separate_and_an_unknown_one_is_refused(theatre):
    house = theatre(MOVIE)
    started(house)
    other = httpx.post(f"http://{house.host}/rooms", trust_env=False).json()["room"]
    visitor = house.visit(room=other)
    assert visitor.next("lobby")["phase"] == "waiting"
    assert visitor.welcome["link"] == f"http://{house.host}/r/{other}"
    assert closed_with(house.connect("nowhere")) == protocol.CLOSE_NO_ROOM


def test_another_sites_page_cannot_join_or_open_rooms(theatre):
    house = theatre(MOVIE)
    with pytest.raises(InvalidStatus):
        house.connect(origin="http://elsewhere.example")
    with httpx.Client(base_url=f"http://{house.host}", trust_env=False) as client:
        assert (
            client.post("/rooms", headers={"Origin": "http://elsewhere.example"}).status_code == 403
        )
        assert client.get("/", headers={"Host": "elsewhere.example"}).status_code == 400


def test_only_the_assets_that_the_movie_uses_are_served_and_they_cannot_run(theatre):
    house = theatre(MOVIE)
    with httpx.Client(base_url=f"http://{house.host}", trust_env=False) as client:
        picture = client.get("/assets/box.svg")
        assert picture.status_code == 200
        assert "sandbox" in picture.headers["Content-Security-Policy"]
        assert client.get("/assets/scenes/a.yaml").status_code == 404
        assert client.get("/assets/%2e%2e/box.svg").status_code == 404
        assert client.get(f"/r/{house.house.first}/qr.svg").text.count("<path") >= 1
