"""Plays the real engine against the page's own perception filter, over a simulated network.

The viewers, their players and the network are in web/trials, and run in Node.
"""

import json
import math
import shutil
import tempfile
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from trials import WEB, Ask, trial

from footlights.engine.engine import Engine
from footlights.engine.events import sees
from footlights.engine.inputs import Input, JoinInput, LeaveInput, read_input
from footlights.movie.compiled import Movie
from footlights.movie.loading import load
from footlights.theatre.programme import programme

SETTLING = 200
"""The ticks at the end of a trial in which nobody plays, so that every shot lands."""

Report = dict[str, dict[str, Any]]
"""By role, as web/trials/witness.ts describes it."""


def arena(
    places: Sequence[tuple[float, float]],
    stage: tuple[int, int] = (960, 540),
    speed: float = 13,
    walls: Sequence[tuple[float, float]] = (),
) -> Movie:
    """Runners who move, fire and slow time as in `maze`, but whom a hit does not stop."""
    roles = [f"p{n}" for n in range(len(places))]
    steer = {"steer": [5, 5], "turns": True}
    fire = {"key": "space", "do": [{"spawn": "bolt"}, {"sound": "zap.mp3"}], "go": "reload"}
    hit = {"bump": "runner", "do": [{"send": "hit", "to": "owner"}, "vanish"]}
    spent = {"any": [{"bump": "wall"}, {"edge": "any"}], "do": "vanish"}
    count = {"message": "hit", "do": {"add": {"hits": 1}}}
    cast = {
        "runner": {
            "size": [32, 32],
            "states": {
                "ready": {"do": steer, "when": fire},
                "reload": {"do": steer, "when": {"after": 0.4, "go": "ready"}},
            },
            "when": {"key": "s", "do": {"slow": 0.25, "seconds": 1.2, "recharge": 4}},
        },
        "bolt": {
            "size": [12, 12],
            "states": {"fly": {"do": {"forward": speed}}},
            "when": [hit, spent],
        },
        "wall": {"size": [20, 120], "solid": True},
        **{role: {} for role in roles},
    }
    files: dict[str, Any] = {
        f"characters/{n}": {"picture": "box.svg"} | who for n, who in cast.items()
    }
    files["characters/tally"] = {
        "text": "{hits}",
        "variables": {"hits": 0},
        "states": {"count": {"when": count}},
    }
    files["movie"] = {"format": 1, "start": "a", "players": roles, "stage": stage}
    owned = zip(places, roles, strict=True)
    placed = [{"who": who, "at": at, "owner": r} for at, r in owned for who in ("runner", "tally")]
    files["scenes/a"] = {
        "cast": [*placed, *({"wall": at} for at in walls)],
        "script": [{"wait": 9999}, "end"],
    }
    with tempfile.TemporaryDirectory() as name:
        Path(name, "box.svg").write_text(
            '<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9"/>', "utf-8"
        )
        shutil.copy(WEB.parent / "examples/maze/sounds/zap.mp3", name)
        for file, data in files.items():
            Path(name, file).parent.mkdir(exist_ok=True)
            Path(name, f"{file}.yaml").write_text(json.dumps(data), "utf-8")
        return load(name)


def ring(players: int) -> list[tuple[float, float]]:
    turns = (math.tau * n / players for n in range(players))
    return [(round(380 * math.cos(turn)), round(200 * math.sin(turn))) for turn in turns]


def seat(role: str, delay_ms: float, jitter_ms: float = 0, **more: Any) -> dict[str, Any]:
    return {"role": role, "delays": [[0, delay_ms * 0.03]], "jitter": jitter_ms * 0.03, **more}


class Viewers:
    def __init__(self, ask: Ask) -> None:
        self._ask = ask

    def play(
        self,
        movie: Movie,
        seats: list[dict[str, Any]],
        ticks: int,
        contour: str = "smooth",
        seed: int = 0,
        slows: bool = True,
        absences: Mapping[str, range] | None = None,
    ) -> tuple[Report, dict[str, int]]:
        """What each viewer saw, and the engine's own scores. `absences` are ticks spent away."""
        setting = {"programme": programme(movie), "contour": contour, "seed": seed, "seats": seats}
        self._ask("begin", setting | {"slows": slows, "rest": ticks})
        engine, here = Engine(movie, seed, []), set[str]()
        inputs: list[Input] = []
        for tick in range(ticks + SETTLING):
            now = {s["role"] for s in seats if tick not in (absences or {}).get(s["role"], ())}
            inputs = [given for given in inputs if given.player in now & here]
            inputs += [JoinInput(player=role) for role in sorted(now - here)]
            inputs += [LeaveInput(player=role) for role in sorted(here - now)]
            events = engine.step(inputs)
            news: dict[str, Any] = dict.fromkeys(here - now)
            for role in now:
                seen = [event for event in events if sees(role, event.audience)]
                if role not in here:
                    news[role] = {"events": engine.view(role), "reset": True}
                elif seen:
                    news[role] = {"events": seen, "reset": False}
            inputs, here = [read_input(data) for data in self._ask("step", tick, news)], now
        actors = engine.snapshot()["actors"].values()
        scores = {
            a["owner"]: int(a["variables"]["hits"]) for a in actors if a["character"] == "tally"
        }
        return self._ask("report"), scores


@contextmanager
def viewers() -> Iterator[Viewers]:
    with trial("trial.ts") as ask:
        yield Viewers(ask)


FLIGHTS = {
    "Outgoing": (False, 0, (1.10, 1.30)),
    "Incoming": (False, 1, (0.90, 0.70)),
    "Incoming, viewer in bullet time": (True, 1, (1.76, 1.56)),
    "Outgoing, target in bullet time": (True, 0, (1.96, 2.16)),
}
"""Whether the target slows time, who watches, and the seconds by the formulas at 100 and 300 ms."""


def flight(
    pages: Viewers, name: str, delay_ms: float, contour: str = "linear", seed: int = 0
) -> float:
    """The seconds for which a shot over 20 m at 20 m/s is seen to fly. Time slows after 0.5 s.

    The delay is from one screen to the other. Of it, 20 ms is the wait for a frame and a tick.
    """
    slows, viewer, _ = FLIGHTS[name]
    movie = arena([(-1000, 0), (1021, 0)], (2400, 400), 2000 / 30)
    scripts = [[90, ["space"]]], [[105, ["s"]]] if slows else []
    seats = [seat(f"p{n}", delay_ms - 20, script=script) for n, script in enumerate(scripts)]
    report = pages.play(movie, seats, 0, contour, seed)[0][f"p{viewer}"]
    (fired,), (struck,) = report["shots"], report["hits"]
    return float(struck - fired) / 30
