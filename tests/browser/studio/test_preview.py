"""The live preview, played and wound as an author would."""

import re

import pytest
from playwright.sync_api import expect

FERRY = """
    # movie.yaml
    players: [romeo, juliet]
    variables: {coins: 1}
    # characters/romeo.yaml
    name: Romeo
    # characters/juliet.yaml
    name: Juliet
    # scenes/a.yaml
    script:
      - romeo: The river is wide.
      - ask: romeo
        choices:
          pay:
            label: Pay the fare
            do: [{add: {coins: -1}}, {juliet: We sail with the tide.}]
          swim:
            label: Swim
            do: [{juliet: The water is cold.}]
      - go: bank
    # scenes/bank.yaml
    script:
      - apart:
          romeo: [{narrate: "You hide {coins} coins."}]
          juliet: [{narrate: You hide a key.}]
      - end: over
"""
GAME = """
    # movie.yaml
    variables: {jumps: 0, waves: 0, nothing: 0}
    # characters/frog.yaml
    picture: box.svg
    states:
      sit:
        when:
          - {key: j, do: [{add: {jumps: 1}}]}
          - {key: w, do: [{add: {waves: 1}}]}
          - {key: b, do: [{set: {waves: 1 / nothing}}]}
    # scenes/a.yaml
    cast: [frog]
    script: [{fade: in, seconds: 900}]
"""
COUNT_FRAMES = """
const request = requestAnimationFrame;
const pending = window.pendingFrames = new Set();
window.requestAnimationFrame = (draw) => {
  const id = request((now) => { pending.delete(id); draw(now); });
  pending.add(id);
  return id;
};
const cancel = cancelAnimationFrame;
window.cancelAnimationFrame = (id) => { pending.delete(id); cancel(id); };
"""


def button(page, name):
    return page.locator(".preview").get_by_role("button", name=name, exact=True)


def stage(page, role):
    return page.locator(f'.preview [data-player="{role}"]')


def watched(page, name):
    return page.locator(".preview-row", has_text=name).locator(".preview-value")


def eventually(page, script, wanted):
    for _ in range(600):
        if (found := page.evaluate(script)) == wanted:
            return
        page.wait_for_timeout(50)
    assert found == wanted


def test_each_player_sees_their_own_scene_from_any_start(studio):
    app = studio(FERRY)
    page = app.page
    app.open("bank")
    button(page, "Play the open scene, bank").click()
    expect(stage(page, "romeo").locator(".page")).to_have_text("You hide 1 coins.")
    expect(stage(page, "juliet").locator(".page")).to_have_text("You hide a key.")

    button(page, "Try another first value for coins").click()
    page.get_by_label("Start with coins as").fill("7")
    page.keyboard.press("Enter")
    expect(stage(page, "romeo").locator(".page")).to_have_text("You hide 7 coins.")
    assert "coins: 1" in app.read("movie.yaml")

    page.get_by_label("Play as").select_option("juliet")
    expect(stage(page, "romeo")).to_have_count(0)
    stage(page, "juliet").locator(".onward").click()
    button(page, "Play again").click()
    expect(stage(page, "juliet").locator(".page")).to_have_text("You hide a key.")
    expect(watched(page, "coins")).to_have_text("7")


