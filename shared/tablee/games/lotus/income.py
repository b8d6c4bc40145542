"""Step 5 of a year: the income."""

from tablee.games.lotus.json_types import Income, IncomeEvent
from tablee.games.lotus.state_data import Position

YEARLY_INFLUENCE = 10
YEARLY_COMBAT = 2


def income_of(position: Position, seat: int) -> Income:
    influence, combat, land = YEARLY_INFLUENCE, YEARLY_COMBAT, position.lands[seat]
    for kind, worth in position.board.aid.items():
        if owned := land & position.laid[kind]:
            influence += worth.influence * owned.bit_count()
            combat += worth.combat * owned.bit_count()
    return {"influence": influence, "combat": combat}


def pay(position: Position, gains: list[Income]) -> IncomeEvent:
    for seat, gain in enumerate(gains):
        position.influence[seat] += gain["influence"]
        position.combat[seat] += gain["combat"]
    return {"type": "income", "gains": gains}
