"""Stereo, the curved screen and placed sound, measured in pixels and decibels."""

import io
import math
import time

import numpy as np
import pytest
from PIL import Image
from playwright.sync_api import expect
from tones import tone

from footlights.export.targets import Export

RED, GREEN, BLUE = range(3)
WIDTH = 800
SCREEN = {"viewport": {"width": WIDTH, "height": 400}, "reduced_motion": "reduce"}
PLAYER = "players: [ann]"


def post(colour, degrees, metres):
    x, y = (metres * part(math.radians(degrees)) for part in (math.sin, math.cos))
    size = [metres / 25, metres / 25, metres * 2]
    return f"{{shape: cylinder, colour: '{colour}', glow: 1, at: [{x}, {y}], size: {size}}}"


def yard(script, *posts):
    """Ann looks up the stage, at a green card 4 m off."""
    return {
        "green.svg": '<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9">'
        '<rect width="9" height="9" fill="lime"/></svg>',
        "characters/ann.yaml": "{picture: green.svg, size: [40, 180]}",
        "characters/card.yaml": "{picture: green.svg, size: [40, 260]}",
        "sets/yard.yaml": f"""
            sky: {{top: black, horizon: black, stars: 0}}
            ground: {{colour: black}}
            fog: {{distance: 900}}
            marks: {{gate: [3, 2]}}
            cameras:
              front: {{at: [0, -3, 1.5], look: [0, 4, 1.5]}}
              back: {{at: [0, 9, 1.5], look: [0, 0, 1.5]}}
            props: [{", ".join(posts)}]
        """,
        "scenes/one.yaml": f"""
            set: yard
            cast: [{{who: ann, at: [0, 0], facing: [0, 400]}}, {{card: [0, 400]}}]
            cues:
              touched: {{gains: {{click: card}}, do: [{{end: touched}}]}}
              cut: {{gains: {{key: c}}, do: [{{shot: camera front}}]}}
            script: [{{shot: first person}}, {script}, {{wait: 999}}, end]
        """,
    }


def eventually(check):
    """Frames and sounds come in their own time."""
    deadline = time.monotonic() + 20
    while True:
        try:
            return check()
        except AssertionError:
            if time.monotonic() > deadline:
                raise


def picture(page):
    return np.asarray(Image.open(io.BytesIO(page.screenshot())).convert("RGB"), dtype=int)


def stripes(pixels, channel):
    """The middle of each upright stripe of a primary colour, a little above the horizon."""
    row = pixels[120:140].mean(axis=0)
    strength = (2 * row[:, channel] - row.sum(axis=1)).clip(0)
    lit = np.flatnonzero(strength > 15)
    assert lit.size
    runs = np.split(lit, np.flatnonzero(np.diff(lit) > 1) + 1)
    return [np.average(run + 0.5, weights=strength[run]) for run in runs]


def expect_disparities(page, near, far):
    """How many pixels further right the right eye sees each post. The card is always at 0."""

    def check():
        left, right = np.hsplit(picture(page), 2)
        apart = [stripes(right, n)[0] - stripes(left, n)[0] for n in (RED, GREEN, BLUE)]
        assert apart == pytest.approx([near, 0, far], abs=1.2)

    eventually(check)


def choose(page, label, value):
    page.get_by_role("button", name="Settings").click()
    control = page.get_by_label(label)
    if value is True:
        control.check()
    else:
        (control.fill if value.isdigit() else control.select_option)(value)
    page.keyboard.press("Escape")


def test_each_eye_gets_its_own_picture_and_the_same_words(movie, serve, play_alone):
    ask = "{ask: anyone, choices: {wave: {label: Wave to the card}}}"
    files = yard(ask, post("#ff0000", -12, 2.6), post("#0000ff", 12, 40))
    page = play_alone(f"{serve(movie(files, PLAYER))}?stereo=full&quality=low", **SCREEN)
    # 2% of an eye's 400 pixels, times 1 - 4 m / depth.
    near, far = (8 * (1 - 4 / (metres * math.cos(math.radians(12)))) for metres in (2.6, 40))
    expect_disparities(page, near, far)
    choose(page, "Eye distance", "128")
    expect_disparities(page, 2 * near, 2 * far)
    choose(page, "Swap eyes", True)
    choose(page, "3D picture", "Side by side, half width (3D television)")
    expect_disparities(page, -2 * near, -2 * far)
    choose(page, "Eye distance", "0")
    expect_disparities(page, 0, 0)

    option = page.get_by_role("button", name="Wave to the card")
    x, y, width, height = map(round, option.bounding_box().values())
    left, right = (half[y : y + height, x : x + width] for half in np.hsplit(picture(page), 2))
    assert (left.min(axis=-1) > 120).sum() > 30 and abs(left - right).mean() < 3
    page.mouse.click(WIDTH / 2 + x + width / 2, y + height / 2)
    expect(option).to_be_hidden()
    page.mouse.click(stripes(picture(page), GREEN)[1], 180)
    expect(page.locator(".closing")).to_have_attribute("data-ending", "touched")


