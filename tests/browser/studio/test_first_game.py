"""docs/first-game.md, step by step. With FOOTLIGHTS_PICTURES set to a folder, it retakes the
tutorial's pictures."""

import io
import os
import re
from pathlib import Path

import pytest
from boards import data, drag, give_name, handle, middle, node, point, still
from PIL import Image
from playwright.sync_api import expect


class Maker:
    """What the tutorial asks for, by the names that it uses."""

    def __init__(self, studio):
        self.studio, self.page = studio, studio.page
        self.dialog = self.page.get_by_role("dialog")

    def click(self, name, within=None):
        (within or self.page).get_by_role("button", name=name, exact=True).click()

    def tab(self, name):
        self.page.locator(".file-tabs").get_by_role("tab", name=name).click()

    def answer(self, name):
        give_name(self.page, name)
        expect(self.dialog).to_be_hidden()

    def choose(self, kind, name):
        self.page.locator("main").get_by_role("button", name=f"Choose a {kind}").click()
        if name == "cannon":
            self.photograph("pictures")
        self.click(name, self.dialog.get_by_role("region", name="Ready to use"))
        expect(self.dialog).to_be_hidden()

    def character(self, name):
        self.studio.new("character", name)
        self.choose("picture", name)
        self.tab("Diagram")
        self.click("Add the first state")

    def part(self, name):
        return self.page.get_by_role("region", name=name, exact=True)

    def activity(self, part, title, **numbers):
        self.click("Add an activity", self.part(part))
        self.click(title, self.dialog)
        step = self.part(part).get_by_role("listitem").last
        for name, number in numbers.items():
            step.get_by_label(f", {name}").first.fill(str(number))
        return step

    def arrow(self, start, trigger, to=None, new=None, beside=None):
        """To the state `to`, or to an empty place `beside` it, where it makes the state `new`."""
        still(self.page)
        end = point(node(self.page, to)) if to else point(node(self.page, start), *beside)
        drag(self.page, point(handle(self.page, start)), end)
        if new:
            self.dialog.get_by_label("Name of the new state").fill(new)
        if new == "explode":
            self.photograph("trigger")
        self.click(trigger, self.dialog)

    def photograph(self, name):
        if folder := os.environ.get("FOOTLIGHTS_PICTURES"):
            still(self.page)
            picture = Image.open(io.BytesIO(self.page.screenshot()))
            picture.save(Path(folder) / f"first-game-{name}.webp", quality=88)


@pytest.mark.full
def test_a_game_of_invaders_is_made_from_an_empty_folder_and_played(studio):
    studio = studio(reduced_motion="reduce")
    page, make = studio.page, Maker(studio)
    page.get_by_label("Its title").fill("Space Attack")
    page.get_by_role("button", name="A blank game").click()

    make.character("cannon")
    make.activity("All the time", "Steer with the arrow keys")
    make.click("Put it on the stage")
    make.click("Start playing")
    expect(node(page, "start").get_by_role("img", name="1 in this state now")).to_be_visible()

    make.character("bullet")
    make.activity("All the time", "Move", right=0, up=14)
    make.arrow("start", "When it reaches an edge", to="start")
    make.activity("On the way", "Vanish")

    studio.open("cannon", "Diagram")
    make.arrow("start", "When a key is pressed", to="start")
    make.activity("On the way", "Make a new character")
    expect(make.part("On the way").get_by_role("combobox")).to_have_value("bullet")
    make.photograph("fire")
    preview = page.get_by_role("complementary", name="Preview")
    make.click("Restart", preview)

    studio.new("character", "scoreboard")
    page.get_by_text("Words", exact=True).click()
    page.get_by_label("Words to show").fill("Score")
    make.click("New variable")
    make.answer("score")

    make.character("invader")
    make.click("Put it on the stage")
    make.click("Rename this state")
    make.answer("enter")
    expect(make.part("State enter")).to_be_visible()
    make.activity("When it begins", "Jump to", x=-400, y=150)
    make.arrow("enter", "Straight away", new="march", beside=(2, 0.5))
    make.activity("All the time", "Move")
    make.arrow("march", "When it bumps into", new="explode", beside=(-0.25, 1.15))
    make.part("When").get_by_role("combobox").select_option("bullet")
    still(page)
    node(page, "explode").click()
    make.choose("picture", "explosion")
    make.activity("When it begins", "Change a variable")
    make.arrow("explode", "After some time", to="enter")
    make.arrow("march", "When it reaches an edge", to="enter")
    make.photograph("invader")

    make.click("Show on the stage")
    make.choose("backdrop", "space")
    stage = page.locator("main").get_by_role("region", name="Stage", exact=True)
    drag(page, middle(page.get_by_role("button", name="cannon on stage")), point(stage, 0.5, 0.88))
    drag(page, middle(page.get_by_role("button", name="Add scoreboard")), point(stage, 0.5, 0.08))
    make.photograph("stage")

    assert data(studio, "characters/invader.yaml") == {
        "picture": "invader.svg",
        "states": {
            "enter": {"enter": [{"jump": [-400, 150]}], "next": "march"},
            "march": {
                "do": [{"move": [5, 0]}],
                "when": [{"bump": "bullet", "go": "explode"}, {"edge": "any", "go": "enter"}],
            },
            "explode": {
                "picture": "explosion.svg",
                "enter": [{"add": {"score": 1}}],
                "when": [{"after": 1, "go": "enter"}],
            },
        },
    }
    expect(make.part("Problems")).to_contain_text("No problems")

    studio.open("invader", "Diagram")
    make.click("Restart", preview)
    expect(preview.get_by_text("Score 0")).to_be_visible()
    expect(node(page, "march").get_by_role("img", name="1 in this state now")).to_be_visible()
    scored = preview.get_by_text(re.compile("Score [1-9]"))
    for _ in range(400):
        page.keyboard.press("Space", delay=100)
        if scored.count():
            break
    expect(scored).to_be_visible()
    make.photograph("playing")
