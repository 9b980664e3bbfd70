import base64
import json
import time

import numpy as np
import pytest
from loops import run
from people import making, named, squats
from websockets.exceptions import ConnectionClosed

from footlights.senses.body.points import POINT, POINTS, Take
from footlights.theatre import attending, bodies, protocol
from footlights.theatre.sockets import Outbox

CAST = """
# movie.yaml
players: [ann, bo]
# characters/ann.yaml
figure: {}
# characters/bo.yaml
figure: {}
"""
ASK = "{ask: ann, choices: {bow: {gesture: bow, do: [end: bowed]}, click: {do: [end: clicked]}}}"
PAUSE = "{ask: ann, choices: {on: {label: On}}}"
BUILT_IN = "wave", "bow", "raise a hand", "point", "offer", "clap", "cross arms"
STANDING = making(0.01)


def send(visitor, take):
    for moment, points in zip(take.times.tolist(), take.points, strict=True):
        visitor.send(type="body", time=moment, points=named(points))


def heard(visitor, type_):
    """All of that type that has come, once the server has answered everything so far."""
    visitor.send(type="take", role="nobody")
    visitor.next("refused")
    return [message for message in visitor.messages if message["type"] == type_]


def choose(visitor, choice):
    visitor.act("choose", choice=choice)
    return visitor.event("chosen")["choice"]


@pytest.fixture
def room(theatre):
    def open_room(*steps, start=True, more=""):
        script = "".join(f"  - {step}\n" for step in steps)
        house = theatre(f"{CAST}# scenes/a.yaml\ncast: [ann, bo]\n{more}\nscript:\n{script}")
        ann, bo, watcher = house.visit().take("ann"), house.visit().take("bo"), house.visit()
        if start:
            ann.send(type="start")
            ann.event("ask")
        return ann, bo, watcher

    return open_room


def test_the_programme_says_whether_a_body_can_matter(theatre):
    def programme(text):
        bill = theatre(text).visit().welcome["programme"]
        return bill["bodies"], bill["gestures"]

    assert programme("# movie.yaml\ntitle: Words") == (False, [])
    scene = f"# scenes/a.yaml\nscript: [{ASK.replace('ann', 'anyone')}]"
    assert programme(scene) == (True, ["bow"])
    assert programme(f"{CAST}# scenes/a.yaml\nscript: [end]") == (True, [])


def test_everyone_sees_a_player_squat_and_then_leave_the_picture(room, data):
    ann, bo, watcher = room(ASK)
    send(ann, squats(data))
    for viewer in ann, bo, watcher:
        posed = viewer.until(lambda m: m["type"] == "posed" and m["hips"][1] < 0.7)
        assert (posed["actor"], len(posed["parts"])) == ("ann", 5)
        assert len(base64.b64decode(posed["turns"])) == 20 * 8
    ann.send(type="body", time=20, points={})
    bo.next("posed", parts=[])


def test_a_pose_goes_only_to_those_who_see_the_actor(room):
    ann, bo, watcher = room("{exit: ann, for: bo}", ASK)
    send(ann, STANDING)
    watcher.next("posed")
    assert heard(bo, "posed") == []


def test_a_spectator_may_try_gestures_in_the_lobby_but_has_no_part_in_a_showing(room):
    ann, _, watcher = room(ASK.replace("ann", "anyone"), start=False)
    send(watcher, making(1, "bow", 1))
    watcher.next("seen", gesture="bow")
    ann.send(type="start")
    ann.event("ask")
    send(watcher, making(1, "bow", 1, start=10))
    assert len(heard(watcher, "seen")) == 1
    assert choose(ann, "click") == "click"
    assert heard(ann, "posed") == []


def test_a_gesture_decides_a_choice_and_only_its_maker_is_told(room):
    ann, bo, _ = room(ASK)
    send(ann, making(1, "bow", 1))
    assert bo.event("chosen")["by"] == ["ann"]
    assert (len(heard(ann, "seen")), len(heard(bo, "seen"))) == (1, 0)


