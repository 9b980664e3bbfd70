"""A scene's cue network."""

import pytest
from boards import data, drag, give_name, handle, middle, node
from playwright.sync_api import expect

STORM = """
    # scenes/a.yaml
    script:
      - cue: wind
      - wait: 999
      - end
    cues:
      wind:
        sends: {rain: 1.5}
      rain:
        threshold: 2
"""


@pytest.mark.full
def test_cues_light_up_and_are_wired_by_dragging(studio):
    studio = studio(STORM, reduced_motion="reduce")
    page = studio.page
    node(page, "a").click()
    page.locator(".board").get_by_role("button", name="Play from here").click()
    node(page, "a").dblclick()
    page.get_by_role("tab", name="Cues").click()
    expect(node(page, "rain")).to_contain_text("1.5 of 2")

    def cues():
        return data(studio, "scenes/a.yaml")["cues"]

    drag(page, middle(handle(page, "rain")), middle(node(page, "rain")))
    page.get_by_role("button", name="Holds it back").click()
    page.get_by_role("button", name="By chance").click()
    expect(page.get_by_role("button", name="rain to rain: −1 to 0")).to_be_visible()
    assert cues()["rain"] == {"threshold": 2, "sends": {"rain": [-1, 0]}}

    # The keyboard aims an arrow too.
    page.get_by_role("button", name="Point this arrow somewhere else").press("Enter")
    node(page, "wind").press("Enter")
    assert cues()["rain"]["sends"] == {"wind": [-1, 0]}

    node(page, "wind").press("Space")
    page.get_by_role("button", name="Rename this cue").click()
    give_name(page, "gale")
    expect(page.get_by_role("button", name="Script to gale")).to_be_attached()
    node(page, "gale").press("Delete")
    assert data(studio, "scenes/a.yaml") == {
        "script": [{"wait": 999}, "end"],
        "cues": {"rain": {"threshold": 2}},
    }

    page.get_by_role("button", name="Add a cue").click()
    give_name(page, "hail")
    page.get_by_role("region", name="Cue hail").get_by_label("Fires at level").fill("4")
    expect(node(page, "hail")).to_contain_text("0 of 4")
    assert cues()["hail"] == {"threshold": 4}
