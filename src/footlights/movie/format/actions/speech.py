"""Actions that put words before the players."""

from typing import Annotated

from footlights.movie.format.actions.action import Action, Directed
from footlights.movie.format.fields import (
    Alone,
    CharacterName,
    Feeling,
    Level,
    Seconds,
    SoundFile,
    Words,
)
from footlights.movie.format.figures import Move
from footlights.movie.format.formulas import RichText, Text
from footlights.movie.format.hints import Hint


class Spoken(Action):
    """Words that hold the floor until they have been heard."""

    voice: Annotated[SoundFile | None, Hint(title="Recording")] = None
    """A recording of the words. They last as long as it does. Left out, the file named for the
    line in `recordings/`, or else in `voices/`."""
    seconds: Annotated[Seconds | None, Hint(title="Lasts", first=3)] = None
    """How long the words stay. Left out, long enough to read."""
    id: Annotated[Words | None, Hint(title="Fixed name")] = None
    """A name that stays the same when the words are edited."""


class Say(Spoken):
    """Speak a line. `charon: Who goes there?` is short for this. In a diagram it is a bubble."""

    key = "say"
    needs_who = True
    hint = Hint(phrase="Say {say}")
    say: Annotated[Text, Hint(title="Words", first="Hello!")]
    """The words."""
    who: CharacterName | None = None
    """The speaker. In a diagram or temper, left out for oneself."""
    feeling: Feeling | None = None
    """How it is said. Left out, the speaker's mood."""
    perform: Annotated[Move | None, Hint(title="Movement")] = None
    """A movement that goes with it."""


class Narrate(Spoken):
    """Show narration in a panel, and wait while it is read."""

    key = "narrate"
    scripted = True
    hint = Hint(phrase="Narrate {narrate}")
    narrate: Annotated[RichText, Hint(title="Words", first="Once upon a time…")]
    """The words, with simple formatting."""


class Write(Action):
    """Add prose to the page, which stays until the scene ends. The script does not wait."""

    key = "prose"
    hint = Hint(phrase="Write on the page {prose}")
    prose: Annotated[RichText, Hint(title="Words", first="Once upon a time…")]
    """The words, with simple formatting. A link to `#name` picks that choice."""
    inline: Annotated[bool, Hint(title="Runs on", more=True)] = False
    """It is no paragraph of its own. The spaces and line breaks at its ends part it from the
    inline prose before and after it."""


class Clear(Action):
    """Clear the page of prose."""

    key = "clear"
    bare = True
    hint = Hint(phrase="Clear the page")
    clear: Alone = True
    """Written as the word alone."""


class Title(Action):
    """Show a title card."""

    key = "title"
    hint = Hint(phrase="Show a title {title}")
    title: Annotated[Text, Hint(first="Chapter one")]
    """The large words."""
    subtitle: Text | None = None
    """The small words under them."""
    seconds: Annotated[Seconds, Hint(title="Lasts")] = 4
    """How long it shows. A script waits for it."""


class Feel(Directed):
    """Give a character a feeling. Past their threshold, they react."""

    key = "feel"
    hint = Hint(phrase="Feel {feel}")
    feel: Annotated[Feeling, Hint(title="Feeling", first="happy")]
    """The feeling."""
    level: Level = 1
    """How much it adds to their level."""
