"""Each step of a scene becomes a function, and its cues and cast become tables."""

import ast
from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import Any

from footlights.engine.arithmetic import fine, milli, ticks
from footlights.engine.questions import plain_label
from footlights.engine.triggers import Binder
from footlights.export.swf.program import formulas, staging
from footlights.export.swf.program.actions import attempt
from footlights.export.swf.program.context import Context, Draft
from footlights.export.swf.program.quoting import Block, block, call, run, term
from footlights.export.swf.program.triggers import scene_test
from footlights.movie.compiled import CompiledCue, CompiledScene, Link
from footlights.movie.expressions.template import Template
from footlights.movie.format.actions import flow, page, speech
from footlights.movie.format.actions.staging import Backdrop, Music, Placement, Scenery, Walk

_THREAD = term("thread")
_NO_CHOICE = -1


@dataclass(frozen=True)
class Step:
    at: Context
    scene: CompiledScene
    numbers: dict[str | None, int]
    name: str

    @property
    def link(self) -> Link:
        return self.scene.links[self.name]

    @property
    def key(self) -> str:
        return f"s{self.numbers[self.name]}"

    @property
    def branches(self) -> list[int | None]:
        return [self.numbers.get(first) for first in self.link.branches.values()]


def _levels(level: tuple[float, float]) -> list[int]:
    return [milli(end) for end in level]


def _choice(name: str, choice: flow.Choice, link: int | None, at: Context) -> ast.expr:
    plain = plain_label(name, choice)
    return call(
        "Choice",
        formulas.words(choice.label or Template(plain.replace("{", "{{").replace("}", "}}")), at),
        formulas.condition(choice.condition, at),
        bool(choice.condition and choice.condition.by_chance),
        choice.hidden,
        at.draft.role(choice.by),
        scene_test(choice, at, guarded=False) if choice.happening else None,
        link,
    )


def _ask(action: flow.Ask, step: Step) -> Block:
    if action.into:
        return []
    at, timeout = step.at, action.timeout
    pairs = zip(action.choices.items(), step.branches, strict=True)
    ask = call(
        "Ask",
        at.draft.role(action.ask),
        action.ask == "everyone",
        formulas.words(action.prompt, at),
        [_choice(name, choice, link, at) for (name, choice), link in pairs],
        ticks(timeout.seconds) if timeout else None,
        [*action.choices].index(timeout.choose) if timeout and timeout.choose else _NO_CHOICE,
        step.numbers.get(step.link.next),
    )
    return run("open_question", _THREAD, at.draft.keep("ask", ask), at.audience)


def _raise(action: flow.Raise, step: Step) -> Block:
    threshold, number = step.scene.cues[action.cue].threshold, [*step.scene.cues].index(action.cue)
    level = _levels(action.level or (threshold, threshold))
    return run("raise_cue", step.at.frame, number, level, 1)


def _wait(action: flow.Wait, _: Step) -> Block:
    least, most = map(ticks, action.wait)
    return block("pause(thread, max(1, between(LEAST, MOST)))", LEAST=least, MOST=most)


def _while(action: flow.While, step: Step) -> Block:
    test = formulas.holds(action.while_, step.at)
    return block("if TEST:\n thread.link = FIRST", TEST=test, FIRST=step.branches[0])


def _speak(action: speech.Say | speech.Narrate, step: Step) -> Block:
    line = staging.line(action, step.at)
    return block("try:\n speak(thread, LINE)\nexcept Fault:\n pass", LINE=line)


def _apart(_: flow.Apart, step: Step) -> Block:
    roles = [step.at.draft.role(role) for role in step.link.branches]
    return run("part", _THREAD, step.numbers[step.name], roles, step.branches)


def _then_wait(action: Any, step: Step) -> Block:
    return attempt(action, step.at) + run("pause", _THREAD, ticks(action.seconds))


def _walk(action: Walk, step: Step) -> Block:
    arrival = run("await_arrival", _THREAD, step.at.draft.character(action.who))
    return attempt(action, step.at) + (arrival if action.who and not action.meanwhile else [])


