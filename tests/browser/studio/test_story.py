"""The story map."""

import pytest
from boards import data, drag, drag_by_touch, give_name, handle, middle, node, places
from playwright.sync_api import expect

FORK = """
    # scenes/a.yaml
    script:
      - narrate: The road forks. # as roads do
      - go: wood
    # scenes/wood.yaml
    script:
      - narrate: An owl calls.
      - end: lost
    # scenes/town.yaml
    script:
      - narrate: The gates are shut.
      - end: home
"""


def test_arrows_drawn_on_the_map_become_ways(studio):
    studio = studio(FORK, has_touch=True, reduced_motion="reduce")
    page = studio.page
    expect(node(page, "town").get_by_role("img", name="never got here")).to_be_visible()
    before = places(page)

    drag_by_touch(page, middle(handle(page, "a")), middle(node(page, "town")))
    expect(page.get_by_role("button", name="a goes to town")).to_be_visible()
    choices = {"wood": {"go": "wood"}, "town": {"go": "town"}}
    assert data(studio, "scenes/a.yaml")["script"][1] == {"ask": "anyone", "choices": choices}
    assert "# as roads do" in studio.read("scenes/a.yaml")

    node(page, "town").click()
    page.get_by_role("region", name="Selected scene").get_by_role("button", name="Rename").click()
    give_name(page, "city")
    expect(page.get_by_role("button", name="a goes to city")).to_be_visible()
    before["city"] = before.pop("town")
    assert places(page) == before
    assert not (studio.folder / "layout.yaml").exists()

    page.get_by_role("region", name="Selected scene").get_by_role("button", name="Close").click()
    x, y = middle(page.get_by_role("button", name="Add a scene"))
    drag(page, middle(handle(page, "a")), (x, y + 50))
    give_name(page, "lake")
    expect(page.get_by_role("button", name="a goes to lake")).to_be_visible()
    assert before.items() < places(page).items()

    page.get_by_role("button", name="Undo").click()
    expect(node(page, "lake")).to_be_hidden()
    assert "lake" not in studio.read("scenes/a.yaml")
    assert not (studio.folder / "scenes/lake.yaml").exists()


@pytest.mark.full
def test_a_scene_is_moved_played_found_and_deleted(studio):
    studio = studio(FORK, reduced_motion="reduce")
    page = studio.page
    expect(node(page, "Ending lost")).to_be_visible()
    before = places(page)
    x, y = middle(node(page, "town"))
    drag(page, (x, y), (x + 40, y + 50))
    assert {"a", "wood", "town"} <= set(data(studio, "layout.yaml")["story"])
    moved = places(page)
    assert [name for name in before if moved[name] != before[name]] == ["town"]
    page.get_by_role("button", name="Undo").click()
    expect(page.get_by_role("button", name="Redo")).to_be_enabled()
    assert places(page) == before

    node(page, "town").click()
    page.locator(".board").get_by_role("button", name="Play from here").click()
    expect(node(page, "town")).to_contain_text("Playing")
    page.get_by_role("button", name="Make it the start").click()
    expect(node(page, "town")).to_contain_text("Start")
    assert data(studio, "movie.yaml")["start"] == "town"

    page.get_by_role("searchbox", name="any words").fill("OWL")
    page.keyboard.press("Enter")
    expect(page.get_by_role("region", name="Selected scene")).to_contain_text("wood")
    node(page, "wood").press("Delete")
    expect(node(page, "Missing scene wood")).to_be_visible()
    assert not (studio.folder / "scenes/wood.yaml").exists()

    page.get_by_role("button", name="a goes to wood").click()
    expect(page.locator(".file-page > header h2")).to_have_text("a")
