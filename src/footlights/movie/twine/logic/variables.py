"""A story's variables: what each holds, and its name and first value in the movie.

A path is a variable's name and then the keys that lead into it. All that is learnt of one only
ever grows, so a story is converted again until nothing more is learnt.
"""

import re
from collections import defaultdict

from footlights.movie.expressions.parsing import KEYWORDS
from footlights.movie.expressions.values import Item, Value, show
from footlights.movie.twine.logic.terms import Term
from footlights.movie.twine.logic.texts import OWN

INTO = "\0"
MAX_TEXTS = 300
"""That are remembered of one variable."""

_KINDS = ("", "flag", "number", "text", "record", "list", "rows")
"""A variable that is given two kinds of value counts as the later of these."""
_OF_CALLS = dict.fromkeys(("join", "upper", "lower", "scene"), "text")
_OF_CALLS |= dict.fromkeys(("range", "shuffled", "history"), "list")
_DIGITS = [str(n) for n in range(101)]
"""What a number in a name is taken to be."""


def inside(path: str, key: Item) -> str:
    return f"{path}{INTO}{show(key)}"


class Variables:
    def __init__(self, unset_is_zero: bool) -> None:
        self.unset_is_zero = unset_is_zero
        self.kinds: dict[str, str] = {}
        self.keys: dict[str, dict[Item, None]] = defaultdict(dict)
        self.texts: dict[str, dict[str, None]] = defaultdict(dict)
        """The quoted texts that may end up in each."""
        self.tested: set[str] = set()
        """Those that the story asks whether it has set. They start as empty text."""
        self.optional: set[str] = set()
        """Fields that their object may lack."""
        self.compared: set[str] = set()
        """Those compared with false or 0, which tells unset from false."""
        self.searched: set[str] = set()
        """Those that are used as lists."""
        self.assigned: set[str] = set()
        """Those that the story sets, without their keys."""
        self.joined: set[str] = set()
        """Quoted texts that are only part of a variable's value."""
        self.typed: set[str] = set()
        """Those that may hold what a reader typed."""
        self.names: dict[str, str] = {}
        self._counts: dict[str, int] = {}

    def forget_names(self) -> None:
        self.names, self._counts = {}, {}

    def learnt(self) -> int:
        """Grows with what is known."""
        tables = (
            self.keys.values(),
            self.texts.values(),
            [self.tested, self.compared, self.assigned, self.optional, self.typed],
        )
        ranks = sum(map(_KINDS.index, self.kinds.values()))
        return ranks + sum(len(entry) for table in tables for entry in table)

    def name(self, path: str) -> str:
        if path not in self.names:
            root, *keys = path.split(INTO)
            root = f"_{root[1:].split()[0]}" if root.startswith(OWN) else root
            stem = re.sub(r"\W", "_", "_".join((root, *keys)))[:60]
            stem = f"_{stem}" if not stem or stem[0].isdigit() else stem
            name = stem = stem + "_" * (stem.casefold() in KEYWORDS)
            while name in self._counts:
                self._counts[stem] += 1
                name = f"{stem}{self._counts[stem]}"
            self.names[path], self._counts[name] = name, 1
        return self.names[path]

    def holds(self, path: str, kind: str) -> None:
        self.kinds[path] = max(self.kinds.get(path, ""), kind, key=_KINDS.index)

    def may_lack(self, path: str) -> None:
        self.optional.add(path)
        for key in self.keys.get(path, ()):
            self.may_lack(inside(path, key))

    def may_be_typed(self, path: str) -> None:
        """It can then be another text than any that the story quotes."""
        self.typed.add(path)
        self.given(path, Term("value", value=""))

    def given(self, path: str, value: Term) -> None:
        if value.op == "variable" and value.value in self.typed:
            self.typed.add(path)
        if INTO in path and value.op == "variable" and value.value in self.optional:
            self.optional.add(path)
        self.holds(path, self.kind(value))
        if value.op == "+" and self.kind(value) == "text":
            self.joined.update(part.text for part in value.walk() if part.text)
        for text in self.texts_in(value):
            if len(self.texts[path]) < MAX_TEXTS:
                self.texts[path][text] = None

    def texts_in(self, value: Term) -> list[str]:
        """The quoted texts that it may give, or be made of."""
        if value.op == "variable":
            return list(self.texts.get(str(value.value), ()))
        if self.kind(value) in ("flag", "number"):
            return []
        parts = value.args[1:] if value.op == "if" else value.args
        own = [] if value.text is None else [value.text]
        return list(dict.fromkeys([*own, *(t for part in parts for t in self.texts_in(part))]))

    def spellings(self, value: Term) -> list[str]:
        """The whole texts that it may give, as far as they are quoted in the story."""
        if value.op != "+" or self.kind(value) != "text":
            return self.texts_in(value)
        left, right = (self.spellings(arg) or _DIGITS for arg in value.args)
        return [a + b for a in left[:MAX_TEXTS] for b in right[:MAX_TEXTS]][: 10 * MAX_TEXTS]

    def kind(self, value: Term) -> str:
        """Empty if it is not known."""
        match value.op:
            case "value":
                return {bool: "flag", str: "text"}.get(type(value.value), "number")
            case "variable":
                return self.kinds.get(str(value.value), "")
            case "list":
                return "list"
            case "[]" | "call" if value.op == "[]" or value.value == "pick":
                items = value.args[0].args if value.args[0].op == "list" else ()
                return max(map(self.kind, items), key=_KINDS.index, default="")
            case "call" if value.value == "slice":
                return self.kind(value.args[0])
            case "call":
                return _OF_CALLS.get(str(value.value), "number")
            case "if" if value.args[2].text == "":
                # That is how a missing field reads, which says nothing of the others.
                return self.kind(value.args[1])
            case "+" | "-" | "if":
                kinds = [self.kind(arg) for arg in value.args[-2:]]
                widest = max(kinds, key=_KINDS.index)
                return "" if value.op == "+" and "" in kinds and widest == "number" else widest
            case "*" | "/" | "%" | "negate":
                return "number"
        return "flag"

    def unset(self, path: str) -> Value:
        kind = self.kinds.get(path)
        if path in self.tested:
            return ""
        if path in self.compared:
            return 0.0
        if kind == "list" or (not kind and path in self.searched):
            return []
        if kind == "text" and not self.unset_is_zero:
            return ""
        return False if kind == "flag" else 0.0

    def declared(self) -> dict[str, Value | int]:
        """Each that the movie uses with its first value, and the temporary ones last."""
        firsts = {name: self.unset(path) for path, name in self.names.items()}
        ordered = sorted(firsts, key=lambda name: name.startswith("_"))
        return {name: 0 if type(firsts[name]) is float else firsts[name] for name in ordered}
