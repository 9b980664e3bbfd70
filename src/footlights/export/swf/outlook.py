"""All that could happen in a movie, with some kinds of trigger and function taken away.

It errs towards "could": a condition is false only if it is so whatever the players do.
"""

from collections.abc import Callable, Iterable
from contextlib import suppress

from footlights.movie.checks.survey import spread
from footlights.movie.compiled import Link, Movie
from footlights.movie.expressions.expression import Expression
from footlights.movie.expressions.functions import FUNCTIONS, POSITION
from footlights.movie.expressions.parsing import Tree
from footlights.movie.expressions.values import OPERATORS, ExpressionError, Value
from footlights.movie.format.actions import Action, flow, movement, staging
from footlights.movie.format.characters import Transition
from footlights.movie.format.triggers import Trigger
from footlights.movie.problems import Where

END = ""
"""Among the scenes that one leads to, an ending."""


class Wants:
    """What is taken away. This class takes nothing."""

    def takes_words(self, where: Where) -> bool:
        """Whether a question can keep a player's words in a variable."""
        return True

    def lacks(self, trigger: Trigger) -> str | None:
        """Why the trigger can never happen, if so."""
        return None

    def answers(self, call: Tree, where: Where) -> Value | None:
        """The one answer that a function gives, if so."""
        return None


class Outlook:
    def __init__(self, movie: Movie, wants: Wants) -> None:
        self.movie, self.wants = movie, wants
        self.changing = {
            *POSITION,
            *(v for who in movie.characters.values() for v in who.variables),
        }
        before = -1
        while len(self.changing) > before:
            before = len(self.changing)
            self.scenes: dict[str, SceneOutlook] = {}
            spread([movie.start], self._explore)
        leads_to: dict[str, set[str]] = {}
        for name, scene in self.scenes.items():
            for onward in scene.exits:
                leads_to.setdefault(onward, set()).add(name)
        self.hopeful = set(spread([END], lambda name: leads_to.get(name, ())))
        """The scenes from which an ending can be reached."""

    def _explore(self, name: str) -> Iterable[str]:
        self.scenes[name] = SceneOutlook(self, name)
        return sorted(self.scenes[name].exits.keys() - {END})

    def known(self, node: Tree, answer: Callable[[Tree], Value | None]) -> Value | None:
        """An expression's value, if it can have only one."""
        args = [self.known(arg, answer) for arg in node.args]
        given = [arg for arg in args if arg is not None]
        if node.op == "value":
            return node.value
        if node.op == "variable":
            return (
                None if node.value in self.changing else self.movie.variables.get(str(node.value))
            )
        if node.op in ("and", "or") and (node.op == "or") in map(bool, given):
            return node.op == "or"
        if node.op == "call" and not FUNCTIONS[str(node.value)].pure:
            return answer(node)
        if len(given) < len(args):
            return None
        if node.op in ("and", "or", "not"):
            return not given[0] if node.op == "not" else node.op == "and"
        work = FUNCTIONS[str(node.value)].pure if node.op == "call" else OPERATORS.get(node.op)
        with suppress(ExpressionError):
            return work(*given) if work else None
        return None


