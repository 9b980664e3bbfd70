"""Shares the processor among all the dances on a server."""

FRAME, LONGEST_FRAME = 1 / 30, 1 / 4
"""Seconds. A stage can smooth over gaps of up to 0.3 s."""
_SHARE = 0.3
"""Of one core."""
_MEMORY = 20
"""Frames."""


class Budget:
    """When many dance at once, each partner is posed less often, so that stories stay on time."""

    def __init__(self) -> None:
        self._costs: dict[object, float] = {}

    def spend(self, floor: object, seconds: float) -> None:
        before = self._costs.get(floor, 0)
        self._costs[floor] = before + (seconds - before) / _MEMORY

    def leave(self, floor: object) -> None:
        self._costs.pop(floor, None)

    @property
    def frame(self) -> float:
        """The seconds from one pose to the next."""
        return min(max(FRAME, sum(self._costs.values()) / _SHARE), LONGEST_FRAME)
