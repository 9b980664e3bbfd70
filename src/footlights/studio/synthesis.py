"""Runs `footlights voice` on the open movie, in a thread, and tells how far it has got."""

import asyncio
import logging
import threading
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

from footlights.movie.checks import check
from footlights.movie.problems import MovieError
from footlights.senses.models import Missing
from footlights.studio.commons import Commons
from footlights.studio.protocol import Synthesis
from footlights.studio.refusals import Refused
from footlights.voicing.rendering import Voicing

log = logging.getLogger("footlights")


class Synthesiser:
    """The files that it writes reach the page as any other edit on disk does."""

    def __init__(
        self, root: Path, models: Path | None, commons: Commons, tell: Callable[[Synthesis], None]
    ) -> None:
        self._root, self._models, self._commons, self._tell = root, models, commons, tell
        self._running = False

    def start(self) -> None:
        if not self._running:
            self._hear(Synthesis(True))
            loop = asyncio.get_running_loop()
            threading.Thread(target=self._run, args=[loop], daemon=True).start()

    def _hear(self, news: Synthesis) -> None:
        self._running = news.running
        self._tell(news)

    def _run(self, loop: asyncio.AbstractEventLoop) -> None:
        def tell(news: Synthesis) -> None:
            with suppress(RuntimeError):  # the server has stopped
                loop.call_soon_threadsafe(self._hear, news)

        try:
            with self._commons.voices:
                self._voice(tell)
        except (Refused, Missing, MovieError, OSError) as fault:
            tell(Synthesis(False, trouble=str(fault)))
        except Exception as fault:
            log.exception("Synthesis failed.")
            tell(Synthesis(False, trouble=f"Footlights failed: {fault!r}"))

    def _voice(self, tell: Callable[[Synthesis], None]) -> None:
        draft, quota = check(self._root), self._commons.quota
        voicing = Voicing(draft)
        due = len(voicing.due)
        tell(Synthesis(True, 0, due))
        sizes = {name: path.stat().st_size for name, path in draft.folder.files.items()}
        for made, file in enumerate(voicing.render(voicing.fetch(self._models)), 1):
            if quota:
                path = draft.folder.files.get(file, draft.folder.root / file)
                before, sizes = sizes, sizes | {file: path.stat().st_size}
                try:
                    quota.require_room(before, sizes)
                except Refused:
                    path.unlink()
                    raise
            tell(Synthesis(True, made, due))
        reasons = [skip.reason for skip in voicing.skipped]
        tell(Synthesis(False, due, due, {one: reasons.count(one) for one in reasons}))
