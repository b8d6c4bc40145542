"""The White Lotus is fair if no place in the first year's turn order is favoured, and both sides win rebellions."""

from collections.abc import Iterator

from tablee import Record
from tablee.games.lotus.game import Lotus
from tablee.lab.balance import Observation

MARGIN = 0.05
# The least share of the rebellions that each side should win.
EACH_SIDE = 0.2


def observe(record: Record) -> Iterator[Observation]:
    players = len(record.players)
    state = Lotus().start(players, record.setup, record.rules)
    first_emperor = state.view(None)["emperor"]
    for seat, action in record.actions:
        for event in state.apply(seat, action):
            if event["type"] == "fought":
                for side in ("loyalists", "rebels"):
                    yield Observation("Rebellions won", side, event["won_by"] == side, EACH_SIDE, 1 - EACH_SIDE)
    result = state.result()
    assert result is not None
    fair = (1 / players - MARGIN, 1 / players + MARGIN)
    for seat in range(players):
        won, place = (seat in result.winners) / len(result.winners), (seat - first_emperor) % players
        yield Observation("Wins by place in the first year", f"place {place + 1}", won, *fair)
        # The first Emperor is drawn by lot, so a gap between seats is the bots' doing.
        yield Observation("Wins by seat", f"seat {seat}", won, *fair)
