"""What the desks of one server share, and how much of it each may take."""

import asyncio
import sys
import threading
from dataclasses import dataclass, field

from footlights.studio.quota import Quota


@dataclass
class Commons:
    """As it stands, it is for one author alone."""

    quota: Quota | None = None
    most_tabs: int = sys.maxsize
    """Of one movie. Each runs a preview."""
    gather_seconds: float = 0
    """How long a page lets typing or dragging mount up before it saves."""
    compile_delay: float = 0.002
    check_delay: float = 0.15
    playtest_delay: float = 1.0
    """Seconds from an edit to compiling, from that to the checks, and from those to the bots."""
    playtest_seconds: float = 30
    playtest_share: float = 0.4
    """Of the server's time, while bots are playing."""
    bots: asyncio.Lock = field(default_factory=asyncio.Lock)
    intake: asyncio.Lock = field(default_factory=asyncio.Lock)
    """Held while an upload is in memory."""
    voices: threading.Lock = field(default_factory=threading.Lock)
    """Held while a movie's lines are synthesised."""
