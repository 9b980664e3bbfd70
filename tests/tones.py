"""Recordings of one pitch, which a test can tell apart by ear."""

import io

import numpy
import soundfile


def tone(hertz, seconds):
    samples = 0.5 * numpy.sin(2 * numpy.pi * hertz * numpy.arange(seconds * 8000) / 8000)
    file = io.BytesIO()
    soundfile.write(file, samples, 8000, format="WAV")
    return file.getvalue()
