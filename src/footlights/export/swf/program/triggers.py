"""Translates a trigger to a term that says how many times it happened on this tick."""

import ast
from collections.abc import Callable
from dataclasses import dataclass, replace

from footlights.engine.arithmetic import ticks
from footlights.export.swf.program import formulas
from footlights.export.swf.program.context import Context
from footlights.export.swf.program.quoting import block, call, term, tree
from footlights.movie.format.triggers import Trigger

_SIDES = {"left": "LEFT", "right": "RIGHT", "top": "TOP", "bottom": "BOTTOM"}


@dataclass(frozen=True)
class Listening:
    at: Context
    listener: ast.expr
    key: str
    """Tells this trigger's notes from those of others that share its listener."""
    by: str | None = None

    def inputs(self, kind: str) -> ast.expr:
        return call("inputs_for", self.listener, self.at.me, self.at.draft.role(self.by), kind)

    def each(self, who: str | None, test: Callable[[ast.expr], ast.expr]) -> ast.expr:
        if who is None:
            return test(self.at.me)
        troupe = self.at.draft.character(who)
        return term("total([TEST for one in WHO.troupe])", TEST=test(term("one")), WHO=troupe)

    def parts(self, parts: list[Trigger] | None) -> list[ast.expr]:
        numbered = enumerate(parts or ())
        return [times(part, replace(self, key=f"{self.key}.{n}")) for n, part in numbered]


def _click(trigger: Trigger, to: Listening) -> ast.expr:
    if trigger.click == "anywhere":
        return term("len(CLICKS)", CLICKS=to.inputs("click"))
    if trigger.click == "self":
        return call("clicks_on", to.inputs("click"), to.at.me) if to.at.character else tree(0)
    return call("clicks_on_any", to.inputs("click"), to.at.draft.character(trigger.click))


def _bump(trigger: Trigger, to: Listening) -> ast.expr:
    target = to.at.draft.character(None if trigger.bump == "anything" else trigger.bump)
    return to.each(trigger.who, lambda actor: call("bump", to.listener, actor, target))


def _edge(trigger: Trigger, to: Listening) -> ast.expr:
    sides = term(_SIDES.get(trigger.edge or "", "ALL_SIDES"))
    return to.each(trigger.who, lambda actor: call("at_edge", actor, sides))


def _timer(trigger: Trigger, to: Listening) -> ast.expr:
    length = max(1, ticks(trigger.after or trigger.every or 0))
    return call("rings", to.listener, to.key, length, trigger.every is not None)


def _all(trigger: Trigger, to: Listening) -> ast.expr:
    noted = [part.happening is not None for part in trigger.all or ()]
    window = ticks(trigger.within)
    return call("together", to.listener, to.key, to.parts(trigger.all), noted, window)


TRIGGERS: dict[str, Callable[[Trigger, Listening], ast.expr]] = {
    "click": _click,
    "key": lambda trigger, to: call("keyed", to.inputs("key"), trigger.key),
    "release": lambda trigger, to: call("keyed", to.inputs("release"), trigger.release),
    "bump": _bump,
    "edge": _edge,
    "message": lambda trigger, to: call("arrivals", str(trigger.message).casefold(), to.at.me),
    "after": _timer,
    "every": _timer,
    "chance": lambda trigger, _: term("int(fraction() < CHANCE)", CHANCE=trigger.chance),
    "any": lambda trigger, to: call("extreme", to.parts(trigger.any), 1),
    "all": _all,
}
NEVER = ("words", "tone", "gesture", "reacts")
"""The happenings that Flash cannot have."""


def times(trigger: Trigger, to: Listening, guarded: bool = True) -> ast.expr:
    if trigger.happening is None:
        return call("int", formulas.holds(trigger.condition if guarded else None, to.at))
    if trigger.happening in NEVER:
        return tree(0)
    happens = TRIGGERS[trigger.happening](trigger, replace(to, by=trigger.by or to.by))
    if trigger.condition is None or not guarded:
        return happens
    spent, test = term("len(L.spent)", L=to.listener), formulas.condition(trigger.condition, to.at)
    return call("guarded", to.listener, spent, happens, test, to.at.me)


def scene_test(trigger: Trigger, at: Context, guarded: bool = True) -> ast.expr:
    """A function of a listener. Its conditions see the first scene, even within a called one."""
    to = Listening(replace(at, frame=term("W.frames[0]")), term("listener"), "t")
    return at.draft.define("trigger", "listener", block("return N", N=times(trigger, to, guarded)))
