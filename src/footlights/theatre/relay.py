"""Carries a visitor's socket to the server that owns their room, through Redis's streams.

Each server reads one stream of its own. Whenever a room's owner is in doubt, the socket is closed
and the page connects again.
"""

import asyncio
import time
from collections import defaultdict
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from itertools import count
from typing import Any, Literal

import msgspec
import redis.asyncio
from starlette.types import Message

from footlights.theatre import protocol, sockets
from footlights.theatre.attending import BODY_BURST, attend
from footlights.theatre.house import House
from footlights.theatre.journal.redis import LEASE_MS, PATIENCE, RedisStore, troubles
from footlights.theatre.journal.store import Trouble
from footlights.theatre.outbox import CLOSE_RESTART, Outbox, Socket
from footlights.theatre.visitors import encode

BEAT = LEASE_MS / 4000
"""Seconds between renewals of a lease."""
SILENCE = 3.0
"""Seconds, after which a server that carried visitors here is taken to have died."""
_UNREAD_MS = 10_000

_Note = tuple[Literal["open", "frame", "gone", "alive", "text", "close"], int, Any]
"""What happened, on which of the carrying server's sockets, and with what."""
_DECODER = msgspec.msgpack.Decoder(tuple[str, list[_Note]])
_REFRESH = msgspec.json.encode(protocol.Refresh()).decode()
_GONE: Message = {"type": "websocket.disconnect"}


class _Carried:
    """Stands for a socket that another server holds."""

    def __init__(self, relay: "Relay", carrier: str, number: int) -> None:
        self.frames: asyncio.Queue[Message] = asyncio.Queue()
        self._relay, self._carrier, self._number = relay, carrier, number

    async def receive(self) -> Message:
        return await self.frames.get()

    async def send_text(self, data: str) -> None:
        self._relay.post(self._carrier, ("text", self._number, data))

    async def close(self, code: int) -> None:
        self._relay.post(self._carrier, ("close", self._number, code))
        self.frames.put_nowait(_GONE)


