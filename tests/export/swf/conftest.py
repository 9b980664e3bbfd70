import asyncio
import os
import shutil

import pytest
from export.swf.ruffle import Ruffle
from playwright.sync_api import sync_playwright
from tiny import playable, write_movie

from footlights.export.swf import translate
from footlights.movie.folder import Folder


@pytest.fixture(scope="package")
def flash_player():
    """The browser tests' Playwright may still hold this thread's loop, so that is put aside."""
    names = (
        os.environ.get("FOOTLIGHTS_BROWSER", ""),
        "chromium",
        "chromium-browser",
        "google-chrome",
    )
    theirs = asyncio._get_running_loop()
    asyncio._set_running_loop(None)
    with sync_playwright() as playwright:
        path = next(filter(None, map(shutil.which, names)), None)
        browser = playwright.chromium.launch(
            executable_path=path, args=["--autoplay-policy=no-user-gesture-required"]
        )
        player = Ruffle(browser.new_page(viewport={"width": 960, "height": 540}))
        yield player
        browser.close()
        player.server.shutdown()
    asyncio._set_running_loop(theirs)


@pytest.fixture
def ruffle(flash_player):
    """A warning from Ruffle, or a request to anywhere else, fails the test."""
    flash_player.complaints.clear()
    yield flash_player
    assert flash_player.complaints == []


@pytest.fixture
def export(tmp_path):
    """`export(text)` gives a tiny movie and its SWF."""

    def write(text, seed=1):
        movie = playable(write_movie(tmp_path, text))
        return movie, translate(movie, Folder(tmp_path), seed)

    return write
