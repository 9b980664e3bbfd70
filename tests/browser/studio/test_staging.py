"""Placing a cast, building a set and dressing a character, by pointing."""

from io import BytesIO

import pytest
import yaml
from PIL import Image
from playwright.sync_api import expect

GAME = """
    # characters/alien.yaml
    picture: box.svg
    # characters/host.yaml
    text: Hello
    # characters/late.yaml
    picture: box.svg
    # scenes/a.yaml
    script:
      - host: Ready?
      - enter: late
      - end: done
"""
PLAY = """
    # characters/ada.yaml
    figure: {robe: wine}
    # characters/bo.yaml
    figure: {mask: elder}
    # sets/yard.yaml
    props:
      - {shape: box, at: [-5, 2, 0.5], size: 2}  # the well
    marks:
      door: [3, 1]
    # scenes/a.yaml
    set: yard
    cast:
      - ada: [-200, 0]
      - bo: [0, 300]
    script:
      - ada: Hello.
      - end: done
"""


def data(it, file):
    return yaml.safe_load(it.read(file))


def spot(locator, across=0.5, down=0.5):
    locator.scroll_into_view_if_needed()
    box = locator.bounding_box()
    return box["x"] + box["width"] * across, box["y"] + box["height"] * down


def drag(page, start, end):
    page.mouse.move(*start)
    page.mouse.down()
    page.mouse.move(*end, steps=3)
    page.mouse.up()


def press(page, name):
    page.locator(".staging").get_by_role("button", name=name, exact=True).click()


