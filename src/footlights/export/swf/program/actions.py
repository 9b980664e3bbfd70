"""Translates the actions that take no time, and so serve diagrams and scripts alike."""

import ast
from collections.abc import Callable
from typing import Any

from footlights.engine.arithmetic import fine
from footlights.engine.performing import WALKING_SPEED
from footlights.export.swf.program import formulas, staging
from footlights.export.swf.program.context import Context
from footlights.export.swf.program.quoting import Block, block, call, run, term, tree
from footlights.movie.format.actions import Action, flow, movement
from footlights.movie.format.actions.staging import Exit, Walk

_THEM = term("them")
_BOUNCES = {"left": (0, -1), "right": (0, 1), "down": (1, -1), "up": (1, 1)}


def _each(who: str | None, body: Block, at: Context) -> Block:
    """Runs the body with `them` as each actor that an action is for."""
    if who is None:
        return block("them = ME\nBODY", ME=at.me, BODY=body) if at.character else []
    return block("for them in list(WHO.troupe):\n BODY", WHO=at.draft.character(who), BODY=body)


def _moving(pattern: str) -> Callable[[Any, Context], Block]:
    """In the pattern, POINT, PLACE and VALUE stand for the action's main field."""

    def translate(action: Any, at: Context) -> Block:
        main = getattr(action, action.key)
        if "PLACE" in pattern or "POINT" in pattern:
            given = formulas.place(main, _THEM, at)
        else:
            given = formulas.value(main, at)
        return _each(action.who, block(pattern, PLACE=given, POINT=given, VALUE=given), at)

    return translate


def _towards(action: movement.Towards, at: Context) -> Block:
    body = block(
        "goal = PLACE\nif goal:\n face(them, goal)\n step(them, part_way(them, goal, LENGTH))",
        PLACE=formulas.place(action.towards, _THEM, at),
        LENGTH=formulas.length(action.steps, at),
    )
    return _each(action.who, body, at)


def _walk(action: Walk, at: Context) -> Block:
    other = at.draft.character(action.walk if isinstance(action.walk, str) else None)
    speed = fine(action.speed) if action.speed else WALKING_SPEED
    place = formulas.place(action.walk, _THEM, at)
    return _each(action.who, run("walk", _THEM, place, other, speed), at)


def _spawn(action: movement.Spawn, at: Context) -> Block:
    who, made = at.draft.character(action.spawn), bool(action.who or at.character)
    maker = _THEM if made else tree(None)
    beside = term("(them.x, them.y)") if made else call("own_spot", who, at.audience)
    place = term("PLACE or BESIDE", PLACE=formulas.place(action.at, maker, at), BESIDE=beside)
    offset = formulas.point(action.offset, at) if action.offset else (0, 0)
    heading = action.heading and call("whole", formulas.value(action.heading, at))
    body = run("spawn", who, maker, place, offset, heading, at.audience)
    return _each(action.who, body, at) if made else body


def _change(action: flow.Assign | flow.Add, at: Context) -> Block:
    movie, who = at.draft.movie, action.who or at.character
    adding = isinstance(action, flow.Add)
    pattern = "STORE[KEY] = plus(STORE[KEY], VALUE)" if adding else "STORE[KEY] = VALUE"
    body: Block = []
    for name, expression in getattr(action, action.key).items():
        own = who is not None and name in movie.characters[who].variables
        store = term("them.variables" if own else "W.variables")
        value = formulas.value(expression, at)
        change = block(pattern, STORE=store, KEY=formulas.key_of(name), VALUE=value)
        if own:
            body += _each(action.who, change, at)
        else:
            body += change if name in movie.variables else run("missing")
    if who is not None and any(routine.varying for routine in at.draft.routines[who].values()):
        body += _each(action.who, run("keep_pace", _THEM), at)
    return body


def _send(action: movement.Send, at: Context) -> Block:
    message = action.send.casefold()
    if action.to == "owner":
        owner = term("ME.owner", ME=at.me) if at.character else term("NOBODY")
        return block("send('p' + OWNER + MESSAGE)", OWNER=owner, MESSAGE=f":{message}")
    address = "*" if action.to is None else f"c{at.draft.numbers['characters'][action.to]}"
    return run("send", f"{address}:{message}")


def _either(action: flow.Either, at: Context) -> Block:
    """The number thrown has a name of its own, since an option may hold another `either`."""
    thrown = ast.Name(f"option {id(action)}", ast.Load())
    body = block("N = between(0, LAST)", N=thrown, LAST=max(0, len(action.either) - 1))
    for n, steps in enumerate(action.either):
        body += block("if N == THIS:\n STEPS", N=thrown, THIS=n, STEPS=activities(steps, at))
    return body


def _branch(action: flow.Branch, at: Context) -> Block:
    return block(
        "if TEST:\n THEN\nelse:\n OTHERWISE",
        TEST=formulas.holds(action.condition, at),
        THEN=activities(action.then, at),
        OTHERWISE=activities(action.otherwise, at),
    )


def _goto(action: flow.Goto, at: Context) -> Block:
    return block("leave_for(scene_named(NAME) or missing())", NAME=formulas.value(action.goto, at))


def _end(action: flow.End, at: Context) -> Block:
    name = action.end or term("FRAME.scene.name", FRAME=at.frame)
    card = call("Card", name, formulas.text(action.text, at), 0)
    return block("if not W.leaving:\n W.closing = W.closing or CARD", CARD=card)


def _steer(action: movement.Steer, at: Context) -> Block:
    pace = formulas.point(action.steer, at)
    return _each(action.who, run("steer", _THEM, pace, action.turns), at)


def _exit(action: Exit, at: Context) -> Block:
    return _each(action.exit, run("hide", _THEM, at.audience), at)


ACTIONS: dict[str, Callable[[Any, Context], Block]] = {
    "move": _moving("step(them, POINT)"),
    "forward": _moving("step(them, along(them.heading, fine(VALUE)))"),
    "jump": _moving("put(them, PLACE)"),
    "turn": _moving("turn_to(them, them.heading + whole(VALUE))"),
    "head": _moving("turn_to(them, whole(VALUE))"),
    "face": _moving("face(them, PLACE)"),
    "towards": _towards,
    "steer": _steer,
    "bounce": lambda a, at: _each(a.who, run("bounce", _THEM, *_BOUNCES[a.bounce]), at),
    "walk": _walk,
    "spawn": _spawn,
    "vanish": lambda a, at: _each(a.who, run("dismiss", _THEM), at),
    "exit": _exit,
    "set": _change,
    "add": _change,
    "send": _send,
    "then": _branch,
    "either": _either,
    "go": lambda action, at: run("leave_for", at.draft.scene(action.go)),
    "goto": _goto,
    "undo": lambda *_: run("undo"),
    "end": _end,
    **staging.ACTIONS,
}
LEFT_OUT = ("shot", "osc", "perform", "blend", "feel", "dance", "clickable", "browse")


def attempt(action: Action, at: Context) -> Block:
    """An action that cannot be worked out is skipped."""
    if action.key in LEFT_OUT:
        return []
    body = ACTIONS[action.key](action, at)
    return body if action.blocks() else block("try:\n BODY\nexcept Fault:\n pass", BODY=body)


def activities(actions: list[Action], at: Context) -> Block:
    """Those of a diagram, which stop when their actor has gone."""
    body: Block = []
    for action in actions:
        test = formulas.holds(None if action.key == "then" else action.condition, at)
        done = attempt(action, at.seen_by(action.audience))
        body += block("if not ME.gone and TEST:\n DONE", ME=at.me, TEST=test, DONE=done)
    return body
