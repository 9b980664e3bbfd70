"""Writes a scene's steps as the data of its file, in as few words as mean the same."""

from collections.abc import Callable
from typing import Any

from footlights.movie.twine.choices import Offer
from footlights.movie.twine.escaping import write_prose
from footlights.movie.twine.page import BLANK_LINE, Piece
from footlights.movie.twine.script import BLOCKS, Script, Step
from footlights.movie.twine.story import Note
from footlights.movie.writing import Commented, Paragraphs, Quoted


def _parted(piece: Piece) -> list[Piece]:
    """Only a piece's first and last blocks can run on, so the rest are written as plain prose."""
    if len(piece.blocks) < 2 or (piece.opens and piece.closes):
        return [piece]
    first, last = int(not piece.opens), len(piece.blocks) - (not piece.closes)
    head = Piece(piece.lead, piece.blocks[:first], "" if first < last else BLANK_LINE)
    whole = Piece("", piece.blocks[first:last], "", opens=True, closes=True)
    return [it for it in (head, whole, Piece("", piece.blocks[last:], piece.trail)) if it.blocks]


class Writer:
    def __init__(self, script: Script, comment: Callable[[list[Note]], str]) -> None:
        self.script, self.comment = script, comment
        self.notes: list[Note] = []
        """Those that await a step to stand above."""

    def data(self, steps: list[Step]) -> list[Any]:
        written: list[Any] = []
        for step in (it for s in steps for it in (_parted(s) if isinstance(s, Piece) else [s])):
            if isinstance(step, Note):
                self.notes.append(step)
                continue
            notes, self.notes = self.notes, []
            entry = self._step(step)
            if entry is None:
                self.notes = notes + self.notes
            elif notes:
                written.append(Commented(entry, self.comment(notes)))
            elif not (written and _merged(written[-1], entry)):
                written.append(entry)
        return written

    def _step(self, step: dict[str, Any] | str | Piece | Offer) -> Any:
        if isinstance(step, str):
            return step
        if isinstance(step, Piece):
            prose = self.script.fill(write_prose(step.blocks))
            if step.blocks and step.opens and step.closes:
                return {"prose": Paragraphs(prose + "\n")}
            prose = step.lead + prose + step.trail
            return {"prose": Quoted(prose), "inline": True} if prose else None
        if isinstance(step, Offer):
            step = {"clickable": step.name, **step.options, **step.onward()}
        entry: dict[str, Any] = {
            key: self.data(it) if key in BLOCKS else it for key, it in step.items()
        }
        if "choices" in entry:
            entry["choices"] = {name: self._step(it) for name, it in entry["choices"].items()}
        entry = {key: it for key, it in entry.items() if it != [] or key == "then"}
        if "while" in entry:
            entry.setdefault("do", [])
        return _shortened(entry) if "then" in entry else entry


def _shortened(branch: dict[str, Any]) -> dict[str, Any] | None:
    """A condition on one step goes on that step."""
    test, then = branch["if"], branch["then"]
    if "else" in branch:
        return branch if then else _shortened({"if": f"not ({test})", "then": branch["else"]})
    if len(then) != 1 or type(then[0]) is Commented:
        return branch if then else None
    only = then[0]
    if isinstance(only, str):
        return branch
    if "if" not in only:
        return {"if": test, **only}
    tests = [str(test), str(only["if"])]
    simple = "else" not in only and not any(w in it for it in tests for w in (" or ", " if "))
    return only | {"if": " and ".join(tests)} if simple and len(tests[1]) < 200 else branch


def _merged(last: Any, entry: Any) -> bool:
    """Adds to the step before, if both only set other variables."""
    last = last.value if type(last) is Commented else last
    for key in ("set", "add"):
        alike = all(type(step) is dict and list(step) == [key] for step in (last, entry))
        if alike and last[key].keys().isdisjoint(entry[key]):
            last[key] = last[key] | entry[key]
            return True
    return False
