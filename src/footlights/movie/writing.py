"""Writes plain data as YAML that an author can read, and that YAML 1.1 and 1.2 read alike."""

import io
import json
import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from typing import Any

import yaml
from yaml.emitter import Emitter
from yaml.representer import SafeRepresenter
from yaml.resolver import Resolver

# PyYAML knows YAML 1.1 only, where 1e3, 0o7 and 08 are text. In YAML 1.2 they are numbers.
_NUMBER_LIKE = re.compile(r"[-+]?(0o[0-7_]+|[0-9._]+([eE][-+]?[0-9]+)?)")
_BREAKS_IN_1_1 = re.compile("[\x85\u2028\u2029]")
_UNPRINTABLE = re.compile("[\0-\x08\x0b-\x1f\x7f-\x9f\ud800-\udfff\ufeff\ufffe\uffff]")


class Paragraphs(str):
    """Text to write as a block scalar even if it is one line, as it is likely to grow."""


class Quoted(str):
    """Text to write on one line, since the white space at its ends matters."""


@dataclass(frozen=True)
class Commented:
    """A value with a comment above its list item, its key or its document."""

    value: Any
    comment: str


def write_yaml(data: Any) -> str:
    """YAML for mappings with text keys, lists, text, numbers and booleans, in their own order."""
    stream = io.StringIO()
    emitter = _Emitter(stream, allow_unicode=True, width=1 << 30)
    start = [yaml.StreamStartEvent(), yaml.DocumentStartEvent()]
    for event in (*start, *_events(data), yaml.DocumentEndEvent(), yaml.StreamEndEvent()):
        emitter.emit(event)
    heading = _comment_lines(data.comment) if isinstance(data, Commented) else []
    return "".join(f"{line}\n" for line in heading) + stream.getvalue()


def write_scalar(value: str | bool | float, in_brackets: bool = False) -> str:
    """One value on one line, in quotes only if it needs them."""
    if not isinstance(value, str):
        return str(value).lower()
    reading = Emitter(io.StringIO(), allow_unicode=True).analyze_scalar(value)
    plain = reading.allow_flow_plain if in_brackets else reading.allow_block_plain
    return value if plain and _style(value) is None else in_quotes(value)


def in_quotes(text: str, single: bool = False) -> str:
    if (single or '"' in text) and "'" not in text and text.isprintable():
        return f"'{text}'"
    escaped = json.dumps(text, ensure_ascii=False)
    for unfit in (_UNPRINTABLE, _BREAKS_IN_1_1):
        escaped = unfit.sub(lambda letter: f"\\u{ord(letter[0]):04x}", escaped)
    return escaped


class _Emitter(Emitter):
    def increase_indent(self, flow: bool = False, indentless: bool = False) -> None:
        super().increase_indent(flow, False)

    def expect_block_sequence_item(self, first: bool = False) -> None:
        self.write_comment()
        super().expect_block_sequence_item(first)

    def expect_block_mapping_key(self, first: bool = False) -> None:
        self.write_comment()
        super().expect_block_mapping_key(first)

    def write_comment(self) -> None:
        for line in _comment_lines(getattr(self.event, "comment", "")):
            self.write_indent()
            self.write_indicator(line, need_whitespace=True)


def _comment_lines(comment: str) -> list[str]:
    lines = (_UNPRINTABLE.sub(lambda c: ascii(c[0])[1:-1], line) for line in comment.splitlines())
    return [f"# {line}".rstrip() for line in lines]


def _events(data: Any) -> Iterator[yaml.Event]:
    if isinstance(data, Commented):
        first, *rest = _events(data.value)
        vars(first)["comment"] = data.comment
        yield from (first, *rest)
    elif isinstance(data, Mapping):
        yield yaml.MappingStartEvent(None, None, True)
        for key, value in data.items():
            yield from _events(Commented(key, value.comment) if type(value) is Commented else key)
            yield from _events(value)
        yield yaml.MappingEndEvent()
    elif isinstance(data, (list, tuple)):
        yield yaml.SequenceStartEvent(None, None, True)
        for item in data:
            yield from _events(item)
        yield yaml.SequenceEndEvent()
    elif isinstance(data, str):
        yield yaml.ScalarEvent(None, None, (True, True), str(data), style=_style(data))
    elif isinstance(data, (bool, int, float)):
        yield yaml.ScalarEvent(
            None, None, (True, False), SafeRepresenter().represent_data(data).value
        )
    else:
        raise TypeError(f"a movie's files cannot hold {data!r}")


def _has_margins(text: str) -> bool:
    return isinstance(text, Quoted) and (text != text.strip() or "\n" in text)


def _style(text: str) -> str | None:
    """The style to ask for. The emitter falls back on quotes where it cannot hold the text."""
    if _BREAKS_IN_1_1.search(text) or not text.strip() or _has_margins(text):
        return '"'
    if "\n" in text or isinstance(text, Paragraphs):
        return "|"
    read_as = Resolver().resolve(yaml.ScalarNode, text, (True, False))  # type: ignore[no-untyped-call]
    return '"' if read_as != Resolver.DEFAULT_SCALAR_TAG or _NUMBER_LIKE.fullmatch(text) else None
