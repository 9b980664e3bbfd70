"""Works out where a link leads."""

import html
import re

from rapidfuzz import fuzz, process

from footlights.movie.twine.formats.macros import literal
from footlights.movie.twine.formats.markup import links_in
from footlights.movie.twine.story import Passage
from footlights.movie.twine.tree import Code, Link, Macro, Node, descendants, words_of

_COMPUTED = re.compile(
    r"""^\s*+(?:_[a-zA-Z]|[\w.]++\(|setup\.|["'].*\+)|\$[a-zA-Z]|\([\w-]++:|<%|^\{.+\}$|\ue002"""
)


def web_address(target: str) -> str | None:
    address = re.sub("^//", "https://", target.strip())
    return address if re.match(r"https?://\w", address, re.IGNORECASE) else None


def host_of(url: str) -> str:
    return re.split("[/?#]", url)[2]


class Targets:
    def __init__(self, passages: list[Passage]) -> None:
        exact = {passage.name: passage.name for passage in passages}
        self._spellings = {name.strip(): name for name in exact} | exact

    def find(self, target: str, label: str = "") -> str | None:
        """The passage. Formats forgive spaces, quotes and entities, and markup as in [[//a//]]."""
        trimmed = target.strip()
        unmarked = label if label == trimmed.strip("/'*_~^") else None
        entities = re.sub(r"&#?\w{1,32};", lambda entity: html.unescape(entity[0]), trimmed)
        spellings = filter(None, (target, trimmed, literal(trimmed), entities, unmarked))
        return next(filter(None, map(self._spellings.get, spellings)), None)

    def mapped(self, nodes: list[Node]) -> set[str]:
        """The distinct targets of a passage's [[links]], as Twine's map counts them."""
        found: set[str] = set()
        for node in descendants(nodes):
            if isinstance(node, Link) and node.bracketed:
                passage = self.find(node.target, words_of(node.label))
                found |= (
                    {passage or node.target} if passage or not is_address(node.target) else set()
                )
            elif isinstance(node, Macro) or (isinstance(node, Code) and node.kind == "script"):
                found.update(
                    filter(None, (self.find(it.target) for it in links_in(node.source, 0)))
                )
        return found

    def explain(self, target: str, outcome: str = "it is kept as text") -> str:
        """Why something leads to no passage."""
        if is_address(target):
            return f"prose links only to http and https addresses, so {outcome}"
        near = process.extractOne(
            target[:200],
            self._spellings.keys(),
            scorer=fuzz.ratio,
            processor=str.casefold,
            score_cutoff=75,
        )
        advice = f'. Did you mean "{near[0]}"?' if near else ""
        return f"no passage has this name, so {outcome}{advice}"


def is_computed(target: str) -> bool:
    return bool(_COMPUTED.search(target))


def is_address(target: str) -> bool:
    return bool(re.match(r"\s*+(?:\w++://|mailto:|tel:)", target))
