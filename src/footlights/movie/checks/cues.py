"""Cues that can never fire, and steps that can never be reached."""

import math
from collections.abc import Iterator

from footlights.movie.checks.survey import Survey, links_from, successors
from footlights.movie.compiled import CompiledScene
from footlights.movie.format.actions.flow import Raise, While
from footlights.movie.format.triggers import Trigger
from footlights.movie.problems import Problem, warning

_OFTEN = 1000
"""A cue that can fire this many times is taken to fire without end."""


def check(survey: Survey) -> Iterator[Problem]:
    for name, scene in survey.movie.scenes.items():
        if scene.where.file in survey.draft.incomplete:
            continue
        most = most_levels(survey, name)
        for cue_name, cue in scene.cues.items():
            if most[cue_name] < cue.threshold:
                reason = f"its level can reach only {most[cue_name]:g} of its {cue.threshold:g}"
                advice = 'Lower "threshold", add "gains", or send it more from another cue.'
                yield warning(cue.where, f'the cue "{cue_name}" never fires: {reason}. {advice}')
        reached = {link for cue in scene.cues.values() for link in links_from(scene, cue.first)}
        led_to = {way for link in scene.links.values() for way in successors(link)}
        for link_name in scene.links.keys() - reached - led_to:
            message = "this step is never reached: the one before it always leaves."
            yield warning(scene.links[link_name].action.where, f"{message} Move it up.")


def most_levels(survey: Survey, name: str) -> dict[str, float]:
    """An upper bound on all the level that each cue can receive."""
    scene = survey.movie.scenes[name]
    outside = {
        cue_name: cue.level + sum(_gained(survey, name, g, max(g.level)) for g in cue.gains)
        for cue_name, cue in scene.cues.items()
    }
    sent = {cue_name: _sent(scene, cue_name) for cue_name in scene.cues}
    most = outside
    for _ in range(len(scene.cues) + _OFTEN):
        grown = dict(outside)
        for cue_name, cue in scene.cues.items():
            times = max(most[cue_name], 0) / cue.threshold + 1e-9
            times = min(times, 1) if cue.once else times
            for target, level in sent[cue_name] if times >= 1 else ():
                grown[target] += level * (math.inf if times > _OFTEN else math.floor(times))
        if grown == most:
            break
        most = grown
    return {cue_name: round(level, 6) for cue_name, level in most.items()}


def _sent(scene: CompiledScene, name: str) -> list[tuple[str, float]]:
    cue = scene.cues[name]
    sent = [(target, max(level)) for target, level in cue.sends.items()]
    actions = [scene.links[link].action for link in links_from(scene, cue.first) if link]
    repeats = math.inf if any(isinstance(action, While) for action in actions) else 1
    for action in actions:
        if isinstance(action, Raise) and action.cue in scene.cues:
            level = max(action.level) if action.level else scene.cues[action.cue].threshold
            sent.append((action.cue, level * repeats))
    return [(target, level) for target, level in sent if level > 0 and target in scene.cues]


def _gained(survey: Survey, scene: str, gain: Trigger, level: float) -> float:
    if level <= 0 or not _can_happen(survey, scene, gain):
        return 0
    return level if gain.happening == "after" else math.inf


def _can_happen(survey: Survey, scene: str, trigger: Trigger) -> bool:
    if not survey.whole:
        return True
    if trigger.any or trigger.all:
        parts = [_can_happen(survey, scene, part) for part in trigger.any or trigger.all or ()]
        return any(parts) if trigger.any else all(parts)
    if trigger.reacts in survey.movie.characters:
        temper = survey.movie.characters[trigger.reacts].temper
        staged = scene in survey.called or trigger.reacts in survey.reach[scene].characters
        return staged and bool(temper and temper.shows) and not survey.movie.scenes[scene].hush
    if trigger.message is not None:
        return trigger.message.casefold() in survey.messages
    return trigger.chance != 0
