"""Words the warnings that come before an export."""

from collections.abc import Iterable

from footlights.movie.problems import Problem, Where, warning


def gathered(losses: Iterable[tuple[str, Where]]) -> list[Problem]:
    """One warning for each kind of loss, at its first place."""
    places: dict[str, set[Where]] = {}
    for loss, where in losses:
        places.setdefault(loss, set()).add(where)
    found = []
    for loss, wheres in places.items():
        others = len(wheres) - 1
        count = f" (here and in {others:,} more place{'s' * (others > 1)})" if others else ""
        found.append(warning(min(wheres), f"{loss}{count}."))
    return sorted(found)
