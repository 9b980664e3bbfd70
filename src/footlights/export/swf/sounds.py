"""Turns a movie's sounds into MP3, at a rate that Flash takes."""

import io
from importlib.util import find_spec
from pathlib import Path
from typing import NamedTuple

import numpy as np
import soundfile
import soxr
from numpy.typing import NDArray

Samples = NDArray[np.float32]
"""A row for each moment, and a column for each channel."""

LEAD_IN = 1105
"""The samples of silence that LAME and a decoder put before a sound."""
_HEADING_FIELDS = 200
"""The bytes of LAME's first frame that may be other than 0."""
_QUALITY = 0.6
"""From 0, the largest, to 1."""


class Mp3(NamedTuple):
    frames: bytes
    rate: int
    stereo: bool
    length: int
    """In samples."""


def needs_decoder(file: str) -> bool:
    """libsndfile reads all but AAC. PyAV is optional, since its wheels hold code under the GPL."""
    return file.lower().endswith(".m4a") and find_spec("av") is None


def _from_m4a(path: Path) -> tuple[Samples, int]:
    import av

    try:
        # With the format named, no file can pass for a playlist that leads to others.
        with path.open("rb") as file, av.open(file, "r", format="mp4") as container:
            stream = container.streams.audio[0]
            layout = "mono" if stream.channels == 1 else "stereo"
            resampler = av.AudioResampler("fltp", layout, stream.rate)
            frames = [
                part for frame in container.decode(stream) for part in resampler.resample(frame)
            ]
            samples = np.hstack([frame.to_ndarray() for frame in frames])
            return samples.T.astype(np.float32), stream.rate
    except (av.FFmpegError, IndexError):
        raise ValueError from None


def _decoded(path: Path) -> tuple[Samples, int]:
    if path.suffix.lower() == ".m4a":
        return _from_m4a(path)
    samples, rate = soundfile.read(path, dtype="float32", always_2d=True)
    return (samples if samples.shape[1] <= 2 else samples.mean(axis=1, keepdims=True)), rate


def _without_heading(frames: bytes) -> bytes:
    """LAME's first frame only describes the rest, and Flash would play it as a gap."""
    if b"Xing" not in frames[:48] and b"Info" not in frames[:48]:
        return frames
    return frames[max(0, frames.find(frames[:2], _HEADING_FIELDS)) :]


def mp3(path: Path) -> Mp3:
    """Raises ValueError if the file is unreadable."""
    try:
        samples, rate = _decoded(path)
    except (OSError, ValueError, soundfile.SoundFileError):
        samples, rate = np.zeros((0, 1), np.float32), 0
    if not len(samples):
        raise ValueError("cannot be read as a sound. Save it again as MP3, Ogg or WAV")
    flash_rate = 22_050 if rate <= 24_000 else 44_100
    samples = soxr.resample(np.nan_to_num(samples), rate, flash_rate).clip(-1, 1)
    file = io.BytesIO()
    with soundfile.SoundFile(
        file, "w", flash_rate, samples.shape[1], format="MP3", compression_level=_QUALITY
    ) as encoder:
        encoder.write(samples)
    return Mp3(_without_heading(file.getvalue()), flash_rate, samples.shape[1] == 2, len(samples))
