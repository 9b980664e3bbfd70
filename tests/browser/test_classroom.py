"""A teacher and a pupil, over plain HTTP at a name that browsers do not trust as they do localhost."""

import re

import pytest
from axe import AXE, FAULTS
from playwright.sync_api import expect
from servers import free_port
from zips import unzipped, zip_of

TABLET = {"viewport": {"width": 820, "height": 1100}, "has_touch": True, "is_mobile": True}
NO_STORAGE = """
for (const name of ["localStorage", "sessionStorage"])
  Object.defineProperty(window, name, {get() { throw new DOMException("Denied", "SecurityError"); }});
"""
FILM = {
    "Film/movie.yaml": "format: 1\ntitle: <b>The Cave</b>\nstart: a\n",
    "Film/scenes/a.yaml": "backdrop: cave.svg\nscript:\n  - ask: anyone\n    choices: {enter: {words: Go in}}\n  - end: inside\n",
    "Film/cave.svg": '<svg xmlns="http://www.w3.org/2000/svg" width="90" height="50"/>',
}


@pytest.fixture(scope="module")
def browser(chromium):
    with chromium(
        "--host-resolver-rules=MAP school.test 127.0.0.1", "--no-proxy-server"
    ) as browser:
        yield browser


@pytest.fixture
def teacher(launch, visit, tmp_path):
    port = free_port()
    url = f"http://school.test:{port}"
    server = launch("classroom", tmp_path / "5b", "--url", url, "--no-speech", port=port)
    return visit(server.link, viewport={"width": 1100, "height": 800})


def click(within, name):
    within.get_by_role("button", name=name, exact=True).click()


@pytest.mark.full
def test_a_teacher_sets_up_a_class_and_plays_what_a_pupil_makes(teacher, visit):
    listed = "Surname;First name\r\nMüller;Zoë\r\n<i>Ray;Sam\r\n".encode("cp1252")
    teacher.locator("[type=file]").set_input_files(
        {"name": "5b.csv", "mimeType": "text/csv", "buffer": listed}
    )
    expect(teacher.get_by_role("textbox")).to_have_value("Zoë Müller\nSam <i>Ray")
    click(teacher, "Add to the class")
    tile = teacher.get_by_role("listitem", name="Zoë Müller")
    expect(tile).to_contain_text("Not begun")
    click(teacher, "Cards")
    expect(teacher.locator(".class-card strong")).to_have_text(["Sam <i>Ray", "Zoë Müller"])
    teacher.wait_for_function("() => [...document.images].every((it) => it.naturalWidth)")
    link = teacher.locator(".class-card code").last.text_content()
    click(teacher, "Gallery")

    pupil = visit(link, webgl=False, script=NO_STORAGE, **TABLET)
    assert pupil.evaluate("isSecureContext") is False
    expect(pupil.get_by_role("heading")).to_have_text("What shall we make, Zoë Müller?")
    pupil.get_by_role("button", name="A blank story").tap()
    pupil.locator(".story-scene").tap()
    pupil.get_by_role("button", name="Open", exact=True).tap()
    pupil.get_by_label("Narration").tap()
    pupil.get_by_label("Narration").fill("")
    pupil.keyboard.type("It was dark.", delay=30)
    pupil.get_by_role("button", name="Undo").tap()  # before the typing has been saved
    expect(pupil.get_by_label("Narration")).not_to_have_value(re.compile("^I"))
    pupil.get_by_role("button", name="Redo").tap()
    expect(pupil.locator(".preview .stage")).to_contain_text("It was dark.")
    pupil.get_by_role("button", name="Export").tap()
    pupil.get_by_label("Source, as a zip").tap()
    with pupil.expect_download() as saving:
        pupil.locator("dialog footer button").tap()
    assert (
        b"It was dark."
        in unzipped(saving.value.path().read_bytes())["zoë-müller/scenes/opening.yaml"]
    )

    pupil.get_by_role("button", name="Show the contents").tap()
    with pupil.expect_file_chooser() as choosing:
        pupil.get_by_role("button", name="Open a zip").tap()
    choosing.value.set_files(
        {"name": "film.zip", "mimeType": "application/zip", "buffer": zip_of(FILM)}
    )
    pupil.get_by_role("button", name="Replace").tap()
    expect(pupil.locator(".workshop-bar h1")).to_have_text("<b>The Cave</b>")

    expect(tile).to_contain_text("<b>The Cave</b>")
    expect(tile).to_contain_text("Open now")
    expect(tile.locator("img")).to_have_js_property("naturalWidth", 90)
    teacher.evaluate(AXE.read_text("utf-8"))
    assert teacher.evaluate(FAULTS) == []
    with teacher.context.expect_page() as opening:
        tile.get_by_role("link", name="Play").click()
    film, errors = opening.value, []
    film.on("pageerror", errors.append)
    click(film, "Start")
    click(film, "Go in")
    expect(film.locator(".closing")).to_have_attribute("data-ending", "inside")
    assert film.evaluate("[origin, opener, document.referrer]") == ["null", None, ""]
    assert (
        film.evaluate("fetch('/static/studio.html', {mode: 'no-cors'}).then(() => 1, () => 0)") == 0
    )
    for secret in (link, teacher.url):
        assert secret.split("/")[-2] not in film.url + film.content()
    assert errors == []
    film.close()

    click(tile, "Link for Zoë Müller")
    click(teacher, "New link")
    click(teacher, "Replace the link")
    expect(pupil.get_by_role("alert")).to_contain_text("This link no longer works")
    new = teacher.get_by_label("Their link, to copy")
    expect(new).not_to_have_value(link)
    pupil.goto(new.input_value())
    expect(pupil.locator(".workshop-bar h1")).to_have_text("<b>The Cave</b>")

    click(teacher, "Close")
    with teacher.expect_download() as saving:
        teacher.get_by_role("link", name="Download all").click()
    assert saving.value.suggested_filename == "5b.zip"
    assert "zoë-müller/cave.svg" in unzipped(saving.value.path().read_bytes())
