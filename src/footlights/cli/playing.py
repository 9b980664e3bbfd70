"""footlights play and footlights demo"""

import sys
from pathlib import Path
from typing import Annotated

import typer

from footlights.cli import delaying, installing, keeping, serving, suiting
from footlights.cli.arguments import MovieArgument, movie_folder
from footlights.cli.serving import Host, Http, NoBrowser, Port
from footlights.movie.checks import check
from footlights.movie.problems import MovieError
from footlights.movie.starters import EXAMPLES
from footlights.theatre import addresses, server
from footlights.theatre.house import House
from footlights.theatre.journal.store import Trouble
from footlights.theatre.kiosk import IDLE_SECONDS, Kiosk
from footlights.theatre.recogniser import Recogniser
from footlights.theatre.unmatched import FILE, Unmatched
from footlights.theatre.venue import KEEP_DAYS, MAX_ROOMS, Venue

USUAL_PORT = 8000

Speed = Annotated[float, typer.Option(min=0.1, max=100, help="How fast the clock runs.")]
Seed = Annotated[int | None, typer.Option(help="Give every showing the same luck.")]
NoSpeech = Annotated[bool, typer.Option("--no-speech", help="Load no speech models. Players type.")]
Models = Annotated[Path | None, typer.Option(file_okay=False, help="The folder of speech models.")]
Tone = Annotated[
    Path | None, typer.Option(exists=True, dir_okay=False, help='Weights from "tone train".')
]
MaxRooms = Annotated[int, typer.Option(min=1, help="The most rooms in use at once.")]


def play(
    movie: MovieArgument,
    host: Host = "127.0.0.1",
    port: Port = None,
    no_browser: NoBrowser = False,
    speed: Speed = 1,
    seed: Seed = None,
    no_speech: NoSpeech = False,
    models: Models = None,
    tone: Tone = None,
    http: Http = False,
    vmc: suiting.Vmc = None,
    bvh: suiting.Bvh = None,
    delay: delaying.Delay = None,
    jitter: delaying.Jitter = None,
    url: serving.Url = None,
    cert: serving.Cert = None,
    key: serving.Key = None,
    journal: keeping.Journal = None,
    redis: keeping.Redis = None,
    keep_days: keeping.KeepDays = KEEP_DAYS,
    max_rooms: MaxRooms = MAX_ROOMS,
    kiosk: installing.Kiosk = False,
    idle: installing.Idle = IDLE_SECONDS,
    osc: installing.Osc = None,
) -> None:
    """Serve rooms in which people play a movie together."""
    draft = check(movie_folder(movie))
    if draft.errors:
        raise MovieError(*draft.errors)
    if redis and (vmc or bvh):
        raise typer.BadParameter("a suit needs its room on this server.", param_hint="--redis")
    serving.begin_log()
    root, notes = draft.folder.root, Unmatched(draft.folder.root)
    delays = delaying.delays_for(draft.movie, delay or [], jitter or [])
    bodies = suiting.suit_up(draft.movie, vmc or [], bvh or [])
    fixtures = [body.play for body in bodies]
    fixtures += [installing.lights_at(osc).follow] if osc else []
    fixtures += [Kiosk(idle).watch] if kiosk else []
    unmatched = notes if notes.usable else None
    venue = Venue(
        draft.movie, draft.folder, speed, seed, unmatched, delays, keep_days, max_rooms, kiosk
    )
    venue.recogniser = Recogniser(draft.movie.language, models, tone)
    door = serving.open_door(host, port, USUAL_PORT, http, url, cert, key)
    store = (
        keeping.shared_store(root, journal, redis) if redis else keeping.own_store(root, journal)
    )
    try:
        house = House(venue, door.address, store)
    except Trouble as trouble:
        sys.exit(f"{trouble}.")
    house.fixtures += fixtures

    link, local = f"{door.address}/r/{house.first}", addresses.is_loopback(host)
    twice = "Open the link twice for two players. " * (len(draft.movie.roles) > 1 and not kiosk)
    news = [
        f"{draft.movie.title} is playing at {link}",
        kiosk and f"Open this on the big screen: {link}#screen",
        f"The host's page is {door.address}/host/{house.host_key}",
        local and not url and f"{twice}For other devices, add --host 0.0.0.0.",
        door.advice,
        unmatched and f"Answers that match no choice are kept for the studio, as text, in {FILE}.",
        *map(suiting.describe, bodies),
    ]
    typer.echo("\n".join(line for line in news if isinstance(line, str)))
    app = server.create_app(house, speech=not no_speech, any_name=not local)
    running = server.create_server(app, certificate=door.certificate, key=door.key)
    own = f"{link}#screen" if kiosk else f"{link}#host={house.host_key}"
    serving.serve(running, door.listener, None if no_browser else own)


def demo(
    host: Host = "127.0.0.1",
    port: Port = None,
    no_browser: NoBrowser = False,
    speed: Speed = 1,
    no_speech: NoSpeech = False,
    models: Models = None,
    http: Http = False,
) -> None:
    """Play the example "Romeo and Juliet in Hades"."""
    hades = str(EXAMPLES / "hades")
    play(hades, host, port, no_browser, speed, no_speech=no_speech, models=models, http=http)