def test_a_rewind_allows_another_choice_and_an_edit_keeps_the_place(studio):
    app = studio(FERRY)
    page, romeo = app.page, stage(app.page, "romeo")
    button(page, "Start playing").click()
    expect(button(page, "Pause")).to_be_visible()
    page.keyboard.press("Space")
    romeo.get_by_role("button", name="Pay the fare").click()
    expect(romeo.locator(".words")).to_have_text("We sail with the tide.")
    expect(watched(page, "coins")).to_have_text("0")

    page.keyboard.press("[")
    expect(watched(page, "coins")).to_have_text("1")
    page.get_by_role("slider", name="Timeline").press("End")
    expect(romeo.locator(".words")).to_have_text("We sail with the tide.")
    page.locator(".preview").get_by_role("tab", name="Log").click()
    page.locator(".preview-log").get_by_text("Pay the fare / Swim").click()
    romeo.get_by_role("button", name="Swim").click()
    expect(romeo.locator(".words")).to_have_text("The water is cold.")
    expect(page.locator(".preview-log")).not_to_contain_text("We sail")

    scene = app.folder / "scenes/a.yaml"
    scene.write_text(scene.read_text().replace("is cold", "is colder than I thought"))
    expect(romeo.locator(".words")).to_have_text("The water is colder than I thought.")

    app.open("a")
    line = page.get_by_role("textbox", name="Juliet").last
    line.fill("Brr")
    expect(romeo.locator(".words")).to_have_text("Brr")
    page.keyboard.type(", p.")
    expect(romeo.locator(".words")).to_have_text("Brr, p.")
    expect(line).to_be_focused()
    expect(button(page, "Pause")).to_be_visible()


@pytest.mark.full
def test_keys_reach_the_game_only_while_the_preview_has_the_focus(studio):
    page = studio(GAME).page
    button(page, "Start playing").click()
    expect(page.locator(".preview-keys")).to_be_visible()
    page.keyboard.press("j")
    expect(watched(page, "jumps")).to_have_text("1")

    search = page.get_by_placeholder("Find a scene")
    search.press_sequentially("jj")
    expect(search).to_have_value("jj")
    expect(page.locator(".preview-keys")).to_be_hidden()
    search.blur()
    page.keyboard.press("j")

    page.locator(".preview .layers").click()
    page.keyboard.press("w")
    expect(watched(page, "waves")).to_have_text("1")
    expect(watched(page, "jumps")).to_have_text("1")

    page.keyboard.press("b")
    page.locator(".preview-problem", has_text="zero").click()
    expect(page).to_have_url(re.compile("frog.yaml"))


@pytest.mark.full
def test_a_paused_picture_shows_through_a_fade_rests_and_follows_a_repainting(studio):
    app = studio(GAME, script=COUNT_FRAMES)
    page = app.page
    colour = """() => {
      const canvas = document.querySelector(".preview .screen canvas");
      const middle = [canvas.width / 2, canvas.height / 2, 1, 1];
      return canvas.getContext("2d").getImageData(...middle).data.join();
    }"""
    expect(page.locator(".preview .screen canvas")).to_be_visible()
    expect(page.locator(".preview .curtain")).to_have_css("opacity", "0")
    for paint, pixel in ("red", "255,0,0,255"), ("blue", "0,0,255,255"):
        eventually(page, "pendingFrames.size", 0)
        (app.folder / "box.svg").write_text(
            '<svg xmlns="http://www.w3.org/2000/svg" width="20" height="20">'
            f'<rect width="20" height="20" fill="{paint}"/></svg>'
        )
        eventually(page, colour, pixel)


LAGS_SHOWN = """
window.lags = [];
const fillText = CanvasRenderingContext2D.prototype.fillText;
CanvasRenderingContext2D.prototype.fillText = function (words, ...rest) {
  if (words.endsWith(" ms")) lags.push(parseInt(words));
  return fillText.call(this, words, ...rest);
};
"""


@pytest.mark.full
def test_the_delay_slider_sets_two_views_apart(studio):
    page = studio("pong", script=LAGS_SHOWN).page
    page.get_by_label("Show the contour").check()
    page.get_by_role("slider", name="Delay").fill("400")
    button(page, "Start playing").click()
    expect(stage(page, "Aqua")).to_be_visible()
    expect(stage(page, "Amber")).to_be_visible()
    page.wait_for_function("() => lags.slice(-40).filter((lag) => lag >= 400).length >= 20")
    assert min(page.evaluate("lags.slice(-4)")) == 0, "each sees their own bat at once"

    page.get_by_role("slider", name="Delay").fill("0")
    page.wait_for_function("() => lags.slice(-8).every((lag) => lag < 300)")
