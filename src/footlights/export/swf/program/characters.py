"""Each character becomes a class, and each state a method that an actor's `behave` points to."""

import ast

from footlights.engine.routines import Routine
from footlights.export.swf.program import formulas
from footlights.export.swf.program.actions import activities
from footlights.export.swf.program.context import NOBODY, Context, Draft
from footlights.export.swf.program.quoting import Block, block, call, function, term
from footlights.export.swf.program.staging import colour
from footlights.export.swf.program.triggers import Listening, times
from footlights.movie.expressions.values import Value
from footlights.movie.format.actions.movement import Shift
from footlights.movie.format.characters import Character
from footlights.movie.reach import is_active

_INK = "#f4ecdc"

_METHOD = """
if phase == CHOOSE:
    TESTS
    return None
audience = self.audience
if phase == DO:
    EACH_TICK
elif phase == ENTER:
    AT_FIRST
elif phase == PACE:
    self.vx = ACROSS
    self.vy = UP
    STEADY
ARROWS
"""


def declared(variables: dict[str, Value]) -> list[tuple[str, Value]]:
    return [(formulas.key_of(name), first) for name, first in variables.items()]


def _steady(routine: Routine, at: Context) -> Block:
    body: Block = []
    for length in routine.forward:
        body += block("drift(self, along(self.heading, LENGTH))", LENGTH=length)
    for action in routine.varying:
        if isinstance(action, Shift):
            move = formulas.point(action.move, at)
        else:
            move = term("along(self.heading, LENGTH)", LENGTH=formulas.length(action.forward, at))
        body += block("try:\n drift(self, MOVE)\nexcept Fault:\n pass", MOVE=move)
    return body


def _method(routine: Routine, states: list[str], at: Context) -> Block:
    """To CHOOSE gives a transition's number, and to take that gives the next state's."""
    tests: Block = []
    arrows: Block = []
    for n, (_, transition) in enumerate(routine.transitions):
        test = times(transition, Listening(at, at.me, f"t{n}"))
        if not routine.bounds[n].unprompted:
            test = term("W.prompted and TEST", TEST=test)
        tests += block("if TEST:\n return N", TEST=test, N=n)
        onward = None if transition.go is None else states.index(transition.go)
        done = activities(transition.do, at)
        arrows += block("if phase == N:\n DONE\n return STATE", N=n, DONE=done, STATE=onward)
    if routine.next is not None:
        last = len(routine.transitions)
        tests += block("return N", N=last)
        arrows += block("if phase == N:\n return STATE", N=last, STATE=states.index(routine.next))
    return block(
        _METHOD,
        TESTS=tests,
        EACH_TICK=activities(routine.each_tick, at),
        AT_FIRST=activities(routine.state.enter, at),
        ACROSS=routine.shift[0],
        UP=routine.shift[1],
        STEADY=_steady(routine, at),
        ARROWS=arrows,
    )


def write_character(draft: Draft, name: str, character: Character, layers: list[int]) -> None:
    at, number = Context.of_diagram(draft, name), draft.numbers["characters"][name]
    (made,) = block("class _(Actor): pass")
    assert isinstance(made, ast.ClassDef)
    made.name, states = f"Character{number}", []
    for key, routine in draft.routines[name].items():
        state, member = routine.state, f"state {key}"
        made.body.append(function(member, "self, phase", _method(routine, [*character.states], at)))
        method = term("CLASS.prototype[MEMBER]", CLASS=ast.Name(made.name), MEMBER=member)
        own = {"picture": state.picture or character.picture, "size": state.size or character.size}
        look = draft.look(character.model_copy(update=own))
        words = formulas.words(state.text or character.text, at)
        states.append(call("State", key, method, look, words, not routine.each_tick))
    draft.definitions.append(made)
    record = call(
        "Character",
        number,
        name,
        character.name or name,
        draft.define("make", "", block("return MADE", MADE=call(made.name))),
        draft.look(character),
        formulas.words(character.text, at),
        states,
        declared(character.variables),
        draft.role(name) if name in draft.movie.players else NOBODY,
        colour(character.colour or _INK),
        layers.index(character.layer),
        character.rotates,
        character.tinted,
        is_active(character),
        [],
    )
    draft.definitions += block("NAME = RECORD", NAME=draft.character(name), RECORD=record)
