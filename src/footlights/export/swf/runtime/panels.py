"""The words over the stage: lines, questions, prose, titles, and the opening and closing cards."""

from footlights.export.swf.runtime.controls import advance_lines
from footlights.export.swf.runtime.flash import MovieClip
from footlights.export.swf.runtime.layout import (
    MARGIN,
    button_for,
    new_panel,
    offer,
    panel_width,
    paragraph,
    settle,
)
from footlights.export.swf.runtime.lists import position_of
from footlights.export.swf.runtime.model import MOVIE
from footlights.export.swf.runtime.questions import open_questions, with_buttons
from footlights.export.swf.runtime.screen import (
    DIM,
    GOLD,
    INK,
    NIGHT,
    SCREEN,
    Button,
    afresh,
    lettering,
    move_clip,
    slab,
)
from footlights.export.swf.runtime.state import Card, Line, Question, W

REMINDER_TICKS = 150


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
    shown = with_buttons(question)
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


def draw_reminder() -> None:
    """The movie's own help names the keys of one player, so two are reminded of theirs."""
    if W.tick == 0 and SCREEN.players > 1 and MOVIE.offers[1][1]:
        strip = afresh(SCREEN.front, 4)
        field = lettering(strip, MOVIE.offers[1][1], 16, GOLD, panel_width(), "center")
        slab(strip, (field._x - 8, -2, field._width + 16, field._height), NIGHT, 86, 10)
        strip._y = SCREEN.height / 5
    elif W.tick == REMINDER_TICKS or W.ending is not None:
        afresh(SCREEN.front, 4)


def draw_panels() -> None:
    draw_reminder()
    lines = [line for line in W.lines if line.ends is not None and line.audience & W.present]
    questions = [each for each in open_questions() if each.audience & W.present]
    title = W.title if W.title is not None and W.tick < W.title.until else None
    shown = f"{W.ending is None} {W.pages} {len(open_questions())}"
    shown += f" {title and [title.until, title.words]}"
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