def _in_place(_: page.Writing, step: Step) -> Block:
    """Its steps lead back to it, and it then lets the thread go on."""
    pattern = "if thread.inside[KEY]:\n del thread.inside[KEY]\nelse:\n BEGIN"
    begin = block("thread.inside[KEY] = []\nthread.link = TO", KEY=step.key, TO=step.branches[0])
    return block(pattern, KEY=step.key, BEGIN=begin)


def _either(_: flow.Either, step: Step) -> Block:
    return block("thread.link = one_of(FIRSTS)", FIRSTS=step.branches) if step.branches else []


STEPS: dict[str, Callable[[Any, Step], Block]] = {
    "ask": _ask,
    "cue": _raise,
    "wait": _wait,
    "while": _while,
    "either": _either,
    "shuffle": lambda _, s: run("shuffle_on", _THREAD, s.key, s.branches),
    "apart": _apart,
    "part": _in_place,
    "rewrite": _in_place,
    "call": lambda a, s: run("call_scene", _THREAD, s.at.draft.scene(a.call), s.at.audience),
    "return": lambda *_: block("thread.link = None\nthread.returning = True"),
    "say": _speak,
    "narrate": _speak,
    "title": _then_wait,
    "fade": _then_wait,
    "walk": _walk,
}
"""The actions that steer a script or hold it up."""


def _link(step: Step) -> ast.expr:
    action, at = step.link.action, step.at
    test = formulas.holds(action.condition, at)
    if isinstance(action, flow.Branch):
        then, otherwise = step.branches
        body = block("thread.link = A if TEST else B", TEST=test, A=then, B=otherwise)
    else:
        if isinstance(action, (flow.Shuffle, page.Writing)):
            test = term("thread.inside[KEY] or TEST", KEY=step.key, TEST=test)
        done = STEPS[action.key](action, step) if action.key in STEPS else attempt(action, at)
        body = block("if TEST:\n DONE", TEST=test, DONE=done)
    made = at.draft.define("step", "thread, frame, audience", body)
    return call(
        "Link", made, at.draft.audience(step.link.audience), step.numbers.get(step.link.next)
    )


def _cue(cue: CompiledCue, names: list[str], first: int | None, at: Context) -> ast.expr:
    binder = Binder(at.draft.movie.stage)
    gains = [
        call("Gain", scene_test(gain, at), binder.bind(gain, "").lasting, _levels(gain.level))
        for gain in cue.gains
    ]
    sends = [(names.index(target), _levels(level)) for target, level in cue.sends.items()]
    audience = at.draft.audience(cue.audience) if cue.audience else None
    condition = formulas.condition(cue.condition, at)
    levels = milli(cue.threshold), milli(cue.level)
    return call("Cue", *levels, cue.once, audience, condition, gains, sends, first)


def _placement(placement: Placement, at: Context) -> ast.expr:
    draft, at = at.draft, replace(at, audience=term("frame.audience"))
    spot = facing = None
    if placement.at:
        found = formulas.entrance(placement.who, placement.at, at)
        spot = draft.define("spot", "frame", block("return SPOT", SPOT=found))
    if placement.facing:
        found = formulas.place(placement.facing, term("them"), at)
        facing = draft.define("facing", "frame, them", block("return SPOT", SPOT=found))
    gap, owner = [fine(steps) for steps in placement.gap], draft.role(placement.owner)
    return call(
        "Placement", draft.character(placement.who), spot, facing, placement.grid, gap, owner
    )


def write_scene(draft: Draft, name: str, scene: CompiledScene) -> ast.expr:
    at = Context(draft)
    numbers: dict[str | None, int] = {link: n for n, link in enumerate(scene.links)}
    heading = [
        scene.set and Scenery(scenery=scene.set),
        scene.backdrop and Backdrop(backdrop=scene.backdrop),
        scene.music and Music(music=scene.music),
    ]
    dressing = [line for action in heading if action for line in attempt(action, at)]
    record = call(
        "Scene",
        name,
        draft.define("dress", "audience", dressing),
        [bool(action) for action in heading],
        [_placement(placement, at) for placement in scene.cast],
        [_cue(cue, [*scene.cues], numbers.get(cue.first), at) for cue in scene.cues.values()],
        [_link(Step(at, scene, numbers, link)) for link in scene.links],
    )
    return draft.keep("scene", record)
