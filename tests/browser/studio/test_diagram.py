"""A character's diagram, and the pictures that go on it."""

import pytest
from axe import AXE, FAULTS
from boards import data, drag, drag_by_touch, drop_file, handle, middle, node, point, still
from PIL import Image
from playwright.sync_api import expect
from tiny import SQUARE

CAT = "characters/cat.yaml"
NAPPING = """
    # scenes/a.yaml
    cast: [cat]
    script: [wait: 999, end]
    # characters/cat.yaml
    picture: box.svg
    states:
      nap:  # most of the day
        when:
          - key: a
            go: hunt
      hunt: {}
"""


def click(within, name):
    within.get_by_role("button", name=name, exact=True).click()


def open_cat(studio, movie=NAPPING, **options):
    studio = studio(movie, reduced_motion="reduce", script=AXE.read_text("utf-8"), **options)
    studio.open("cat", "Diagram")
    expect(node(studio.page, "nap")).to_be_visible()
    return studio, studio.page, studio.page.get_by_role("dialog")


def states(studio):
    return data(studio, CAT)["states"]


@pytest.mark.full
def test_states_are_added_and_joined_by_touch(studio):
    studio, page, dialog = open_cat(studio, has_touch=True)
    palette = page.get_by_role("button", name="New state")
    drag_by_touch(page, middle(palette), point(page.locator(".board"), 0.5, 0.75))
    expect(node(page, "state 3")).to_be_visible()
    still(page)
    drag_by_touch(page, point(handle(page, "hunt")), point(node(page, "state 3")))
    dialog.get_by_role("button", name="After some time").tap()
    still(page)
    drag_by_touch(page, point(handle(page, "state 3")), point(node(page, "nap")))
    dialog.get_by_role("button", name="Straight away").tap()
    palette.tap()
    expect(node(page, "state 4")).to_be_visible()
    assert states(studio) == {
        "nap": {"when": [{"key": "a", "go": "hunt"}]},
        "hunt": {"when": [{"after": 1, "go": "state 3"}]},
        "state 3": {"next": "nap"},
        "state 4": {},
    }
    assert "# most of the day" in studio.read(CAT)


def test_arrows_are_reordered_aimed_and_removed_with_their_state(studio):
    studio, page, dialog = open_cat(studio)
    node(page, "nap").press("Space")
    assert page.evaluate(FAULTS, ".diagram") == []
    click(page, "Add an arrow")
    click(dialog, "Stay, and do something")
    click(dialog, "When clicked")
    click(page, "Try it sooner")
    assert states(studio)["nap"]["when"] == [{"click": "self"}, {"key": "a", "go": "hunt"}]

    still(page)
    tip = page.get_by_role("button", name="Point this arrow somewhere else")
    drag(page, point(tip), point(node(page, "hunt")))
    assert states(studio)["nap"]["when"][0] == {"click": "self", "go": "hunt"}

    click(page, "Any state")
    click(page, "Add an arrow")
    click(dialog, "To nap")
    click(dialog, "Every so often")
    node(page, "hunt").press("Space")
    click(page, "Start here")
    assert list(states(studio)) == ["hunt", "nap"]

    before = studio.read(CAT)
    node(page, "hunt").press("Delete")
    assert not states(studio).pop("nap")
    assert data(studio, CAT)["when"] == [{"every": 1, "go": "nap"}]
    page.keyboard.press("Control+z")
    expect(node(page, "hunt")).to_be_visible()
    assert studio.read(CAT) == before


def test_a_half_finished_diagram_is_drawn_and_can_be_mended(studio):
    faulty = NAPPING.replace("hunt: {}", "eat: {do: 7, when: [3], next: [x]}")
    studio, page, _ = open_cat(studio, faulty)
    expect(node(page, "eat").locator(".mark.error")).to_be_visible()
    node(page, "hunt").press("Space")
    click(page, "Make this state")
    assert states(studio) == {
        "nap": {"when": [{"key": "a", "go": "hunt"}]},
        "eat": {"do": 7, "when": [3], "next": ["x"]},
        "hunt": {},
    }


@pytest.mark.full
def test_pictures_are_dropped_painted_picked_and_renamed(studio):
    studio, page, dialog = open_cat(studio)
    drop_file(page, middle(node(page, "hunt")), "notes.txt", "no picture")
    expect(page.locator(".toast")).to_contain_text("notes.txt cannot be used here")
    drop_file(page, middle(node(page, "hunt")), "star.svg", SQUARE)
    expect(node(page, "hunt").locator("img[src*='star.svg']")).to_be_visible()
    drop_file(page, point(page.locator(".board"), 0.5, 0.2), "purr.svg", SQUARE)
    expect(node(page, "purr")).to_be_visible()
    assert [state.get("picture") for state in states(studio).values()] == [
        None,
        "star.svg",
        "purr.svg",
    ]

    # The movie's own star is another picture, so the built-in one is added, but only once.
    picker = page.get_by_role("button", name="Picture: ")
    for _ in range(2):
        picker.click()
        click(dialog.get_by_role("region", name="Ready to use"), "star")
        expect(dialog).to_be_hidden()
    assert (studio.folder / "pictures/star.svg").read_text() == SQUARE
    assert len(list(studio.folder.glob("pictures/star*"))) == 2

    picker.click()
    click(dialog, "Paint a new one")
    assert page.evaluate(FAULTS, "dialog") == []
    sheet = dialog.get_by_role("img", name="Your painting")

    def pixel(x, y):
        return point(sheet, (x + 0.5) / 96, (y + 0.5) / 96)

    for button in ["Oval", "Fine", "Mirror"]:
        click(dialog, button)
    drag(page, pixel(20, 30), pixel(40, 59))
    drag(page, pixel(2, 2), pixel(9, 9))
    page.keyboard.press("Control+z")
    for button in ["Fill", "Red"]:
        click(dialog, button)
    page.mouse.click(*pixel(30, 45))
    page.keyboard.press("Escape")
    click(dialog, "Keep painting")
    click(dialog, "Save")
    expect(dialog).to_be_hidden()
    with Image.open(studio.folder / "pictures/painting.png") as painting:
        assert painting.size == (56, 30)
        red, clear = (255, 90, 95, 255), (0, 0, 0, 0)
        assert [painting.getpixel((x, 15)) for x in (10, 28, 45)] == [red, clear, red]

    studio.open("Pictures and sounds")
    click(page, "painting.png")
    click(dialog, "Rename")
    dialog.get_by_label("Name").fill("eyes")
    page.keyboard.press("Enter")
    expect(page.get_by_role("button", name="eyes.png")).to_be_visible()
    assert states(studio)["purr"] == {"picture": "eyes.png"}
