"""Reads pupils' names from a list that was typed, or saved from a spreadsheet."""

import csv
import io
import re
import unicodedata

from charset_normalizer import from_bytes

from footlights.studio.refusals import Refused

MOST_BYTES = 1_000_000
MOST_LETTERS = 80

_WHO = r"(?:(?:pupil|student|child|learner)s? ?)"
_WHOSE = rf"{_WHO}?(?:legal )?"
_HEADINGS = {
    "first": rf"{_WHOSE}(?:first|given|fore|christian) ?names?|first|vorname|prenoms?|nombres?",
    "last": rf"{_WHOSE}(?:last|family|sur) ?names?|last|nachname|nom de famille|apellidos?",
    "whole": rf"{_WHOSE}(?:full ?|display ?)?names?|(?:name of )?{_WHO}|nom|eleves?|alumnos?",
}
_MARK = re.compile(r"^(?:\d+[.):]?|[-*•·])\s+")
_NO_NAME = re.compile(r"#|(?:total|count|sum)\b[^A-Za-z]*(?:$|\d)", re.IGNORECASE)
_ADVICE = 'Put one name on each line, or head their column "Name".'


def tidied(name: str) -> str:
    """Joiners stay, since some scripts spell with them."""
    words = unicodedata.normalize("NFC", name).split()
    shown = (c for c in " ".join(words) if c.isprintable() or c in "\u200c\u200d")
    name = "".join(shown).strip()
    if len(name) > MOST_LETTERS:
        raise Refused(f'"{name[:30]}…" is too long for a name. {_ADVICE}')
    return name


def read_names(content: bytes) -> list[str]:
    if content.startswith((b"PK\x03\x04", b"\xd0\xcf\x11\xe0", b"%PDF", b"{\\rtf")):
        raise Refused("This is a workbook or a document. Save it as CSV or plain text.")
    if len(content) > MOST_BYTES:
        raise Refused("This is too long for a list of pupils.")
    # A few names are too little to tell one old code page from another.
    text = from_bytes(content, cp_isolation=["utf_8", "utf_16", "cp1252"], threshold=10).best()
    if text is None or "\0" in str(text):
        raise Refused('This cannot be read as text. Save it as "CSV UTF-8".')
    rows = _rows(str(text))
    headed = [(n, columns) for n, (_, row) in enumerate(rows) if (columns := _name_columns(row))]
    if headed:
        # A title such as "Pupils" may stand above the real heading.
        start, columns = max(headed, key=lambda it: sum(map(bool, rows[it[0]][1])))
        body = (row for _, row in rows[start:] if _name_columns(row) != columns)
        names = [" ".join(row[n] for n in columns if n < len(row)) for row in body]
    elif len(rows) == 1 and len(_wordy(rows[0][1])) > 2:
        names = _wordy(rows[0][1])
    else:
        names = [_bare_name(line, row) for line, row in rows]
    names = [
        name for name in map(tidied, names) if name.strip("`-=_*") and not _NO_NAME.match(name)
    ]
    if not names:
        raise Refused(f"No names were found. {_ADVICE}")
    return names


def _rows(text: str) -> list[tuple[int, list[str]]]:
    """Those that are not empty, each with its line."""
    text = re.sub(r"(?i)^\"?sep=.\"?", "", text.lstrip("\ufeff"))
    unquoted = re.sub(r'"[^"\n]*"', "", text).splitlines()
    mark = max("\t;|,", key=lambda mark: sum(mark in line for line in unquoted))
    reader = csv.reader(io.StringIO(text, newline=""), delimiter=mark, skipinitialspace=True)
    try:
        rows = [(reader.line_num, [cell.strip() for cell in row]) for row in reader]
    except csv.Error:
        raise Refused(f"Line {reader.line_num} cannot be read. {_ADVICE}") from None
    return [(line, row) for line, row in rows if any(row) and not row[0].startswith("# ")]


def _name_columns(row: list[str]) -> list[int]:
    """Empty unless it is a heading."""
    found: dict[str, int] = {}
    for n, cell in enumerate(row):
        plain = unicodedata.normalize("NFKD", cell).casefold().replace("_", " ").replace("-", " ")
        words = " ".join(re.sub(r"\(.*\)|[^\w\s]", "", plain).split())
        for kind, pattern in _HEADINGS.items():
            if re.fullmatch(pattern, words) and (kind not in found or words.endswith("name")):
                found[kind] = n
    if "first" in found:  # beside a first name, German and French "name" is the family's
        last = found.get("last")
        if last is None and "whole" in found and row[found["whole"]].casefold() in ("name", "nom"):
            last = found["whole"]
        return [found["first"]] if last is None else [found["first"], last]
    return [found[kind] for kind in ("whole", "last") if kind in found][:2]


def _wordy(row: list[str]) -> list[str]:
    """Without numbers, dates, form groups such as 5B, and email addresses."""
    cells = (_MARK.sub("", cell) for cell in row)
    return [c for c in cells if any(map(str.isalpha, c)) and not re.search(r"@|^\S*\d\S*$", c)]


def _bare_name(line: int, row: list[str]) -> str:
    cells = _wordy(row) if sum(map(bool, row)) > 1 else [_MARK.sub("", "".join(row))]
    if len(cells) > 2:
        raise Refused(f"On line {line}, it is not clear which part is the name. {_ADVICE}")
    return " ".join(cells)
