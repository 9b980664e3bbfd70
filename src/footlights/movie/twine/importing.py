"""Turns a Twine story into the files of a movie, with one scene for each passage."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import partial
from itertools import takewhile
from pathlib import Path
from typing import Any

from footlights.movie.folder import MAX_SOURCE_BYTES
from footlights.movie.format.manifest import FORMAT
from footlights.movie.problems import MovieError, error
from footlights.movie.reading import MAX_DEPTH, MAX_VALUES
from footlights.movie.twine.assembling import read_story
from footlights.movie.twine.converting import Sources
from footlights.movie.twine.finishing import Finisher
from footlights.movie.twine.formats import Format, format_of
from footlights.movie.twine.knowledge import Knowledge
from footlights.movie.twine.logic.variables import Variables
from footlights.movie.twine.naming import Namer
from footlights.movie.twine.openings import first_values
from footlights.movie.twine.output import Files, require_empty, write_folder
from footlights.movie.twine.pictures import Pictures
from footlights.movie.twine.scenes import convert_all
from footlights.movie.twine.script import Script, Step
from footlights.movie.twine.story import Note, Passage
from footlights.movie.twine.targets import Targets
from footlights.movie.twine.tidying import Writer
from footlights.movie.twine.tree import Code, Macro, Node, Picture, descendants
from footlights.movie.writing import Commented, write_yaml

MAX_PASSAGE = 200_000
"""Characters in one passage, apart from embedded pictures and sounds."""
MAX_CONDITIONS = 3_000
"""In one passage. They are counted first, since converting too many takes long."""
MAX_COMMENT = 5_000
"""Characters of source in one comment. Longer source goes in a file of its own."""

_MEDIA_TAGS = {"Twine.audio", "Twine.video", "Twine.vtt"}
_CONDITIONS = {"if", "elseif", "unless", "case"}
_SHOWN_BY_SUGARCUBE = re.compile("Story(Author|Banner|DisplayTitle|Interface|Share|Subtitle)")


@dataclass
class Report:
    title: str
    story_format: str
    """The format that the passages were read as."""
    guessed: bool
    """The story names no format that is known here."""
    start: str
    passages: int
    links: int = 0
    """The distinct targets of [[links]] in each passage, summed, as Twine's map counts them."""
    pictures: int = 0
    missing_targets: set[str] = field(default_factory=set)
    notes: list[Note] = field(default_factory=list)
    """All that was not converted."""


def import_twine(paths: Sequence[Path], folder: Path, start: str | None = None) -> Report:
    """Writes the story in these files and folders as a new movie. Raises MovieError."""
    require_empty(folder)
    files, report = convert_story(paths, start)
    write_folder(folder, files)
    return report


def convert_story(paths: Sequence[Path], start: str | None = None) -> tuple[Files, Report]:
    story = read_story(paths, start)
    story_format = format_of(story)
    guessed = story_format.name.casefold() not in (story.format or "").casefold()
    title, start = story.title or "", story.start or ""
    report = Report(title, story_format.name, guessed, start, len(story.passages))
    passages = {passage.name: passage for passage in story.passages}
    variables = Variables(unset_is_zero=story_format.name == "Harlowe")
    shares = story_format.name != "Harlowe"
    known = Knowledge(title, start, passages, variables, shares, entered={start})
    trees = {name: _parse(passage, story_format) for name, passage in passages.items()}
    targets, pictures = Targets(story.passages), Pictures(story)
    sources = Sources(story_format, story_format.framing(story), known, trees, targets, pictures)
    scenes = convert_all(sources)
    files: Files = {}
    finisher = Finisher(scenes, known, sources.framing)
    once = takewhile(
        lambda name: name not in finisher.inner | known.entered, sources.framing.startups
    )
    firsts = first_values([scenes[name] for name in once])
    namer, notes = Namer("scene"), dict.fromkeys(story.notes)
    for name, scene in scenes.items():
        passage, conversion = passages[name], scene.conversion
        heading = _header_notes(passage, sources)
        steps = [*heading, *finisher.script(name)]
        data = _scene(name, steps, conversion.script, files)
        depth, values = _extent(data)
        if depth > MAX_DEPTH or values > MAX_VALUES:
            raise _too_long(passage, "has too much logic for one scene")
        text = write_yaml(data)
        if len(text.encode()) > MAX_SOURCE_BYTES:
            raise _too_long(passage, f"would make a scene of over {MAX_SOURCE_BYTES:,} bytes")
        files[f"scenes/{namer.name(name)}.yaml"] = text
        report.links += len(targets.mapped(trees[name]))
        report.missing_targets |= conversion.missing
        notes |= dict.fromkeys([*heading, *conversion.notes])
    files |= {path: source for source, path in pictures.copies.items()}
    manifest: dict[str, Any] = {"format": FORMAT, "title": title, "start": start}
    manifest |= {"variables": variables.declared() | firsts} if variables.names else {}
    files["movie.yaml"] = write_yaml(Commented(manifest, _comment(files, story.notes)))
    report.pictures = len(pictures.copies)
    report.notes = sorted((n for n in notes if n.kind != "comment"), key=lambda note: note.where)
    return files, report