class SceneOutlook:
    def __init__(self, whole: Outlook, name: str) -> None:
        self.whole, self.movie = whole, whole.movie
        self.facts: dict[tuple[str, ...], None] = {("scene", name): None}
        """Who may come on, and which states, cues and messages may follow. In order found."""
        self.exits: dict[str, set[tuple[str, ...]]] = {}
        """Each with the cues and states that may take it."""
        self.undoes = False
        self.wanting: dict[Where, str] = {}
        """The places where something taken away was needed, and what."""
        before = 0
        while len(self.facts) > before:
            before = len(self.facts)
            self.unanswerable: dict[Where, tuple[str, ...]] = {}
            """Choices of questions that nobody can answer, each with its cue."""
            for fact in list(self.facts):
                self.source = fact
                self._follow(*fact)

    def _follow(self, kind: str, name: str, part: str = "") -> None:
        if kind == "scene":
            scene = self.movie.scenes[name]
            self._note(*(("who", placement.who) for placement in scene.cast))
            for key, cue in scene.cues.items():
                if cue.level >= cue.threshold or any([*map(self._happens, cue.gains)]):
                    self._note(("cue", name, key))
        elif kind == "cue":
            cue, links = self.movie.scenes[name].cues[part], self.movie.scenes[name].links
            if self._verdict(cue.condition, cue.where) is not False:
                spread([cue.first], lambda link: self._step(links[link]) if link else ())
                self._note(
                    *(("cue", name, to) for to, level in cue.sends.items() if max(level) > 0)
                )
        elif kind == "who":
            who = self.movie.characters[name]
            self._note(*(("state", name, first) for first in list(who.states)[:1]))
            for reaction in who.temper.shows.values() if who.temper else ():
                stirred = Trigger(reacts=name, where=reaction.where)
                self._do(reaction.do if reaction.do and self._happens(stirred) else [])
        elif kind == "state":
            state = self.movie.characters[name].states[part]
            self._do([*state.enter, *state.do])
            arrows: list[Transition] = [*self.movie.characters[name].when, *state.when]
            taken = list(filter(self._happens, arrows))
            self._do([action for arrow in taken for action in arrow.do])
            onward = [state.next, *(arrow.go for arrow in taken)]
            self._note(*(("state", name, go) for go in onward if go))

    def _note(self, *facts: tuple[str, ...]) -> None:
        self.facts |= dict.fromkeys(facts)

    def _verdict(self, condition: Expression | None, where: Where) -> bool | None:
        def answer(call: Tree) -> Value | None:
            if (given := self.whole.wants.answers(call, where)) is not None:
                self.wanting.setdefault(where, f"a change in {call.value}()")
            return given

        value = True if condition is None else self.whole.known(condition.tree, answer)
        return None if value is None else bool(value)

    def _happens(self, trigger: Trigger) -> bool:
        if lack := self.whole.wants.lacks(trigger):
            self.wanting.setdefault(trigger.where, lack)
            return False
        parts = [self._happens(part) for part in trigger.any or trigger.all or ()]
        unsent = trigger.message and ("message", trigger.message.casefold()) not in self.facts
        absent = trigger.bump in self.movie.characters and ("who", trigger.bump) not in self.facts
        met = any(parts) if trigger.any else all(parts) and not (unsent or absent)
        return met and self._verdict(trigger.condition, trigger.where) is not False

    def _do(self, actions: list[Action]) -> None:
        for action in actions:
            verdict = self._verdict(action.condition, action.where)
            if isinstance(action, flow.Branch):
                self._do([] if verdict is False else action.then)
                self._do([] if verdict else action.otherwise)
            elif verdict is not False:
                self._effects(action)
                self._do([step for steps in action.blocks().values() for step in steps])

    def _effects(self, action: Action) -> None:
        main = getattr(action, action.key, None) or ""
        if isinstance(action, (flow.Go, flow.Goto, flow.End)):
            anywhere = self.movie.scenes if isinstance(action, flow.Goto) else [END]
            for onward in [main] if isinstance(action, flow.Go) else anywhere:
                self.exits.setdefault(onward, set()).add(self.source)
        elif isinstance(action, flow.Undo):
            self.undoes = True
        elif isinstance(action, (flow.Assign, flow.Add)):
            self.whole.changing.update(main)
        elif isinstance(action, flow.Ask) and action.into:
            if self.whole.wants.takes_words(action.where):
                self.whole.changing.add(action.into)
            else:
                self.wanting.setdefault(action.where, "a player's own words")
        elif isinstance(action, (movement.Spawn, staging.Enter)):
            self._note(("who", main))
        elif isinstance(action, movement.Send):
            self._note(("message", main.casefold()))
        elif isinstance(action, flow.Call):
            self._note(("scene", main))
        elif isinstance(action, flow.Raise):
            self._note(("cue", self.source[1], main))

    def _step(self, link: Link) -> list[str | None]:
        """Notes what a script's step does, and gives the steps that may follow."""
        action, ways = link.action, list(link.branches.values())
        verdict = self._verdict(action.condition, action.where)
        if isinstance(action, flow.Branch):
            return ways if verdict is None else [link.branches["then" if verdict else "else"]]
        if verdict is False:
            return [link.next]
        self._effects(action)
        passes = not (action.leaves or isinstance(action, flow.Return))
        if isinstance(action, flow.Ask) and not action.into:
            ways, passes = self._answers(action, link), False
        elif isinstance(action, flow.While):
            repeats = self._verdict(action.while_, action.where)
            ways, passes = [] if repeats is False else ways, not repeats
        return [*ways, link.next] if passes or verdict is None else ways

    def _answers(self, ask: flow.Ask, link: Link) -> list[str | None]:
        verdicts = {name: self._verdict(c.condition, c.where) for name, c in ask.choices.items()}
        offered = {name: c for name, c in ask.choices.items() if verdicts[name] is not False}
        fallback = ask.timeout and ask.timeout.choose
        ways = [
            link.branches[name]
            for name, choice in offered.items()
            if name == fallback or not choice.hidden or (choice.happening and self._happens(choice))
        ]
        if not any(verdicts.values()) or (ask.timeout and not verdicts.get(fallback or "")):
            ways.append(link.next)
        if not ways:
            self.unanswerable[next(iter(offered.values())).where] = self.source
        return ways
