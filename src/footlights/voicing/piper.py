"""Runs Piper. It is under the GPL, so it is a separate program and never imported."""

import importlib.util
import re
import subprocess
import sys
import tempfile
from collections.abc import Generator
from pathlib import Path

from footlights.senses.models import MissingExtra

_NEEDED = ("piper", "huggingface_hub")
_PAUSE = 0.2
"""Seconds added between sentences."""
_WROTE = re.compile(r"Wrote .*?(\d+\.wav)$")


class PiperFailed(Exception):
    """The message is Piper's last."""


def require_piper() -> None:
    if absent := [name for name in _NEEDED if importlib.util.find_spec(name) is None]:
        advice = 'Install its extra, in a clone of Footlights: pip install ".[voices]".'
        raise MissingExtra(f"Synthesising voices needs {', '.join(absent)}. {advice}")


def synthesise(model: Path, lines: list[str]) -> Generator[bytes]:
    """A WAV file for each line as soon as it is made, from one run of Piper."""
    with tempfile.TemporaryDirectory(prefix="footlights-") as scratch:
        # Piper takes what is in double square brackets for phonemes.
        text = "".join(re.sub(r"[\[\]\x00-\x1f]", " ", line) + "\n" for line in lines)
        Path(scratch, "lines.txt").write_text(text, encoding="utf-8", errors="replace")
        command = [sys.executable, "-m", "piper", "--model", str(model.resolve())]
        command += ["--input-file", "lines.txt", "--output-dir", "."]
        command += ["--sentence-silence", str(_PAUSE), "--no-normalize"]
        made, last = 0, "it said nothing"
        with subprocess.Popen(
            command,
            cwd=scratch,
            stdin=subprocess.DEVNULL,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            encoding="utf-8",
            errors="replace",
        ) as piper:
            try:
                for message in map(str.strip, piper.stdout or ()):
                    if wrote := _WROTE.search(message):
                        made += 1
                        yield Path(scratch, wrote[1]).read_bytes()
                    elif message:
                        last = message
            finally:
                piper.kill()
        if made < len(lines):
            raise PiperFailed(last)
