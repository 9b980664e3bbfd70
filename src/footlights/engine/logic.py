"""The actions that change variables, send messages, branch at once, and leave a scene."""

from footlights.engine import actors
from footlights.engine.doing import Doing, does
from footlights.engine.events import EndEvent
from footlights.engine.limits import MAX_MESSAGES, Runaway
from footlights.engine.triggers import owned_by
from footlights.movie.expressions.values import ExpressionError, Value, add, show
from footlights.movie.format.actions import flow
from footlights.movie.format.actions.movement import Send


def _stores(doing: Doing, action: flow.Assign | flow.Add, name: str) -> list[dict[str, Value]]:
    """The subjects' own variables if they have one by this name, or else the movie's."""
    world = doing.world
    if action.who is None:
        if doing.actor is not None and name in doing.actor.variables:
            return [doing.actor.variables]
    elif name in world.movie.characters[action.who].variables:
        return [actor.variables for actor in doing.subjects(action.who, action.where)]
    if name not in world.state.variables:
        raise ExpressionError(f'no variable "{name}" here')
    return [world.state.variables]


@does(flow.Assign)
def _assign(action: flow.Assign, doing: Doing) -> None:
    for name, expression in action.set.items():
        for store in _stores(doing, action, name):
            store[name] = expression.evaluate(doing)
    _keep_pace(doing, action)


@does(flow.Add)
def _add(action: flow.Add, doing: Doing) -> None:
    for name, expression in action.add.items():
        for store in _stores(doing, action, name):
            store[name] = add(store[name], expression.evaluate(doing))
    _keep_pace(doing, action)


def _keep_pace(doing: Doing, action: flow.Assign | flow.Add) -> None:
    """An actor's steady motion may go by its own variables."""
    for actor in doing.subjects(action.who, action.where):
        if actor.state and doing.world.routines[actor.character][actor.state].varying:
            actors.refresh_velocity(doing.world, actor)


@does(Send)
def _send(action: Send, doing: Doing) -> None:
    messages = doing.world.state.messages
    if len(messages) >= MAX_MESSAGES:
        sender = doing.actor.character if doing.actor else "this scene"
        message = f'over {MAX_MESSAGES:,} messages in one tick, as {sender} sends "{action.send}".'
        raise Runaway(action.where, f"{message} Send fewer.")
    owner = doing.actor.owner if doing.actor else None
    to = owned_by(owner) if action.to == "owner" else action.to
    messages.append((action.send.casefold(), to))


@does(flow.Branch)
def _branch(action: flow.Branch, doing: Doing) -> None:
    doing.perform(action.then if doing.holds(action.condition, action.where) else action.otherwise)


@does(flow.Either)
def _either(action: flow.Either, doing: Doing) -> None:
    if action.either:
        doing.perform(doing.world.state.dice.pick(action.either))


@does(flow.Go)
def _go(action: flow.Go, doing: Doing) -> None:
    """Of several ways out taken at once, the first counts."""
    if doing.world.leaving is None:
        doing.world.leaving = action.go


@does(flow.Goto)
def _goto(action: flow.Goto, doing: Doing) -> None:
    world, name = doing.world, show(action.goto.evaluate(doing))
    if name not in world.movie.scenes:
        raise ExpressionError(f'no scene "{name}"')
    if world.leaving is None:
        world.leaving = name


@does(flow.Undo)
def _undo(action: flow.Undo, doing: Doing) -> None:
    """This scene and the one before it leave the history, and that one is then gone to."""
    world, state = doing.world, doing.world.state
    if world.leaving is None and len(state.trail) > 1:
        for name in state.trail[-2:]:
            state.visits[name] -= 1
        if len(state.saves) > 1:
            state.variables = state.saves[-2]
        world.leaving = state.trail[-2]
        del state.trail[-2:], state.saves[-2:]


@does(flow.End)
def _end(action: flow.End, doing: Doing) -> None:
    world = doing.world
    if world.leaving is None:
        text = doing.text(action.text, action.where) if action.text else None
        world.leaving = EndEvent(action.end or (doing.frame or world.state.frames[0]).scene, text)
