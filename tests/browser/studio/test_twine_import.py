"""A Twine story, dropped on the studio or chosen there."""

import pytest
from playwright.sync_api import expect
from tiny import SQUARE

from footlights.movie.checks import check

STORY = """:: StoryTitle
The Shed
:: Start
(set: $lamp to true)<img src="art/shed.svg"> It is (if: $lamp)[lit](else:)[dark] by the
(link: "box")[box, with a [[key->Yard]] in it].
:: Yard
(font: "Courier")[Free.]
"""


def drop(page, files):
    transfer = page.evaluate_handle(
        """(files) => {
            const transfer = new DataTransfer();
            for (const [name, text] of files) transfer.items.add(new File([text], name));
            return transfer;
        }""",
        list(files.items()),
    )
    page.dispatch_event("main", "drop", {"dataTransfer": transfer})


def test_a_story_dropped_on_a_new_folder_is_imported_reported_and_plays(studio):
    studio = studio()
    page = studio.page
    drop(page, {"shed.twee": STORY, "shed.svg": SQUARE})
    report = page.get_by_role("dialog", name="Imported “The Shed”")
    expect(report.get_by_role("listitem")).to_have_text(['Yardmacro, shed.twee:7(font: "Courier")'])
    report.get_by_role("button", name="Yard").click()
    expect(page.locator(".file-page > header h2")).to_have_text("Yard")
    assert check(studio.folder).problems == []
    assert studio.read("pictures/shed.svg") == SQUARE

    preview = page.get_by_role("complementary", name="Preview")
    preview.get_by_role("link", name="box").click()
    expect(preview.locator(".prose > p")).to_have_text(["It is lit by the box, with a key in it."])
    preview.get_by_role("link", name="key").click()
    expect(preview.locator(".prose")).to_have_text("Free.")


@pytest.mark.full
def test_a_chosen_story_replaces_a_movie_only_when_confirmed_and_can_be_undone(studio):
    studio = studio("pong")
    page = studio.page

    def files():
        return {path: path.read_bytes() for path in studio.folder.rglob("*.yaml")}

    def choose():
        with page.expect_file_chooser() as chooser:
            page.get_by_role("button", name="Import from Twine").click()
        chooser.value.set_files({"name": "shed.tw", "mimeType": "", "buffer": STORY.encode()})

    before = files()
    choose()
    page.get_by_role("button", name="Cancel").click()
    assert files() == before
    choose()
    page.get_by_role("button", name="Replace").click()
    page.get_by_role("button", name="Done").click()
    assert sorted(path.name for path in files()) == ["movie.yaml", "start.yaml", "yard.yaml"]
    page.keyboard.press("ControlOrMeta+z")
    expect(page.get_by_role("region", name="Scenes")).not_to_contain_text("Yard")
    assert files() == before


@pytest.mark.full
def test_a_file_that_is_no_story_is_refused_by_its_own_name(studio):
    studio = studio()
    drop(studio.page, {"page.html": "Only words."})
    refusal = studio.page.get_by_role("dialog").get_by_role("alert")
    expect(refusal).to_contain_text("page.html:1: this file holds no passages.")
    assert refusal.inner_text().startswith("page.html")
    assert list(studio.folder.iterdir()) == []
