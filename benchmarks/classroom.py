"""How a classroom answers while all its pupils type at once.

Programs stand in for pages, on loopback. Half have the story template and half the game, whose
preview is kept playing. Each types into a scene without a break, saving as often as a page does,
and the teacher's page asks for its gallery. Times run from when a save is sent. Memory
and processor time are read on Linux.
"""

import argparse
import asyncio
import json
import os
import platform
import random
import re
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from typing import Any

import httpx
from websockets.asyncio.client import connect

GALLERY_SECONDS = 4


async def pupil(link: str, template: str, seconds: float, times: dict[str, list[float]]) -> None:
    async with connect(
        f"{link.replace('http', 'ws', 1)}socket", max_size=None, proxy=None
    ) as socket:
        gather = json.loads(await socket.recv())["gather_seconds"]
        answers: asyncio.Queue[dict[str, Any]] = asyncio.Queue()
        unshown: list[float] = []

        async def hear() -> None:
            async for text in socket:
                if text.startswith(('{"type":"done"', '{"type":"failed"')):
                    answers.put_nowait(json.loads(text))
                elif text.startswith('{"type":"views"'):
                    times["preview"] += [time.monotonic() - typed for typed in unshown]
                    unshown.clear()

        async def ask(**request: Any) -> dict[str, Any]:
            await socket.send(json.dumps({"id": 1, **request}))
            answer = await answers.get()
            assert answer["type"] == "done", answer
            return answer

        hearing = asyncio.create_task(hear())
        files = (await ask(type="begin", template=template, title="Mine"))["files"]["documents"]
        scene = "scenes/meadow.yaml" if template == "game" else "scenes/hilltop.yaml"
        await ask(type="restart", playing=template == "game")
        await asyncio.sleep(5 + random.random())
        document, change, end = files[scene], None, time.monotonic() + seconds
        data = document["data"]
        data.setdefault("script", []).append({"narrate": "A"})
        while (typed := time.monotonic()) < end:
            data["script"][-1]["narrate"] += random.choice("abcdefgh")
            edit = {scene: {"base": document["version"], "data": data}}
            done = await ask(type="save", label="Type", files=edit, amend=change)
            document, change = done["files"]["documents"][scene], done["change"]
            times["save"].append(time.monotonic() - typed)
            unshown.append(typed)
            await asyncio.sleep(typed + gather + random.uniform(0, 0.3) - time.monotonic())
        hearing.cancel()


async def lesson(link: str, seconds: float, upload: int) -> dict[str, list[float]]:
    times: dict[str, list[float]] = {"save": [], "preview": [], "gallery": [], "upload": []}
    async with httpx.AsyncClient(timeout=120, trust_env=False) as web:

        async def timed(kind: str, method: str, address: str, body: bytes = b"") -> Any:
            began = time.monotonic()
            answer = (await web.request(method, address, content=body)).raise_for_status()
            times[kind].append(time.monotonic() - began)
            return answer.json()

        async def teacher() -> None:
            for _ in range(int(seconds / GALLERY_SECONDS)):
                await asyncio.sleep(GALLERY_SECONDS)
                await timed("gallery", "GET", f"{link}gallery")

        async def send(to: str, model: bytes) -> None:
            await asyncio.sleep(10)
            await timed("upload", "POST", f"{to}assets/model.glb", model)

        seats = (await web.get(f"{link}gallery")).json()["pupils"]
        links = [link.partition("/t/")[0] + seat["link"] for seat in seats]
        work = [pupil(it, ("story", "game")[n % 2], seconds, times) for n, it in enumerate(links)]
        model = b"glTF" + os.urandom(upload * 10**6)
        await asyncio.gather(teacher(), *work, *(send(it, model) for it in links if upload))
    return times


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--pupils", type=int, default=30)
    parser.add_argument("--seconds", type=float, default=30)
    parser.add_argument("--upload", type=int, default=0, metavar="MB", help="all send one at once")
    given = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        names = [f"Pupil {n}" for n in range(given.pupils)]
        options = "--no-browser", "--no-speech", "--port", "0"
        command = [sys.executable, "-m", "footlights.cli", "classroom", folder, *names, *options]
        with subprocess.Popen(command, stdout=subprocess.PIPE, encoding="utf-8") as server:
            try:
                link, began = server.stdout.readline().split()[-1], time.monotonic()
                times = asyncio.run(lesson(link, given.seconds, given.upload))
                status, stat = (
                    Path(f"/proc/{server.pid}/{n}").read_text("utf-8") for n in ("status", "stat")
                )
            finally:
                server.terminate()
    print(f"{given.pupils} pupils, on {os.cpu_count()} cores of {platform.machine()}")
    for kind, its in times.items():
        if len(its) > 1:
            cuts = statistics.quantiles(its, n=100, method="inclusive")
            spread = (f"{cuts[n] * 1000:,.0f} ms" for n in (49, 94))
            print(f"{kind}: {len(its)} times, median {next(spread)}, 95% within {next(spread)}")
    worked = sum(map(int, stat.split()[13:15])) / os.sysconf("SC_CLK_TCK")
    peak = int(re.findall(r"VmHWM:\s*(\d+)", status)[0]) / 1000
    print(f"server: {worked / (time.monotonic() - began):.0%} of a core, {peak:.0f} MB at most")


if __name__ == "__main__":
    main()
