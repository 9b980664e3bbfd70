"""Mouths follow the recording, and recordings are fetched only as they near."""

import io

import numpy
import pytest
import soundfile

from footlights.movie.dialogue import recording_name

DARK_AROUND_THE_MOUTH = """() => {
  const pen = document.querySelector(".lineup .speaking canvas")?.getContext("2d");
  const pixels = pen?.getImageData(280, 290, 80, 70).data ?? [];
  return pixels.filter((red, n) => n % 4 === 0 && red < 70).length;
}"""


def recording(*amplitudes):
    """Each amplitude lasts for a second."""
    hum = numpy.sin(2 * numpy.pi * 200 * numpy.arange(8000) / 8000)
    file = io.BytesIO()
    soundfile.write(file, numpy.concatenate([hum * a for a in amplitudes]), 8000, format="WAV")
    return file.getvalue()


@pytest.mark.full
def test_a_mouth_follows_the_sound_even_unheard_and_far_lines_are_not_fetched(
    movie, serve, play_alone, visit
):
    files = [f"recordings/{recording_name('ann', f'Line {n}', None)}.wav" for n in range(100)]
    sounds = dict.fromkeys(files, recording(0.5))
    sounds[files[0]] = recording(*[0] * 200, 0.5)
    sounds[files[1]] = recording(*[0.5] * 200)
    script = f"script: [{', '.join(f'ann: Line {n}' for n in range(100))}, end]"
    link = serve(movie({"characters/ann.yaml": "figure: {}", "scenes/one.yaml": script, **sounds}))
    page = play_alone(link, webgl=False)
    fetched = "performance.getEntriesByType('resource').filter(({name}) => name.endsWith('.wav'))"
    page.wait_for_function(f"() => {fetched}.length >= 13")
    shut = page.wait_for_function(DARK_AROUND_THE_MOUTH).json_value()
    page.get_by_role("button", name="Continue").click()
    is_open = f"() => ({DARK_AROUND_THE_MOUTH})() > 1.8 * {shut}"
    page.wait_for_function(is_open)
    assert page.evaluate(f"() => {fetched}.length") <= 14

    held_back = "Object.defineProperty(BaseAudioContext.prototype, 'state', {value: 'suspended'})"
    visit(link, webgl=False, script=held_back).wait_for_function(is_open)
