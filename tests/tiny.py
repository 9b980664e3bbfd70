"""Tiny movies for tests: several files in one piece of text, and a way to play them."""

import json
import re
import shutil
import textwrap

from msgspec.structs import replace

from footlights.engine.engine import Engine
from footlights.engine.events import sees
from footlights.movie.checks import check
from footlights.movie.compiled import Movie
from footlights.movie.starters import EXAMPLES
from footlights.theatre.hearing import understood

SQUARE = '<svg xmlns="http://www.w3.org/2000/svg" width="20" height="20"/>'
MANIFEST = "format: 1\nstart: a\n"


def split_files(text):
    """Each file begins with a comment that names it, as in `# scenes/a.yaml`."""
    pieces = re.split(r"(?m)^# (\S.*\.yaml)\n", textwrap.dedent(text))
    return dict(zip(pieces[1::2], pieces[2::2], strict=True))


def write_movie(folder, text):
    """movie.yaml gets its format and start, and there is always a picture `box.svg`."""
    files = {"box.svg": SQUARE, "scenes/a.yaml": "script: [end]", **split_files(text)}
    manifest = files.get("movie.yaml", "")
    files["movie.yaml"] = manifest if "format:" in manifest else MANIFEST + manifest
    for name, content in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(content.encode())
    return folder


def playable(folder):
    """Tests may use a scene that stops short."""
    draft = check(folder)
    errors = [str(p) for p in draft.errors if not p.message.startswith("dead end")]
    assert not errors, "\n".join(errors)
    return draft.movie


class Play:
    """Plays a movie twice in step. The twin is rebuilt from JSON at every input, and skips quiet
    ticks, so each test also shows that neither changes what happens."""

    def __init__(self, movie, seed=0, players=None):
        self.engine = Engine(movie, seed, players)
        self.copy = Movie.from_data(json.loads(json.dumps(movie.to_data())))
        self.twin = Engine(self.copy, seed, players)
        self.events = []
        self.do()

    def do(self, *inputs):
        """Plays one tick."""
        inputs = [replace(given, player=given.player or self.copy.roles[0]) for given in inputs]
        inputs = [understood(self.engine, given) for given in inputs]
        events = self.engine.step(inputs)
        self.twin = Engine.restore(self.copy, json.loads(json.dumps(self.twin.snapshot())))
        assert self.twin.step(inputs) == events
        self.events += events
        return self

    def wait(self, ticks):
        last = self.engine.tick + ticks
        events = [event for _ in range(ticks) for event in self.engine.step()]
        skipping = []
        while self.twin.tick < last:
            self.twin.skip(last)
            skipping += self.twin.step()
        assert skipping == events
        self.events += events
        return self

    def of(self, kind, viewer=None):
        return [
            event
            for event in self.events
            if event.kind == kind and (viewer is None or sees(viewer, event.audience))
        ]

    def said(self, viewer=None):
        return [line.text for line in self.of("line", viewer)]

    def states(self, actor):
        return [event.state for event in self.of("state") if event.actor == actor]

    def place(self, actor):
        """Where a viewer would draw the actor now."""
        event = [e for e in self.events if hasattr(e, "x") and e.actor == actor][-1]
        if not hasattr(event, "dx"):
            return event.x, event.y
        elapsed = min(self.engine.tick, event.until or self.engine.tick) - event.tick
        return event.x + event.dx * elapsed, event.y + event.dy * elapsed

    @property
    def variables(self):
        return self.engine.snapshot()["variables"]

    @property
    def ending(self):
        return next((event.ending for event in self.of("end")), None)


def patient_hades(parent):
    """A copy without time-outs, which on a fast clock would answer before a busy page could."""
    folder = shutil.copytree(EXAMPLES / "hades", parent / "hades")
    for scene in folder.glob("scenes/*.yaml"):
        scene.write_text(re.sub(r"(?m)^ *timeout: .*\n", "", scene.read_text("utf-8")), "utf-8")
    return folder
