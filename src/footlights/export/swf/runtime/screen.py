"""What is on the screen, and the strokes that everything is drawn with."""

from dataclasses import dataclass

from footlights.export.swf.runtime.flash import MovieClip, TextField, TextFormat
from footlights.export.swf.runtime.model import Binding, Look, Set
from footlights.export.swf.runtime.state import Actor, Input, Line

INK = 0xF4ECDC
DIM = 0xB9B2A6
GOLD = 0xF2C265
NIGHT = 0x0D0C14
GUTTER = 4
"""The pixels that a text field keeps around its words."""


@dataclass
class Sprite:
    actor: Actor
    clip: MovieClip
    picture: MovieClip | None = None
    look: Look | None = None
    text: str | None = None
    x: float | None = None
    y: float | None = None


@dataclass
class Button:
    kind: str
    """start, choose or more."""
    what: int
    question: int


class Screen:
    cloth: MovieClip
    cast: MovieClip
    veil: MovieClip
    front: MovieClip
    """What is over the stage. It has a scale of its own, so that words suit a stage of any size."""
    unit: float
    width: float
    height: float
    """With the width, in the front's pixels."""
    layers: list[MovieClip]
    sprites: list[Sprite]
    bubbles: list[tuple[Line, MovieClip]]
    buttons: list[Button]
    keyboard: list[Binding]
    inputs: list[Input]
    down: dict[int, bool]
    page: TextField | None = None
    backdrop: Look | None = None
    set: Set | None = None
    shown: str = ""
    """Changes whenever the panels must be drawn again."""
    players: int = 0
    """0 until the opening card has been answered."""
    depth: int = 0
    owed: float = 0
    """The part of a tick that slow motion has gathered."""


SCREEN = Screen()


def child(parent: MovieClip) -> MovieClip:
    depth = parent.getNextHighestDepth()
    return parent.createEmptyMovieClip(f"clip{depth}", depth)


def afresh(parent: MovieClip, depth: int) -> MovieClip:
    """An empty clip, in place of whatever was at that depth."""
    return parent.createEmptyMovieClip(f"clip{depth}", depth)


def move_clip(clip: MovieClip, x: float, y: float) -> None:
    clip._x = x
    clip._y = y


def scale_clip(clip: MovieClip, across: float, down: float) -> None:
    clip._xscale = 100 * across
    clip._yscale = 100 * down


def slab(
    clip: MovieClip, box: tuple[float, float, float, float], colour: int, alpha: float, bend: float
) -> None:
    """A box, given as left, top, width and height, with its corners rounded by `bend`."""
    left = box[0]
    top = box[1]
    right = left + box[2]
    bottom = top + box[3]
    clip.beginFill(colour, alpha)
    clip.moveTo(left + bend, top)
    clip.lineTo(right - bend, top)
    clip.curveTo(right, top, right, top + bend)
    clip.lineTo(right, bottom - bend)
    clip.curveTo(right, bottom, right - bend, bottom)
    clip.lineTo(left + bend, bottom)
    clip.curveTo(left, bottom, left, bottom - bend)
    clip.lineTo(left, top + bend)
    clip.curveTo(left, top, left + bend, top)
    clip.endFill()


def lettering(
    clip: MovieClip, text: str, size: float, colour: int, widest: float, align: str
) -> TextField:
    """Plain text, never HTML, in a field no larger than it needs. Its top is centred on (0, 0)."""
    depth = clip.getNextHighestDepth()
    field = clip.createTextField(f"text{depth}", depth, 0, 0, widest, size)
    style = TextFormat()
    style.font = "_sans"
    style.size = size
    style.color = colour
    style.align = align
    field.multiline = True
    field.wordWrap = True
    field.selectable = False
    field.setNewTextFormat(style)
    field.text = text
    if align == "center":
        field._width = min(widest, field.textWidth + 3 * GUTTER)
    field._height = field.textHeight + 2 * GUTTER
    field._x = -field._width / 2
    return field
