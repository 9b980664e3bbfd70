"""Translates the actions that dress the stage or put words on it."""

import ast
from collections.abc import Callable
from typing import Any

from footlights.engine.arithmetic import ticks
from footlights.export.swf.program import formulas
from footlights.export.swf.program.context import Context
from footlights.export.swf.program.quoting import Block, block, call, run, term, tree
from footlights.movie.dialogue import Speech, shaded_name
from footlights.movie.format.actions import movement, speech, staging

_BREATH = 9
_BLANK_LINE = "\n\n"


def colour(written: str) -> int:
    return int(written[1:], 16)


def line(action: speech.Say | speech.Narrate, at: Context) -> ast.expr:
    movie, draft = at.draft.movie, at.draft
    if isinstance(action, speech.Say):
        who, feeling = action.who or at.character, action.feeling
        name, text = Speech(who, action.say, action).name, formulas.text(action.say, at)
        actor = call("first_of", draft.character(who)) if action.who else at.me
    else:
        who, feeling, actor = None, None, tree(None)
        name = Speech(None, action.narrate, action).name
        text = formulas.prose(action.narrate, "\n", at)
    shaded = movie.recordings.get(shaded_name(name, feeling or "neutral"))
    voice = action.voice or shaded or movie.recordings.get(name)
    length = ticks(movie.durations[voice]) + _BREATH if voice else 0
    length = length if action.seconds is None else max(1, ticks(action.seconds))
    sound = voice and draft.symbols.sound(voice)
    return call(
        "timed", call("Line", text, length, sound, at.audience, draft.character(who)), actor
    )


def _if_seen(pattern: str, at: Context, value: ast.expr) -> Block:
    """The value is worked out either way, since it may throw the dice."""
    whole = f"shown = VALUE\nif AUDIENCE & W.present:\n {pattern}"
    return block(whole, VALUE=value, AUDIENCE=at.audience)


def _prose(action: speech.Write, at: Context) -> Block:
    before, after = action.prose.margins if action.inline else (_BLANK_LINE, _BLANK_LINE)
    if any(part.kind != "paragraph" for part in action.prose.blocks[:1]):
        before = _BLANK_LINE
    return run("write", before, formulas.prose(action.prose, _BLANK_LINE, at), after, at.audience)


def _title(action: speech.Title, at: Context) -> Block:
    until = term("W.tick + TICKS", TICKS=ticks(action.seconds))
    words = formulas.text(action.title, at), formulas.text(action.subtitle, at)
    return _if_seen("W.title = shown", at, call("Card", *words, until))


def _fade(action: staging.Fade, at: Context) -> Block:
    begun = term("W.tick")
    fade = call("Fade", action.fade == "out", colour(action.colour), begun, ticks(action.seconds))
    return _if_seen("W.fade = shown", at, fade)


def _sound(action: staging.Sound, at: Context) -> Block:
    effect = tree([at.draft.symbols.sound(action.sound), action.volume])
    # The place is not heard, but working it out may throw the dice.
    placed = [] if action.at is None else [ast.Expr(formulas.place(action.at, at.me, at))]
    return [*placed, *_if_seen("W.sounds.append(shown)", at, effect)]


def _music(action: staging.Music, at: Context) -> Block:
    symbol = None if action.music == "none" else at.draft.symbols.sound(action.music)
    music = call("Music", symbol, action.volume, ticks(action.seconds))
    return _if_seen("W.dressing.music = shown", at, music)


def _scenery(action: staging.Scenery, at: Context) -> Block:
    number = None if action.scenery == "none" else at.draft.numbers["sets"][action.scenery]
    scenery = None if number is None else term("MOVIE.sets[N]", N=number)
    return run("change_set", scenery, at.audience)


def _enter(action: staging.Enter, at: Context) -> Block:
    return block(
        "them = bring_on(WHO, SPOT, AUDIENCE)\nface(them, FACING)",
        WHO=at.draft.character(action.enter),
        SPOT=formulas.entrance(action.enter, action.at, at) if action.at else None,
        AUDIENCE=at.audience,
        FACING=formulas.place(action.facing, term("them"), at),
    )


def _form(action: staging.Form, at: Context) -> Block:
    form, draft = action.form, at.draft
    look = draft.keep("form", draft.look(form)) if form.given else None
    return run("give_form", draft.character(action.who or at.character), look)


def _slow(action: movement.Slow, _: Context) -> Block:
    return run("slow_down", action.slow, ticks(action.seconds), ticks(action.recharge))


ACTIONS: dict[str, Callable[[Any, Context], Block]] = {
    "say": lambda action, at: run("aside", line(action, at)),
    "prose": _prose,
    "clear": lambda _, at: run("clear_page", at.audience),
    "title": _title,
    "fade": _fade,
    "sound": _sound,
    "music": _music,
    "scenery": _scenery,
    "backdrop": lambda action, at: run("hang", at.draft.backdrop(action.backdrop), at.audience),
    "enter": _enter,
    "form": _form,
    "slow": _slow,
}
