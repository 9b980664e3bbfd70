"""A scene becomes its cues and a list of steps, so that a showing can be saved between any two."""

import msgspec

from footlights.engine.controls import controls_of
from footlights.engine.listening import phrases_of
from footlights.engine.questions import option_of, plain_label
from footlights.engine.triggers import lasting
from footlights.export.javascript.actions import Translator
from footlights.export.javascript.syntax import Code, function, given, source
from footlights.export.javascript.triggers import happening, test
from footlights.movie.compiled import CompiledCue, Link, Movie
from footlights.movie.format.actions.flow import Ask, Branch, Choice
from footlights.movie.format.actions.page import Browse
from footlights.movie.format.actions.staging import Placement


def scene_of(movie: Movie, name: str) -> dict[str, object]:
    scene, translator = movie.scenes[name], Translator(movie)
    places: dict[str | None, int] = {link: n for n, link in enumerate(scene.links)}
    steps = [
        Code(f"/* {places[key]} */ {source(_step(translator, key, link, places))}")
        for key, link in scene.links.items()
    ]
    return given(
        {
            "file": scene.where.file,
            "set": scene.set,
            "backdrop": scene.backdrop,
            "music": scene.music,
            "hush": scene.hush,
            "controls": msgspec.to_builtins(controls_of(movie, name)),
            "cast": [_placement(translator, each) for each in scene.cast],
            "cues": {key: _cue(translator, cue, places) for key, cue in scene.cues.items()},
            "steps": steps,
        }
    )


def _placement(translator: Translator, placement: Placement) -> dict[str, object]:
    alone = ("grid", "gap") if placement.grid == (1, 1) else ()
    return given({"line": placement.where.line} | translator.fields(placement, *alone))


def _cue(translator: Translator, cue: CompiledCue, places: dict[str | None, int]) -> object:
    gains = [
        {"when": function(test(gain, "")), "level": gain.level}
        | given({"lasting": lasting(gain), "phrases": phrases_of(gain)})
        for gain in cue.gains
    ]
    own = {"line": cue.where.line, "gains": gains, "first": places.get(cue.first)}
    return given(own | translator.fields(cue, "gains", "do", "first"))


def _step(translator: Translator, name: str, link: Link, places: dict[str | None, int]) -> object:
    action = link.action
    step = given({"line": action.where.line, "if": translator.value(action.condition)})
    if link.audience is not None:
        step["for"] = link.audience
    if isinstance(action, Ask | Browse):
        step["name"] = name
    if isinstance(action, Ask):
        choices = {key: _choice(translator, key, choice) for key, choice in action.choices.items()}
        unused = () if action.into else ("longest",)
        asking = {"whom": action.ask, "choices": choices}
        step["ask"] = given(asking | translator.fields(action, *_NOT_ASKED, *unused))
    elif not isinstance(action, Branch):
        step["do"] = function(translator.call(action))
    step |= given({"branches": {label: places.get(to) for label, to in link.branches.items()}})
    if places.get(link.next) != places[name] + 1:
        step["next"] = places.get(link.next)
    return step


_NOT_ASKED = ("ask", "choices", "condition", "audience")


def _choice(translator: Translator, name: str, choice: Choice) -> object:
    option = option_of(name, "", choice)
    return given(
        {
            "line": choice.where.line,
            "label": translator.value(choice.label or plain_label(name, choice)),
            "hidden": choice.hidden,
            "by": choice.by,
            "if": translator.value(choice.condition),
            "luck": bool(choice.condition and choice.condition.by_chance),
            "when": choice.happening and function(happening(choice, "")),
            "phrases": phrases_of(choice),
            "tone": option.tone,
            "gesture": option.gesture,
        }
    )
