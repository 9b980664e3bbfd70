"""What a tracked player costs a real server: its CPU time, and the bytes that each viewer is sent.

Four players in one room each send 30 frames a second of a built-in move, and all see one another.
The movie listens for every built-in gesture, or for none. The server runs in a thread of its own,
whose CPU clock is read. For scale, the same players then send as many messages that the room only
refuses.
"""

import json
import tempfile
import threading
import time
from contextlib import ExitStack
from pathlib import Path

from websockets.sync.client import ClientConnection, connect

from footlights import load
from footlights.motion.moves import MOVES
from footlights.movie.folder import Folder
from footlights.senses.body.gestures import built_in
from footlights.senses.body.points import POINTS, Take
from footlights.theatre import addresses, server
from footlights.theatre.house import House
from footlights.theatre.venue import Venue

ROLES = ["ann", "bo", "cy", "di"]
RATE, SECONDS = 30, 10


def write_movie(folder: Path, gestures: list[str]) -> None:
    cues = {f"cue{n}": {"gains": [{"gesture": name}]} for n, name in enumerate(gestures)}
    files = {
        "movie.yaml": {"format": 1, "title": "Bodies", "start": "a", "players": ROLES},
        "scenes/a.yaml": {"cast": ROLES, "cues": cues, "script": [{"wait": 999}, "end"]},
        **{f"characters/{role}.yaml": {"figure": {}} for role in ROLES},
    }
    for name, content in files.items():
        (folder / name).parent.mkdir(exist_ok=True)
        (folder / name).write_text(json.dumps(content), "utf-8")


def frames(first: int) -> list[str]:
    points = Take.of(MOVES["talk"].motion()).points.round(3)
    bodies = (
        {
            "time": n / RATE,
            "points": dict(zip(POINTS, points[n % len(points)].tolist(), strict=True)),
        }
        for n in range(first, first + RATE * SECONDS)
    )
    return [json.dumps({"type": "body", **body}, separators=(",", ":")) for body in bodies]


def cost(messages: list[str], players: list[ClientConnection], clock: int) -> tuple[float, float]:
    """The server's CPU seconds for each message, and the bytes a second that one viewer gets."""
    before, start, received = time.clock_gettime(clock), time.monotonic(), 0
    for n, message in enumerate(messages):
        for player in players:
            player.send(message)
        time.sleep(max(0, start + (n + 1) / RATE - time.monotonic()))
    players[0].send('{"type": "act", "input": {"kind": "join"}}')
    while "Roles are taken" not in (reply := players[0].recv()):
        received += len(reply)
    return (time.clock_gettime(clock) - before) / len(messages) / len(players), received / SECONDS


def measure(gestures: list[str]) -> None:
    with ExitStack() as stack:
        folder = Path(stack.enter_context(tempfile.TemporaryDirectory()))
        write_movie(folder, gestures)
        listener = addresses.listen("127.0.0.1", 0)
        host = f"127.0.0.1:{listener.getsockname()[1]}"
        house = House(Venue(load(folder), Folder(folder)), f"http://{host}")
        running = server.create_server(server.create_app(house))
        thread = threading.Thread(target=running.run, args=[[listener]])
        thread.start()
        stack.callback(thread.join)
        stack.callback(setattr, running, "should_exit", True)
        address, players = f"ws://{host}/r/{house.first}/socket", []
        for role in ROLES:
            players.append(stack.enter_context(connect(address, proxy=None, max_queue=None)))
            players[-1].send('{"type": "hello"}')
            players[-1].send(json.dumps({"type": "take", "role": role}))
        players[-1].send('{"type": "start"}')
        clock, sent = time.pthread_getcpuclockid(thread.ident or 0), frames(RATE)
        cost(frames(0)[:RATE], players, clock)
        seconds, down = cost(sent, players, clock)
        bare, _ = cost(['{"type": "take", "role": "nobody"}'] * len(sent), players, clock)
    print(
        f"{len(gestures):8}{1000 * seconds:12.2f}{seconds * RATE:11.1%}{seconds / bare:12.1f}"
        f"{sum(map(len, sent)) / SECONDS / 1000:9.1f}{down / len(ROLES) / 1000:11.1f}"
    )


if __name__ == "__main__":
    print("gestures  ms a frame  of a core  × a refusal  kB/s up  kB/s down")
    measure([])
    measure([gesture.name for gesture in built_in()])
