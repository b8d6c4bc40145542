"""The lines of a table's chat that are kept in memory. The store has them all."""

from collections import deque
from collections.abc import Iterable, Mapping
from operator import itemgetter

from tablee.protocol.server_messages import ChatLine

# Each seat has its own, and the spectators theirs together, so that nobody's lines push out a player's.
LINES_PER_SEAT = 200
SPECTATOR_LINES = 100


class ChatLog:
    def __init__(self, latest: Iterable[ChatLine] = (), earlier: int = 0) -> None:
        # How many lines have ever been said. A line's index is what this was before it.
        self.count = earlier
        self._by_seat: dict[int | None, deque[tuple[int, ChatLine]]] = {}
        for line in latest:
            self.add(line)

    @property
    def kept(self) -> int:
        return sum(map(len, self._by_seat.values()))

    def add(self, line: ChatLine) -> None:
        most = SPECTATOR_LINES if line["seat"] is None else LINES_PER_SEAT
        self._by_seat.setdefault(line["seat"], deque(maxlen=most)).append((self.count, line))
        self.count += 1

    def readable(self, first: Mapping[int | None, int]) -> list[ChatLine]:
        """For whoever holds these seats. Their private lines count from the given index on."""
        return [
            line
            for index, line in sorted((each for lines in self._by_seat.values() for each in lines), key=itemgetter(0))
            if not (first and line.get("apart"))
            if line["to"] is None or any(end in first and index >= first[end] for end in (line["seat"], line["to"]))
        ]
