"""The film, played through the engine by players who know only what their stage shows."""

import pytest
from effort import rounds
from typer.testing import CliRunner

from footlights import read_input
from footlights.cli import app
from footlights.engine import events, inputs
from footlights.engine.engine import Engine
from footlights.movie.checks import check
from footlights.movie.loading import load
from footlights.movie.starters import EXAMPLES

LOVERS = ("romeo", "juliet")
MINUTE = 1800
KIND = "know sadly refuse read watch grief return fight spare name reach defy"


@pytest.fixture(scope="module")
def movie():
    return load("hades")


class Showing:
    """Each question gets the first of the `wishes` that it offers, or else times out."""

    def __init__(self, movie, wishes="", players=LOVERS, dances=True, fencer=None):
        self.engine, self.players = Engine(movie, 1, list(players)), players
        self.wishes, self.dances, self.fencer = wishes.split(), dances, fencer
        self.log, self.given, self.scenes = [], [], []
        self.characters, self.tracks = {}, {}

    def play(self, until=lambda: False):
        engine = self.engine
        while not (engine.ended or until()):
            assert engine.tick < 30 * MINUTE
            if engine.scene == "duel" and self.fencer:
                keys, role = self.fencer(self), self.players[0]
                changed = sorted(keys ^ set(engine.held(role)))
                self.given += [inputs.KeyInput(key, key in keys, player=role) for key in changed]
            elif not self.given:
                engine.skip(engine.wake)
            given, self.given = self.given, []
            for event in engine.step(given):
                self.log.append(event)
                self._answer(event)
        assert not self.all(events.ProblemEvent)
        return self

    def _answer(self, event):
        match event:
            case events.SceneEvent():
                self.scenes.append(event.scene)
                self.tracks = {}
            case events.EnterEvent():
                self.characters[event.actor] = event.character
                self.tracks[event.actor] = events.MotionEvent(event.actor, event.x, event.y, 0)
            case events.MotionEvent():
                self.tracks[event.actor] = event
            case events.ExitEvent():
                self.tracks.pop(event.actor, None)
            case events.DanceEvent() if self.dances:
                self.given.append(inputs.DanceInput(event.dance, seconds=20, player=event.player))
            case events.AskEvent() if not event.voted:
                offered = [option.name for option in event.choices]
                wishes = ["fight"] if "fight" in self.wishes and "fight" in offered else self.wishes
                if wish := next((wish for wish in wishes if wish in offered), None):
                    self.given += [
                        inputs.ChooseInput(wish, event.ask, player=role) for role in event.deciders
                    ]

    def find(self, character):
        """The x and y of each, and its step."""
        return [
            (it.x + it.dx * gone, it.y + it.dy * gone, it.dx, it.dy)
            for actor, it in self.tracks.items()
            if self.characters[actor] == character
            for gone in [self.engine.tick - it.tick]
        ]

    def all(self, kind):
        return [event for event in self.log if isinstance(event, kind)]

    def said(self, role=None):
        lines = self.all(events.LineEvent)
        return "\n".join(it.text for it in lines if not role or events.sees(role, it.audience))

    def until(self, words):
        return self.play(lambda: any(words in getattr(it, "text", "") for it in self.log[-9:]))

    def wait(self, seconds, *given):
        self.given += given
        then = self.engine.tick + 30 * seconds
        return self.play(lambda: self.engine.tick >= then)


def charges(showing):
    return {"up"}


def dodges(showing):
    """Steps out of the way of each blade, towards the middle."""
    keys = {"up"}
    for x, y, *_ in showing.find(f"{showing.players[0]} at bay"):
        for bx, by, dx, dy in showing.find("blade"):
            if dy < 0 and by > y - 40:
                aim = bx + dx * (y - by) / dy
                if abs(x - aim) < 50:
                    keys |= {"right" if aim < 20 else "left"}
    return keys


def test_it_is_faultless_and_every_line_has_its_voice():
    assert not check(EXAMPLES / "hades").problems
    assert CliRunner().invoke(app, ["voice", "hades", "--check"]).exit_code == 0


@pytest.mark.parametrize("players", [LOVERS, ("romeo",), ("juliet",)], ids="+".join)
@pytest.mark.parametrize(
    ("wishes", "ending"),
    [
        (f"{KIND} live", "the lark"),
        (f"{KIND} stay", "morning below"),
        ("plainly grief name reach defy her", "one fare"),
        ("drink", "strangers"),
    ],
)
def test_each_ending_is_reached_alone_or_together_in_about_a_quarter_of_an_hour(
    movie, players, wishes, ending
):
    showing = Showing(movie, wishes, players).play()
    assert showing.engine.ending == ending
    assert 10 < showing.engine.tick / MINUTE < 20
    assert len(set(showing.scenes)) >= 12


