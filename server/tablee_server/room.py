"""A table in memory, with the people who are present at it."""

from dataclasses import dataclass, field

from tablee.engine.game import Json
from tablee.protocol import limits
from tablee_server.client import Client
from tablee_server.header import Header
from tablee_server.table import Table

WATCHERS_SHOWN = 200


@dataclass(slots=True)
class Room:
    table: Table
    last_used: float
    # By player id.
    present: dict[int, Client] = field(default_factory=dict)
    watching: set[int] = field(default_factory=set)
    away_since: dict[int, float] = field(default_factory=dict)
    # The seats that everyone has been told are gone.
    gone: list[int] = field(default_factory=list)
    # For each seat on the turn timer: the ask that it must answer, and by when.
    deadlines: dict[int, tuple[int, float]] = field(default_factory=dict)

    def away(self) -> list[int]:
        seats = enumerate(self.table.header.seats)
        return [number for number, seat in seats if seat.player is not None and seat.player not in self.present]

    def is_gone(self, player: int | None, now: float) -> bool:
        if player is None or player in self.present:
            return False
        return now - self.away_since.setdefault(player, now) >= limits.AWAY_SECONDS

    def spectators(self) -> list[Client]:
        """Those who watch, and a creator without a seat."""
        seated = {seat.player for seat in self.table.header.seats}
        return [client for player, client in self.present.items() if player in self.watching or player not in seated]

    def describe(self, player: int) -> Json:
        header = self.table.header
        return {
            "type": "table",
            **summary(header, player),
            "bots": [seat.bot for seat in header.seats],
            "away": self.away(),
            "gone": self.gone,
            "watchers": [
                {"person": id, "name": client.me.name} for id, client in self.present.items() if not header.seats_of(id)
            ][:WATCHERS_SHOWN],
            "creator": header.creator == player,
            "record_seen": header.record_seen,
            "tally": [seat.wins for seat in header.seats],
            "rematch": header.rematch,
        }


def summary(header: Header, player: int) -> Json:
    return {
        "table": header.id,
        "game": header.game,
        "players": len(header.seats),
        "seats": [seat.name for seat in header.seats],
        "yours": header.seats_of(player),
        "started": header.started,
        "finished": header.finished,
        "from_record": header.from_record,
        "options": header.options,
        "locked": header.password is not None,
    }
