"""The motion editor's page, alone and in the studio."""

import io
import re
import shutil

import numpy as np
import pytest
from axe import AXE, FAULTS
from PIL import Image
from playwright.sync_api import expect

from footlights.motion.bvh import bvh_text, read_bvh
from footlights.motion.humanoid import find_humanoid, read_joints
from footlights.motion.moves import MOVES
from footlights.motion.restyling import restyle
from footlights.motion.styles import STYLES, read_style

BOW = bvh_text(MOVES["bow"].motion())
STICK = """HIERARCHY
ROOT Base { OFFSET 0 0 0 CHANNELS 3 Zrotation Xrotation Yrotation
JOINT Tip { OFFSET 0 1 0 CHANNELS 3 Zrotation Xrotation Yrotation End Site { OFFSET 0 1 0 } } }
MOTION
Frames: 1
Frame Time: 0.1
0 0 0 0 0 0
"""


@pytest.fixture
def edit(launch, visit, tmp_path):
    """`edit(name)` opens a file of `tmp_path`, where there is always a bow.bvh. It starts paused."""
    (tmp_path / "bow.bvh").write_text(BOW, "utf-8")

    def start(name="bow.bvh", **options):
        usual = {"viewport": {"width": 1000, "height": 640}, "reduced_motion": "reduce"}
        link = launch("motion", "edit", tmp_path / name).link
        return settled(visit(link, **usual | {"webgl": False} | options))

    return start


def settled(page):
    expect(page.locator(".motion-figures")).to_have_attribute("aria-busy", "false")
    return page


def press(page, name):
    page.get_by_role("button", name=name, exact=True).click()


def readings(page):
    """The graph's angles now: the original's and the result's."""
    return [int(text[:-1]) for text in settled(page).locator(".motion-key b").all_inner_texts()]


def save(page, name, kind="BVH", place="folder"):
    press(page, "Save…")
    press(page, kind)
    page.get_by_role("dialog").get_by_label("Name").fill(name)
    press(page, f"Save in the {place}")
    expect(page.get_by_role("dialog")).to_be_hidden()


@pytest.mark.full
def test_a_real_walk_is_drawn_twice_and_stoops_only_on_the_restyled_side(edit, data, tmp_path):
    def halves(style):
        press(page, style)
        settled(page).evaluate("() => new Promise(requestAnimationFrame)")
        picture = np.asarray(Image.open(io.BytesIO(page.locator("canvas").screenshot())))
        figures = picture[40:-44, :, 2] > 90  # without the captions and buttons
        return [np.flatnonzero(half[:, 5:-5].any(axis=1)) for half in np.array_split(figures, 2, 1)]

    shutil.copy(data / "bvh/cmu_walk_12_01.bvh", tmp_path)
    page = edit("cmu_walk_12_01.bvh", webgl=True)
    page.get_by_label("Timeline").fill("200")
    expect(page.locator("canvas")).to_have_attribute("data-drawn", "200")
    (original, neutral), (still, dark) = halves("Neutral"), halves("Dark")
    assert len(original) > 150
    assert original[0] == still[0] == pytest.approx(neutral[0], abs=1)
    assert dark[0] > original[0] + 2

    press(page, "Play")
    expect(page.locator("canvas")).not_to_have_attribute("data-drawn", "200")


@pytest.mark.full
def test_a_joints_slider_moves_its_curve_and_is_undone(edit):
    page = edit()
    press(page, "Neutral")
    page.get_by_role("tab", name="Joints").click()
    page.get_by_label("The paper's raw form").check()
    page.get_by_role("slider", name="Elbows bias").focus()
    page.get_by_role("slider", name="Elbows bias").fill("-30")
    expect(page.get_by_label("Joint in the graph")).to_have_value(re.compile("elbow"))
    before, after = readings(page)
    assert after == pytest.approx(before - 30, abs=1)
    page.keyboard.press("Control+z")
    assert readings(page) == [before, before]

    page.evaluate(AXE.read_text("utf-8"))
    for tab in ("Joints", "Style", "Skeleton"):
        page.get_by_role("tab", name=tab).click()
        assert page.evaluate(FAULTS) == []


@pytest.mark.full
def test_space_plays_after_a_click_and_presses_what_the_keyboard_has_reached(edit):
    page = edit()
    press(page, "Calm")
    page.keyboard.press("Space")
    pause = page.get_by_role("button", name="Pause")
    expect(pause).to_be_visible()
    page.keyboard.press("Tab")
    page.keyboard.press("Space")
    expect(page.get_by_role("button", name="Dark")).to_have_attribute("aria-pressed", "true")
    expect(pause).to_be_visible()


@pytest.mark.full
def test_a_number_typed_past_its_limit_goes_to_the_limit(edit):
    page = edit()
    for name, text, key, limit in (("Lean", "99", "Enter", "40"), ("Head", "-50", "Tab", "-30")):
        box = page.get_by_role("spinbutton", name=name)
        box.fill(text)
        box.press(key)
        expect(page.get_by_role("slider", name=name)).to_have_value(limit)
        expect(box).to_have_value(limit)


