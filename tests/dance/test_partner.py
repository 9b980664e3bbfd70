"""The partner, on a floor with a metronome."""

import math

import numpy as np
import pytest

from footlights.dance import Doing, Partner, built_in_moves
from footlights.motion.faults import MotionError
from footlights.motion.moves import MOVES as ACTS
from footlights.motion.restyling.stream import joined
from footlights.motion.standard import INDEX
from footlights.motion.styles import STYLES
from footlights.senses.body.points import POINT, POINTS, Take

MOVES = built_in_moves()


def only(*names):
    return {name: MOVES[name] for name in names}


def path(motion, bone):
    return motion.world().positions[:, INDEX[bone]]


def droop(motion):
    points = Take.of(motion).points
    return (points[:, POINT["head"], 1] - points[:, POINT["nose"], 1]).mean()


def test_it_answers_a_move_from_the_table(floor):
    partner = floor(mirrors=0).play(5, "plane").partner
    assert (partner.dancer, partner.seen, partner.doing.how) == ("dancing", "plane", "answer")
    assert partner.doing.move in MOVES["plane"].answers


@pytest.mark.parametrize(("mirrored", "late"), [(False, 0), (False, 1), (True, 1)])
def test_it_mirrors_on_the_facing_side_and_the_same_count(floor, mirrored, late):
    disco = MOVES["disco"].mirrored() if mirrored else MOVES["disco"]
    dance = floor(mirrors=1).play(7, disco, late=late)
    assert dance.partner.doing == Doing("mirror", "disco")
    theirs = disco.at(np.arange(151, 211) / 15 - late)
    reflected = path(theirs, "rightHand") * (-1, 1, 1)
    assert path(dance.motion(5), "leftHand") == pytest.approx(reflected, abs=0.02)


def test_it_leads_a_still_dancer_through_different_moves_as_its_seed_says(floor):
    dance = floor(seed=3).play(18, "still")
    assert [how for how, _ in dance.did] == ["idle", *["lead"] * 3] and len(set(dance.did)) == 4
    assert floor(seed=3).play(10).did == dance.did[:3] != floor(seed=4).play(10).did


def test_it_keeps_a_move_that_the_dancer_takes_up_and_leads_again_when_they_stop(floor):
    dance = floor(mirrors=0).play(2, "still")
    led = dance.partner.doing.move
    assert dance.play(4, led).partner.doing == Doing("mirror", led)
    summary = dance.play(6, "still").partner.summary()
    assert dance.partner.doing.how == "lead"
    assert (summary.leads, summary.followed) == (2, 1)


@pytest.mark.full
def test_it_idles_in_silence_but_still_sees(floor):
    dance = floor().play(3).play(5, "star", tempo=None)
    assert (dance.partner.doing, dance.partner.seen) == (Doing("idle"), "star")
    assert np.ptp(path(dance.motion(5), "leftHand"), axis=0).max() < 0.08
    assert dance.partner.summary().moves == {}


def test_it_idles_when_it_hears_no_more_and_sees_no_more(floor):
    partner = floor().play(4, "star").partner
    partner.pose(600)
    assert (partner.doing, partner.dancer, partner.seen) == (Doing("idle"), "absent", None)


@pytest.mark.parametrize("style", STYLES)
@pytest.mark.full
def test_its_steps_keep_to_a_drifting_beat_in_every_style(floor, style):
    dance = floor(only("clap", "march", "star")).play(18, tempo=(90, 125), style=style)
    assert len(dance.steps()) > 24 and np.abs(dance.steps()).max() < 0.06


@pytest.mark.parametrize(("tempo", "steps"), [(36, 72), (70, 70), (150, 150), (190, 95)])
def test_it_goes_into_half_or_double_time(floor, tempo, steps):
    dance = floor(only("march")).play(3, tempo=110).play(15, tempo=tempo)
    assert len(dance.steps(9)) == pytest.approx(steps * (dance.beats[-1] - 9) / 60, abs=1.1)


@pytest.mark.full
def test_nothing_pops_as_moves_styles_and_the_beat_change(floor, dancers):
    dance = floor(mirrors=0.5).play(1, tempo=None)
    for name, style in zip(MOVES, 2 * [*STYLES], strict=False):
        dance.count += 0.45
        dance.play(3.5, name, tempo=100, style=style)
    dance.play(2, tempo=None)
    assert len(dance.did) > 8
    # Catching up with the beat runs the count at up to 140.
    briskest = floor(only("disco")).play(5, tempo=140, style="cheerful").motion(3)
    assert dancers.jolts(dance.motion()).max() < 1.1 * dancers.jolts(briskest).max()


def test_it_moves_less_to_calm_music_than_to_passionate_and_droops_to_dark(floor):
    calm, passionate, dark = (
        floor(only("march")).play(7, style=style).motion(4)
        for style in ("calm", "passionate", "dark")
    )
    assert (
        path(passionate, "leftHand").std(axis=0).sum()
        > 1.3 * path(calm, "leftHand").std(axis=0).sum()
    )
    assert droop(dark) > droop(calm) + 0.025


