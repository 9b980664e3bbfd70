"""What /metrics tells Prometheus, beside the process's own memory and processor time."""

from prometheus_client import Counter, Gauge, Histogram

ROOMS = Gauge("footlights_rooms", "Rooms that this process owns and has in memory.")
CONNECTIONS = Gauge("footlights_connections", "Open WebSockets.")
TROUBLE = Gauge("footlights_journal_trouble", "1 while the journal cannot be written.")
SHOWINGS = Counter("footlights_showings", "Showings begun.")
ENDINGS = Counter("footlights_endings", "Showings that reached an ending.")
FAULTS = Counter("footlights_faults", "Showings that Footlights itself failed in.")
HANGUPS = Counter("footlights_hangups", "Connections that the server refused or cut.", ["code"])
LAGGARDS = Counter("footlights_slow_clients", "Times that a slow client was dropped to snapshots.")
LATENESS = Histogram(
    "footlights_tick_lateness_seconds",
    "How long after it was due each tick began. Within 1/30 is on time.",
    buckets=(0.002, 0.005, 0.01, 1 / 60, 1 / 30, 0.1, 0.25, 1),
)
