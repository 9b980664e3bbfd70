"""Exported movies, opened from a disk with the network blocked."""

import functools
import http.server
import re
import threading
import zipfile
from pathlib import Path

import pytest
from axe import AXE, FAULTS
from mannequins import Mannequin
from playwright.sync_api import expect
from sights import expect_seen
from tiny import patient_hades, write_movie

from footlights.export.targets import Export
from footlights.movie.starters import EXAMPLES

SMALL = {"width": 640, "height": 400}
COUNT_SOUNDS = """
window.sounded = 0;
const start = AudioBufferSourceNode.prototype.start;
AudioBufferSourceNode.prototype.start = function (...given) { sounded++; start.apply(this, given); };
"""
ANSWER = """(choices) => void setInterval(() => {
  for (const choice of choices)
    document.querySelector(`.option[data-choice="${choice}"]:enabled:not(.picked)`)?.click();
}, 200)"""
PICTURE_IS_CLEAR = """() => {
  const picture = document.querySelector(".screen")?.getBoundingClientRect();
  const buttons = [...document.querySelectorAll(".pad button, .menu > button")];
  return picture?.width > 300 && buttons.map((it) => it.getBoundingClientRect()).every((it) =>
    it.right <= picture.left || it.left >= picture.right || it.bottom <= picture.top || it.top >= picture.bottom);
}"""


@pytest.fixture
def exported(tmp_path, visit):
    """`exported(folder or tiny movie, *roles)` starts it. Any request or warning fails the test."""
    complaints = []

    def note(message):
        if message.type in ("warning", "error") and "GL Driver" not in message.text:
            complaints.append(message.text)

    def start(movie, *roles, speed=1, begin=True, **options):
        folder = movie if isinstance(movie, Path) else write_movie(tmp_path / "movie", movie)
        file = tmp_path / "a movie.html"
        file.write_bytes(Export.plan(folder, "html").content())
        page = visit("about:blank", **({"offline": True, "webgl": False} | options))
        page.on("console", note)
        page.on(
            "request",
            lambda r: (
                r.url.startswith(("blob:", "data:", file.as_uri())) or complaints.append(r.url)
            ),
        )
        page.goto(f"{file.as_uri()}#speed={speed}&seed=1")
        for role in roles:
            page.locator(f'[data-role="{role}"]').click()
        if begin:
            page.get_by_role("button", name=re.compile("^(Start|Play alone)$")).click()
        return page

    (tmp_path / "movie").mkdir(exist_ok=True)
    yield start
    assert not complaints


def choose(page, choice):
    page.locator(f'.option[data-choice="{choice}"]').click()


def say(page, words):
    page.get_by_role("textbox").fill(words)
    page.keyboard.press("Enter")


def expect_ending(page, ending):
    expect(page.locator(".closing")).to_have_attribute("data-ending", ending, timeout=90_000)


@pytest.mark.full
def test_two_players_share_hades_in_3d_and_each_hears_their_own_lines(exported, tmp_path):
    folder = patient_hades(tmp_path)
    page = exported(folder, "juliet", speed=60, webgl=True, viewport=SMALL, script=COUNT_SOUNDS)
    expect(page.locator(".deciding")).to_have_text("Juliet decides")
    expect(page.locator(".stage")).to_have_attribute("data-view", "deep")
    choose(page, "wary")
    expect(page.locator('[data-choice="angrily"]')).to_be_enabled()
    page.get_by_role("button", name="Feeling").click()
    page.locator("[data-feeling=angry]").click()
    expect(page.locator(".transcript")).to_contain_text("I may have misheard")
    page.evaluate(
        ANSWER, ["angrily", "read", "watch", "rage", "why", "refuse", "master", "fold", "sleep"]
    )
    expect_ending(page, "strangers")
    said = "\n".join(page.locator(".transcript li").all_text_contents())
    for line in ("Cerberus (angry): ", "It says to wait.", "say it a twelfth time"):
        assert line in said
    assert page.evaluate("sounded") > 3


def test_invaders_is_played_by_keyboard_until_the_aliens_win(exported):
    page = exported(EXAMPLES / "invaders", speed=20, script=COUNT_SOUNDS)
    expect(page.locator(".signs")).to_contain_text("Press space to start")
    page.keyboard.press("Space")
    expect(page.locator(".stage")).to_have_attribute("data-scene", "wave-1")
    page.keyboard.down("Space")
    expect(page.locator(".signs p", has_text="Score")).to_have_text(re.compile("Score [1-9]"))
    page.keyboard.up("Space")
    expect_ending(page, "lost")
    expect(page.locator(".closing")).to_contain_text(re.compile("You scored [1-9]"))
    assert page.evaluate("sounded") > 3
    page.get_by_role("button", name="Play again").click()
    expect(page.locator(".signs")).to_contain_text("Press space to start")


