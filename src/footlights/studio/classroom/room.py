"""A class as it is served: its roster, and a desk for each pupil whose movie has been wanted."""

import hashlib
import hmac
import os
import sqlite3
from pathlib import Path

from msgspec.structs import replace

from footlights.movie.folder import Folder
from footlights.movie.problems import MovieError
from footlights.studio.classroom.roster import MOVIES, Pupil, Roster
from footlights.studio.commons import Commons
from footlights.studio.desk import Desk
from footlights.studio.listening import Senses
from footlights.studio.quota import Quota
from footlights.studio.refusals import Refused, Unwritable
from footlights.studio.server import is_token
from footlights.theatre.recogniser import Recogniser

USUAL_MEGABYTES = 100


class Unopenable(Refused):
    """Its cause may name the teacher's folders, so a pupil is not told it."""

    def __init__(self, cause: str) -> None:
        super().__init__("Your movie cannot be opened. Your teacher's page says why.")
        self.cause = cause


def folder_of(root: Path, pupil: Pupil) -> Path:
    """Makes it if need be. Raises Unopenable."""
    path = (root / MOVIES).resolve() / pupil.folder
    if Path(os.path.realpath(path)) != path:
        raise Unopenable(f"{path} is a link. Put a folder in its place.")
    try:
        path.mkdir(parents=True, exist_ok=True)
    except OSError as fault:
        raise Unopenable(f"{path}: {fault.strerror}.") from None
    return path


def movies_of(root: Path, pupils: list[Pupil]) -> dict[str, Folder]:
    try:
        return {it.folder: Folder(folder_of(root, it), unbegun=True) for it in pupils}
    except Unopenable as fault:
        raise Refused(fault.cause) from None


def play_token(pupil: Pupil) -> str:
    """It changes with their link, and says nothing of it."""
    return hmac.new(pupil.token.encode(), b"play", hashlib.sha256).hexdigest()[:32]


class Classroom:
    def __init__(
        self,
        root: Path,
        roster: Roster,
        megabytes: int = USUAL_MEGABYTES,
        speech: bool = False,
        models: Path | None = None,
    ) -> None:
        self.root, self.roster, self.quota = root.resolve(), roster, Quota(megabytes * 10**6)
        self.desks: dict[str, Desk] = {}
        """By folder."""
        self._speech, self._models = speech, models
        self._recognisers: dict[str, Recogniser] = {}
        self._commons = Commons(
            self.quota,
            most_tabs=6,
            gather_seconds=1,
            compile_delay=0.1,
            check_delay=1.5,
            playtest_delay=2,
            playtest_seconds=2,
            playtest_share=0.2,
        )

    def pupil_at(self, token: str) -> Pupil | None:
        return next((it for it in self.roster.pupils if is_token(token, it.token)), None)

    def desk_at(self, token: str) -> Desk | None:
        pupil = self.pupil_at(token)
        return self.desk_of(pupil) if pupil else None

    def desk_of(self, pupil: Pupil) -> Desk:
        """Raises Unopenable. The folder is looked at each time, since it may have been moved."""
        folder = folder_of(self.root, pupil)
        if pupil.folder not in self.desks:
            senses = Senses(self._speech, self._models, self._recognisers)
            try:
                self.desks[pupil.folder] = Desk(folder, senses, self._commons)
            except (Refused, MovieError, OSError, sqlite3.Error) as fault:
                raise Unopenable(str(fault)) from None
        self.desks[pupil.folder].pupil = pupil.name
        return self.desks[pupil.folder]

    def add(self, names: list[str]) -> int:
        """Gives how many were new."""
        before = len(self.roster.pupils)
        self._keep(self.roster.with_pupils(names, self.root))
        return len(self.roster.pupils) - before

    def change(self, pupil: Pupil, to: Pupil | None) -> None:
        """None takes them off the roster, and leaves their folder."""
        pupils = (to if it.folder == pupil.folder else it for it in self.roster.pupils)
        self._keep(replace(self.roster, pupils=[it for it in pupils if it]))
        desk = self.desks.get(pupil.folder)
        if desk and (to is None or to.token != pupil.token):
            for reader in desk.readers:
                reader.shut_out()

    def close(self) -> None:
        for desk in self.desks.values():
            desk.close()

    def _keep(self, roster: Roster) -> None:
        try:
            roster.write(self.root)
        except OSError as fault:
            raise Unwritable(f"The roster could not be saved: {fault.strerror}.") from None
        self.roster = roster
