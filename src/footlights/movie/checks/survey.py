"""What several checks need to know of a movie, worked out once."""

from collections.abc import Callable, Iterable
from typing import TypeVar

from footlights.movie.compiled import CompiledScene, Link
from footlights.movie.drafting import Draft
from footlights.movie.format.actions import Action
from footlights.movie.format.actions.flow import Ask, Branch, Call, Either, Go, Return
from footlights.movie.format.actions.movement import Send
from footlights.movie.reach import activities, reach

T = TypeVar("T")


def spread(starts: Iterable[T], onward: Callable[[T], Iterable[T]]) -> list[T]:
    """Everything reachable from the starts, themselves included."""
    found = list(dict.fromkeys(starts))
    seen = set(found)
    for node in found:
        for following in onward(node):
            if following not in seen:
                seen.add(following)
                found.append(following)
    return found


def successors(link: Link, skipping: bool = True) -> list[str | None]:
    """The links that may follow, with None for the end of the cue.

    Without `skipping`, no step is passed over for its condition.
    """
    action = link.action
    ways = list(link.branches.values())
    if isinstance(action, Branch):
        return ways
    if isinstance(action, Ask):
        passes = bool(action.into or (action.timeout and not action.timeout.choose))
        passes |= skipping and all(choice.condition for choice in action.choices.values())
    else:
        passes = not (action.leaves or isinstance(action, Return))
        passes &= not (isinstance(action, Either) and ways)
    return [*ways, link.next] if passes or (skipping and action.condition) else ways


def links_from(scene: CompiledScene, first: str | None, skipping: bool = True) -> list[str | None]:
    return spread([first], lambda name: successors(scene.links[name], skipping) if name else ())


class Survey:
    def __init__(self, draft: Draft) -> None:
        self.draft = draft
        self.movie = movie = draft.movie
        self.reach = {name: reach(movie, name) for name in movie.scenes}
        self.actions: list[Action] = [
            *(action for scene in movie.scenes.values() for action in scene.actions()),
            *(action for who in movie.characters.values() for action in activities(who)),
        ]
        self.called = {action.call for action in self.actions if isinstance(action, Call)}
        self.messages = {a.send.casefold(): a for a in self.actions if isinstance(a, Send)}
        self.whole = not draft.incomplete
        """False if part of the movie was unreadable, so nothing is known to be missing from it."""

    def exits(self, scene: str) -> list[str]:
        """The scenes that one may go to or call."""
        found = self.reach[scene]
        gone_to = [action.go for action in found.actions if isinstance(action, Go)]
        return [name for name in (*gone_to, *found.scenes[1:]) if name in self.movie.scenes]
