"""Time that does not count the host's sleep."""

from collections.abc import Callable

TICK_SECONDS = 0.5
# A longer gap between two readings means that the machine slept.
_LONGEST_GAP = 2.0


class AwakeClock:
    """Must be read at least every tick."""

    def __init__(self, seconds: Callable[[], float]) -> None:
        self._seconds = seconds
        self._last = seconds()
        self._awake = 0.0

    def now(self) -> float:
        seconds = self._seconds()
        gap, self._last = seconds - self._last, seconds
        if 0 < gap <= _LONGEST_GAP:
            self._awake += gap
        return self._awake
