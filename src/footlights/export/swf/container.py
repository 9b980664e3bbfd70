"""The SWF file: a header, and tags that define symbols and hold the program."""

import io
import struct
import zlib
from enum import IntEnum

import numpy as np
from PIL import Image

from footlights.engine.arithmetic import TICKS_PER_SECOND
from footlights.export.swf.avm1.assembly import terminated
from footlights.export.swf.sounds import LEAD_IN, Mp3

VERSION = 8
MOST_SYMBOLS = 0xFFFF // 3
"""A picture takes three of the 16-bit ids."""
_TWIPS = 20
"""To a pixel, which is a step."""
_SYMBOL_SIDE = 100 * _TWIPS
_SMOOTH_BITMAP = 0x41
_ARGB = 5
_MP3 = 2
_RATES = {22_050: 2, 44_100: 3}
_PHOTOGRAPH = 300_000
"""The bytes past which an opaque picture is kept as JPEG."""


class Tag(IntEnum):
    END = 0
    SHOW_FRAME = 1
    SHAPE = 2
    BACKGROUND = 9
    ACTIONS = 12
    SOUND = 14
    JPEG = 21
    PLACE = 26
    LOSSLESS = 36
    SPRITE = 39
    EXPORT = 56
    ATTRIBUTES = 69


def _tag(kind: Tag, body: bytes = b"") -> bytes:
    """Bitmaps need the long form of header, whatever their size."""
    if len(body) < 63 and kind not in (Tag.JPEG, Tag.LOSSLESS):
        return struct.pack("<H", kind << 6 | len(body)) + body
    return struct.pack("<HI", kind << 6 | 63, len(body)) + body


def _bits(*fields: tuple[int, int]) -> bytes:
    """Each value in so many bits, high bit first, padded to whole bytes."""
    packed = length = 0
    for value, width in fields:
        packed, length = packed << width | value & (1 << width) - 1, length + width
    return (packed << -length % 8).to_bytes((length + 7) // 8, "big")


def _sized(*values: int) -> list[tuple[int, int]]:
    """Signed values, after five bits that give their width."""
    width = max(abs(value) for value in values).bit_length() + 1
    return [(width, 5), *((value, width) for value in values)]


def _bitmap(number: int, image: Image.Image) -> bytes:
    premultiplied = np.roll(np.asarray(image.convert("RGBa")), 1, axis=2)
    pixels = zlib.compress(premultiplied.tobytes())
    if len(pixels) > _PHOTOGRAPH and premultiplied[..., 0].min() == 255:
        jpeg = io.BytesIO()
        image.convert("RGB").save(jpeg, "JPEG", quality=90, subsampling=0)
        return _tag(Tag.JPEG, struct.pack("<H", number) + jpeg.getvalue())
    return _tag(Tag.LOSSLESS, struct.pack("<HBHH", number, _ARGB, *image.size) + pixels)


def _square(number: int, bitmap: int, size: tuple[int, int]) -> bytes:
    """A shape centred on the origin, with a bitmap stretched over it."""
    half, side = _SYMBOL_SIDE // 2, _SYMBOL_SIDE
    scales = (round(side / pixels * 0x10000) for pixels in size)
    matrix = _bits((1, 1), *_sized(*scales), (0, 1), *_sized(-half, -half))
    styles = struct.pack("<BBH", 1, _SMOOTH_BITMAP, bitmap) + matrix + b"\0"
    start = [(0b000101, 6), *_sized(-half, -half), (1, 1)]  # move, and take the first fill
    width = side.bit_length() + 1
    edges = [
        field
        for upright, length in ((0, side), (1, side), (0, -side), (1, -side))
        for field in ((0b11, 2), (width - 2, 4), (0, 1), (upright, 1), (length, width))
    ]
    outline = _bits((1, 4), (0, 4), *start, *edges, (0, 6))
    bounds = _bits(*_sized(-half, half, -half, half))
    return _tag(Tag.SHAPE, struct.pack("<H", number) + bounds + styles + outline)


class Container:
    def __init__(self, stage: tuple[float, float]) -> None:
        self._stage = stage
        self._tags = [_tag(Tag.ATTRIBUTES, bytes(4)), _tag(Tag.BACKGROUND, bytes(3))]
        self._last_id = 0

    def _export(self, name: str, number: int) -> None:
        self._last_id = number
        self._tags.append(_tag(Tag.EXPORT, struct.pack("<HH", 1, number) + terminated(name)))

    def add_picture(self, name: str, image: Image.Image) -> None:
        bitmap, shape, sprite = range(self._last_id + 1, self._last_id + 4)
        placed = _tag(Tag.PLACE, struct.pack("<BHH", 0b10, 1, shape))
        frames = placed + _tag(Tag.SHOW_FRAME) + _tag(Tag.END)
        self._tags += [_bitmap(bitmap, image), _square(shape, bitmap, image.size)]
        self._tags.append(_tag(Tag.SPRITE, struct.pack("<HH", sprite, 1) + frames))
        self._export(name, sprite)

    def add_sound(self, name: str, sound: Mp3) -> None:
        number = self._last_id + 1
        kind = _bits((_MP3, 4), (_RATES[sound.rate], 2), (1, 1), (sound.stereo, 1))
        heading = struct.pack("<H", number) + kind + struct.pack("<Ih", sound.length, LEAD_IN)
        self._tags.append(_tag(Tag.SOUND, heading + sound.frames))
        self._export(name, number)

    def add_actions(self, actions: bytes) -> None:
        self._tags.append(_tag(Tag.ACTIONS, actions))

    def __bytes__(self) -> bytes:
        width, height = (max(1, round(side * _TWIPS)) for side in self._stage)
        heading = _bits(*_sized(0, width, 0, height)) + struct.pack("<BBH", 0, TICKS_PER_SECOND, 1)
        body = b"".join([heading, *self._tags, _tag(Tag.SHOW_FRAME), _tag(Tag.END)])
        return b"CWS" + struct.pack("<BI", VERSION, len(body) + 8) + zlib.compress(body)
