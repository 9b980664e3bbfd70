"""Converts what happens in time, and what is drawn again after a click. Both become cues."""

from footlights.movie.twine.converting import Conversion, convert
from footlights.movie.twine.effects import Control, Redraw, Stop, Timer, setting
from footlights.movie.twine.logic.terms import constant, formula
from footlights.movie.twine.script import Step, leaves, writes

_CONTROLS = "controls"
_GLANCE = 0.1
"""Seconds between looks at a timer's condition."""
_TICK = 0.03


def _cue(conversion: Conversion, name: str) -> list[Step]:
    conversion.known.timed |= {conversion.passage.name, conversion.now.passage.name}
    return conversion.script.cues.setdefault(name, [])


def _plainly(seconds: float) -> float:
    return int(seconds) if seconds == int(seconds) else round(seconds, 3)


@convert.register
def _timer(timer: Timer, conversion: Conversion) -> None:
    origin, script = timer.origin, conversion.script
    waiting: list[Step] = [{"wait": 1}]
    with conversion.lowering(origin) as lowering:
        stop, seconds = lowering.fresh("stopped"), timer.seconds.number
        if seconds is None:
            lowering.doubts.append("its time is worked out, so it waits for a second")
        else:
            waiting = [{"wait": _plainly(min(max(seconds, _TICK), 86_400))}]
        if timer.until is not None:
            unmet = lowering.source(formula("not a", lowering.test(timer.until)))
            waiting.append({"while": unmet, "do": [{"wait": _GLANCE}]})
    name = conversion.names.name("timer")
    later = {"stop": stop, "clicked": True, "loop": None, "silent": conversion.now.silent}
    steps = conversion.block(timer.body, True, **later)
    stopping = conversion.block([Stop(origin)], stop=stop) if timer.repeats else []
    repeats = timer.repeats and not any(leaves(step) or step in stopping for step in steps)
    steps = steps if repeats else [step for step in steps if step not in stopping]
    if writes(steps, conversion.known.seen):
        script.add({"part": name})
        side = {"writes": "after"} if timer.repeats == "after" else {}
        steps = [{"rewrite": name, **side, "do": steps}]
    if repeats:
        start = conversion.block([setting(origin, stop, constant(False))])
        flag = conversion.known.variables.name(str(stop.value))
        waiting, steps = start, [{"while": f"not {flag}", "do": [*waiting, *steps]}]
    _cue(conversion, name).extend([*waiting, *steps])
    script.add({"cue": name})


@convert.register
def _stop(stop: Stop, conversion: Conversion) -> None:
    if flag := conversion.now.stop:
        convert(setting(stop.origin, flag, constant(True)), conversion)


@convert.register
def _control(control: Control, conversion: Conversion) -> None:
    """A cue draws it, since a click on it must draw it again."""
    if conversion.now.loop:
        reason = "in a loop, it does not change on the page when it is clicked"
        conversion.note("macro", control.origin.source, control.origin.at, reason)
        conversion.walk(control.body)
        return
    name = conversion.names.name("control")
    steps = conversion.block(control.body, apart=True, clicked=True)
    cue = _cue(conversion, _CONTROLS)
    cue.append({"rewrite": name, "do": steps})
    conversion.script.add({"part": name}, *conversion.block([Redraw(control.origin)]))


@convert.register
def _redraw(redraw: Redraw, conversion: Conversion) -> None:
    _cue(conversion, _CONTROLS)
    conversion.script.add({"cue": _CONTROLS})
