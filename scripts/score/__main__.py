"""Renders the music and effects of the examples and templates.

python scripts/score                all of them
python scripts/score lament coin    only these
"""

import sys
import zlib
from pathlib import Path

import arcade
import dance_songs
import duels
import hades_city
import hades_effects
import hades_music
import numpy as np
import soundfile
import starters
from mixing import loudness
from scipy import signal
from synthesis import RATE, Samples

ROOT = Path(__file__).resolve().parents[2]
TEMPLATES = "src/footlights/movie/templates"

ALBUMS = (
    (
        "examples/hades/sounds",
        ".ogg",
        (*hades_music.MUSIC, *hades_city.MUSIC, *hades_effects.EFFECTS),
    ),
    ("examples/invaders/sounds", ".mp3", arcade.SOUNDS),
    ("examples/dance/sounds", ".ogg", dance_songs.SONGS),
    (
        "examples/pong/sounds",
        ".mp3",
        (duels.bat, duels.rail, duels.chase, arcade.bonus, arcade.won),
    ),
    (
        "examples/maze/sounds",
        ".mp3",
        (duels.chase, arcade.zap, arcade.pop, arcade.ready, arcade.won),
    ),
    (f"{TEMPLATES}/story/sounds", ".ogg", (starters.lullaby, starters.chime)),
    (f"{TEMPLATES}/game/sounds", ".mp3", (starters.chime,)),
)


def write_ogg(path: Path, sound: Samples) -> None:
    with soundfile.SoundFile(path, "w", RATE, 2, compression_level=0.78) as file:
        # libsndfile's Vorbis encoder overflows its stack when given much at once.
        for start in range(0, len(sound), RATE):
            file.write(sound[start : start + RATE])


def write_mp3(path: Path, sound: Samples) -> None:
    """Mono at 22,050 Hz and a constant bit rate, which a Flash file can hold as it is."""
    mono = signal.resample_poly(sound.mean(axis=1), 1, 2)
    soundfile.write(path, mono, RATE // 2, compression_level=0.75, bitrate_mode="CONSTANT")


def describe(path: Path) -> str:
    """Measures the file as a player will decode it."""
    sound, rate = soundfile.read(path, always_2d=True)
    stereo = np.broadcast_to(sound, (len(sound), 2))
    level = loudness(signal.resample_poly(stereo, RATE, rate))
    return (
        f"{path.name:14}{len(sound) / rate:5.1f} s {path.stat().st_size / 1000:5.0f} kB"
        f"{level:7.1f} LUFS  peak {np.abs(sound).max():.2f}"
    )


def main(names: list[str]) -> None:
    known = {compose.__name__ for _, _, sounds in ALBUMS for compose in sounds}
    if unknown := set(names) - known:
        sys.exit(f"No sound called {min(unknown)}. Choose from: {', '.join(sorted(known))}.")
    for folder, suffix, sounds in ALBUMS:
        for compose in sounds:
            name = compose.__name__
            if names and name not in names:
                continue
            path = ROOT / folder / (name + suffix)
            path.parent.mkdir(parents=True, exist_ok=True)
            # Each sound has its own seed, so changing one leaves the others as they were.
            sound = compose(np.random.default_rng(zlib.crc32(name.encode())))
            (write_ogg if suffix == ".ogg" else write_mp3)(path, sound)
            print(describe(path))


if __name__ == "__main__":
    main(sys.argv[1:])
