"""Converts text boxes. Each is a question where it stands, and then shows its answer."""

import re

from footlights.movie.twine.converting import Conversion, convert
from footlights.movie.twine.effects import Click, Part, Rewrite, Show, Target, TextBox, Typing
from footlights.movie.twine.logic.terms import call, constant, term
from footlights.movie.twine.tree import Node, Text

_STAYING_LINK = re.compile(r"(?i)<<(?:button|link|click)|\((?:link(?!-?goto)|click)|\{reveal link")
"""What may check an answer without leaving the page."""


@convert.register
def _typing(typing: Typing, conversion: Conversion) -> None:
    box = typing.box
    with conversion.lowering(box.origin) as lowering:
        if box.bound.op == "variable" and not box.numeric:
            lowering.ask(box.bound, box.bound, constant(""), box.long)
        else:
            words = call("prompt", constant(""), box.bound)
            lowering.run(term("=", box.bound, call("Number", words) if box.numeric else words))


@convert.register
def _text_box(box: TextBox, conversion: Conversion) -> None:
    """Where a reader may need another try, a pencil asks again. In a margin only it asks."""
    origin, now = box.origin, conversion.now
    if now.silent:
        return
    shown: list[Node] = [Show(origin, box.bound)]
    asked: list[Node] = [Typing(origin, box)]
    margin = now.passage.name in conversion.sources.framing.passages
    if not margin and (now.loop or not _STAYING_LINK.search(now.passage.text)):
        conversion.walk(asked + shown)
        return
    name = conversion.names.name("answer")
    again = [*asked, Rewrite(origin, Target(name, added=True), shown)]
    pencil = Click(origin, [Text("✎")], again, again=True)
    conversion.walk([*asked[: not margin], Part(origin, name, shown, sure=True), Text(" "), pencil])
