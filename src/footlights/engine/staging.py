"""The actions that dress the stage. Each viewer's dressing is kept, for those who join later."""

from typing import Any

from footlights.engine import events
from footlights.engine.arithmetic import FINE, ticks
from footlights.engine.doing import Doing, does, nearest
from footlights.engine.events import Audience
from footlights.engine.places import locate
from footlights.engine.world import World
from footlights.movie.expressions.values import round_half_up
from footlights.movie.format.actions import speech, staging

_SLOTS = {
    events.SceneryEvent: "scenery",
    events.BackdropEvent: "backdrop",
    events.MusicEvent: "music",
    events.ShotEvent: "shot",
    events.FadeEvent: "fade",
    events.TitleEvent: "title",
}


def dress(world: World, event: events.Event, audience: Audience) -> None:
    world.emit(event, audience)
    for viewer in world.viewers(audience):
        standing = world.state.standing[viewer]
        setattr(standing, _SLOTS[type(event)], event)
        if isinstance(event, events.SceneryEvent):
            standing.backdrop = standing.shot = None


def _or_none(name: str) -> str | None:
    return None if name == "none" else name


@does(staging.Scenery)
def _scenery(action: staging.Scenery, doing: Doing) -> None:
    dress(doing.world, events.SceneryEvent(_or_none(action.scenery)), doing.audience)


@does(staging.Backdrop)
def _backdrop(action: staging.Backdrop, doing: Doing) -> None:
    dress(doing.world, events.BackdropEvent(_or_none(action.backdrop)), doing.audience)


@does(staging.Music)
def _music(action: staging.Music, doing: Doing) -> None:
    """Music that is playing already plays on."""
    world = doing.world
    wanted = _or_none(action.music), action.volume
    playing = [world.state.standing[viewer].music for viewer in world.viewers(doing.audience)]
    if any(music is None or (music.file, music.volume) != wanted for music in playing):
        dress(world, events.MusicEvent(*wanted, ticks(action.seconds)), doing.audience)


@does(staging.Sound)
def _sound(action: staging.Sound, doing: Doing) -> None:
    """One that is placed at a character goes about with them."""
    world, place, source, spot = doing.world, action.at, doing.actor, None
    if place is not None:
        known = isinstance(place, str) and place in world.troupes
        source = nearest(world, doing.actor, str(place)) if known else None
        spot = None if source else locate(doing, place, doing.actor)
    actor, at = source.id if source else None, spot and (spot[0] / FINE, spot[1] / FINE)
    world.emit(events.SoundEvent(action.sound, action.volume, actor, at), doing.audience)


@does(staging.Osc)
def _osc(action: staging.Osc, doing: Doing) -> None:
    given = [each.evaluate(doing) for each in action.values]
    values = [one for each in given for one in (each if isinstance(each, list) else [each])]
    if action.whole:
        values = [float(round_half_up(v)) if isinstance(v, float) else v for v in values]
    doing.world.emit(events.OscEvent(action.osc, values, action.whole), events.BACKSTAGE)


@does(staging.Shot)
def _shot(action: staging.Shot, doing: Doing) -> None:
    framing = action.shot
    troupes = [list(doing.world.troupes[who]) for who in framing.on]
    one_each = framing.size in ("close", "over", "eyes")
    on = [actor for troupe in troupes for actor in troupe[: 1 if one_each else 12]]
    size: Any = framing.size if all(troupes) else "auto"
    shot = events.ShotEvent(size, on, ticks(action.glide), framing.camera)
    dress(doing.world, shot, doing.audience)


@does(staging.Fade)
def _fade(action: staging.Fade, doing: Doing) -> None:
    fade = events.FadeEvent(action.fade == "out", ticks(action.seconds), action.colour)
    dress(doing.world, fade, doing.audience)


@does(speech.Title)
def _title(action: speech.Title, doing: Doing) -> None:
    text = doing.text(action.title, action.where)
    subtitle = doing.text(action.subtitle, action.where) if action.subtitle else None
    dress(doing.world, events.TitleEvent(text, ticks(action.seconds), subtitle), doing.audience)
