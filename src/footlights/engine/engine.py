"""One showing of a movie, a tick at a time."""

from collections import Counter
from collections.abc import Iterable
from typing import Any, Self

import msgspec

from footlights.engine import (
    blending,  # noqa: F401  (as for logic)
    catching_up,
    clocks,
    cues,
    dancing,
    diagrams,
    drives,
    lines,
    logic,  # noqa: F401  (it registers actions, and nothing else here needs it)
    looks,
    moods,
    page,
    players,
    questions,
    routines,
    story,
    threads,
    tracks,
    verdicts,
    views,
    waking,
)
from footlights.engine.events import (
    HOUSE,
    Audience,
    DanceEvent,
    EndEvent,
    Event,
    MusicEvent,
    ProblemEvent,
)
from footlights.engine.inputs import Input
from footlights.engine.insight import Insight, Progress, insight_into, progress_of
from footlights.engine.limits import Runaway
from footlights.engine.listening import dictating, gestures, phrasings
from footlights.engine.snapshots import fresh_state, plain, read_state
from footlights.engine.world import World
from footlights.movie.compiled import Movie


class Engine:
    """The same movie, seed, players and inputs always give the same events."""

    def __init__(self, movie: Movie, seed: int = 0, players: Iterable[str] | None = None) -> None:
        """`players` are the roles that people play from the start. Left out, all of them."""
        present = set(movie.roles if players is None else players)
        if unknown := present.difference(movie.roles):
            raise ValueError(f'no role "{min(unknown)}". The roles are: {", ".join(movie.roles)}.')
        state = fresh_state(movie, seed, present)
        self._world = World(movie, state, routines.prepare(movie))

    @property
    def tick(self) -> int:
        """The last tick played: -1 before the first."""
        return self._world.state.tick

    @property
    def language(self) -> str:
        return self._world.movie.language

    @property
    def ended(self) -> bool:
        return self._world.state.ending is not None

    @property
    def ending(self) -> str | None:
        ending = self._world.state.ending
        return ending.ending if ending else None

    @property
    def scene(self) -> str | None:
        """The one last gone to."""
        frames = self._world.state.frames
        return frames[0].scene if frames else None

    @property
    def wake(self) -> int | None:
        """The next tick on which anything can happen without input. None if there is none."""
        return waking.next_wake(self._world)

    def skip(self, to: int) -> None:
        """Passes over quiet ticks, so that the next step plays tick `to`, or `wake` if sooner."""
        if to > self.tick + 1:
            wake = self.wake
            self._world.state.tick = (to if wake is None else min(to, wake)) - 1

    def step(self, inputs: Iterable[Input] = ()) -> list[Event]:
        """Plays the next tick. The events that it returns must not be changed."""
        world, state = self._world, self._world.state
        world.begin_tick()
        state.tick += 1
        if state.ending is not None:
            return []
        try:
            self._play(inputs)
        except Runaway as runaway:
            where, world.late, world.doer = runaway.where, 0, None
            state.fault = ProblemEvent(where.file, where.line, str(runaway), fatal=True)
            world.emit(state.fault)
            story.end(world, EndEvent("stopped"))
        tracks.report_motion(world)
        if state.verdicts:
            verdicts.forget_settled(world)
        if state.behind and state.ending is None:
            drives.tell(world)
        if state.ending is not None:
            world.emit(state.ending)
        return world.events

    def _play(self, inputs: Iterable[Input]) -> None:
        world, state = self._world, self._world.state
        state.busy = False
        if state.scene is None:
            story.go(world, state.opening or world.movie.start)
        if state.messages or state.reactions:
            world.heard.messages, state.messages = Counter(state.messages), []
            world.heard.reactions, state.reactions = state.reactions, []
        players.receive(world, inputs)
        moods.stir_moods(world)

        if state.behind:
            catching_up.catch_up(world)
            clocks.begin_present(world)
        diagrams.do_activities(world, diagrams.in_the_present(world))
        for avatar in clocks.avatars(world):
            verdicts.note_passers(world, avatar, state.tick, None)
        chosen = diagrams.choose_transitions(world, diagrams.in_the_present(world))
        cues.gather(world)
        threads.hear_answers(world)
        diagrams.take_transitions(world, chosen)

        moods.answer_felt(world)
        threads.end_lines(world)
        threads.run(world)
        while reactions := [line for line in lines.begin_due(world) if line.stir]:
            for line in reactions:
                assert line.stir is not None
                moods.react(world, line.stir, line.event.ticks)
            threads.run(world)

        page.tell(world)
        for _, ask, question, doing in threads.open_questions(world):
            questions.tell(ask, question, doing)
        looks.refresh_captions(world)

    def view(self, role: str | None) -> list[Event]:
        """Events that rebuild the stage as a player sees it now, or with None a spectator."""
        return views.view(self._world, HOUSE if role is None else role)

    def dictating(self, role: str) -> bool:
        """Whether a variable would keep this player's next words."""
        return dictating(self._world, role)

    def phrasings(self, role: str) -> list[list[str]]:
        """The phrases that this player could say now to some effect, grouped by meaning."""
        return phrasings(self._world, role)

    def gestures(self, role: str) -> set[str]:
        """The gestures that this player could make now to some effect."""
        return gestures(self._world, role)

    def playing(self, role: str) -> bool:
        return self._world.state.seats[role].present

    def figure(self, character: str) -> tuple[str, Audience] | None:
        """A character's oldest actor and who sees it, if it is on stage as a figure."""
        actor = next(iter(self._world.troupes.get(character, {}).values()), None)
        return (actor.id, actor.audience) if actor and actor.look and actor.look.figure else None

    def dances(self) -> list[DanceEvent]:
        return dancing.under_way(self._world)

    def music(self, viewer: str) -> MusicEvent | None:
        return self._world.state.standing[viewer].music

    def held(self, role: str) -> list[str]:
        """The keys that a player is holding down."""
        return list(self._world.state.seats[role].held)

    def insight(self) -> Insight:
        return insight_into(self._world)

    def progress(self) -> list[Progress]:
        return progress_of(self._world)

    def snapshot(self) -> dict[str, Any]:
        """The whole state, as JSON's types."""
        return plain(self._world.state)

    def packed(self) -> bytes:
        """The same, as JSON."""
        return msgspec.json.encode(self._world.state)

    @classmethod
    def restore(cls, movie: Movie, snapshot: dict[str, Any]) -> Self:
        """Carries on from a snapshot of the same movie."""
        engine = cls.__new__(cls)
        engine._world = World(movie, read_state(snapshot), routines.prepare(movie))
        return engine
