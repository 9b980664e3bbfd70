"""Lines, prose, and what players type."""

import pytest
from playwright.sync_api import expect

HOSTILE = "<img src=x onerror=alert(1)><b>bold</b>"
FERRYMAN = """
    name: Charon
    temper:
      shows:
        angry: {say: Lower your voice.}
"""


@pytest.mark.full
def test_a_line_waits_for_a_click_if_asked_to_even_after_a_reload(movie, serve, visit):
    scene = """
        script:
          - ask: anyone
            choices: {begin: {label: Begin}}
          - charon: First.
          - narrate: Second.
          - charon: Third.
          - end
    """
    folder = movie({"scenes/one.yaml": scene, "characters/charon.yaml": FERRYMAN})
    page = visit(serve(folder, speed=20))
    page.get_by_role("button", name="Settings").click()
    page.get_by_label("Wait for my click").check()
    page.keyboard.press("Escape")
    page.get_by_role("button", name="Start").click()
    page.get_by_role("button", name="Begin").click()
    expect(page.locator(".subtitle")).to_have_text("CharonFirst.")
    page.wait_for_timeout(600)  # Twelve seconds of the movie, in which all three would have passed.
    page.locator(".words", has_text="First.").click()
    page.locator(".narration", has_text="Second.").click()
    expect(page.locator(".words")).to_have_text("Third.")
    page.reload()
    expect(page.locator(".words")).to_have_text("Third.")
    page.keyboard.press("Space")
    expect(page.locator(".closing")).to_be_visible()


def test_a_story_of_words_alone_is_a_book_with_live_links(movie, serve, play_alone):
    one = """
        script:
          - prose: |
              # The bank

              Take [the *old* boat](#boat), read [the notice](https://example.org/),
              or try [the bridge](#bridge).
          - ask: anyone
            choices:
              boat: {go: two}
              bridge: {if: 1 > 2}
              swim: {label: Swim for it}
          - end
    """
    two = "script:\n" + "  - prose: Row on.\n" * 40 + "  - prose: You land.\n  - end"
    page = play_alone(serve(movie({"scenes/one.yaml": one, "scenes/two.yaml": two})))
    expect(page.locator(".book .page h2")).to_have_text("The bank")
    expect(page.get_by_role("link")).to_have_text(["the old boat", "the notice"])
    expect(page.get_by_role("link").last).to_have_attribute("rel", "noopener noreferrer")
    expect(page.locator(".option .label")).to_have_text(["Swim for it"])

    page.get_by_role("link", name="the old boat").click()
    expect(page.locator(".closing")).to_be_attached()
    expect(page.locator(".prose p").first).to_have_text("Row on.")
    expect(page.locator(".prose p").first).to_be_in_viewport()
    last, card = (page.locator(part).last.bounding_box() for part in (".prose p", ".closing"))
    assert card["y"] >= last["y"] + last["height"]


def test_a_whole_movie_can_be_played_by_keyboard_alone(movie, serve, visit):
    scene = """
        cast: [charon]
        script:
          - {say: Who goes there?, who: charon, seconds: 999}
          - ask: anyone
            choices:
              foe: {label: A foe, do: [end]}
              friend: {label: A friend}
          - prose: Wake him.
          - ask: anyone
            choices:
              poke: {click: charon, hidden: true}
          - prose: Now demand it.
          - ask: anyone
            choices:
              demand:
                hidden: true
                all: [{words: Take me across}, {tone: angry}]
          - end: across
    """
    folder = movie({"scenes/one.yaml": scene, "characters/charon.yaml": "{name: Charon, text: C}"})
    page = visit(serve(folder))

    def tab_to(name):
        target = page.get_by_role("button", name=name).or_(page.get_by_role("textbox", name=name))
        for _ in range(12):
            page.keyboard.press("Tab")
            if target.evaluate("target => target === document.activeElement"):
                return
        raise AssertionError(f"Tab never reaches {name}")

    expect(page.get_by_role("button", name="Start")).to_be_focused()
    page.keyboard.press("Enter")
    expect(page.get_by_role("log")).to_contain_text("Charon: Who goes there?")
    page.keyboard.press("Enter")
    expect(page.get_by_role("log")).to_contain_text("Choices: A foe; A friend")
    page.keyboard.press("2")
    expect(page.locator(".page")).to_contain_text("Wake him.")
    tab_to("Click Charon")
    page.keyboard.press("Space")
    expect(page.locator(".page")).to_contain_text("Now demand it.")
    tab_to("Say something")
    page.keyboard.type("Take me across")
    tab_to("Feeling")
    for key in ("Enter", "ArrowRight", "ArrowRight", "Enter"):
        page.keyboard.press(key)
    expect(page.locator(".closing")).to_have_attribute("data-ending", "across")
    tab_to("Play again")


@pytest.mark.full
def test_a_feeling_goes_at_once_and_with_the_next_words_only(movie, serve, play_alone):
    scene = """
        cast: [charon]
        script:
          - ask: anyone
            choices:
              pay: {words: Here is my coin}
          - end
        cues:
          count: {gains: {tone: angry}, do: [{prose: Shouted.}]}
    """
    page = play_alone(serve(movie({"scenes/one.yaml": scene, "characters/charon.yaml": FERRYMAN})))
    page.get_by_role("button", name="Feeling").click()
    page.get_by_role("menuitemradio", name="angry").click()
    expect(page.get_by_role("log")).to_contain_text("Charon reacts, angry.")
    for words in ("Lovely weather", "Purple elephants"):
        page.get_by_role("textbox").fill(words)
        page.keyboard.press("Enter")
        expect(page.locator(".heard")).to_contain_text(f"{words}That didn’t match a choice")
    page.get_by_role("textbox").fill("Here is my coin")
    page.keyboard.press("Enter")
    expect(page.locator(".closing")).to_be_visible()
    expect(page.locator(".prose p")).to_have_text(["Shouted."] * 2)
    expect(page.locator(".heard small")).to_have_count(0)


def test_markup_from_authors_and_players_is_shown_as_text(movie, serve, visit):
    quoted = f'"{HOSTILE}"'
    files = {
        "movie.yaml": f"{{format: 1, start: one, title: {quoted}, credits: {quoted}}}",
        "characters/charon.yaml": f"name: {quoted}",
        "scenes/one.yaml": f"""
            script:
              - prose: {quoted}
              - {{say: {quoted}, who: charon, seconds: 999}}
              - ask: anyone
                prompt: {quoted}
                choices:
                  on: {{label: {quoted}, words: onward}}
              - {{end: over, text: {quoted}}}
        """,
    }
    page = visit(serve(movie(files)))

    def shown_as_text(*selectors):
        for selector in selectors:
            expect(page.locator(selector)).to_contain_text(HOSTILE)
        expect(page.locator("[onerror]")).to_have_count(0)

    shown_as_text(".foyer h1")
    page.get_by_role("button", name="Start").click()
    shown_as_text(".prose", ".subtitle .speaker", ".words")
    page.get_by_role("textbox").fill(HOSTILE)
    page.keyboard.press("Enter")
    shown_as_text(".heard", ".transcript")
    page.get_by_role("button", name="Continue").click()
    shown_as_text(".prompt", ".option")
    page.locator(".option").click()
    shown_as_text(".closing .under", ".credits")
