"""The floor. A viewer hears one line at a time, and lines take their turns by ticket.

A chain of reactions shares one ticket, so it plays through between two scripted lines, while a
later outburst waits until the script has had its turn.
"""

from bisect import insort

from footlights.engine import performing
from footlights.engine.arithmetic import ticks
from footlights.engine.doing import Doing, does, nearest
from footlights.engine.events import Audience, HushEvent, LineEvent, overlap
from footlights.engine.feelings import feeling_now
from footlights.engine.state import Line
from footlights.engine.world import World
from footlights.movie.compiled import line_id
from footlights.movie.dialogue import Speech, shaded_name
from footlights.movie.format.actions.speech import Narrate, Say
from footlights.movie.prose import plain_text

MAX_ASIDES = 50
_BREATH = 9
"""Ticks of quiet after a recording."""


def duration(world: World, text: str, voice: str | None, seconds: float | None = None) -> int:
    """As long as is asked, or as the recording, or else 1.3 s and 15 letters a second."""
    if seconds is not None:
        return max(1, ticks(seconds))
    return ticks(world.movie.durations[voice]) + _BREATH if voice else 40 + 2 * len(text)


def voice_of(world: World, speech: Speech, feeling: str = "neutral") -> str | None:
    recordings = world.movie.recordings
    if speech.written.voice or not recordings:
        return speech.written.voice
    name = speech.name
    return recordings.get(shaded_name(name, feeling)) or recordings.get(name)


def spoken(action: Say, doing: Doing) -> LineEvent:
    world = doing.world
    actor = nearest(world, None, action.who) if action.who else doing.actor
    who = action.who or (actor.character if actor else None)
    text = doing.text(action.say, action.where)
    mood = world.state.moods.get(actor.id if actor else who or "")
    feeling = action.feeling or feeling_now(mood, world.state.tick)
    voice = voice_of(world, Speech(who, action.say, action), feeling)
    return LineEvent(
        line=0,
        id=line_id(who, action.say.source, action.id),
        manner="script",
        text=text,
        ticks=duration(world, text, voice, action.seconds),
        who=who,
        actor=actor.id if actor else None,
        feeling=feeling,
        voice=voice,
        audience=doing.audience,
    )


def narrated(action: Narrate, doing: Doing) -> LineEvent:
    blocks = action.narrate.lay_out(doing, doing.world.movie.illustrations)
    text = plain_text(blocks)
    voice = voice_of(doing.world, Speech(None, action.narrate, action))
    return LineEvent(
        line=0,
        id=line_id(None, action.narrate.source, action.id),
        manner="narration",
        text=text,
        ticks=duration(doing.world, text, voice, action.seconds),
        voice=voice,
        blocks=blocks,
        audience=doing.audience,
    )


def queue(world: World, line: Line) -> None:
    insort(world.state.lines, line, key=lambda waiting: waiting.ticket)


def _begin(world: World, line: Line) -> None:
    state, event = world.state, line.event
    event.line, line.ends = world.number(), state.tick + event.ticks
    world.emit(event, event.audience)
    if line.move and (actor := state.actors.get(event.actor or "")):
        performing.begin(world, actor, line.move, event.audience)
    state.busy = True


def begin_due(world: World) -> list[Line]:
    """Gives the floor to each waiting line whose viewers are free. Returns those that began."""
    lines = world.state.lines
    taken = [line.event.audience for line in lines if line.ends is not None]
    begun = []
    for line in [line for line in lines if line.ends is None]:
        if not any(overlap(line.event.audience, audience) for audience in taken):
            _begin(world, line)
            begun.append(line)
        taken.append(line.event.audience)
    return begun


def _heard_out(world: World, line: Line) -> bool:
    """Each player is done with a line when they click, or when its time is up if they let it be."""
    if line.ends is None:
        return False
    state = world.state
    return all(
        role in line.read_by or (state.tick >= line.ends and not state.seats[role].manual)
        for role in world.present(line.event.audience)
    )


def end_due(world: World) -> list[Line]:
    """Returns the lines that gave up the floor."""
    state = world.state
    ended = [line for line in state.lines if _heard_out(world, line)]
    for line in ended + [line for line in state.asides if state.tick >= (line.ends or 0)]:
        drop(world, line)
    return ended


def drop(world: World, line: Line) -> None:
    state = world.state
    state.lines = [other for other in state.lines if other is not line]
    state.asides = [other for other in state.asides if other is not line]
    if line.ends is not None:
        world.emit(HushEvent(line.event.line), line.event.audience)
    state.busy = True


def clear_for(world: World, ticket: int, audience: Audience) -> bool:
    """Whether all that was to be said to an audience before this ticket has been said."""
    state = world.state
    return not any(stir.ticket < ticket and not stir.due for stir in state.stirs) and not any(
        line.ticket < ticket and overlap(line.event.audience, audience) for line in state.lines
    )


@does(Say)
def _aside(action: Say, doing: Doing) -> None:
    """In a diagram, a line is a bubble. It replaces that actor's last, unless it is the same."""
    world, event = doing.world, spoken(action, doing)
    for old in world.state.asides:
        if (old.event.actor, old.event.who) == (event.actor, event.who):
            if old.event.text == event.text:
                return
            drop(world, old)
    if len(world.state.asides) < MAX_ASIDES:
        event.manner = "aside"
        world.state.asides.append(Line(event, 0, move=action.perform))
        _begin(world, world.state.asides[-1])
