"""Tells a player's page what their keys will do. The rest it learns a moment later."""

from collections.abc import Iterator
from contextlib import suppress

from footlights.engine import clocks, looks
from footlights.engine.arithmetic import fine, milli, ticks
from footlights.engine.courses import Course, Reflex, Shot, Stride
from footlights.engine.doing import Doing
from footlights.engine.events import DriveEvent
from footlights.engine.state import Actor
from footlights.engine.supposing import Readings, Supposing, unchanged
from footlights.engine.world import World
from footlights.movie.expressions.expression import Expression
from footlights.movie.expressions.values import ExpressionError, round_half_up
from footlights.movie.format.actions import Action, flow, movement, staging
from footlights.movie.format.characters import Transition

MOST_COURSES = 12


def _strides(actions: list[Action], given: Supposing) -> list[Stride]:
    strides = []
    for action in (action for action in actions if not getattr(action, "who", None)):
        for case in given.cases(action):
            holds = case.verdict(action.condition)
            if isinstance(action, flow.Branch) and holds is not None:
                strides += _strides(action.then if holds else action.otherwise, case)
            elif holds:
                with suppress(ExpressionError):
                    strides += filter(None, [_stride(action, case)])
    return strides


def _stride(action: Action, case: Supposing) -> Stride | None:
    def pair(amounts: tuple[Expression, Expression] | None) -> tuple[int, int]:
        return (case.length(amounts[0]), case.length(amounts[1])) if amounts else (0, 0)

    def degrees(amount: Expression) -> int:
        return round_half_up(case.amount(amount)) % 360

    match action:
        case movement.Shift():
            return Stride("move", pair(action.move), case.keys)
        case movement.Forward():
            return Stride("forward", (case.length(action.forward), 0), case.keys)
        case movement.Steer():
            return Stride("steer", pair(action.steer), case.keys, action.turns)
        case movement.Turn():
            return Stride("turn", (degrees(action.turn), 0), case.keys)
        case movement.Head():
            return Stride("head", (degrees(action.head), 0), case.keys)
        case movement.Slow() if case.actor and action.player in (None, case.actor.owner):
            return Stride("slow", (milli(action.slow), ticks(action.seconds)), case.keys)
        case staging.Sound() if action.audience is None and action.at is None:
            return Stride("sound", (milli(action.volume), 0), case.keys, file=action.sound)
        case movement.Spawn() if action.at is None:
            heading = None if action.heading is None else degrees(action.heading)
            if shot := _shot(case.world, action.spawn, heading):
                return Stride("spawn", pair(action.offset), case.keys, shot=shot)
    return None


def _shot(world: World, character: str, heading: int | None) -> Shot | None:
    for state, routine in list(world.routines[character].items())[:1]:
        look = looks.own_look(world, character, state)
        if look.picture and (routine.forward or any(routine.shift)) and not routine.varying:
            return Shot(character, look.picture, look.size, routine.shift, routine.forward, heading)
    return None


def _reflexes(transition: Transition, given: Supposing) -> Iterator[Reflex]:
    for part in transition.any or [transition]:
        timer = part.after is not None and transition.go is not None
        if not (part.key or part.release or timer or part.happening is None):
            continue
        if given.actor and {part.by, transition.by} - {None, given.actor.owner}:
            continue
        after = None if part.after is None else max(1, ticks(part.after))
        for case in given.cases(transition, part):
            if case.verdict(transition.condition) and case.verdict(part.condition):
                strides = _strides(transition.do, case)
                if part.happening is None and transition.go is None:
                    # Its condition may be what stops a second shot, as with a count of them.
                    strides = [each for each in strides if each.do not in ("spawn", "sound")]
                yield Reflex(strides, transition.go, case.keys, part.key, part.release, after)


def _courses(given: Supposing, avatar: Actor) -> dict[str, Course]:
    world, courses, states = given.world, {}, [avatar.state or ""]
    for name in states:  # grows as it goes
        routine = world.routines[avatar.character][name]
        reflexes = [each for _, arrow in routine.transitions for each in _reflexes(arrow, given)]
        reflexes += [Reflex([], routine.next)] if routine.next else []
        enter, each = _strides(routine.state.enter, given), _strides(routine.state.do, given)
        courses[name] = Course(enter, each, reflexes)
        for go in (reflex.go for reflex in reflexes):
            states += [go] if go and go not in states and len(states) < MOST_COURSES else []
    return courses


def _pace(strides: list[Stride]) -> tuple[int, int]:
    """No less than they can move it, whichever keys are held."""
    moves = [s.by for s in strides if s.do in ("move", "steer")]
    moves += [(s.by[0], s.by[0]) for s in strides if s.do == "forward"]
    return sum(abs(dx) for dx, _ in moves), sum(abs(dy) for _, dy in moves)


def _foretold(world: World, avatar: Actor) -> tuple[dict[str, Course], tuple[int, int]]:
    """Its courses and its pace. They are kept until something that they rest on changes."""
    key, forms = (avatar.character, avatar.owner, avatar.state), world.state.forms
    kept = world.foretold.get(key)
    if kept is None or kept[0] != forms or not unchanged(kept[1], Doing(world, avatar)):
        readings: Readings = []
        courses = _courses(Supposing(world, avatar, {}, readings), avatar)
        paces = [
            _pace([*course.enter, *course.each, *(s for r in course.reflexes for s in r.strides)])
            for course in courses.values()
        ]
        pace = max(across for across, _ in paces), max(up for _, up in paces)
        kept = world.foretold[key] = dict(forms), readings, courses, pace
    return kept[2], kept[3]


def tell(world: World) -> None:
    """Says how far each player's character has got, and what has changed in its drive."""
    for avatar in clocks.avatars(world):
        lag, (courses, (across, up)) = avatar.behind, _foretold(world, avatar)
        assert lag is not None and avatar.owner is not None and avatar.track is not None
        # It may also be moving in ways that cannot be foretold.
        lag.pace = max(across, fine(abs(avatar.track.dx))), max(up, fine(abs(avatar.track.dy)))
        now, told = (avatar.state or "", avatar.since, courses), lag.drive
        if lag.held is not None and (told is None or (told.state, told.since, told.courses) != now):
            lag.drive = DriveEvent(avatar.id, *now)
            world.emit(lag.drive, (avatar.owner,))
        world.events.append(clocks.clock_event(world, avatar))
