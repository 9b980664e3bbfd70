"""Invaders and two published Twine stories, played from start to end."""

import re
import subprocess
import sys

import pytest
from playwright.sync_api import expect


def expect_scene(page, scene, view):
    expect(page.locator(".stage")).to_have_attribute("data-scene", scene)
    expect(page.locator(".stage")).to_have_attribute("data-view", view)


def expect_ending(page, ending):
    expect(page.locator(".closing")).to_be_visible()
    expect(page.locator(".closing")).to_have_attribute("data-ending", ending)


SHIP_IS_BETWEEN = """([left, right]) => {
  const canvas = document.querySelector(".screen > canvas"), step = canvas.width / 960;
  const row = [(480 + left) * step, (270 + 222) * step, (right - left) * step, 1];
  const {data} = canvas.getContext("2d").getImageData(...row);
  const cockpit = [0x52, 0xe0, 0xff, 0xff];
  return data.some((_, at) => cockpit.every((part, n) => Math.abs(data[at + n] - part) < 12));
}"""


@pytest.mark.full
def test_invaders_is_played_by_keyboard_until_the_aliens_win(serve, visit):
    page = visit(serve("invaders", speed=4))
    expect(page.get_by_role("button", name="Start")).to_be_focused()
    page.keyboard.press("Enter")
    expect(page.locator(".signs")).to_contain_text("Press space to start")
    page.keyboard.press("Space")
    expect_scene(page, "wave-1", "flat")
    page.wait_for_function(SHIP_IS_BETWEEN, arg=[-10, 10])

    page.keyboard.down("ArrowRight")
    page.wait_for_function(SHIP_IS_BETWEEN, arg=[400, 480])
    page.keyboard.up("ArrowRight")
    expect(page.locator(".signs p", has_text="Score")).to_have_text("Score 0")
    page.keyboard.down("Space")
    expect(page.locator(".signs p", has_text="Score")).to_have_text(re.compile("Score [1-9]"))
    page.keyboard.up("Space")

    # The aliens need 26 seconds to land at this speed, and more on a busy machine.
    expect(page.locator(".closing")).to_be_visible(timeout=120_000)
    expect_ending(page, "lost")
    expect(page.locator(".closing")).to_contain_text(re.compile("You scored [1-9]"))


def footlights(*arguments):
    command = [sys.executable, "-m", "footlights.cli", *arguments]
    done = subprocess.run(command, capture_output=True, encoding="utf-8")
    assert done.returncode == 0, done.stdout + done.stderr


BALONEY = ["Click to Start!", "Continue onto Twitter.", "Let's detect some baloney!", "drink water"]
LEARNING = ["Nächster Schritt", "Auswahl", "at once", "Next"]


@pytest.mark.parametrize(
    ("story", "links", "last_words"),
    [
        ("baloney-detectives.twee", BALONEY, "horribly dehydrated"),
        ("learning-path.twee", LEARNING, "Reread the opinion"),
    ],
    ids=["baloney-detectives", "learning-path"],
)
@pytest.mark.full
def test_a_published_twine_story_imports_checks_and_plays_to_an_ending(
    data, tmp_path, serve, play_alone, story, links, last_words
):
    folder = tmp_path / "movie"
    footlights("import", data / "twee" / story, "-o", folder)
    footlights("check", folder)
    page = play_alone(serve(folder))
    for link in links:
        page.locator(".choice-link[href], .option", has_text=link).click()
    expect(page.locator(".closing")).to_be_visible()
    expect(page.locator(".prose")).to_contain_text(last_words)
