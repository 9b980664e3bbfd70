"""Lines take their turns on the floor. A diagram's are bubbles, which wait for nobody."""

from footlights.export.swf.runtime.actors import next_number
from footlights.export.swf.runtime.state import Actor, Line, Thread, W
from footlights.export.swf.runtime.values import letters

MAX_ASIDES = 50


def timed(line: Line, actor: Actor | None) -> Line:
    """A line with no length of its own stays long enough to read."""
    line.ticks = line.ticks or 40 + 2 * letters(line.text)
    line.actor = actor
    return line


def speak(thread: Thread, line: Line) -> None:
    line.ticket = thread.ticket or next_number()
    line.thread = thread
    thread.ticket = 0
    thread.waits = "line"
    W.lines.insert(len([other for other in W.lines if other.ticket <= line.ticket]), line)


def speaker_of(line: Line) -> str:
    return "" if line.actor is None else line.actor.id


def aside(line: Line) -> None:
    for old in list(W.asides):
        if old.who is line.who and speaker_of(old) == speaker_of(line):
            if old.text == line.text:
                return
            W.asides.remove(old)
    if len(W.asides) < MAX_ASIDES:
        line.ends = W.tick + line.ticks
        W.asides.append(line)


def begin_lines() -> None:
    taken = 0
    for line in W.lines:
        if line.ends is not None:
            taken |= line.audience
    for line in W.lines:
        if line.ends is None and line.audience & taken == 0:
            line.ends = W.tick + line.ticks
        taken |= line.audience


def heard_out(line: Line) -> bool:
    if line.ends is None:
        return False
    return line.read or W.tick >= line.ends or line.audience & W.present == 0


def end_lines() -> None:
    if len(W.asides) > 0:
        W.asides = [line for line in W.asides if W.tick < (line.ends or 0)]
    if len(W.lines) > 0:
        speakers = [line.thread for line in W.lines if heard_out(line)]
        W.lines = [line for line in W.lines if not heard_out(line)]
        for thread in W.threads:
            if thread in speakers:
                await_floor(thread)


def await_floor(thread: Thread) -> None:
    thread.waits = "floor"
    thread.ticket = next_number()


def floor_is_clear(thread: Thread) -> bool:
    for line in W.lines:
        if line.ticket < thread.ticket and line.audience & thread.audience:
            return False
    return True