def _parse(passage: Passage, story_format: Format) -> list[Node]:
    if "Twine.image" in passage.tags:
        return [Picture(passage.text, passage.name, 0)]
    if _MEDIA_TAGS.intersection(passage.tags):
        return [Code("passage", passage.text, 0)]
    if len(re.sub(r";base64,[\w+/=]++", "", passage.text)) > MAX_PASSAGE:
        raise _too_long(passage, f"is over {MAX_PASSAGE:,} characters long")
    nodes = story_format.parse(passage)
    names = (node.name for node in descendants(nodes) if isinstance(node, Macro))
    if sum(name in _CONDITIONS for name in names) > MAX_CONDITIONS:
        raise _too_long(passage, f"has over {MAX_CONDITIONS:,} conditions")
    return nodes


def _too_long(passage: Passage, fault: str) -> MovieError:
    return MovieError(error(passage.where, f'the passage "{passage.name}" {fault}. Split it.'))


def _header_notes(passage: Passage, sources: Sources) -> list[Note]:
    converted = {"Twine.image", *sources.framing.tags, *sources.known.tags}
    tags = (tag for tag in passage.tags if tag not in converted)
    notes = [Note(passage.where, passage.name, "tag", tag) for tag in tags]
    if sources.format.name == "SugarCube" and _SHOWN_BY_SUGARCUBE.fullmatch(passage.name):
        reason = "SugarCube shows it unasked, but here it is a scene like any other"
        notes.append(Note(passage.where, passage.name, "passage", passage.name, reason))
    return notes


def _scene(name: str, steps: list[Step], script: Script, files: Files) -> dict[str, Any]:
    writer = Writer(script, partial(_comment, files))
    data: Any = writer.data(steps)
    cues = {cue: {"do": writer.data(steps)} for cue, steps in script.cues.items()}
    data = Commented(data, _comment(files, writer.notes)) if writer.notes else data
    return {"name": name, "script": data} | ({"cues": cues} if cues else {})


def _extent(data: Any) -> tuple[int, int]:
    """How deep it is nested, and how many values and keys it holds."""
    data = data.value if isinstance(data, Commented) else data
    inner = [*data, *data.values()] if isinstance(data, dict) else data
    extents = [*map(_extent, inner)] if isinstance(inner, list) else []
    return 1 + max((depth for depth, _ in extents), default=0), 1 + sum(n for _, n in extents)


def _comment(files: Files, notes: list[Note]) -> str:
    """The notes as a comment. Adds a file for each one that is too long for that."""
    lines = []
    for note in sorted(notes, key=lambda note: note.where):
        source = note.source
        if len(source) > MAX_COMMENT:
            path = f"unconverted/{note.kind}-{len(files) + 1}.txt"
            files[path], source = f"{source}\n", f"see {path}"
        place = f"{Path(note.where.file).name}:{note.where.line}"
        label = "Comment" if note.kind == "comment" else f"Unconverted {note.kind}"
        divider = "\n" if "\n" in source else " "
        reason = f" ({note.reason})" if note.reason else ""
        lines.append(f"{label}, {place}{reason}:{divider}{source}")
    return "\n".join(lines)