@pytest.mark.full
def test_a_flat_stage_is_cast_by_dragging_and_keeps_whom_the_script_needs(studio):
    it = studio(GAME, has_touch=True)
    page = it.page
    it.open("a", "Stage")
    expect(page.get_by_label("host on stage")).to_be_visible()
    assert "cast" not in it.read("scenes/a.yaml")

    screen = page.locator(".staging-flat .screen")
    drag(page, spot(page.get_by_label("Add alien")), spot(screen, 0.25, 2 / 9))
    page.get_by_label("Columns").fill("4")
    expect(page.get_by_label("Gap across")).to_have_value("60")
    scene = data(it, "scenes/a.yaml")
    assert scene["cast"] == ["host", {"who": "alien", "at": [-240, 150], "grid": [4, 1]}]
    assert list(scene) == ["cast", "script"]

    touch = page.context.new_cdp_session(page).send
    for kind, place in ("touchStart", 0.5), ("touchMove", 0.6), ("touchMove", 0.75):
        x, y = spot(screen, place)
        touch("Input.dispatchTouchEvent", {"type": kind, "touchPoints": [{"x": x, "y": y}]})
    touch("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
    page.keyboard.press("Shift+ArrowUp")
    expect(page.get_by_label("y", exact=True)).to_have_value("10")
    assert "  - host: [240, 10]\n" in it.read("scenes/a.yaml")

    page.keyboard.press("Delete")
    expect(page.get_by_text("In the script, but not on stage")).to_be_visible()
    assert "- host: [" not in it.read("scenes/a.yaml")


@pytest.mark.full
def test_without_webgl_a_set_is_built_and_played_on_from_its_plan(studio):
    it = studio(PLAY)
    page = it.page
    it.open("a", "Stage")
    door = spot(page.locator(".staging-mark svg"))
    drag(page, spot(page.get_by_label("ada on stage")), door)
    press(page, "Add an opening shot")
    page.get_by_label("Shot", exact=True).select_option("over")
    page.get_by_label("Past").select_option("bo")
    expect(page.get_by_role("button", name="over bo on ada")).to_be_visible()
    assert "script:\n  - shot: over bo on ada\n  - ada: Hello." in it.read("scenes/a.yaml")

    it.open("yard")
    before = it.read("sets/yard.yaml")
    well, centre = page.locator(".staging-plan .prop"), page.locator(".staging-plan .acting")
    drag(page, spot(well), spot(centre, 0.25, 0.75))
    assert it.read("sets/yard.yaml") == before.replace("[-5, 2, 0.5]", "[-2, -2, 0.5]")
    press(page, "Duplicate box")
    expect(well).to_have_count(2)
    page.keyboard.press("Control+z")
    page.keyboard.press("Control+z")
    expect(page.get_by_role("button", name="Undo")).to_have_attribute("title", "Change a shot")
    assert it.read("sets/yard.yaml") == before

    page.get_by_label("Move door").click()
    press(page, "Rename door")
    page.get_by_role("dialog").get_by_label("Name").fill("gate")
    page.keyboard.press("Enter")
    expect(page.get_by_label("Move gate")).to_have_attribute("aria-pressed", "true")
    assert "  - ada: gate\n" in it.read("scenes/a.yaml")


def test_a_character_becomes_a_score_and_then_a_player_in_costume(studio):
    it = studio(GAME)
    page = it.page
    it.open("alien")
    press(page, "Words")
    page.get_by_label("Words to show").fill("Best")
    press(page, "New variable")
    page.get_by_role("dialog").get_by_label("Name").fill("high score")
    page.keyboard.press("Enter")
    expect(page.get_by_label("Words to show")).to_have_value("Best {high_score}")
    assert "picture" not in it.read("characters/alien.yaml")
    assert "high_score: 0" in it.read("movie.yaml")

    press(page, "3D figure")
    press(page, "queen")
    page.get_by_role("group", name="Robe").get_by_label("moss").click()
    page.get_by_label("A player plays this character").check()
    expect(page.locator(".staging-portrait canvas")).to_be_visible()
    assert data(it, "characters/alien.yaml") == {"figure": {"mask": "queen", "robe": "moss"}}
    assert data(it, "movie.yaml")["players"] == ["alien"]


@pytest.mark.full
def test_files_that_are_wrong_are_shown_and_left_alone(studio):
    wrong = """
        # characters/odd.yaml
        figure: 3
        size: [0, big]
        # sets/mess.yaml
        sky: [1]
        props: [7, {shape: blob, at: here, size: []}, {shape: box, at: [1, 2]}]
        lights: sun
        marks: {door: 4}
        cameras: {high: null}
        # scenes/a.yaml
        set: mess
        cast: [[1], {who: odd, grid: [0, x], at: [n + 1, 2]}, nobody, {}]
        script: [{shot: [1]}, {shot: {size: 4}}, 5]
    """
    it = studio(wrong)
    before = {file: file.read_bytes() for file in it.folder.glob("*/*.yaml")}
    it.open("a", "Stage")
    it.page.get_by_label("odd on stage").press("Enter")
    expect(it.page.get_by_text("[n + 1, 2]")).to_be_visible()
    it.open("mess")
    rows = it.page.get_by_role("navigation", name="On this set").get_by_role("button")
    expect(rows).to_have_count(12)
    for row in rows.all():
        row.click()
        expect(row).to_have_attribute("aria-pressed", "true")
    it.open("odd")
    expect(it.page.get_by_role("group", name="Robe")).to_be_visible()
    it.read("movie.yaml")
    assert {file: file.read_bytes() for file in before} == before


COUNT_DRAWS = """
window.draws = 0;
const draw = WebGL2RenderingContext.prototype.drawElements;
WebGL2RenderingContext.prototype.drawElements = function (...given) {
  if (this.canvas.closest(".staging")) [window.draws, window.drawnBy] = [window.draws + 1, this];
  return draw.apply(this, given);
};
"""
AT_REST = """async () => {
  const before = window.draws;
  for (let n = 0; n < 10; n++) await new Promise(requestAnimationFrame);
  return window.draws === before;
}"""


@pytest.mark.full
def test_the_3d_view_shows_an_edit_then_rests_and_gives_its_context_back(studio):
    empty = "# sets/moor.yaml\nfog: {distance: 50}\n"
    it = studio(empty, webgl=True, script=COUNT_DRAWS, viewport={"width": 560, "height": 560})
    page = it.page
    page.get_by_label("Show the contents").click()
    it.open("moor")
    canvas = page.locator(".staging-picture canvas[data-drawn]")

    def greenness():
        canvas.wait_for()
        assert any(page.evaluate(AT_REST) for _ in range(10))
        picture = Image.open(BytesIO(canvas.screenshot())).convert("RGB")
        _, green, blue = picture.getpixel((picture.width // 3, picture.height * 3 // 4))
        return green - blue

    assert greenness() < 20
    draws = page.evaluate("draws")
    press(page, "Day")
    page.wait_for_function("before => window.draws > before", arg=draws)
    assert greenness() > 40

    page.get_by_role("tab", name="Text").click()
    expect(canvas).to_have_count(0)
    assert page.evaluate("drawnBy.isContextLost()")
