"""Short names for files and choices, which stay distinct on Windows and macOS."""

import re
import unicodedata
from collections.abc import Container

_MAX_LENGTH = 40
_WINDOWS_DEVICES = re.compile("con|prn|aux|nul|com[0-9]|lpt[0-9]")


class Namer:
    def __init__(self, fallback: str, reserved: Container[str] = ()) -> None:
        """`fallback` serves for text that has no letter or digit."""
        self.fallback, self.reserved = fallback, reserved
        self.counts: dict[str, int] = {}
        self.taken: set[str] = set()

    def name(self, text: str) -> str:
        """Lower-case words and hyphens, never given before."""
        decomposed = unicodedata.normalize("NFKD", text.upper().casefold()).casefold()
        unaccented = re.sub("(?<=[a-z])[\u0300-\u036f]+|['’]", "", decomposed)
        words = re.findall(r"[^\W_]+", unicodedata.normalize("NFC", unaccented))
        name = stem = "-".join(words)[:_MAX_LENGTH].rstrip("-") or self.fallback
        while name in self.taken or name in self.reserved or _WINDOWS_DEVICES.fullmatch(name):
            self.counts[stem] = self.counts.get(stem, 1) + 1
            name = f"{stem}-{self.counts[stem]}"
        self.taken.add(name)
        return name
