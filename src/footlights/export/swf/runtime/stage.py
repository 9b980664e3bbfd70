"""Draws the backdrop, the actors and their bubbles."""

from footlights.export.swf.runtime.arithmetic import FINE
from footlights.export.swf.runtime.flash import Color, Math, MovieClip, _root
from footlights.export.swf.runtime.model import MOVIE, NOBODY, Look
from footlights.export.swf.runtime.screen import (
    GUTTER,
    INK,
    NIGHT,
    SCREEN,
    Sprite,
    afresh,
    child,
    lettering,
    move_clip,
    scale_clip,
    slab,
)
from footlights.export.swf.runtime.state import Actor, Line, W

SYMBOL = 100
"""The pixels that a picture's symbol is wide and high."""
LETTERS = 48
"""Captions are set at this size and then scaled, as Flash takes only whole sizes up to 127."""
BANDS = 90
SKY_BANDS = 30


def build_stage() -> None:
    width = MOVIE.width
    height = MOVIE.height
    SCREEN.cloth = afresh(_root, 0)
    SCREEN.cast = afresh(_root, 1)
    SCREEN.veil = afresh(_root, 2)
    SCREEN.front = afresh(_root, 3)
    wings = afresh(_root, 4)
    for side in [-1, 1]:
        slab(wings, (side * 2 * width - width, -2 * height, 3 * width, 5 * height), 0, 100, 0)
        slab(wings, (-width, side * 2 * height - height, 3 * width, 3 * height), 0, 100, 0)
    for clip in [SCREEN.cloth, SCREEN.cast, SCREEN.front]:
        move_clip(clip, width / 2, height / 2)
    SCREEN.unit = Math.sqrt(width * height / (960 * 540))
    SCREEN.width = width / SCREEN.unit
    SCREEN.height = height / SCREEN.unit
    scale_clip(SCREEN.front, SCREEN.unit, SCREEN.unit)
    SCREEN.layers = [child(SCREEN.cast) for _ in range(MOVIE.layers)]
    SCREEN.sprites = []
    SCREEN.bubbles = []
    afresh(SCREEN.front, 0)


def hang_picture(parent: MovieClip, look: Look, zoom: float) -> MovieClip:
    clip = parent.attachMovie(look.symbol or "", "picture", 0)
    scale_clip(clip, zoom * look.width / SYMBOL, zoom * look.height / SYMBOL)
    return clip


def blended(a: int, b: int, share: float) -> int:
    colour = 0
    for part in [0xFF0000, 0xFF00, 0xFF]:
        colour |= Math.floor((a & part) * (1 - share) + (b & part) * share) & part
    return colour


def draw_cloth() -> None:
    scenery = W.dressing.set
    backdrop = W.dressing.backdrop or (scenery.backdrop if scenery else None)
    if backdrop is SCREEN.backdrop and scenery is SCREEN.set:
        return
    SCREEN.backdrop = backdrop
    SCREEN.set = scenery
    cloth = afresh(SCREEN.cloth, 0)
    if scenery is not None:
        for band in range(BANDS):
            colour = blended(scenery.colours[0], scenery.colours[1], band / SKY_BANDS)
            top = MOVIE.height * (band / BANDS - 0.5)
            box = -MOVIE.width / 2, top, MOVIE.width, 2 * MOVIE.height / BANDS
            slab(cloth, box, colour if band < SKY_BANDS else scenery.colours[2], 100, 0)
    if backdrop is not None:
        zoom = max(MOVIE.width / backdrop.width, MOVIE.height / backdrop.height)
        hang_picture(cloth, backdrop, zoom)


def dye_of(actor: Actor) -> int | None:
    dyed = actor.character.tinted and actor.owner != NOBODY
    return MOVIE.role_colours[actor.owner] if dyed else None