@pytest.mark.parametrize(
    ("tone", "answer"),
    [("sad", "Keep your coin"), ("angry", "There is a ford"), ("happy", "hardly weigh one soul")],
)
def test_the_ferryman_answers_the_tone(movie, tone, answer):
    showing = Showing(movie, "know").until("listens to the tune")
    while showing.engine.scene == "riverbank":
        showing.wait(12, inputs.ToneInput(tone, player="juliet"))
    assert answer in showing.said()


def test_each_lover_learns_half_of_the_gates_secret(movie):
    showing = Showing(movie, KIND).until("Did you see anything?")
    halves = {"romeo": "in the same breath", "juliet": "Only bow"}
    for role, own in halves.items():
        assert [half for half in halves.values() if half in showing.said(role)] == [own]


def test_the_gate_opens_only_to_bows_made_together(movie):
    his, hers = (inputs.GestureInput("bow", player=role) for role in LOVERS)
    showing = Showing(movie, KIND).until("The gate waits").wait(5, his).wait(14, hers)
    assert "only one of you" in showing.said()
    assert "hinges" not in showing.said()
    assert "hinges" in showing.wait(1, his).wait(14, hers).said()


def test_a_feeling_crosses_the_crowd_as_a_wave(movie):
    showing = Showing(movie, KIND).until("it still fits")
    stirred = [it for it in showing.all(events.ReactionEvent) if it.character == "mourner"]
    assert len({it.actor for it in stirred}) == 12
    assert len({it.tick for it in stirred}) >= 4


@pytest.mark.parametrize("dances", [True, False])
def test_only_a_dance_brings_back_the_memory(movie, dances):
    showing = Showing(movie, KIND, dances=dances).until("The road is over the fire")
    assert ("my father's house" in showing.said()) == dances
    tunes = [it.file for it in showing.all(events.MusicEvent)]
    assert tunes[-3:-1] == ["sounds/masque.ogg", "sounds/blaze.ogg"]


@pytest.mark.parametrize("role", LOVERS)
@pytest.mark.parametrize(("fencer", "then"), [(dodges, "mercy"), (charges, "beaten")])
def test_the_duel_is_won_by_dodging_and_lost_by_charging(movie, role, fencer, then):
    showing = Showing(movie, KIND, (role,), fencer=fencer)
    showing.play(lambda: showing.scenes[-2:-1] == ["duel"])
    assert showing.scenes[-1] == then


def test_the_space_bar_slows_time_for_one_duellist_alone(movie):
    showing = Showing(movie, KIND).until("Come on, then!")
    showing.wait(3).wait(1, inputs.KeyInput("space", player="juliet"))
    assert [it.player for it in showing.all(events.SlowEvent)] == ["juliet"]


@pytest.mark.parametrize(
    "sorry",
    [{"kind": "tone", "feeling": "sad"}, {"kind": "words", "text": "Sorry", "meant": ["Sorry"]}],
)
def test_those_who_cannot_dodge_can_move_tybalt_to_pity(movie, sorry):
    showing = Showing(movie, KIND).until("Come on, then!")
    while showing.engine.scene == "duel":
        showing.wait(3, read_input(sorry | {"player": "romeo"}))
    assert showing.engine.scene == "mercy"


def test_hades_takes_the_body_part_by_part_and_it_is_won_back(movie):
    showing = Showing(movie, KIND).until("That has not happened before")
    his = [it for it in showing.all(events.BlendEvent) if showing.characters[it.actor] == "romeo"]
    lost = [sum(share.end == 0 for share in it.parts.values()) for it in his]
    most = lost.index(5)
    assert len(set(lost[: most + 1])) >= 3
    assert lost[:most] == sorted(lost[:most])
    assert lost[most:] == sorted(lost[most:], reverse=True)
    assert lost[-1] == 0


def test_bots_never_get_stuck_and_enough_of_them_reach_everything(tmp_path):
    runs = rounds(5, 1000)
    arguments = ["rehearse", "hades", "--runs", str(runs), "--replays", str(tmp_path)]
    said = CliRunner().invoke(app, arguments).output.replace(",", "")
    assert f"{runs} of {runs} runs came to an ending." in said
    assert runs < 1000 or "never" not in said