@pytest.mark.full
def test_slow_motion_passes_fewer_frames_in_the_same_time(edit):
    page = edit()
    press(page, "Neutral")
    page.get_by_label("Slow motion").select_option(label="¼×")
    settled(page).clock.install(time=0)
    page.clock.pause_at(60)
    press(page, "Play")
    page.clock.run_for(2000)
    frames = 0.5 / MOVES["bow"].motion().frame_time
    press(page, "Pause")
    assert int(page.get_by_label("Timeline").input_value()) == pytest.approx(frames, abs=2)


def test_the_kept_frames_are_saved_as_bvh_and_the_settings_as_a_style(edit, tmp_path):
    page = edit()
    press(page, "Dark")
    page.get_by_label("Timeline").fill("30")
    press(page, "End at this frame")
    save(page, "sad bow")
    bow = read_bvh(tmp_path / "bow.bvh")
    wanted = restyle(bow[:31], STYLES["dark"], find_humanoid(bow))
    assert (tmp_path / "sad bow.bvh").read_text("utf-8") == bvh_text(wanted)

    page.get_by_role("slider", name="Lean").fill("-9")
    save(page, "proud", "Style")
    style = read_style(tmp_path / "proud.style")
    assert (style.lean, style.speed) == (-9, STYLES["dark"].speed)
    expect(page.get_by_role("button", name="proud.style")).to_have_attribute("aria-pressed", "true")

    press(page, "Save…")
    page.get_by_role("dialog").get_by_label("Name").fill("BOW")
    expect(page.get_by_role("alert")).to_contain_text("bow.bvh is the original")
    expect(page.get_by_role("button", name="Save in the folder")).to_be_disabled()
    press(page, "GLB")
    with page.expect_download() as download:
        press(page, "Download")
    assert download.value.path().read_bytes().startswith(b"glTF")


@pytest.mark.full
def test_wrong_joints_are_corrected_and_saved(edit, tmp_path):
    (tmp_path / "bow.joints").write_text("joints: {head: Skull}", "utf-8")
    page = edit()
    expect(page.get_by_role("alert")).to_contain_text("Skull")
    expect(page.get_by_role("button", name="Save…")).to_be_disabled()
    page.get_by_label("Head", exact=True).select_option("head")
    expect(page.get_by_role("alert")).to_be_hidden()
    press(page, "Save the corrections")
    expect(page.get_by_text("Saved bow.joints.")).to_be_visible()
    assert read_joints(tmp_path / "bow.joints") == {"head": "head"}
    expect(page.get_by_role("button", name="Save…")).to_be_enabled()


@pytest.mark.full
def test_a_file_that_is_broken_or_no_person_says_so_and_the_next_one_opens(edit, tmp_path):
    (tmp_path / "stick.bvh").write_text(STICK, "utf-8")
    (tmp_path / "cut.bvh").write_text(STICK.removesuffix(" 0 0\n"), "utf-8")
    page = edit("stick.bvh")
    expect(page.get_by_role("alert")).to_contain_text("left lower arm")
    page.get_by_label("Motion to restyle").select_option("cut.bvh")
    expect(page.get_by_role("alert")).to_contain_text("cut.bvh:7: ")
    (tmp_path / "cut.bvh").write_text(BOW, "utf-8")
    expect(page.get_by_role("region", name="Angle graph")).to_be_visible()
    expect(page.get_by_role("alert")).to_be_hidden()


@pytest.mark.full
def test_in_the_studio_a_capture_is_uploaded_restyled_and_kept_in_the_movie(studio, tmp_path):
    (tmp_path / "bow.bvh").write_text(BOW, "utf-8")
    it = studio("# scenes/a.yaml\nscript: [end]\n", reduced_motion="reduce")
    page = it.page
    it.open("Motion")
    page.locator(".motion-editor input[type=file]").set_input_files(tmp_path / "bow.bvh")
    expect(page.get_by_label("Motion to restyle")).to_have_value("moves/bow.bvh")
    press(page, "Calm")
    save(page, "slow", place="movie")
    wanted = restyle(read_bvh(tmp_path / "bow.bvh"), STYLES["calm"])
    assert it.read("moves/slow.bvh") == bvh_text(wanted)


@pytest.mark.full
def test_a_move_from_a_file_is_uploaded_from_its_step(studio, tmp_path):
    (tmp_path / "salsa.bvh").write_text(BOW, "utf-8")
    (tmp_path / "cut.bvh").write_text(STICK.removesuffix(" 0 0\n"), "utf-8")
    it = studio("""
        # characters/ann.yaml
        figure: {mask: maiden}
        # scenes/a.yaml
        cast: [ann]
        script:
          - {perform: wave, who: ann}
          - end
    """)
    page = it.page
    it.open("a")
    page.locator(".workshop-page").get_by_text("wave").first.click()
    page.locator("select", has_text="From a file…").select_option(label="From a file…")
    upload = page.get_by_role("dialog", name="Choose a motion capture").locator("input[type=file]")
    upload.set_input_files(tmp_path / "cut.bvh")
    expect(page.get_by_text("cut.bvh:7: ")).to_be_visible()
    upload.set_input_files(tmp_path / "salsa.bvh")
    expect(page.locator(".workshop-page")).to_contain_text("salsa")
    assert "{perform: salsa.bvh, who: ann}" in it.read("scenes/a.yaml")