class Relay:
    def __init__(self, house: House, store: RedisStore) -> None:
        self._house, self._store = house, store
        self._redis: Any = redis.asyncio.Redis.from_url(
            store.url, socket_timeout=2 * PATIENCE, socket_connect_timeout=PATIENCE
        )
        self._numbers = count()
        self._carrying: dict[int, tuple[str, str, Outbox]] = {}
        """For each socket here whose room is elsewhere: the room, and its owner's claim."""
        self._carried: dict[tuple[str, int], _Carried] = {}
        self._heard: dict[str, float] = {}
        self._notes: defaultdict[str, list[_Note]] = defaultdict(list)
        self._posted = asyncio.Event()
        self._tasks: set[asyncio.Task[None]] = set()
        self.doubted_until = 0.0
        """Redis has been away, so a room that it lacks may yet be written again by its owner."""

    @asynccontextmanager
    async def open(self) -> AsyncIterator[None]:
        loops = [asyncio.create_task(loop()) for loop in (self._beat, self._read, self._write)]
        try:
            yield
        finally:
            for task in loops:
                task.cancel()
            await self._redis.aclose()

    async def carry(self, socket: Socket, room: str, claim: str) -> None:
        number, owner = next(self._numbers), claim.partition("/")[0]
        allowance = sockets.Allowance(400 * max(1, self._house.venue.speed), 2 * BODY_BURST)
        async with sockets.sending(socket, pulse=True) as outbox:
            outbox.caught_up = lambda: self.post(owner, ("frame", number, _REFRESH))
            self._carrying[number] = room, claim, outbox
            self.post(owner, ("open", number, room))
            try:
                while True:
                    frame = await sockets.frame_from(socket)
                    allowance.spend()
                    self.post(owner, ("frame", number, frame))
            finally:
                del self._carrying[number]
                self.post(owner, ("gone", number, None))

    def post(self, server: str, note: _Note) -> None:
        self._notes[server].append(note)
        self._posted.set()

    def _inbox(self, server: str) -> str:
        return f"{self._store.prefix}inbox:{server}"

    async def _write(self) -> None:
        while await self._posted.wait():
            self._posted.clear()
            notes, self._notes = self._notes, defaultdict(list)
            batch = self._redis.pipeline(transaction=False)
            for server, its in notes.items():
                packed = msgspec.msgpack.encode((self._house.process, its))
                batch.xadd(self._inbox(server), {"v": packed}).pexpire(
                    self._inbox(server), _UNREAD_MS
                )
            try:
                with troubles():
                    await batch.execute()
            except Trouble as trouble:
                await self._cut_off(trouble)

    async def _read(self) -> None:
        inbox, last = self._inbox(self._house.process), b"0"
        while True:
            try:
                with troubles():
                    # What has been read may be a player's voice, so it is not left lying there.
                    batch = self._redis.pipeline(transaction=False)
                    batch.xtrim(inbox, minid=_after(last), approximate=False)
                    streams = (await batch.xread({inbox: last}, block=1000).execute())[1]
            except Trouble as trouble:
                await self._cut_off(trouble)
                continue
            for entry, fields in streams[0][1] if streams else ():
                last, (server, notes) = entry, _DECODER.decode(fields[b"v"])
                self._heard[server] = time.monotonic()
                for note in notes:
                    self._take(server, *note)

    def _take(self, server: str, what: str, number: int, content: Any) -> None:
        carried, carrying = self._carried.get((server, number)), self._carrying.get(number)
        if what == "open":
            carried = self._carried[server, number] = _Carried(self, server, number)
            self._tasks.add(task := asyncio.create_task(attend(self._house, content, carried)))
            task.add_done_callback(self._tasks.discard)
            task.add_done_callback(lambda _: self._carried.pop((server, number)))
        elif what == "frame" and carried:
            kind = "text" if isinstance(content, str) else "bytes"
            carried.frames.put_nowait({"type": "websocket.receive", kind: content})
        elif what == "gone" and carried:
            carried.frames.put_nowait(_GONE)
        elif what == "text" and carrying:
            carrying[2].send(content)
        elif what == "close" and carrying:
            carrying[2].close(CLOSE_RESTART if content == 1000 else content)

    async def _cut_off(self, trouble: Trouble) -> None:
        """Some notes may have been lost, so no carried socket can be trusted."""
        for _, _, outbox in self._carrying.values():
            outbox.send(encode(protocol.Trouble(trouble.plainly)))
            outbox.close(CLOSE_RESTART)
        for carried in self._carried.values():
            carried.frames.put_nowait(_GONE)
        self._notes.clear()
        await asyncio.sleep(BEAT)

    async def _beat(self) -> None:
        house, away = self._house, False
        while True:
            try:
                await self._renew()
                if away or not await asyncio.to_thread(self._store.has, house.archive.movie_item):
                    self.doubted_until = time.monotonic() + SILENCE
                    await house.write_afresh()
                house.scribe.report("lease", None)
                away = False
            except Trouble as trouble:
                house.scribe.report("lease", trouble)
                away, self.doubted_until = True, time.monotonic() + PATIENCE + SILENCE
            await asyncio.sleep(BEAT)

    async def _renew(self) -> None:
        house, carrying = self._house, list(self._carrying.values())
        claims = {name: room.keeper.ledger.claim for name, room in house.rooms.items()}
        for claim in await asyncio.to_thread(self._store.renew, claims):
            house.lose(claim)
        owners = await asyncio.to_thread(self._store.owners, [room for room, _, _ in carrying])
        for (_, claim, outbox), owner in zip(carrying, owners, strict=True):
            if owner != claim:
                outbox.close(CLOSE_RESTART)
        for server in {claim.partition("/")[0] for _, claim, _ in carrying}:
            self.post(server, ("alive", 0, None))
        self._heard = {s: at for s, at in self._heard.items() if at > time.monotonic() - SILENCE}
        for (server, _), carried in self._carried.items():
            if server not in self._heard:
                carried.frames.put_nowait(_GONE)


def _after(entry: bytes) -> str:
    milliseconds, _, sequence = entry.decode().partition("-")
    return f"{milliseconds}-{int(sequence or 0) + 1}"
