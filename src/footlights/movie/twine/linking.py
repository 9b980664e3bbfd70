"""Converts links, and what makes part of the page into one."""

from typing import Any

from footlights.movie.format.actions.flow import MAX_CHOICES
from footlights.movie.twine.choices import Offer, name_for
from footlights.movie.twine.converting import PICTURED, Conversion, convert
from footlights.movie.twine.effects import (
    Capture,
    Case,
    Click,
    Do,
    Go,
    If,
    Part,
    Rewrite,
    Target,
    setting,
)
from footlights.movie.twine.elements import gather_links
from footlights.movie.twine.escaping import double_braces
from footlights.movie.twine.logic.terms import constant, formula
from footlights.movie.twine.logic.texts import OWN, own_variable
from footlights.movie.twine.rewriting import comes_later, named
from footlights.movie.twine.script import Step, writes
from footlights.movie.twine.story import Note
from footlights.movie.twine.targets import host_of, is_address, is_computed, web_address
from footlights.movie.twine.tree import Link, Macro, Node, Styled, Text, is_blank, words_of


@convert.register
def _link(link: Link, conversion: Conversion) -> None:
    targets, origin = conversion.sources.targets, Macro("", [], link.target, link.at)
    passage, url = targets.find(link.target, words_of(link.label)), web_address(link.target)
    label = [] if all(map(is_blank, link.label)) else link.label
    if passage or (not url and is_computed(link.target)):
        to = constant(passage) if passage else conversion.format.target(link.target)
        body = [*link.body, Go(origin, to)]
        if link.setter:
            setter = Macro("", [], link.setter, link.at)
            body.insert(0, Do(setter, conversion.format.read(link.setter)))
        conversion.walk([Click(origin, label or [Text(link.target)], body)])
    elif url:
        with conversion.setting(choice=None, url=url, label=[]):
            conversion.walk(label)
            if not "".join(conversion.now.label or ()).strip():
                conversion.write(host_of(url))
    else:
        conversion.note("link", link.target, link.at, targets.explain(link.target))
        conversion.missing |= set() if is_address(link.target) else {link.target}
        conversion.walk(label or [Text(link.target)])


@convert.register
def _capture(capture: Capture, conversion: Conversion) -> None:
    paths = [str(given.value) for given in capture.variables if given.op == "variable"]
    with conversion.setting(captured=(*conversion.now.captured, *paths)):
        conversion.walk(capture.body)


@convert.register
def _click(click: Click, conversion: Conversion) -> None:
    origin, known, now = click.origin, conversion.known, conversion.now
    first_page = conversion.passage.name == known.start or now.passage.name in known.included
    if click.goes_back and first_page:
        plain = Click(origin, click.on, click.body)
        conversion.walk([If(origin, [Case(origin, formula("length(history()) > 0"), [plain])])])
    elif isinstance(click.on, Target):
        _on_the_page(click, click.on, conversion)
    elif now.silent:
        return
    elif conversion.links >= MAX_CHOICES:
        conversion.note(
            "link", origin.source, origin.at, f"a scene has {MAX_CHOICES} choices at most"
        )
        conversion.walk(click.on)
    else:
        _new_link(click, click.on, conversion)


def _offer(click: Click, conversion: Conversion) -> Offer:
    """It has no name yet."""
    trace, now = conversion.trace, conversion.now
    reads, before = len(trace.reads), len(trace.writes)
    do: list[Step] = conversion.block(click.body, apart=True, clicked=True, loop=None)
    last = do[-1] if do else None
    go = last["go"] if isinstance(last, dict) and "go" in last else None
    offer = Offer("", None, do[: -1 if go else None], go)
    options: dict[str, Any] = offer.options
    if not offer.leaves:
        shows = writes(do, conversion.known.seen) or click.writes == "instead"
        options |= {"writes": click.writes} if shows and click.writes != "after" else {}
        options |= {"again": True} if click.again else {}
    # Each round of a loop, or use of a widget, has temporary variables of its own.
    shared = now.widget or now.passage.name in conversion.known.included
    own = set(trace.writes[now.loop.writes : before]) if now.loop else set()
    kept = [
        path
        for path in dict.fromkeys(trace.reads[reads:])
        if path.split("\0")[0] in now.captured
        or (path[0] in ("_", OWN) and (shared or path in own))
        if path not in trace.writes[before:]
    ]
    options |= {"keep": [*map(conversion.known.variables.name, kept)]} if kept else {}
    return offer


def _new_link(click: Click, label: list[Node], conversion: Conversion) -> None:
    script, offer = conversion.script, _offer(click, conversion)
    notes = [step for step in offer.do if isinstance(step, Note)]
    if click.body and isinstance(click.body[-1], Go) and not offer.leaves:
        script.add(*notes)
        conversion.walk(label)
        return
    words = words_of(gather_links(label))
    way = words, offer.go
    only_leaves = offer.go and not offer.do and all(isinstance(n, Text | Styled) for n in label)
    if not (only_leaves and way in conversion.ways):
        offer.name = conversion.names.name(name_for(words, offer.go))
        conversion.links += 1
    if only_leaves:
        offer.name = conversion.ways.setdefault(way, offer.name)
    steps, page, written = len(script.steps), script.page, list[str]()
    with conversion.setting(choice=offer.name, url=None, label=written):
        conversion.walk(label)
        if not "".join(written).strip():
            conversion.write(offer.go or "→")
    if page is script.page and all(isinstance(step, Note) for step in script.steps[steps:]):
        offer.label = script.fill(
            double_braces(" ".join("".join(written).replace(PICTURED, "").split()))
        )
    script.offer(offer)


def _on_the_page(click: Click, target: Target, conversion: Conversion) -> None:
    origin = click.origin
    if not conversion.now.clicked and comes_later(conversion, target, origin):
        conversion.walk(_put_off(click, conversion))
        return
    if (found := named(conversion, target, origin)) is not None:
        offer = _offer(click, conversion)
        offer.name = found.pop("name")
        offer.options = found | offer.options
        conversion.script.add(offer)
    else:
        convert(Click(origin, [Text("→")], click.body, "instead"), conversion)


def _put_off(click: Click, conversion: Conversion) -> list[Node]:
    """Harlowe makes links of what comes after the macro too. Those wait for the passage's end."""
    origin, body, now = click.origin, click.body, list[Node]()
    if click.writes == "here":
        name = conversion.names.name("reveal")
        now, body = (
            [Part(origin, name, [], sure=True)],
            [Rewrite(origin, Target(name, added=True), body, "after")],
        )
    writing = "after" if click.writes == "here" else click.writes
    late: Node = Click(origin, click.on, body, writing, click.again)
    if conversion.now.depth:
        reached = own_variable("reached", origin.at)
        now.append(setting(origin, reached, constant(True)))
        late = If(
            origin, [Case(origin, reached, [late, setting(origin, reached, constant(False))])]
        )
    conversion.late.append(late)
    return now
