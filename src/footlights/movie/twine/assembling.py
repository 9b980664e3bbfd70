"""Joins a story's files into one story, and reads the passages that only describe it."""

import json
import re
import unicodedata
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from footlights.movie.problems import MovieError, Problem, Where, error, suggest
from footlights.movie.twine.sources import read_sources
from footlights.movie.twine.story import Note, NoteKind, Passage, Story

MAX_PASSAGES = 10_000

_CODE_TAGS: tuple[NoteKind, ...] = ("script", "stylesheet")
_RESERVED = re.compile("[\ue000-\ue003]")


def read_story(paths: Sequence[Path], start: str | None = None) -> Story:
    """The story in these files and folders. Its passages are unique, and its start is one."""
    story = Story(folders=[path for path in paths if path.is_dir()])
    passages = []
    for part in read_sources(paths):
        if story.title and part.title and part.passages:
            message = f'this is a second story, after "{story.title}". Import one at a time.'
            raise MovieError(error(part.passages[0].where, message))
        story.title = story.title or part.title
        story.format = story.format or part.format
        story.start = story.start or part.start
        story.notes += part.notes
        story.folders += part.folders
        passages += [_clean(passage, story) for passage in part.passages]
    where = Where(str(paths[0]), 1)
    for passage in _unique([p for p in passages if not _keep_as_code(p, story)], story):
        if passage.name == "StoryTitle":
            story.title = passage.text.strip() or story.title
        elif passage.name == "StoryData":
            _read_details(passage, story)
            where = passage.where
        else:
            story.passages.append(passage)
    if len(story.passages) > MAX_PASSAGES:
        message = f"this story has over {MAX_PASSAGES:,} passages, which is the most."
        raise MovieError(error(story.passages[MAX_PASSAGES].where, message))
    story.title = story.title or paths[0].resolve().stem.encode(errors="replace").decode()
    story.start = _find_start(start or story.start, story, where)
    return story


def _clean(passage: Passage, story: Story) -> Passage:
    if found := _RESERVED.search(passage.text):
        reason = "prose cannot hold this private character, so it is shown as U+FFFD"
        code = f"U+{ord(found[0]):04X}"
        story.notes.append(Note(passage.place(found.start()), passage.name, "text", code, reason))
    text = _RESERVED.sub("\ufffd", unicodedata.normalize("NFC", passage.text))
    return replace(passage, name=unicodedata.normalize("NFC", passage.name), text=text)


def _keep_as_code(passage: Passage, story: Story) -> bool:
    kind = next((tag for tag in _CODE_TAGS if tag in passage.tags), None)
    if kind and passage.text.strip():
        story.notes.append(Note(passage.where, passage.name, kind, passage.text.strip()))
    return kind is not None


def _unique(passages: list[Passage], story: Story) -> list[Passage]:
    by_name: dict[str, Passage] = {}
    clashes: list[Problem] = []
    for passage in passages:
        first = by_name.setdefault(passage.name, passage)
        if first is passage:
            continue
        if (first.text, first.tags) == (passage.text, passage.tags):
            reason = f"it repeats the one at {first.where}"
            story.notes.append(Note(passage.where, passage.name, "passage", passage.name, reason))
        else:
            message = f'there is another passage called "{passage.name}", at {first.where}.'
            clashes.append(error(passage.where, f"{message} Rename or remove one."))
    if clashes:
        raise MovieError(*clashes)
    return list(by_name.values())


def _read_details(passage: Passage, story: Story) -> None:
    where, details = passage.where, None
    try:
        details = json.loads(passage.text)
    except json.JSONDecodeError as fault:
        where = passage.place(fault.pos)
    except (ValueError, RecursionError):
        pass
    if not isinstance(details, dict):
        reason = "it is not a JSON object, so its start and story format are not used"
        story.notes.append(Note(where, passage.name, "passage", passage.text, reason))
        return
    story.format = str(details.get("format") or "") or story.format
    story.start = str(details.get("start") or "") or story.start


def _find_start(wanted: str | None, story: Story, where: Where) -> str:
    names = [passage.name for passage in story.passages]
    if not names:
        raise MovieError(error(where, "this story has no passages."))
    start = unicodedata.normalize("NFC", wanted or "Start")
    for spelling in (start, start.strip()):
        if spelling in names:
            return spelling
    if wanted:
        advice = suggest(start, names, "Name another with --start.")
        raise MovieError(error(where, f'no passage "{start}" to start at. {advice}'))
    for note in story.notes:
        if note.passage == "StoryData":
            advice = "Mend it, or name the first passage with --start."
            raise MovieError(error(note.where, f"StoryData is not a JSON object. {advice}"))
    advice = f'Call a passage "Start", or name one, as in --start "{names[0]}".'
    raise MovieError(error(where, f"this story does not say where it starts. {advice}"))
