"""Makes a YAML file hold other data, and touches only the text of what differs.

Comments, blank lines, quotes, brackets and order stay. A step that moves takes its comments along.
"""

import re
from difflib import SequenceMatcher
from functools import cached_property
from itertools import pairwise
from typing import Any

import yaml
from rapidfuzz.distance import Postfix, Prefix

from footlights.movie.writing import in_quotes, write_scalar
from footlights.studio.fresh import Writer, in_brackets
from footlights.studio.refusals import Refused
from footlights.studio.spans import Entry, Span, fingerprint, parse

Pairing = list[tuple[Entry | None, str | None, Any]]
"""For each new entry: the old one that it continues, its key, and its value."""


def rewrite(text: str, data: dict[str, Any]) -> str:
    """`text` has plain line ends, and ends with one."""
    top = parse(text)
    if fingerprint(top.value if top else {}) == fingerprint(data):
        return text
    for distrusted in (set(), {"alias"}, {"alias", "|", ">"}):
        written = _Rewriter(text, top, distrusted).whole(data)
        if _reads_as(written, data):
            return written
    raise Refused("This file is written in a way that forms cannot change. Edit it as text.")


def _reads_as(text: str, data: Any) -> bool:
    try:
        top = parse(text)
    except (yaml.YAMLError, KeyError):  # KeyError is an alias whose anchor has gone
        return False
    return top is not None and top.fingerprint == fingerprint(data)


def _pair(old: Span, new: Any) -> Pairing:
    if isinstance(new, dict):
        by_name = {entry.name: entry for entry in old.entries}
        renamed = {
            key: entry
            for key, entry in zip(new, old.entries, strict=False)
            if entry.name not in new and len(new) == len(old.entries)
        }
        return [(by_name.get(key, renamed.get(key)), key, held) for key, held in new.items()]
    before, after = [e.span.fingerprint for e in old.entries], [fingerprint(item) for item in new]
    steps = SequenceMatcher(None, before, after, autojunk=len(after) > 2000).get_opcodes()
    found = {j + n: i + n for tag, i, end, j, _ in steps if tag == "equal" for n in range(end - i)}
    spare: dict[str, list[int]] = {}
    for i in sorted(set(range(len(before))) - set(found.values())):
        spare.setdefault(before[i], []).append(i)
    found |= {j: spare[f].pop(0) for j, f in enumerate(after) if j not in found and spare.get(f)}
    used = set(found.values())
    for _, i, i_end, j, j_end in steps:
        edited = (n for n in range(j, j_end) if n not in found)
        found |= zip(edited, (n for n in range(i, i_end) if n not in used), strict=False)
    return [(old.entries[found[j]] if j in found else None, None, v) for j, v in enumerate(new)]


