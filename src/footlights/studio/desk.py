"""One movie's folder, open in any number of tabs. It tells them all of every change."""

import asyncio
import hashlib
import logging
from collections.abc import Iterable
from contextlib import suppress
from functools import cache
from pathlib import Path
from typing import Protocol

import msgspec

from footlights.movie import schema
from footlights.movie.checks import examine
from footlights.movie.drafting import Draft, read_draft
from footlights.movie.expressions.functions import FUNCTIONS
from footlights.movie.format.actions import ACTIONS, GROUPS
from footlights.movie.problems import MovieError, Problem
from footlights.movie.starters import TEMPLATES, title_for
from footlights.studio import answers, disk, footfall, outline, protocol, recording
from footlights.studio.commons import Commons
from footlights.studio.listening import Senses
from footlights.studio.playtest import playtest
from footlights.studio.refusals import Refused
from footlights.studio.synthesis import Synthesiser
from footlights.studio.workspace import Workspace
from footlights.theatre.journal.sqlite import usual_file
from footlights.theatre.programme import programme
from footlights.theatre.recogniser import Recogniser
from footlights.theatre.unmatched import Miss, Unmatched

log = logging.getLogger("footlights")

_definitions = cache(schema.definitions)


class Reader(Protocol):
    def tell(self, text: str) -> None: ...

    def movie_changed(self) -> None: ...

    def shut_out(self) -> None: ...


def encode(news: protocol.News) -> str:
    return msgspec.json.encode(news).decode()


