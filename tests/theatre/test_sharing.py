"""Several servers share their rooms through a real Redis."""

import signal
import time
from contextlib import suppress
from urllib.parse import urlsplit

import pytest
import redis
from counting import COUNTING, answer, begun, so_far
from servers import eventually
from tiny import write_movie
from visitors import closed_with
from websockets.exceptions import ConnectionClosed

from footlights.theatre.journal.redis import RedisStore
from footlights.theatre.journal.store import Item, Row, Write


@pytest.fixture
def pair(launch, redis_server, tmp_path, visit):
    """Ann is at the server that owns the room, and Bob at the other."""
    folder = write_movie(tmp_path, COUNTING)
    owner, other = (
        launch("play", folder, "--no-speech", "--redis", redis_server.url) for _ in "ab"
    )
    ann = visit(owner)
    other.link = other.link.replace(urlsplit(other.link).path, urlsplit(owner.link).path)
    begun(ann)
    bob = visit(other).take("bob")
    assert answer(bob, "x") == "x"
    ann.event("chosen", by=["bob"])
    return owner, other, ann, bob


def back(visit, server, visitor):
    """As a page does, it tries until it is let in."""
    while True:
        with suppress(ConnectionClosed):
            return visit(server, visitor.welcome["token"])
        time.sleep(0.25)


@pytest.mark.parametrize(
    "fate",
    [
        pytest.param(signal.SIGKILL, marks=pytest.mark.full),
        signal.SIGSTOP,
        pytest.param(signal.SIGTERM, marks=pytest.mark.full),
    ],
    ids=lambda s: s.name,
)
def test_a_room_moves_when_its_owner_dies_and_a_thawed_owner_cannot_write(pair, visit, fate):
    owner, other, ann, bob = pair
    assert answer(ann, "y") == "xy"
    owner.send_signal(fate)
    assert closed_with(bob.socket) == 1012
    bob = back(visit, other, bob)
    assert so_far(bob) == "xy" and answer(bob, "x") == "xyx"
    if fate == signal.SIGSTOP:
        before = len(ann.messages)
        ann.act("choose", choice="stop")
        owner.send_signal(signal.SIGCONT)
        with pytest.raises(ConnectionClosed):
            ann.event("end")
        assert "chosen" not in str(ann.messages[before:])
        ann = back(visit, owner, ann)
        assert so_far(ann) == "xyx" and answer(ann, "y") == "xyxy"


def test_a_lost_redis_is_told_and_play_resumes_though_it_comes_back_empty(
    pair, visit, redis_server
):
    _, other, ann, bob = pair
    redis_server.kill()
    for visitor in (ann, bob):
        assert "lost touch" in visitor.next("trouble")["reason"]
    redis_server.start()
    ann.next("trouble", reason=None)
    bob = back(visit, other, bob)
    assert so_far(bob) == "x" and answer(bob, "y") == "xy"


def test_only_the_newest_claim_can_write_and_every_key_expires(redis_server):
    store, client = RedisStore(redis_server.url, "m"), redis.Redis.from_url(redis_server.url)

    def write(claim, value):
        items = {("showing", "s"): Item("showing", "s", value, 60)}
        return store.write([Write("r", claim, items, [Row("s", 0, value)])])

    assert [store.claim("r", "a"), store.claim("r", "b")] == ["a", "a"]
    assert write("a", b"1") == set() == write("a", b"1") and write("b", b"2") == {"b"}
    eventually(lambda: store.claim("r", "b") == "b")
    store.release("r", "b")
    assert write("a", b"3") == {"a"} == store.renew({"r": "a"})
    assert store.rows("s", 0, 9) == [Row("s", 0, b"1")] and store.every("showing") == [b"1"]
    assert all(client.ttl(key) > 0 for key in client.scan_iter())
