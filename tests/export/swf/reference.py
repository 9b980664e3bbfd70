"""The engine, taking inputs and telling its state in the form that a SWF traces them."""

from footlights.engine import inputs
from footlights.engine.engine import Engine
from footlights.engine.events import HOUSE
from footlights.movie.expressions.values import show

OWN_TO_A_VIEWER = ("page", "title", "music", "backdrop")
MAX_PAGE = 20_000


class Reference:
    def __init__(self, movie, seed, players=1):
        self.movie, self.playing = movie, movie.roles[:players]
        self.engine = Engine(movie, seed, self.playing)
        self.state = self.engine._world.state

    def _questions(self):
        return [thread.question for thread in self.state.threads if thread.question]

    def _inputs(self, kind, role, what, x, y):
        player, state = self.movie.roles[role], self.state
        if kind == "advance":
            begun = [line.event.line for line in state.lines if line.ends is not None]
            return [inputs.AdvanceInput(n, player=who) for n in begun for who in self.playing]
        if kind == "click":
            actor = dict(enumerate(state.actors)).get(int(what))
            return [inputs.ClickInput(actor, (x / 256, y / 256), player=player)]
        if kind == "choose":
            asked = dict(enumerate(self._questions())).get(x)
            choice = dict(enumerate(asked.labels if asked else ())).get(int(what), "")
            return [inputs.ChooseInput(choice, asked.id if asked else 0, player=player)]
        return [inputs.KeyInput(what, kind == "key", player=player)]

    def _actor(self, actor):
        roles = self.movie.roles
        seen_by = [*roles, HOUSE] if actor.audience is None else actor.audience
        return [
            *(actor.character, actor.state, actor.x, actor.y, actor.heading),
            roles.index(actor.owner) if actor.owner else -1,
            sum(1 << n for n, viewer in enumerate([*roles, HOUSE]) if viewer in seen_by),
            actor.half_width,
            actor.look.text,
            [show(value) for value in actor.variables.values()],
        ]

    def step(self, given=()):
        events = self.engine.step([one for entry in given for one in self._inputs(*entry)])
        state, standing = self.state, self.state.standing[self.playing[0]]
        heard = [e for e in events if e.audience is None or set(e.audience) & set(self.playing)]
        blocks = [block for event in standing.page for block in event.blocks]
        title = standing.title and not state.ending
        return {
            "tick": state.tick,
            "inputs": [list(entry) for entry in given],
            "dice": state.dice.x,
            "scenes": [frame.scene for frame in state.frames],
            "levels": [list(frame.levels.values()) for frame in state.frames],
            "variables": [show(value) for value in state.variables.values()],
            "actors": [self._actor(actor) for actor in state.actors.values()],
            "lines": [[line.event.text, line.ends] for line in (*state.lines, *state.asides)],
            "questions": [
                [asked.prompt, [option.label for option in asked.told.choices]]
                for asked in self._questions()
            ],
            "page": "\n".join("".join(span.text for span in block.spans) for block in blocks),
            "title": [standing.title.text, standing.title.subtitle] if title else None,
            "sounds": [event.file for event in heard if event.kind == "sound"],
            "music": standing.music and standing.music.file,
            "backdrop": standing.backdrop and standing.backdrop.file,
            "ending": state.ending and [state.ending.ending, state.ending.text],
        }

    def play(self, given, ticks):
        states = []
        while len(states) < ticks and not self.engine.ended:
            states.append(self.step(given.get(len(states), ())))
        return states


def _file(symbol):
    return symbol and symbol.split(" ", 2)[2]


def assert_alike(traced, expected, players=1):
    """With two players, Flash's one screen is neither's own."""
    for flash, engine in zip(traced, expected, strict=False):
        flash = flash | {key: _file(flash[key]) for key in ("music", "backdrop")}
        flash["sounds"] = [*map(_file, flash["sounds"])]
        engine = dict(engine)
        overflowed = len(flash["page"]) == MAX_PAGE
        flash["page"], engine["page"] = flash["page"].split(), engine["page"].split()
        if overflowed:  # Each drops the start of a very long page, at a limit of its own.
            flash["page"], engine["page"] = flash["page"][-2000:], engine["page"][-2000:]
        for state in (flash, engine):
            if state["ending"] and state["ending"][0] == "stopped":
                state["ending"] = "stopped"
            for key in OWN_TO_A_VIEWER if players > 1 else ():
                del state[key]
        for key in engine:
            assert flash[key] == engine[key], (engine["tick"], key, flash[key], engine[key])
    assert len(traced) == len(expected)
