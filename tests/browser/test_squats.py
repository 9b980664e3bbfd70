"""The whole way: a video of squats is one player's camera, and the room and the other player see it."""

import numpy as np
import pytest
from bones import WATCH_BONES
from playwright.sync_api import expect
from webcam import TRACKING_MS, WATCH_CAMERA, reference

from footlights.senses.body.gestures import learn, save_gesture
from footlights.senses.body.points import Take

GYM = {
    "characters/ann.yaml": "figure: {mask: maiden}",
    "characters/bob.yaml": "figure: {mask: elder}",
    "scenes/one.yaml": "{cast: [ann, bob], script: [{shot: wide}, {wait: 900}, end]}",
}
BEAM = {
    "scenes/one.yaml": """
        script:
          - ask: anyone
            prompt: The beam is low.
            choices:
              hail: {gesture: wave, do: [{end: struck, text: It strikes you.}]}
              duck: {gesture: squat, do: [{end: ducked, text: You pass under it.}]}
    """,
}
TAUGHT = [range(23), [*range(48, 65), *range(15, 23)]]
"""The first squat and the third. The video ends during the third, so the first lends it its end."""
STANDING, SQUATTING = slice(23, 26), slice(23, 48)
"""The second squat, of which no picture is taught."""

WATCH_LEGS = """
// For each figure, its hip's height over its ankle as a share of its leg's length.
window.uprightness = () => {
  const [hips, knees, ankles] = ["leftUpperLeg", "leftLowerLeg", "leftFoot"].map(places);
  const between = (a, b) => Math.hypot(...a.map((value, axis) => value - b[axis]));
  return hips.map((hip, n) => ({
    floor: ankles[n][1],
    share: (hip[1] - ankles[n][1]) / (between(hip, knees[n]) + between(knees[n], ankles[n])),
  }));
};
"""


@pytest.fixture(scope="module")
def browser(camera_browser):
    return camera_browser


@pytest.fixture
def other_browser(chromium):
    """One browser's pages queue for the same software graphics, so a stage would starve the tracker."""
    with chromium() as browser:
        yield browser


@pytest.mark.full
def test_the_avatar_squats_in_the_other_players_browser(
    other_browser, movie, serve, visit, film, squats
):
    film(squats)
    link = serve(movie(GYM, "players: [ann, bob]"))
    ann = visit(link, webgl=False, permissions=["camera"])
    small = {"width": 320, "height": 240}
    bob = visit(link, browser=other_browser, script=WATCH_BONES + WATCH_LEGS, viewport=small)
    for page, role in ((ann, "ann"), (bob, "bob")):
        page.locator(f'[data-role="{role}"]').click()
        expect(page.locator(f'[data-role="{role}"]')).to_have_attribute("aria-pressed", "true")
    ann.locator(".foyer .primary").click()

    def figures_once(condition):
        until = (
            f"() => {{ const [ann, bob] = uprightness(); return bob && {condition} && [ann, bob] }}"
        )
        return bob.wait_for_function(until, timeout=TRACKING_MS).json_value()

    standing, _ = figures_once("ann.share > 0.9")
    ann.get_by_role("button", name="Camera", exact=True).click()
    squatting, other = figures_once("ann.share < 0.7")
    assert other["share"] > 0.9
    assert squatting["floor"] == pytest.approx(standing["floor"], abs=0.1)
    figures_once("ann.share > 0.9")

    figures_once("ann.share < 0.7")
    ann.close()
    figures_once("ann.share > 0.9")


@pytest.mark.full
def test_a_taught_squat_takes_a_branch_and_standing_does_not(
    movie, serve, play_alone, film, squats, data
):
    folder = movie(BEAM)
    takes = [Take(np.arange(len(some)) / 5, reference(data)[some]) for some in TAUGHT]
    (folder / "gestures").mkdir()
    save_gesture(learn("squat", takes), folder / "gestures/squat.gesture")
    page = play_alone(serve(folder), script=WATCH_CAMERA, permissions=["camera"])
    toggle = page.get_by_role("button", name="Camera", exact=True)

    film(squats[STANDING])
    toggle.click()
    stood = "() => bodies.filter(({points}) => points.left_knee).length > 25"
    page.wait_for_function(stood, timeout=TRACKING_MS, polling=200)
    expect(page.locator('[data-choice="duck"]')).to_be_visible()
    toggle.click()

    film(squats[SQUATTING])
    toggle.click()
    expect(page.locator(".camera-corner")).to_contain_text("Seen: Squat", timeout=TRACKING_MS)
    expect(page.get_by_text("You pass under it.").first).to_be_attached()
