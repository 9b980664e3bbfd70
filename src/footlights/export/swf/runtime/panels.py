"""The words over the stage: lines, questions, prose, titles, and the opening and closing cards."""

from footlights.export.swf.runtime.controls import advance_lines, press
from footlights.export.swf.runtime.flash import MovieClip
from footlights.export.swf.runtime.lists import position_of
from footlights.export.swf.runtime.model import MOVIE
from footlights.export.swf.runtime.questions import open_questions
from footlights.export.swf.runtime.screen import (
    DIM,
    GOLD,
    INK,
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
from footlights.export.swf.runtime.state import Card, Line, Question, W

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


def draw_opening() -> None:
    panel = new_panel(2)
    SCREEN.buttons = []
    paragraph(panel, MOVIE.title, 52, GOLD)
    paragraph(panel, MOVIE.about, 20, INK)
    for n in range(len(MOVIE.offers)):
        panel.filled += 10
        offer(panel, [MOVIE.offers[n][0]], [Button("start", n + 1, 0)])
        paragraph(panel, MOVIE.offers[n][1], 16, DIM)
    settle(panel, True)


def draw_closing(panel: MovieClip, ending: Card) -> None:
    paragraph(panel, "The End", 40, GOLD)
    paragraph(panel, ending.more, 22, INK)
    offer(panel, ["Play again"], [Button("start", SCREEN.players, 0)])
    paragraph(panel, MOVIE.credits, 14, DIM)


def draw_question(panel: MovieClip, question: Question) -> None:
    shown = [n for n in question.offered if not question.ask.choices[n].hidden]
    number = position_of(open_questions(), question)
    paragraph(panel, question.prompt, 22, INK)
    offer(panel, [question.labels[n] for n in shown], [Button("choose", n, number) for n in shown])


def draw_page(bottom: float) -> None:
    panel = new_panel(1)
    SCREEN.page = None
    if W.page:
        top = MARGIN - SCREEN.height / 2
        field = lettering(panel, W.page, 18, INK, panel_width(), "left")
        field._y = top + MARGIN
        room = bottom - top - 3 * MARGIN
        field._height = min(field._height, room)
        back = field._x - MARGIN, top, field._width + 2 * MARGIN, field._height + 2 * MARGIN
        slab(panel, back, NIGHT, 86, 14)
        if field.maxscroll > 1:
            SCREEN.page = field
            field._height = room - 40
            move_clip(button_for(panel, "More", Button("more", 0, 0)), 0, top + room - 20)


def draw_panels() -> None:
    lines = [line for line in W.lines if line.ends is not None and line.audience & W.present]
    questions = [each for each in open_questions() if each.audience & W.present]
    title = W.title if W.title is not None and W.tick < W.title.until else None
    shown = f"{W.ending is None} {W.pages} {title and title.until} {len(open_questions())}"
    shown += f" {[line.ticket for line in lines]} {[(q.serial, q.offered) for q in questions]}"
    if shown != SCREEN.shown:
        SCREEN.shown = shown
        SCREEN.buttons = []
        draw_foot(lines, questions)
        card = new_panel(3)
        if title is not None:
            paragraph(card, title.words, 48, GOLD)
            paragraph(card, title.more, 22, INK)
            settle(card, True)


def draw_foot(lines: list[Line], questions: list[Question]) -> None:
    panel = new_panel(2)
    for line in lines:
        if line.who is not None:
            paragraph(panel, line.who.title, 16, line.who.colour)
        paragraph(panel, line.text, 22, INK)
    if len(questions) > 0:
        draw_question(panel, questions[0])
    elif W.ending is not None:
        draw_closing(panel, W.ending)
    elif len(lines) > 0:
        panel.onPress = advance_lines
        panel.tabEnabled = False
    draw_page(settle(panel, W.ending is not None and not W.page))
