"""What a person sees, hears and presses."""

import json

import numpy as np
import pytest
import soundfile
import yaml
from export.swf.reference import Reference, assert_alike
from PIL import Image

RED, BLUE = (255, 0, 0), (0, 0, 255)
NASTY = ["</script><b>&amp;", "__proto__", "constructor", "a\\b \"c\" 'd'", "class", "None"]


def near(colour, wanted):
    return all(abs(a - b) < 12 for a, b in zip(colour, wanted, strict=True))


def test_pictures_of_each_kind_are_drawn_in_place(export, ruffle, tmp_path):
    halves = Image.new("RGB", (40, 40), RED)
    halves.paste(BLUE, (0, 20, 40, 40))
    for ending in ("png", "jpg", "webp", "gif"):
        halves.save(tmp_path / f"p.{ending}", quality=100)
    (tmp_path / "p.svg").write_text(
        '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 40 40">'
        '<path d="M0 0h40v20H0z" fill="red"/><path d="M0 20h40v20H0z" fill="blue"/></svg>'
    )
    Image.new("RGBA", (40, 40), (255, 255, 255, 128)).save(tmp_path / "veil.png")
    noise = np.random.default_rng(0).integers(0, 8, (540, 960, 3), np.uint8)
    Image.fromarray(noise + np.array([0, 200, 0], np.uint8)).save(tmp_path / "photo.png")
    kinds = ("png", "jpg", "webp", "gif", "svg")
    cast = ", ".join(f"{kind}: [{100 * n}, 100]" for n, kind in enumerate(kinds))
    _, swf = export(
        "".join(f"# characters/{kind}.yaml\npicture: p.{kind}\n" for kind in kinds)
        + "# movie.yaml\nplayers: [ann]\n# characters/ann.yaml\ncolour: red\n"
        + "# characters/veil.yaml\n{picture: veil.png, tinted: true, size: [200, 20], layer: 1}\n"
        + "# characters/dart.yaml\n{picture: p.png, rotates: true}\n"
        + f"# scenes/a.yaml\nbackdrop: photo.png\nscript: [wait: 60, end]\ncast: [{cast}, "
        + "{who: veil, at: [-200, 0], owner: ann}, {who: dart, at: [-200, 0], facing: [-200, 99]}]"
    )
    ruffle.replay(swf, {}, 2)
    picture = ruffle.picture()
    for n, kind in enumerate(kinds):
        upper, lower, beside = (picture.getpixel((480 + 100 * n, y)) for y in (155, 185, 195))
        assert near(upper, RED) and near(lower, BLUE) and near(beside, (4, 204, 4)), kind
    assert near(picture.getpixel((268, 285)), RED) and near(picture.getpixel((292, 285)), BLUE)
    # Ruffle's canvas renderer applies alpha twice, so the red is 64 there and 128 elsewhere.
    red, green, blue = picture.getpixel((292, 270))
    assert 60 < red < 135 and near((green, blue), (0, 127))


def test_a_story_is_played_with_the_mouse_and_then_again(export, ruffle):
    movie, swf = export("""
        # characters/door.yaml
        picture: box.svg
        size: [100, 100]
        # scenes/a.yaml
        cast: [door: [200, 150]]
        script:
          - {door: Knock., seconds: 60}
          - ask: anyone
            choices: {knock: {click: door, hidden: true}}
          - ask: anyone
            choices:
              Stay out: {do: {end: out}}
              Go inside: {do: {end: in}}
    """)
    mouse = ruffle.page.mouse
    ruffle.start(swf)
    ruffle.until(lambda state: state["lines"])
    mouse.click(480, 500)
    ruffle.until(lambda state: state["questions"])
    mouse.click(500, 120)
    mouse.click(720, 80)
    ruffle.until(lambda state: state["questions"] == [[None, ["Stay out", "Go inside"]]])
    _, second = ruffle.buttons()
    mouse.click(*second)
    assert ruffle.until(lambda state: state["ending"])["ending"] == ["in", None]
    traced = list(ruffle.ticks())
    inputs = {state["tick"]: state["inputs"] for state in traced}
    assert [given[2] for tick in inputs.values() for given in tick if given[0] == "click"] == [
        "-1",
        "0",
    ]
    assert_alike(traced, Reference(movie, 1).play(inputs, len(traced)))
    ruffle.states.clear()
    mouse.click(*ruffle.buttons()[0])
    assert ruffle.until(lambda state: True) == traced[0] | {"inputs": []}


def test_luck_differs_at_each_play_unless_there_is_a_seed(export, ruffle):
    story = "# scenes/a.yaml\nscript: [{end: done, text: '{random(1, 1000000000)}'}]"
    for seed, outcomes in ((None, 2), (7, 1)):
        _, swf = export(story, seed)
        assert len({ruffle.replay(swf, {}, 1)[0]["ending"][1] for _ in range(2)}) == outcomes


