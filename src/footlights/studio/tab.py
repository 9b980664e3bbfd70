"""One open page of the studio: its socket, and the answer to each of its requests."""

import asyncio
import logging
import sqlite3
from collections.abc import Awaitable, Callable
from typing import Any

import msgspec
from msgspec.structs import replace
from starlette.websockets import WebSocket

from footlights.engine.engine import Engine
from footlights.engine.inputs import Input, ToneInput, WordsInput
from footlights.movie.drafting import Draft
from footlights.movie.problems import MovieError
from footlights.studio import answers, openings, protocol, recording, teaching
from footlights.studio.desk import Desk, encode
from footlights.studio.granting import Outcome, edit
from footlights.studio.listening import TabEars
from footlights.studio.preview import Preview
from footlights.studio.refusals import Conflict, Refused, Unwritable
from footlights.studio.spotting import TabEyes
from footlights.theatre.outbox import Outbox
from footlights.theatre.protocol import CLOSE_MALFORMED

log = logging.getLogger("footlights")

_DECODER = msgspec.json.Decoder(protocol.Request)
_Job = Callable[[], Awaitable[None] | None]


class Tab:
    def __init__(self, desk: Desk) -> None:
        self.desk = desk
        self.outbox = Outbox()
        self.preview = Preview(self._show, desk.note)
        self.ears = TabEars(desk.senses, self._show, self._engine, self._give, self._phrasings)
        self.eyes = TabEyes()
        self._jobs: asyncio.Queue[_Job] = asyncio.Queue()
        """For the preview, whose replays may take a while and must not hold up a save."""
        self._replayed: Draft | None = None

    def tell(self, text: str) -> None:
        self.outbox.send(text)

    def shut_out(self) -> None:
        self.outbox.close(protocol.SHUT_OUT)

    def _show(self, news: protocol.News) -> None:
        self.tell(encode(news))
        self.ears.follow(news)

    def _engine(self, role: str) -> Engine | None:
        take = self.preview.take
        return take.engine if take and role in take.players else None

    def _give(self, role: str, given: Input) -> None:
        self._jobs.put_nowait(lambda: self.preview.act(replace(given, player=role)))

    def _phrasings(self, question: protocol.Place) -> list[list[str]]:
        draft = self.desk.draft
        meanings = answers.meanings_at(draft.movie, self.desk.sheets, question) if draft else []
        return [phrases for _, phrases in meanings]

    def movie_changed(self) -> None:
        self._jobs.put_nowait(self._replay)

    async def _replay(self) -> None:
        draft = self.desk.draft
        if draft is None:
            self.preview.stop(
                f"There is nothing to play without {self.desk.workspace.folder.manifest}."
            )
        elif draft is not self._replayed:
            self._replayed = draft
            await self.preview.edited(draft, self.desk.sheets)

    async def attend(self, socket: WebSocket) -> None:
        sending = asyncio.create_task(self.outbox.drain_into(socket))
        previewing = asyncio.create_task(self._run_preview())
        try:
            self.desk.admit(self)
            while (frame := await socket.receive())["type"] != "websocket.disconnect":
                if self.outbox.closed:  # a page need not heed the closing
                    break
                if (sound := frame.get("bytes")) and len(sound) % 2 == 0:
                    self.ears.feed(sound)
                else:
                    self._hear(await self._answer(_DECODER.decode(frame.get("text") or "")))
        except (msgspec.DecodeError, RecursionError):
            self.outbox.close(CLOSE_MALFORMED)
        finally:
            self.desk.dismiss(self)
            previewing.cancel()
            self.preview.close()
            self.ears.close()
            self.outbox.close(1000)
            await sending

    def _hear(self, answer: protocol.Done | protocol.Failed) -> None:
        if answer.id or isinstance(answer, protocol.Failed):
            self.tell(encode(answer))

    async def _run_preview(self) -> None:
        while True:
            job = await self._jobs.get()
            try:
                if (work := job()) is not None:
                    await work
            except Exception:
                self.preview.failed()

    async def _answer(self, request: protocol.Request) -> protocol.Done | protocol.Failed:
        try:
            return await self._grant(request)
        except Conflict as conflict:
            failed = protocol.Failed(request.id, "conflict", str(conflict), conflict.differences)
        except Unwritable as fault:
            failed = protocol.Failed(request.id, "disk", str(fault))
        except (OSError, sqlite3.Error) as fault:
            failed = protocol.Failed(request.id, "disk", f"The disk failed: {fault}.")
        except (Refused, MovieError) as refusal:
            failed = protocol.Failed(request.id, "refused", str(refusal))
        except Exception as fault:  # a closed socket would have the page send it again for ever
            log.exception("A request failed.")
            failed = protocol.Failed(request.id, "refused", f"Footlights failed: {fault!r}")
        self.desk.announce()
        return failed

    async def _grant(self, request: protocol.Request) -> protocol.Done:
        if isinstance(request, protocol.PreviewRequest):
            self.desk.compile()
            self._jobs.put_nowait(lambda: self._direct(request))
            return protocol.Done(request.id)
        if isinstance(request, protocol.TryBody):
            for seen in self.eyes.see(self.desk.draft, request):
                self.tell(encode(seen))
            return protocol.Done(request.id)
        if isinstance(request, protocol.EditingRequest):
            outcome = edit(self.desk, request)
        elif isinstance(request, protocol.SpeechRequest):
            outcome = await self._grant_speech(request)
        elif isinstance(request, protocol.OpenLesson):
            outcome = Outcome(result=await teaching.lesson(self.desk, request.gesture))
        elif isinstance(request, protocol.Teach):
            outcome = Outcome(await teaching.teach(self.desk, request))
        else:
            outcome = Outcome(result=await self._glimpse(request))
        files = self.desk.announce(self if request.id else None, outcome.moved)
        if isinstance(request, protocol.Save):  # the page needs each version, changed or not
            files.documents |= self.desk.workspace.files(request.files).documents
        return protocol.Done(request.id, outcome.change, files, outcome.result)

    async def _grant_speech(self, request: protocol.SpeechRequest) -> Outcome:
        desk = self.desk
        match request:
            case protocol.Wake():
                desk.wake()
            case protocol.Listen():
                desk.wake()
                self.ears.listen(request)
            case protocol.Reply():
                self.ears.of(request.player).confirm(request.yes)
            case protocol.Try():
                movie = desk.fresh_draft().movie
                meanings = answers.meanings_at(movie, desk.sheets, request.question)
                return Outcome(result=await answers.try_words(desk.wake(), request.text, meanings))
            case protocol.Dismiss():
                await asyncio.to_thread(desk.unmatched.forget, request.ids)
                await desk.read_misses()
            case protocol.Synthesise():
                desk.synthesiser.start()
            case protocol.Unrecord():
                draft = desk.fresh_draft()
                _, change = recording.record(desk.workspace, draft, desk.sheets, request.line, None)
                return Outcome(change)
        return Outcome()

    def _direct(self, request: protocol.PreviewRequest) -> Awaitable[None] | None:
        preview = self.preview
        match request:
            case protocol.Restart():
                return preview.restart(request)
            case protocol.Seek():
                preview.seek(request.tick)
            case protocol.Step():
                return preview.step(request.by == "beat")
            case protocol.Run():
                preview.run(request.playing)
            case protocol.Pace():
                preview.pace(request.manual)
            case protocol.PreviewAct(input=WordsInput() | ToneInput() as said):
                if self._engine(said.player):
                    if isinstance(said, WordsInput):
                        self.desk.wake()
                    self.ears.of(said.player).typed(said)
            case protocol.PreviewAct():
                preview.act(request.input)
        return None

    async def _glimpse(self, request: protocol.Glimpse) -> list[Any]:
        self.desk.compile()
        draft = self.desk.draft
        if draft is None or request.scene not in draft.movie.scenes:
            raise Refused(f'There is no scene "{request.scene}".')
        scene = draft.movie.scenes[request.scene]
        link = openings.link_at(scene, self.desk.sheets, request.path) if request.path else None
        try:
            return await openings.glimpse(draft.movie, request.scene, link)
        except Exception:
            if not draft.errors:
                raise
            raise Refused(
                "The stage cannot be shown until the movie's errors are mended."
            ) from None
