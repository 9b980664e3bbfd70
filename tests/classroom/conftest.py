"""A real classroom, started by its command."""

import httpx
import pytest


class Class:
    def __init__(self, launch, folder, *arguments, **options):
        self.folder = folder
        self.server = launch("classroom", folder, *arguments, "--no-speech", **options)
        self.link = self.server.link
        self.address = self.link.partition("/t/")[0]
        self.web = httpx.Client(timeout=60, trust_env=False)

    def gallery(self):
        return {it["name"]: it for it in self.web.get(f"{self.link}gallery").json()["pupils"]}

    def links(self):
        return {name: self.address + it["link"] for name, it in self.gallery().items()}


@pytest.fixture
def classroom(launch, tmp_path):
    return lambda *arguments, **options: Class(launch, tmp_path / "class", *arguments, **options)


@pytest.fixture(scope="module")
def thirty(launch_for_module, tmp_path_factory):
    names = [f"Pupil {n:02}" for n in range(30)]
    return Class(launch_for_module, tmp_path_factory.mktemp("class"), *names, "--disk", 2)
