"""Bots are ordinary players: they see their role's events, and answer with inputs."""

import random
from collections import Counter

from footlights.engine import events, inputs
from footlights.engine.arithmetic import TICKS_PER_SECOND
from footlights.engine.engine import Engine
from footlights.engine.inputs import Input
from footlights.motion.styles import STYLES

Tried = Counter[tuple[str, str]]
"""How often each choice of each scene was made."""


class Bot:
    """Answers questions, favouring choices that it has made least, and fidgets in between."""

    def __init__(
        self, role: str, seed: int, feelings: list[str], tried: Tried | None = None
    ) -> None:
        self.role = role
        self.random = random.Random(f"{seed}/{role}")
        self.feelings = feelings
        self.wake: int | None = None
        """The tick on which it next wants to act."""
        self.controls: events.Controls | None = None
        self.questions: dict[int, events.AskEvent] = {}
        self.actors: dict[str, str] = {}
        self.tried: Tried = Counter() if tried is None else tried
        self.scene = ""
        self.sitting_out: set[int] = set()
        """Questions that it lets time out."""
        self.dance: events.DanceEvent | None = None

    def see(self, event: events.Event) -> None:
        match event:
            case events.SceneEvent() if not event.called:
                self.scene, self.controls = event.scene, event.controls
                self.questions, self.actors, self.dance = {}, {}, None
                self._plan(event.tick)
            case events.EnterEvent():
                self.actors[event.actor] = event.character
            case events.ExitEvent():
                self.actors.pop(event.actor, None)
            case events.AskEvent():
                if event.until and event.until - event.tick < 9000 and self.random.random() < 0.1:
                    self.sitting_out.add(event.ask)
                self.questions[event.ask] = event
                self._plan(event.tick)
            case events.ChosenEvent():
                self.questions.pop(event.ask, None)
            case events.DanceEvent() if event.player == self.role:
                self.dance = event
                self._plan(event.tick)

    def _mine(self) -> list[events.AskEvent]:
        return [
            ask
            for ask in self.questions.values()
            if self.role in ask.deciders and self.role not in ask.voted
            if (ask.choices or ask.blank) and ask.ask not in self.sitting_out
        ]

    def _plan(self, tick: int) -> None:
        listens = self.controls
        if self.dance or self._mine() or (listens and (listens.keys or listens.clicks)):
            self.wake = tick + self.random.randint(3, 30)
        elif listens and (listens.words or listens.tone or listens.gestures):
            self.wake = tick + self.random.randint(30, 600)
        else:
            self.wake = None

    def act(self, engine: Engine, tick: int) -> list[Input]:
        given: list[Input] = []
        if self.wake is not None and tick >= self.wake:
            asks = self._mine()
            if self.dance:
                given, self.dance = [self._danced(self.dance)], None
            elif asks and self.random.random() < 0.7:
                given = self._answer(asks[0])
            else:
                given = self._fidget(engine)
            self._plan(tick)
        for one in given:
            one.player = self.role
        return given

    def _answer(self, ask: events.AskEvent) -> list[Input]:
        if ask.blank:
            return [inputs.ChooseInput("", ask.ask)]
        fewest = min(self.tried[self.scene, option.name] for option in ask.choices)
        fresh = [o for o in ask.choices if self.tried[self.scene, o.name] == fewest]
        choice = self.random.choice(fresh if self.random.random() < 0.8 else ask.choices).name
        self.tried[self.scene, choice] += 1
        return [inputs.ChooseInput(choice, ask.ask)]

    def _danced(self, dance: events.DanceEvent) -> Input:
        """It dances well, badly or not at all, by chance."""
        chance, length = self.random, (dance.until - dance.tick) / TICKS_PER_SECOND
        if chance.random() < 0.2:
            return inputs.DanceInput(dance.dance, over=True)
        moves = chance.sample(dance.moves, chance.randint(0, len(dance.moves)))
        return inputs.DanceInput(
            dance.dance,
            seconds=round(length * chance.random(), 1),
            timing=round(chance.random(), 2) if moves else 0,
            moves=moves,
            followed=chance.randint(0, len(moves)),
            feeling=chance.choice(list(STYLES)),
            over=chance.random() < 0.8,
        )

    def _fidget(self, engine: Engine) -> list[Input]:
        """Tries the controls that the scene listens for."""
        listens, pick = self.controls, self.random.choice
        if listens is None:
            return []
        given: list[Input] = []
        if listens.keys:
            key = pick(listens.keys)
            given.append(inputs.KeyInput(key, down=key not in engine.held(self.role)))
        if listens.clicks:
            targets = [actor for actor, who in self.actors.items() if who in listens.clicks]
            spot = float(self.random.randint(-400, 400)), float(self.random.randint(-250, 250))
            given.append(inputs.ClickInput(pick(targets) if targets else None, spot))
        occasional: list[Input] = []
        if phrasings := engine.phrasings(self.role):
            occasional.append(inputs.WordsInput(pick(pick(phrasings))))
        if listens.tone:
            occasional.append(inputs.ToneInput(pick(self.feelings)))
        if listens.gestures:
            occasional.append(inputs.GestureInput(pick(listens.gestures)))
        return given + [one for one in occasional if self.random.random() < 0.5]
