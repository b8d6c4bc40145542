"""Each game's deal of the day, which follows from the date alone."""

from datetime import date
from hashlib import sha256
from typing import NamedTuple

from tablee import Record, games
from tablee.records.record import FORMAT
from tablee_client.games import DESCRIPTORS

LEVEL = "normal"


class DailyDeal(NamedTuple):
    # It has no actions.
    record: Record
    seat: int


def daily_deal(game: str, day: date) -> DailyDeal:
    seed = int.from_bytes(sha256(f"{game} {day.isoformat()}".encode()).digest())
    descriptor, rules = DESCRIPTORS[game], games.get(game)
    players = descriptor.usual_players
    # The couch's map is the short one.
    setup = rules.deal(players, seed, descriptor.options(players, couch=True))
    return DailyDeal(Record(FORMAT, game, [""] * players, setup, [], rules.rules), seed % players)
