"""The film from title to credits, in two browsers.

The players' speech is synthesised, and their motion is an actor's captured bow.
"""

import io

import numpy as np
import pytest
import soundfile
from playwright.sync_api import expect
from tiny import patient_hades

from footlights.voicing.piper import synthesise
from footlights.voicing.speakers import model_file

SMALL = {"width": 640, "height": 400}
SYNTHESISED = {"romeo": "Please give me that letter.", "juliet": "Have we met before?"}
LOADING_MS = 120_000
WATCH = """
window.scenes = [];
window.WebSocket = class extends WebSocket {
  constructor(address) {
    super(address);
    this.addEventListener("message", ({data}) => {
      const {state, events = []} = JSON.parse(data);
      window.ears ||= state === "ready";
      for (const {kind, scene} of events)
        if (kind === "scene" && scene !== scenes.at(-1)) scenes.push(scene);
    });
  }
};
"""


@pytest.fixture
def browsers(chromium, tmp_path):
    """Each microphone says its line over and over. Takes differ, and some are misheard."""
    flags = []
    for role, line in SYNTHESISED.items():
        spoken = synthesise(model_file("linda", None), [line] * 10)
        takes, (rate, *_) = zip(*(soundfile.read(io.BytesIO(wav)) for wav in spoken), strict=True)
        file = tmp_path / f"{role}, synthesised.wav"
        soundfile.write(file, np.concatenate([np.pad(t, (2 * rate, rate)) for t in takes]), rate)
        flags.append(
            ("--use-fake-device-for-media-stream", f"--use-file-for-fake-audio-capture={file}")
        )
    with chromium(*flags[0]) as his, chromium(*flags[1]) as hers:
        yield his, hers


def option(page, choice):
    return page.locator(f'.option[data-choice="{choice}"]')


def speak(page, choice):
    expect(option(page, choice)).to_be_enabled()
    microphone = page.get_by_role("button", name="Microphone", exact=True)
    microphone.click()
    expect(option(page, choice)).to_be_hidden(timeout=60_000)
    microphone.click()


def feel(page, feeling, choice):
    expect(option(page, choice)).to_be_enabled()
    page.get_by_role("button", name="Feeling").click()
    page.locator(f"[data-feeling={feeling}]").click()


@pytest.mark.full
def test_two_lovers_speak_feel_and_bow_their_way_back_to_life(
    browsers, launch, visit, data, tmp_path
):
    folder = patient_hades(tmp_path)
    gate = folder / "scenes/gate.yaml"
    gate.write_text(gate.read_text("utf-8").replace("    sends: {key: 1}\n", ""), "utf-8")
    bow = data / "styled-motion/bow_normal_001.bvh"
    bodies = [word for role in SYNTHESISED for word in ("--bvh", f"{role}={bow}")]
    link = launch("play", folder, "--speed", 25, "--seed", 1, *bodies).link
    options = {"viewport": SMALL, "permissions": ["microphone"], "script": WATCH}
    romeo = visit(link, browser=browsers[0], webgl=False, **options)
    juliet = visit(f"{link}?quality=low", browser=browsers[1], **options)
    for page, role in ((romeo, "romeo"), (juliet, "juliet")):
        expect(page.locator(".foyer")).to_contain_text("Romeo and Juliet in Hades")
        page.wait_for_function("() => window.ears", timeout=LOADING_MS)
        page.locator(f'[data-role="{role}"]').click()
        expect(page.locator(f'[data-role="{role}"]')).to_have_attribute("aria-pressed", "true")
    romeo.locator(".foyer .primary").click()

    def vote(choice):
        option(romeo, choice).click()
        expect(romeo.locator(".deciding")).to_have_text("Waiting for Juliet · 1 of 2 votes in")
        option(juliet, choice).click()

    expect(option(romeo, "know")).to_be_disabled()
    expect(juliet.locator(".stage")).to_have_attribute("data-view", "deep")
    speak(juliet, "know")
    feel(romeo, "sad", "sadly")
    vote("refuse")
    speak(romeo, "read")
    option(juliet, "watch").click()
    feel(romeo, "happy", "joy")
    expect(option(romeo, "return")).to_be_enabled()
    romeo.get_by_role("textbox").fill("Is there any way back home?")
    romeo.keyboard.press("Enter")
    vote("fight")
    option(juliet, "name").click()
    expect(option(romeo, "reach")).to_be_enabled()
    romeo.get_by_role("button", name="Offer", exact=True).click()
    feel(romeo, "angry", "defy")
    vote("live")

    secrets = "It says to wait.", "say it a twelfth time"
    for page, own in zip((romeo, juliet), secrets, strict=True):
        expect(page.locator(".closing")).to_have_attribute("data-ending", "the lark")
        expect(page.locator(".closing .credits")).to_contain_text("The voices are synthesised.")
        assert " ".join(page.evaluate("scenes")) == (
            "waking riverbank crossing reeds gate square ball names causeway duel beaten throne"
            " struggle judgement dawn"
        )
        said = "\n".join(page.locator(".transcript li").all_text_contents())
        assert [secret for secret in secrets if secret in said] == [own]
        for line in ("My hand seems to think so", "Keep your coin", "There was a wedding"):
            assert line in said


@pytest.mark.full
def test_dancing_by_button_brings_back_the_feast(serve, play_together, tmp_path):
    """Music keeps real time, so this does too."""
    manifest = patient_hades(tmp_path) / "movie.yaml"
    manifest.write_text(
        manifest.read_text("utf-8").replace("start: waking", "start: ball"), "utf-8"
    )
    pages = play_together(serve(manifest.parent), "romeo", "juliet", webgl=False)
    for page in pages:
        expect(page.locator(".dance-display dt").first).to_have_text("You", timeout=60_000)
    romeo, juliet = pages
    juliet.evaluate(
        "void setInterval(() => document.querySelector('.steps button')?.click(), 1000)"
    )
    expect(romeo.locator(".dance-display .dark.strongest")).to_be_visible()
    expect(romeo.locator(".dance-display .passionate.strongest")).to_be_visible()
    expect(romeo.locator(".transcript")).to_contain_text("my father's house", timeout=60_000)
