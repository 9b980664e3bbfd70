"""Work is never lost: undo, history, conflicts, a lost connection and a full disk."""

import re
import sys
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect

SCENE = "scenes/a.yaml"
MOVIE = """
    # scenes/a.yaml
    script:
      - narrate: One
      - go: b
    # scenes/b.yaml
    script: [end]
"""


def text_of(page):
    return page.get_by_label(f"The text of {SCENE}")


def retype(page, old, new):
    text_of(page).fill(text_of(page).input_value().replace(old, new))


@pytest.fixture
def editing(studio):
    opened = studio(MOVIE)
    opened.open("a", "Text")
    return opened


@pytest.mark.full
def test_undo_and_redo_cover_edits_renames_and_deletions_and_outlive_a_reload(editing):
    page, before = editing.page, editing.read(SCENE)
    retype(page, "One", "Two")
    editing.open("b")
    page.get_by_role("button", name="Rename this scene").click()
    page.keyboard.type("beach")
    page.keyboard.press("Enter")
    expect(page.locator(".file-page > header h2")).to_have_text("beach")
    assert "go: beach" in editing.read(SCENE)
    page.get_by_role("button", name="Delete this scene").click()
    expect(page.get_by_role("region", name="Problems")).to_contain_text("1 error")
    page.reload()
    editing.open("a", "Text")
    for _ in range(3):
        page.keyboard.press("Control+z")
    expect(text_of(page)).to_have_value(before)
    assert sorted(path.name for path in editing.folder.glob("scenes/*")) == ["a.yaml", "b.yaml"]
    page.keyboard.press("Control+Shift+z")
    expect(text_of(page)).to_have_value(before.replace("One", "Two"))

    page.get_by_role("button", name="History").click()
    page.locator("summary").last.click()
    expect(page.locator("ins")).to_have_text("+  - narrate: Two")
    page.get_by_role("button", name="Put the movie back").click()
    expect(page.get_by_text("Restored.")).to_be_visible()
    assert editing.read(SCENE) == before


@pytest.mark.full
def test_a_file_broken_in_a_text_editor_shows_its_error_and_a_click_goes_there(studio):
    opened = studio(MOVIE)
    page, broken = opened.page, "script:\n  - [<b>oops\n"
    expect(page.get_by_role("region", name="Problems")).to_contain_text("bots reached everything")
    (opened.folder / SCENE).write_text(broken, "utf-8")
    page.get_by_role("button", name="1 error").click()
    page.get_by_role("region", name="Problems").get_by_text("not valid YAML").click()
    expect(text_of(page)).to_have_value(broken)
    expect(page.locator(".text-gutter .error")).to_have_text("2")
    assert opened.read(SCENE) == broken


@pytest.mark.parametrize(
    ("button", "kept"),
    [
        ("Keep mine", "Mine"),
        pytest.param("Use the other version", "Theirs", marks=pytest.mark.full),
    ],
)
def test_an_edit_made_while_cut_off_is_kept_and_a_conflict_is_shown(editing, launch, button, kept):
    page, path = editing.page, editing.folder / SCENE
    editing.server.kill()
    expect(page.get_by_role("alert").filter(has_text="connection")).to_be_visible()
    retype(page, "One", "Mine")
    expect(page.locator(".workshop-saving")).to_have_text("Not saved")
    path.write_text(path.read_text("utf-8").replace("One", "Theirs"), "utf-8")
    page.on("dialog", lambda leaving: leaving.accept())
    page.goto(launch("studio", editing.folder, port=urlsplit(page.url).port).link)
    expect(page.locator(".difference del")).to_have_text("-  - narrate: Theirs")
    expect(page.locator(".difference ins")).to_have_text("+  - narrate: Mine")
    assert "Theirs" in path.read_text("utf-8")
    page.get_by_role("button", name=button).click()
    assert kept in editing.read(SCENE)


@pytest.mark.skipif(sys.platform != "linux", reason="it limits another process's files")
@pytest.mark.full
def test_an_edit_that_the_disk_refuses_is_kept_for_a_retry(editing, visit):
    import resource

    page, limits = editing.page, resource.getrlimit(resource.RLIMIT_FSIZE)
    second = visit(page.url, webgl=False, viewport=page.viewport_size)
    resource.prlimit(editing.server.pid, resource.RLIMIT_FSIZE, (10, limits[1]))
    retype(page, "One", "Two")
    expect(page.get_by_role("alert").filter(has_text="Not saved. The disk")).to_be_visible()
    assert "One" in (editing.folder / SCENE).read_text("utf-8")
    resource.prlimit(editing.server.pid, resource.RLIMIT_FSIZE, limits)
    expect(text_of(second)).to_have_value(re.compile("Two"))
    assert "Two" in editing.read(SCENE)


def test_the_script_of_an_uploaded_picture_never_runs(editing):
    page = editing.page
    svg = '<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9"><script>self.ran = 1</script></svg>'
    address = page.url.partition("#")[0] + "assets/sly.svg"
    assert page.request.post(address, data=svg).ok
    page.goto(address)
    assert page.evaluate("[document.querySelectorAll('script').length, self.ran]") == [1, None]
