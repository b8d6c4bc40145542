"""Tells an undo that follows a result, such as a fight's, from one that only mends a slip."""

from collections.abc import Container

from tablee.protocol.server_messages import Update


class SeenResults:
    def __init__(self) -> None:
        # The types of event that are results.
        self.kinds: Container[str] = ()
        self._last_result = 0
        self._latest: dict[int, Update] = {}
        # For each seat, the step after each of its actions.
        self._actions: dict[int, list[int]] = {}

    def receive(self, update: Update) -> None:
        seat, step = update["seat"], update["step"]
        if seat is None:
            return
        before, self._latest[seat] = self._latest.get(seat), update
        actions = self._actions.setdefault(seat, [])
        if before and before["ask"] != update["ask"]:
            if update.get("reset"):
                del actions[-1:]
            else:
                actions.append(step)
        if any(event["type"] in self.kinds for event in update["events"]):
            self._last_result = step

    def since_last_action(self, seat: int) -> bool:
        """Also true of an action from before this window came, of which it knows nothing."""
        actions = self._actions.get(seat)
        return not actions or self._last_result >= actions[-1]
