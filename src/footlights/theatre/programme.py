"""What a stage is told of a movie before it plays: who and what may appear, but no story."""

from footlights.movie.compiled import Movie
from footlights.movie.format.actions import Action
from footlights.movie.format.actions.dancing import Dance
from footlights.movie.format.actions.movement import Slow
from footlights.movie.format.actions.staging import Form
from footlights.movie.format.characters import Character
from footlights.movie.format.figures import Figure
from footlights.movie.format.triggers import Trigger
from footlights.movie.reach import activities, diagram_triggers, is_active
from footlights.theatre.prompting import Prompter
from footlights.theatre.protocol import CastMember, Programme


def _member(key: str, character: Character) -> CastMember:
    first_state = next(iter(character.states.values()), None)
    return CastMember(
        name=character.name or key[:1].upper() + key[1:],
        about=character.about,
        colour=character.colour,
        picture=character.picture or (first_state.picture if first_state else None),
        figure=character.figure.model_dump(mode="json") if character.figure else None,
        rotates=character.rotates,
        layer=character.layer,
        tinted=character.tinted,
        solid=character.solid,
        active=is_active(character),
        prop=character.prop.model_dump(mode="json") if character.prop else None,
    )


def actions_in(movie: Movie) -> list[Action]:
    return [
        *(action for scene in movie.scenes.values() for action in scene.actions()),
        *(action for who in movie.characters.values() for action in activities(who)),
    ]


def gestures_in(movie: Movie) -> list[str]:
    """Those that it listens for anywhere."""
    return sorted({trigger.gesture for trigger in triggers_in(movie) if trigger.gesture})


def figures_in(movie: Movie) -> list[Figure]:
    forms = [action.form for action in actions_in(movie) if isinstance(action, Form)]
    return [look.figure for look in (*movie.characters.values(), *forms) if look.figure]


def triggers_in(movie: Movie) -> list[Trigger]:
    return [
        *(trigger for scene in movie.scenes.values() for trigger in scene.triggers()),
        *(trigger for who in movie.characters.values() for trigger in diagram_triggers(who)),
    ]


def _has_avatars(movie: Movie) -> bool:
    forms = [act.who for act in actions_in(movie) if isinstance(act, Form) and act.form.figure]
    figures = {*forms, *(name for name, who in movie.characters.items() if who.figure)}
    return not figures.isdisjoint(movie.roles)


def performed(movie: Movie) -> list[str]:
    cast = movie.characters.values()
    acts = [
        *actions_in(movie),
        *(reaction for who in cast if who.temper for reaction in who.temper.shows.values()),
    ]
    return sorted({move for act in acts if (move := getattr(act, "perform", None))})


def programme(movie: Movie, prompter: Prompter | None = None) -> Programme:
    """Without a prompter, each line's recording is fetched as the line begins."""
    unprompted: dict[str, list[str]] = {file: [] for file in movie.recordings.values()}
    gestures = gestures_in(movie)
    slows = any(isinstance(action, Slow) for action in actions_in(movie))
    dances = any(isinstance(action, Dance) for action in actions_in(movie))
    opening = movie.scenes[movie.start].set if movie.start in movie.scenes else None
    return Programme(
        title=movie.title,
        about=movie.about,
        credits=movie.credits,
        language=movie.language,
        stage=movie.stage,
        roles=movie.roles,
        characters={key: _member(key, who) for key, who in movie.characters.items()},
        feelings=movie.styles,
        sets={name: built.model_dump(mode="json") for name, built in movie.sets.items()},
        opening=opening if opening in movie.sets else None,
        assets=movie.assets,
        moves=performed(movie),
        gestures=gestures,
        bodies=bool(gestures) or dances or _has_avatars(movie),
        timed=slows or any(map(is_active, movie.characters.values())),
        buttons=movie.buttons,
        voices_after=prompter.after_lines() if prompter else unprompted,
        voices_in=prompter.in_scenes() if prompter else {},
    )