@pytest.mark.full
def test_an_export_wraps_round_a_cylinder_and_remembers_its_glasses(movie, visit, tmp_path):
    angles = [-110, -75, -40, 15, 45, 75, 105]  # those on the right are on seams
    files = yard("{wait: 1}", *(post("#0000ff", degrees, 30) for degrees in angles))
    file = tmp_path / "yard.html"
    file.write_bytes(Export.plan(movie(files, PLAYER), "html").content())
    page = visit(f"{file.as_uri()}?arc=270&quality=low", **SCREEN)
    page.get_by_role("button", name="Start").click()

    def wrapped():
        places = [WIDTH * (0.5 + degrees / 270) for degrees in angles]
        assert stripes(picture(page), BLUE) == pytest.approx(places, abs=1.5)

    eventually(wrapped)
    choose(page, "3D picture", "Red and cyan glasses")

    def tinted():
        """Through these glasses pure green is seen by the red eye too."""
        red, green, _ = picture(page)[195, WIDTH // 2]
        assert red > 0.6 * green > 60

    eventually(tinted)
    page.goto(file.as_uri())
    page.get_by_role("button", name="Settings").click()
    expect(page.get_by_label("3D picture")).to_have_value("Red and cyan glasses")
    expect(page.get_by_label("Curved screen")).not_to_be_checked()


LISTEN = """
const connect = AudioNode.prototype.connect;
let ears;
AudioNode.prototype.connect = function (target, ...rest) {
  if (target instanceof AudioDestinationNode) {
    const stereo = new GainNode(this.context, {channelCountMode: "explicit"});
    const splitter = connect.call(connect.call(this, stereo), new ChannelSplitterNode(this.context));
    ears = [0, 1].map((ear) =>
      connect.call(splitter, new AnalyserNode(this.context, {smoothingTimeConstant: 0}), ear));
  }
  return connect.call(this, target, ...rest);
};
window.decibels = (hertz) => ears.map((ear) => {
  const bins = new Float32Array(ear.frequencyBinCount);
  ear.getFloatFrequencyData(bins);
  return Math.max(-200, bins[Math.round(hertz * ear.fftSize / ear.context.sampleRate)]);
});
"""
MUSIC, VOICE, BELL = 375, 1500, 3000
FULL = -20
"""About what the analyser reads for one of these tones as it was recorded."""


def expect_heard(page, hertz, rightwards, quietest=FULL - 4):
    """`rightwards` bounds how many decibels louder it is on the right."""

    def check():
        left, right = page.evaluate("decibels", hertz)
        assert rightwards[0] <= right - left <= rightwards[1]
        assert max(left, right) > quietest

    eventually(check)


def sounds():
    return {f"{hertz}.wav": tone(hertz, 60) for hertz in (MUSIC, VOICE, BELL)}


@pytest.mark.full
def test_sounds_come_from_their_places_and_follow_a_cut(movie, serve, play_alone):
    script = f"""{{music: {MUSIC}.wav, seconds: 0}}, {{jump: [-200, 400], who: card}},
        {{shot: camera back}}, {{sound: {BELL}.wav, at: gate}},
        {{say: Here., who: card, voice: {VOICE}.wav}}""".replace("\n", "")
    files = yard(script) | sounds()
    page = play_alone(f"{serve(movie(files, PLAYER))}?quality=low", script=LISTEN, **SCREEN)
    expect_heard(page, VOICE, (3, 9))
    expect_heard(page, BELL, (-30, -3), FULL - 10)
    expect_heard(page, MUSIC, (0, 0), FULL - 14)
    page.keyboard.press("c")
    expect_heard(page, VOICE, (-9, -2))
    expect_heard(page, BELL, (3, 30), FULL - 10)
    choose(page, "Sound for", "mono")
    expect_heard(page, VOICE, (0, 0))
    choose(page, "Sound for", "headphones")
    expect_heard(page, BELL, (3, 30), FULL - 10)


@pytest.mark.full
def test_a_flat_stage_pans_by_x_and_has_no_3d_settings(movie, serve, play_alone):
    files = {
        "characters/dog.yaml": "{text: dog}",
        "scenes/one.yaml": f"""
            cast: [{{dog: [-480, 0]}}]
            script:
              - {{sound: {BELL}.wav, at: dog}}
              - {{narrate: Listen., voice: {VOICE}.wav}}
              - {{walk: [480, 0], who: dog, speed: 3000}}
              - wait: 999
              - end
        """,
    }
    page = play_alone(f"{serve(movie(files | sounds()))}?stereo=full", script=LISTEN)
    expect_heard(page, BELL, (-8.2, -7.2))
    expect_heard(page, VOICE, (0, 0))
    page.get_by_role("button", name="Continue").click()
    expect_heard(page, BELL, (7.2, 8.2))
    page.get_by_role("button", name="Settings").click()
    expect(page.get_by_label("Sound for")).to_have_value("speakers")
    expect(page.get_by_label("3D picture")).to_have_count(0)
