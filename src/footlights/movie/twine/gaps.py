"""Finds where prose is sure to begin and end a paragraph, and drops idle white space."""

from collections.abc import Callable, Container

from footlights.movie.twine.choices import Offer
from footlights.movie.twine.page import Piece
from footlights.movie.twine.script import BLOCKS, Step, writes

SPACE, APART = 0.5, 2
"""The width of a gap is its line breaks. These are those of a space and between paragraphs."""
_REACH = 20
"""How many steps away white space looks for prose to join."""
Crossing = Callable[[Piece, float], float]
"""From the gap that is sure to be on one side of a piece, the one on its other side."""


def settle_gaps(steps: list[Step], edge: float, seen: set[str], whole: Container[str]) -> None:
    """`edge` is the gap at each end. Of the scenes `seen`, some write `whole` paragraphs."""

    def sweep(steps: list[Step], gap: float, across: Crossing) -> float:
        for step in reversed(steps) if across is _backwards else steps:
            if isinstance(step, Piece):
                gap = across(step, gap)
            elif isinstance(step, Offer):
                sweep(step.do, 0, across)
                gap = 0 if _is_pen(step, seen) else gap
            elif isinstance(step, dict) and "then" in step:
                gap = min(sweep(step.get(key, []), gap, across) for key in ("then", "else"))
            elif isinstance(step, dict):
                for block in [step, *step.get("choices", {}).values()]:
                    sweep(block.get("do", []), 0, across)
                gap = APART * (step.get("call") in whole) if writes([step], seen) else gap
        return gap

    _gather(steps, seen)
    for crossing in (_forwards, _backwards, _trimming):
        sweep(steps, edge, crossing)


def _is_pen(step: Step, seen: set[str]) -> bool:
    """Whether anything is written where it stands, now or later."""
    return step.options.get("writes") == "here" if isinstance(step, Offer) else writes([step], seen)


def _gather(steps: list[Step], seen: set[str]) -> None:
    """Moves white space that stands alone to the prose before it, or else to that after it."""
    for n, step in enumerate(steps):
        blocks = [step.get(key, []) for key in BLOCKS] if isinstance(step, dict) else []
        for block in [step.do] if isinstance(step, Offer) else blocks:
            _gather(block, seen)
        if not isinstance(step, Piece) or step.blocks:
            continue
        if before := _nearest(steps[max(0, n - _REACH) : n], -1, seen):
            for piece in before:
                piece.trail = _sum(piece.trail, step.trail)
        elif after := _nearest(steps[n + 1 : n + _REACH], 1, seen):
            for piece in after:
                piece.lead = _sum(step.trail, piece.lead)
        else:
            continue
        step.trail = ""


def _nearest(steps: list[Step], way: int, seen: set[str]) -> list[Piece]:
    """The prose that is met first, on each branch. None at all if some branch has none."""
    for step in steps[::way]:
        if isinstance(step, Piece) and step.blocks:
            return [step]
        if isinstance(step, dict) and "then" in step and _is_pen(step, seen):
            sides = [_nearest(step.get(key, []), way, seen) for key in ("then", "else")]
            return sides[0] + sides[1] if all(sides) else []
        if _is_pen(step, seen):
            break
    return []


def _sum(one: str, other: str) -> str:
    return "\n" * min(APART, (one + other).count("\n")) or one or other


def _wider(gap: float, space: str) -> float:
    return int(gap) + space.count("\n") or max(gap, SPACE * bool(space))


def _needed(space: str, beside: float) -> str:
    return "" if beside >= APART or (beside and "\n" not in space) else space


def _idle(blank: Piece, gap: float) -> float:
    blank.lead, blank.trail = "", _needed(blank.trail, gap)
    return _wider(gap, blank.trail)


def _forwards(piece: Piece, gap: float) -> float:
    piece.opens = _wider(gap, piece.lead) >= APART
    return _wider(0, piece.trail) if piece.blocks else _idle(piece, gap)


def _backwards(piece: Piece, gap: float) -> float:
    piece.closes = _wider(gap, piece.trail) >= APART
    return _wider(0, piece.lead) if piece.blocks else _idle(piece, gap)


def _trimming(piece: Piece, gap: float) -> float:
    if not piece.blocks:
        return _idle(piece, gap)
    piece.lead = _needed(piece.lead, gap)
    return APART if piece.opens and piece.closes else _wider(0, piece.trail)
