"""Takes in what players do. An input that makes no sense at this moment is ignored."""

from collections.abc import Iterable

from msgspec.structs import replace

from footlights.engine import clocks, dancing, inputs, moods
from footlights.engine.arithmetic import fine
from footlights.engine.events import HeardEvent, sees
from footlights.engine.inputs import Input
from footlights.engine.state import Seat
from footlights.engine.world import World
from footlights.movie.format.keys import KEYS

MAX_BACKLOG = 64
MOST_EARLY = 2
"""The ticks by which a page's clock is believed to be ahead. Its character never is."""


def receive(world: World, given: Iterable[Input]) -> None:
    state = world.state
    for one in given:
        seat = state.seats.get(one.player)
        if seat is None or not (seat.present or isinstance(one, inputs.JoinInput)):
            continue
        state.busy = True
        if one.time is not None and (seat.time is not None or isinstance(one, inputs.ClockInput)):
            if one.time > state.tick + MOST_EARLY:
                one = replace(one, time=state.tick + MOST_EARLY)
            seat.time = max(one.time or 0, seat.time or 0)
        _receive(world, seat, one)
    clocks.enlist(world)
    for seat in state.seats.values():
        if seat.backlog:
            _change_keys(world, seat)


def _receive(world: World, seat: Seat, given: Input) -> None:
    state = world.state
    match given:
        case inputs.JoinInput():
            seat.present = True
        case inputs.LeaveInput():
            state.seats[given.player] = Seat(present=False, slow=seat.slow)
            clocks.release(world, given.player)
            dancing.leave(world, given.player)
        case inputs.DanceInput():
            dancing.report(world, given)
        case inputs.PaceInput():
            seat.manual = given.manual
        case inputs.AdvanceInput():
            for line in state.lines:
                if line.event.line == given.line and given.player not in line.read_by:
                    line.read_by += [given.player] if line.ends is not None else []
        case inputs.KeyInput():
            if given.key in KEYS and len(seat.backlog) < MAX_BACKLOG:
                seat.backlog.append(given)
                clocks.note_key(world, given)
        case inputs.ToneInput():
            if given.feeling in world.movie.styles:
                world.heard.inputs.append(given)
                moods.hear_player(world, given)
        case inputs.WordsInput():
            avatar = state.actors.get(given.player)
            audience = avatar.audience if avatar else None
            if audience is not None and given.player not in audience:
                audience = (*audience, given.player)
            world.emit(HeardEvent(given.player, given.text, bool(given.meant)), audience)
            world.heard.inputs.append(given)
        case inputs.ClickInput():
            if given.at is not None:
                state.pointer = fine(given.at[0]), fine(given.at[1])
            actor = state.actors.get(given.actor or "")
            visible = actor is not None and sees(given.player, actor.audience)
            world.heard.inputs.append(given if visible else replace(given, actor=None))
        case inputs.ChooseInput() | inputs.GestureInput():
            world.heard.inputs.append(given)


def _change_keys(world: World, seat: Seat) -> None:
    changed, later = set(), []
    for key in seat.backlog:
        if key.key in changed:
            later.append(key)
        elif key.down != (key.key in seat.held):
            changed.add(key.key)
            seat.held = (
                [*seat.held, key.key] if key.down else [k for k in seat.held if k != key.key]
            )
            world.heard.inputs.append(key)
    seat.backlog = later
    world.state.busy = True