def test_gestures_fire_a_cue_and_a_transition_for_the_player_they_name(room):
    cue = "cues: {hail: {gains: [{gesture: wave, by: bo}], do: [{bo: Hail.}]}}"
    dog = """
# characters/dog.yaml
states:
  sits: {when: [{gesture: bow, go: begs}]}
  begs: {enter: [say: Woof.]}
"""
    ann, bo, _ = room("enter: dog", PAUSE + dog, more=cue)
    send(ann, making(1, "wave", 1, "bow", 1))
    assert bo.event("line")["text"] == "Woof."
    send(bo, making(1, "wave", 1))
    assert bo.event("line")["text"] == "Hail."


def test_an_early_gesture_outlasts_another_which_then_answers_nothing(room, monkeypatch):
    monkeypatch.setattr(bodies, "EARLY_SECONDS", 60)
    ann, *_ = room(PAUSE, "{ask: ann, choices: {first: {gesture: wave}}}", ASK)
    send(ann, making(0.5, "wave", 0.5, "bow", 1))
    ann.next("seen", gesture="bow")
    choose(ann, "on")
    assert ann.event("chosen")["choice"] == "first"
    time.sleep(0.1)
    assert choose(ann, "click") == "click"


@pytest.mark.parametrize("done", [0.45, 1], ids=["half made", "just made"])
def test_a_gesture_begun_before_its_question_answers_it_and_not_the_next(room, done):
    first = "{ask: ann, choices: {first: {gesture: bow}}}"
    ann, *_ = room(PAUSE, first, ASK)
    take = making(1, "bow", 1)
    cut = int(len(take.times) * done)
    send(ann, Take(take.times[:cut], take.points[:cut]))
    assert len(heard(ann, "seen")) == (done == 1)
    choose(ann, "on")
    send(ann, Take(take.times[cut:], take.points[cut:]))
    assert ann.event("chosen")["choice"] == "first"
    time.sleep(0.1)
    assert choose(ann, "click") == "click"


