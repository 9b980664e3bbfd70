"""Trying words on a question, words in the preview, and those that matched nothing."""

import json
import sqlite3
from contextlib import closing

import pytest
from tiny import write_movie
from websockets.sync.client import connect

from footlights.engine.engine import Engine
from footlights.movie.loading import load
from footlights.studio import answers
from footlights.studio.listening import Senses
from footlights.studio.protocol import Place
from footlights.studio.workspace import Workspace
from footlights.theatre import unmatched
from footlights.theatre.unmatched import FILE, Miss, Unmatched

MOVIE = """
    # scenes/a.yaml
    script:
      - ask: anyone
        prompt: The boat is leaving.
        choices:
          pay: {words: [I will pay the ferryman, Here is a coin], do: [narrate: Paid, end]}
          swim: {words: I will swim across, label: Dive in, do: [narrate: Wet, end]}
          wait: {do: [narrate: Left behind, end]}
          spell: {words: abracadabra, hidden: true, do: [narrate: Flown, end]}
    cues:
      help: {gains: {words: help me}, do: [narrate: No help]}
"""
QUESTION = {"file": "scenes/a.yaml", "path": ["script", 0]}
PARAPHRASES = (
    "take my money",
    "I have the fare",
    "would silver do",
    "this should cover the trip",
    "let me find my purse",
    "how much is it",
    "maybe a coin",
    "I have some change",
)
"""Of paying, some nearer than others."""


def say(tab, text):
    """Whether the preview understood it."""
    tab.send("act", input={"kind": "words", "player": "player", "text": text})
    frame = tab.until("frame", lambda frame: any(e["kind"] == "heard" for e in frame["events"]))
    return next(event["understood"] for event in frame["events"] if event["kind"] == "heard")


def until_misses(tab, expected):
    def listed(news):
        return [(m["question"]["path"], m["text"], m["times"]) for m in news["misses"]] == expected

    return tab.last["misses"] if listed(tab.last["misses"]) else tab.until("misses", listed)


def lines_after_jump(tab):
    view = tab.until("views")["views"]["player"]
    return [event["text"] for event in view if event["kind"] == "line"]


@pytest.fixture
def hearing(studio, listener, monkeypatch):
    """A tab of a studio whose models are ready. They are the ones that other tests have loaded."""
    monkeypatch.setattr("footlights.senses.listener.Listener", lambda *_: listener)
    tab = studio(MOVIE, Senses(speech=True)).tab()
    tab.send("wake")
    tab.until("ears", lambda ears: ears["state"] == "ready")
    return tab


def test_words_are_tried_on_the_phrases_that_a_room_listens_for(tmp_path):
    movie = load(write_movie(tmp_path, MOVIE))
    engine = Engine(movie, 0, ["player"])
    engine.step([])
    meanings = answers.meanings_at(movie, Workspace(tmp_path).sheets, Place(**QUESTION))
    assert [phrases for _, phrases in meanings] == engine.phrasings("player")
    assert [score.name for score, _ in meanings] == ["pay", "swim", "wait", "spell", "help"]


def test_models_are_not_sought_until_words_are_tried_and_their_lack_is_told(studio, tmp_path):
    (tmp_path / "models").write_text("No model can be put in a file.")
    senses = Senses(True, tmp_path / "models")
    tab = studio(MOVIE, senses).tab()
    tab.do("history")
    assert "ears" not in tab.last

    tried = tab.do("try", question=QUESTION, text="dive in!")["result"]
    assert (tried["sure"], tried["by_wording"]) == (1, True)
    if tab.last["ears"]["state"] == "loading":
        tab.until("ears")
    assert "footlights models" in tab.last["ears"]["reason"]


def test_only_a_question_can_be_tried(studio):
    tab = studio(MOVIE).tab()
    answer = tab.ask("try", question={"file": "scenes/a.yaml", "path": ["cues"]}, text="hello")
    assert answer["cause"] == "refused"


@pytest.mark.parametrize("verdict", ["sure", "maybe"])
def test_a_paraphrase_does_as_its_trial_said_and_is_followed_through_edits(hearing, verdict):
    trials = ((t, hearing.do("try", question=QUESTION, text=t)["result"]) for t in PARAPHRASES)
    text, tried = next((text, tried) for text, tried in trials if tried[verdict] == 0)
    assert not tried["by_wording"]

    assert say(hearing, text) == (verdict == "sure")
    if verdict == "maybe":
        assert hearing.last["overheard"]["news"]["phrase"] == "I will pay the ferryman"
        hearing.send("reply", player="player", yes=True)
        hearing.until("frame", lambda frame: any(e["kind"] == "line" for e in frame["events"]))
    hearing.send("run", playing=False)
    hearing.retype("scenes/a.yaml", "Paid", "Paid in full")
    assert lines_after_jump(hearing) == ["Paid in full"]
    hearing.retype("scenes/a.yaml", "Here is a coin", "Here is a penny")
    assert lines_after_jump(hearing) == ["Paid in full"]
    hearing.retype("scenes/a.yaml", "I will pay the ferryman", "I sing")
    assert lines_after_jump(hearing) == []


