"""Actions that steer the story."""

from typing import Annotated, Any

from pydantic import BeforeValidator, Field

from footlights.movie.format.actions.action import Action, Directed, Step
from footlights.movie.format.fields import (
    Alone,
    CueName,
    LevelRange,
    Names,
    PlayerName,
    SceneName,
    Seconds,
    SecondsRange,
    Several,
    VariableName,
    Words,
)
from footlights.movie.format.formulas import Condition, Formula, Text
from footlights.movie.format.hints import Hint
from footlights.movie.format.model import Model
from footlights.movie.format.triggers import Trigger
from footlights.movie.problems import suggest

MAX_CHOICES = 200
MAX_WORDS_LENGTH = 500
"""The letters that a player can say or type at once."""


class Go(Action):
    """Go to another scene. Everyone goes, and all that this scene was doing stops."""

    key = "go"
    leaves = True
    hint = Hint(phrase="Go to scene {go}")
    go: SceneName
    """The scene."""


class Goto(Action):
    """Go to the scene whose name an expression gives."""

    key = "goto"
    leaves = True
    hint = Hint(phrase="Go to the scene named by {goto}", title="Go to a worked-out scene")
    goto: Annotated[Formula, Hint(title="Scene", first="history()[-1]")]
    """The expression. `history()[-1]` is the scene before this one."""


class Undo(Action):
    """Begin the scene before this one again, with the variables that it began with."""

    key = "undo"
    bare = True
    leaves = True
    hint = Hint(phrase="Undo this scene")
    undo: Alone = True
    """Written as the word alone."""


class Call(Action):
    """Play another scene on this stage, then carry on from here."""

    key = "call"
    scripted = True
    hint = Hint(phrase="Visit scene {call} and come back", title="Visit a scene")
    call: SceneName
    """The scene. It returns when its script runs out."""


class Return(Action):
    """Leave a called scene early."""

    key = "return"
    bare = True
    scripted = True
    hint = Hint(phrase="Return from this scene")
    return_: Alone = Field(default=True, alias="return")
    """Written as the word alone."""


class End(Action):
    """End the movie."""

    key = "end"
    leaves = True
    bare = True
    hint = Hint(phrase="End the movie {end}")
    end: Annotated[Words | None, Hint(title="Ending")] = None
    """The name of this ending. Left out, the scene's name."""
    text: Annotated[Text | None, Hint(title="Closing words")] = None
    """Words for the closing card."""


class Wait(Action):
    """Let time pass."""

    key = "wait"
    scripted = True
    hint = Hint(phrase="Wait {wait}")
    wait: Annotated[SecondsRange, Hint(first=1)]
    """Seconds, or a range to pick from."""


class Raise(Action):
    """Send a level to a cue of this scene."""

    key = "cue"
    scripted = True
    hint = Hint(phrase="Raise cue {cue}", title="Raise a cue")
    cue: CueName
    """The cue."""
    level: LevelRange | None = None
    """The level, or a range to pick from. Left out, the cue's threshold."""


class Assign(Directed):
    """Set variables."""

    key = "set"
    needs_who = False
    hint = Hint(phrase="Set {set}", title="Set a variable")
    set: Annotated[dict[VariableName, Formula], Hint(phrase="{key} to {value}")]
    """Each variable and its new value. They are set in the order written."""


class Add(Directed):
    """Add to variables: to a number, to the end of text, or to a list."""

    key = "add"
    needs_who = False
    hint = Hint(phrase="Change {add}", title="Change a variable")
    add: Annotated[dict[VariableName, Formula], Hint(phrase="{key} by {value}", first=1)]
    """Each variable and what to add."""


class Choice(Trigger):
    """One answer to a question. Players can always click it, unless it is hidden."""

    label: Annotated[Text | None, Hint(title="Button")] = None
    """The words on its button. Left out, its first phrase or its name."""
    hidden: Annotated[bool, Hint(title="No button", more=True)] = False
    """It has no button, so players must find its trigger."""
    do: Annotated[Several[Step], Hint(title="Then do")] = []
    """What happens when it is chosen."""
    go: Annotated[SceneName | None, Hint(title="Go to scene")] = None
    """The scene that follows. Left out, the script carries on."""


class Timeout(Model):
    """How long a question stays open."""

    shorthand = [{"type": "number"}]
    hint = Hint(short=["seconds"])

    seconds: Annotated[Seconds, Hint(title="Time allowed", first=20)]
    """The time allowed."""
    choose: Annotated[Words | None, Hint(title="Then choose", among="choices")] = None
    """The choice made if nobody answers. Left out, the script carries on with none."""

    @classmethod
    def expand(cls, data: Any) -> Any:
        return data if isinstance(data, (dict, list)) else {"seconds": data}


