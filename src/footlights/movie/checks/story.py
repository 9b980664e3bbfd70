"""Scenes that are never reached, and scenes that are never left."""

from collections.abc import Iterator

from footlights.movie.checks.cues import most_levels
from footlights.movie.checks.survey import Survey, links_from, spread, successors
from footlights.movie.compiled import SCRIPT
from footlights.movie.format.actions.flow import Ask, End, Go, Goto, Undo
from footlights.movie.format.actions.page import Browse, Clickable
from footlights.movie.problems import Problem, Where, error, warning
from footlights.movie.reach import activities


def check(survey: Survey) -> Iterator[Problem]:
    movie = survey.movie
    if movie.start not in movie.scenes:
        return
    reached = spread([movie.start], survey.exits)
    unsure = {name for name in movie.scenes if _partly_unread(survey, name)}
    # A worked-out name may be any scene's, unless it comes from those that were played.
    gotos = [a.goto.calls for a in survey.actions if isinstance(a, Goto)]
    if unsure.isdisjoint(reached) and all(calls & {"history", "scene"} for calls in gotos):
        for name in movie.scenes.keys() - set(reached):
            advice = f'Make a script or a choice go to it ("go: {name}"), or remove it.'
            yield warning(_top(survey, name), f'the scene "{name}" is never reached. {advice}')
    entered = {movie.start} | {a.go for a in survey.actions if isinstance(a, Go)}
    stuck = set()
    for name in movie.scenes.keys() - unsure - (survey.called - entered):
        if problem := _dead_end(survey, name):
            stuck.add(name)
            yield problem
    yield from _traps(survey, [name for name in reached if name in entered], stuck | unsure)


def _top(survey: Survey, name: str) -> Where:
    return Where(survey.movie.scenes[name].where.file, 1)


def _partly_unread(survey: Survey, name: str) -> bool:
    found, movie = survey.reach[name], survey.movie
    files = [movie.scenes[scene].where.file for scene in found.scenes]
    files += [movie.characters[who].where.file for who in found.characters]
    return not survey.draft.incomplete.isdisjoint(files)


def _dead_end(survey: Survey, name: str) -> Problem | None:
    movie, found = survey.movie, survey.reach[name]
    scene = movie.scenes[name]
    first = scene.cues[SCRIPT].first
    if None not in links_from(scene, first):
        return None
    most = most_levels(survey, name)
    live = [cue for n, cue in scene.cues.items() if n != SCRIPT and most[n] >= cue.threshold]
    beside = [scene.links[n].action for cue in live for n in links_from(scene, cue.first) if n]
    beside += [action for who in found.characters for action in activities(movie.characters[who])]
    beside += [action for called in found.scenes[1:] for action in movie.scenes[called].actions()]
    if any(action.leaves for action in beside):
        return None
    clicks = any(isinstance(action, Clickable) for action in found.actions)
    steps = [scene.links[link] for link in links_from(scene, first) if link]
    if clicks and all(isinstance(it.action, Browse) for it in steps if None in successors(it)):
        return None  # the page's links may never run out
    if any(movie.characters[who].states for who in found.characters):
        return None  # a toy or a game may run for ever
    certain = None in links_from(scene, first, skipping=False)
    last = _last_step(survey, name, skipping=not certain)
    advice = 'Add "go" with the next scene, or "end".'
    if certain and not any(cue.gains for cue in live):
        return error(last, f'dead end: the scene "{name}" stops here. {advice}')
    return warning(last, f'the scene "{name}" may stop here in a dead end. {advice}')


def _last_step(survey: Survey, name: str, skipping: bool) -> Where:
    scene = survey.movie.scenes[name]
    for link_name in filter(None, links_from(scene, scene.cues[SCRIPT].first, skipping)[::-1]):
        link = scene.links[link_name]
        if None in successors(link, skipping):
            choices = link.action.choices if isinstance(link.action, Ask) else {}
            open_ended = [c.where for n, c in choices.items() if link.branches[n] is None]
            return open_ended[0] if open_ended else link.action.where
    return _top(survey, name)


def _traps(survey: Survey, scenes: list[str], excused: set[str]) -> Iterator[Problem]:
    """In a movie with endings, the scenes from which none can be reached."""
    endings = {n for n in scenes if any(isinstance(a, End) for a in survey.reach[n].actions)}
    excused |= {
        n for n in scenes if any(isinstance(a, Goto | Undo) for a in survey.reach[n].actions)
    }
    leads_to: dict[str, list[str]] = {}
    for name in scenes:
        for onward in survey.exits(name):
            leads_to.setdefault(onward, []).append(name)
    hopeful = set(spread(endings | excused, lambda name: leads_to.get(name, ())))
    for name in scenes if endings else ():
        if name not in hopeful:
            message = f'dead end: no ending can be reached from the scene "{name}".'
            yield warning(_top(survey, name), f'{message} Add a way out, or "end".')