def test_awkward_names_and_words_stay_text(export, ruffle):
    names = ["__proto__", "constructor", "toString", "prototype", "length", "score", "Score", "W"]
    states = {
        name: {"enter": {"add": {name: n}}, "next": names[(n + 1) % 6]}
        for n, name in enumerate(names[:6])
    }
    steps = [{"prose": text} for text in NASTY[1:]] + [{"narrate": "é" * 40_000, "seconds": 0}]
    steps += [{"say": text, "who": "constructor", "seconds": 0} for text in NASTY]
    steps += [{"send": "__proto__"}, {"set": {"Score": 5}}, {"wait": 0.2}, {"end": NASTY[0]}]
    files = {
        "movie.yaml": {"title": NASTY[0], "variables": dict.fromkeys(names, 1)},
        "characters/constructor.yaml": {"text": NASTY[0], "states": states},
        "characters/__proto__.yaml": {
            "states": {"behave": {"when": {"message": "__proto__", "do": "vanish"}}}
        },
        "scenes/a.yaml": {"cast": ["constructor", "__proto__"], "script": steps},
    }
    movie, swf = export(
        "".join(
            f"# {name}\n{yaml.safe_dump(data, sort_keys=False)}" for name, data in files.items()
        )
    )
    expected = Reference(movie, 1).play({}, 30)
    assert expected[-1]["ending"][0] == NASTY[0] and len(expected[-1]["actors"]) == 1
    assert_alike(ruffle.replay(swf, {}, 30), expected)


def test_markup_is_drawn_as_written_and_a_nul_cuts_nothing(export, ruffle):
    def inked(text):
        _, swf = export(
            f'# characters/c.yaml\ntext: "{text}"\n# scenes/a.yaml\ncast: [c]\nscript: [wait: 9, end]'
        )
        (state,) = ruffle.replay(swf, {}, 1)
        columns = np.flatnonzero((np.asarray(ruffle.picture())[..., 0] > 128).any(axis=0))
        return state["actors"][0][8], columns[-1] - columns[0]

    assert inked("<b>xx</b>")[1] > 3 * inked("xx")[1]
    assert inked("a\\0b")[0] == "a\ufffdb"


def test_a_scene_with_more_words_than_a_constant_pool_holds_plays(export, ruffle):
    steps = [{"set": {"said": f'"{n:070}"'}} for n in range(1000)]
    movie, swf = export(
        f"# movie.yaml\nvariables: {{said: ''}}\n# scenes/a.yaml\nscript: {json.dumps([*steps, 'end'])}"
    )
    assert_alike(ruffle.replay(swf, {}, 1), Reference(movie, 1).play({}, 1))


def test_an_endless_loop_stops_the_movie_and_not_the_player(export, ruffle):
    movie, swf = export("""
        # movie.yaml
        variables: {n: 0}
        # scenes/a.yaml
        script: [{while: n >= 0, do: {add: {n: 1}}}, end]
    """)
    assert_alike(ruffle.replay(swf, {}, 5), Reference(movie, 1).play({}, 5))
    assert ruffle.ticks()[-1]["ending"][0] == "stopped"


def test_bullet_time_is_slow_motion(export, ruffle):
    _, swf = export("# scenes/a.yaml\nscript: [{slow: 0.1, seconds: 1}, wait: 0.1, end]")
    ruffle.start(swf)
    ruffle.until(lambda state: state["ending"])
    first, *_, last = ruffle.page.evaluate("times")
    assert len(ruffle.ticks()) == 4 and last - first > 600


@pytest.mark.parametrize(
    "step", ["sound: tone.wav", "music: tone.wav", "{narrate: Hi, voice: tone.wav}"]
)
def test_a_sound_is_heard(export, ruffle, tmp_path, step):
    soundfile.write(tmp_path / "tone.wav", 0.5 * np.sin(np.arange(16_000) / 5), 16_000)
    _, swf = export(f"# scenes/a.yaml\nscript: [{step}, wait: 60, end]")
    ruffle.replay(swf, {}, 1)
    ruffle.page.wait_for_function("loudest > 0.1", timeout=10_000)


def test_the_second_player_clicks_with_shift(export, ruffle):
    _, swf = export("""
        # movie.yaml
        players: [ann, bob]
        # characters/ann.yaml
        {}
        # characters/bob.yaml
        {}
        # scenes/a.yaml
        cues: {out: {gains: {click: anywhere, by: bob}, do: end}}
    """)
    ruffle.start(swf, "2")
    ruffle.page.mouse.click(100, 100)
    assert not ruffle.until(lambda state: ["click", 0] in [i[:2] for i in state["inputs"]])[
        "ending"
    ]
    ruffle.page.keyboard.down("Shift")
    ruffle.page.mouse.click(200, 100)
    ruffle.page.keyboard.up("Shift")
    ruffle.until(lambda state: state["ending"])
