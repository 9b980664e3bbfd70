"""The clips that a movie's figures may need, each restyled here and packed small."""

from collections.abc import Iterator

import msgspec
import numpy as np

from footlights.engine.controls import controls_of
from footlights.motion import clips
from footlights.motion.moves import GAITS
from footlights.motion.repertoire import DanceMove, built_in_moves
from footlights.motion.styles import FEELINGS
from footlights.movie.compiled import Movie
from footlights.movie.dances import moves_in
from footlights.movie.folder import Folder
from footlights.movie.format.actions.dancing import Dance
from footlights.movie.format.actions.speech import Feel, Say
from footlights.movie.motions import style_of
from footlights.theatre.programme import actions_in, figures_in, performed
from footlights.theatre.repertoire import clip

HIPS_UNIT, BONE_UNIT = 0.0005, 32
"""Half a millimetre, and about a ninth of a degree."""


def feelings_in(movie: Movie) -> dict[str, str]:
    """Those that anyone can come to have, each with its style."""
    if any(controls_of(movie, scene).tone for scene in movie.scenes):
        return movie.styles
    acts = actions_in(movie)
    felt = {"neutral", *(act.feel for act in acts if isinstance(act, Feel))}
    felt |= {act.feeling for act in acts if isinstance(act, Say) and act.feeling}
    return {feeling: style for feeling, style in movie.styles.items() if feeling in felt}


def dance_moves(movie: Movie, folder: Folder) -> dict[str, DanceMove]:
    """By names that no built-in move or capture can have."""
    places = {action.moves for action in actions_in(movie) if isinstance(action, Dance)}
    return {
        f"{place or ''}/{name}/": move
        for place in sorted(places, key=str)
        for name, move in (moves_in(folder, place) if place else built_in_moves()).items()
    }


def packed_clips(movie: Movie, folder: Folder, dances: dict[str, DanceMove]) -> dict[str, object]:
    """By the names that the stage asks for."""
    packed: dict[str, object] = {}
    # A move's styles are alike, and gzip looks back only 32 kB.
    for style, move in sorted(set(_wanted(movie, list(dances))), key=lambda it: it[::-1]):
        if move in dances:
            made = clips.looping(dances[move].motion, style_of(folder, style))
        else:
            made = clip(folder, style, move)
        packed[f".clips/{style}|{move}"] = pack(made)
    return packed


def _wanted(movie: Movie, dances: list[str]) -> Iterator[tuple[str, str]]:
    figures, feelings = figures_in(movie), feelings_in(movie)
    if not figures:
        return
    carries = [f"carry {figure.holds}" for figure in figures if figure.holds]
    moves = [*GAITS, "speaking", *carries, *performed(movie), *dances]
    yield from ((style, move) for style in ("neutral", *feelings.values()) for move in moves)
    yield "neutral", "idle"
    for feeling, style in feelings.items():
        # An author's own feeling stands as a built-in one of its style does.
        like = [feeling] if feeling in FEELINGS else [f for f in FEELINGS if FEELINGS[f] == style]
        for known in like or ["neutral"]:
            yield style, "idle" if known == "neutral" else f"idle {known}"


def pack(whole: clips.Clip) -> dict[str, object]:
    """Smooth curves have small second differences, which compress well.

    A part of a quaternion that stays large follows from the other three, so only its sign is kept.
    """

    def track(frames: bytes, kind: str, width: int, unit: float) -> object:
        values = np.frombuffer(frames, kind).reshape(-1, width).T / unit
        steps = np.round(values).astype(int)
        # A rounded 1 must still fit the 16 bits that it came in.
        steps = steps.clip(-(32767 // unit), 32767 // unit) if kind == "<i2" else steps
        parts = np.diff(steps, 2, prepend=np.zeros((width, 2), int)).astype(int).tolist()
        for sign in (1, -1) if kind == "<i2" else ():
            least = (sign * values).min(axis=1)
            if least.max() * unit > 32767 * 0.71:
                parts[int(least.argmax())] = sign
                break
        return parts

    return msgspec.structs.asdict(whole) | {
        "hips": track(whole.hips, "<f4", 3, HIPS_UNIT),
        "bones": {bone: track(its, "<i2", 4, BONE_UNIT) for bone, its in whole.bones.items()},
        "units": (HIPS_UNIT, BONE_UNIT),
    }
