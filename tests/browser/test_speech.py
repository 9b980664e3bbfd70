"""Real recordings go through Chromium's fake microphone to a server with the real models."""

import re
from urllib.parse import urljoin

import numpy
import pytest
import soundfile
from axe import AXE, FAULTS
from playwright.sync_api import expect
from tiny import write_movie

from footlights.senses.audio import read_audio

RATE = 16_000
STOP = "speech/an4/an134-fkdo-b.ogg"
ANGRY = "voice-emotion-english/clips/03-01-05-02-02-01-05.ogg"
"""It says "Dogs are sitting by the door"."""
RETORT = "voice-emotion/clips/03a01Wa.ogg"
UNSURE = "I will pay the ferryman with a gold ring"
LOADING_MS = 120_000

MOVIE = """
    # movie.yaml
    title: The Ferry
    # characters/charon.yaml
    name: Charon
    figure: {mask: elder}
    temper:
      hears: {angry: {feels: angry, level: 3}}
      shows:
        angry:
          say: [{text: Lower your voice., voice: retort.wav}]
    # scenes/a.yaml
    cast: [charon]
    script:
      - ask: anyone
        prompt: The boat is leaving.
        choices:
          stop: {words: stop, do: [{end: stopped, text: The boat stops.}]}
          pay: {words: I will pay the ferryman with a silver coin, do: [{end: paid, text: He takes it.}]}
          news: {label: Any news?}
      - {say: Dogs are sitting by the door., who: charon, voice: line.wav}
      - end
"""

WATCH = """
window.played = [];
const start = AudioBufferSourceNode.prototype.start;
AudioBufferSourceNode.prototype.start = function (...when) {
  this.addEventListener("ended", () => played.push(this.buffer.duration.toFixed(2)));
  start.apply(this, when);
};
window.tracks = [];
const open = MediaDevices.prototype.getUserMedia;
MediaDevices.prototype.getUserMedia = async function (wish) {
  const stream = await open.call(this, wish);
  tracks.push(...stream.getTracks());
  return stream;
};
window.sent = [];
const note = ({data}) => (window.ears ||= JSON.parse(data).state === "ready");
const send = WebSocket.prototype.send;
WebSocket.prototype.send = function (message) {
  window.socket = this;
  this.addEventListener("message", note);
  sent.push(typeof message === "string" ? JSON.parse(message) : message.byteLength);
  send.call(this, message);
};
"""


@pytest.fixture(scope="module")
def microphone_file(tmp_path_factory):
    return tmp_path_factory.mktemp("microphone") / "sound.wav"


@pytest.fixture(scope="module")
def browser(chromium, microphone_file):
    fake = "--use-fake-device-for-media-stream", "--deny-permission-prompts"
    with chromium(*fake, f"--use-file-for-fake-audio-capture={microphone_file}") as browser:
        yield browser


