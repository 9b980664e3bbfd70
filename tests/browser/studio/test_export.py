from playwright.sync_api import expect

HIDDEN = """
    # movie.yaml
    title: Who/what?
    # scenes/a.yaml
    script:
      - ask: anyone
        choices: {hi: {gesture: wave, hidden: true}}
      - end: waved
"""


def test_the_export_button_says_what_changes_and_gives_a_file_that_plays(studio, visit, tmp_path):
    page = studio(HIDDEN).page
    page.get_by_role("button", name="Export").click()
    dialog = page.get_by_role("dialog")
    dialog.get_by_label("Flash").check()
    expect(dialog.get_by_role("status")).to_have_text("Mend this first")
    expect(dialog.locator("footer button")).to_be_disabled()

    dialog.get_by_label("Web page").check()
    expect(dialog.get_by_role("listitem")).to_contain_text("Each gesture is a button")
    with page.expect_download() as saving:
        dialog.locator("footer button").click()
    assert saving.value.suggested_filename == "Who what.html"
    saving.value.save_as(tmp_path / "x.html")
    played = visit((tmp_path / "x.html").as_uri())
    played.get_by_role("button", name="Start").click()
    played.get_by_role("button", name="Wave").click()
    expect(played.locator(".closing")).to_have_attribute("data-ending", "waved")
