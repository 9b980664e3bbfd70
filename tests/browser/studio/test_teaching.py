"""The gesture page, with a real video for a camera."""

import re

import pytest
from axe import AXE, FAULTS
from PIL import ImageOps
from playwright.sync_api import expect
from webcam import TRACKING_MS, WATCH_CAMERA

from footlights.movie.loading import load

BEAM = """
    # scenes/a.yaml
    script:
      - ask: anyone
        choices:
          duck: {gesture: wave, do: [end]}
"""
FIRST, THIRD = range(23), [*range(48, 65), *range(15, 23)]
"""The video ends during the third squat, so the first lends it its end."""
SECOND = slice(23, 48)
"""No picture of this one is taught."""
WAIT = 40
"""Pictures of standing before each squat: 8 seconds, in which a countdown fits."""

WATCH_TRIES = """
const deliver = WebSocket.prototype.send;
WebSocket.prototype.send = function (text) {
  const {type, body} = typeof text === "string" ? JSON.parse(text) : {};
  if (type === "trybody") window.picture = body.points.head && numbers.get(body.time);
  deliver.call(this, text);
};
"""


@pytest.fixture(scope="module")
def browser(camera_browser):
    return camera_browser


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


def name_it(page, name):
    page.get_by_role("dialog").get_by_label("Name").fill(name)
    page.keyboard.press("Enter")
    expect(page.get_by_role("heading", name=name)).to_be_visible()


@pytest.mark.full
def test_a_squat_is_taught_by_three_takes_and_a_fourth_is_seen(studio, film, squats):
    first, third = ([squats[n] for n in some] for some in (FIRST, THIRD))
    pictures, starts = [], []
    for squat in (first, third, [ImageOps.mirror(picture) for picture in first]):
        starts.append(len(pictures))
        pictures += [squat[0]] * WAIT + squat + [squat[-1]] * 8
    film(pictures)
    it = studio(BEAM, script=WATCH_CAMERA + WATCH_TRIES, permissions=["camera"])
    page = it.page

    it.open("a")
    page.locator(".workshop-page").get_by_text("wave").first.click()
    offer = "Teach a new gesture…"
    page.locator("select", has_text=offer).select_option(label=offer)
    name_it(page, "squat")
    button(page, "Turn the camera on").click()
    begin = f"""(button) => {starts}.some((start) => picture >= start && picture < start + 12)
        && !button.click()"""
    start = button(page, "Start teaching").element_handle()
    page.evaluate("window.picture = null")
    page.wait_for_function(f"({begin})", arg=start, timeout=TRACKING_MS, polling=50)
    expect(button(page, "Stop")).to_be_visible()
    expect(button(page, "Stop")).to_be_hidden(timeout=TRACKING_MS)
    expect(page.get_by_text("Learnt!")).to_be_visible()
    assert "{gesture: squat, do" in it.read("scenes/a.yaml")
    assert list(load(it.folder).gestures) == ["squat"]

    figure = button(page, "Pause take 1").locator("circle")
    head = figure.element_handle()
    for height in ("< 0.2", "> 0.3"):
        page.wait_for_function(f"(head) => head.getAttribute('cy') {height}", arg=head)
    page.evaluate(AXE.read_text("utf-8"))
    assert page.evaluate(FAULTS) == []

    button(page, "Turn it off").click()
    film([squats[SECOND][0]] * 10 + squats[SECOND])
    button(page, "Turn the camera on").click()
    expect(page.get_by_text("That's squat!")).to_be_visible(timeout=TRACKING_MS)

    button(page, "Rename this gesture").click()
    name_it(page, "duck down")
    assert "{gesture: duck down, do" in it.read("scenes/a.yaml")
    button(page, "Delete take 2").click()
    expect(page.get_by_text("Do it once more")).to_be_visible()
    button(page, "Delete this gesture").click()
    expect(button(page, "duck down")).to_be_hidden()
    assert not any(it.folder.glob("gestures/*"))
    page.keyboard.press("Control+z")
    expect(button(page, "duck down")).to_be_visible()

    it.open("Story map")
    page.wait_for_function("() => tracks.every((track) => track.readyState === 'ended')")


@pytest.mark.full
def test_someone_who_only_stands_is_told_so_and_nothing_is_kept(studio, film, squats):
    film(squats[:1])
    it = studio(BEAM, permissions=["camera"])
    it.open("Gestures")
    button(it.page, "Teach a new gesture").click()
    name_it(it.page, "statue")
    button(it.page, "Start teaching").click()
    expect(it.page.locator(".gesture-count")).to_have_text(re.compile("[345]"), timeout=TRACKING_MS)
    expect(it.page.get_by_role("alert")).to_contain_text("hardly moves", timeout=TRACKING_MS)
    expect(button(it.page, "Start teaching")).to_be_visible()
    assert not (it.folder / "gestures").exists()


@pytest.mark.full
def test_a_refused_camera_says_so_and_ends_the_recording(studio):
    it = studio(BEAM)
    it.open("Gestures")
    button(it.page, "Teach my own way").click()
    expect(it.page.get_by_role("alert")).to_contain_text("The camera was refused")
    expect(button(it.page, "Teach my own way")).to_be_visible()
