"""A panel is filled from the top down with paragraphs and rows of buttons."""

from footlights.export.swf.runtime.controls import press
from footlights.export.swf.runtime.flash import MovieClip
from footlights.export.swf.runtime.screen import (
    GOLD,
    NIGHT,
    SCREEN,
    Button,
    afresh,
    child,
    lettering,
    move_clip,
    scale_clip,
    slab,
)
from footlights.export.swf.runtime.state import W

MARGIN = 16


def panel_width() -> float:
    return min(780, SCREEN.width - 4 * MARGIN)


def new_panel(depth: int) -> MovieClip:
    panel = afresh(SCREEN.front, depth)
    panel.filled = 0
    return panel


def paragraph(panel: MovieClip, text: str | None, size: float, colour: int) -> None:
    if text:
        field = lettering(panel, text, size, colour, panel_width(), "center")
        field._y = panel.filled
        panel.filled += field._height


def lit(self: MovieClip) -> None:
    self._alpha = 82


def unlit(self: MovieClip) -> None:
    self._alpha = 100


def pressed(self: MovieClip) -> None:
    press(self.button)


def button_for(panel: MovieClip, label: str, button: Button) -> MovieClip:
    clip = child(panel)
    field = lettering(clip, label, 20, NIGHT, panel_width() - 2 * MARGIN, "center")
    field._y = 7
    clip.across = field._width + 2 * MARGIN
    clip.down = field._height + 10
    slab(clip, (-clip.across / 2, 0, clip.across, clip.down), GOLD, 100, 12)
    clip.button = button
    clip.onPress = pressed
    clip.onRollOver = lit
    clip.onRollOut = unlit
    clip.tabEnabled = False
    return clip


def offer(panel: MovieClip, labels: list[str], buttons: list[Button]) -> None:
    """Buttons in centred rows."""
    SCREEN.buttons = [*SCREEN.buttons, *buttons]
    row: list[MovieClip] = []
    used = 0
    for n in range(len(labels)):
        clip = button_for(panel, labels[n], buttons[n])
        if used + clip.across > panel_width():
            close_row(panel, row, used)
            row = []
            used = 0
        move_clip(clip, used + clip.across / 2, panel.filled + 8)
        used += clip.across + 10
        row.append(clip)
    close_row(panel, row, used)


def close_row(panel: MovieClip, row: list[MovieClip], used: float) -> None:
    for clip in row:
        clip._x -= (used - 10) / 2
        panel.filled = max(panel.filled, clip._y + clip.down + 4)


def settle(panel: MovieClip, centred: bool) -> float:
    """Backs a panel, shrinks it to fit and puts it in place. Returns where its top is."""
    if panel.filled == 0:
        return SCREEN.height / 2
    height = panel.filled + 2 * MARGIN
    back = -panel_width() / 2 - MARGIN, -MARGIN, panel_width() + 2 * MARGIN, height
    slab(panel, back, NIGHT, 86, 14)
    zoom: float = min(1, SCREEN.height * (0.6 if W.page else 0.94) / height)
    scale_clip(panel, zoom, zoom)
    top: float = -height * zoom / 2 if centred else SCREEN.height / 2 - 12 - height * zoom
    panel._y = top + MARGIN * zoom
    return top
