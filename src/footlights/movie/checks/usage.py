"""Actions, triggers and names used where they make no sense."""

from collections.abc import Iterator

from footlights.movie.checks.survey import Survey
from footlights.movie.compiled import CompiledScene, Movie
from footlights.movie.expressions.functions import POSITION
from footlights.movie.format.actions.action import Action, Directed, reserved_words
from footlights.movie.format.actions.flow import Ask, Assign, Return
from footlights.movie.format.actions.page import Clickable
from footlights.movie.format.actions.speech import Narrate, Say, Write
from footlights.movie.problems import Problem, Where, error, suggest, warning
from footlights.movie.reach import activities

_SPECIAL = ("anyone", "everyone", "self", "anything", "anywhere", "pointer", "owner")


def check(survey: Survey) -> Iterator[Problem]:
    movie = survey.movie
    for name, character in movie.characters.items():
        if name.casefold() in (*reserved_words(), *_SPECIAL):
            message = f'a character cannot be called "{name}", which has a meaning in scripts.'
            advice = f'Rename the file, and put "name: {name}" in it.'
            yield error(Where(character.where.file, 1), f"{message} {advice}")
        for variable in set(character.variables) & set(POSITION):
            yield error(character.where, f'every character has "{variable}". Use another name.')
        for action in activities(character):
            if action.scripted:
                advice = "Send a message, and let a cue that gains from it do this."
                yield error(action.where, f'"{action.key}" works only in a scene. {advice}')
    if len(set(movie.players)) < len(movie.players):
        yield error(movie.where, 'a character is listed twice under "players". Remove one.')
    for name, scene in movie.scenes.items():
        yield from _in_scene(scene, name in survey.called or not survey.whole)
        yield from _links_in_prose(survey, name)
    yield from _variables(survey)
    yield from _kept_words(survey)


def _in_scene(scene: CompiledScene, called: bool) -> Iterator[Problem]:
    for link in scene.links.values():
        action = link.action
        if isinstance(action, Say) and action.who is None:
            yield error(action.where, 'nobody says this. Add "who", or use "narrate".')
        elif isinstance(action, Directed) and action.needs_who and action.who is None:
            yield error(action.where, f'in a scene, "{action.key}" needs "who".')
        elif isinstance(action, Return) and not called:
            yield error(action.where, 'no scene calls this one. Use "go" or "end".')
        for choice in action.choices.values() if isinstance(action, Ask) else ():
            if choice.hidden and choice.happening is None:
                yield warning(choice.where, "this hidden choice has no trigger. Give it one.")
        if link.audience == []:
            yield warning(action.where, 'nobody sees this. Check its "for", and those around it.')
    for trigger in scene.triggers():
        if trigger.happening in ("bump", "edge") and trigger.who is None:
            yield error(trigger.where, f'in a scene, "{trigger.happening}" needs "who".')
        if trigger.click == "self":
            yield error(trigger.where, 'in a scene, "click" needs a character, or "anywhere".')


def _links_in_prose(survey: Survey, name: str) -> Iterator[Problem]:
    if name in survey.called or not survey.whole:
        return
    choices = [c for a in survey.reach[name].actions if isinstance(a, Ask) for c in a.choices]
    choices += [a.clickable.source for a in survey.reach[name].actions if isinstance(a, Clickable)]
    for action in survey.movie.scenes[name].actions():
        if isinstance(action, (Write, Narrate)):
            for span in (action.prose if isinstance(action, Write) else action.narrate).spans():
                if span.choice is not None and span.choice not in choices:
                    advice = suggest(span.choice, choices, 'Put an "ask" after the prose.')
                    yield error(action.where, f'no choice "{span.choice}" to link to. {advice}')


def _kept_words(survey: Survey) -> Iterator[Problem]:
    assigned = {name for a in survey.actions if isinstance(a, Assign) for name in a.set}
    for ask in (a for a in survey.actions if isinstance(a, Ask) and a.into not in assigned):
        if ask.into and not isinstance(survey.movie.variables.get(ask.into, ""), str):
            message = f'a player\'s words are text, and "{ask.into}" does not start as text.'
            advice = f"Put its first value in quotes, and count with number({ask.into})."
            yield warning(ask.where, f"{message} {advice}")


def _targets(action: Action) -> list[str]:
    if isinstance(action, Ask):
        return [action.into] if action.into else []
    return [*action.set] if isinstance(action, Assign) else [*getattr(action, "add", ())]


def _owners(movie: Movie, variable: str) -> list[str]:
    return [name for name, who in movie.characters.items() if variable in who.variables]


def _variables(survey: Survey) -> Iterator[Problem]:
    """A character's own variables are read only in its file, and set elsewhere only with `who`."""
    movie = survey.movie
    own = {who.where.file: {*who.variables, *POSITION} for who in movie.characters.values()}
    directed = set()
    for action in survey.actions:
        for variable in _targets(action):
            who = getattr(action, "who", None)
            if variable in POSITION and variable not in movie.variables:
                yield error(action.where, f'"{variable}" is changed by "jump", "move" or "head".')
            elif who in _owners(movie, variable):
                directed.add((action.where.file, variable))
    for use in survey.draft.uses:
        if use.kind != "variable" or use.name in movie.variables:
            continue
        known = use.name in own.get(use.where.file, ()) or (use.where.file, use.name) in directed
        if not known and (owners := _owners(movie, use.name)):
            advice = 'To share it, move it to "variables" in movie.yaml.'
            yield error(use.where, f'"{use.name}" is {owners[0]}\'s own variable. {advice}')
