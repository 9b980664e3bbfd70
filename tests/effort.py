"""`make test-full` runs what `make test` has no time for."""

import os

FULL = bool(os.environ.get("FOOTLIGHTS_FULL"))


def rounds(quick, full):
    return full if FULL else quick
