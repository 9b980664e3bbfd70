"""A journal in Redis or Valkey, which any number of servers share.

A room's owner holds a key that expires unless it is renewed. The check of that key and the write
are one script, so an owner that was frozen and has lost its room can write nothing.
"""

from collections.abc import Iterator
from contextlib import contextmanager
from itertools import islice
from typing import Any

import redis
from redis.backoff import NoBackoff
from redis.retry import Retry

from footlights.theatre.journal.store import Item, Kind, Row, Trouble, Write

LEASE_MS = 2000
PATIENCE = 1.5
"""The seconds to wait for an answer."""
_REMEMBERED_MS = 24 * 3600 * 1000

# `owner` is the lease, and `last` the latest claim. An owner whose lease lapsed, as all do when
# Redis is away, still holds the room if nobody has claimed it since.
_HOLDS = f"""
local function holds(owner, last, claim)
  if (redis.call('GET', owner) or redis.call('GET', last) or claim) ~= claim then return false end
  redis.call('SET', last, claim, 'PX', {_REMEMBERED_MS})
  return redis.call('SET', owner, claim, 'PX', {LEASE_MS})
end
"""
_CLAIM = f"""
if redis.call('SET', KEYS[1], ARGV[1], 'NX', 'PX', {LEASE_MS}) then
  redis.call('SET', KEYS[2], ARGV[1], 'PX', {_REMEMBERED_MS})
end
return redis.call('GET', KEYS[1])
"""
_RELEASE = "if redis.call('GET', KEYS[1]) == ARGV[1] then redis.call('DEL', KEYS[1]) end"
_RENEW = f"""{_HOLDS}
local lost = {{}}
for n, claim in ipairs(ARGV) do
  if not holds(KEYS[2 * n - 1], KEYS[2 * n], claim) then table.insert(lost, claim) end
end
return lost
"""
# Each further key has three arguments: a command, and the two values that it takes.
_WRITE = f"""{_HOLDS}
if not holds(KEYS[1], KEYS[2], ARGV[1]) then return 0 end
for n = 3, #KEYS do
  local command, a, b = unpack(ARGV, 3 * n - 7, 3 * n - 5)
  if command == 'SET' then redis.call('SET', KEYS[n], a, 'PX', b)
  elseif command == 'PEXPIRE' then redis.call('PEXPIRE', KEYS[n], b)
  elseif #redis.call('XRANGE', KEYS[n], a, '+', 'COUNT', 1) == 0 then
    redis.call('XADD', KEYS[n], a, 'v', b)
  end
end
return 1
"""


@contextmanager
def troubles() -> Iterator[None]:
    try:
        yield
    except (redis.RedisError, OSError) as fault:
        raise Trouble(f"Redis: {fault}", "The server has lost touch with its store.") from None


class RedisStore:
    def __init__(self, url: str, name: str) -> None:
        """`name` keeps one movie's rooms apart from another's. ValueError means a bad URL."""
        self.url, self.prefix = url, f"footlights:{name}:"
        self._redis: Any = redis.Redis.from_url(
            url,
            socket_timeout=PATIENCE,
            socket_connect_timeout=PATIENCE,
            retry=Retry(NoBackoff(), 1),
        )
        self._write = self._redis.register_script(_WRITE)
        with troubles():
            self._redis.ping()

    def claim(self, room: str, claim: str) -> str:
        with troubles():
            held: bytes = self._redis.eval(_CLAIM, 2, *self._lease(room), claim)
        return held.decode()

    def release(self, room: str, claim: str) -> None:
        with troubles():
            self._redis.eval(_RELEASE, 2, *self._lease(room), claim)

    def renew(self, claims: dict[str, str]) -> set[str]:
        """Takes each room's claim, and gives those that no longer hold."""
        keys = [key for room in claims for key in self._lease(room)]
        with troubles():
            lost = self._redis.eval(_RENEW, len(keys), *keys, *claims.values())
        return {claim.decode() for claim in lost}

    def owners(self, rooms: list[str]) -> list[str | None]:
        with troubles():
            claims = self._redis.mget([self._lease(room)[0] for room in rooms]) if rooms else []
        return [claim and claim.decode() for claim in claims]

    def write(self, writes: list[Write]) -> set[str]:
        with troubles(), self._redis.pipeline(transaction=False) as batch:
            for write in writes:
                steps = list(self._steps(write))
                keys = [*self._lease(write.room), *(key for key, *_ in steps)]
                self._write(keys, [write.claim, *(v for step in steps for v in step[1:])], batch)
            done = batch.execute()
        return {write.claim for write, held in zip(writes, done, strict=True) if not held}

    def get(self, kind: Kind, key: str) -> bytes | None:
        with troubles():
            value: bytes | None = self._redis.get(self._key(kind, key))
        return value

    def has(self, item: Item) -> bool:
        with troubles():
            return bool(self._redis.exists(self._key(item.kind, item.key)))

    def keep(self, item: Item) -> bytes:
        key = self._key(item.kind, item.key)
        with troubles():
            batch = self._redis.pipeline().set(key, item.value, nx=True)
            value: bytes = batch.pexpire(key, _milliseconds(item)).get(key).execute()[-1]
        return value

    def every(self, kind: Kind) -> list[bytes]:
        pattern = "".join(f"\\{c}" if c in "*?[]\\" else c for c in self._key(kind, "")) + "*"
        values = []
        with troubles():
            keys = iter(set(self._redis.scan_iter(pattern, count=1000)))
            while some := list(islice(keys, 1000)):
                values += self._redis.mget(some)
        return list(filter(None, values))

    def rows(self, showing: str, since: int, most: int) -> list[Row]:
        with troubles():
            found = self._redis.xrange(self._key("rows", showing), f"{since}-1", count=most)
        return [Row(showing, int(entry.split(b"-")[0]), fields[b"v"]) for entry, fields in found]

    def sweep(self) -> None:
        """Redis expires keys by itself."""

    def close(self) -> None:
        self._redis.close()

    def _steps(self, write: Write) -> Iterator[tuple[str, str, str | bytes, int | bytes]]:
        for row in write.rows:
            yield self._key("rows", row.showing), "XADD", f"{row.number}-1", row.value
        for item in write.items.values():
            yield self._key(item.kind, item.key), "SET", item.value, _milliseconds(item)
            if item.kind == "showing":
                yield self._key("rows", item.key), "PEXPIRE", "", _milliseconds(item)

    def _key(self, kind: str, key: str) -> str:
        return f"{self.prefix}{kind}:{key}"

    def _lease(self, room: str) -> tuple[str, str]:
        return self._key("owner", room), self._key("last", room)


def _milliseconds(item: Item) -> int:
    return max(1, round(item.seconds * 1000))
