"""Actions that make the page a thing to explore: links with steps, and parts that change."""

from typing import Annotated, Literal

from footlights.movie.format.actions.action import Action, Step
from footlights.movie.format.actions.flow import Go
from footlights.movie.format.fields import Alone, SceneName, Several, VariableName, Words
from footlights.movie.format.formulas import Text
from footlights.movie.format.hints import Hint

Side = Literal["instead", "before", "after"]
ByWords = Annotated[bool, Hint(title="These are words on the page", more=True)]


class Writing(Action):
    """An action whose steps write in a place of their own on the page."""

    scripted = True

    do: Annotated[Several[Step], Hint(title="Steps")] = []
    """The steps."""

    def blocks(self) -> dict[str, list[Action]]:
        return {"do": self.do}

    def hollow(self) -> Action:
        return self.model_copy(update={"do": []})


class Part(Writing):
    """Name what some steps write on the page, so that it can be rewritten or clicked."""

    key = "part"
    hint = Hint(phrase="Name a part of the page {part} {do}")
    part: Annotated[Words, Hint(title="Name", first="status")]
    """Its name. Several parts may share one."""


class Rewrite(Writing):
    """Write in a part of the page. If the page has no such part, the steps are skipped."""

    key = "rewrite"
    hint = Hint(phrase="Rewrite a part of the page {rewrite} {do}")
    rewrite: Annotated[Text, Hint(title="Part", first="status")]
    """The part's name."""
    words: ByWords = False
    """What is named is not a part but these words, wherever the page has them."""
    writes: Annotated[Side, Hint(title="Where")] = "instead"
    """Where the steps write: in place of what is there, before it, or after it."""


class Clickable(Writing):
    """Give steps to a link that is on the page. They run if it is clicked during `browse`."""

    key = "clickable"
    hint = Hint(phrase="When this is clicked {clickable} {do}")
    clickable: Annotated[Text, Hint(title="Link", first="door")]
    """The name of a link, as in `[the door](#door)`, or of a part."""
    words: ByWords = False
    """What is named is not a link but these words, wherever the page has them."""
    writes: Annotated[Literal[Side, "here"], Hint(title="Where its steps write")] = "after"
    """In place of the link, before it, after it, or `here`, where the page has got to."""
    again: Annotated[bool, Hint(title="Can be clicked again", more=True)] = False
    """It stays a link after a click."""
    keep: Annotated[Several[VariableName], Hint(title="Remembers", more=True)] = []
    """Variables that a click sets back to what they are now, for a link made in a loop."""
    go: Annotated[SceneName | None, Hint(title="Go to scene")] = None
    """The scene that follows its steps."""

    def blocks(self) -> dict[str, list[Action]]:
        return {"do": [*self.do, *([Go(go=self.go, where=self.where)] if self.go else [])]}

    def hollow(self) -> Action:
        return self.model_copy(update={"do": [], "go": None})


class Browse(Action):
    """Offer the page's clickable links, until none is left and no other steps are under way."""

    key = "browse"
    bare = True
    scripted = True
    hint = Hint(phrase="Let the players click the page's links")
    browse: Alone = True
    """Written as the word alone."""
