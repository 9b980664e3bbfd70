"""This machine's own microphone. A room hears its players' through their browsers instead."""

from collections.abc import Iterator
from contextlib import contextmanager
from itertools import count

import soxr

from footlights.senses.samples import RATE, Samples


class NoMicrophone(Exception):
    """Says what is missing, and how to get it."""


@contextmanager
def microphone() -> Iterator[Iterator[Samples]]:
    """The default input, a twentieth of a second at a time."""
    try:
        import sounddevice
    except ImportError:
        raise NoMicrophone(
            'This needs an extra. In a clone: pip install ".[microphone]".'
        ) from None
    except OSError:
        raise NoMicrophone("This needs PortAudio. On Debian: apt install libportaudio2.") from None
    try:
        # Not every device can record at RATE.
        with sounddevice.InputStream(channels=1, dtype="float32") as stream:
            resampler = soxr.ResampleStream(stream.samplerate, RATE, 1, quality="LQ")
            size = round(stream.samplerate / 20)
            yield (resampler.resample_chunk(stream.read(size)[0][:, 0]) for _ in count())
    except sounddevice.PortAudioError as fault:
        raise NoMicrophone(f"No microphone could be read: {fault}.") from None
