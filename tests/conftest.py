import os
import re
import shutil
import subprocess
import sys
from contextlib import closing
from pathlib import Path

import pytest
from effort import FULL
from hypothesis import HealthCheck, settings
from playwright.sync_api import sync_playwright

settings.register_profile(
    "seeded",
    derandomize=True,
    deadline=None,
    database=None,
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("seeded")


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(config, items):
    """Browser tests share one worker, since two at once would starve each other."""
    if not FULL:
        slow = [item for item in items if item.get_closest_marker("full")]
        config.hook.pytest_deselected(items=slow)
        items[:] = [item for item in items if not item.get_closest_marker("full")]
    for item in items:
        browser = item.nodeid.startswith("tests/browser/")
        item.add_marker(
            pytest.mark.xdist_group("browser" if browser else item.nodeid.split("::")[0])
        )


@pytest.fixture(scope="session", autouse=True)
def own_journals(tmp_path_factory):
    """Servers under test write nothing among the user's data."""
    os.environ["XDG_DATA_HOME"] = str(tmp_path_factory.mktemp("data"))


@pytest.fixture(scope="session")
def data():
    """The folder of outside test data."""
    default = Path(__file__).parents[2] / "shared" / "data"
    folder = Path(os.environ.get("FOOTLIGHTS_DATA", default))
    if not folder.is_dir():
        pytest.skip(f"no test data at {folder}; set FOOTLIGHTS_DATA")
    return folder


def launching():
    """`launch(command, ...)` runs a server of `footlights`. It gives the process, with its `link`."""
    servers = []

    def start(*arguments, port=0, **options):
        command = shutil.which("footlights", path=Path(sys.executable).parent)
        server = subprocess.Popen(
            [command, *map(str, arguments), "--no-browser", "--port", str(port)],
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            encoding="utf-8",
            **options,
        )
        servers.append(server)
        printed = ""
        for line in server.stdout:
            if link := re.search(r"https?://\S+", line):
                server.link, server.printed = link[0], printed
                return server
            printed += line
        pytest.fail(f"The server printed no link:\n{printed}")

    yield start
    for server in servers:
        server.kill()
    for server in servers:
        printed = server.communicate()[0]
        assert "Traceback" not in printed, printed


launch = pytest.fixture(launching, name="launch")
launch_for_module = pytest.fixture(launching, name="launch_for_module", scope="module")


@pytest.fixture(scope="session")
def listener():
    """The real speech models, loaded once."""
    from footlights.senses.listener import Listener

    return Listener()


@pytest.fixture(scope="session")
def chromium():
    """`with chromium(*flags) as browser` runs one."""
    found = map(shutil.which, ("chromium", "chromium-browser", "google-chrome"))
    path = os.environ.get("FOOTLIGHTS_BROWSER") or next(filter(None, found), None)
    with sync_playwright() as playwright:
        autoplay = "--autoplay-policy=document-user-activation-required"
        yield lambda *flags: closing(
            playwright.chromium.launch(executable_path=path, args=[autoplay, *flags])
        )
