"""What really reaches the loudspeakers, told apart by pitch."""

import pytest
from playwright.sync_api import expect
from tones import tone

MUSIC, OTHER_MUSIC, SPEECH, EFFECT = 400, 900, 1500, 2500

LISTEN = """
const connect = AudioNode.prototype.connect;
let ear;
AudioNode.prototype.connect = function (target) {
  if (target instanceof AudioDestinationNode) {
    ear ??= new AnalyserNode(this.context, {smoothingTimeConstant: 0});
    connect.call(this, ear);
  }
  return connect.call(this, target);
};
const start = AudioBufferSourceNode.prototype.start;
AudioBufferSourceNode.prototype.start = function (...when) {
  start.apply(this, when);
  console.log("cued");
};
window.decibels = (hertz) => {
  const bins = new Float32Array(ear.frequencyBinCount);
  ear.getFloatFrequencyData(bins);
  return Math.max(-200, bins[Math.round(hertz * ear.fftSize / ear.context.sampleRate)]);
};
"""
FULL = (-23, -18)
"""The analyser's reading of a tone of amplitude 0.5, in decibels."""
DUCKED = (-34, -28)
SILENT = (-200, -70)


def expect_level(page, hertz, level):
    for _ in range(300):
        if level[0] <= (heard := page.evaluate("decibels", hertz)) <= level[1]:
            return
        page.wait_for_timeout(50)
    raise AssertionError(f"{hertz} Hz is at {heard:.0f} dB, outside {level}")


@pytest.fixture
def folder(movie):
    scene = """
        script:
          - {music: lament.wav, seconds: 0.2}
          - ask: anyone
            choices: {speak: {label: Speak}}
          - {narrate: Listen., voice: voice.wav}
          - ask: anyone
            choices: {change: {label: Change}}
          - sound: lost.wav
          - sound: bell.wav
          - {music: dance.wav, seconds: 0.2}
          - wait: 999
          - end
    """
    return movie(
        {
            "scenes/one.yaml": scene,
            "lament.wav": tone(MUSIC, 1),
            "dance.wav": tone(OTHER_MUSIC, 1),
            "voice.wav": tone(SPEECH, 60),
            "bell.wav": tone(EFFECT, 30),
            "lost.wav": tone(EFFECT, 1),
        }
    )


def test_music_ducks_under_speech_and_each_channel_has_its_volume(folder, serve, play_alone):
    link = serve(folder)
    (folder / "lost.wav").write_bytes(b"no longer a sound")
    page = play_alone(link, script=LISTEN)
    expect_level(page, MUSIC, FULL)
    page.get_by_role("button", name="Speak").click()
    expect_level(page, SPEECH, FULL)
    expect_level(page, MUSIC, DUCKED)
    page.get_by_role("button", name="Continue").click()
    expect_level(page, SPEECH, SILENT)
    expect_level(page, MUSIC, FULL)

    page.get_by_role("button", name="Change").click()
    expect_level(page, EFFECT, FULL)
    expect_level(page, MUSIC, SILENT)
    page.get_by_role("button", name="Settings").click()
    page.get_by_label("Effects").fill("0")
    expect_level(page, EFFECT, SILENT)
    expect_level(page, OTHER_MUSIC, FULL)


@pytest.mark.full
def test_sound_that_the_browser_holds_back_starts_at_a_click(folder, serve, play_alone, visit):
    link = serve(folder)
    play_alone(link)
    late = visit("about:blank", script=LISTEN)
    # Playwright's own queries count as gestures, so none may come before the music is cued.
    with late.expect_console_message(lambda message: message.text == "cued"):
        late.goto(link)
    expect(late.get_by_role("button", name="Sound is off")).to_be_visible()
    expect_level(late, MUSIC, SILENT)
    late.get_by_role("button", name="Sound is off").click()
    expect_level(late, MUSIC, FULL)
    expect(late.get_by_role("button", name="Sound is off")).to_be_hidden()
