"""Forms made from the schema: steps, triggers, conditions, movie.yaml and tempers."""

import json
import re
import wave

import pytest
import yaml
from playwright.sync_api import expect

from footlights.movie.checks import check
from footlights.movie.format.actions import ACTIONS
from footlights.movie.format.triggers import HAPPENINGS

MOVIE = """
# movie.yaml
players: [ann]
variables: {coins: 1, name: Ada, bag: [rope]}
# characters/ann.yaml
picture: box.svg
# characters/bob.yaml
picture: box.svg
temper:
  shows:
    angry:
      say: Grr. # gruffly
states:
  idle:
    when: [{key: a}]
# scenes/a.yaml
cast: [bob]
script:
  - wait: 600
  - end
cues:
  storm: {}
# scenes/b.yaml
script: [end]
"""


def saved(studio, file, *path):
    data = yaml.safe_load(studio.read(file))
    for step in path:
        data = data[step]
    return data


def open_cue(studio):
    studio.open("a", "Cues")
    studio.page.locator(".react-flow__node", has_text="storm").click()
    return studio.page.get_by_label("Cue storm", exact=True).last


def open_reaction(studio):
    studio.open("bob", "Temper")
    return studio.page.get_by_role("region", name="When angry")


def pick(page, opener, title):
    opener.click()
    page.locator(".popover").get_by_role("button", name=title, exact=True).click()


def pick_all(page, opener):
    """Clicks the whole menu in one go, before it has had time to close."""
    opener.click()
    menu = page.locator(".form-picks")
    menu.evaluate("(menu) => menu.querySelectorAll('button').forEach((pick) => pick.click())")
    expect(menu).to_be_hidden()


def test_every_action_and_trigger_is_valid_as_it_is_picked(studio, tmp_path):
    (tmp_path / "movie").mkdir()
    with wave.open(str(tmp_path / "movie/beep.wav"), "wb") as sound:
        sound.setparams((1, 2, 8000, 0, "NONE", ""))
        sound.writeframes(bytes(1600))
    studio = studio(MOVIE)
    cue = open_cue(studio)
    pick_all(studio.page, cue.get_by_role("button", name="Add a trigger"))
    pick_all(studio.page, cue.get_by_role("button", name="Add a step"))
    pick_all(studio.page, open_reaction(studio).get_by_role("button", name="Add a step"))
    studio.read("characters/bob.yaml")

    draft = check(studio.folder)
    assert [e.message for e in draft.errors] == ['no scene calls this one. Use "go" or "end".']
    assert len(saved(studio, "scenes/a.yaml", "cues", "storm", "do")) == len(ACTIONS)
    scene, bob = draft.movie.scenes["a"], draft.movie.characters["bob"]
    assert {t.happening for t in scene.triggers()} == {*HAPPENINGS, None} - {"any", "all"}
    unscripted = {key for key, action in ACTIONS.items() if not action.scripted}
    assert {step.key for step in bob.temper.shows["angry"].do} == unscripted


def with_additions(socket):
    """Adds to the schema as new Python models would, with no hint for the editor."""

    def pass_on(text):
        news = json.loads(text)
        if news["type"] == "opened":
            size = {"type": "integer", "minimum": 1, "description": "How many."}
            properties = {
                "juggle": {"enum": ["balls", "clubs"]},
                "count": size,
                "high": {"type": "boolean", "default": False},
            }
            news["definitions"]["Juggle"] = {
                "properties": properties,
                "required": ["count", "juggle"],
            }
            news["actions"].append(
                {
                    "key": "juggle",
                    "model": "Juggle",
                    "group": "Circus",
                    "bare": False,
                    "scripted": False,
                }
            )
            for model in ("Trigger", "Gain"):
                news["definitions"][model]["properties"]["applause"] = size | {"x-trigger": True}
        socket.send(json.dumps(news))

    socket.connect_to_server().on_message(pass_on)


@pytest.mark.full
def test_an_action_and_a_trigger_known_only_to_the_schema_get_working_forms(studio):
    studio = studio(MOVIE)
    page = studio.page
    page.route_web_socket(re.compile("socket"), with_additions)
    page.reload()
    cue = open_cue(studio)
    pick(page, cue.get_by_role("button", name="Add a step"), "Juggle")
    step = cue.get_by_role("group", name="Juggle")
    step.get_by_role("combobox", name="Juggle").select_option("clubs")
    step.get_by_label("Count").fill("5")
    pick(page, step.get_by_label("More options"), "High")
    pick(page, cue.get_by_role("button", name="Add a trigger"), "Applause")
    cue.get_by_label("Applause").fill("80")
    assert saved(studio, "scenes/a.yaml", "cues", "storm") == {
        "do": [{"juggle": "clubs", "count": 5, "high": True}],
        "gains": [{"applause": 80}],
    }


