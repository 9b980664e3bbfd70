"""How many rooms one core serves, with the journal on, beside Colyseus in the same run.

The server has one core and the bots another. A tick is on time if it begins within 1/30 s of when
it was due.
"""

import argparse
import shutil
import subprocess
import time
from pathlib import Path

from hosts import Host, playing, running, serving

HERE = Path(__file__).with_name("crowds")
FILM_LINES = 135
"""About as many as a showing has. Rooms skip up to this many, so that all of it is playing."""
TICKS = "footlights_tick_lateness_seconds"


def load(host: Host, kind: str, rooms: int, seconds: float, lines: int = 0) -> float:
    """Gives the share of a core that each room takes."""
    with running(["node", HERE / "bots.mjs", kind, host.address, rooms, lines], -1) as bots:
        assert bots.stdout and bots.stdout.readline() == "ready\n"
        time.sleep(20 if lines else 2)
        before = {} if kind == "colyseus" else host.measures()
        used, start = host.processor_seconds(), time.monotonic()
        time.sleep(seconds)
        share = (host.processor_seconds() - used) / (time.monotonic() - start)
        assert bots.poll() is None, bots.stdout.read()
        report = f"{rooms} rooms of {kind}: {share:.0%} of a core, {share / rooms:.3%} each"
        if before:
            after = host.measures()
            ticks, prompt = (
                after[TICKS + end] - before[TICKS + end] for end in ("_count", "_bucket0.033")
            )
            megabytes = after["process_resident_memory_bytes"] / 10**6
            report += f". {prompt / ticks:.2%} of {ticks:,.0f} ticks on time, in {megabytes:.0f} MB"
        print(report, flush=True)
        return share / rooms


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seconds", type=float, default=60)
    parser.add_argument("--hades", type=int, default=500)
    parser.add_argument("--pong", type=int, default=100)
    given = parser.parse_args()
    install = [shutil.which("npm") or "npm", "ci", "--ignore-scripts", "--silent"]
    subprocess.run(install, cwd=HERE, check=True)
    if given.hades:
        for lines, part in ((0, "In its first minutes"), (FILM_LINES, "All through the film")):
            with playing("hades", "--no-speech") as host:
                print(part, end=", ")
                load(host, "hades", given.hades, given.seconds, lines)
    if given.pong:
        with playing("pong", "--no-speech") as host:
            ours = load(host, "pong", given.pong, given.seconds)
        with serving(["node", HERE / "pong.mjs"]) as host:
            theirs = load(host, "colyseus", given.pong, given.seconds)
        print(f"A room of pong costs {ours / theirs:.2f} × a Colyseus room.")


if __name__ == "__main__":
    main()
