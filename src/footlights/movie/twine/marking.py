"""Converts styles, tags and pictures, and sets aside the source that shows nothing."""

from footlights.movie.twine import tree
from footlights.movie.twine.converting import Conversion, convert
from footlights.movie.twine.effects import Case, If, Part
from footlights.movie.twine.formats.markup import links_in
from footlights.movie.twine.logic.terms import constant, term
from footlights.movie.twine.logic.texts import SLOT, filled_in
from footlights.movie.twine.pictures import PictureError
from footlights.movie.twine.targets import host_of, web_address


@convert.register
def _styled(styled: tree.Styled, conversion: Conversion) -> None:
    body, names = styled.body, [name for name in styled.names if name in conversion.known.parts]
    for name in names[:3]:
        body = [Part(tree.Macro(name, [], styled.source, styled.at), name, body)]
    if styled.style == "other" and not names:
        conversion.note("style", styled.source, styled.at)
    with conversion.setting(styles=(*conversion.now.styles, styled.style)):
        conversion.walk(body)


@convert.register
def _line_mark(mark: tree.LineMark, conversion: Conversion) -> None:
    page = conversion.script.page
    if conversion.now.silent:
        return
    if mark.kind == "numbered":
        last = page.blocks[-1].number if page.blocks else None
        page.begin("item", (last or 0) + 1, one_line=True)
    else:
        page.begin(mark.kind, one_line=True)


@convert.register
def _tag(tag: tree.Tag, conversion: Conversion) -> None:
    if tag.name == "br" and conversion.now.label is not None:
        conversion.now.label.append(" ")
    if not conversion.now.silent and not conversion.script.elements.apply(tag):
        conversion.note("html", tag.source, tag.at)


@convert.register
def _code(code: tree.Code, conversion: Conversion) -> None:
    conversion.note(code.kind, code.source, code.at, code.reason)
    if code.kind in ("macro", "script"):
        keep_links(conversion, code.source, code.at)


def keep_links(conversion: Conversion, source: str, at: int) -> None:
    """The [[links]] in what is set aside go at the end of the passage, lest it have no way on."""
    for link in links_in(source, at):
        if conversion.sources.targets.find(link.target):
            conversion.late += [tree.Tag("p", at), link]


@convert.register
def _picture(picture: tree.Picture, conversion: Conversion) -> None:
    address = picture.address.strip()
    if picture.computed or SLOT.search(address):
        _worked_out(picture, conversion)
    elif url := web_address(address):
        reason = "it is on the web, so the scene links to it"
        conversion.note("picture", address, picture.at, reason)
        if conversion.now.choice or conversion.now.url:
            conversion.write(picture.description)
        else:
            conversion.write(" ")
            conversion.write(f"Picture: {picture.description.strip() or host_of(url)}", url=url)
            conversion.write(" ")
    else:
        try:
            path = conversion.sources.pictures.bring(address)
            conversion.write(SLOT.sub("", picture.description), picture=path)
        except PictureError as fault:
            conversion.note("picture", address, picture.at, str(fault))
            conversion.write(picture.description)


def _worked_out(picture: tree.Picture, conversion: Conversion) -> None:
    """There is a case for each picture that the story's quoted texts can name."""
    origin, cases = tree.Macro("", [], picture.address, picture.at), []
    given = (conversion.format.read if picture.computed else filled_in)(picture.address)
    with conversion.lowering(origin, "picture") as lowering:
        address = lowering.once(lowering.scalar(given))
        for text in lowering.variables.spellings(address):
            if web_address(text) or conversion.sources.pictures.has(text):
                shown = tree.Picture(text, picture.description, picture.at)
                cases.append(
                    Case(origin, term("lowered", term("==", address, constant(text))), [shown])
                )
        if not cases:
            lowering.doubts.append("its file is only known as the story plays")
    conversion.walk([If(origin, [case]) for case in cases] or [tree.Text(picture.description)])
