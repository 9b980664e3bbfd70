import tracemalloc

import mir_eval
import numpy as np
import pytest
import soundfile
from songs import SONGS, TEMPOS, drumming, off_beat

from footlights.senses.audio import read_audio
from footlights.senses.music import Follower, follow
from footlights.senses.samples import RATE

TIME = np.arange(8 * RATE) / RATE
HISS = np.random.default_rng(1).normal(0, 0.1, len(TIME))


def beats(sound, rate=RATE):
    return np.array([pulse.time for pulse in Follower(rate).feed(sound)])


def heard(*pieces):
    follower = Follower(RATE)
    pulses = [pulse for piece in pieces for pulse in follower.feed(piece)]
    return pulses, follower.next_beat, follower.tempo, follower.styles


@pytest.mark.parametrize(
    ("tempo", "rate"), [(72, 8000), (97, 11_025), (120, 16_000), (133, 44_100), (150, 48_000)]
)
def test_every_beat_is_found_within_three_seconds_at_any_rate(tempo, rate):
    follower = Follower(rate)
    times = np.array([pulse.time for pulse in follower.feed(drumming(tempo, 8, rate))])
    settled = times[times > 3]
    assert off_beat(settled, tempo).max() < 0.025
    assert len(settled) == pytest.approx(5 * tempo / 60, abs=1)
    assert follower.tempo == pytest.approx(tempo, rel=0.015)


@pytest.mark.parametrize("seed", range(3))
def test_how_the_stream_is_cut_changes_nothing(seed):
    sound = drumming(seconds=4)
    cuts = np.sort(np.random.default_rng(seed).integers(0, len(sound), 3 * 20**seed))
    whole = heard(sound)
    assert whole[0]
    assert heard(*np.split(sound, cuts), sound[:0]) == whole


def test_a_beat_is_given_before_it_sounds():
    follower, sound, early = Follower(RATE), drumming(), []
    for end in range(160, len(sound), 160):
        early += [pulse.time - end / RATE for pulse in follower.feed(sound[end - 160 : end])]
    assert len(early) > 10
    assert -1e-9 <= min(early) <= max(early) <= 0.05


def test_a_recording_is_followed_up_to_a_time_whatever_comes_after(tmp_path):
    followed = []
    for ending in drumming(150, 3), 2 * HISS[: 3 * RATE], np.zeros(0):
        soundfile.write(tmp_path / "a.wav", np.append(drumming(100, 4), ending), RATE, "FLOAT")
        followed.append(follow(tmp_path / "a.wav"))
    cut = followed.pop()
    assert len(cut.beats) >= 3
    for each in followed:
        assert [beat for beat in each.beats if beat <= 4] == cut.beats
        assert each.moments[: len(cut.moments)] == cut.moments


def test_the_next_beat_is_foreseen():
    _, coming, *_ = heard(drumming(120, 5.2))
    assert coming == pytest.approx(5.5, abs=0.025)


def test_loudness_changes_nothing():
    loud, quiet = heard(drumming()), heard(drumming() / 300)
    assert np.array(quiet[0][1:]) == pytest.approx(np.array(loud[0][1:]), abs=0.011)
    assert quiet[3] == pytest.approx(loud[3], abs=0.03)


def test_a_change_of_tempo_is_followed():
    times = beats(np.append(drumming(100, 6), drumming(130, 12))) - 6
    assert off_beat(times[times > 7], 130).max() < 0.025
    assert sum(times > 7) >= 10


def test_when_the_music_stops_the_beats_stop_and_the_style_eases_to_neutral():
    pulses, coming, tempo, styles = heard(drumming(120, 5), np.zeros(5 * RATE))
    assert 4 < pulses[-1].time < 7
    assert (coming, tempo) == (None, None)
    assert styles["neutral"] > 0.99


@pytest.mark.parametrize(
    "sound",
    [
        pytest.param(0 * TIME, id="silence"),
        pytest.param(0 * TIME + 0.5, id="an offset"),
        pytest.param(np.round(HISS * 8) / 32768, id="dither"),
        pytest.param(HISS, id="hiss"),
        pytest.param(np.convolve(HISS, np.hanning(99) / 9, "same"), id="rumble"),
        pytest.param(0.3 * np.sin(2 * np.pi * 50 * TIME) ** 3, id="hum"),
        pytest.param(HISS * (TIME > 2), id="a fan switched on"),
        pytest.param(HISS * np.exp(-((TIME - 2) % 8) / 0.03), id="a bang"),
        pytest.param(HISS * (np.exp(-((TIME - 1) % 8) / 0.03) + 1e-4), id="a bang in a room"),
        pytest.param(np.resize([np.nan, np.inf, -np.inf], len(TIME)), id="not numbers"),
    ],
)
def test_what_is_not_music_has_no_beat_and_is_neutral(sound):
    pulses, coming, tempo, styles = heard(sound)
    assert (pulses, coming, tempo) == ([], None, None)
    assert styles["neutral"] > 0.99


def test_a_few_broken_samples_do_not_lose_the_beat():
    sound = drumming()
    sound[[30_000, 50_001, 70_003]] = np.nan, np.inf, 1e300
    pulses, _, tempo, styles = heard(sound)
    assert off_beat([pulse.time for pulse in pulses[-6:]], 120).max() < 0.025
    assert tempo == pytest.approx(120, rel=0.015)
    assert sum(styles.values()) == pytest.approx(1)


def test_a_wrong_rate_or_shape_is_refused():
    with pytest.raises(ValueError, match="rate must be from 8000"):
        Follower(44)
    with pytest.raises(ValueError, match="mono"):
        Follower(RATE).feed(np.zeros((100, 2)))


def test_a_long_stream_takes_no_more_memory():
    follower, sound = Follower(RATE), drumming(seconds=5)
    follower.feed(np.tile(sound, 2))
    tracemalloc.start()
    held = []
    for _ in range(2):
        follower.feed(sound)
        held.append(tracemalloc.get_traced_memory()[0])
    tracemalloc.stop()
    assert held[1] - held[0] < 20_000


@pytest.mark.parametrize(("style", "tempo"), TEMPOS.items())
@pytest.mark.full
def test_each_example_song_has_its_style_and_keeps_its_beat_round_the_loop(style, tempo):
    song = read_audio(SONGS / f"{style}.ogg")
    follower, times, weights = Follower(RATE), [], []
    for piece in np.array_split(np.append(song, song[: 3 * RATE]), 300):
        times += [pulse.time for pulse in follower.feed(piece) if pulse.time > 4]
        weights.append([*follower.styles.values()])
    assert off_beat(times, tempo).max() < 0.04
    assert len(times) == pytest.approx((len(song) / RATE - 1) * tempo / 60, abs=1.1)
    assert [*follower.styles][np.mean(weights, axis=0).argmax()] == style
    assert np.sum(weights, axis=1) == pytest.approx(1)
    assert np.min(weights) >= 0
    assert np.abs(np.diff(weights, axis=0)).max() < 0.25


@pytest.mark.parametrize("clip", ["disco_00004", "country_00004"])
def test_real_songs_get_the_beats_that_people_marked(data, clip):
    file = data / "music" / "beats" / f"{clip}.opus"
    marked = np.loadtxt(file.with_suffix(".beats"))[:, 0]
    assert mir_eval.beat.f_measure(marked, np.array(follow(file).beats)) > 0.8


def test_talk_has_next_to_no_beats(data):
    clips = sorted((data / "voice-emotion-english" / "clips").glob("*.ogg"))[::61]
    assert len(beats(np.concatenate([read_audio(clip) for clip in clips]))) <= 3
