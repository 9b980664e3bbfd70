"""The one vocabulary of actions, for scripts, cues, choices, tempers and diagrams."""

from footlights.movie.format.actions import dancing, flow, movement, page, speech, staging
from footlights.movie.format.actions.action import ACTIONS, Action, Step

GROUPS = {
    "Story": flow,
    "Speech": speech,
    "Page": page,
    "Staging": staging,
    "Movement": movement,
    "Dance": dancing,
}

USEFUL = {
    "script": ["say", "narrate", "ask", "go", "end", "wait", "then", "add"],
    "diagram": ["move", "steer", "towards", "spawn", "vanish", "add", "sound", "send"],
    "temper": ["sound", "walk", "add", "send", "shot", "go"],
}
"""What a menu of actions offers first, in each setting."""

__all__ = ["ACTIONS", "GROUPS", "USEFUL", "Action", "Step"]
