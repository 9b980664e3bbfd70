"""The limits at which a showing is stopped, so that no movie can hang its room."""

from footlights.movie.problems import Where

MAX_ACTORS = 20_000
MAX_MESSAGES = 20_000
"""Sent in one tick."""
MAX_STEPS = 10_000
"""Of scripts and cues, in one tick."""
MAX_CALLS = 50
"""Called scenes that have not returned."""
MAX_HISTORY = 1_000
"""Earlier scenes that are remembered."""
MAX_UNDOS = 20
"""In a row. Further ones go back with the variables as they are."""
MAX_PAIRS = 2_000_000
"""Times in one tick that one actor is tested against, stirs or acts on another."""


class Runaway(Exception):
    def __init__(self, where: Where, message: str) -> None:
        super().__init__(message)
        self.where = where
