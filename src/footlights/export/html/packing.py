"""Gathers all that a movie's page needs besides its translation and its media."""

from itertools import accumulate
from pathlib import Path

import msgspec

from footlights.engine.controls import controls_of
from footlights.export.html.clips import dance_moves, feelings_in, packed_clips
from footlights.export.wording import small_words
from footlights.movie.compiled import Movie
from footlights.movie.folder import Folder
from footlights.movie.format.actions.dancing import Dance
from footlights.movie.format.actions.staging import Music
from footlights.movie.motions import rig_of
from footlights.movie.names import ASSETS, PICTURES
from footlights.movie.reach import activities
from footlights.senses.music.recordings import follow
from footlights.theatre.programme import figures_in, programme
from footlights.theatre.prompting import Prompter

PLAYERS = Path(__file__).with_name("players")
"""What web/build-exports.mjs makes."""

_MODELS = (*ASSETS["model"], *ASSETS["avatar"])
_MEDIA = (*ASSETS["backdrop"], *ASSETS["sound"], *_MODELS)
_MOST_TEXTURE_BYTES = 50 * 10**6


def media_in(movie: Movie) -> list[str]:
    """The files that a stage loads. Captures and styles go as clips."""
    return [file for file in movie.assets if file.lower().endswith(_MEDIA)]


def textures_in(movie: Movie, folder: Folder) -> list[str]:
    """The pictures that 3D may draw, smallest first, as many as a page should hold."""
    if not (movie.sets or figures_in(movie)):
        return []
    pictures = [file for file in movie.assets if file.lower().endswith(PICTURES)]
    sizes = sorted((folder.files[file].stat().st_size, file) for file in pictures)
    totals = zip(accumulate(size for size, _ in sizes), sizes, strict=True)
    return [file for total, (_, file) in totals if total <= _MOST_TEXTURE_BYTES]


def player_for(movie: Movie, folder: Folder) -> str:
    """The smallest edition of the script that can show this movie."""
    models = [folder.files[file] for file in movie.assets if file.lower().endswith(_MODELS)]
    if any(b"KHR_draco_mesh_compression" in model.read_bytes() for model in models):
        edition = "draco"
    else:
        edition = "models" if models else "deep" if movie.sets or figures_in(movie) else "flat"
    return (PLAYERS / f"{edition}.js").read_text(encoding="utf-8")


def pack_of(movie: Movie, folder: Folder) -> dict[str, object]:
    """As web/src/export/pack.ts describes it."""
    dances, whole = dance_moves(movie, folder), programme(movie, Prompter(movie))
    avatars = sorted({figure.model for figure in figures_in(movie) if figure.model})
    worded = any(controls_of(movie, scene).words for scene in movie.scenes)
    return {
        "programme": msgspec.structs.replace(
            whole, assets=media_in(movie), feelings=feelings_in(movie)
        ),
        "language": small_words(movie.language) if worded else None,
        "clips": packed_clips(movie, folder, dances),
        "rigs": {f".rigs/{file}": rig_of(folder, file) for file in avatars},
        "beats": {name: move.beats for name, move in dances.items()},
        "tempos": _tempos(movie, folder) if dances else {},
    }


def _tempos(movie: Movie, folder: Folder) -> dict[str, float | None]:
    """Of the music that a dance may have. A scene without any of its own may have any."""
    scenes = [*movie.scenes.values()]
    danced = [it for it in scenes if any(isinstance(act, Dance) for act in it.actions())]
    scenes = danced if all(scene.music for scene in danced) else scenes
    acts = [act for scene in scenes for act in scene.actions()]
    acts += [act for who in movie.characters.values() for act in activities(who)]
    music = {scene.music for scene in scenes}
    music |= {act.music for act in acts if isinstance(act, Music)}
    tempos = {}
    for file in (file for file in movie.assets if file in music):
        try:
            tempos[file] = follow(folder.files[file]).tempo
        except ValueError:  # a format that only a browser decodes is danced to at a plain tempo
            continue
    return tempos
