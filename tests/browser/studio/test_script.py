"""The script editor, driven as a writer would drive it."""

import difflib
import re

import pytest
from playwright.sync_api import expect
from ruamel.yaml import YAML

TALK = """
# movie.yaml
variables: {coins: 1}
# characters/ada.yaml
figure: {robe: wine}
# characters/bo.yaml
figure: {robe: sea}
# scenes/a.yaml
script:
  - ada: One.  # the first
  - end
"""


def script(studio):
    return YAML(typ="safe", pure=True).load(studio.read("scenes/a.yaml"))["script"]


def line(page, words):
    return page.locator(".script-words").filter(has_text=words).get_by_role("textbox")


def press(page, *keys):
    for key in keys:
        page.keyboard.press(key)


@pytest.mark.full
def test_changing_one_word_of_hades_changes_one_line(studio):
    studio = studio("hades")
    page, file = studio.page, "scenes/riverbank.yaml"
    before = studio.read(file)
    studio.open("riverbank")
    line(page, "Have you the fare?").click()
    press(page, "End", "ArrowLeft", *["Backspace"] * 4)
    page.keyboard.type("toll")
    changes = difflib.ndiff(before.splitlines(), studio.read(file).splitlines())
    assert [row for row in changes if row[0] in "+-"] == [
        "-   - charon: Two more. Have you the fare?",
        "+   - charon: Two more. Have you the toll?",
    ]

    press(page, "Control+Enter")
    expect(page.locator(".script-step.lit")).to_contain_text("Have you the toll?")
    expect(line(page, "Have you the toll?")).to_be_focused()


@pytest.mark.full
def test_a_scene_typed_without_a_pause_or_the_mouse_loses_no_key(studio):
    studio = studio(TALK)
    page = studio.page
    studio.open("a")
    page.get_by_label("New line").click()
    page.keyboard.type("Bo (sad): Two: {coins} or { #2.\nThree.\nNarrator: 4\nCy: Five.")
    press(page, "Tab")
    page.keyboard.type("\n/wait\n")
    press(page, "Escape", "Enter")
    page.keyboard.type("/ask\nWell?\nYes, yes!\nAda: Good.\n\nYes yes\n\n\nBo: After.\n")
    assert script(studio) == [
        {"ada": "One."},
        {"bo": "Two: {coins} or {{ #2.", "feeling": "sad"},
        {"ada": "Three."},
        {"narrate": "4"},
        {"cy": "Five."},
        {"wait": 1},
        {
            "ask": "anyone",
            "prompt": "Well?",
            "choices": {
                "yes yes": {"words": "Yes, yes!", "do": [{"ada": "Good."}]},
                "yes yes 2": {"words": "Yes yes"},
            },
        },
        {"bo": "After."},
        "end",
    ]
    assert "  - ada: One.  # the first\n" in studio.read("scenes/a.yaml")
    assert "figure" in studio.read("characters/cy.yaml")
    expect(page.locator(".script .fault-text")).to_have_count(0)


@pytest.mark.full
def test_lines_are_split_joined_pasted_composed_and_moved(studio):
    studio = studio(TALK)
    page = studio.page
    studio.open("a")
    line(page, "One.").click()
    page.keyboard.type(" Two.")
    press(page, *["ArrowLeft"] * 4, "Enter", "Tab")
    assert script(studio) == [{"ada": "One."}, {"bo": "Two."}, "end"]
    press(page, "Backspace")
    assert script(studio) == [{"ada": "One. Two."}, "end"]

    press(page, "Home", "Enter")
    page.keyboard.type("Oops")
    assert script(studio)[0] == {"ada": "Oops"}
    press(page, "ArrowDown", "Control+z")
    expect(line(page, "Oops")).to_have_count(0)
    expect(line(page, "One. Two.")).to_be_focused()

    press(page, "ArrowDown")
    devtools = page.context.new_cdp_session(page)
    for text in ("に", "にほ"):
        devtools.send(
            "Input.imeSetComposition", {"text": text, "selectionStart": 1, "selectionEnd": 1}
        )
    devtools.send("Input.insertText", {"text": "日本"})
    page.keyboard.type("!\n")
    page.context.grant_permissions(["clipboard-read", "clipboard-write"])
    page.evaluate(
        "navigator.clipboard.writeText('Rain.\\n\\nBO\\n(bows)\\nGood\\nday.\\n\\nADA: Hi.')"
    )
    press(page, "Control+v", "Alt+ArrowUp")
    pasted = [{"narrate": "Rain."}, {"ada": "Hi."}, {"bo": "Good day.", "perform": "bow"}]
    assert script(studio) == [{"ada": "One. Two."}, {"ada": "日本!"}, *pasted, "end"]

    line(page, "Rain.").dblclick(position={"x": 12, "y": 10})
    page.get_by_role("button", name="Bold").last.click()
    page.get_by_role("button", name="Add a choice").click()
    page.keyboard.type("\nStay\n")
    row = page.locator(".script-step").filter(has_text="Rain")
    row.get_by_role("button", name="This step").drag_to(page.locator(".script-choice .blank"))
    assert script(studio)[4]["choices"] == {
        "stay": {"words": "Stay", "do": [{"narrate": "**Rain**."}]}
    }
    expect(page.locator(".popover")).to_have_count(0)


@pytest.mark.full
def test_a_broken_script_is_shown_with_its_faults_and_left_as_it_is(studio):
    broken = """script:
  - 7
  - [a, b]
  - nobody: Hello.
  - ada: [a, b]
  - {ask: anyone, choices: 3}
  - {ask: anyone, choices: {a: 3, b: null, c: {words: {x: 1}, do: 4}}, timeout: [1]}
  - {either: 3}
  - {apart: [1]}
  - {if: coins, then: {ada: Alone.}, else: null}
  -
"""
    studio = studio(TALK[: TALK.index("script:")] + broken)
    before = studio.read("scenes/a.yaml")
    studio.open("a")
    row = studio.page.locator(".script-step").filter(has_text="Hello.")
    expect(row.locator(".fault-text")).to_have_text(re.compile('character or action "nobody"'))
    line(studio.page, "Alone.").click()
    press(studio.page, *["ArrowUp"] * 16)
    assert studio.read("scenes/a.yaml") == before
    row.get_by_role("button", name="Add Nobody as a character").click()
    expect(row.locator(".fault-text")).to_have_count(0)


def test_a_question_can_keep_a_players_own_words(studio):
    studio = studio(TALK)
    page = studio.page
    studio.open("a")
    page.get_by_role("button", name="Ask", exact=True).click()
    page.get_by_role("button", name="Or let them type anything").click()
    page.get_by_role("dialog").get_by_role("textbox").fill("hero")
    page.keyboard.press("Enter")
    expect(page.locator(".script-question")).to_contain_text("Keep their words in")
    assert script(studio)[-1] == {"ask": "anyone", "into": "hero"}
    assert YAML(typ="safe").load(studio.read("movie.yaml"))["variables"]["hero"] == ""
