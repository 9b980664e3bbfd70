"""A real video goes through Chromium's fake camera and the real tracker, to a real room."""

import json
from urllib.parse import urljoin

import numpy as np
import pytest
from axe import AXE, FAULTS
from playwright.sync_api import expect
from tiny import write_movie
from webcam import HEIGHT, TRACKING_MS, WATCH_CAMERA, WIDTH, compose, reference, take_of

from footlights.senses.body.points import POINT
from footlights.senses.body.posing import Poser

MOVIE = """
    # movie.yaml
    title: The Ferry
    # scenes/a.yaml
    script:
      - ask: anyone
        prompt: The boat is leaving.
        choices:
          hail: {gesture: wave, do: [{end: hailed, text: The boat stops.}]}
"""
SLOW_WORKERS = """
const post = Worker.prototype.postMessage;
Worker.prototype.postMessage = function (...message) {
  setTimeout(() => post.apply(this, message), 250);
};
"""


@pytest.fixture(scope="module")
def browser(camera_browser):
    return camera_browser


@pytest.fixture(scope="module")
def theatre(tmp_path_factory, launch_for_module):
    """The address at which each visitor gets a new room."""
    folder = write_movie(tmp_path_factory.mktemp("movie"), MOVIE)
    return urljoin(launch_for_module("play", folder, "--no-speech").link, "/")


@pytest.fixture
def lobby(visit, theatre):
    return lambda permissions=("camera",): visit(
        theatre, script=WATCH_CAMERA, permissions=permissions
    )


def check(page):
    page.get_by_role("button", name="Check your camera").click()
    return page.get_by_role("dialog", name="Camera")


def bodies_until(page, condition):
    page.wait_for_function(f"() => {condition}", timeout=TRACKING_MS, polling=200)
    return page.evaluate("bodies")


def about(joint, points):
    """From between the left one and the right."""
    pair = points[:, [POINT[f"left_{joint}"], POINT[f"right_{joint}"]]]
    return points - pair.mean(axis=1, keepdims=True)


def states(page):
    return page.evaluate("tracks.map((track) => track.readyState)")


@pytest.mark.full
def test_the_joints_agree_with_the_reference_and_nothing_else_leaves(lobby, film, squats, data):
    film(squats)
    page = lobby()
    page.wait_for_url("**/r/*")
    requests, sent = [], []
    page.context.on("request", lambda request: requests.append(request))
    page.on("websocket", lambda socket: socket.on("framesent", lambda frame: sent.append(frame)))
    page.reload()
    expect(page.get_by_role("button", name="Check your camera")).to_be_visible()
    assert not [request for request in requests if "/pose" in request.url]

    dialog = check(page)
    bodies = bodies_until(page, "new Set(bodies.map(({picture}) => picture)).size >= 40")
    expect(dialog.locator(".in-view")).to_have_count(4)
    expect(dialog).to_contain_text("You are in full view")
    licence = dialog.get_by_role("link", name="MediaPipe").evaluate("(link) => link.href")
    assert "Apache License" in page.request.get(licence).text()
    page.evaluate(AXE.read_text("utf-8"))
    assert page.evaluate(FAULTS) == []

    points = take_of(bodies).points
    theirs = reference(data)[[body["picture"] for body in bodies]]
    misses = np.linalg.norm(about("hip", points) - theirs, axis=-1)
    print(f"mean miss: {np.nanmean(misses):.3f} m over {len(bodies)} pictures")
    assert np.isnan(misses).mean() < 0.1
    assert np.nanmean(misses) < 0.08
    feet, head = np.nanstd(points[:, [POINT["left_ankle"], POINT["head"]], 1], axis=0)
    assert feet < 0.05 < 0.12 < head, "the head sinks, and the feet stay on the floor"

    origin = urljoin(page.url, "/")
    assert any(request.url.endswith(".wasm") for request in requests)
    for request in requests:
        assert request.url.removeprefix("blob:").startswith(origin)
        assert request.method == "GET"
    assert all(isinstance(frame, str) and len(frame) < 1200 for frame in sent)
    assert {key for frame in sent for key in json.loads(frame)} <= {
        *("type", "token", "host", "role", "time", "points")
    }


@pytest.mark.full
def test_someone_seated_moves_the_upper_body_and_an_empty_room_has_no_points(
    lobby, film, squats, data
):
    shown = [23] * 12 + [27] * 12  # Their hands are below the picture, and then come up into it.
    chest_up = [squats[n].crop((40, 50, 220, 185)).resize((WIDTH, HEIGHT)) for n in shown]
    film(chest_up + [compose()] * 12)
    page = lobby()
    dialog = check(page)
    expect(dialog).to_contain_text("Nobody is in view", timeout=TRACKING_MS)
    parts = ["Head: yes", "Arms: yes", "Hands: yes"]
    expect(dialog.locator(".in-view")).to_have_text(parts, timeout=TRACKING_MS)
    bodies = page.evaluate("bodies")
    assert not any(body["points"] for body in bodies if body["picture"] >= len(shown))

    bodies = [body for body in bodies if body["points"]]
    take, poser = take_of(bodies), Poser()
    posed = {
        part for one in zip(take.times, take.points, strict=True) for part in poser.feed(*one).parts
    }
    assert posed == {"head", "trunk", "left arm", "right arm"}
    theirs = reference(data)[[shown[body["picture"]] for body in bodies]]
    misses = np.linalg.norm(about("shoulder", take.points) - about("shoulder", theirs), axis=-1)
    print(f"mean miss, seated: {np.nanmean(misses):.3f} m over {len(bodies)} pictures")
    assert np.nanmean(misses) < 0.1


