"""How many speaking players one core serves.

Each is alone in a room with a question of four choices, and every 15 seconds or so says a recorded
coffee order, with push to talk. The wait is from the end of their speech until the story has it.
"""

import asyncio
import json
import os
import random
import tempfile
import time
from pathlib import Path

import httpx
import numpy as np
from hosts import Host, playing
from websockets.asyncio.client import ClientConnection, connect

from footlights.senses.audio import read_audio

DATA = Path(os.environ.get("FOOTLIGHTS_DATA", "../shared/data"))
EVERY, SECONDS, PATIENCE = 15, 45, 3
FRAME = 1600
DRINKS = ("a latte", "a mocha", "an espresso", "a cappuccino")


async def until(line: ClientConnection, **wanted: tuple[str, ...]) -> dict[str, object]:
    while True:
        message: dict[str, object] = json.loads(await line.recv())
        if all(message.get(key) in values for key, values in wanted.items()):
            return message


async def talk(host: Host, orders: list[bytes], seed: int) -> list[float]:
    """The waits. One that was dropped is infinite."""
    room = httpx.post(f"http://{host.address}/rooms", trust_env=False).json()["room"]
    dice, waits = random.Random(seed), []
    async with connect(f"ws://{host.address}/r/{room}/socket", proxy=None, max_queue=None) as line:
        await line.send('{"type": "hello"}')
        await until(line, state=("ready",))
        await line.send('{"type": "take", "role": "player"}')
        await line.send('{"type": "start"}')
        start = time.monotonic()
        for turn in range(SECONDS // EVERY):
            await asyncio.sleep(start + (turn + dice.random()) * EVERY - time.monotonic())
            sound = dice.choice(orders)
            await line.send('{"type": "microphone", "mode": "held"}')
            for at in range(0, len(sound), 2 * FRAME):
                await line.send(sound[at : at + 2 * FRAME])
                await asyncio.sleep(FRAME / 16_000)
            await line.send('{"type": "microphone", "mode": "off"}')
            spoke = time.monotonic()
            heard = (await until(line, stage=("heard", "busy", "nothing")))["stage"] == "heard"
            if heard:
                await until(line, type=("events",))
            waits.append(time.monotonic() - spoke if heard else np.inf)
    return waits


async def main() -> None:
    files = sorted((DATA / "speech/orders").iterdir())[:40]
    orders = [(read_audio(file) * 32767).astype("<i2").tobytes() for file in files]
    print(f"An order lasts {np.mean([len(each) / 32_000 for each in orders]):.1f} s on average.")
    ask = {"ask": "anyone", "choices": {drink: {"words": drink} for drink in DRINKS}}
    with tempfile.TemporaryDirectory() as folder:
        Path(folder, "scenes").mkdir()
        Path(folder, "movie.yaml").write_text("{format: 1, start: a}", "utf-8")
        script = {"script": [{"while": True, "do": [ask]}, "end"]}
        Path(folder, "scenes/a.yaml").write_text(json.dumps(script), "utf-8")
        with playing(folder) as host:
            for players in (2, 4, 8, 12, 16, 24, 32):
                each = await asyncio.gather(*(talk(host, orders, n) for n in range(players)))
                waits = np.concatenate(each)
                prompt = np.mean(waits <= PATIENCE)
                print(
                    f"{players} players: median wait {np.median(waits):.2f} s, {prompt:.0%} of "
                    f"{len(waits)} within {PATIENCE} s, {np.isinf(waits).sum()} dropped",
                    flush=True,
                )
                if prompt < 0.9:
                    return


if __name__ == "__main__":
    asyncio.run(main())
