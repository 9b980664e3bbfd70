"""Two real browsers, 200 ms apart. Each reads its own canvas, and presses keys by what it sees there."""

import numpy as np
import pytest
from playwright.sync_api import expect
from proxy import delayed


def box(width, height):
    return f'<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}"><rect width="999" height="999" fill="#fff"/></svg>'


FILES = {
    "ann.svg": box(40, 40),
    "bo.svg": box(30, 30),
    "bolt.svg": box(10, 10),
    "characters/ann.yaml": """
        picture: ann.svg
        states:
          run:
            do: {steer: [0, 6]}
            when:
              - {bump: bolt, do: {end: hit}}
              - {key: s, do: {slow: 0.1, seconds: 1.6}}
    """,
    "characters/bo.yaml": """
        picture: bo.svg
        states: {run: {do: {steer: [0, 2]}, when: {key: space, do: {spawn: bolt}}}}
    """,
    "characters/bolt.yaml": """
        picture: bolt.svg
        states: {fly: {do: {forward: 12}, when: {edge: right, do: {end: dodged}}}}
    """,
    "scenes/one.yaml": "cast: [bo: [-400, 0], ann: [300, 0]]",
}

# Each sprite is known by its width. `seen` is where the page last painted it, in steps.
WATCH = """
window.seen = {};
window.track = [];
window.key = (key, type = "keydown") => document.body.dispatchEvent(new KeyboardEvent(type, {key, code: key, bubbles: true}));
const drawImage = CanvasRenderingContext2D.prototype.drawImage;
CanvasRenderingContext2D.prototype.drawImage = function (sprite, x, y, ...rest) {
  if (this.canvas.isConnected) {
    const scale = this.canvas.width / 960;
    const name = {4: "ann", 3: "bo", 1: "bolt"}[Math.round(sprite.width / scale / 10)];
    seen[name] = [(x + sprite.width / 2) / scale - 480, 270 - (y + sprite.height / 2) / scale];
    if (name === "bo") track.push([performance.now() / 1000, seen.bo[1]]);
    if (name === "bolt") window.onBolt?.();
  }
  return drawImage.call(this, sprite, x, y, ...rest);
};
"""

# She notices the shot 0.6 s before it would hit, and takes 0.7 s to step aside.
DODGE = """(slows) => {
  window.onBolt = () => {
    if (seen.ann[0] - seen.bolt[0] > 25 + 12 * 18) return;
    window.onBolt = null;
    if (slows) key("s");
    setTimeout(() => key("ArrowUp"), 700);
  };
}"""

# The room is never sent a key.
HOLD_KEYS = """
const send = WebSocket.prototype.send;
WebSocket.prototype.send = function (text) {
  this.onWord ??= this.addEventListener("message", ({data}) => window.driven ||= data.includes('"drive"')) ?? true;
  if (!text.includes('"key"')) send.call(this, text);
};
"""


@pytest.fixture
def duel(movie, serve, play_together):
    with delayed(serve(movie(FILES, "players: [ann, bo]")), 0.2, 0.03) as link:
        pages = play_together(
            link, "ann", "bo", script=WATCH, viewport={"width": 500, "height": 400}
        )
        for page in pages:
            page.wait_for_function("() => seen.ann && seen.bo")
        pages[0].wait_for_timeout(1500)
        yield pages


def ending(*pages):
    for page in pages:
        expect(page.locator(".closing")).to_be_visible()
    return {page.locator(".closing").get_attribute("data-ending") for page in pages}


@pytest.mark.full
def test_without_bullet_time_the_shot_hits(duel):
    ann, bo = duel
    ann.evaluate(DODGE, False)
    bo.keyboard.press("Space")
    assert ending(ann, bo) == {"hit"}


def test_in_bullet_time_she_dodges_it_while_he_runs_on_at_full_speed(duel):
    ann, bo = duel
    ann.evaluate(DODGE, True)
    bo.keyboard.press("Space")
    bo.evaluate("setTimeout(() => key('ArrowDown'), 1000)")
    expect(ann.locator(".perception.slowed")).to_be_attached()
    expect(bo.locator(".transcript")).to_contain_text("Ann slows time.")
    expect(bo.locator(".perception.slowed")).not_to_be_attached()
    assert ending(ann, bo) == {"dodged"}

    def speed(page):
        """Bo's on that page, in steps a tick, over a run that is mostly in her bullet time."""
        times, heights = np.array([at for at in page.evaluate("track") if at[1] < -1]).T
        last = heights.argmin()
        return (heights[0] - heights[last]) / (times[last] - times[0]) / 30

    assert speed(bo) == pytest.approx(2, rel=0.2)
    assert speed(ann) < 1.4


@pytest.mark.full
def test_a_key_moves_ones_own_character_before_the_room_can_have_heard(movie, serve, play_together):
    with delayed(serve(movie(FILES, "players: [ann, bo]")), 0.4) as link:
        (bo,) = play_together(link, "bo", script=WATCH + HOLD_KEYS)
        bo.wait_for_function("() => seen.bo && window.driven")
        bo.keyboard.down("ArrowUp")
        bo.wait_for_function("() => seen.bo[1] > 8")


@pytest.mark.parametrize("example", ["pong", "maze"])
@pytest.mark.full
def test_bots_fill_the_empty_seats_of_an_example_and_one_of_them_wins(serve, play_alone, example):
    page = play_alone(serve(example, speed=8), "Aqua", viewport={"width": 640, "height": 400})
    page.get_by_role("button", name="Settings").click()
    page.get_by_label("Show the time contour").check()
    page.keyboard.press("Escape")
    expect(page.locator(".closing")).to_contain_text(
        "wins" if example == "pong" else "first to six"
    )
    expect(page.locator(".closing")).not_to_contain_text("Aqua w")
