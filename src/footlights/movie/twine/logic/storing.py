"""Reads and sets a story's variables, as steps of a movie."""

from abc import ABC, abstractmethod
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from typing import Any

from footlights.movie.twine.knowledge import Knowledge
from footlights.movie.twine.logic import records
from footlights.movie.twine.logic.records import Record, Shape, leaves
from footlights.movie.twine.logic.terms import (
    UNDEFINED,
    Term,
    Unconvertible,
    constant,
    formula,
    source_of,
    term,
    variable,
)
from footlights.movie.twine.logic.texts import OWN, as_shown, own_variable
from footlights.movie.twine.logic.variables import INTO, inside

MAX_FIELDS, MAX_NESTING = 500, 5
MAX_NEW_KEYS = 40
"""The texts that a key which is worked out may be."""
MAX_WORK = 20_000
_EMPTY = (UNDEFINED, term("list"), constant(0), constant(""))


@dataclass
class Original:
    """The object that a temporary variable is a copy of."""

    place: Term
    looped: bool
    changed: bool = False


@dataclass
class Trace:
    """How one passage uses variables, by their paths."""

    reads: list[str] = field(default_factory=list)
    writes: list[str] = field(default_factory=list)
    sure: set[str] = field(default_factory=set)
    """Those that it must have set by now."""
    stale: dict[str, None] = field(default_factory=dict)
    """Its temporary ones that it may read before it sets them."""
    aliases: dict[str, str] = field(default_factory=dict)
    originals: dict[str, Original | None] = field(default_factory=dict)
    """None for a copy whose original cannot be told."""