class _Rewriter:
    def __init__(self, text: str, top: Span | None, distrusted: set[str]) -> None:
        """Values in `distrusted` styles are written out afresh, as a neighbour can change them."""
        self.text = text
        self.top = top
        self.distrusted = distrusted
        self.writer = Writer(self._known, blocks=not distrusted)

    def whole(self, data: dict[str, Any]) -> str:
        text, top = self.text, self.top
        fresh = "\n".join(self.writer.entry(key, held, 0) for key, held in data.items()) or "{}"
        if top is None:
            return f"{text.lstrip()}{fresh}\n"
        if not (data and top.entries):
            return text[: top.start] + fresh + text[top.end :]
        if top.style == "flow":
            return text[: top.start] + self._flow(top, data) + text[top.end :]
        start, written = self._block(top, data, None)
        return text[:start] + written + text[self._line_end(top.end) :]

    def _line_end(self, index: int) -> int:
        return self.text.index("\n", index)

    def _column(self, index: int) -> int:
        return index - self.text.rfind("\n", 0, index) - 1

    def _same(self, old: Span, new: Any) -> bool:
        spans = [old, *(entry.span for _, entry in old.walk())] if self.distrusted else []
        return old.fingerprint == fingerprint(new) and self.distrusted.isdisjoint(
            s.style for s in spans
        )

    @cached_property
    def _items(self) -> dict[str, Entry]:
        entries = (entry for _, entry in self.top.walk()) if self.top else ()
        dashed = [e for e in entries if e.start < e.span.start and e.key is None and e.span.entries]
        return {entry.span.fingerprint: entry for entry in dashed}

    def _known(self, value: Any, column: int) -> str | None:
        """An item that has come from another list keeps the way that it was written."""
        entry = None if self.distrusted else self._items.get(fingerprint(value))
        if entry is None:
            return None
        written = self.text[entry.start : self._line_end(entry.span.end)]
        return re.sub(rf"\n {{0,{self._column(entry.start)}}}(?!\n)", "\n" + " " * column, written)

    def _block(self, old: Span, new: Any, floor: int | None) -> tuple[int, str]:
        """Where a block's text starts, and what that becomes up to the end of its last line.

        Comments above its first entry belong to that entry, as far up as `floor`.
        """
        text, first = self.text, old.entries[0].start
        column = self._column(first)
        inline = bool(text[first - column : first].strip())
        start = first if inline else first - column
        if floor is not None and not inline:
            start = self._line_end(floor) + 1
        above, after = {}, start
        for entry in old.entries:
            above[entry] = text[after : max(after, entry.start - self._column(entry.start))]
            after = self._line_end(entry.span.end) + 1
        pairing = _pair(old, new)
        kept, orphaned = {entry for entry, _, _ in pairing}, ""
        for entry in old.entries:  # a comment may speak of more than the entry under it
            if entry in kept:
                above[entry], orphaned = orphaned + above[entry], ""
            elif "#" in above[entry]:
                orphaned += above[entry]
        bracketed = all(e.span.style == "flow" and e.span.entries for e in old.entries)
        rows = []
        for continued, key, value in pairing:
            if continued is not None:
                body = self._entry(continued, key, value, column)
            elif bracketed and key is None and len(in_brackets(value)) < 100:
                body = f"- {in_brackets(value)}"
            else:
                body = self.writer.entry(key, value, column)
            rows.append((above[continued] if continued else "") + " " * column + body)
        written = "\n".join([*rows, orphaned.rstrip("\n")] if orphaned else rows)
        return start, written.lstrip(" \n") if inline else written

    def _entry(self, entry: Entry, key: str | None, new: Any, column: int) -> str:
        text, old = self.text, entry.span
        head = entry.key.end if entry.key else entry.start
        name = text[entry.start : head] if key in (None, entry.name) else write_scalar(key or "")
        rest = text[old.end : self._line_end(old.end)]
        if self._same(old, new):
            return name + text[head : old.end] + rest
        alike = type(old.value) is type(new) and old.entries and new
        if alike and old.style == "block":
            start, written = self._block(old, new, head)
            return name + text[head:start] + written
        if alike:
            return name + text[head : old.start] + self._flow(old, new) + rest
        if (spliced := self._splice(old, new)) is not None:
            return name + text[head : old.start] + spliced + rest
        short = self.writer.on_one_line(new)
        if short and old.style not in ("block", "|", ">") and old.start < old.end:
            return name + text[head : old.start] + (self._requoted(old, new) or short) + rest
        if old.style in ("block", "|", ">"):
            remark = re.match(r"(?:[:-] *(?:[|>]\S*)?)?( +#.*)?", text[head : self._line_end(head)])
            rest = (remark and remark[1]) or ""
        return self.writer.entry(key, new, column, rest)

    def _requoted(self, old: Span, new: Any, bracketed: bool = False) -> str | None:
        """Quotes that the author chose stay. Those that the old text needed go with the need."""
        if old.style not in ("'", '"') or not isinstance(new, str):
            return None
        chosen = write_scalar(old.value, bracketed) == old.value
        needed = write_scalar(new, bracketed) != new
        return in_quotes(new, old.style == "'") if chosen or needed else None

    def _splice(self, old: Span, new: Any) -> str | None:
        """Changes words inside text that runs over several lines, without wrapping it afresh."""
        source, was = self.text[old.start : old.end], old.value
        if self.distrusted or "\n" not in source or not type(was) is type(new) is str:
            return None
        same = Prefix.similarity(was, new)
        tail = Postfix.similarity(was[same:], new[same:])
        opening = source.index("\n") if old.style in ("|", ">") else len(old.style)
        body = source[opening : len(source) - (old.style in ("'", '"'))]
        indent = re.findall(r"\n *(?=\S)", source)[:1] or ["\n"]
        start = _pass(body, " " * (old.style in ("|", ">")) + was[:same])
        end = len(body) - _pass(body[::-1], was[len(was) - tail :].rstrip("\n")[::-1])
        middle = new[same : len(new) - tail].replace("\n", indent[0])
        spliced = source[: opening + start] + middle + source[opening + end :]
        return spliced if _reads_as(f"k: {spliced}\n", {"k": new}) else None

    def _flow(self, old: Span, new: Any) -> str:
        text, entries = self.text, old.entries
        gaps = [text[a.span.end : b.start] for a, b in pairwise(entries)]
        usual = re.sub(r" *#.*", "", gaps[-1]) if gaps else ", "
        parts = []
        for entry, key, value in _pair(old, new):
            if entry is None:
                parts.append(in_brackets(value if key is None else {key: value}))
                parts[-1] = parts[-1] if key is None else parts[-1][1:-1]
            else:
                parts.append(self._flow_entry(entry, key, value))
        between = [*gaps, *[usual] * len(parts)][: len(parts) - 1]
        body = "".join(gap + part for gap, part in zip(["", *between], parts, strict=True))
        opening, closing = text[old.start : entries[0].start], text[entries[-1].span.end : old.end]
        if not opening and len(parts) > 1:  # as in [narrate: Hello]
            opening, closing = "{", "}"
        return opening + body + closing

    def _flow_entry(self, entry: Entry, key: str | None, new: Any) -> str:
        old = entry.span
        if self._same(old, new):
            value = self.text[old.start : old.end] or "null"
        elif type(old.value) is type(new) and old.entries and new:
            value = self._flow(old, new)
        else:
            value = self._requoted(old, new, True) or in_brackets(new)
        if entry.key is None or key is None:
            return value
        name = self.text[entry.start : entry.key.end] if key == entry.name else in_brackets(key)
        colon = self.text[entry.key.end : old.start]
        return name + (colon if colon.endswith((" ", "\n")) else ": ") + value


def _pass(source: str, words: str) -> int:
    """How much of the source stands for these words. Any run of white space stands for another."""
    index = 0
    for piece in re.findall(r"\s+|\S", words):
        if piece.isspace():
            index = len(source) - len(source[index:].lstrip())
        else:
            index = source.find(piece, index) + 1
    return index
