"""Real recordings, streamed to a real room as a page streams its microphone."""

import json
import os
from pathlib import Path

import numpy as np
import pytest
from tiny import write_movie
from websockets.exceptions import ConnectionClosed
from websockets.sync.client import connect

from footlights.senses.audio import read_audio
from footlights.senses.utterances import split
from footlights.theatre import protocol

MOVIE = """
    # scenes/a.yaml
    script:
      - ask: anyone
        choices:
          start: {words: Start, do: {end: started}}
          help: {words: Help, do: {end: helped}}
          drink: {words: Drink the cold river water, do: {end: drank}}
          rage: {tone: angry, do: {end: raged}}
"""
TOUCHY = """
    # scenes/a.yaml
    cues:
      storm: {gains: {tone: angry}, do: {end: stirred}}
    script:
      - ask: anyone
        choices:
          help: {words: Help, do: {end: helped}}
"""
START, HELP = "speech/an4/an104-mrcb-b.ogg", "speech/an4/an121-fjdn-b.ogg"
QUIET = np.zeros(16_000, np.float32)


def stream(visitor, *sounds):
    sound = (np.clip(np.concatenate(sounds), -1, 1) * 32767).astype("<i2").tobytes()
    for start in range(0, len(sound), 4096):
        visitor.socket.send(sound[start : start + 4096])


def playing(theatre):
    visitor = theatre.visit().take("player")
    visitor.send(type="start")
    visitor.event("ask")
    return visitor


def test_noise_chooses_nothing_and_then_a_word_takes_its_branch(theatre, listener, data):
    visitor = playing(theatre(MOVIE, listener))
    visitor.send(type="microphone", mode="open")
    noise = np.random.default_rng(1).normal(0, 0.2, 32_000)
    stream(visitor, noise, QUIET, read_audio(data / HELP), QUIET)
    assert visitor.event("end")["ending"] == "helped"


def test_a_song_stirs_nobody_though_its_tone_is_angry(theatre, listener, data):
    song = read_audio(data / "music/beats/blues_00005.opus")
    line = split(song)[0].samples
    assert listener.tone(line).feeling == "angry"
    visitor = playing(theatre(TOUCHY, listener))
    visitor.send(type="microphone", mode="held")
    stream(visitor, line)
    visitor.send(type="microphone", mode="open")
    stream(visitor, read_audio(data / HELP), QUIET)
    assert visitor.event("end")["ending"] == "helped"


def test_a_yes_that_may_have_been_a_refusal_is_asked_about(theatre, listener):
    visitor = playing(theatre(MOVIE.replace("the cold river water", "the water"), listener))
    visitor.send(type="microphone", mode="open")
    reading = Path(__file__).parents[1] / "senses/readings/wont-as-will.flac"
    stream(visitor, read_audio(reading), QUIET)
    assert visitor.next("doubt")["phrase"] == "Drink the water"
    visitor.act("words", text="help")
    assert visitor.event("end")["ending"] == "helped"


def test_the_lobby_hears_a_visitor_and_that_reaches_nobody_else(theatre, listener, data):
    house = theatre(MOVIE, listener)
    speaker, other = house.visit(), house.visit()
    assert speaker.next("ears")["state"] == "ready"
    speaker.send(type="microphone", mode="held")
    stream(speaker, read_audio(data / START))
    speaker.send(type="microphone", mode="off")
    assert "start" in speaker.next("hearing", stage="heard")["text"].lower()
    other.take("player")
    assert "hearing" not in [message["type"] for message in other.messages]


def test_words_said_in_the_lobby_take_no_choice_after_the_start(theatre, listener, data):
    visitor = theatre(MOVIE, listener).visit().take("player")
    visitor.send(type="microphone", mode="held")
    stream(visitor, read_audio(data / START))
    visitor.send(type="microphone", mode="open")
    visitor.send(type="start")
    stream(visitor, read_audio(data / HELP), QUIET)
    assert visitor.event("end")["ending"] == "helped"


def test_words_cut_off_by_a_lost_connection_choose_nothing(theatre, listener, data):
    house = theatre(MOVIE, listener)
    first = playing(house)
    first.send(type="microphone", mode="held")
    stream(first, read_audio(data / START))
    first.next("hearing", stage="speaking")
    again = house.visit(first.welcome["token"])
    again.send(type="microphone", mode="open")
    stream(again, read_audio(data / HELP), QUIET)
    assert again.event("end")["ending"] == "helped"


