"""Converts conditions and loops."""

from dataclasses import replace

from footlights.movie.twine.converting import Conversion, Loop, convert
from footlights.movie.twine.effects import Break, Case, ForEach, If, Show, Silent, While, setting
from footlights.movie.twine.formats.macros import unconverted
from footlights.movie.twine.logic import sharing
from footlights.movie.twine.logic.terms import Unconvertible, call, constant, formula, term
from footlights.movie.twine.logic.texts import own_variable
from footlights.movie.twine.script import Step, having, leaves, within
from footlights.movie.twine.tree import Node

MAX_ELSES = 3
"""A longer chain of cases is written as a row, so that it does not nest ever deeper."""
_GUESS = "it is taken as true, or as false if that would leave the passage"


@convert.register
def _silent(silent: Silent, conversion: Conversion) -> None:
    with conversion.setting(silent=True):
        conversion.walk(silent.body)


@convert.register
def _if(branch: If, conversion: Conversion) -> None:
    first, *rest = branch.cases
    if first.test is None:
        conversion.walk(first.body)
        return
    kind = (
        conversion.known.variables.kind(first.test.args[0])
        if first.test.op == "changer"
        else "flag"
    )
    if kind != "flag":
        # Before a hook, true or false is a condition. A value is shown, and a style is lost.
        shown = [Show(first.origin, first.test.args[0]), *first.body]
        conversion.walk(shown if kind else unconverted(replace(first.origin, body=first.body)))
        return
    if len(rest) > MAX_ELSES:
        conversion.walk(_in_a_row(branch))
        return
    test: str | bool | None = None
    with conversion.lowering(first.origin, outcome=_GUESS) as lowering:
        test = lowering.source(lowering.test(first.test))
    then = conversion.block(first.body)
    if test is None:
        test = not any(map(leaves, then))
    otherwise = conversion.block([If(rest[0].origin, rest)]) if rest else []
    if then or otherwise:
        step = {"if": test, "then": then} | ({"else": otherwise} if otherwise else {})
        conversion.script.add(step)


def _in_a_row(branch: If) -> list[Node]:
    origin = branch.origin
    done = own_variable("done", origin.at)
    row: list[Node] = [setting(origin, done, constant(False))]
    for case in branch.cases:
        body: list[Node] = [setting(origin, done, constant(True)), *case.body]
        tried = If(case.origin, [Case(case.origin, case.test, body)])
        row.append(If(origin, [Case(origin, term("not", done), [tried])]))
    return row


@convert.register
def _while(loop: While, conversion: Conversion) -> None:
    origin, script, trace = loop.origin, conversion.script, conversion.trace
    leaving = test = None
    with conversion.lowering(origin) as lowering:
        leaving, reads = lowering.fresh("leaving"), len(trace.reads)
        lowered = lowering.test(loop.test)
        if lowering.steps:
            raise Unconvertible("a loop's condition cannot change or search a list")
        read, test = set(map(conversion.known.variables.name, trace.reads[reads:])), lowered
    if leaving is None or test is None:
        conversion.walk(loop.body)
        return
    inside = Loop(leaving, len(trace.writes))
    steps, going_on = conversion.block(loop.body, loop=inside), formula('a != "loop"', leaving)
    start: list[Step] = []
    if inside.breaks:
        start = conversion.block([setting(origin, leaving, constant(""))])
        steps = [
            *start,
            *steps,
            *conversion.block([If(origin, [Case(origin, going_on, loop.step)])]),
        ]
        test = going_on if test == constant(True) else term("and", going_on, test)
    else:
        steps += conversion.block(loop.step)
    if inside.breaks or test.by_chance or _may_end(steps, read):
        with conversion.lowering(origin) as lowering:
            script.add(*start, {"while": lowering.source(test), "do": steps})
    else:
        conversion.note("macro", origin.source, origin.at, "nothing ends it, so it is done once")
        script.add(*steps)


@convert.register
def _for_each(loop: ForEach, conversion: Conversion) -> None:
    origin, rounds = loop.origin, None
    with conversion.lowering(origin) as lowering:
        count, items, keys = map(lowering.fresh, ("count", "items", "keys"))
        lowering.assign(items, lowering.value(call(".values", loop.items)))
        lowering.assign(count, constant(0))
        start: list[Node] = [setting(origin, count, formula("a + 1", count))]
        if loop.key is not None:
            lowering.assign(keys, lowering.value(call(".keys", loop.items)))
            start.append(setting(origin, loop.key, formula("a[b]", keys, count)))
        item = sharing.each(lowering, loop.items, items, count)
        start.append(setting(origin, loop.item, item))
        rounds = While(origin, formula("a < length(b)", count, items), [*start, *loop.body])
    conversion.walk([rounds] if rounds else loop.body)


def _may_end(steps: list[Step], read: set[str]) -> bool:
    changed = {name for key in ("set", "add") for names in having(key, steps) for name in names}
    jumps = any(having(key, steps) for key in ("go", "goto", "call"))
    return jumps or not read.isdisjoint(changed) or any(step == "end" for step in within(steps))


@convert.register
def _break(early: Break, conversion: Conversion) -> None:
    if loop := conversion.now.loop:
        convert(setting(early.origin, loop.leaving, constant(early.leaves)), conversion)
        loop.breaks += 1
    else:
        conversion.note("macro", early.origin.source, early.origin.at, "it is in no loop")
