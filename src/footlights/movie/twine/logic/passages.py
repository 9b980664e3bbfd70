"""What an expression can ask about passages: how often they were seen, and their tags."""

from typing import TYPE_CHECKING

from footlights.movie.twine.logic.records import joined
from footlights.movie.twine.logic.terms import Term, Unconvertible, call, constant, formula, term

if TYPE_CHECKING:
    from footlights.movie.twine.logic.lowering import Lowering

_HERE = call("scene")
_COUNTS = ("visited", "visits", "visit", "passage.visits")


def asked(lowering: "Lowering", name: str, args: tuple[Term, ...]) -> Term | None:
    """None if the call is about something else."""
    if name in _COUNTS:
        counts = [_visits(lowering, passage) for passage in args or (_HERE,)]
        return counts[0] if len(counts) == 1 else call("min", *counts)
    if name in ("visited:", "hasVisited", "State.hasPlayed") and args:
        return joined("and", [formula("a > 0", _visits(lowering, one)) for one in args], True)
    if name == "visitedTags" and len(args) == 1:
        return joined("+", [_visits(lowering, n) for n in _tagged(lowering, args[0]).args], False)
    if name == "Story.has" and len(args) == 1 and args[0].text is not None:
        return constant(args[0].text in lowering.known.passages)
    if name in ("story.name", "Story.title", "Story.name"):
        return constant(lowering.known.title)
    if name in (".includes", ".contains") and len(args) == 2:
        return has_tag(lowering, args[1], args[0])
    return None


def has_tag(lowering: "Lowering", tag: Term, tags: Term) -> Term | None:
    """None unless `tags` are those of a passage."""
    if tags.op == "call" and tags.value == "tags":
        passage = tags.args
    elif tags.op == "member" and tags.args[1].text == "tags" and tags.args[0].value == "passage:":
        passage = tags.args[0].args
    else:
        return None
    return term("in", lowering.scalar(passage[0]) if passage else _HERE, _tagged(lowering, tag))


def _tagged(lowering: "Lowering", tag: Term) -> Term:
    if tag.text is None:
        raise Unconvertible("a tag is converted only if it is written out")
    lowering.known.tags.add(tag.text)
    passages = lowering.known.passages.values()
    return term("list", *(constant(p.name) for p in passages if tag.text in p.tags))


def _visits(lowering: "Lowering", passage: Term) -> Term:
    """A movie's own count takes in the times that a scene was called, and Twine's does not."""
    known, name = lowering.known, passage if passage is _HERE else lowering.scalar(passage)
    if name is _HERE and lowering.passage not in known.included:
        return call("visits")
    if name.text is not None and name.text not in known.included:
        return call("visits", name) if name.text in known.passages else constant(0)
    return formula("tally(history() + scene(), a)", name)