@pytest.fixture
def utter(data, microphone_file):
    """`utter(clip)` is what the microphone plays when next turned on: once, or over and over."""

    def load(clip, again=False):
        # The file plays from the moment that the device opens, before the page is ready for it.
        lead, pause = numpy.zeros(RATE * 3 // 2), numpy.zeros(0 if again else RATE * 120)
        sound = [lead, read_audio(data / clip), pause]
        soundfile.write(microphone_file, numpy.concatenate(sound), RATE)

    return load


@pytest.fixture(scope="module")
def folder(data, tmp_path_factory):
    folder = write_movie(tmp_path_factory.mktemp("movie"), MOVIE)
    soundfile.write(folder / "retort.wav", read_audio(data / RETORT), RATE)
    soundfile.write(folder / "line.wav", numpy.tile(read_audio(data / ANGRY), 20), RATE)
    return folder


@pytest.fixture(scope="module")
def theatre(folder, launch_for_module):
    """The address at which each visitor gets a new room."""
    return urljoin(launch_for_module("play", folder).link, "/")


@pytest.fixture
def enter(theatre, visit):
    """`enter()` gives a page in a new room's lobby, once the server can hear."""

    def open_page(allowed=True, script=""):
        permissions = ["microphone"] if allowed else []
        options = {"webgl": False, "reduced_motion": "reduce", "permissions": permissions}
        page = visit(theatre, script=WATCH + script, **options)
        page.wait_for_function("() => window.ears", timeout=LOADING_MS)
        return page

    return open_page


def press(page, name):
    page.get_by_role("button", name=name, exact=True).click()


def type_in(page, words):
    page.get_by_label("Say something").fill(words)
    page.keyboard.press("Enter")


def frames_sent(page):
    return [size for size in page.evaluate("sent") if isinstance(size, int)]


def modes_sent(page):
    return page.evaluate("sent.flatMap((message) => message.mode ?? [])")


def readout(page):
    return page.locator(".controls .readout > :first-child")


def test_a_spoken_word_takes_its_branch(enter, utter):
    utter(STOP)
    page = enter()
    press(page, "Start")
    press(page, "Microphone")
    expect(page.locator(".closing")).to_contain_text("The boat stops.")
    assert set(frames_sent(page)) == {2048}
    page.wait_for_function("() => sent.at(-1).mode === 'off'")
    settings = page.evaluate("tracks[0].getSettings()")
    processing = "echoCancellation", "autoGainControl", "noiseSuppression"
    assert [settings[name] for name in processing] == [True, False, False]


@pytest.mark.full
def test_an_angry_voice_makes_a_character_react_aloud(enter, utter, folder):
    utter(ANGRY)
    page = enter()
    press(page, "Start")
    press(page, "Microphone")
    expect(readout(page)).to_contain_text(re.compile("sitting by the door.*angry", re.I))
    expect(page.locator(".transcript")).to_contain_text("Charon (angry): Lower your voice.")
    page.wait_for_function("() => played.length")
    assert page.evaluate("played") == [f"{soundfile.info(folder / 'retort.wav').duration:.2f}"]

    press(page, "Microphone")
    assert page.evaluate("tracks.map((track) => track.readyState)") == ["ended"]


@pytest.mark.full
def test_a_characters_line_from_a_loudspeaker_is_not_the_players(enter, utter):
    utter(ANGRY)
    # Muted, as if the loudspeaker were another player's, which echo cancellation cannot know of.
    page = enter(script="""localStorage["footlights:settings"] = '{"speech": 0}';""")
    press(page, "Start")
    page.locator('[data-choice="news"]').click()
    expect(page.locator(".subtitle")).to_contain_text("Dogs are sitting")
    press(page, "Microphone")
    expect(readout(page)).to_contain_text("a character’s voice")
    type_in(page, "Go on")
    expect(page.locator('.transcript [data-kind="heard"]')).to_have_text(["You: Go on"])
    assert "a character’s voice" not in readout(page).text_content()
    expect(page.locator(".transcript")).not_to_contain_text("angry")


@pytest.mark.full
def test_push_to_talk_sends_nothing_until_held_and_outlasts_a_reconnection(enter, utter):
    utter(STOP, again=True)
    page = enter()
    press(page, "Start")
    press(page, "Microphone options")
    page.get_by_label("Push to talk").check()
    press(page, "Turn on")
    expect(page.get_by_role("meter")).to_have_attribute("aria-valuenow", re.compile("^[1-9]"))
    press(page, "Done")
    assert frames_sent(page) == modes_sent(page) == []

    page.reload()
    expect(readout(page)).to_have_text("Hold the microphone or V to talk")
    page.get_by_role("button", name="Hold to talk").hover()
    page.mouse.down()
    page.wait_for_function("() => sent.at(-1) === 2048")
    page.evaluate("socket.close()")
    page.wait_for_function("() => sent.filter(({mode}) => mode === 'held').length === 2")
    page.mouse.up()
    page.wait_for_function("() => sent.at(-1).mode === 'off'")


@pytest.mark.full
def test_words_said_while_the_key_is_held_take_their_branch(enter, utter):
    utter(STOP)
    page = enter(script="""localStorage["footlights:settings"] = '{"push": true}';""")
    press(page, "Start")
    press(page, "Hold to talk")
    expect(readout(page)).to_contain_text("Hold the microphone")
    page.keyboard.down("v")
    page.wait_for_function("() => sent.filter(Number.isInteger).length > 48")
    page.keyboard.up("v")
    expect(page.locator(".closing")).to_contain_text("The boat stops.")
    assert modes_sent(page)[-2:] == ["held", "off"]


def test_a_refused_microphone_leaves_typing(enter):
    page = enter(allowed=False)
    press(page, "Start")
    press(page, "Microphone")
    expect(readout(page)).to_contain_text("The microphone was refused")
    type_in(page, "stop")
    expect(page.locator(".closing")).to_contain_text("The boat stops.")


@pytest.mark.full
def test_the_lobby_has_a_check_and_a_warm_up(enter, utter):
    utter(STOP, again=True)
    page = enter(script=AXE.read_text(encoding="utf-8"))
    press(page, "Check your microphone")
    check = page.get_by_role("dialog", name="Microphone")
    expect(check.locator(".readout")).to_contain_text(re.compile("Heard: stop.*You sound", re.I))
    expect(check.get_by_label("Device")).to_contain_text("Fake")
    press(page, "Warm up")
    expect(check.locator(".progress .done")).not_to_have_count(0)
    assert page.evaluate(FAULTS) == []
    # In one go, as the microphone would otherwise race the clicks to the last line.
    skip = check.get_by_role("button", name="Skip")
    skip.evaluate("(skip) => { while (!skip.hidden) skip.click(); }")
    expect(check).to_contain_text(re.compile(r"Warmed up, with \d of \d lines"))
    press(page, "Redo")
    expect(check.locator(".cue")).to_contain_text("1 of")
    press(page, "Done")
    page.wait_for_function("() => sent.at(-1).feeling === null")
    assert page.evaluate("sent.filter(({afresh}) => afresh).length") == 2
    assert modes_sent(page)[-1] == "off"

    press(page, "Start")
    expect(readout(page)).to_be_visible()
    page.evaluate("tracks[0].dispatchEvent(new Event('ended'))")
    late = '{"type": "hearing", "stage": "heard", "text": "Stop."}'
    page.evaluate("(data) => socket.dispatchEvent(new MessageEvent('message', {data}))", late)
    expect(readout(page)).to_contain_text("unplugged")


@pytest.mark.full
def test_a_server_without_speech_says_so_and_asks_about_unsure_typing(folder, serve, visit):
    axe = AXE.read_text(encoding="utf-8")
    page = visit(serve(folder), webgl=False, reduced_motion="reduce", script=axe)
    expect(page.locator(".foyer")).to_contain_text("started without speech")
    press(page, "Start")
    press(page, "Microphone")
    expect(readout(page)).to_contain_text("started without speech")
    doubt = page.get_by_role("group", name="Did you mean")
    type_in(page, UNSURE)
    expect(doubt).to_contain_text("with a silver coin")
    expect(page.locator(".transcript")).to_contain_text(UNSURE)
    expect(page.get_by_role("log")).to_contain_text(re.compile(f"{UNSURE}.*Did you mean"))
    assert "didn’t match" not in page.locator(".stage").text_content()
    assert page.evaluate(FAULTS) == []
    press(page, "No")
    expect(doubt).to_be_hidden()
    type_in(page, UNSURE)
    press(page, "Yes")
    expect(page.locator(".closing")).to_contain_text("He takes it.")
