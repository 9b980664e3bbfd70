"""The studio reads a journal, and leaves it and its folder exactly as they were."""

import sqlite3
from contextlib import closing

import pytest
from tabs import contents

from footlights.studio.footfall import Counting, in_file, in_redis
from footlights.studio.protocol import Footfall, Taken
from footlights.theatre.addresses import listen
from footlights.theatre.journal.records import Summary, Turn, pack
from footlights.theatre.journal.sqlite import SqliteStore
from footlights.theatre.journal.store import Item

SHOWING = Summary(
    "s", "r", 0, [], "b", ending="won", ways={"a": {"b": 3}}, turns=[Turn("a", "b", ("pay",), 2)]
)
COUNTED = Footfall(
    1,
    [
        Taken("a", "b", False, (), 1),
        Taken("a", "b", False, ("pay",), 2),
        Taken("b", "won", True, (), 1),
    ],
)


def told(journal):
    return Counting(journal, print).read()


def write(file):
    store = SqliteStore(file)
    store.keep(Item("showing", "s", pack(SHOWING), 60))
    store.keep(Item("showing", "expired", pack(SHOWING), -1))
    store.keep(Item("showing", "damaged", b"?", 60))
    return store


def test_a_journal_is_read_while_it_is_in_use_and_untouched_once_it_is_closed(tmp_path):
    file = tmp_path / "j.sqlite"
    with closing(write(file)):
        assert told(in_file(file)) == COUNTED
    before = contents(tmp_path)
    assert told(in_file(file)) == COUNTED
    assert contents(tmp_path) == before


def test_a_missing_journal_is_not_made(tmp_path):
    assert told(in_file(tmp_path / "journals/j.sqlite")) == Footfall(0, [])
    assert list(tmp_path.iterdir()) == []


@pytest.mark.parametrize("damage", ["noise", "cut", "foreign"])
def test_a_damaged_journal_is_passed_over_for_its_spare(tmp_path, damage):
    file = tmp_path / "j.sqlite"
    for each in (file, tmp_path / "j.2.sqlite"):
        write(each).close()
    if damage == "foreign":
        with closing(sqlite3.connect(file)) as db, db:
            db.execute("UPDATE items SET value = 'text'")
    else:
        file.write_bytes(b"noise" * 999 if damage == "noise" else file.read_bytes()[:5000])
    before = contents(tmp_path)
    assert told(in_file(file)) == COUNTED
    assert contents(tmp_path) == before


def test_a_redis_that_does_not_answer_is_no_obstacle():
    with listen("127.0.0.1", 0) as silent:
        url = f"redis://127.0.0.1:{silent.getsockname()[1]}?socket_timeout=0.05"
        assert told(in_redis(url, "movie")) == Footfall(0, [])
