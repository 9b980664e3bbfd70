"""Dances in a real room. Music keeps real time, so these do too."""

import base64
import shutil
import threading
import time

import numpy as np
import pytest
from people import named

from footlights.motion.repertoire import built_in_moves
from footlights.movie.starters import EXAMPLES
from footlights.senses.audio import read_audio
from footlights.senses.body.points import Take
from footlights.senses.music import follow
from footlights.senses.samples import RATE
from footlights.theatre.dancing.budget import Budget
from footlights.theatre.dancing.lag import Lag
from footlights.theatre.dancing.scores import Score

SONG = EXAMPLES / "dance/sounds/cheerful.ogg"
MOVIE = """
# movie.yaml
players: [ann, bo]
# characters/ann.yaml
figure: {{}}
# characters/bo.yaml
figure: {{}}
# characters/cat.yaml
figure: {{}}
# scenes/a.yaml
music: {music}
script:
  - {{dance: cat, seconds: 9000, {more}}}
  - narrate: '{{join(danced("moves"), " ")}}|{{danced("timing")}}'
  - end
"""


@pytest.fixture
def room(theatre, tmp_path):
    def start(music="song.ogg", more=""):
        shutil.copy(SONG, tmp_path / "song.ogg")
        house = theatre(MOVIE.format(music=music, more=more))
        ann, bo = house.visit().take("ann"), house.visit().take("bo")
        ann.send(type="start")
        return ann, bo

    return start


@pytest.fixture
def meanwhile():
    """`meanwhile(period, function)` calls it with 0, 1, 2 and so on, until the test is over."""
    over, threads = threading.Event(), []

    def start(period, function):
        def run(began):
            n = 0
            while not over.wait(max(0, began + n * period - time.monotonic())):
                function(n)
                n += 1

        threads.append(threading.Thread(target=run, args=[time.monotonic()]))
        threads[-1].start()

    yield start
    over.set()
    for thread in threads:
        thread.join()


def floor(visitor, wanted):
    give_up = time.monotonic() + 60

    def found(message):
        assert time.monotonic() < give_up, message
        return message["type"] == "floor" and wanted(message)

    return visitor.until(found)


def outcome(visitor):
    visitor.send(type="finish")
    moves, timing = visitor.event("line")["text"].split("|")
    return moves.split(), float(timing)


def test_the_partner_leads_on_the_beat_of_the_movies_music_and_replies_to_a_key(room):
    ann, bo = room()
    followed = follow(SONG)
    news = floor(bo, lambda news: news["how"] == "lead" and news["needle"]["seconds"] > 6)
    assert news["tempo"] == pytest.approx(followed.tempo, rel=0.02)
    beat = news["needle"]["seconds"] - news["count"] % 1 * 60 / news["tempo"]
    assert np.abs(np.array(followed.beats) - beat).min() < 0.04

    bo.send(type="step", move="clap")
    bo.send(type="finish")
    ann.send(type="step", move="no such move")
    ann.send(type="step", move="twist")
    news = floor(bo, lambda news: news["seen"] and news["how"] != "lead")
    assert news["move"] in ("twist", *built_in_moves()["twist"].answers)
    assert {m["actor"] for m in bo.messages if m["type"] == "posed"} == {"ann", "cat"}
    assert outcome(ann)[0] == ["twist"]


@pytest.mark.full
def test_a_body_that_dances_in_time_is_seen_to(room, meanwhile):
    ann, _ = room()
    news = floor(ann, lambda news: news["tempo"] and news["needle"]["seconds"] > 5)
    counts = (
        news["count"] + (time.monotonic() - news["time"] + np.arange(900) / 15) * news["tempo"] / 60
    )
    points = Take.of(built_in_moves()["star"].at(counts)).points
    meanwhile(1 / 15, lambda n: ann.send(type="body", time=500 + n / 15, points=named(points[n])))
    floor(ann, lambda news: news["seen"] == "star" and news["timing"] > 0.5)
    moves, timing = outcome(ann)
    assert moves[0] == "star" and timing > 0.5


def tunes(visitor):
    sound = (read_audio(SONG) * 32767).astype("<i2")

    def send(n):
        piece = sound.take(range(n * 1024, n * 1024 + 1024), mode="wrap")
        visitor.send(type="tune", sound=base64.b64encode(piece.tobytes()).decode())

    return 1024 / RATE, send


@pytest.mark.full
def test_the_partner_idles_in_silence_and_dances_to_a_song_that_the_player_brings(room, meanwhile):
    ann, bo = room("none", "requests: true")
    quiet = [floor(bo, bool) for _ in range(8)]
    assert {(news["how"], news["tempo"], news["guest"]) for news in quiet} == {
        ("idle", None, False)
    }
    ann.send(type="tune", sound="AA==")
    meanwhile(*tunes(ann))
    news = floor(bo, lambda news: news["how"] == "lead")
    assert news["guest"] and news["tempo"] == pytest.approx(follow(SONG).tempo, rel=0.03)


def test_a_song_is_not_heard_unless_the_dance_takes_requests(room):
    ann, _ = room("none")
    floor(ann, bool)
    tunes(ann)[1](0)
    assert not any(floor(ann, bool)["guest"] for _ in range(8))


def test_a_page_cannot_say_how_well_it_danced(room):
    ann, _ = room("none")
    ann.event("dance")
    ann.act("dance", timing=1, over=True)
    assert "judges" in ann.next("refused")["reason"]
    assert outcome(ann) == ([], 0)


def test_a_song_heard_once_gives_the_beat_of_every_later_round():
    score = Score(SONG)
    score.listening.join()
    for rounds in (0, 1, 7):
        reading = score.at(rounds * score.seconds + 12)
        beats = (reading.beat - rounds * score.seconds) * 124 / 60
        assert beats == pytest.approx(round(beats), abs=0.1)
        assert 24 < beats < 27


def test_partners_are_posed_less_often_only_while_many_dance():
    budget = Budget()
    frames = []
    for floors in (3, 30, 3000):
        for _ in range(100):
            for floor in range(floors):
                budget.spend(floor, 0.002)
        frames.append(budget.frame)
    assert frames == pytest.approx([1 / 30, 0.2, 0.25], abs=0.002)
    for floor in range(3, 3000):
        budget.leave(floor)
    assert budget.frame == 1 / 30


def test_a_clock_is_set_by_the_quickest_recent_message_and_follows_a_stall():
    lag = Lag()
    delays = [0.3, 0.1, 0.25, 0.2]
    assert [lag.offset(n, n + 50 + late) - 50 for n, late in enumerate(delays)] == pytest.approx(
        [0.3, 0.1, 0.1, 0.1]
    )
    assert [lag.offset(n, n + 52) for n in range(4, 10)][-1] == 52
