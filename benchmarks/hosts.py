"""Real servers for the benchmarks of hosting, each held to one core."""

import os
import re
import subprocess
import sys
import tempfile
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import NamedTuple

import httpx
from prometheus_client.parser import text_string_to_metric_families

CORES = sorted(os.sched_getaffinity(0))


class Host(NamedTuple):
    process: "subprocess.Popen[str]"
    link: str

    @property
    def address(self) -> str:
        return self.link.split("/")[2]

    def processor_seconds(self) -> float:
        fields = (
            Path(f"/proc/{self.process.pid}/stat").read_text("utf-8").rpartition(")")[2].split()
        )
        return (int(fields[11]) + int(fields[12])) / os.sysconf("SC_CLK_TCK")

    def measures(self) -> dict[str, float]:
        text = httpx.get(f"http://{self.address}/metrics", trust_env=False, timeout=60).text
        samples = (s for family in text_string_to_metric_families(text) for s in family.samples)
        return {s.name + "".join(s.labels.values())[:5]: s.value for s in samples}


@contextmanager
def running(command: list[object], core: int) -> Iterator["subprocess.Popen[str]"]:
    pinned = ["taskset", "-c", str(CORES[core]), *map(str, command)]
    with subprocess.Popen(
        pinned, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, encoding="utf-8"
    ) as process:
        try:
            yield process
        finally:
            process.kill()


@contextmanager
def serving(command: list[object]) -> Iterator[Host]:
    with running(command, 0) as process:
        assert process.stdout
        link = next(found for line in process.stdout if (found := re.search(r"http\S+", line)))[0]
        threading.Thread(target=process.stdout.read, daemon=True).start()
        yield Host(process, link)


@contextmanager
def playing(movie: object, *options: object) -> Iterator[Host]:
    with tempfile.TemporaryDirectory() as folder:
        command = [sys.executable, "-m", "footlights.cli", "play", movie, "--no-browser"]
        store = () if "--redis" in options else ("--journal", Path(folder, "journal.sqlite"))
        with serving([*command, "--port", 0, *store, *options]) as host:
            yield host
