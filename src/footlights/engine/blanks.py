"""Questions that players answer in their own words, which a variable keeps."""

import re

from footlights.engine.events import Audience, Blank, overlap
from footlights.engine.inputs import ChooseInput, WordsInput
from footlights.engine.state import Question
from footlights.engine.world import World
from footlights.movie.format.actions.flow import Ask

_GAPS = re.compile(r"[\0- \x7f-\xa0\u2028-\u202e\u2066-\u2069]+")
"""White space, and controls, such as those that would turn the words around them backwards."""


def blank_of(world: World, ask: Ask) -> Blank | None:
    if ask.into is None:
        return None
    held = world.state.variables.get(ask.into)
    return Blank(held if isinstance(held, str) else "", ask.longest)


def _tidied(text: str, longest: int) -> str:
    return _GAPS.sub(" ", text).lstrip(" ")[:longest].rstrip(" ")


def fill_in(
    world: World, into: str, question: Question, asked: list[str]
) -> tuple[str, list[str]] | None:
    """Hears this tick's answers. Gives the words that stand and who gave them, once it is over."""
    state, blank = world.state, question.blank
    assert blank is not None
    for given in (one for one in world.heard.inputs if one.player in asked):
        if isinstance(given, WordsInput):
            if words := _tidied(given.text, blank.longest):
                state.variables[into] = words
            return words or blank.default, [given.player]
        if isinstance(given, ChooseInput) and not given.choice and given.ask in (None, question.id):
            return blank.default, [given.player]
    over = not asked or (question.until is not None and state.tick >= question.until)
    return (blank.default, []) if over else None


def holds_up_links(world: World, audience: Audience) -> bool:
    """A page's links wait while one of its readers is asked for words."""
    questions = (thread.question for thread in world.state.threads)
    return any(it and it.blank and overlap(it.audience, audience) for it in questions)
