"""Writes blocks as prose, so that the author's characters come back as they were typed."""

import itertools
import re
import string
import unicodedata
from collections.abc import Callable
from urllib.parse import quote

from footlights.movie.prose import Block, Span

_ENTITY_LIKE = r"&(?=#?\w+;)"
_MEANINGFUL = re.compile(rf"[\\`*_\[\]]|<(?! )|{_ENTITY_LIKE}")
_BLOCK_OPENING = re.compile(r"(?m)^(?:[0-9]+(?=[.)](?:\s|$))|(?=[-+#>~]))")


def write_prose(blocks: list[Block]) -> str:
    """The source of these blocks. No line of theirs is blank, or has a space at either end."""
    source = ""
    for before, block in zip([None, *blocks], blocks, strict=False):
        if before is not None:
            one_list = before.kind == block.kind == "item" and (
                (before.number is None) == (block.number is None)
            )
            source += "\n" if one_list else "\n\n"
        source += _block(block)
    return double_braces(source)


def double_braces(text: str) -> str:
    return text.replace("{", "{{").replace("}", "}}")


def _block(block: Block) -> str:
    text = _BLOCK_OPENING.sub(lambda opening: opening[0] + "\\", _linked(block.spans))
    if block.kind == "rule":
        return "---"
    if block.kind == "heading":
        return "# " + re.sub(r"(?<= )(?=#+$)", r"\\", text.replace("\n", " "))
    if block.kind == "quote":
        return "> " + text.replace("\n", "\n> ")
    if block.kind == "item":
        bullet = "- " if block.number is None else f"{block.number}. "
        return bullet + text.replace("\n", "\n" + " " * len(bullet))
    return text


def _linked(spans: list[Span]) -> str:
    source = ""
    for (choice, url), run in itertools.groupby(spans, lambda span: (span.choice, span.url)):
        text = _bold(list(run))
        if choice is None and url is None:
            source += text
            continue
        if source.endswith("!"):
            source = source[:-1] + "\\!"
        source += f"[{text}]({_address(url) if url else '#' + quote(choice or '', safe='')})"
    return source


def _address(url: str) -> str:
    return re.sub(_ENTITY_LIKE, r"\\&", quote(url, safe="%/:?#&=@!$+,;*'"))


def _bold(spans: list[Span]) -> str:
    return _marked(spans, "**", lambda span: span.bold, _italic)


def _italic(spans: list[Span]) -> str:
    return _marked(spans, "_", lambda span: span.italic, _plain)


def _plain(spans: list[Span]) -> str:
    source = ""
    for picture, run in itertools.groupby(spans, lambda span: span.picture is not None):
        if not picture:
            source += _MEANINGFUL.sub(r"\\\g<0>", "".join(span.text for span in run))
            continue
        for span in run:
            # Prose shows a description's backslashes, so its brackets cannot be escaped.
            description = " ".join(re.sub(r"[\[\]\\`<]", " ", span.text).split())
            source += f"![{description}]({quote(span.picture or '')})"
    return source


def _marked(
    spans: list[Span],
    mark: str,
    has_style: Callable[[Span], bool],
    write: Callable[[list[Span]], str],
) -> str:
    """Puts a mark around each styled run.

    Markdown ignores a mark with a space inside it, so spaces move out. It may ignore one with a
    letter outside it, so that letter is written as an entity.
    """
    pieces = [""]
    for styled, run in itertools.groupby(spans, has_style):
        text = write(list(run))
        if styled and (core := text.strip()):
            before, _, after = text.partition(core)
            pieces[-1] += before
            pieces += [core, after]
        else:
            pieces[-1] += text
    for n in range(1, len(pieces), 2):
        before, core, after = pieces[n - 1 : n + 2]
        if _sticks(before[-1:]) and (mark == "_" or not core[0].isalnum()):
            pieces[n - 1] = before[:-1] + _unstuck(before[-1])
        if _sticks(after[:1]) and (mark == "_" or not core[-1].isalnum()):
            pieces[n + 1] = _unstuck(after[0]) + after[1:]
    return mark.join(pieces)


def _unstuck(letter: str) -> str:
    """A hole cannot be an entity, so an unseen one goes beside it."""
    beside = {"\ue000": "&#8288;\ue000", "\ue001": "\ue001&#8288;"}
    return beside.get(letter, f"&#{ord(letter)};")


def _sticks(neighbour: str) -> bool:
    if not neighbour or neighbour in " \n" + string.punctuation:
        return False
    return not unicodedata.category(neighbour).startswith("P")
