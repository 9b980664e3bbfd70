"""Loops that never let time pass. The engine also stops any that slip through."""

import graphlib
from collections.abc import Iterator

from footlights.movie.checks.survey import Survey, spread, successors
from footlights.movie.compiled import SCRIPT, CompiledScene
from footlights.movie.expressions.functions import CHANCY
from footlights.movie.format.actions import Action
from footlights.movie.format.actions.flow import Add, Assign, Call, Go, Raise, Return, While
from footlights.movie.problems import Problem, error

_ADVICE = 'Add a "wait", a line or a condition.'
_TAKE_TIME = {"say", "narrate", "ask", "browse", "wait", "title", "fade", "walk", "apart", "dance"}
_MAY_CHANGE_AT_ONCE = {*CHANCY, "count", "distance"}


def check(survey: Survey) -> Iterator[Problem]:
    scenes = survey.movie.scenes
    faulty = {problem.file for problem in survey.draft.errors}  # a faulty step may be the wait
    onward = {
        name: [
            action.go if isinstance(action, Go) else action.call
            for action in _at_once(scene, scene.cues[SCRIPT].first)[0]
            if isinstance(action, (Go, Call))
        ]
        for name, scene in scenes.items()
        if scene.where.file not in faulty
    }
    for cycle in _cycles(onward):
        message = f"the scenes {' → '.join(cycle)} loop without letting time pass. {_ADVICE}"
        scene = scenes[cycle[0]]
        yield error(_at_once(scene, scene.cues[SCRIPT].first)[0][-1].where, message)
    for name in onward:
        yield from _cue_loops(scenes[name])
        yield from _while_loops(scenes[name])


def _cycles(onward: dict[str, list[str]]) -> Iterator[list[str]]:
    remaining = dict(onward)
    while True:
        try:
            graphlib.TopologicalSorter(remaining).prepare()
        except graphlib.CycleError as found:
            cycle: list[str] = found.args[1][::-1]
            yield cycle
            remaining = {name: ways for name, ways in remaining.items() if name not in cycle}
        else:
            return


def _at_once(scene: CompiledScene, name: str | None) -> tuple[list[Action], bool]:
    """The actions that are sure to run with no time passing, and whether that is all of them."""
    actions: list[Action] = []
    while name is not None:
        link = scene.links[name]
        leaves = link.action.leaves or isinstance(link.action, (Call, Return))
        if link.branches or link.action.key in _TAKE_TIME or (leaves and link.action.condition):
            return actions, False
        if link.action.condition is None:
            actions.append(link.action)
        if leaves:
            return actions, False
        name = link.next
    return actions, True


def _cue_loops(scene: CompiledScene) -> Iterator[Problem]:
    onward = {}
    for name, cue in scene.cues.items():
        actions, finishes = _at_once(scene, cue.first)
        if finishes and not cue.once and cue.condition is None:
            sent: list[tuple[str, tuple[float, float] | None]] = [*cue.sends.items()]
            sent += [(action.cue, action.level) for action in actions if isinstance(action, Raise)]
            onward[name] = [
                target
                for target, level in sent
                if target in scene.cues
                and (not level or min(level) >= scene.cues[target].threshold)
            ]
    for cycle in _cycles(onward):
        message = f"the cues {' → '.join(cycle)} loop without letting time pass. {_ADVICE}"
        yield error(scene.cues[cycle[0]].where, message)


def _while_loops(scene: CompiledScene) -> Iterator[Problem]:
    for name, link in scene.links.items():
        loop = link.action
        if not isinstance(loop, While) or loop.while_.calls & _MAY_CHANGE_AT_ONCE:
            continue
        read = {tree.value for tree in loop.while_.walk() if tree.op == "variable"}
        if not any(_may_stop(action, read) for action in _body(scene, name)):
            message = "this loop neither lets time pass nor changes its condition."
            yield error(loop.where, f'{message} Add a "wait", or set a variable that it reads.')


def _body(scene: CompiledScene, loop: str) -> list[Action]:
    inside = spread(
        [scene.links[loop].branches["do"]],
        lambda name: successors(scene.links[name]) if name and name != loop else (),
    )
    return [scene.links[name].action for name in inside if name and name != loop]


def _may_stop(action: Action, read: set[bool | float | str]) -> bool:
    if isinstance(action, (Assign, Add)):
        return not read.isdisjoint(action.set if isinstance(action, Assign) else action.add)
    return action.key in _TAKE_TIME or action.leaves or isinstance(action, (Call, Return))
