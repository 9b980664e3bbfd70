"""footlights classroom"""

import sys
from contextlib import suppress
from pathlib import Path
from typing import Annotated

import typer
from filelock import FileLock, Timeout

from footlights.cli import serving
from footlights.cli.playing import Models, NoSpeech
from footlights.studio.classroom.names import MOST_BYTES, read_names, tidied
from footlights.studio.classroom.room import USUAL_MEGABYTES, Classroom, Unopenable, folder_of
from footlights.studio.classroom.roster import MOVIES, new_token, read_roster
from footlights.studio.classroom.server import create_app
from footlights.studio.protocol import MAX_MESSAGE_BYTES
from footlights.studio.refusals import Refused
from footlights.theatre import addresses
from footlights.theatre.server import create_server

USUAL_PORT = 8030

Pupils = Annotated[list[str] | None, typer.Argument(metavar="NAME", help="Pupils to add.")]
Names = Annotated[
    Path | None,
    typer.Option(
        metavar="FILE", exists=True, dir_okay=False, help="A text or CSV file of pupils to add."
    ),
]
Disk = Annotated[int, typer.Option(metavar="MB", min=1, help="The most that a movie may hold.")]
NewLink = Annotated[bool, typer.Option("--new-teacher-link", help="Replace the teacher's link.")]


def _named(pupils: list[str], file: Path | None) -> list[str]:
    for name in pupils:
        if name.lower().endswith((".csv", ".tsv", ".txt", ".xlsx")):
            raise Refused(f'"{name}" looks like a list. Give it as: --names "{name}"')
    names = [name for name in map(tidied, pupils) if name]
    if file is None:
        return names
    try:
        with file.open("rb") as opened:
            return names + read_names(opened.read(MOST_BYTES + 1))
    except Refused as refusal:
        raise Refused(f"{file}: {refusal}") from None


def classroom(
    folder: Annotated[
        Path, typer.Argument(metavar="DIR", help="The class's folder, or a new one.")
    ],
    pupils: Pupils = None,
    names: Names = None,
    host: serving.Host = "127.0.0.1",
    port: serving.Port = None,
    http: serving.Http = False,
    url: serving.Url = None,
    cert: serving.Cert = None,
    key: serving.Key = None,
    disk: Disk = USUAL_MEGABYTES,
    new_teacher_link: NewLink = False,
    no_browser: serving.NoBrowser = False,
    no_speech: NoSpeech = False,
    models: Models = None,
) -> None:
    """Open the studio for a class, with a movie and a link for each pupil."""
    if folder.is_file() or (folder.is_dir() and any(folder.glob("[Mm]ovie.y*ml"))):
        sys.exit(f"{folder}: this is a file or a movie. Name a class's folder, or a new one.")
    # A second server would go on honouring a link that the first had replaced.
    lock = FileLock(folder / ".serving", blocking=False)
    try:
        added = _named(pupils or [], names)
        (folder / MOVIES).mkdir(parents=True, exist_ok=True)
        lock.acquire()
        old = read_roster(folder)
        roster = old.with_pupils(added, folder, old_list=True)
    except Refused as refusal:
        sys.exit(str(refusal))
    except Timeout:
        sys.exit(f"{folder}: this class is open already. Stop that classroom first.")
    door = serving.open_door(host, port, old.port or USUAL_PORT, http, url, cert, key)
    roster.address, roster.port = door.address, door.listener.getsockname()[1]
    roster.teacher = new_token() if new_teacher_link else roster.teacher
    roster.write(folder)
    for pupil in roster.pupils:
        with suppress(Unopenable):  # the teacher's page says why
            folder_of(folder, pupil)

    link, local = f"{door.address}/t/{roster.teacher}/", addresses.is_loopback(host)
    new = [pupil.name for pupil in roster.pupils[len(old.pupils) :]]
    moved = old.pupils and old.address not in (None, door.address)
    news = [
        f"The teacher's page is {link}",
        "Keep that link to yourself. The page has each pupil's link, and cards to print.",
        new and f"Added {len(new)}: {'; '.join(new)}.",
        moved and f"The class was last at {old.address}. Cards printed then will not work here.",
        local and not url and "For pupils on other devices, add --host 0.0.0.0.",
        door.advice,
    ]
    typer.echo("\n".join(line for line in news if isinstance(line, str)))
    room = Classroom(folder, roster, disk, not no_speech, models)
    app = create_app(room, door.address, not local, door.advice)
    server = create_server(app, MAX_MESSAGE_BYTES, door.certificate, door.key)
    serving.serve(server, door.listener, None if no_browser else link)
    lock.release()