class Storing(ABC):
    def __init__(self, known: Knowledge, trace: Trace, passage: str, at: int) -> None:
        self.known, self.variables, self.trace = known, known.variables, trace
        self.passage, self.at = passage, at
        self.steps: list[dict[str, Any]] = []
        """What must be done before the expression is worked out."""
        self.doubts: list[str] = []
        """What was converted only roughly."""
        self._made = self._work = 0

    @abstractmethod
    def value(self, given: Term) -> Shape: ...

    def count_work(self) -> None:
        self._work += 1
        if self._work > MAX_WORK:
            raise Unconvertible("it is too long for one expression")

    def kind(self, shape: Shape) -> str:
        return shape.kind if isinstance(shape, Record) else self.variables.kind(shape)

    def source(self, lowered: Term) -> str:
        return source_of(lowered, self.variables.name)

    def written(self, lowered: Term) -> str | bool | int:
        """It as YAML reads best."""
        if lowered.op == "value" and isinstance(lowered.value, bool):
            return lowered.value
        whole = lowered.number is not None and lowered.number.is_integer()
        return int(lowered.value) if whole else self.source(lowered)

    def fresh(self, hint: str) -> Term:
        self._made += 1
        return variable(self.path(own_variable(hint, f"{self.at}.{self._made}")) or "")

    def held(self, shape: Any, always: bool = False) -> Any:
        """The value as it is now, in a variable that nothing else changes."""
        if not always and all(leaf.op == "value" for leaf in leaves(shape)):
            return shape
        holder = self.fresh("value")
        self.assign(holder, shape)
        return self.value(holder)

    def once(self, lowered: Term) -> Term:
        """The value, in a form that can be repeated without drawing on chance again."""
        held: Term = self.held(lowered) if lowered.by_chance else lowered
        return held

    def position(self, access: Term, key: Term) -> Term:
        return key if access.value == 1 else term("+", key, constant(1))

    def path(self, given: Term, making: bool = False) -> str | None:
        """Of a variable or of one of its fields. None for anything else."""
        if given.op == "variable":
            path = self.trace.aliases.get(str(given.value), str(given.value))
            return f"{path} \2{self.passage}" if path[0] == OWN and "\2" not in path else path
        if given.op != "member" or given.args[1].op != "value":
            return None
        whole, key = self.path(given.args[0], making), given.args[1]
        if whole is None:
            return None
        kind = self.variables.kinds.get(whole, "")
        key = self.position(given, key) if kind == "rows" and key.text is None else key
        named = key.text not in (None, "length") and kind not in ("list", "text", "rows")
        if making and (named or kind == "record"):
            self._shape(whole, Record({key.value: UNDEFINED}))
        known = kind != "list" and key.value in self.variables.keys.get(whole, ())
        return inside(whole, key.value) if known else None

    def read(self, path: str) -> Shape:
        self.count_work()
        kind, keys = self.variables.kinds.get(path, ""), self.variables.keys.get(path, ())
        if keys or kind == "record":
            return Record({key: self.read(inside(path, key)) for key in keys}, kind)
        self.trace.reads.append(path)
        if path.startswith("_") and path not in self.trace.sure:
            self.trace.stale[path] = None
        return variable(path)

    def assign(self, target: Term, shape: Shape) -> None:
        if (path := self.path(target, making=True)) is not None:
            if shape == UNDEFINED and target.op == "member":
                self.variables.may_lack(path)
            self._store(path, shape)
            return
        if target.op != "member":
            raise Unconvertible("a movie can set only its variables")
        whole, key = (
            self.value(target.args[0]),
            self.once(records.plain(self.value(target.args[1]))),
        )
        if self.kind(whole) == "record" and (path := self.path(target.args[0])) is not None:
            self._make_room(path, key)
            whole = self.read(path)
        shape = records.BLANK if shape == UNDEFINED else shape
        if isinstance(whole, Record) and whole.kind != "list":
            key = self.position(target, key) if whole.kind == "rows" else key
            changed: Shape = records.with_field(whole, key, self.held(shape))
        elif key.text is None and self.kind(whole) != "text":
            changed = records.with_item(whole, self.position(target, key), shape)
        else:
            raise Unconvertible("a movie cannot change this part of a value")
        self.assign(target.args[0], changed)

    def _make_room(self, path: str, key: Term) -> None:
        """Gives an object a field for each quoted text that the key may be."""
        texts = self.variables.spellings(key)
        new = [text for text in texts if text not in self.variables.keys[path]]
        if len(new) > MAX_NEW_KEYS:
            self.doubts.append("it can set only the keys that the story writes out")
        else:
            self._shape(path, Record(dict.fromkeys(filter(None, new), UNDEFINED)))

    def _shape(self, path: str, record: Record) -> None:
        keys = self.variables.keys[path]
        if path.count(INTO) >= MAX_NESTING or len(keys | record.fields) > MAX_FIELDS:
            raise Unconvertible("this object is too large")
        self.variables.holds(path, record.kind)
        keys.update(dict.fromkeys(record.fields))

    def _store(self, path: str, shape: Shape) -> None:
        if shape != UNDEFINED:
            self.variables.assigned.add(path.partition(INTO)[0])
        if isinstance(shape, Record):
            self._shape(path, shape)
        keys = list(self.variables.keys.get(path, ()))
        if keys or self.variables.kinds.get(path) == "record":
            if isinstance(shape, Term) and shape not in _EMPTY:
                raise Unconvertible("elsewhere this variable holds an object")
            for key in keys:
                if isinstance(shape, Term):
                    self._store(inside(path, key), shape if shape.op == "list" else UNDEFINED)
                elif key in shape.fields or shape.kind == "list":
                    self._store(inside(path, key), records.field(shape, key))
                else:
                    self.variables.may_lack(inside(path, key))
                    self._store(inside(path, key), UNDEFINED)
        elif isinstance(shape, Term) and shape != variable(path):
            self._set(path, shape)

    def _set(self, path: str, lowered: Term) -> None:
        if len(self.steps) > 4 * MAX_FIELDS:
            raise Unconvertible("this object is too large")
        if lowered == UNDEFINED:
            first = self.variables.unset(path)
            lowered = term("list") if isinstance(first, list) else constant(first)
        else:
            lowered = as_shown(lowered) if self.kind(lowered) == "text" else lowered
            self.variables.given(path, lowered)
        action, right = "set", lowered.args[-1] if lowered.args else lowered
        adds = lowered.op == "+" or (lowered.op == "-" and right.number is not None)
        if adds and lowered.args[0] == variable(path):
            action, lowered = "add", right if lowered.op == "+" else term("negate", right)
        self.steps.append({action: {self.variables.name(path): self.written(lowered)}})
        self.trace.writes.append(path)
        self.trace.sure.add(path)

    @contextmanager
    def for_each(self, item: Term, items: Shape) -> Iterator[None]:
        """The steps made inside are done for each item."""
        if isinstance(items, Record) and items.kind != "list":
            raise Unconvertible("a movie cannot search a nested list")
        count = self.fresh("count")
        self.assign(count, constant(0))
        outer, self.steps = self.steps, []
        self.assign(count, formula("a + 1", count))
        self.assign(item, records.each(lambda a: formula("a[b]", a, count), "record", items))
        yield
        more = formula("a < length(b)", count, next(leaves(items), term("list")))
        self.steps = [*outer, {"while": self.source(more), "do": self.steps}]
