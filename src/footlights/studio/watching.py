"""Tells desks of the edits that are made to their files elsewhere."""

import asyncio
import logging
from collections.abc import AsyncIterator, Callable, Iterable
from contextlib import asynccontextmanager
from pathlib import Path

import watchfiles

from footlights.movie.problems import MovieError
from footlights.studio.desk import Desk
from footlights.theatre.unmatched import FILE

log = logging.getLogger("footlights")

_NOTES = FILE.parts


@asynccontextmanager
async def watching(root: Path, desks: Callable[[], Iterable[Desk]]) -> AsyncIterator[None]:
    """One thread serves all the desks at or under `root`."""
    stop = asyncio.Event()
    watcher = asyncio.create_task(_watch(root, desks, stop))
    try:
        yield
    finally:
        stop.set()
        await watcher


async def _watch(root: Path, desks: Callable[[], Iterable[Desk]], stop: asyncio.Event) -> None:
    def ours(_: watchfiles.Change, path: str) -> bool:
        parts = Path(path).relative_to(root).parts
        # A file made along with its folder may come before that folder is watched.
        return _is_notes(parts) or not any(part.startswith(".") for part in parts)

    async for changes in watchfiles.awatch(root, watch_filter=ours, stop_event=stop, step=25):
        paths = {Path(path) for _, path in changes}
        touched = {up for path in paths for up in path.parents}
        noted = {up for path in paths if _is_notes(path.parts) for up in path.parents}
        for desk in list(desks()):
            if desk.workspace.folder.root in noted:
                await desk.read_misses()
            if desk.workspace.folder.root in touched:
                try:
                    desk.workspace.refresh()
                except MovieError as fault:
                    log.warning("%s", fault)
                desk.announce()
                await asyncio.sleep(0)


def _is_notes(parts: tuple[str, ...]) -> bool:
    return parts[-2:] == _NOTES or parts[-1:] == _NOTES[:1]
