"""The built-in moves, on the standard skeleton. Each is computed when it is first asked for."""

from footlights.motion.moves import gaits, gestures, passions, stances
from footlights.motion.moves.move import Move

__all__ = ["GAITS", "MOVES", "PERFORMED", "Move"]

_ACTS = {
    "talk": gestures.TALK,
    "point": gestures.POINT,
    "bow": passions.BOW,
    "wave": gestures.WAVE,
    "offer": gestures.OFFER,
    "shrug": gestures.SHRUG,
    "recoil": passions.RECOIL,
    "weep": passions.WEEP,
    "laugh": passions.LAUGH,
    "embrace": passions.EMBRACE,
    "nod": gestures.NOD,
    "refuse": gestures.REFUSE,
    "kneel": passions.KNEEL,
    "lie": passions.LIE,
}

PERFORMED = ("idle", "walk", "run", *_ACTS)
"""The names that authors may write."""
GAITS = tuple(gaits.GAITS)
"""Slowest first. Each is a stride along +Z from the left foot's landing, so they blend in phase."""
MOVES: dict[str, Move] = {
    **stances.STANCES,
    **{name: gaits.stride(gait) for name, gait in gaits.GAITS.items()},
    **_ACTS,
    "speaking": stances.SPEAKING,
    **stances.CARRIES,
}
