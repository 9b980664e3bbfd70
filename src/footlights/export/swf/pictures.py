"""Turns a movie's pictures into bitmaps, at twice the size that they are drawn."""

import io
from pathlib import Path
from xml.etree import ElementTree

import resvg_py
from PIL import Image, ImageOps

from footlights.export.swf.symbols import Picture
from footlights.movie.folder import Folder
from footlights.movie.format.figures import Figure
from footlights.movie.format.sets import PropLook
from footlights.movie.media import picture_size

_DENSITY = 2
_LONGEST_SIDE = 2880
"""The most that Flash Player 8 takes."""
_SVG = "{http://www.w3.org/2000/svg}"
_FIGURE = """<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 72 130">
<path d="M4 128Q8 52 26 44H46Q64 52 68 128Z" fill="{robe}" stroke="#0006"/>
<path d="M14 78Q36 86 58 78M5 122H67" fill="none" stroke="{trim}" stroke-width="4"/>
<circle cx="36" cy="24" r="21" fill="{hair}"/>
<ellipse cx="36" cy="29" rx="16" ry="18" fill="{skin}"/>
<path d="M30 26v3M42 26v3M31 37q5 4 10 0" fill="none" stroke="#222" stroke-width="2.4"
stroke-linecap="round"/></svg>"""


def _pixels(width: float, height: float) -> tuple[int, int]:
    shrink = min(1, _LONGEST_SIDE / max(width, height, 1))
    return max(1, round(width * shrink)), max(1, round(height * shrink))


def _rendered(root: ElementTree.Element, size: tuple[int, int]) -> Image.Image:
    """A picture inside the SVG must be embedded, as in a browser, so no other file is read."""
    for element in root.iter():
        for name, target in list(element.attrib.items()):
            embedded = target.startswith("data:image/")
            inward = target.startswith("#") and not element.tag.endswith("image")
            if name.rpartition("}")[2] == "href" and not (embedded or inward):
                del element.attrib[name]
    root.set("width", str(size[0]))
    root.set("height", str(size[1]))
    lettered = root.find(f".//{_SVG}text") is not None
    text = ElementTree.tostring(root, encoding="unicode")
    png = resvg_py.svg_to_bytes(svg_string=text, dpi=96, skip_system_fonts=not lettered)
    return Image.open(io.BytesIO(png))


def _from_svg(path: Path, picture: Picture) -> Image.Image:
    width, height = (max(side, 1) for side in picture_size(path))
    root = ElementTree.parse(path).getroot()
    root.set("viewBox", root.get("viewBox") or f"0 0 {width} {height}")
    zoom = _DENSITY * max(picture.size[0] / width, picture.size[1] / height)
    return _rendered(root, _pixels(width * zoom, height * zoom))


def bitmap(picture: Picture, folder: Folder) -> Image.Image:
    """In RGBA. Of an animation, the first frame. Raises ValueError if the file is unreadable."""
    source, wanted = picture.source, _pixels(*(_DENSITY * side for side in picture.size))
    if isinstance(source, Figure):
        root = ElementTree.fromstring(_FIGURE.format(**dict(source)))
        root.set("preserveAspectRatio", "none")
        return _rendered(root, wanted).convert("RGBA")
    if isinstance(source, PropLook):
        return Image.new("RGBA", wanted, source.colour or "grey")
    try:
        if source.lower().endswith(".svg"):
            image = _from_svg(folder.files[source], picture).convert("RGBA")
        else:
            with Image.open(folder.files[source]) as opened:
                upright = ImageOps.exif_transpose(opened)
                if upright.mode.startswith("I;16"):
                    upright = upright.point(lambda level: level / 256)
                image = upright.convert("RGBA")
    except (OSError, ValueError, SyntaxError, Image.DecompressionBombError):
        raise ValueError("cannot be read as a picture. Save it again") from None
    if picture.cropped:
        shrink = min(1, image.width / wanted[0], image.height / wanted[1])
        return ImageOps.fit(image, _pixels(wanted[0] * shrink, wanted[1] * shrink))
    return image.resize((min(image.width, wanted[0]), min(image.height, wanted[1])))