CELLAR = """
    # movie.yaml
    variables: {coins: 0}
    # scenes/a.yaml
    script: [add: {coins: 5}, go: cellar]
    # scenes/cellar.yaml
    script:
      - add: {coins: 1}
      - prose: You have {coins} coins.
      - ask: anyone
        choices:
          drink: {words: Drink the cold water, do: {end: drunk}}
          leave: {words: Climb the ladder, do: {end: left}}
"""


def test_progress_is_saved_and_outlives_a_new_edition(exported):
    page = exported(CELLAR)
    expect(page.locator(".prose")).to_have_text("You have 6 coins.")
    page.reload()
    page.get_by_role("button", name="Continue").click()
    expect(page.locator(".prose")).to_have_text("You have 6 coins.")

    later = exported(CELLAR.replace("You have", "There are"), begin=False, beside=page)
    page.close()
    later.get_by_role("button", name="Continue").click()
    expect(later.locator(".prose")).to_have_text("There are 6 coins.")
    expect(later.locator(".notices")).to_contain_text("The movie has changed")
    choose(later, "leave")
    expect_ending(later, "left")
    later.reload()
    expect(later.get_by_role("button", name="Start")).to_be_focused()
    expect(later.get_by_role("button", name="Continue")).to_be_hidden()


def test_typed_words_are_matched_and_a_doubt_is_put_to_the_player(exported):
    page = exported(CELLAR)
    expect(page.locator(".option")).to_have_count(2)
    page.evaluate(AXE.read_text("utf-8"))
    assert page.evaluate(FAULTS) == []
    say(page, "I won't drink the water")
    expect(page.locator(".transcript")).to_contain_text("I won't drink")
    say(page, "I might drink the cold water")
    expect(page.locator(".doubt")).to_contain_text("Drink the cold water")
    say(page, "yes")
    expect_ending(page, "drunk")


PAIR = """
    # movie.yaml
    players: [ann, bob]
    # characters/ann.yaml
    picture: box.svg
    # characters/bob.yaml
    picture: box.svg
    # scenes/a.yaml
    script:
      - ask: everyone
        choices: {"in": {}, out: {do: end}}
      - wait: 9999
      - end
    cues:
      gate:
        gains: {all: [{gesture: bow, by: ann}, {gesture: bow, by: bob}], within: 0.1}
        do: {end: opened}
      keys:
        gains: {all: [{key: up, by: ann}, {key: space, by: bob}]}
        do: [slow: 0.05, {wait: 0.05}, end: pressed]
"""


def test_players_at_one_device_vote_in_turn_and_have_keys_and_gestures_of_their_own(exported):
    page = exported(PAIR, "bob")
    for voter in ("Ann", "Bob"):
        expect(page.locator(".deciding")).to_contain_text(f"{voter}, cast your vote")
        choose(page, "in")
    expect(page.locator(".legend")).to_have_text(["AnnWQ for Space", "BobUpSpace"])
    page.keyboard.press("w")
    page.keyboard.press("Space")
    expect(page.locator(".stage")).to_have_class(re.compile("slowed"))
    expect_ending(page, "pressed")

    page.get_by_role("button", name="Play again").click()
    page.get_by_role("button", name="Together").click()
    page.get_by_role("button", name="Bow").click()
    expect_ending(page, "opened")


def test_two_players_on_a_phone_each_have_named_buttons_clear_of_the_picture(exported):
    phone = {"viewport": {"width": 375, "height": 667}, "has_touch": True, "is_mobile": True}
    page = exported(EXAMPLES / "maze", "Blue", begin=False, **phone)
    expect(page.get_by_role("button", name="Start")).to_be_in_viewport(ratio=1)
    page.get_by_role("button", name="Start").click()
    for role in ("Red", "Blue"):
        pad = page.get_by_role("group", name=f"{role}’s keys")
        expect(pad).to_have_text(f"{role}FireSlow time")
    for width, height in ((375, 667), (667, 375)):
        page.set_viewport_size({"width": width, "height": height})
        page.wait_for_function(PICTURE_IS_CLEAR)

    page.reload()
    expect(page.locator('.role[aria-pressed="true"] .name')).to_have_text(["Red", "Blue"])
    expect(page.locator("#saved")).to_contain_text("as Red and Blue")