class Desk:
    def __init__(
        self,
        root: Path,
        senses: Senses | None = None,
        commons: Commons | None = None,
        journal: footfall.Journal | None = None,
    ) -> None:
        self.commons = commons or Commons()
        self.workspace = Workspace(root, self.commons.quota)
        self.senses = senses or Senses()
        self.senses.tell = self._broadcast
        self.synthesiser = Synthesiser(root, self.senses.models, self.commons, self._broadcast)
        self.unmatched = Unmatched(root)
        self._misses = self.unmatched.read()
        self.pupil: str | None = None
        self.readers: set[Reader] = set()
        self.draft: Draft | None = None
        """None while there is no movie.yaml that can be read."""
        self.sheets: outline.Sheets = {}
        """The files that the draft was compiled from."""
        self.faults: list[protocol.Fault] = []
        self._counting = footfall.Counting(
            journal or footfall.in_file(usual_file(root)), self._broadcast
        )
        self._following: asyncio.Task[None] | None = None
        self._occupied = asyncio.Event()
        self._compiling: asyncio.TimerHandle | None = None
        self._told: dict[type, str] = {}
        self._stale = True
        self._unchecked: Draft | None = None
        self._review: asyncio.Task[None] | None = None

    def admit(self, reader: Reader) -> None:
        workspace = self.workspace
        workspace.refresh()
        self.announce()
        self.settle()
        groups = {module.__name__: group for group, module in GROUPS.items()}
        opened = protocol.Opened(
            folder=title_for(workspace.folder.root),
            identity=hashlib.sha256(bytes(workspace.folder.root)).hexdigest()[:16],
            definitions=_definitions(),
            actions=[
                protocol.ActionKind(key, a.__name__, groups[a.__module__], a.bare, a.scripted)
                for key, a in ACTIONS.items()
            ],
            functions={function.example: function.meaning for function in FUNCTIONS.values()},
            templates=[protocol.Template(*template) for template in TEMPLATES.items()],
            files=workspace.files([*workspace.sheets, *workspace.assets]),
            pupil=self.pupil,
            gather_seconds=self.commons.gather_seconds,
        )
        for text in (encode(opened), *self._told.values()):
            reader.tell(text)
        self.readers.add(reader)
        self._occupied.set()
        self._following = self._following or asyncio.create_task(self._counting.follow())
        reader.movie_changed()

    def dismiss(self, reader: Reader) -> None:
        self.readers.discard(reader)
        if not self.readers and self._following:
            self._following.cancel()
            self._following = None
            self._occupied.clear()

    def close(self) -> None:
        for pending in (self._compiling, self._review):
            if pending is not None:
                pending.cancel()
        self.workspace.close()
        self.unmatched.close()

    def settle(self) -> None:
        """Brings the draft and its faults up to date at once."""
        self.compile()
        self._check()

    def announce(
        self, but: Reader | None = None, moved: dict[str, str] | None = None
    ) -> protocol.Files:
        """Tells of the files that have changed. The movie is compiled once that has gone out."""
        changed = self.workspace.take_changed()
        files = self.workspace.files(changed)
        files.moved = moved or {}
        for reader in self.readers - {but} if changed else ():
            reader.tell(encode(files))
        if changed - {disk.LAYOUT} and not self._stale:
            self._stale, delay = True, self.commons.compile_delay
            self._compiling = asyncio.get_running_loop().call_later(delay, self.compile)
        return files

    def compile(self) -> None:
        """The previews hear first, since an author waits for those and not for the checks."""
        if not self._stale:
            return
        workspace, self._stale = self.workspace, False
        self.sheets = dict(workspace.sheets)
        try:
            self.draft = read_draft(workspace.folder, workspace.memo)
            self._broadcast(outline.outline(self.draft, self.sheets))
            self._broadcast(protocol.Bill(programme(self.draft.movie)))
        except MovieError as fault:
            self.draft = None
            begun = workspace.folder.manifest in workspace.folder.files
            self._tell_faults(fault.problems * begun)
            if protocol.Outline not in self._told:
                self._broadcast(
                    protocol.Outline(workspace.folder.manifest, None, {}, {}, {}, {}, [])
                )
        self._unchecked = self.draft
        self._broadcast(protocol.Playtest(0, False, [], {}, []))
        for reader in self.readers:
            reader.movie_changed()
        if self._review is not None:
            self._review.cancel()
        self._review = asyncio.create_task(self._check_and_playtest())

    def fresh_draft(self) -> Draft:
        self.workspace.refresh()
        self.announce()
        self.compile()
        if self.draft is None:
            raise Refused(f"Mend {self.workspace.folder.manifest} first.")
        return self.draft

    def wake(self) -> Recogniser:
        """Loads the speech models, unless that has begun."""
        return self.senses.wake(self.draft.movie.language) if self.draft else self.senses.recogniser

    def note(self, misses: list[Miss]) -> None:
        """The watcher tells of them, as it does of a showing's."""
        with suppress(OSError, Refused):  # noting them will fail too, and say so
            disk.make_own_folder(self.workspace.folder)
        self.unmatched.note(misses)

    async def read_misses(self) -> None:
        self._misses = await asyncio.to_thread(self.unmatched.read)
        self._tell_misses()

    def _tell_misses(self) -> None:
        if draft := self.draft:
            misses = answers.unanswered(draft.movie, self.sheets, self._misses)
            self._broadcast(protocol.Misses(misses))

    def _check(self) -> None:
        draft, self._unchecked = self._unchecked, None
        if draft is not None:
            self._tell_faults(examine(draft).problems)
            self._broadcast(protocol.Voices(recording.voiced(draft, self.sheets)))
            self._tell_misses()

    def _tell_faults(self, problems: Iterable[Problem]) -> None:
        self.faults = outline.faults(problems, self.sheets)
        self._broadcast(protocol.Faults(self.faults))

    def _broadcast(self, news: protocol.News) -> None:
        if (text := encode(news)) != self._told.get(type(news)):
            self._told[type(news)] = text
            for reader in self.readers:
                reader.tell(text)

    async def _check_and_playtest(self) -> None:
        commons = self.commons
        await asyncio.sleep(commons.check_delay)
        self._check()
        await asyncio.sleep(commons.playtest_delay)
        await self._occupied.wait()
        draft, report = self.draft, protocol.Playtest(0, True, [], {}, [])
        try:
            if draft:
                async with commons.bots:
                    effort = commons.playtest_seconds, commons.playtest_share
                    report = await playtest(draft, self.sheets, *effort)
        except Exception:
            if draft and not draft.errors:  # the engine is owed a movie without errors
                log.exception("The playtest failed.")
        self._broadcast(report)
