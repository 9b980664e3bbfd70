"""How an actor appears, and the box that goes with it."""

from functools import lru_cache

from footlights.engine.arithmetic import fine
from footlights.engine.doing import Doing
from footlights.engine.events import Appearance, LookEvent
from footlights.engine.state import Actor
from footlights.engine.world import World
from footlights.movie.compiled import Movie
from footlights.movie.expressions.functions import POSITION
from footlights.movie.expressions.template import Template
from footlights.movie.format.actions.staging import Look

_FIGURE_SIZE = (50.0, 50.0)
_TEXT_SIZE = (200.0, 24.0)
_NO_SIZE = (0.0, 0.0)


def appearance(movie: Movie, look: Look) -> Appearance:
    deep = look.figure or look.prop
    own = _FIGURE_SIZE if deep else movie.sizes.get(look.picture or "", _NO_SIZE)
    figure, prop = (
        part.model_dump(mode="json") if part else None for part in (look.figure, look.prop)
    )
    size = look.size or (float(own[0]), float(own[1]))
    return Appearance(size, look.picture, figure, prop=prop)


def words_of(world: World, actor: Actor) -> Template | None:
    character = world.movie.characters[actor.character]
    state = character.states[actor.state] if actor.state is not None else None
    return state.text if state and state.text else character.text


def own_look(world: World, character: str, state: str | None) -> Appearance:
    """Its form, else its state's, else its character's."""
    if (character, state) not in world.looks:
        world.looks[character, state] = written_look(world.movie, character, state)
    return world.state.forms.get(character) or world.looks[character, state]


def dress(world: World, actor: Actor) -> bool:
    """Works out the look, with its text. True if it changed."""
    look = own_look(world, actor.character, actor.state)
    solid = True
    if actor.character in world.captioned and (words := words_of(world, actor)):
        where = world.movie.characters[actor.character].where
        text = Doing(world, actor).text(words, where)
        solid = bool(look.picture or look.figure or look.prop)
        size = _TEXT_SIZE if look.size == _NO_SIZE else look.size
        look = Appearance(size, look.picture, look.figure, text, look.prop)
    if look is actor.look or look == actor.look:
        return False
    actor.look = look
    actor.half_width, actor.half_height = _halves(look.size) if solid else (0, 0)
    return True


@lru_cache(maxsize=256)
def _halves(size: tuple[float, float]) -> tuple[int, int]:
    """Cached so that a crowd shares these numbers, which every tick reads."""
    return fine(size[0] / 2), fine(size[1] / 2)


def written_look(movie: Movie, name: str, state_name: str | None) -> Appearance:
    character = movie.characters[name]
    state = character.states[state_name] if state_name is not None else None
    changes = {"picture": state.picture, "size": state.size} if state else {}
    return appearance(movie, character.model_copy(update={k: v for k, v in changes.items() if v}))


def redress(world: World, actor: Actor) -> None:
    if dress(world, actor) and actor.look is not None:
        world.emit(LookEvent(actor.id, actor.look), actor.audience)


def refresh_captions(world: World) -> None:
    """Keeps the variables in actors' text up to date."""
    for character in world.captioned:
        for actor in world.troupes[character].values():
            if not _reads_the_same(world, actor):
                redress(world, actor)


def _reads_the_same(world: World, actor: Actor) -> bool:
    words = words_of(world, actor)
    if words is None or words.reads is None:
        return words is None
    own, common = actor.variables, world.state.variables
    values = [own[name] if name in own else common.get(name) for name in words.reads]
    # By identity, since true equals 1. The list keeps each value alive.
    now = words, actor.look, values, [*map(id, values)]
    same = world.captions.get(actor.id) == now and not any(name in POSITION for name in words.reads)
    world.captions[actor.id] = now
    return same