def test_words_beside_a_gap_in_the_sound_choose_nothing(theatre, listener, data):
    visitor = playing(theatre(MOVIE, listener))
    visitor.send(type="microphone", mode="open")
    visitor.send(type="gap")
    stream(visitor, read_audio(data / START), QUIET, QUIET, read_audio(data / HELP), QUIET)
    assert visitor.event("end")["ending"] == "helped"


@pytest.mark.parametrize("held_on", [0, 3])
def test_a_gap_spoils_only_the_press_that_it_falls_in(theatre, listener, data, held_on):
    visitor = playing(theatre(MOVIE, listener))
    visitor.send(type="microphone", mode="held")
    stream(visitor, read_audio(data / START))
    visitor.send(type="gap")
    stream(visitor, QUIET[:0], *[QUIET] * held_on)
    visitor.send(type="microphone", mode="off")
    visitor.next("hearing", stage="busy")
    visitor.send(type="microphone", mode="held")
    stream(visitor, read_audio(data / HELP))
    visitor.send(type="microphone", mode="off")
    assert visitor.event("end")["ending"] == "helped"


def test_more_speech_than_can_be_heard_is_dropped_and_the_room_goes_on(theatre, listener, data):
    house = theatre(MOVIE, listener)
    visitor, word = playing(house), read_audio(data / "speech/an4/an127-mcen-b.ogg")
    for _ in range(12):
        visitor.send(type="microphone", mode="held")
        stream(visitor, word)
    visitor.next("hearing", stage="busy")
    visitor.act("choose", choice="drink")
    assert visitor.event("end")["ending"] == "drank"


def test_typed_words_are_matched_by_their_meaning(theatre, listener):
    visitor = playing(theatre(MOVIE, listener))
    visitor.act("words", text="I won't drink the cold river water")
    assert not visitor.event("heard")["understood"]
    visitor.act("words", text="I'll take a sip from the chilly river")
    assert visitor.event("end")["ending"] == "drank"


@pytest.mark.parametrize(("answer", "ending"), [("Yes!", "drank"), ("no", "helped")])
def test_unsure_words_get_a_did_you_mean(theatre, answer, ending):
    visitor = playing(theatre(MOVIE))
    visitor.act("words", text="river")
    assert visitor.next("doubt")["phrase"] == "Drink the cold river water"
    visitor.act("words", text=answer)
    visitor.next("doubt", phrase=None)
    if answer == "no":
        visitor.act("words", text="zebra")
        assert not visitor.event("heard", text="zebra")["understood"]
        visitor.act("words", text="help")
    assert visitor.event("end")["ending"] == ending


@pytest.mark.parametrize("sound", [b"\0\0", b"\0"])
def test_sound_before_a_microphone_or_in_half_samples_closes_the_connection(theatre, sound):
    visitor = theatre(MOVIE).visit()
    if len(sound) % 2:
        visitor.send(type="microphone", mode="open")
    visitor.socket.send(sound)
    with pytest.raises(ConnectionClosed) as closed:
        visitor.next("never")
    assert closed.value.rcvd.code == protocol.CLOSE_MALFORMED


def test_without_its_models_a_movie_says_so_and_plays_by_typing(launch, tmp_path):
    offline = os.environ | {"HF_HUB_OFFLINE": "1"}
    server = launch("play", write_movie(tmp_path / "m", MOVIE), "--models", tmp_path, env=offline)
    with connect(f"{server.link.replace('http', 'ws')}/socket", proxy=None) as socket:

        def send_until(message, wanted):
            socket.send(json.dumps(message))
            while wanted not in (text := socket.recv(60)):
                pass
            return text

        assert "lacks its speech models" in send_until({"type": "hello"}, '"missing"')
        send_until({"type": "take", "role": "player"}, '"you":"player"')
        send_until({"type": "start"}, '"ask"')
        send_until({"type": "act", "input": {"kind": "words", "text": "help"}}, '"helped"')
    assert any("footlights models" in line for line in server.stdout)


def test_a_spoken_answer_is_kept_without_a_closing_full_stop(theatre, listener, data):
    story = """
        # movie.yaml
        variables: {word: ""}
        # scenes/a.yaml
        script: [{ask: anyone, into: word}, {end: a, text: "{lower(word)}"}]
    """
    visitor = playing(theatre(story, listener))
    visitor.send(type="microphone", mode="open")
    stream(visitor, read_audio(data / HELP), QUIET)
    assert visitor.event("end")["text"] == "help"
