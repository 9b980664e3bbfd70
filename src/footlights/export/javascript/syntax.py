"""Writes JavaScript. An author's text only ever becomes a string literal."""

import json
import re
from collections.abc import Iterable, Mapping

WIDTH = 88
_PLAIN_KEY = re.compile(r"[A-Za-z_]\w*", re.ASCII)


class Code(str):
    """Source, as opposed to the text of a string."""


def string(text: str) -> Code:
    """Safe inside a <script> element."""
    return Code(json.dumps(text, ensure_ascii=False).replace("<", r"\x3c"))


def key(name: str) -> str:
    """Unless they are computed, JavaScript gives two names a meaning of its own."""
    if name in ("__proto__", "constructor"):
        return f"[{string(name)}]"
    return name if _PLAIN_KEY.fullmatch(name) else string(name)


def source(value: object) -> Code:
    """A mapping becomes an object, or a list of pairs if an object would reorder its keys."""
    match value:
        case Code():
            return value
        case str():
            return string(value)
        case float():
            return Code(repr(value).removesuffix(".0"))
        case Mapping() if any(name.isdecimal() for name in value):
            return source(list(value.items()))
        case Mapping():
            return _listed("{ ", [f"{key(k)}: {source(v)}" for k, v in value.items()], " }")
        case list() | tuple():
            return _listed("[", [source(each) for each in value], "]")
    return Code(json.dumps(value))


def given(fields: Mapping[str, object]) -> dict[str, object]:
    """Without those that are None, False or empty, which the runtime takes as read."""
    return {k: v for k, v in fields.items() if v is not False and v not in (None, [], {})}


def call(function: str, *arguments: object) -> Code:
    written = [source(each) for each in arguments]
    flat = f"{function}({', '.join(written)})"
    if len(flat) <= WIDTH or "\n" in flat or len(written) == 1:
        return Code(flat)
    return _listed(f"{function}(", written, ")")


def block(head: str, statements: Iterable[str]) -> Code:
    inside = _indented("\n".join(statements))
    return Code(f"{head} {{\n{inside}\n}}" if inside else f"{head} {{}}")


def function(body: Code | list[str]) -> Code:
    """Of `my`: who is doing it, and for whom."""
    if isinstance(body, Code):
        return Code(f"my => {body}")
    if len(body) == 1 and body[0].startswith("my."):
        return Code(f"my => {body[0].removesuffix(';')}")
    return block("my =>", body)


def _indented(text: str) -> str:
    return "\n".join(line and f"  {line}" for line in text.split("\n"))


def _listed(opening: str, parts: list[str] | list[Code], closing: str) -> Code:
    flat = ", ".join(parts)
    if not parts:
        return Code(opening.strip() + closing.strip())
    if len(flat) <= WIDTH and "\n" not in flat:
        return Code(f"{opening}{flat}{closing}")
    inside = _indented("\n".join(f"{part}," for part in parts))
    return Code(f"{opening.strip()}\n{inside}\n{closing.strip()}")
