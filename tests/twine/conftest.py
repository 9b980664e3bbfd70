import itertools
from dataclasses import dataclass
from pathlib import Path

import pytest
from ruamel.yaml import YAML

from footlights.engine.engine import Engine
from footlights.engine.inputs import ChooseInput, WordsInput
from footlights.movie.checks import check
from footlights.movie.loading import load
from footlights.movie.prose import plain_text
from footlights.movie.twine.importing import Report, import_twine


class Reader:
    """Plays a movie by the words of its links. No expression may fail on the way."""

    def __init__(self, movie, seed=0):
        self.engine = Engine(movie, seed)
        self.scene = self.ending = None
        self.wait(0)

    def _play(self, *inputs):
        for event in self.engine.step(inputs):
            assert event.kind != "problem", event.message
            self.scene = event.scene if event.kind == "scene" and not event.called else self.scene
            self.ending = event.ending if event.kind == "end" else self.ending

    def wait(self, seconds):
        for _ in range(round(seconds * 30) + 1):
            self._play()
        return self

    def seen(self, kind):
        return [event for event in self.engine.view("player") if event.kind == kind]

    @property
    def page(self):
        blocks = [block for event in self.seen("prose") for block in event.blocks]
        return "\n\n".join(plain_text([block]) for block in blocks)

    @property
    def links(self):
        return [choice.label for ask in self.seen("ask") for choice in ask.choices]

    def type(self, words):
        assert self.seen("ask")[0].blank
        self._play(WordsInput(words, [], player="player"))
        return self

    def click(self, *labels):
        """A number stands for a link by its place."""
        for label in labels:
            assert isinstance(label, int) or label in self.links, (self.page, self.links)
            n = label if isinstance(label, int) else self.links.index(label)
            self._play(ChooseInput(self.seen("ask")[0].choices[n].name, player="player"))
        return self


@dataclass
class Imported:
    folder: Path
    report: Report

    @property
    def scenes(self):
        scenes = (YAML(typ="safe").load(file) for file in self.folder.glob("scenes/*.yaml"))
        return {scene["name"]: scene for scene in scenes}

    def play(self, seed=0):
        return Reader(load(self.folder), seed)

    def prose(self, scene="Start"):
        steps = [step for step in self.scenes[scene]["script"] if isinstance(step, dict)]
        return next((step["prose"].rstrip("\n") for step in steps if "prose" in step), "")

    def ways(self, scene="Start"):
        last = self.scenes[scene]["script"][-1]
        return [] if last == "end" else [(c["label"], c["go"]) for c in last["choices"].values()]

    @property
    def unconverted(self):
        return [(note.kind, note.source) for note in self.report.notes]


@pytest.fixture
def import_files(tmp_path):
    """Writes files, imports those named or else their folder, and checks the movie."""
    numbers = itertools.count()

    def run(files, *names, start=None):
        source = tmp_path / f"story-{next(numbers)}"
        source.mkdir()
        for name, content in files.items():
            (source / name).parent.mkdir(parents=True, exist_ok=True)
            (source / name).write_bytes(content.encode() if isinstance(content, str) else content)
        folder = tmp_path / f"movie-of-{source.name}"
        paths = [source / name for name in names] or [source]
        report = import_twine(paths, folder, start)
        assert check(folder).errors == []
        return Imported(folder, report)

    return run


@pytest.fixture
def story(import_files):
    """Imports a Start passage, and any passages that follow it in the text."""

    def run(story_format, text, whole=True):
        twee = f':: Start\n{text}\n\n:: StoryData\n{{"format": "{story_format}"}}\n'
        imported = import_files({"story.twee": twee})
        assert not whole or imported.report.notes == []
        return imported

    return run


@pytest.fixture
def published(data, tmp_path):
    def run(name):
        imported = Imported(tmp_path, import_twine([data / "twee" / name], tmp_path))
        assert check(tmp_path).errors == []
        return imported

    return run


@pytest.fixture
def passage(import_files):
    """Imports a Start passage that begins on line 2, beside others called Hall and Yard."""

    def run(story_format, text, files=None):
        twee = (
            f":: Start\n{text}\n\n:: Hall\nA hall. [[Yard]]\n\n:: Yard\nA yard.\n\n"
            f':: StoryData\n{{"format": "{story_format}"}}\n'
        )
        return import_files({"story.twee": twee, **(files or {})}, "story.twee")

    return run