def test_misses_are_counted_and_follow_their_question_until_added_or_dismissed(studio):
    tab = studio(MOVIE).tab()
    for text in ("Nice weather", "Bananas!", "bananas", "help me"):
        assert say(tab, text) == (text == "help me")
    tab.send("run", playing=False)
    until_misses(tab, [(["script", 0], "Bananas!", 2), (["script", 0], "Nice weather", 1)])

    other = "script:\n  - {ask: anyone, choices: {up: {}, down: {}}}\n"
    tab.retype("scenes/a.yaml", "script:\n", other)
    tab.retype("scenes/a.yaml", "The boat is leaving.", "All aboard!")
    tab.do("rename", kind="scene", old="a", new="river")
    until_misses(tab, [(["script", 1], "Bananas!", 2), (["script", 1], "Nice weather", 1)])

    tab.retype("scenes/river.yaml", "Here is a coin", "Here is a coin, bananas")
    (left,) = until_misses(tab, [(["script", 1], "Nice weather", 1)])["misses"]
    assert left["question"]["file"] == "scenes/river.yaml"
    tab.do("dismiss", ids=left["ids"])
    assert tab.last["misses"]["misses"] == []


def test_a_miss_that_is_made_a_phrase_is_followed_by_the_replay(studio):
    tab = studio(MOVIE).tab()
    assert not say(tab, "Bananas!")
    tab.send("run", playing=False)
    tab.retype("scenes/a.yaml", "Here is a coin", "bananas")
    assert lines_after_jump(tab) == ["Paid"]


def play_and_miss(server):
    with connect(f"{server.link.replace('http', 'ws', 1)}/socket") as socket:
        for message in ({"type": "hello"}, {"type": "take", "role": "player"}, {"type": "start"}):
            socket.send(json.dumps(message))
        for kind, text in (("ask", "Bananas"), ("heard", "Dive in"), ("chosen", None)):
            while f'"kind":"{kind}"' not in socket.recv(60):
                pass
            if text:
                socket.send(json.dumps({"type": "act", "input": {"kind": "words", "text": text}}))


@pytest.mark.full
def test_a_showing_notes_misses_only_for_a_movie_that_the_studio_has_edited(studio, launch):
    served = studio(MOVIE)
    tab = served.tab()
    play_and_miss(launch("play", served.folder, "--no-speech"))
    assert not (served.folder / FILE.parent).exists()

    tab.retype("scenes/a.yaml", "Wet", "Soaked")
    server = launch("play", served.folder, "--no-speech")
    play_and_miss(server)
    until_misses(tab, [(["script", 0], "Bananas", 1)])
    assert any(str(FILE) in line for line in (server.stdout.readline() for _ in range(3)))


def note(folder, *texts):
    notes = Unmatched(folder)
    notes.note(Miss("a", ["choice pay"], text) for text in texts)
    notes.close()
    return [(miss.text, miss.times) for miss in notes.read()]


def test_the_rarest_and_oldest_misses_make_room(tmp_path, monkeypatch):
    monkeypatch.setattr(unmatched, "MOST_KEPT", 2)
    (tmp_path / FILE.parent).mkdir()
    assert sorted(note(tmp_path, "a", "a", "b", "c", "d")) == [("a", 2), ("d", 1)]


@pytest.mark.parametrize("linked", [FILE, FILE.parent])
def test_misses_are_not_written_through_a_link(tmp_path, linked):
    outside, link = tmp_path / "outside", tmp_path / "movie" / linked
    outside.mkdir()
    link.parent.mkdir(parents=True)
    link.symlink_to(outside / "file" if linked == FILE else outside)
    assert note(tmp_path / "movie", "hello") == []
    assert list(outside.iterdir()) == []


@pytest.mark.parametrize("newer", [True, False])
def test_a_newer_or_damaged_file_is_left_as_it_is_with_one_warning(tmp_path, caplog, newer):
    path = tmp_path / FILE
    path.parent.mkdir()
    if newer:
        with closing(sqlite3.connect(path)) as db:
            db.execute(f"PRAGMA user_version = {unmatched.FORMAT + 1}")
    else:
        path.write_text("Not a database. " * 100)
    before = path.read_bytes()
    assert note(tmp_path, "hello", "again") == []
    assert (path.read_bytes(), len(caplog.records)) == (before, 1)