class Ask(Action):
    """Put a choice to the players, or ask for their own words, and wait for the answer."""

    key = "ask"
    scripted = True
    hint = Hint(phrase="Ask {ask} {prompt} {choices}", title="Ask a question")
    ask: Annotated[str, Names("player", "anyone", "everyone")] = "anyone"
    """A player; `anyone`, where the first answer counts; or `everyone`, as a vote."""
    prompt: Annotated[Text | None, Hint(title="Question")] = None
    """Words shown above the choices."""
    choices: Annotated[dict[str, Choice], Hint(item="choice", first={"Yes": {}, "No": {}})] = Field(
        default={}, max_length=MAX_CHOICES
    )
    """The answers, by name."""
    into: Annotated[VariableName | None, Hint(title="Keep their words in", more=True)] = None
    """In place of choices: a variable that keeps what a player types or says, as text. It stays
    as it is if no answer comes."""
    longest: Annotated[int, Field(ge=1, le=MAX_WORDS_LENGTH), Hint(unit="letters", more=True)] = 100
    """The most letters that `into` keeps."""
    timeout: Annotated[Timeout | None, Hint(title="Time limit")] = None
    """Left out, the question waits for ever."""

    def verify(self) -> None:
        if self.into is None and not self.choices:
            raise ValueError('this question needs "choices", or "into" with a variable for words.')
        if self.into is not None and self.choices:
            raise ValueError('a question has "choices" or "into", and not both. Ask twice.')
        if self.into is not None and self.ask == "everyone":
            advice = 'Ask one player or "anyone", or use "apart" to ask each.'
            raise ValueError(f"players cannot vote in their own words. {advice}")
        name = self.timeout and self.timeout.choose
        if name and name not in self.choices:
            raise ValueError(f'the timeout has no choice "{name}". {suggest(name, self.choices)}')

    def blocks(self) -> dict[str, list[Action]]:
        return {
            name: [*c.do, *([Go(go=c.go, where=c.where)] if c.go else [])]
            for name, c in self.choices.items()
        }

    def hollow(self) -> Action:
        empty: dict[str, Any] = {"do": [], "go": None}
        choices = {name: choice.model_copy(update=empty) for name, choice in self.choices.items()}
        return self.model_copy(update={"choices": choices})


class Branch(Action):
    """Do some steps if a condition is true, and others if it is not."""

    key = "then"
    hint = Hint(phrase="If {if} {then}", title="If … then")
    then: Several[Step]
    """The steps for when `if` is true."""
    otherwise: Annotated[Several[Step], Hint(title="Otherwise")] = Field(default=[], alias="else")
    """The steps for when it is false."""

    def blocks(self) -> dict[str, list[Action]]:
        return {"then": self.then, "else": self.otherwise}

    def hollow(self) -> Action:
        return self.model_copy(update={"then": [], "otherwise": []})


class While(Action):
    """Repeat some steps for as long as a condition is true."""

    key = "while"
    scripted = True
    hint = Hint(phrase="Repeat while {while} {do}")
    while_: Annotated[Condition, Hint(title="Condition")] = Field(alias="while")
    """Checked before each round."""
    do: Annotated[Several[Step], Hint(first=[{"wait": 1}])]
    """The steps."""

    def blocks(self) -> dict[str, list[Action]]:
        return {"do": self.do}

    def hollow(self) -> Action:
        return self.model_copy(update={"do": []})


class Either(Action):
    """Do one of these, picked at random."""

    key = "either"
    hint = Hint(phrase="Do one at random {either}")
    either: Annotated[list[Several[Step]], Hint(item="option", first=[[], []])]
    """Each is a step, or a list of steps."""

    def blocks(self) -> dict[str, list[Action]]:
        return {str(n): steps for n, steps in enumerate(self.either, 1)}

    def hollow(self) -> Action:
        return self.model_copy(update={"either": []})


class Shuffle(Action):
    """Do all of these, in a different order at each showing."""

    key = "shuffle"
    scripted = True
    hint = Hint(phrase="Do all in any order {shuffle}")
    shuffle: Annotated[list[Several[Step]], Hint(item="part", first=[[], []])]
    """Each is a step, or a list of steps."""

    def blocks(self) -> dict[str, list[Action]]:
        return {str(n): steps for n, steps in enumerate(self.shuffle, 1)}

    def hollow(self) -> Action:
        return self.model_copy(update={"shuffle": []})


def _no_steps(value: Any) -> Any:
    return [] if value is None else value


class Apart(Action):
    """Part the players. Each follows their own steps, and the script goes on when all are done."""

    key = "apart"
    scripted = True
    hint = Hint(phrase="Part the players {apart}")
    apart: dict[PlayerName, Annotated[Several[Step], BeforeValidator(_no_steps)]]
    """Each player's steps, which only that player sees and hears."""

    def blocks(self) -> dict[str, list[Action]]:
        return self.apart

    def hollow(self) -> Action:
        return self.model_copy(update={"apart": {}})
