"""Plays effects, voices and music. Flash keeps a volume for each clip, so each has its own."""

from dataclasses import dataclass

from footlights.export.swf.runtime.flash import MovieClip, Sound
from footlights.export.swf.runtime.screen import child
from footlights.export.swf.runtime.state import Line, Music, W

FOR_EVER = 30_000
DUCKED = 0.4
"""What is left of the music while someone speaks."""


@dataclass
class Tune:
    music: Music
    clip: MovieClip
    sound: Sound
    level: float = 0


class Speakers:
    rack: MovieClip
    effects: dict[str, MovieClip]
    """By volume."""
    tunes: list[Tune]
    voice: Sound
    line: Line | None = None


SPEAKERS = Speakers()


def wire_speakers(rack: MovieClip) -> None:
    SPEAKERS.rack = rack
    SPEAKERS.effects = {}
    SPEAKERS.tunes = []
    SPEAKERS.voice = Sound(child(rack))


def play_effects() -> None:
    """Flash has 32 channels, so a crowd's sound is played once."""
    played = []
    for effect in W.sounds:
        if effect[0] not in played:
            played.append(effect[0])
            clip = SPEAKERS.effects.get(f"v{effect[1]}") or child(SPEAKERS.rack)
            SPEAKERS.effects[f"v{effect[1]}"] = clip
            sound = Sound(clip)
            sound.attachSound(effect[0])
            sound.setVolume(100 * effect[1])
            sound.start(0, 1)
    W.sounds = []


def play_voice() -> None:
    voiced = [line for line in [*W.lines, *W.asides] if line.voice and line.ends is not None]
    heard = [line for line in voiced if line.audience & W.present]
    if heard[0] is not SPEAKERS.line:
        SPEAKERS.line = heard[0]
        SPEAKERS.voice.stop()
        if len(heard) > 0:
            SPEAKERS.voice.attachSound(heard[0].voice or "")
            SPEAKERS.voice.start(0, 1)


def mix_music() -> None:
    music = W.dressing.music or Music(None, 0, 60)
    playing = [tune for tune in SPEAKERS.tunes if tune.music.symbol == music.symbol]
    if music.symbol is not None and len(playing) == 0:
        clip = child(SPEAKERS.rack)
        sound = Sound(clip)
        sound.attachSound(music.symbol)
        sound.setVolume(0)
        sound.start(0, FOR_EVER)
        SPEAKERS.tunes.append(Tune(music, clip, sound))
    change = 1 / max(1, music.ticks)
    for tune in list(SPEAKERS.tunes):
        if tune.music.symbol == music.symbol:
            tune.music = music
            tune.level = min(1, tune.level + change)
        else:
            tune.level -= change
        duck = 1 if SPEAKERS.line is None else DUCKED
        tune.sound.setVolume(100 * max(0, tune.level) * tune.music.volume * duck)
        if tune.level <= 0:
            tune.sound.stop()
            tune.clip.removeMovieClip()
            SPEAKERS.tunes.remove(tune)
