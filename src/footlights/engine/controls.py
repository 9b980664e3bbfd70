"""What a scene listens for, so that a player's page can offer it."""

from footlights.engine.events import Controls
from footlights.movie.compiled import Movie
from footlights.movie.format.actions.flow import Ask
from footlights.movie.format.actions.movement import Steer
from footlights.movie.format.actions.page import Browse
from footlights.movie.format.keys import KEYS
from footlights.movie.reach import diagram_triggers, held_keys, reach


def controls_of(movie: Movie, scene: str) -> Controls:
    found = reach(movie, scene)
    keys = {trigger.key or trigger.release for trigger in found.triggers}
    for action in found.actions:
        if isinstance(action, Steer):
            for amount, pair in zip(action.steer, (("left", "right"), ("up", "down")), strict=True):
                keys.update(pair if amount.constant != 0 else ())
    cues = [cue for name in found.scenes for cue in movie.scenes[name].cues.values()]
    for model in (*found.actions, *found.triggers, *cues):
        keys.update(held_keys(model))
    clicks = {trigger.click for trigger in found.triggers if trigger.click not in (None, "self")}
    for name in found.characters:
        if any(trigger.click == "self" for trigger in diagram_triggers(movie.characters[name])):
            clicks.add(name)
    if any(value == "pointer" for action in found.actions for _, value in action):
        clicks.add("anywhere")
    tempers = any(movie.characters[name].temper for name in found.characters)
    asks = any(isinstance(action, Ask | Browse) for action in found.actions)
    return Controls(
        keys=[key for key in KEYS if key in keys],
        gestures=sorted({trigger.gesture for trigger in found.triggers if trigger.gesture}),
        clicks=sorted(filter(None, clicks)),
        words=tempers or asks or any(trigger.words for trigger in found.triggers),
        tone=tempers or any(trigger.tone for trigger in found.triggers),
    )
