"""Makes the open movie out of a Twine story that was dropped on the studio."""

import asyncio
import os
import tempfile
from pathlib import Path

from footlights.movie.problems import MovieError
from footlights.movie.twine.importing import Report, convert_story
from footlights.movie.twine.sources import CODE, is_source
from footlights.studio import disk, protocol
from footlights.studio.desk import Desk
from footlights.studio.editing import require_free
from footlights.studio.refusals import Refused

MAX_FILES = 2_000


async def import_dropped(desk: Desk, drop: protocol.TwineDrop) -> protocol.TwineImported:
    """One change puts the story in place of the movie's YAML. Pictures and sounds stay."""
    contents, report = await asyncio.to_thread(_convert, drop.files)
    workspace = desk.workspace
    workspace.refresh()
    change = dict.fromkeys(workspace.sheets) | contents
    require_free(workspace, change)
    number = workspace.commit(f"Import {report.title}", change)
    left_out = [
        protocol.LeftOut(
            note.kind,
            note.passage,
            f"{Path(note.where.file).name}:{note.where.line}",
            note.excerpt,
            note.reason,
        )
        for note in report.notes
    ]
    return protocol.TwineImported(
        report.title, report.story_format, report.passages, left_out, number, desk.announce()
    )


def _convert(dropped: dict[str, bytes]) -> tuple[dict[str, bytes | None], Report]:
    if len(dropped) > MAX_FILES:
        raise Refused(f"That is over {MAX_FILES:,} files. Use the command footlights import.")
    if unfit := next((name for name in dropped if not disk.fits_a_file(name)), None):
        raise Refused(f'A file cannot be called "{unfit}". Rename it, and try again.')
    with tempfile.TemporaryDirectory() as folder:
        for name, content in dropped.items():
            Path(folder, name).write_bytes(content)
        stories = [Path(folder, name) for name in sorted(dropped) if is_source(name)]
        if all(path.suffix.lower() in CODE for path in stories):
            raise Refused("A Twine story's file ends in .twee, .tw or .html.")
        try:
            files, report = convert_story(stories)
        except MovieError as fault:
            raise Refused(str(fault).replace(folder + os.sep, "")) from None
        return {name: _as_bytes(content) for name, content in files.items()}, report


def _as_bytes(content: str | bytes | Path) -> bytes:
    if isinstance(content, Path):
        return content.read_bytes()
    return content.encode() if isinstance(content, str) else content
