"""Real servers and a real browser. A page error or a breach of the CSP fails the test."""

import textwrap
from functools import partial

import pytest
import webcam
from playwright.sync_api import expect

PATIENCE_MS = 30_000
"""Long, since WebGL drawn in software on a busy machine can hold a page up for seconds."""

REPORT_VIOLATIONS = """
addEventListener("securitypolicyviolation", (event) =>
  reportError(new Error(`CSP: ${event.violatedDirective} blocked ${event.blockedURI}`)));
"""
NO_WEBGL = """
const getContext = HTMLCanvasElement.prototype.getContext;
HTMLCanvasElement.prototype.getContext = function (kind, ...rest) {
  return kind.startsWith("webgl") ? null : getContext.call(this, kind, ...rest);
};
"""

expect.set_options(timeout=PATIENCE_MS)


@pytest.fixture(scope="session")
def browser(chromium):
    with chromium() as browser:
        yield browser


@pytest.fixture(scope="session")
def camera_file(tmp_path_factory):
    file = tmp_path_factory.mktemp("camera") / "film.y4m"
    webcam.write(file, [webcam.compose()])
    return file


@pytest.fixture(scope="module")
def camera_browser(chromium, camera_file):
    """A module makes this its `browser`. Only a page with `permissions=["camera"]` gets to see."""
    fake = "--use-fake-device-for-media-stream", "--deny-permission-prompts"
    with chromium(*fake, f"--use-file-for-fake-video-capture={camera_file}") as browser:
        yield browser


@pytest.fixture
def film(camera_file):
    """`film(pictures, rate=)` is what the camera shows, over and over, when next turned on."""
    return partial(webcam.write, camera_file)


@pytest.fixture(scope="session")
def squats(data):
    """The 65 pictures of someone who squats three times, taken at 5 a second."""
    return webcam.read(data / "pose/pose_squats.mp4")


@pytest.fixture
def movie(tmp_path):
    """`movie({path: text or bytes})` writes a folder. Its movie.yaml starts at scenes/one.yaml."""

    def write(files, manifest=""):
        head = "format: 1\ntitle: The Ferry\nstart: one\n" + textwrap.dedent(manifest)
        for name, content in {"movie.yaml": head, **files}.items():
            path = tmp_path / "movie" / name
            path.parent.mkdir(parents=True, exist_ok=True)
            data = content if isinstance(content, bytes) else textwrap.dedent(content).encode()
            path.write_bytes(data)
        return tmp_path / "movie"

    return write


@pytest.fixture
def serve(launch):
    """`serve(folder or example, speed=, seed=, speech=)` runs `footlights play`. It gives a room's link."""

    def start(movie, speed=1, seed=1, speech=False):
        quiet = [] if speech else ["--no-speech"]
        return launch("play", movie, "--speed", speed, "--seed", seed, *quiet).link

    return start


@pytest.fixture
def visit(browser, launch):
    """`visit(link)` opens a page in a browser profile of its own, or in a new tab `beside` a page.

    `script` runs before the page's own, and other options go to Playwright's `new_context`.
    `browser` is another one to open it in.
    It depends on `launch` so that pages close before their servers do.
    """
    contexts, errors = [], []

    def open_page(link, *, beside=None, webgl=True, script="", browser=browser, **options):
        if not beside:
            options.setdefault("viewport", {"width": 800, "height": 600})
            contexts.append(browser.new_context(**options))
        page = (beside.context if beside else contexts[-1]).new_page()
        page.set_default_timeout(PATIENCE_MS)
        page.on("pageerror", lambda error: errors.append(error.stack or error.message))
        page.add_init_script(REPORT_VIOLATIONS + ("" if webgl else NO_WEBGL) + script)
        page.goto(link)
        return page

    yield open_page
    for context in contexts:
        context.close()
    assert not errors, "\n".join(errors)


@pytest.fixture
def play_alone(visit):
    """`play_alone(link)` starts a movie of one role, or of several if `role` names one to take."""

    def start(link, role=None, **options):
        page = visit(link, **options)
        if role:
            page.locator(f'[data-role="{role}"]').click()
        page.locator(".foyer .primary").click()
        expect(page.locator(".foyer")).to_be_hidden()
        return page

    return start


@pytest.fixture
def play_together(visit):
    """`play_together(link, "romeo", "juliet")` seats a page in each role, and starts the movie."""

    def start(link, *roles, **options):
        pages = [visit(link, **options) for _ in roles]
        for page, role in zip(pages, roles, strict=True):
            page.locator(f'[data-role="{role}"]').click()
            expect(page.locator(f'[data-role="{role}"]')).to_have_attribute("aria-pressed", "true")
        pages[0].locator(".foyer .primary").click()
        for page in pages:
            expect(page.locator(".foyer")).to_be_hidden()
        return pages

    return start
