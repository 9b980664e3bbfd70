"""Traces the state of a showing as JSON, and reads recorded inputs, so that it can be checked."""

from footlights.export.swf.runtime.model import MOVIE, Variables
from footlights.export.swf.runtime.questions import open_questions, with_buttons
from footlights.export.swf.runtime.state import Actor, Input, W
from footlights.export.swf.runtime.values import Value, show


def as_json(value: Value) -> str:
    if value is None:
        return "null"
    if isinstance(value, str):
        return '"' + value.replace("\\", "\\\\").replace('"', '\\"') + '"'
    if isinstance(value, list):
        return "[" + ",".join([as_json(item) for item in value]) + "]"
    return str(value)


def shown_values(variables: dict[str, Value], declared: Variables) -> list[str]:
    return [show(variables[pair[0]]) for pair in declared]


def actor_json(actor: Actor) -> str:
    """Flash joins a list of numbers with commas, far sooner than `as_json` would."""
    who = actor.character
    names = (
        as_json(who.name),
        "null" if actor.state is None else as_json(who.states[actor.state].name),
    )
    numbers = [actor.x, actor.y, actor.heading, actor.owner, actor.audience, actor.half_width]
    variables = as_json(shown_values(actor.variables, who.variables))
    return f"[{names},{numbers},{as_json(actor.text)},{variables}]"


def trace_tick(inputs: list[Input]) -> None:
    state = [
        W.tick,
        [[given.kind, given.role, given.what, given.x, given.y] for given in inputs],
        W.dice,
        [frame.scene.name for frame in W.frames],
        [frame.levels for frame in W.frames],
        shown_values(W.variables, MOVIE.variables),
        [[line.text, line.ends] for line in [*W.lines, *W.asides]],
        [[q.prompt, [q.labels[n] for n in with_buttons(q)]] for q in open_questions()],
        W.page,
        None if W.title is None else [W.title.words, W.title.more],
        [sound[0] for sound in W.sounds],
        None if W.dressing.music is None else W.dressing.music.symbol,
        None if W.dressing.backdrop is None else W.dressing.backdrop.symbol,
        None if W.ending is None else [W.ending.words, W.ending.more],
    ]
    print(f"[[{[actor_json(actor) for actor in W.roll]}],{[as_json(part) for part in state]}]")


def read_inputs(recording: str) -> dict[int, list[Input]]:
    """By tick, from `tick,kind,role,what,x,y;` over and over."""
    by_tick: dict[int, list[Input]] = {}
    for entry in recording.split(";"):
        parts = entry.split(",")
        if len(parts) == 6:
            given = Input(parts[1], int(parts[2]), parts[3], int(parts[4]), int(parts[5]))
            by_tick[int(parts[0])] = [*(by_tick.get(int(parts[0])) or []), given]
    return by_tick
