"""Parts of the page and its clickable links, and the question that offers those links."""

from collections.abc import Callable
from itertools import groupby

from msgspec.structs import replace

from footlights.engine import blanks, page
from footlights.engine.doing import Doing
from footlights.engine.events import Audience, ChosenEvent
from footlights.engine.state import Mark, Offer, Question, Standing, Thread
from footlights.engine.world import World
from footlights.movie.format.actions.flow import MAX_CHOICES, Ask, Choice
from footlights.movie.format.actions.page import Clickable, Part, Rewrite
from footlights.movie.prose import plain_text

CLICK = "(click)"
"""Stands for the cue of a thread that a click began."""


def _target(standing: Standing, name: str, words: bool) -> Callable[[Mark], bool]:
    if not words:
        return lambda mark: name in mark.parts
    standing.marks, wanted = page.pick_out(standing.marks, name)
    return wanted


def open_pen(action: Part | Rewrite, doing: Doing) -> int | None:
    """Where the action's steps are to write. None if the page has no such place."""
    pen = doing.world.number()
    if isinstance(action, Part):
        page.write(doing, [Mark(pen=pen, parts=(action.part,))])
        return pen
    name, side, found = doing.text(action.rewrite, action.where), action.writes, False
    for standing in page.pages(doing):
        wanted = _target(standing, name, action.words)
        found |= any(map(wanted, standing.marks))
        standing.marks = page.at_each_run(
            standing.marks, wanted, lambda run: page.beside(run, pen, side)
        )
    return pen if found else None


def _linked(mark: Mark, choice: str | None) -> Mark:
    return replace(mark, offer=choice, span=mark.span and replace(mark.span, choice=choice))


def offer(action: Clickable, doing: Doing, scene: str, link: str) -> None:
    """Makes the marks that the action names a link, unless they are one already."""
    state, name = doing.world.state, doing.text(action.clickable, action.where)
    pen = doing.world.number()
    choice = name if name not in state.offers else f"{name}~{pen}"

    def bind(run: list[Mark]) -> list[Mark]:
        kept = {variable: doing.read(variable) for variable in action.keep}
        state.offers[choice] = Offer(scene, link, pen, kept)
        run = [_linked(mark, choice) for mark in run]
        side = "before" if action.writes == "before" else "after"
        return run if action.writes == "here" else page.beside(run, pen, side)

    for standing in page.pages(doing):
        named = _target(standing, name, action.words)

        def wanted(mark: Mark, named: Callable[[Mark], bool] = named) -> bool:
            written = not action.words and mark.span is not None and mark.span.choice == name
            return mark.offer is None and (written or named(mark))

        standing.marks = page.at_each_run(standing.marks, wanted, bind)
    if action.writes == "here" and choice in state.offers:
        page.write(doing, [Mark(pen=pen)])


def _labels(world: World, audience: Audience) -> dict[str, str]:
    """The links on these viewers' pages, each with the words of its first run."""
    labels: dict[str, str] = {}
    for viewer in () if blanks.holds_up_links(world, audience) else world.viewers(audience):
        for choice, run in groupby(world.state.standing[viewer].marks, lambda mark: mark.offer):
            if choice is not None and (blocks := page.lay_out(list(run))):
                labels.setdefault(choice, plain_text(blocks).replace("\n", " ") or choice)
    return dict(list(labels.items())[:MAX_CHOICES])


def as_ask(question: Question) -> Ask:
    return Ask.model_construct(choices=dict.fromkeys(question.labels, Choice.model_construct()))


def settle(world: World) -> bool:
    """Keeps each browsing thread's question true to the page. Says whether a thread can go on."""
    state = world.state
    browsers = [thread for thread in state.threads if thread.waits == "links"]
    for thread in browsers:
        asked = thread.question
        if asked and not world.rewritten:
            continue
        labels = _labels(world, thread.audience)
        if asked and asked.labels == labels:
            continue
        frame = next(frame for frame in state.frames if frame.id == thread.frame)
        scene, thread.question = thread.scene or frame.scene, None
        if asked:
            closed = ChosenEvent(asked.id, scene, thread.link or "", None, None, [])
            world.emit(closed, asked.audience)
        if labels:
            number = world.number()
            thread.question = Question(
                number, thread.audience, state.tick, None, None, labels, {}, {}
            )
        elif all(other.waits in ("links", "others") for other in state.threads):
            thread.link, thread.waits = world.movie.scenes[scene].links[thread.link or ""].next, ""
            return True
    return False


def click(browser: Thread, choice: str, doing: Doing) -> None:
    """Starts a link's steps, in a thread that ends when it comes back to the link."""
    world, state = doing.world, doing.world.state
    offered = state.offers[choice]
    link = world.movie.scenes[offered.scene].links[offered.link]
    assert isinstance(link.action, Clickable)
    state.variables |= offered.kept
    for standing in page.pages(doing) if not link.action.again else ():
        if link.action.writes == "instead":
            standing.marks = [mark for mark in standing.marks if mark.offer != choice]
        else:
            standing.marks = [_linked(m, None) if m.offer == choice else m for m in standing.marks]
    thread = Thread(world.number(), browser.frame, CLICK, link.branches["do"], browser.audience)
    thread.scene, thread.rejoins, thread.pens = offered.scene, offered.link, [("", offered.pen)]
    state.threads.append(thread)
    state.busy = True