@pytest.mark.full
def test_steps_conditions_and_triggers_are_built_without_typing_syntax(studio):
    studio = studio(
        MOVIE.replace(
            "storm: {}",
            "storm:\n    gains: {key: a, level: 2}\n    do: [{bob: Hi}, clear, {who: bob, move: [1, 0]}]",
        )
    )
    page = studio.page
    cue = open_cue(studio)

    right = cue.get_by_label("Move, right")
    right.select_text()
    right.press_sequentially("-.50")
    expect(right).to_have_value("-.50")
    cue.get_by_role("group", name="Move").get_by_label("Kind of value").last.select_option("random")
    cue.get_by_role("group", name="Say").get_by_label("Who").select_option("ann")

    clear = cue.get_by_role("group", name="Clear the page")
    pick(page, clear.get_by_label("More options"), "Only if")
    clear.get_by_label("What to test").select_option(label="feeling of")
    clear.get_by_label("Which character").select_option("bob")
    clear.get_by_label("Add another test").click()
    clear.get_by_label("What to test").last.select_option("bag")
    clear.get_by_label("Compared with").fill("rope")

    pick(page, cue.get_by_role("button", name="Add a step"), "Set a variable")
    cue.get_by_label("Which variable").select_option("name")
    cue.get_by_label("Set name").fill('Bo "B"')

    cue.get_by_label("Reorder step 4").press("ArrowUp")
    expect(cue.get_by_label("Reorder step 3")).to_be_focused()
    cue.get_by_label("Reorder step 2").drag_to(
        cue.get_by_label("Reorder step 1"), target_position={"x": 5, "y": 1}
    )

    cue.get_by_role("button", name="Key: a").click()
    page.get_by_label("Press a key").press("ArrowLeft")
    pick(page, cue.get_by_role("button", name="or", exact=True), "After some time")

    assert saved(studio, "scenes/a.yaml", "cues", "storm") == {
        "gains": {"any": [{"key": "left"}, {"after": 1}], "level": 2},
        "do": [
            {"clear": True, "if": 'feeling("bob") == "angry" and "rope" in bag'},
            {"ann": "Hi"},
            {"set": {"name": r'"Bo \"B\""'}},
            {"who": "bob", "move": [-0.5, "random(1, 6)"]},
        ],
    }
    assert not check(studio.folder).errors
    cue.get_by_label("Remove trigger", exact=True).last.click()
    assert saved(studio, "scenes/a.yaml", "cues", "storm", "gains") == {"key": "left", "level": 2}


@pytest.mark.full
def test_a_variable_is_made_from_a_menu_and_renamed_everywhere(studio):
    studio = studio(MOVIE)
    page = studio.page
    reaction = open_reaction(studio)
    pick(page, reaction.get_by_role("button", name="Add a step"), "Change a variable")
    reaction.get_by_label("Which variable").select_option(label="New variable…")
    page.get_by_role("dialog").get_by_label("Name").fill("high score")
    page.keyboard.press("Enter")
    expect(reaction.get_by_label("Which variable")).to_have_value("high_score")

    studio.open("Movie")
    page.get_by_label("Name of variable").last.fill("rage")
    page.keyboard.press("Enter")
    page.get_by_label("rage", exact=True).fill("7")
    assert saved(studio, "movie.yaml", "variables") == {
        "coins": 1,
        "name": "Ada",
        "bag": ["rope"],
        "rage": 7,
    }
    assert saved(studio, "characters/bob.yaml", "temper", "shows", "angry", "do") == [
        {"add": {"rage": 1}}
    ]


@pytest.mark.full
def test_a_temper_is_edited_and_tried_in_the_preview(studio):
    studio = studio(MOVIE.replace("players:", "format: 1\nstart: b\nplayers:"))
    page = studio.page
    reaction = open_reaction(studio)
    page.get_by_label("What sad makes them feel").select_option("angry")
    page.get_by_label("How strongly sad moves them", exact=True).fill("2")
    page.get_by_label("What bored makes them feel").select_option(label="nothing")
    reaction.get_by_label("Words").fill("Cheer up!")
    hears = saved(studio, "characters/bob.yaml", "temper", "hears")
    assert (hears["sad"], hears["happy"]) == ({"feels": "angry", "level": 2}, "happy")
    assert "bored" not in hears
    assert "say: Cheer up! # gruffly" in studio.read("characters/bob.yaml")
    reaction.get_by_role("button", name="Add a line").click()
    page.keyboard.type("Well, {coins}: #1")
    lines = saved(studio, "characters/bob.yaml", "temper", "shows", "angry", "say")
    assert lines == ["Cheer up!", "Well, {coins}: #1"]

    page.get_by_role("button", name="Try it: sound sad").click()
    expect(page.locator(".temper-gauge")).to_contain_text("Feels angry")
    expect(reaction).to_have_attribute("data-lit", "true")
