"""Runs one of the files in web/trials, in Node."""

import json
import shutil
import subprocess
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import msgspec

WEB = Path(__file__).parent.parent / "web"

Ask = Callable[..., Any]
"""Takes a method's name and its arguments. `begin` makes a new Trial."""


@contextmanager
def trial(file: str) -> Iterator[Ask]:
    command = [shutil.which("node") or "node", "trials/serve.mjs", file]
    with subprocess.Popen(command, cwd=WEB, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as node:

        def ask(*request: object) -> Any:
            assert node.stdin and node.stdout
            node.stdin.write(msgspec.json.encode(request) + b"\n")
            node.stdin.flush()
            answer = json.loads(node.stdout.readline())
            if "fault" in answer:
                raise RuntimeError(answer["fault"])
            return answer.get("result")

        yield ask
