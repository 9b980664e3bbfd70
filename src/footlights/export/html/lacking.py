"""What a movie has that a page with no server cannot carry, and what stands in for it."""

from collections.abc import Iterator

from footlights.export.losses import gathered
from footlights.movie.compiled import Movie
from footlights.movie.problems import NOWHERE, Problem, Where
from footlights.theatre.programme import actions_in, triggers_in

_TONE = "hears no tone of voice. Players pick a feeling from the wheel"
_SCREEN = "has one screen. It passes to whichever player has something to hear or to answer"

ACTION_LOSSES = {
    "blend": "has no camera. Avatars make only their own movements",
    "dance": "sees no dancing, and takes no songs. Moves are buttons, and count as on the beat",
    "slow": "has one clock. Bullet time is slow motion for everyone",
    "osc": "sends no OSC. Those steps do nothing",
    "apart": _SCREEN,
}
TRIGGER_LOSSES = {
    "words": "has no microphone. Players type, and their wording must be near a phrase's own",
    "tone": _TONE,
    "gesture": "has no camera. Each gesture is a button",
}


def _losses(movie: Movie) -> Iterator[tuple[str | None, Where]]:
    for action in actions_in(movie):
        yield ACTION_LOSSES.get(action.key), action.where
        yield _SCREEN if action.audience and len(movie.roles) > 1 else None, action.where
    for trigger in triggers_in(movie):
        yield TRIGGER_LOSSES.get(trigger.happening or ""), trigger.where
    yield from ((_TONE, who.where) for who in movie.characters.values() if who.temper)
    if len(movie.roles) > 1:
        yield "has no network. Players share one device, and its keyboard", NOWHERE


def losses(movie: Movie) -> list[Problem]:
    """Every input has a stand-in, so none of them can leave a movie unfinishable."""
    return gathered((f"A web page {loss}", where) for loss, where in _losses(movie) if loss)
