"""Quoted text, and the slots that hold a value's place in markup that a story builds."""

import html
import re

from footlights.movie.twine.logic.terms import Term, constant, term, variable

STRING = r""""(?:[^"\\]|\\[\s\S])*+"|'(?:[^'\\]|\\[\s\S])*+'"""
SLOT = re.compile("\ue002[0-9]{1,20}\ue003")
OWN = "\1"
"""Begins the path of a variable that the import adds. The rest is a hint, a space and a key."""


def unquoted(token: str) -> str:
    if token[0] not in "\"'":
        return token
    return re.sub(r"\\([\s\S])", lambda m: {"n": "\n", "t": " "}.get(m[1], m[1]), token[1:-1])


def as_shown(joining: Term) -> Term:
    """Text that is built up in a variable shows as it is, so its breaks and entities are read."""

    def read(part: Term) -> Term:
        if part.text is None:
            return as_shown(part)
        text = re.sub(r"(?i)<br ?/?>", "\n", part.text)
        return constant(re.sub(r"&#?\w{1,32};", lambda entity: html.unescape(entity[0]), text))

    return term("+", *map(read, joining.args)) if joining.op == "+" else joining


def own_variable(hint: str, key: object) -> Term:
    """One that the story does not have. `key` tells it from others in the same passage."""
    return variable(f"{OWN}{hint} {key}")


def slot(number: int) -> str:
    return f"\ue002{number}\ue003"


def slot_variable(mark: str) -> Term:
    return own_variable("shown", mark[1:-1])


def pieces(text: str) -> list[Term]:
    """The text's words and slots, in order."""
    parts = enumerate(re.split(f"({SLOT.pattern})", text))
    return [slot_variable(part) if n % 2 else constant(part) for n, part in parts if part]


def filled_in(text: str) -> Term:
    whole, *rest = pieces(text) or [constant("")]
    for piece in rest:
        whole = term("+", whole, piece)
    return whole
