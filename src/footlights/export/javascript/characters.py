"""As in the paper, each character becomes a class, and each of its states a method."""

from collections.abc import Iterable

import msgspec

from footlights.engine.listening import phrases_of
from footlights.engine.looks import written_look
from footlights.engine.routines import Routine
from footlights.export.javascript.actions import Translator
from footlights.export.javascript.syntax import Code, block, function, given, key, source
from footlights.export.javascript.triggers import test
from footlights.movie.compiled import Movie
from footlights.movie.dialogue import Speech
from footlights.movie.format.characters import Reaction, Transition
from footlights.movie.reach import is_active

PHASES = ("ENTER", "DO", "WHEN")


def class_names(characters: Iterable[str]) -> dict[str, str]:
    """Each starts with a capital, which no keyword does."""
    names: dict[str, str] = {}
    for character in characters:
        letters = (c if f"a{c}".isidentifier() and c != "_" else " " for c in character)
        words = "".join(letters).split()
        plain = "".join(word[0].upper() + word[1:] for word in words)
        name = plain if plain.isidentifier() else f"Character{plain}"
        while name in PHASES or name in names.values():
            name += "_"
        names[character] = name
    return names


def class_of(movie: Movie, name: str, title: str, routines: dict[str, Routine]) -> Code:
    character, translator = movie.characters[name], Translator(movie, name)
    members = [f"static about = {source(_about(translator, name, routines))};"]
    if character.when:
        members.append(block("static always(my)", _arrows(translator, character.when, 0)))
    for state_name, state in character.states.items():
        onward = [f"return {source({'go': state.next})};"] if state.next is not None else []
        arrows = [*_arrows(translator, state.when, len(character.when)), *onward]
        parts = translator.statements(state.enter), translator.statements(state.do), arrows
        phases = zip(PHASES, parts, strict=True)
        body = [block(f"if (phase === {phase})", part) for phase, part in phases if part]
        members.append(block(f"{key(state_name)}(my, phase)", body))
    return block(f"class {title}", ["\n\n".join(members)])


def _arrows(translator: Translator, transitions: list[Transition], first: int) -> list[str]:
    lines: list[str] = []
    for n, transition in enumerate(transitions, first):
        on_the_way = translator.statements(transition.do)
        arrow = given({"do": on_the_way and function(on_the_way), "go": transition.go})
        lines.append(block(f"if ({test(transition, str(n))})", [f"return {source(arrow)};"]))
    return lines


def _about(translator: Translator, name: str, routines: dict[str, Routine]) -> dict[str, object]:
    movie = translator.movie
    character, own_look = movie.characters[name], written_look(movie, name, None)

    def state(state_name: str, routine: Routine) -> dict[str, object]:
        look = written_look(movie, name, state_name)
        phrases = [phrases_of(transition) for _, transition in routine.transitions]
        return given(
            {
                "look": look != own_look and msgspec.to_builtins(look),
                "text": translator.value(routine.state.text),
                "eachTick": bool(routine.each_tick),
                "varying": bool(routine.varying),
                "phrases": list(filter(None, phrases)),
            }
        )

    temper = None
    if character.temper:
        shows = {f: _reaction(translator, how) for f, how in character.temper.shows.items()}
        temper = translator.fields(character.temper, "shows") | given({"shows": shows})
        temper = {field: value for field, value in temper.items() if value is not None}
    return given(
        {
            "name": name,
            "file": character.where.file,
            "line": character.where.line,
            "look": msgspec.to_builtins(own_look),
            "text": translator.value(character.text),
            "solid": character.solid,
            "active": is_active(character),
            "variables": character.variables,
            "temper": temper,
            "states": {key: state(key, routine) for key, routine in routines.items()},
        }
    )


def _reaction(translator: Translator, reaction: Reaction) -> dict[str, object]:
    retorts = [
        {"line": retort.where.line, "text": translator.value(retort.text)}
        | given(translator.speech(Speech(translator.owner, retort.text, retort)))
        for retort in reaction.say
    ]
    activities = translator.statements(reaction.do)
    own = {"line": reaction.where.line, "say": retorts, "do": activities and function(activities)}
    return given(own | translator.fields(reaction, "say", "do"))
