"""The flat stage, backdrops, and what stands in for 3D."""

import base64
import io

import pytest
from PIL import Image
from playwright.sync_api import expect

RED, GREEN, BLUE = (255, 0, 0), (0, 255, 0), (0, 0, 255)
PHONE = {"viewport": {"width": 360, "height": 740}, "has_touch": True, "is_mobile": True}

RECORD_GREEN = """async () => {
  const canvas = document.createElement("canvas"), pen = canvas.getContext("2d");
  const recorder = new MediaRecorder(canvas.captureStream(), {mimeType: "video/webm"});
  const chunks = [];
  recorder.ondataavailable = ({data}) => data.size && chunks.push(data);
  recorder.start(50);
  pen.fillStyle = "#0f0";
  while (chunks.length < 5) {
    pen.fillRect(0, 0, 300, 150);
    await new Promise(requestAnimationFrame);
  }
  await new Promise((stopped) => { recorder.onstop = stopped; recorder.stop(); });
  return btoa(String.fromCharCode(...new Uint8Array(await new Blob(chunks).arrayBuffer())));
}"""


def square(colour):
    return (
        '<svg xmlns="http://www.w3.org/2000/svg" width="10" height="10">'
        f'<rect width="10" height="10" fill="{colour}"/></svg>'
    )


def spot(page, x, y):
    """Where a place on the 960 by 540 stage is on the page."""
    box = page.locator(".screen").bounding_box()
    return box["x"] + box["width"] * (0.5 + x / 960), box["y"] + box["height"] * (0.5 - y / 540)


def expect_colour(page, x, y, colour):
    for _ in range(100):
        left, top = spot(page, x, y)
        shot = page.screenshot(clip={"x": left, "y": top, "width": 2, "height": 2})
        seen = Image.open(io.BytesIO(shot)).convert("RGB").getpixel((0, 0))
        if all(abs(a - b) < 60 for a, b in zip(seen, colour, strict=True)):
            return
        page.wait_for_timeout(100)
    raise AssertionError(f"({x}, {y}) is {seen}, not {colour}")


GAME = {
    "red.svg": square("red"),
    "blue.svg": square("blue"),
    "characters/ship.yaml": """
        picture: red.svg
        size: [100, 100]
        layer: 1
        states:
          fly:
            do:
              - steer: [20, 0]
            when:
              - {click: self, do: [{end: clicked}]}
    """,
    "characters/wall.yaml": "{picture: blue.svg, size: [300, 100]}",
    "scenes/one.yaml": """
        cast:
          - ship: [0, 200]
          - wall: [0, 200]
        cues:
          free: {gains: {release: right}, do: [{prose: Let go.}]}
          talk: {gains: {words: hello}, do: [{prose: Hello.}]}
    """,
}


def test_sprites_are_layered_steered_by_keys_and_clicked(movie, serve, play_alone):
    page = play_alone(serve(movie(GAME)))
    expect_colour(page, 0, 200, RED)
    expect_colour(page, 120, 200, BLUE)

    page.get_by_role("textbox").fill("hllo")
    for key in ("Home", "ArrowRight", "e", "Enter", "Escape"):
        page.keyboard.press(key)
    expect(page.locator(".prose p")).to_have_text(["Hello."])

    page.keyboard.down("ArrowRight")
    expect_colour(page, 470, 200, RED)
    page.evaluate("dispatchEvent(new Event('blur'))")
    expect(page.locator(".prose p")).to_have_text(["Hello.", "Let go."])
    page.mouse.click(*spot(page, 430, 200))
    expect(page.locator(".closing")).to_have_attribute("data-ending", "clicked")


@pytest.mark.full
def test_a_phone_plays_by_touch_either_way_up(movie, serve, visit):
    page = visit(serve(movie(GAME)), **PHONE)
    page.get_by_role("button", name="Start").tap()
    touch = page.context.new_cdp_session(page)
    for key, x, size in (("Right", 470, (360, 740)), ("Left", -470, (740, 360))):
        page.set_viewport_size({"width": size[0], "height": size[1]})
        cap = page.get_by_role("button", name=key)
        for part in (cap, page.locator(".screen"), page.get_by_role("textbox")):
            expect(part).to_be_in_viewport(ratio=0.99)
        box = cap.bounding_box()
        finger = {"x": box["x"] + 30, "y": box["y"] + 30}
        touch.send("Input.dispatchTouchEvent", {"type": "touchStart", "touchPoints": [finger]})
        expect_colour(page, x, 200, RED)
        touch.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
        expect(page.locator(".prose")).to_have_text("Let go.")
    page.touchscreen.tap(*spot(page, -430, 200))
    expect(page.locator(".closing")).to_have_attribute("data-ending", "clicked")


@pytest.mark.full
def test_a_picture_then_a_video_hangs_behind_the_stage(movie, serve, visit, play_alone):
    video = base64.b64decode(visit("about:blank").evaluate(RECORD_GREEN))
    scene = """
        backdrop: "blue #1.svg"
        script:
          - ask: anyone
            choices: {roll: {label: Roll}}
          - backdrop: green.webm
          - ask: anyone
            choices: {dim: {label: Dim}}
          - {fade: out, colour: red, seconds: 0.2}
          - wait: 999
          - end
    """
    files = {"scenes/one.yaml": scene, "blue #1.svg": square("blue"), "green.webm": video}
    page = play_alone(serve(movie(files)))
    expect_colour(page, 0, 100, BLUE)
    page.get_by_role("button", name="Roll").click()
    expect_colour(page, 0, 100, GREEN)
    expect(page.locator("video[src]")).to_have_js_property("paused", False)
    page.get_by_role("button", name="Dim").click()
    expect_colour(page, 0, 100, RED)


def test_without_webgl_portraits_show_the_speaker_and_moods(movie, serve, play_alone):
    files = {
        "sets/styx.yaml": "sky: {top: blue, horizon: blue}",
        "characters/charon.yaml": "{name: Charon, figure: {robe: red}}",
        "characters/shade.yaml": "{name: Shade, figure: {mask: shade}, temper: {calms: 0.001}}",
        "characters/fare.yaml": "{text: Two coins, size: [200, 20]}",
        "scenes/one.yaml": """
            set: styx
            cast: [charon, shade, {fare: [0, 240]}]
            script:
              - {feel: sad, who: shade}
              - {say: Have you the fare?, who: charon, seconds: 999}
              - end
        """,
    }
    page = play_alone(serve(movie(files)), webgl=False, reduced_motion="reduce")
    expect(page.locator(".words")).to_have_text("Have you the fare?")
    expect(page.locator(".lineup .speaking")).to_have_text("Charon")
    expect(page.locator(".lineup figure", has_text="Shade")).to_contain_text("sad")
    expect(page.locator(".signs p")).to_be_in_viewport()
    expect(page.locator(".curtain")).to_have_css("opacity", "0")
    pixels = Image.open(io.BytesIO(page.screenshot())).convert("RGB")
    colours = pixels.getcolors(pixels.width * pixels.height)
    assert sum(n for n, (r, g, b) in colours if r > 120 and g + b < 80) > 3000, "no red robe"
    assert sum(n for n, (r, g, b) in colours if b > 120 and r + g < 80) > 30_000, "no blue sky"
