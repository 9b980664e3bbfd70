"""Trying words, adding those that were missed, and recording a line, with a fake microphone."""

import numpy
import pytest
import soundfile
import yaml
from axe import AXE, FAULTS
from playwright.sync_api import expect

from footlights.senses.audio import read_audio
from footlights.senses.samples import RATE

STOP = "speech/an4/an134-fkdo-b.ogg"
LOADING_MS = 120_000
MOVIE = """
    # characters/charon.yaml
    name: Charon
    # scenes/a.yaml
    script:
      - ask: anyone
        prompt: The boat is leaving.
        choices:
          stop: {words: stop, do: [{end: stopped, text: The boat stops.}]}
          wave: {}
      - charon: Stop.
      - end
"""


@pytest.fixture(scope="module")
def browser(chromium, data, tmp_path_factory):
    """Its microphone says "stop" over and over."""
    file, pause = tmp_path_factory.mktemp("microphone") / "sound.wav", numpy.zeros(RATE)
    soundfile.write(file, numpy.concatenate([pause, read_audio(data / STOP), pause]), RATE)
    fake = "--use-fake-device-for-media-stream", "--use-fake-ui-for-media-stream"
    with chromium(*fake, f"--use-file-for-fake-audio-capture={file}") as browser:
        yield browser


def choices(studio):
    return yaml.safe_load(studio.read("scenes/a.yaml"))["script"][0]["choices"]


@pytest.mark.full
def test_words_that_miss_in_the_preview_or_in_a_trial_are_added_with_one_click(studio):
    studio = studio(MOVIE, script=AXE.read_text(encoding="utf-8"))
    page = studio.page
    studio.open("a", "Script")
    page.get_by_role("button", name="Start playing").click()
    page.get_by_label("Say something").fill("Farewell, boatman")
    page.keyboard.press("Enter")
    expect(page.locator(".preview-notes")).to_contain_text("only by their wording")
    page.get_by_role("button", name="Try it").click()
    page.get_by_label("Words to try").fill("Halt")
    trial = page.get_by_role("region", name="Try it")
    expect(trial).to_contain_text("None of these")
    missed = page.get_by_role("region", name="Said, but not understood")
    expect(missed).to_contain_text("Farewell, boatman")
    assert page.evaluate(FAULTS) == []

    trial.get_by_role("button", name="Add to stop").click()
    expect(trial).to_contain_text("Chooses “stop”")
    missed.get_by_role("button", name="Add to “wave”").click()
    expect(missed).to_be_hidden()
    expect(page.locator(".preview .stage")).to_contain_text("Stop.")
    words = [choice["words"] for choice in choices(studio).values()]
    assert words == [["stop", "Halt"], ["wave", "Farewell, boatman"]]


@pytest.mark.full
def test_a_voice_is_tried_on_a_question_and_then_takes_its_branch_in_the_preview(studio):
    studio = studio(MOVIE, speech=True)
    page = studio.page
    studio.open("a", "Script")
    page.get_by_role("button", name="Try it").click()
    page.get_by_role("button", name="Say it aloud").click()
    trial = page.get_by_role("region", name="Try it")
    expect(trial).to_contain_text("Chooses “stop”", timeout=LOADING_MS)
    expect(trial).to_contain_text("Sounded")

    page.get_by_role("button", name="Start playing").click()
    page.locator(".preview").get_by_role("button", name="Microphone").click()
    expect(page.locator(".preview .stage")).to_contain_text("The boat stops.")


@pytest.mark.full
def test_a_line_is_recorded_without_its_silence_and_that_can_be_undone(studio):
    studio = studio(MOVIE)
    page = studio.page
    studio.open("a", "Script")
    page.get_by_role("button", name="Record this line").click()
    dialog = page.get_by_role("dialog")
    dialog.get_by_role("button", name="Record", exact=True).click()
    expect(dialog.get_by_role("status")).to_have_text("Recording")
    level = "parseFloat(document.querySelector('dialog .speech-bar span').style.width)"
    for condition in ("== 0", "> 50", "== 0"):
        page.wait_for_function(f"() => {level} {condition}")
    dialog.get_by_role("button", name="Stop").click()
    expect(dialog.get_by_label("Your take")).to_be_visible()
    page.keyboard.press("Escape")
    expect(dialog).to_contain_text("not kept yet")
    dialog.get_by_role("button", name="Keep it").click()
    expect(page.get_by_role("button", name="Its sound: recorded")).to_be_visible()

    (file,) = studio.folder.glob("recordings/charon-*.wav")
    sound = read_audio(file)
    assert numpy.flatnonzero(abs(sound) > 0.1)[0] < 0.4 * RATE
    page.keyboard.press("Control+z")
    expect(page.get_by_role("button", name="Record this line")).to_be_attached()
    assert not file.exists()


@pytest.mark.full
def test_a_voice_is_heard_from_its_form(studio):
    watch = """const play = Audio.prototype.play;
    Audio.prototype.play = function () { window.sounding = this; return play.call(this); };"""
    studio = studio(MOVIE, script=watch)
    page = studio.page
    studio.open("charon", "Look")
    page.get_by_role("button", name="Hear this voice").click()
    page.wait_for_function("() => window.sounding?.currentTime > 0", timeout=LOADING_MS)
    expect(page.get_by_role("button", name="Hear this voice")).to_be_visible()
    assert page.evaluate("sounding.ended")


@pytest.mark.full
def test_playing_a_sound_in_a_movie_with_none_asks_for_one_first(studio, data):
    studio = studio("# scenes/a.yaml\nscript: []")
    page = studio.page
    studio.open("a", "Script")
    page.get_by_role("button", name="Add an action").click()
    page.keyboard.type("Play a sound")
    page.keyboard.press("Enter")
    picker = page.get_by_role("dialog", name="Choose a sound")
    picker.locator("input[type=file]").set_input_files(data / STOP)
    expect(page.get_by_role("group", name="Play a sound")).to_contain_text("an134")
    assert "sound: an134-fkdo-b.ogg" in studio.read("scenes/a.yaml")