def test_a_typed_name_is_kept_as_text_and_an_empty_box_gives_the_default(exported):
    page = exported("""
        # movie.yaml
        variables: {name: Robin, town: York}
        # scenes/a.yaml
        script:
          - {ask: anyone, prompt: Your name?, into: name, longest: 20}
          - {ask: anyone, prompt: Your town?, into: town}
          - prose: "{name} of {town}"
          - end
    """)
    expect(page.get_by_role("textbox", name="Your name?")).to_be_focused()
    page.evaluate(AXE.read_text("utf-8"))
    assert page.evaluate(FAULTS) == []
    page.keyboard.type("<i>*1* {town}</i> the Bold\n")
    expect(page.get_by_role("textbox", name="Your town?")).to_be_focused()
    page.keyboard.press("Enter")
    expect(page.locator(".prose")).to_have_text("<i>*1* {town}</i> th of York")


def test_a_dance_is_danced_by_button(exported):
    movie = """
        # movie.yaml
        players: [ann]
        # characters/ann.yaml
        figure: {}
        # characters/muse.yaml
        figure: {}
        # scenes/a.yaml
        script:
          - {dance: muse, seconds: 999}
          - end: done
            text: '{danced("variety")} {danced("followed") > 0} {danced("feeling")}'
    """
    page = exported(movie, webgl=True, viewport=SMALL)
    page.locator(".steps .led").click()
    page.locator(".steps button:not(.led, .danced)").first.click()
    page.get_by_label("How you move").select_option("calm")
    page.get_by_role("button", name="Finish").click()
    expect(page.locator(".closing .under")).to_have_text("2 true calm")


def test_an_avatar_and_a_picture_come_along_in_3d(exported, movie):
    files = {
        "hero.gltf": Mannequin(arms_down=0.8, colour=(0, 1, 0)).embedded(),
        "red.svg": '<svg xmlns="http://www.w3.org/2000/svg" width="90" height="90"><path d="M0 0h90v90H0z" fill="red"/></svg>',
        "characters/hero.yaml": "figure: {model: hero.gltf, holds: staff}",
        "characters/sign.yaml": "picture: red.svg",
        "scenes/one.yaml": "{cast: [hero, sign: [150, 0]], script: [shot: wide, {feel: sad, who: hero}, wait: 999, end]}",
    }
    expect_seen(exported(movie(files), webgl=True, viewport=SMALL), 0, 1)


def test_an_authors_text_stays_text(exported):
    sly = '</script></title><img src=x onerror=alert(1)> $movie ${x} \\\\ \\" <!--'
    movie = f"""
        # movie.yaml
        title: "{sly}"
        language: '"><b>'
        # characters/class.yaml
        name: "{sly}"
        # scenes/a.yaml
        script: [{{class: "{sly.replace("{x}", "{{x}}")}", seconds: 99}}, end]
    """
    page, shown = exported(movie), sly.replace("\\\\", "\\").replace('\\"', '"')
    expect(page).to_have_title(shown)
    expect(page.locator(".transcript li").last).to_have_text(f"{shown}: {shown}")
    assert page.locator("img[onerror], b:empty").count() == 0


@pytest.mark.full
def test_a_zip_plays_from_a_static_host(tmp_path, visit):
    (tmp_path / "x.zip").write_bytes(Export.plan(EXAMPLES / "invaders", "zip").content())
    zipfile.ZipFile(tmp_path / "x.zip").extractall(tmp_path / "site" / "game")
    files = functools.partial(http.server.SimpleHTTPRequestHandler, directory=tmp_path / "site")
    with http.server.ThreadingHTTPServer(("127.0.0.1", 0), files) as host:
        threading.Thread(target=host.serve_forever, daemon=True).start()
        page = visit(f"http://127.0.0.1:{host.server_port}/game/", script=COUNT_SOUNDS)
        page.get_by_role("button", name="Start").click()
        expect(page.locator(".signs")).to_contain_text("Press space to start")
        page.keyboard.press("Space")
        page.wait_for_function("() => sounded > 0")
        host.shutdown()
    page = visit((tmp_path / "site/game/index.html").as_uri(), script="reportError = () => {};")
    expect(page.locator(".notices")).to_contain_text("From a disk, sounds, models and videos")