@pytest.mark.full
def test_it_stays_with_one_of_two_people_and_is_silent_before_it_takes_the_other(
    lobby, film, squats
):
    first, second = squats[0], squats[8]
    film([compose(first, None)] * 15 + [compose(first, second)] * 10 + [compose(None, second)] * 15)
    page = lobby()
    check(page)
    someone = "bodies.findIndex(({picture, points}) => picture < 15 && points.head)"
    bodies_until(page, f"{someone} >= 0")
    start = page.evaluate(someone)
    other = f"bodies.slice({start}).some(({{points}}) => points.head?.[0] > 0)"
    *before, taken = until_right(bodies_until(page, other)[start:])
    assert taken["picture"] >= 25
    assert all(body["points"] for body in before if 15 <= body["picture"] < 25)
    assert taken["time"] - max(body["time"] for body in before if body["points"]) >= 1


@pytest.mark.full
def test_the_check_tells_of_a_second_person_while_they_are_there(lobby, film, squats):
    first, second = squats[0], squats[8]
    film([compose(first, second)] * 25 + [compose(first, None)] * 25, rate=3)
    hint = check(lobby()).locator(".hint")
    expect(hint).to_contain_text("Someone else is in view", timeout=TRACKING_MS)
    expect(hint).to_contain_text("You are in full view", timeout=TRACKING_MS)


def until_right(bodies):
    """Up to the first that has someone on the right of the picture."""
    for body in bodies:
        yield body
        if body["points"] and body["points"]["head"][0] > 0:
            return


@pytest.mark.full
def test_the_camera_outlasts_a_reconnection_and_a_reload_and_is_released(lobby, film, squats):
    film(squats[:1] * 2)
    page = lobby()
    page.locator(".foyer .primary").click()
    toggle = page.get_by_role("button", name="Camera", exact=True)
    toggle.click()
    bodies_until(page, "bodies.at(-1)?.points.head")
    expect(page.get_by_role("button", name="Check the camera")).to_be_visible()

    page.evaluate("window.old = socket; socket.close()")
    page.wait_for_function("() => socket !== old && (bodies = [])")
    bodies_until(page, "bodies.at(-1)?.points.head")
    assert states(page) == ["live"]

    page.reload()
    bodies_until(page, "bodies.at(-1)?.points.head")
    with page.workers[0].expect_event("close"):
        toggle.click()
    assert states(page) == ["ended"]
    assert page.evaluate("bodies.at(-1).points") == {}

    page.reload()
    page.get_by_role("button", name="Wave", exact=True).click()
    expect(page.get_by_text("The boat stops.").first).to_be_attached()
    assert states(page) == []


def test_a_refused_camera_is_explained_and_the_gesture_has_its_button(lobby):
    page = lobby(permissions=[])
    dialog = check(page)
    expect(dialog).to_contain_text("The camera was refused")
    dialog.get_by_role("button", name="Done").click()
    page.locator(".foyer .primary").click()
    page.get_by_role("button", name="Camera", exact=True).click()
    expect(page.locator(".notices")).to_contain_text("The camera was refused")
    page.get_by_role("button", name="Wave", exact=True).click()
    expect(page.get_by_text("The boat stops.").first).to_be_attached()


@pytest.mark.full
def test_an_empty_room_and_an_unplugged_camera_are_explained_in_play(lobby, film):
    film([compose()])
    page = lobby()
    page.locator(".foyer .primary").click()
    toggle = page.get_by_role("button", name="Camera", exact=True)
    toggle.click()
    expect(page.locator(".notices")).to_contain_text("Nobody is in view", timeout=TRACKING_MS)
    expect(page.locator(".mirror")).to_have_text("Not in view")

    # Chromium's fake camera cannot be pulled out, so this is the event that it would send.
    page.evaluate("tracks[0].dispatchEvent(new Event('ended'))")
    expect(page.locator(".notices")).to_contain_text("The camera was unplugged")
    expect(toggle).to_have_attribute("aria-pressed", "false")
    page.get_by_role("button", name="hail gesture: wave").click()
    expect(page.get_by_text("The boat stops.").first).to_be_attached()


@pytest.mark.full
def test_a_slow_device_is_told_so_and_its_buttons_work(visit, theatre, film, squats):
    film(squats[:1] * 2)
    page = visit(theatre, script=SLOW_WORKERS, permissions=["camera"])
    page.locator(".foyer .primary").click()
    page.get_by_role("button", name="Camera", exact=True).click()
    expect(page.locator(".notices")).to_contain_text("Tracking is slow", timeout=TRACKING_MS)
    page.get_by_role("button", name="Wave", exact=True).click()
    expect(page.get_by_text("The boat stops.").first).to_be_attached()


@pytest.mark.parametrize("file", ["*.wasm", "*.data"])
def test_a_tracker_that_does_not_arrive_is_explained_and_frees_the_camera(lobby, file):
    page = lobby()
    page.context.route(f"**/{file}", lambda route: route.abort())
    expect(check(page)).to_contain_text("could not be loaded")
    assert states(page) == ["ended"]


def test_a_movie_with_no_use_for_a_body_offers_no_camera(movie, serve, visit):
    page = visit(serve(movie({"scenes/one.yaml": "script: [{wait: 900}, end]"})))
    expect(page.locator(".foyer .primary")).to_be_enabled()
    expect(page.get_by_role("button", name="camera")).to_have_count(0)
    page.locator(".foyer .primary").click()
    expect(page.locator(".foyer")).to_be_hidden()
    expect(page.get_by_role("button", name="camera")).to_have_count(0)