def test_a_long_wave_answers_one_question_and_a_new_wave_the_next(room):
    waves = [f"{{ask: ann, choices: {{wave{n}: {{gesture: wave}}, no: {{}}}}}}" for n in range(3)]
    ann, *_ = room(*waves, "end")
    wave = making(1, "wave", 1).points
    middle = wave[len(wave) // 2 - 12 : len(wave) // 2 + 12]
    points = np.r_[
        wave[: len(wave) // 2 + 12], *[middle[::-1], middle] * 4, wave[len(wave) // 2 + 12 :]
    ]
    for n in range(0, len(points), 10):
        send(ann, Take(np.arange(len(points))[n : n + 10] / 30, points[n : n + 10]))
        heard(ann, "seen")
        time.sleep(0.005)
    chosen = [e for m in heard(ann, "events") for e in m["events"] if e["kind"] == "chosen"]
    assert [event["choice"] for event in chosen] == ["wave0"]
    send(ann, making(1, "wave", 1, start=len(points) / 30))
    assert ann.event("chosen")["choice"] == "wave1"


def test_a_gesture_made_long_before_or_in_the_lobby_answers_nothing(room, monkeypatch):
    ann, *_ = room(ASK, start=False)
    send(ann, making(1, "bow", 1))
    ann.next("seen")
    ann.send(type="start")
    ann.event("ask")
    assert choose(ann, "click") == "click"

    monkeypatch.setattr(bodies, "EARLY_SECONDS", 0.05)
    ann, *_ = room(PAUSE, ASK)
    send(ann, making(1, "bow", 1))
    ann.next("seen")
    time.sleep(0.1)
    choose(ann, "on")
    assert choose(ann, "click") == "click"


def test_bad_frames_leave_the_room_playing_and_make_no_gesture(room):
    ann, bo, _ = room(ASK)
    good = named(STANDING.points[0])
    spoilt = [{}, {"tail": [0, 0, 0]}, {"nose": [0, 1, 0]}]
    spoilt += [dict.fromkeys(good, [bad] * 3) for bad in (0, None, 1e308, -1e30)]
    for n, moment in enumerate([0, 0, -5, 1e308, 7, 6.9, 1e6, *np.arange(60) / 30]):
        ann.send(type="body", time=moment, points=good if n % 2 else spoilt[n // 2 % 7])
    ann.send(type="body", time=50, points=good)
    assert len(bo.next("posed", time=50)["parts"]) == 5
    assert heard(ann, "seen") == []
    assert choose(ann, "click") == "click"


def spoilt(fault):
    """Someone who only stands about, as a failing tracker reports them."""
    take, chance = making(8), np.random.default_rng(3)
    times, points = take.times, take.points
    if fault == "dropped frames":
        kept = (chance.random(len(times)) < 0.4) & (times % 2.5 < 1.6)
        return Take(times[kept], points[kept])
    if fault == "two people":  # the other stands beside them, with a hand held up
        wave = making("wave").points
        other = wave[wave[:, POINT["right_wrist"], 1].argmax()] + (0.9, 0, 0)
        points[times % 0.8 > 0.4] = other
    elif fault == "nobody":
        points[times % 1.3 > 0.7] = np.nan
    else:
        points[(chance.random((len(times) // 6, len(POINTS))) < 0.3).repeat(6, axis=0)] = np.nan
    return take


@pytest.mark.parametrize("fault", ["dropped frames", "two people", "nobody", "missing joints"])
@pytest.mark.full
def test_a_failing_tracker_makes_none_of_the_gestures_and_then_a_true_one_counts(room, fault):
    every = ", ".join(f"{name.replace(' ', '_')}: {{gesture: {name}}}" for name in BUILT_IN)
    ann, *_ = room(f"{{ask: ann, choices: {{{every}}}}}", PAUSE)
    send(ann, spoilt(fault))
    assert heard(ann, "seen") == []
    send(ann, making(1, "bow", 1, start=9))
    assert ann.event("chosen")["choice"] == "bow"


def test_frames_that_a_stalled_network_lets_through_at_once_are_no_flood(room):
    ann, *_ = room(ASK)
    send(ann, making(15))
    assert choose(ann, "click") == "click"


def test_a_frame_with_every_point_at_full_precision_is_well_within_the_limit(room):
    ann, bo, _ = room(ASK)
    frame = {"type": "body", "time": 1 / 3, "points": named(STANDING.points[0])}
    assert len(frame["points"]) == len(POINTS)
    assert len(json.dumps(frame)) < protocol.MAX_MESSAGE_BYTES / 3
    ann.send(**frame)
    assert len(bo.next("posed")["parts"]) == 5


@pytest.mark.parametrize(
    ("points", "times", "code"),
    [
        ({f"point {n}": [0, 0, 0] for n in range(500)}, 1, 1009),
        ({"nose": [0, 0]}, 1, protocol.CLOSE_MALFORMED),
        ({"nose": [0, 0, "0"]}, 1, protocol.CLOSE_MALFORMED),
        ({}, 5000, protocol.CLOSE_FULL),
    ],
    ids=["oversized", "flat", "text", "flood"],
)
def test_frames_beyond_the_limits_close_only_that_connection(
    room, monkeypatch, points, times, code
):
    monkeypatch.setattr(attending, "BODY_BURST", 50)
    ann, bo, _ = room(ASK.replace("ann", "anyone"))
    with pytest.raises(ConnectionClosed) as closed:
        for n in range(times):
            ann.send(type="body", time=n / 30, points=points)
        ann.next("refused")
    assert closed.value.rcvd.code == code
    assert choose(bo, "click") == "click"


def test_a_slow_visitor_gets_each_actors_latest_pose_and_every_event():
    class Socket(list):
        async def send_text(self, text):
            self.append(text)

        async def close(self, code):
            pass

    outbox, socket = Outbox(), Socket()
    for n in range(1000):
        outbox.offer("ann", f"ann {n}")
        outbox.offer("bo", f"bo {n}")
    outbox.send("event")
    outbox.close(1000)
    run(outbox.drain_into(socket))
    assert socket == ["ann 999", "bo 999", "event"]