def test_the_strongest_of_a_songs_mixed_feelings_shows(floor):
    def reach(**feelings):
        style = {"neutral": 0.2, "cheerful": 0.15, "dark": 0.15} | feelings
        motion = floor(only("march")).play(6, style=style).motion(4)
        return path(motion, "leftHand").std(axis=0).sum()

    assert reach(passionate=0.35, calm=0.15) > 1.3 * reach(passionate=0.15, calm=0.35)


def test_it_can_take_the_dancers_feeling_and_not_the_musics(floor, dancers):
    sad = dancers.styled(MOVES["march"], STYLES["dark"])
    dances = [
        floor(follows=follows, mirrors=1).play(9, sad, tempo=84, style="cheerful")
        for follows in ("music", "both", "dancer")
    ]
    music, both, dancer = (droop(dance.motion(7)) for dance in dances)
    assert music + 0.01 < both < dancer - 0.01
    assert dances[0].partner.summary().feeling == "dark"


def test_a_key_stands_in_for_a_move_and_dances_it_on_the_beat(floor, dancers):
    dance, own = floor(mirrors=0, seed=1).play(2.2), []
    assert dance.partner.dancer_pose(dance.now) is None
    dance.partner.press(dance.now, " March")
    dance.play(1 / 30)
    while pose := dance.partner.dancer_pose(dance.now):
        own.append(pose)
        dance.play(1 / 30)
    assert dance.did[2].how == "answer" and dance.did[2].move in MOVES["march"].answers
    steps = dancers.landings(2.2 + (1 + np.arange(len(own))) / 30, joined(own))
    assert len(steps) >= 7 and np.abs((steps + 1 / 30 + 0.25) % 0.5 - 0.25).max() < 0.06
    rest = path(ACTS["idle"].motion(), "head").mean(axis=0)
    assert np.abs(path(joined([own[0], own[-1]]), "head") - rest).max() < 0.06
    assert (dance.partner.seen, list(dance.partner.summary().moves)) == (None, ["march"])


def test_a_key_for_no_move_is_refused():
    with pytest.raises(MotionError, match=r'no move "twsit". Did you mean "twist"\?'):
        Partner().press(0, "twsit")


def test_a_feeling_to_follow_must_be_the_musics_or_the_dancers():
    with pytest.raises(MotionError, match="Choose from music, both, dancer"):
        Partner(follows="me")


def test_the_summary_says_what_was_danced(floor):
    summary = floor().play(5, "still").play(9, "flap").play(6, "sway").partner.summary()
    assert (list(summary.moves), summary.variety) == (["flap", "sway"], 2)
    assert summary.seconds == pytest.approx(19.5, abs=0.1)
    assert summary.danced == pytest.approx(0.75, abs=0.05)


@pytest.mark.parametrize(
    ("how", "on_beat"),
    [
        ({}, True),
        ({"late": 0.25}, True),
        ({"pace": 0.5}, True),
        ({"pace": 1.17}, False),
        ({"late": 0.65}, False),
    ],
)
@pytest.mark.full
def test_the_summary_tells_a_dancer_who_keeps_the_beat(floor, how, on_beat):
    score = floor().play(14, "clap", **how).partner.summary().on_beat
    assert score > 0.8 if on_beat else score < 0.25


@pytest.mark.filterwarnings("error")
def test_nonsense_never_spoils_a_pose():
    chance, partner, now = np.random.default_rng(5), Partner(follows="both"), -5.0
    odd = [math.nan, math.inf, -math.inf, 0, -1, 1e300]

    def or_odd(value):
        return chance.choice(odd) if chance.random() < 0.1 else value

    for _ in range(150):
        now += chance.choice([0, 0.03, 0.03, 0.03, 0.4, -0.2, 5])
        styles = {"dark": or_odd(0.5), "purple": 1}
        partner.hear(now, or_odd(now + chance.random()), or_odd(chance.uniform(20, 400)), styles)
        partner.see(or_odd(now), chance.normal(size=(len(POINTS), 3)) * or_odd(1e-9))
        if chance.random() < 0.1:
            partner.press(or_odd(now), chance.choice(list(MOVES)))
        for pose in filter(None, [partner.pose(now), partner.dancer_pose(now)]):
            assert pose.frames == 1 and np.abs(pose.world().positions).max() < 3
    assert 0 <= partner.summary().on_beat <= 1


def test_it_waits_for_a_beat_that_holds_and_changes_speed_smoothly():
    partner, counts = Partner(), []
    for frame in range(150):
        now = frame / 30
        beat = 0.375 * (frame // 8 % 2) if now < 2 else 0
        partner.hear(now, beat, 80 if now < 4 else 160, {})
        partner.pose(now)
        counts.append(partner.count)
        assert partner.doing.how == "idle" or now > 2
    assert partner.doing.how == "lead"
    speeds = np.diff(counts[110:]) * 1800
    assert speeds[-1] == pytest.approx(160, abs=15) and np.abs(np.diff(speeds)).max() < 70
