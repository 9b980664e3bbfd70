"""Pausing, saving, going back, and replays."""

import json
import time
import zlib

import httpx
import pytest
from counting import COUNTING, answer, begun, so_far
from visitors import Visitor, closed_with

from footlights.theatre import protocol
from footlights.theatre.journal.sqlite import SqliteStore
from footlights.theatre.journal.store import Item

SECRETS = """
    # movie.yaml
    players: [ann, bob]
    # characters/ann.yaml
    # characters/bob.yaml
    # scenes/a.yaml
    script:
      - {prose: A secret, for: ann}
      - {ask: ann, for: ann, choices: {hide: {}}}
      - ask: anyone
        choices: {left: {go: left}, right: {go: right}}
    # scenes/left.yaml
    script: [{ask: anyone, choices: {done: {}}}, end]
    # scenes/right.yaml
    script: [wait: 20, prose: Late, wait: 1, end]
"""


def test_a_pause_stops_the_clock_and_the_players_hands(theatre):
    house = theatre(
        COUNTING.replace(
            "            prompt",
            "            timeout: {seconds: 10, choose: stop}\n            prompt",
        )
    )
    ann = begun(house.visit())
    ann.send(type="pause", paused=True)
    ann.next("lobby", paused=True)
    ann.act("choose", choice="x")
    time.sleep(0.7)  # 14 seconds of the story's
    ann.send(type="pause", paused=False)
    assert ann.next("lobby", paused=False)["phase"] == "playing"
    assert answer(ann, "y") == "y"


def saved(house, letters):
    ann = begun(house.visit())
    answer(ann, letters)
    ann.send(type="keep")
    return ann.next("kept")["save"]


def test_a_save_opens_another_day_for_other_players_and_after_an_edit(theatre, tmp_path):
    first = theatre(COUNTING, None, SqliteStore(tmp_path / ".j"))
    save = saved(first, "yyx")
    first.stop()
    edited = COUNTING.replace("So far:", "So far:!").replace('{said: ""}', '{said: "", new: 1}')
    bob = theatre(edited, None, SqliteStore(tmp_path / ".j")).visit().take("bob")
    bob.send(type="start", save=save)
    assert (
        bob.next("notice")["text"] == "The movie has changed since then, and goes on where it was."
    )
    asked = bob.event("ask")
    assert (asked["prompt"], asked["deciders"]) == ("So far:!yyx", ["bob"])


@pytest.mark.parametrize(
    ("spoil", "reason"),
    [
        (lambda packed: packed[:-9], "is damaged."),
        (
            lambda packed: zlib.compress(
                zlib.decompress(packed).replace(b'{"format":1', b'{"format":2', 1)
            ),
            "is in format 2, from a newer Footlights",
        ),
        (
            lambda packed: zlib.compress(zlib.decompress(packed).replace(b'"dice"', b'"lice"')),
            "cannot be opened",
        ),
        (None, "is not kept here"),
    ],
    ids=["cut", "newer", "altered", "missing"],
)
def test_a_save_that_cannot_be_opened_is_refused_by_name_and_left(theatre, spoil, reason):
    house = theatre(COUNTING)
    store, save = house.house.store, saved(house, "x")
    spoilt = spoil and store.keep(Item("save", "spoilt", spoil(store.get("save", save)), 99))
    room = httpx.post(f"http://{house.host}/rooms", trust_env=False).json()["room"]
    bob = house.visit(room=room).take("bob")
    bob.send(type="start", save="spoilt")
    assert bob.next("refused")["reason"].startswith(f'The save "spoilt" {reason}')
    assert store.get("save", "spoilt") == spoilt
    bob.send(type="start", save=save)
    assert so_far(bob) == "x"


def choices_of(visitor):
    visitor.send(type="recall")
    return {label: to for to, label in visitor.next("earlier")["choices"]}


def went_left(house):
    ann, bob = house.visit().take("ann"), house.visit().take("bob")
    ann.send(type="start")
    for choice in ("hide", "left"):
        ann.event("ask")
        ann.act("choose", choice=choice)
    for visitor in (ann, bob):
        visitor.event("scene", scene="left")
    return ann, bob


def test_going_back_needs_every_player_and_shows_each_only_their_own_choices(theatre):
    ann, bob = went_left(theatre(SECRETS))
    assert (list(choices_of(ann)), list(choices_of(bob))) == (["hide", "left"], ["left"])
    hidden = choices_of(ann)["hide"]
    bob.send(type="go back", to=hidden)
    assert "no such choice" in bob.next("refused")["reason"]
    ann.send(type="go back", to=hidden)
    assert bob.next("lobby")["wish"] == {"to": hidden, "label": None, "by": ["ann"]}
    bob.send(type="go back", to=None)
    ann.next("lobby", wish=None)
    for visitor in (ann, bob):
        visitor.send(type="go back", to=choices_of(bob)["left"])
    assert [option["name"] for option in bob.event("ask")["choices"]] == ["left", "right"]
    assert list(choices_of(ann)) == ["hide"]


def replay(house, visitor, token=None):
    showing = [m for m in visitor.messages if m["type"] == "lobby"][-1]["showings"][-1]
    return Visitor(house.connect(f"{house.house.first}/replay/{showing}", max_queue=None), token)


def test_a_replay_is_the_way_that_the_showing_finally_went_and_can_be_paused_and_wound(theatre):
    house = theatre(SECRETS)
    ann, bob = went_left(house)
    for visitor in (ann, bob):
        visitor.send(type="go back", to=choices_of(bob)["left"])
    ann.next("events", reset=True)
    ann.act("choose", choice="right")
    late = ann.event("prose", text="Late")
    ann.next("lobby", phase="ended")

    viewer = replay(house, ann, ann.welcome["token"])
    film = viewer.next("film")
    assert [scene for _, scene in film["scenes"]] == ["a", "right"]
    assert viewer.event("prose", text="Late") == late
    assert viewer.event("end")["tick"] == film["last"]
    assert viewer.next("lobby")["paused"] and "A secret" in json.dumps(viewer.messages)
    for tick, kinds in ((late["tick"] - 1, ["scene"]), (late["tick"], ["scene", "prose"])):
        viewer.send(type="seek", tick=tick)
        stage = viewer.next("events", reset=True, tick=tick)["events"]
        assert [event["kind"] for event in stage if event["kind"] != "enter"] == kinds

    stranger = replay(house, ann)
    stranger.event("end")
    assert "secret" not in json.dumps(stranger.messages)
    guess = house.connect(f"{house.house.first}/replay/0000")
    guess.send('{"type": "hello"}')
    assert closed_with(guess) == protocol.CLOSE_NO_ROOM
