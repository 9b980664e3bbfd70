"""Pictures and sounds, on their way into a SWF."""

import base64
import io

import av
import numpy as np
import pytest
import soundfile
from PIL import Image
from tiny import playable, write_movie

from footlights.export.swf import losses, sounds, translate
from footlights.export.swf.pictures import bitmap
from footlights.export.swf.symbols import Picture
from footlights.movie.folder import Folder
from footlights.movie.names import ASSETS
from footlights.movie.problems import MovieError

SVG = '<svg xmlns="http://www.w3.org/2000/svg" xmlns:x="http://www.w3.org/1999/xlink" width="40" height="20">{}</svg>'


def write_tone(path, rate=48_000):
    """A second of 440 Hz, after a quarter of a second of silence."""
    wave = 0.5 * np.sin(np.arange(rate) * 2 * np.pi * 440 / rate)
    wave = np.concatenate([np.zeros(rate // 4), wave]).astype("float32")
    if path.suffix != ".m4a":
        kind = {"format": "OGG", "subtype": "OPUS"} if path.suffix == ".opus" else {}
        return soundfile.write(path, wave, rate, **kind)
    with av.open(path, "w") as file:
        stream = file.add_stream("aac", rate=rate, layout="mono")
        frame = av.AudioFrame.from_ndarray(wave[None], format="fltp", layout="mono")
        frame.sample_rate = rate
        return file.mux([*stream.encode(frame), *stream.encode(None)])


@pytest.mark.parametrize("ending", ASSETS["sound"])
@pytest.mark.parametrize("rate", [16_000, 48_000])
def test_each_kind_of_sound_keeps_its_pitch_and_timing(tmp_path, ending, rate):
    write_tone(tmp_path / f"tone{ending}", rate)
    sound = sounds.mp3(tmp_path / f"tone{ending}")
    decoder = av.CodecContext.create("mp3float", "r")
    packets = [*decoder.parse(sound.frames), *decoder.parse(None)]
    frames = [frame for packet in packets for frame in decoder.decode(packet)]
    heard = np.hstack([frame.to_ndarray()[0] for frame in frames])[sounds.LEAD_IN :][: sound.length]
    assert {frame.sample_rate for frame in frames} == {sound.rate} and len(heard) == sound.length
    assert np.abs(np.fft.rfft(heard, sound.rate)).argmax() == 440
    onset = np.argmax(np.abs(heard) > 0.2) / sound.rate
    assert onset == pytest.approx(0.25, abs=0.07 if ending == ".m4a" else 0.002)


def test_an_m4a_without_its_decoder_is_refused_beforehand(tmp_path, monkeypatch):
    write_tone(tmp_path / "tone.m4a")
    movie = playable(write_movie(tmp_path, "# scenes/a.yaml\nscript: [sound: tone.m4a, end]"))
    assert losses(movie) == []
    monkeypatch.setattr(sounds, "find_spec", lambda name: None)
    (only,) = losses(movie)
    assert only.severity == "error" and only.file == "tone.m4a" and ".[m4a]" in only.message


@pytest.mark.parametrize("file", ["tone.wav", "tone.m4a", "p.png", "box.svg"])
def test_a_damaged_file_is_named(tmp_path, file):
    write_tone(tmp_path / "tone.wav")
    write_tone(tmp_path / "tone.m4a")
    Image.effect_noise((64, 64), 50).save(tmp_path / "p.png")
    script = "[sound: tone.wav, sound: tone.m4a, backdrop: p.png, backdrop: box.svg, end]"
    movie = playable(write_movie(tmp_path, f"# scenes/a.yaml\nscript: {script}"))
    (tmp_path / file).write_bytes((tmp_path / file).read_bytes()[:40])
    with pytest.raises(MovieError, match=f"{file}:1: this file cannot be read as a"):
        translate(movie, Folder(tmp_path))


def drawn(tmp_path, inside):
    (write_movie(tmp_path / "movie", "") / "p.svg").write_text(SVG.format(inside))
    return bitmap(Picture("p.svg", (40, 20)), Folder(tmp_path / "movie"))


def image(target, tag="image", attribute="href"):
    return f'<{tag} {attribute}="{target}" width="40" height="20"/>'


def embedded(kind, data):
    return f"data:image/{kind};base64,{base64.b64encode(data).decode()}"


def test_an_svg_shows_embedded_pictures_and_reads_no_file(tmp_path):
    outside = tmp_path / "outside.png"
    Image.new("RGB", (40, 20), "red").save(outside)
    assert drawn(tmp_path, image(embedded("png", outside.read_bytes()))).getbbox() == (0, 0, 80, 40)
    for inside in (
        image(outside),
        image(outside, attribute="x:href"),
        f'<filter id="f">{image(outside, "feImage")}</filter><rect width="40" height="20" filter="url(#f)"/>',
        image(embedded("svg+xml", SVG.format(image(outside)).encode())),
    ):
        assert drawn(tmp_path, inside).getbbox() is None, inside


@pytest.mark.parametrize("font", ["", 'font-family="sans-serif"', 'font-family="No Such Font"'])
def test_words_in_an_svg_are_drawn(tmp_path, font):
    assert drawn(tmp_path, f'<text y="16" {font}>Go</text>').getbbox()


def test_a_photograph_is_turned_as_its_camera_says(tmp_path):
    photograph, exif = Image.new("RGB", (40, 20), "red"), Image.Exif()
    photograph.paste("blue", (20, 0, 40, 20))
    exif[0x0112] = 6
    data = io.BytesIO()
    photograph.save(data, "JPEG", exif=exif)
    (write_movie(tmp_path, "") / "p.jpg").write_bytes(data.getvalue())
    upright = bitmap(Picture("p.jpg", (20, 40)), Folder(tmp_path))
    assert upright.size == (20, 40) and upright.getpixel((18, 2))[0] > 200
