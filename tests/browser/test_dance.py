import re

import numpy as np
import pytest
from bones import WATCH_BONES
from playwright.sync_api import expect

from footlights.motion.bvh import write_bvh
from footlights.motion.repertoire import built_in_moves
from footlights.movie.starters import EXAMPLES

SONGS = EXAMPLES / "dance/sounds"
SMALL = {"width": 480, "height": 360}

HANDS = """async ([seconds, frames]) => {
  const [seen, until] = [[], performance.now() + 1000 * seconds];
  while (performance.now() < until || seen.length < frames) {
    await new Promise(requestAnimationFrame);
    seen.push(["leftHand", "rightHand", "hips"].map((bone) => places(bone).at(-1)));
  }
  return seen;
}"""

WATCH_MUSIC = """
const start = AudioBufferSourceNode.prototype.start;
AudioBufferSourceNode.prototype.start = function (when, offset = 0) {
  const began = this.context.currentTime - offset;
  window.heard = () => (this.context.currentTime - began - this.context.outputLatency) % this.buffer.duration;
  return start.call(this, when, offset);
};
window.drifts = [];
window.WebSocket = class extends WebSocket {
  constructor(address) {
    super(address);
    this.addEventListener("message", ({data}) => {
      const {needle} = JSON.parse(data);
      if (needle && window.heard) drifts.push(heard() - needle.seconds);
    });
  }
};
"""


@pytest.fixture
def ball(movie, serve):
    def start(song, more="", before="", after=""):
        files = {
            "characters/muse.yaml": "figure: {}",
            "characters/ann.yaml": "figure: {}",
            "song.ogg": (SONGS / f"{song}.ogg").read_bytes(),
            "scenes/one.yaml": f"""
                music: song.ogg
                script:
                  {before}
                  - {{dance: muse, seconds: 600, {more}}}
                  {after}
                  - prose: You danced {{join(danced("moves"), " and ")}}
                  - end
                """,
        }
        return serve(movie(files, "players: [ann]"))

    return start


def reach(page):
    """How far the partner's hands range about its hips, in metres."""
    left, right, hips = np.array(page.evaluate(HANDS, [6, 40])).swapaxes(0, 1)
    return float(np.linalg.norm(np.std([left - hips, right - hips], axis=1), axis=1).mean())


@pytest.mark.full
def test_the_partner_answers_a_move_and_the_story_hears_of_it(ball, play_alone):
    page = play_alone(ball("cheerful") + "?quality=low", viewport=SMALL, script=WATCH_BONES)
    partner = page.locator(".dance-display .partner")
    expect(partner).to_contain_text("Leads")
    expect(page.locator(".steps .led")).to_have_count(1)
    expect(page.locator(".dance-display .tempo")).to_have_text(re.compile(r"\d+ a minute"))

    # It mirrors some moves, but never for two phrases running.
    page.evaluate(
        "window.again = setInterval(() => document.querySelector('.steps button').click(), 900)"
    )
    expect(page.locator(".dance-display .dancer")).to_have_text("Clap")
    answers = "|".join(built_in_moves()["clap"].answers)
    expect(partner).to_have_text(re.compile(f"Answers: ({answers})", re.IGNORECASE))
    assert reach(page) > 0.04

    page.evaluate("clearInterval(again)")
    page.keyboard.press("3")
    expect(page.locator(".steps .danced")).to_contain_text("Disco")
    expect(partner).to_have_text(re.compile("Mirrors: Disco|Answers: (Climb|Twist)"))
    page.get_by_role("button", name="Finish").click()
    expect(page.get_by_text("You danced clap and disco").first).to_be_visible()
    expect(page.locator(".dance-display")).to_be_hidden()


@pytest.mark.full
def test_the_same_move_is_larger_to_powerful_music_than_to_calm(ball, play_alone, tmp_path):
    (tmp_path / "movie/one").mkdir(parents=True)
    write_bvh(built_in_moves()["march"].motion, tmp_path / "movie/one/march.bvh")
    reaches = {}
    for song in ("calm", "passionate"):
        link = ball(song, "moves: one") + "?quality=low"
        page = play_alone(link, viewport=SMALL, script=WATCH_BONES)
        expect(page.locator(f".dance-display .{song}.strongest")).to_be_visible()
        expect(page.locator(".dance-display .partner")).to_have_text("Leads: March")
        page.wait_for_timeout(3000)
        reaches[song] = reach(page)
        page.close()
    # The arms swing about 1.7 times as far. The tempo alone makes no difference.
    assert reaches["passionate"] > 1.3 * reaches["calm"] > 0.05


@pytest.mark.full
def test_someone_who_joins_late_hears_the_bar_that_the_partner_dances_to(ball, play_alone, visit):
    link = ball("calm")
    ann = play_alone(link, webgl=False)
    expect(ann.locator(".dance-display .partner")).to_contain_text("Leads")
    late = visit(link, webgl=False, script=WATCH_MUSIC)
    expect(late.locator(".dance-display dt").first).to_have_text("Ann")
    expect(late.locator(".dance-controls")).to_be_hidden()
    late.locator(".stage").click()
    late.wait_for_function("() => drifts.length > 25")
    assert abs(np.percentile(late.evaluate("drifts.slice(10)"), 25)) < 0.1


@pytest.mark.full
def test_a_digit_meant_for_the_dance_does_not_answer_the_next_question(ball, play_alone):
    question = "- {ask: ann, choices: {stay: , leave: {do: [end]}}}"
    page = play_alone(ball("calm", after=question), webgl=False)
    expect(page.locator(".dance-display .partner")).to_contain_text("Leads")
    page.keyboard.press("1")
    # The late key comes as the question does, however busy the machine is.
    page.evaluate("""() => new MutationObserver((_, watch) => {
      const option = document.querySelector(".option");
      if (!option) return;
      watch.disconnect();
      option.dispatchEvent(new KeyboardEvent("keydown", {key: "2", code: "Digit2", bubbles: true}));
    }).observe(document.body, {subtree: true, childList: true})""")
    page.get_by_role("button", name="Finish").click()
    expect(page.locator(".option")).to_have_count(2)
    page.wait_for_timeout(1600)
    page.keyboard.press("1")
    expect(page.get_by_text("You danced").first).to_be_visible()


@pytest.mark.full
def test_a_player_brings_a_song(ball, play_alone):
    page = play_alone(ball("calm", "requests: true", "- music: none"), webgl=False)
    expect(page.locator(".dance-display .tempo")).to_have_text("No beat yet")
    picker = page.locator(".requests input")
    picker.set_input_files({"name": "<b>x.mp3", "mimeType": "audio/mpeg", "buffer": b"no song"})
    expect(page.locator(".notice")).to_contain_text("“<b>x.mp3” is damaged")

    picker.set_input_files(SONGS / "cheerful.ogg")
    expect(page.locator(".dance-display .partner")).to_contain_text("Leads")
    expect(page.locator(".dance-display .cheerful.strongest")).to_be_visible()
    page.get_by_role("button", name="cheerful.ogg").click()
    expect(page.locator(".dance-display .partner")).to_have_text("Listening")
