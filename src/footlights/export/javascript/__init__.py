"""Translates a movie into readable JavaScript, for the rules in web/src/rules/engine."""

import re

from footlights.engine.routines import prepare
from footlights.export.javascript.characters import PHASES, class_names, class_of
from footlights.export.javascript.formulas import WORDS
from footlights.export.javascript.scenes import scene_of
from footlights.export.javascript.syntax import Code, given, source
from footlights.movie.compiled import Movie
from footlights.movie.dialogue import in_movie
from footlights.theatre.programme import performed


def translate(movie: Movie) -> str:
    """A function from the runtime's words to the movie."""
    names, routines = class_names(movie.characters), prepare(movie)
    classes = [class_of(movie, name, title, routines[name]) for name, title in names.items()]
    voices = {*movie.recordings.values(), *(line.written.voice for line in in_movie(movie))}
    whole = {
        "start": movie.start,
        "players": movie.players,
        "roles": movie.roles,
        "stage": movie.stage,
        "variables": movie.variables,
        "characters": list(map(Code, names.values())),
        "scenes": {name: scene_of(movie, name) for name in movie.scenes},
        "marks": given({name: built.marks for name, built in movie.sets.items()}),
        "paces": {feeling: movie.paces[style] for feeling, style in movie.styles.items()},
        "moves": {move: movie.moves[move] for move in ("idle", *performed(movie))},
        "durations": {file: length for file, length in movie.durations.items() if file in voices},
    }
    body = "\n\n".join([*classes, f"return {source(given(whole))};"])
    used = set(re.findall(r"(?<![.\w])\w+(?=[()])", body))
    words = ", ".join(word for word in (*PHASES, *WORDS) if word in used)
    return f"({{ {words} }}) => {{\n\n{body}\n\n}}"
