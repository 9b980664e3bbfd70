"""A showing's state, with the movie beside it and the scratch work of the current tick."""

from dataclasses import dataclass, field
from functools import cached_property
from typing import TYPE_CHECKING, Any

from footlights.engine.arithmetic import fine
from footlights.engine.events import Appearance, Audience, EndEvent, Event, ProblemEvent
from footlights.engine.inputs import Input
from footlights.engine.limits import MAX_PAIRS, Runaway
from footlights.engine.state import Actor, State, Stir
from footlights.movie.compiled import Movie
from footlights.movie.problems import Where
from footlights.movie.reach import activities, diagram_triggers, is_active

if TYPE_CHECKING:
    from footlights.engine.routines import Routine


@dataclass(slots=True)
class Happenings:
    """What triggers can hear on one tick."""

    inputs: list[Input] = field(default_factory=list)
    messages: dict[tuple[str, str | None], int] = field(default_factory=dict)
    """How often each was sent."""
    reactions: list[str] = field(default_factory=list)

    def __bool__(self) -> bool:
        return bool(self.inputs or self.messages or self.reactions)


class World:
    def __init__(
        self, movie: Movie, state: State, routines: "dict[str, dict[str, Routine]]"
    ) -> None:
        self.movie = movie
        self.state = state
        self.routines = routines
        """Each character's states, ready to run."""
        self.bound: dict[int, Any] = {}
        """Scenes' triggers, ready to run, by the identity of their model."""
        self.foretold: dict[object, Any] = {}
        """What `drives` last worked out, for each player's character and state."""
        self.captions: dict[str, tuple[object, ...]] = {}
        """For actors whose text goes only by variables, all that it was last worked out from."""
        self.looks: dict[tuple[str, str | None], Appearance] = {}
        """By character and state."""
        self.captioned = [
            name
            for name, character in movie.characters.items()
            if character.text or any(state.text for state in character.states.values())
        ]
        """Characters that show text."""
        self.active = {name for name, who in movie.characters.items() if is_active(who)}
        """Characters that a player's keys move."""
        self.troupes: dict[str, dict[str, Actor]] = {name: {} for name in movie.characters}
        """The actors of each character, oldest first."""
        for actor in state.actors.values():
            self.troupes[actor.character][actor.id] = actor
        self._roll: list[Actor] | None = None
        self.begin_tick()

    @cached_property
    def bumps(self) -> dict[str, set[str]]:
        """For each character, those that its diagram or a scene waits for it to bump."""
        cast = self.movie.characters
        found: dict[str, set[str]] = {name: set() for name in cast}
        triggers = [(name, t) for name, who in cast.items() for t in diagram_triggers(who)]
        triggers += [("", t) for scene in self.movie.scenes.values() for t in scene.triggers()]
        for name, trigger in triggers:
            if trigger.bump and (who := trigger.who or name) in cast:
                found[who].update(cast if trigger.bump == "anything" else [trigger.bump])
        return found

    @cached_property
    def rivals(self) -> dict[str, list[str]]:
        """The same, either way round."""
        bumps = self.bumps
        return {a: [b for b in bumps if b in bumps[a] or a in bumps[b]] for a in bumps}

    @cached_property
    def undoes(self) -> bool:
        found = [scene.actions() for scene in self.movie.scenes.values()]
        found += map(activities, self.movie.characters.values())
        return any(action.key == "undo" for actions in found for action in actions)

    @cached_property
    def edges(self) -> tuple[int, int]:
        """The stage's right and top, in FINE units."""
        return fine(self.movie.stage[0] / 2), fine(self.movie.stage[1] / 2)

    @cached_property
    def solid(self) -> list[str]:
        return [name for name, who in self.movie.characters.items() if who.solid]

    def roll_call(self) -> list[Actor]:
        """The actors, oldest first, in a list that later comings and goings leave as it is."""
        if self._roll is None:
            self._roll = list(self.state.actors.values())
        return self._roll

    def admit(self, actor: Actor) -> None:
        self.state.actors[actor.id] = self.troupes[actor.character][actor.id] = actor
        self._roll = None

    def dismiss(self, actor: Actor) -> None:
        del self.state.actors[actor.id], self.troupes[actor.character][actor.id]
        self._roll = None
        self.captions.pop(actor.id, None)
        if actor.behind:
            self.state.behind.remove(actor.id)

    def begin_tick(self) -> None:
        self.events: list[Event] = []
        self.late = 0
        """How many ticks ago the tick being played was, while actors catch up."""
        self.timed = bool(self.state.behind)
        """Whether viewers need to know what caused each event."""
        self.doer: str | None = None
        self.heard = Happenings()
        self.moved: dict[str, tuple[int, int]] = {}
        """Actors whose motion may not be as foretold, each with its guessed next step."""
        self.contacts: dict[tuple[str, str], dict[str, list[str]]] = {}
        """For a pair of characters, whom each actor of the first touches."""
        self.pairs = 0
        self.steps = 0
        self.felt: list[Stir] = []
        """Feelings given by `feel`, which may yet be reacted to."""
        self.rewritten = False
        """Whether a page may have changed."""
        self.leaving: str | EndEvent | None = None
        """The scene to go to, or the ending, once the phase under way is over."""

    def clock_of(self, actor: Actor) -> int:
        """The last tick that it has played, or is playing."""
        return actor.behind.clock if actor.behind else self.state.tick - bool(self.late)

    def emit(self, event: Event, audience: Audience = None) -> None:
        event.tick = self.state.tick
        event.audience = audience
        if self.timed:
            event.late, event.doer = self.late, self.doer
        self.events.append(event)

    def number(self) -> int:
        self.state.counter += 1
        return self.state.counter

    def report(self, where: Where, fault: Exception) -> None:
        """Tells of a fault in the movie, once for each place."""
        if str(where) not in self.state.reported:
            self.state.reported.append(str(where))
            self.emit(ProblemEvent(where.file, where.line, f"{fault}."))

    def count_pairs(self, pairs: int, where: Where, culprit: str) -> None:
        self.pairs += pairs
        if self.pairs > MAX_PAIRS:
            message = f"there are so many of {culprit} that they meet over {MAX_PAIRS:,} times"
            raise Runaway(where, f"{message} in one tick. Make fewer, or spread them out.")

    def present(self, audience: Audience) -> list[str]:
        """The roles in an audience that people are playing."""
        return [
            role
            for role, seat in self.state.seats.items()
            if seat.present and (audience is None or role in audience)
        ]

    def keys_of(self, actor: Actor | None) -> list[str]:
        """Those that its player is holding, or with no owner anyone."""
        if actor and actor.behind and actor.behind.held is not None:
            return actor.behind.held
        owner, seats = actor.owner if actor else None, self.state.seats.items()
        return [key for role, seat in seats if owner in (None, role) for key in seat.held]

    def viewers(self, audience: Audience) -> list[str]:
        return list(self.state.standing if audience is None else audience)
