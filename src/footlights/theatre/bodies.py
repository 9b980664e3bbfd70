"""The bodies in a room. Poses go straight to those who see the actor, and gestures to the story."""

import math
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from functools import cached_property
from time import monotonic

from footlights.engine.events import HOUSE, Audience, sees, shared
from footlights.engine.inputs import GestureInput, JoinInput, LeaveInput
from footlights.motion.quaternions import Array
from footlights.movie.compiled import Movie
from footlights.senses.body.gestures import Gesture, of_movie
from footlights.senses.body.posing import Pose
from footlights.senses.body.tracking import Tracking, points_of
from footlights.theatre import protocol
from footlights.theatre.posing import posed
from footlights.theatre.programme import gestures_in
from footlights.theatre.showing import Showing
from footlights.theatre.visitors import Connection, Visitor, encode

EARLY_SECONDS = 2.0
"""How long a gesture that nothing was listening for waits for something that does."""
SUIT_SECONDS = 2.0
"""How long a suit that has gone quiet keeps its role's body from a camera."""
HOLD_SECONDS = 0.7
"""How long a figure waits for the next pose from the same source, before it takes another's."""


@dataclass
class _Made:
    bout: float
    when: float
    counted: bool = False


class Bodies:
    def __init__(
        self,
        movie: Movie,
        showing: Callable[[], Showing | None],
        visitors: Callable[[], Iterable[Visitor]],
    ) -> None:
        self._movie, self._showing, self._visitors = movie, showing, visitors
        self._cameras: dict[Visitor, Tracking] = {}
        self._suits: dict[str, Tracking] = {}
        self._worn: dict[str, float] = {}
        """When each role's suit last sent a frame."""
        self._made: dict[str, dict[str, _Made]] = {role: {} for role in movie.roles}
        """For each role, the latest of each gesture, from the oldest to the newest."""
        self._tracked: dict[str, float] = {}
        self._lent: dict[str, float] = {}
        """When each character's figure last took a pose from a body, and from elsewhere."""
        self.watchers: list[Callable[[str, float, Array], None]] = []
        """Each is given every frame of a player's: the role, its time and its points."""

    @cached_property
    def _gestures(self) -> list[Gesture]:
        wanted = gestures_in(self._movie)
        return [one for one in of_movie(self._movie) if one.name in wanted] if wanted else []

    def see(self, visitor: Visitor, body: protocol.Body) -> None:
        """Anyone may try their camera in the lobby. In a showing, only players are seen."""
        role = visitor.role
        if self._running() if role is None else self.suited(role):
            return
        if visitor not in self._cameras:
            self._cameras[visitor] = Tracking(self._gestures)
        self._follow(self._cameras[visitor], role, [visitor], body.time, points_of(body.points))

    def wear(self, role: str, time: float, points: Array) -> None:
        """A frame from a suit or a stand-in, which plays the role whether or not a visitor does."""
        self._worn[role] = monotonic()
        if (showing := self._running()) and not showing.engine.playing(role):
            showing.give(JoinInput(player=role))
        if role not in self._suits:
            self._suits[role] = Tracking(self._gestures)
        holders = [visitor for visitor in self._visitors() if visitor.role == role]
        self._follow(self._suits[role], role, holders, time, points)

    def take_off(self, role: str) -> None:
        """The story goes on without a suit that is long quiet, unless a visitor has its role."""
        held = any(v.role == role and (v.connection or v.grace) for v in self._visitors())
        if not held and (showing := self._showing()):
            showing.give(LeaveInput(player=role))

    def suited(self, role: str | None) -> bool:
        return monotonic() < self._worn.get(role or "", -math.inf) + SUIT_SECONDS

    def lend(self, character: str, time: float, pose: Pose, audience: Audience) -> None:
        """Poses a figure, unless its own player's body is doing so."""
        if monotonic() > self._tracked.get(character, -math.inf) + HOLD_SECONDS:
            self._lent[character] = monotonic()
            self.show(character, time, pose, audience)

    def show(self, character: str, time: float, pose: Pose, audience: Audience = None) -> None:
        """Streams a pose for any character's figure, to those of an audience who see it now."""
        showing = self._running()
        if figure := showing.engine.figure(character) if showing else None:
            actor, seen_by = figure
            text = encode(posed(actor, time, pose))
            for connection in self.onlookers(shared(seen_by, audience)):
                connection.offer(actor, text)

    def onlookers(self, audience: Audience) -> list[Connection]:
        seeing = (visitor for visitor in self._visitors() if sees(visitor.role or HOUSE, audience))
        return [visitor.connection for visitor in seeing if visitor.connection]

    def forget(self, visitor: Visitor) -> None:
        """They have gone, come back or changed roles, so half a gesture means nothing now."""
        self._cameras.pop(visitor, None)

    def showing_began(self) -> None:
        """What was done in the lobby is no part of the story."""
        for role in self._made:
            self._count(role)

    def story_moved(self) -> None:
        """A gesture goes to the story once, as soon as something listens for it."""
        if not any(self._made.values()):
            return
        showing, since = self._running(), monotonic() - EARLY_SECONDS
        for role, all_made in self._made.items():
            waiting = [g for g, made in all_made.items() if not made.counted and made.when > since]
            wanted = showing.engine.gestures(role) if waiting and showing else ()
            if showing and (heard := [gesture for gesture in waiting if gesture in wanted]):
                self._count(role)
                showing.give(GestureInput(heard[-1], player=role))

    def _count(self, role: str) -> None:
        """One movement may look like two gestures, and must not answer two questions."""
        for made in self._made[role].values():
            made.counted = True

    def _running(self) -> Showing | None:
        showing = self._showing()
        return showing if showing and showing.running else None

    def _follow(
        self, tracking: Tracking, role: str | None, told: list[Visitor], time: float, points: Array
    ) -> None:
        pose, gestures = tracking.feed(time, points)
        if pose and role:
            for watcher in self.watchers:
                watcher(role, time, points)
            if pose.parts:
                self._tracked[role] = monotonic()
            if pose.parts or monotonic() > self._lent.get(role, -math.inf) + HOLD_SECONDS:
                self.show(role, time, pose)
        for gesture, bout in gestures:
            for visitor in told:
                visitor.tell(protocol.Seen(gesture))
            if role:
                last = self._made[role].pop(gesture, None)
                again = last is not None and last.counted and last.bout == bout
                self._made[role][gesture] = _Made(bout, monotonic(), again)
        if gestures:
            self.story_moved()
