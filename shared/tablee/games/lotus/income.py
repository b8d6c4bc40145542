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


def purse_by_the_end(position: Position) -> int:
    """About the most that a player who never spends would hold, with an even share of the provinces."""
    tiles = [position.board.aid[kind] for kind in (*position.tiles.values(), *position.bag)]
    bonus = max(sum(tile.influence for tile in tiles), sum(tile.combat for tile in tiles)) / len(tiles)
    share = len(position.board.ids) / len(position.seats)
    # At least one tile is laid each year, and a share is half won on average.
    years = position.empty.bit_count()
    return max(*position.influence, *position.combat) + round(years * (YEARLY_INFLUENCE + bonus * share / 2))
