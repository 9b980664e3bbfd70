"""The example games, in Ruffle."""

from pathlib import Path

import pytest
from examples.test_invaders import Game, sensible
from export.swf.reference import Reference, assert_alike

from footlights.export.swf import losses, translate
from footlights.movie.folder import Folder
from footlights.movie.loading import load

ROOT = Path(__file__).parents[3]
STAR_CATCHER = ROOT / "src/footlights/movie/templates/game"


def exported(folder, seed=0):
    movie = load(folder)
    return movie, translate(movie, Folder(folder), seed)


def as_the_engine_plays(movie, traced, players=1):
    inputs = {state["tick"]: state["inputs"] for state in traced}
    assert_alike(traced, Reference(movie, 0, players).play(inputs, len(traced)), players)


def find(state, character):
    return [actor for actor in state["actors"] if actor[0] == character]


@pytest.fixture(scope="module")
def invaders():
    return exported(ROOT / "examples/invaders")


def test_invaders_is_a_swf_8_and_loses_nothing(invaders):
    movie, swf = invaders
    assert swf[:4] == b"CWS\x08"
    assert losses(movie) == []


def test_invaders_plays_by_keyboard_as_in_the_engine(invaders, ruffle):
    movie, swf = invaders
    ruffle.start(swf)
    ruffle.page.keyboard.press("Space")
    ruffle.until(lambda state: state["scenes"] == ["wave-1"])
    ruffle.page.keyboard.down("ArrowLeft")
    ruffle.until(lambda state: any(ship[2] < -90 * 256 for ship in find(state, "ship")))
    ruffle.page.keyboard.up("ArrowLeft")
    ruffle.page.keyboard.down("Space")
    ruffle.until(lambda state: state["variables"][0] != "0")
    ruffle.page.keyboard.up("Space")
    as_the_engine_plays(movie, ruffle.ticks())


@pytest.mark.full
def test_a_recorded_game_of_invaders_is_won_as_in_the_engine(invaders, ruffle, monkeypatch):
    movie, swf = invaders
    inputs, step = {}, Game.step

    def recording(game, keys=frozenset()):
        changes = [("key" if key in keys else "release", key) for key in sorted(keys ^ game.held)]
        inputs[game.engine.tick + 1] = [(kind, 0, key, 0, 0) for kind, key in changes]
        step(game, keys)

    monkeypatch.setattr(Game, "step", recording)
    Game(movie).play(sensible)
    expected = Reference(movie, 0).play(inputs, len(inputs))
    sampled = [state for state in expected if state["tick"] % 50 == 0 or state["ending"]]
    traced = ruffle.replay(swf, inputs, len(inputs), every=50)
    assert_alike(traced, sampled)
    assert traced[-1]["ending"][0] == "won"


def test_two_share_the_keyboard_in_pong(ruffle):
    movie, swf = exported(ROOT / "examples/pong")
    ruffle.start(swf, "2")
    for key in ("w", "ArrowDown"):
        ruffle.page.keyboard.down(key)
    ruffle.until(lambda s: [bat[3] // 25_600 for bat in find(s, "bat")] == [2, -3])
    for key in ("w", "ArrowDown"):
        ruffle.page.keyboard.up(key)
    as_the_engine_plays(movie, ruffle.ticks(), players=2)


def test_the_maze_has_its_bots_and_walls(ruffle):
    movie, swf = exported(ROOT / "examples/maze")
    keys = [(95, 0, "right"), (100, 1, "up"), (110, 0, "space"), (150, 1, "left")]
    inputs = {tick: [("key", role, key, 0, 0)] for tick, role, key in keys}
    expected = Reference(movie, 0, 2).play(inputs, 301)[::10]
    assert any(find(state, "burst") for state in expected)
    assert_alike(ruffle.replay(swf, inputs, 301, players=2, every=10), expected, 2)


def test_the_game_template_plays_to_its_end(ruffle):
    movie, swf = exported(STAR_CATCHER)
    inputs = {20: [("key", 0, "left", 0, 0)]}
    traced = ruffle.replay(swf, inputs, 2000)
    assert traced[-1]["ending"]
    as_the_engine_plays(movie, traced)
