"""A server over time: its memory across many showings, and how soon a room moves to another."""

import json
import signal
import socket
import statistics
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, suppress
from typing import Any

import httpx
from hosts import Host, playing, running
from websockets.exceptions import ConnectionClosed
from websockets.sync.client import ClientConnection, connect

SHOWINGS, AT_ONCE, TRIALS = 1000, 20, 4


def join(stack: ExitStack, host: Host, room: str, token: str | None = None) -> ClientConnection:
    address = f"ws://{host.address}/r/{room}/socket"
    line = stack.enter_context(connect(address, proxy=None, max_queue=None, close_timeout=0.1))
    line.send(json.dumps({"type": "hello", "token": token}))
    return line


def until(line: ClientConnection, kind: str) -> Any:
    while (message := json.loads(line.recv(60)))["type"] != kind:
        pass
    return message


def play_through(host: Host, room: str) -> None:
    """Two new visitors each time. Questions are answered by their time limits, or the first way."""
    with ExitStack() as stack:
        lines = {role: join(stack, host, room) for role in ("romeo", "juliet")}
        for role, line in lines.items():
            line.send(json.dumps({"type": "take", "role": role}))
            while until(line, "lobby")["you"] != role:
                pass
        lines["romeo"].send('{"type": "start"}')
        started = False
        while True:
            for line in lines.values():
                with suppress(TimeoutError):
                    message = json.loads(line.recv(0.001))
                    started |= message.get("phase") == "playing"
                    if started and message.get("phase") == "ended":
                        for leaving in lines.values():
                            leaving.send('{"type": "take", "role": null}')
                        return
                    for ask in (e for e in message.get("events", ()) if e.get("choices")):
                        given = {"kind": "choose", "choice": ask["choices"][0]["name"]}
                        line.send(json.dumps({"type": "act", "input": given}))


def memory() -> None:
    """Half of them go on in the same rooms, as at a kiosk, and half each open a new one."""
    with playing("hades", "--no-speech", "--speed", 100, "--max-rooms", 100) as host:

        def new_room() -> str:
            while not (
                made := httpx.post(f"http://{host.address}/rooms", trust_env=False)
            ).is_success:
                time.sleep(0.5)
            return str(made.json()["room"])

        kept = [new_room() for _ in range(AT_ONCE // 2)]
        with ThreadPoolExecutor(AT_ONCE) as pool:
            for done in range(AT_ONCE, SHOWINGS + 1, AT_ONCE):
                rooms = [*kept, *(new_room() for _ in kept)]
                list(pool.map(lambda room: play_through(host, room), rooms))
                if done % 100 == 0:
                    now = host.measures()
                    megabytes = now["process_resident_memory_bytes"] / 10**6
                    print(
                        f"{now['footlights_endings_total']:5.0f} showings: {megabytes:.1f} MB",
                        flush=True,
                    )


def takeover(url: str, fate: signal.Signals) -> float:
    """From the signal until a player at the other server, retrying like a page, has the stage."""
    with ExitStack() as stack:
        owner, other = (stack.enter_context(playing("pong", "--redis", url)) for _ in "ab")
        room = owner.link.rpartition("/")[2]
        until(join(stack, owner, room), "lobby")
        line = join(stack, other, room)
        token = until(line, "welcome")["token"]
        line.send('{"type": "take", "role": "Aqua"}')
        line.send('{"type": "start"}')
        until(line, "events")
        time.sleep(1)
        owner.process.send_signal(fate)
        start = time.monotonic()
        with suppress(ConnectionClosed):
            until(line, "never")
        while True:
            time.sleep(0.25)
            with suppress(ConnectionClosed):
                until(join(stack, other, room, token), "events")
                return time.monotonic() - start


def main() -> None:
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
    with running(
        ["redis-server", "--bind", "127.0.0.1", "--save", "", "--port", port], -1
    ) as redis:
        assert redis.stdout and any("Ready to accept" in line for line in redis.stdout)
        for fate in (signal.SIGKILL, signal.SIGSTOP):
            times = [takeover(f"redis://127.0.0.1:{port}", fate) for _ in range(TRIALS)]
            median = statistics.median(times)
            print(f"After {fate.name}: median {median:.1f} s, worst {max(times):.1f} s", flush=True)
    memory()


if __name__ == "__main__":
    main()
