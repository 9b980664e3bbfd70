import json
import random

import pytest
from effort import rounds

from footlights.movie.loading import load
from footlights.movie.twine.importing import import_twine
from footlights.theatre.coverage import Coverage

STORIES = [
    "baloney-detectives.twee",
    "learning-path.twee",
    "cloak-of-darkness.twee",
    "cellar-crawl",
    "lock-and-key.html",
    "space-exploration.html",
    "ha-fogo-na-aldeia.html",
]


@pytest.mark.parametrize("name", STORIES)
def test_a_published_story_keeps_its_passages_start_and_links(data, tmp_path, name):
    expected = json.loads((data / "twee/expected.json").read_text("utf-8"))[name]
    report = import_twine([data / "twee" / name], tmp_path)
    movie = load(tmp_path)
    assert (len(movie.scenes), movie.start) == (expected["passages"], expected["start"])
    assert report.links == expected["links"]
    assert sorted(report.missing_targets) == expected["missing_targets"]
    assert report.story_format == (expected["format"] or "Chapbook")


PATHS = {
    "cloak-of-darkness.twee": (
        "Begin; Opera House; cloak; Back; west; only one remains; hang; east; south; message",
        "read message",
    ),
    "cellar-crawl": (
        "door; door; There is a hammer resting on the table.; inventory; hammer; Return; bricks; "
        "dark passage; lantern; Follow it.; Continue.; Open the door.; Take the Heartstone; Flee; "
        "Escape; Escape; Escape; door; Escape",
        "Escape",
    ),
    "lock-and-key.html": ("Back Room; Pick up the key; Front Room; Exit", "Exit"),
}


@pytest.mark.parametrize("name", PATHS)
def test_a_published_story_reaches_its_ending(published, name):
    path, ending = PATHS[name]
    assert published(name).play().click(*path.split("; ")).ending == ending


@pytest.mark.parametrize(
    ("name", "endings"),
    [
        ("cloak-of-darkness.twee", {"read message"}),
        ("cellar-crawl", {"Escape"}),
        ("lock-and-key.html", {"Exit"}),
        ("space-exploration.html", {"Lost in space", "Safe", "Destroyed"}),
    ],
)
def test_a_published_story_gains_no_ending(published, name, endings):
    assert set(Coverage(load(published(name).folder)).endings) == endings


def test_the_bar_is_dark_while_the_cloak_is_worn(published):
    reader = published("cloak-of-darkness.twee").play().click("Begin", "Opera House", "south")
    assert "You can't see a thing!" in reader.page
    assert "message" not in reader.links


def test_the_wall_holds_without_the_hammer(published):
    reader = published("cellar-crawl").play().click("door", "door", "bricks")
    assert "cannot budge it" in reader.page
    assert "dark passage" not in reader.links


def test_the_door_is_locked_without_the_key(published):
    assert published("lock-and-key.html").play().click("Front Room").links == ["Back Room"]


def explore(reader, colours):
    """Lands on each planet of these colours, and then jumps."""
    reader.click("Explore Space!")
    while not reader.ending:
        reader.click(next((link for link in reader.links if link in colours), "Hyperjump"))
    return reader.ending


@pytest.mark.parametrize(
    ("seed", "colours", "ending"),
    [(0, [], "Lost in space"), (2, ["RED", "GREEN"], "Safe"), (0, ["RED"], "Destroyed")],
)
def test_space_exploration_reaches_each_of_its_endings(published, seed, colours, ending):
    assert explore(published("space-exploration.html").play(seed), colours) == ending


@pytest.mark.parametrize("name", STORIES)
def test_random_clicks_never_stick_and_no_expression_fails(published, name):
    imported, scenes = published(name), set()
    for seed in range(rounds(2, 5)):
        reader, dice = imported.play(seed), random.Random(seed)
        for _ in range(400):
            if reader.links:
                reader.click(dice.randrange(len(reader.links)))
            assert reader.links or reader.ending
            scenes.add(reader.scene)
    assert len(scenes) >= 3
