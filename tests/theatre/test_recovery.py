"""Rooms outlive their server, and the journal's own troubles."""

import gc
import random
import re
import resource
import signal
import sqlite3
import threading
import zlib
from contextlib import closing, suppress

import httpx
import pytest
from counting import COUNTING, answer, begun, so_far
from effort import rounds
from servers import eventually, free_port
from tiny import write_movie
from visitors import Visitor, closed_with
from websockets.exceptions import ConnectionClosed
from websockets.sync.client import connect

from footlights.theatre import house, protocol
from footlights.theatre.journal.sqlite import SqliteStore


@pytest.fixture
def play(launch, tmp_path):
    """Each server has the same movie, journal and port."""
    port, folder = free_port(), write_movie(tmp_path, COUNTING)
    options = "--no-speech", "--speed", 10, "--journal", tmp_path / ".j/j.sqlite"
    return lambda *more: launch("play", folder, *options, *more, port=port)


def test_kill_9_at_any_moment_loses_no_choice_that_was_shown(play, visit):
    dice, server = random.Random(1), play()
    ann, link, shown = begun(visit(server)), server.link, ""
    for _ in range(rounds(4, 50)):
        threading.Timer(dice.uniform(0, 0.4), server.kill).start()
        with suppress(ConnectionClosed):
            while True:
                shown = answer(ann, dice.choice("xy"))
        server.wait()
        server = play()
        ann = visit(server, ann.welcome["token"], link)
        assert ann.next("lobby")["you"] == "ann"
        kept = so_far(ann)
        assert kept.startswith(shown) and len(kept) <= len(shown) + 1
        shown = kept
    assert len(shown) > 8


def test_a_stopped_server_says_so_and_an_edited_movie_goes_on_nearby(play, visit, tmp_path):
    server = play()
    ann, link = begun(visit(server)), server.link
    answer(ann, "xy")
    server.send_signal(signal.SIGTERM)
    assert closed_with(ann.socket) == 1012
    assert server.wait() == 0
    log = server.stdout.read()
    assert "a showing begins, for ann" in log and "Stopped" in log
    assert link[-24:] not in log.partition("Ctrl+C")[2]

    write_movie(tmp_path, COUNTING.replace(" y: {", " z: {"))
    ann = visit(play(), ann.welcome["token"], link)
    assert "nearest place" in ann.next("notice")["text"]
    assert [option["name"] for option in ann.event("ask")["choices"]] == ["x", "z", "stop"]
    assert answer(ann, "x") == "xyx"


def test_a_full_disk_is_told_and_play_resumes_when_there_is_room(play, visit):
    server = play()
    ann, health = begun(visit(server)), re.sub("/r/.*", "/health", server.link)
    usual = resource.prlimit(server.pid, resource.RLIMIT_FSIZE)
    resource.prlimit(server.pid, resource.RLIMIT_FSIZE, (1, usual[1]))
    before = len(ann.messages)
    ann.act("choose", choice="y")
    assert "disk" in ann.next("trouble")["reason"]
    assert "chosen" not in str(ann.messages[before:])
    assert httpx.get(health, trust_env=False).status_code == 503

    resource.prlimit(server.pid, resource.RLIMIT_FSIZE, usual)
    ann.next("trouble", reason=None)
    assert so_far(ann) == "y" and answer(ann, "x") == "yx"
    assert httpx.get(health, trust_env=False).json() == {"status": "ok", "rooms": 1}


def newer(file):
    with closing(sqlite3.connect(file)) as db:
        db.execute("PRAGMA user_version = 7")


def torn(file):
    SqliteStore(file).close()
    file.write_bytes(file.read_bytes()[:4096] + bytes(range(256)) * 100)


@pytest.mark.parametrize(
    ("spoil", "told"),
    [
        (lambda file: file.write_bytes(b"junk" * 999), "cannot be read"),
        (torn, "is damaged|cannot be read"),
        (newer, "is in format 7"),
    ],
    ids=["junk", "torn", "newer"],
)
def test_a_journal_that_cannot_be_used_is_reported_and_left_and_the_server_starts(
    play, visit, tmp_path, spoil, told
):
    file = tmp_path / ".j/j.sqlite"
    file.parent.mkdir()
    spoil(file)
    content, server = file.read_bytes(), play()
    assert re.search(f"j.sqlite ({told})", server.printed)
    assert answer(begun(visit(server)), "x") == "x"
    assert file.read_bytes() == content and file.with_name("j.2.sqlite").exists()


def test_a_damaged_room_is_reported_and_left_and_others_play(theatre, tmp_path):
    first = theatre(COUNTING, None, SqliteStore(tmp_path / ".j"))
    answer(begun(first.visit()), "x")
    first.stop()
    with closing(sqlite3.connect(tmp_path / ".j")) as db, db:
        db.execute("UPDATE rows SET value = ?", [zlib.compress(b"{")])
        rows = db.execute("SELECT * FROM rows").fetchall()
    second = theatre(COUNTING, None, store := SqliteStore(tmp_path / ".j"))
    socket = second.connect(first.house.first)
    assert "is damaged" in socket.recv()
    assert closed_with(socket) == protocol.CLOSE_UNREADABLE
    assert store.rows(rows[0][0], 0, 99) == rows
    assert answer(begun(second.visit()), "y") == "y"


def test_an_empty_room_leaves_memory_and_comes_back_until_it_expires(
    theatre, tmp_path, monkeypatch
):
    monkeypatch.setattr(house, "EMPTY_SECONDS", 0.1)
    monkeypatch.setattr(house, "SWEEP_SECONDS", 0.1)
    server = theatre(COUNTING, None, store := SqliteStore(tmp_path / ".j"))
    room = httpx.post(f"http://{server.host}/rooms", trust_env=False).json()["room"]
    ann = begun(server.visit(room=room))
    ann.act("words", text="a private remark")
    answer(ann, "xy")
    ann.socket.close()
    eventually(lambda: room not in server.house.rooms)

    server.house.archive.seconds = 1
    ann = server.visit(ann.welcome["token"], room)
    showing = ann.next("lobby", you="ann")["showings"][0]
    assert so_far(ann) == "xy"
    said = next(
        row.value for row in store.rows(showing, 0, 99) if b"private" in zlib.decompress(row.value)
    )
    assert any(said in file.read_bytes() for file in tmp_path.glob(".j*"))
    ann.socket.close()
    eventually(lambda: not any(said in file.read_bytes() for file in tmp_path.glob(".j*")))
    assert closed_with(server.connect(room)) == protocol.CLOSE_NO_ROOM


def test_showing_after_showing_leaves_nothing_behind(theatre):
    server = theatre(COUNTING)

    def live_objects_after(showings):
        for _ in range(showings):
            with connect(f"ws://{server.host}/r/{server.house.first}/socket", proxy=None) as line:
                ann = begun(Visitor(line, None))
                ann.act("choose", choice="stop")
                ann.next("lobby", phase="ended")
                ann.take(None)
        del ann
        eventually(lambda: not server.house.rooms[server.house.first].visitors)
        gc.collect()
        return sum(str(type(each).__module__).startswith("footlights") for each in gc.get_objects())

    assert live_objects_after(5) >= live_objects_after(rounds(40, 1000)) > 0
