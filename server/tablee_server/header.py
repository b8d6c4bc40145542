"""What is stored of a table beside its set-up and actions."""

from typing import Any

from msgspec import Struct, field

from tablee.records.record import Ended


class Seat(Struct, omit_defaults=True):
    """Empty if it has no name. With both a player and a bot, the bot stands in."""

    name: str | None = None
    player: int | None = None
    bot: str | None = None
    # The player for whom a rematch keeps this seat.
    invited: int | None = None
    # Added to the seat's number of actions to make its `ask`, so that no undo brings an old one back.
    ask_base: int = 0
    wins: int = 0
    # Private lines before this one belong to whoever sat here earlier, before the start.
    first_line: int = 0


class Header(Struct, omit_defaults=True):
    id: str
    game: str
    rules: int
    creator: int
    seats: list[Seat]
    options: dict[str, Any]
    password: str | None = None
    from_record: bool = False
    record_seen: bool = False
    started: bool = False
    finished: bool = False
    ended: Ended | None = None
    rematch: str | None = None
    # Everyone who has ever held a seat.
    holders: list[int] = field(default_factory=list)

    def seats_of(self, player: int) -> list[int]:
        return [number for number, seat in enumerate(self.seats) if seat.player == player]

    def members(self) -> set[int]:
        return {self.creator, *(seat.player for seat in self.seats if seat.player is not None)}
