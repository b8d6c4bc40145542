"""How long a search may go on."""

import time

# On a busy machine, a table still gets its move within this many times the thinking time.
_LATEST = 1.3
_PATIENCE_SECONDS = 1.0


class Budget:
    """Thinking time is processor time, so that a bot is as strong on a busy machine as on an idle one."""

    def __init__(self, think_ms: float, iterations: int | None = None) -> None:
        """With `iterations`, no clock is read, so that a game repeats exactly."""
        self.spent = 0
        self._iterations = iterations
        self._end = time.process_time() + think_ms / 1000
        self._latest = time.monotonic() + _LATEST * max(think_ms / 1000, _PATIENCE_SECONDS)

    def more(self) -> bool:
        """Whether there is room for one more step of the search, which is then counted."""
        if self._iterations is None:
            room = time.process_time() < self._end and time.monotonic() < self._latest
        else:
            room = self.spent < self._iterations
        self.spent += room
        return room
