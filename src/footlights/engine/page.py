"""The page: each viewer's row of marks, which is laid out and told once a tick.

A pen is a mark at which some steps write. What they write goes just before it, and lies in the
same parts as it does.
"""

from collections.abc import Callable, Iterator
from itertools import groupby

from msgspec.structs import replace

from footlights.engine.doing import Doing, does
from footlights.engine.events import ClearEvent, ProseEvent
from footlights.engine.state import Mark, Standing
from footlights.engine.world import World
from footlights.movie.format.actions import speech
from footlights.movie.prose import Block, Span, plain_text

MAX_MARKS = 20_000
"""On one page. Past this, its older half is dropped."""
_BLANK_LINE = "\n\n"


def pages(doing: Doing) -> Iterator[Standing]:
    """Those that an action changes."""
    doing.world.rewritten = True
    return (doing.world.state.standing[viewer] for viewer in doing.world.viewers(doing.audience))


def write(doing: Doing, marks: list[Mark]) -> None:
    for standing in pages(doing):
        row = standing.marks
        if doing.pen is None:
            row += marks
        else:
            for n in reversed([n for n, mark in enumerate(row) if mark.pen == doing.pen]):
                row[n:n] = [replace(mark, parts=row[n].parts + mark.parts) for mark in marks]
        if len(row) > MAX_MARKS:
            del row[: -MAX_MARKS // 2]


@does(speech.Write)
def _prose(action: speech.Write, doing: Doing) -> None:
    before, after = action.prose.margins if action.inline else (_BLANK_LINE, _BLANK_LINE)
    marks = [Mark(gap=before)]
    for n, block in enumerate(action.prose.lay_out(doing, doing.world.movie.illustrations)):
        if n or block.kind != "paragraph":
            marks.append(Mark(begins=replace(block, spans=[])))
        marks += [Mark(span) for span in block.spans]
    write(doing, [*marks, Mark(gap=after)])


@does(speech.Clear)
def _clear(action: speech.Clear, doing: Doing) -> None:
    tell(doing.world, passing=True)
    doing.world.emit(ClearEvent(), doing.audience)
    for standing in pages(doing):
        standing.page, standing.marks = [], []


def pick_out(row: list[Mark], words: str) -> tuple[list[Mark], Callable[[Mark], bool]]:
    """The row with these words as marks of their own, and a test for those marks."""
    cut: list[Mark] = []
    for mark in row:
        if not words or not mark.span or mark.span.picture or words not in mark.span.text:
            cut.append(mark)
            continue
        pieces = [text for piece in mark.span.text.split(words) for text in (words, piece)][1:]
        cut += [replace(mark, span=replace(mark.span, text=text)) for text in pieces if text]
        if len(cut) > MAX_MARKS:
            return row, lambda _: False
    return cut, lambda mark: bool(mark.span and not mark.span.picture and mark.span.text == words)


def at_each_run(
    row: list[Mark], wanted: Callable[[Mark], bool], change: Callable[[list[Mark]], list[Mark]]
) -> list[Mark]:
    """The row with each unbroken run of wanted marks changed."""
    changed: list[Mark] = []
    for is_wanted, marks in groupby(row, wanted):
        run = list(marks)
        changed += change(run) if is_wanted else run
    return changed


def beside(run: list[Mark], pen: int, side: str) -> list[Mark]:
    """A run with a pen before it, after it or instead of it, in the parts that hold all of it."""
    parts = tuple(part for part in run[0].parts if all(part in mark.parts for mark in run))
    mark = Mark(pen=pen, parts=parts)
    return [mark] if side == "instead" else [mark, *run] if side == "before" else [*run, mark]


def lay_out(row: list[Mark]) -> list[Block]:
    """Gaps add up: to a space, with one line break to a new line, with two to a new paragraph."""
    blocks: list[Block] = []
    gap = ""
    for mark in row:
        gap += mark.gap
        if mark.begins:
            blocks.append(replace(mark.begins, spans=[]))
            gap = ""
        elif mark.span and (mark.span.text or mark.span.picture):
            breaks, kind = gap.count("\n"), blocks[-1].kind if blocks else "rule"
            if kind == "rule" or breaks > (kind == "paragraph"):
                blocks.append(Block("paragraph", []))
            elif gap and blocks[-1].spans:
                blocks[-1].spans.append(Span("\n" if breaks else " "))
            blocks[-1].spans.append(mark.span)
            gap = ""
    return [block for block in blocks if block.spans or block.kind == "rule"]


def _news(standing: Standing) -> ProseEvent | None:
    told = [block for event in standing.page for block in event.blocks]
    blocks = lay_out(standing.marks)
    if blocks[: len(told)] == told:
        added = blocks[len(told) :]
        return ProseEvent(plain_text(added), added) if added else None
    known = {plain_text([block]) for block in told}
    fresh = [block for block in blocks if plain_text([block]) not in known]
    return ProseEvent(plain_text(fresh), blocks, whole=True)


def tell(world: World, passing: bool = False) -> None:
    """Tells viewers how their pages changed. Of a `passing` page, only new words are worth it."""
    if not world.rewritten:
        return
    standings = world.state.standing
    told: list[tuple[ProseEvent, list[str]]] = []
    for viewer, standing in standings.items():
        event = _news(standing)
        if event is None or (passing and not event.text):
            continue
        alike = next((pair for pair in told if pair[0] == event), None)
        if alike is None:
            told.append(alike := (event, []))
        alike[1].append(viewer)
        standing.page = [alike[0]] if event.whole else [*standing.page, alike[0]]
    for event, viewers in told:
        world.emit(event, None if len(viewers) == len(standings) else tuple(viewers))
