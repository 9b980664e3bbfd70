"""What a teacher sees of each pupil's movie."""

from collections.abc import Iterator

from footlights.movie.compiled import Movie
from footlights.movie.names import PICTURES
from footlights.studio import protocol
from footlights.studio.classroom.room import Classroom, Unopenable, play_token
from footlights.studio.desk import Desk
from footlights.studio.take import Breather

MOST_FAULTS = 5


async def seatings(classroom: Classroom) -> list[protocol.Seating]:
    found, breather = [], Breather()
    for pupil in classroom.roster.pupils:
        online, movie, trouble = False, None, None
        try:
            desk = classroom.desk_of(pupil)
            online, movie = bool(desk.readers), _showcase(desk)
        except Unopenable as fault:
            trouble = fault.cause
        links = f"/s/{pupil.token}/", f"/p/{play_token(pupil)}"
        found.append(protocol.Seating(pupil.name, pupil.folder, *links, online, movie, trouble))
        await breather.breathe()  # the first look compiles every movie
    return found


def _showcase(desk: Desk) -> protocol.Showcase | None:
    if desk.draft is None:  # any other keeps itself up to date
        desk.settle()
    workspace, movie = desk.workspace, desk.draft.movie if desk.draft else None
    if workspace.folder.manifest not in workspace.folder.files:
        return None
    faults = sorted(desk.faults, key=lambda fault: fault.severity != "error")
    errors = sum(fault.severity == "error" for fault in faults)
    shown = (file for file in _pictures(movie) if file in workspace.assets) if movie else iter(())
    return protocol.Showcase(
        title=movie.title if movie else "",
        picture=next((file for file in shown if file and file.lower().endswith(PICTURES)), None),
        sky=_sky(movie) if movie else [],
        errors=errors,
        warnings=len(faults) - errors,
        faults=faults[:MOST_FAULTS],
        edited=workspace.edited,
        size=sum(workspace.sizes.values()),
    )


def _pictures(movie: Movie) -> Iterator[str | None]:
    """The most telling first: what stands behind the opening, and then who is in it."""
    scenes = sorted(movie.scenes.items(), key=lambda it: it[0] != movie.start)
    for _, scene in scenes:
        yield scene.backdrop
        yield movie.sets[scene.set].backdrop if scene.set in movie.sets else None
    cast = (movie.characters.get(member.who) for _, scene in scenes for member in scene.cast)
    for character in filter(None, cast):
        yield character.picture
        yield from (state.picture for state in character.states.values())
    yield from movie.assets


def _sky(movie: Movie) -> list[str]:
    opening = movie.scenes.get(movie.start)
    first = movie.sets.get(opening.set or "") if opening else None
    return [first.sky.top, first.sky.horizon, first.ground.colour] if first else []