def redress(sprite: Sprite) -> None:
    look = sprite.actor.look
    dye = dye_of(sprite.actor)
    sprite.look = look
    sprite.picture = None
    if look.symbol is None:
        afresh(sprite.clip, 0)
        return
    sprite.picture = hang_picture(sprite.clip, look, 1)
    if dye is not None:
        red = (dye & 0xFF0000) / 0xFF0000
        green = (dye & 0xFF00) / 0xFF00
        blue = (dye & 0xFF) / 0xFF
        Color(sprite.picture).setTransform({"ra": 100 * red, "ga": 100 * green, "ba": 100 * blue})


def caption(sprite: Sprite) -> None:
    actor = sprite.actor
    sprite.text = actor.text
    holder = afresh(sprite.clip, 1)
    if actor.text:
        dye = dye_of(actor)
        colour = actor.character.colour if dye is None else dye
        field = lettering(holder, actor.text, LETTERS, colour, 8000, "center")
        field._y = -field.textHeight / 2 - GUTTER
        zoom = (actor.look.height or 24) / LETTERS
        scale_clip(holder, min(zoom, MOVIE.width / field._width), zoom)


def draw_cast() -> None:
    for sprite in [each for each in SCREEN.sprites if each.actor.gone]:
        sprite.clip.removeMovieClip()
        SCREEN.sprites.remove(sprite)
    if len(SCREEN.sprites) == 0:
        SCREEN.depth = 0
    for n in range(len(W.roll)):
        actor = W.roll[n]
        if n == len(SCREEN.sprites):
            SCREEN.depth += 1
            holder = afresh(SCREEN.layers[actor.character.layer], SCREEN.depth)
            SCREEN.sprites.append(Sprite(actor, holder))
        draw_actor(SCREEN.sprites[n], actor)


def draw_actor(sprite: Sprite, actor: Actor) -> None:
    restyled = actor.look is not sprite.look
    if restyled:
        redress(sprite)
    if actor.text != sprite.text or (restyled and actor.text):
        caption(sprite)
    x = actor.x + actor.vx * SCREEN.owed
    y = actor.y + actor.vy * SCREEN.owed
    if x != sprite.x or y != sprite.y:
        sprite.x = x
        sprite.y = y
        move_clip(sprite.clip, x / FINE, -y / FINE)
    if actor.character.rotates and sprite.picture is not None:
        sprite.picture._rotation = -actor.heading
    sprite.clip._visible = actor.audience & W.present != 0


def bubble_for(line: Line) -> MovieClip:
    bubble = child(SCREEN.front.clip0)
    field = lettering(bubble, line.text, 18, NIGHT, 280, "center")
    field._y = -field._height - 10
    slab(bubble, (field._x - 6, field._y - 4, field._width + 12, field._height + 6), INK, 96, 10)
    bubble.reach = field._width / 2 + 8, field._height + 16
    return bubble


def draw_bubbles() -> None:
    for old in [pair for pair in SCREEN.bubbles if pair[0] not in W.asides]:
        old[1].removeMovieClip()
        SCREEN.bubbles.remove(old)
    drawn = [pair[0] for pair in SCREEN.bubbles]
    for line in W.asides:
        if line not in drawn and line.audience & W.present:
            SCREEN.bubbles.append((line, bubble_for(line)))
    for pair in SCREEN.bubbles:
        actor = pair[0].actor
        x = actor.x / FINE / SCREEN.unit if actor else 0
        y = (actor.y / FINE + actor.look.height / 2) / SCREEN.unit if actor else SCREEN.height
        side = SCREEN.width / 2 - pair[1].reach[0]
        move_clip(pair[1], max(-side, min(side, x)), -min(y, SCREEN.height / 2 - pair[1].reach[1]))


def draw_fade() -> None:
    fade = W.fade
    SCREEN.veil.clear()
    if fade is not None:
        done = min(1, (W.tick - fade.since + 1) / (fade.ticks + 1))
        alpha = 100 * (done if fade.out else 1 - done)
        slab(SCREEN.veil, (0, 0, MOVIE.width, MOVIE.height), fade.colour, alpha, 0)
