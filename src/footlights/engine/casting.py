"""Brings a scene's cast on stage, and the actions that change who is there and how they look."""

from footlights.engine import actors, looks
from footlights.engine.arithmetic import fine
from footlights.engine.doing import Doing, does
from footlights.engine.movement import face
from footlights.engine.places import Place, Point, locate, mark, own_spot
from footlights.engine.state import Actor
from footlights.movie.expressions.values import ExpressionError
from footlights.movie.format.actions.staging import Enter, Exit, Form, Placement
from footlights.movie.problems import Where


def _spot(doing: Doing, who: str, at: Place | None) -> Point:
    """For an entrance, a mark comes before the character who shares its name."""
    found = mark(doing, at) if isinstance(at, str) else None
    return found or (locate(doing, at, None) if at else None) or own_spot(doing, who)


def _bring(doing: Doing, who: str, spot: Point, owner: str | None, where: Where) -> Actor:
    owner = owner or (who if who in doing.world.movie.players else None)
    return actors.add(doing.world, who, spot, None, doing.audience, owner, where)


def bring_cast(doing: Doing, cast: list[Placement]) -> list[Actor]:
    """Places the cast, except characters who were on stage already. Returns the new actors."""
    world = doing.world
    missing = [placement for placement in cast if not world.troupes[placement.who]]
    placed: list[tuple[Actor, Placement]] = []
    for placement in missing:
        try:
            x, y = _spot(doing, placement.who, placement.at)
        except ExpressionError as fault:
            world.report(placement.where, fault)
            x, y = 0, 0
        across, down = map(fine, placement.gap)
        for row in range(placement.grid[1]):
            for column in range(placement.grid[0]):
                spot = x + column * across, y - row * down
                actor = _bring(doing, placement.who, spot, placement.owner, placement.where)
                placed.append((actor, placement))
    for actor, placement in placed:
        try:
            face(world, actor, locate(doing, placement.facing, actor) if placement.facing else None)
        except ExpressionError as fault:
            world.report(placement.where, fault)
    return [actor for actor, _ in placed]


@does(Enter)
def _enter(action: Enter, doing: Doing) -> None:
    world = doing.world
    actor = next(iter(world.troupes[action.enter].values()), None)
    if actor is None:
        spot = _spot(doing, action.enter, action.at)
        actor = _bring(doing, action.enter, spot, None, action.where)
    else:
        if spot_given := _spot(doing, action.enter, action.at) if action.at else None:
            actors.put(world, actor, spot_given)
        elif own_mark := mark(doing, action.enter):
            actors.put(world, actor, own_mark)
        actors.show(world, actor, doing.audience)
    if action.facing is not None:
        face(world, actor, locate(doing, action.facing, actor))


@does(Exit)
def _exit(action: Exit, doing: Doing) -> None:
    for actor in doing.subjects(action.exit, action.where):
        actors.hide(doing.world, actor, doing.audience)


@does(Form)
def _form(action: Form, doing: Doing) -> None:
    """A form is kept by the character, so it holds for its later actors too."""
    world = doing.world
    who = action.who or (doing.actor.character if doing.actor else "")
    if action.form.given:
        world.state.forms[who] = looks.appearance(world.movie, action.form)
    else:
        world.state.forms.pop(who, None)
    for actor in doing.subjects(who, action.where):
        looks.redress(world, actor)
