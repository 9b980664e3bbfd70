import pytest
from export.swf.ruffle import Ruffle
from tiny import playable, write_movie

from footlights.export.swf import translate
from footlights.movie.folder import Folder


@pytest.fixture(scope="package")
def flash_player(chromium):
    with chromium("--autoplay-policy=no-user-gesture-required") as browser:
        player = Ruffle(browser.new_page(viewport={"width": 960, "height": 540}))
        yield player
        player.server.shutdown()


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
