"""Step 6 of a year: tiles are drawn from the bag, and laid on the map."""

from tablee.games.lotus.json_types import DrawnEvent, LaidEvent
from tablee.games.lotus.state_data import Position
from tablee.games.lotus.tiles import Kind


def layable(position: Position) -> int:
    """The empty provinces that border a province owned by anyone."""
    return position.empty & position.frontier


def open_laying(position: Position) -> None:
    """In turn order, each player lays one tile, and one more for each of their temples."""
    turns = [seat for seat in position.turn_order() for _ in range(1 + position.count(seat, "temple"))]
    # A new tile has no owner, so it makes no more provinces layable.
    position.phase, position.queue = "lay", tuple(turns[: layable(position).bit_count()])


def draw(position: Position, tile: Kind) -> DrawnEvent:
    """Take the topmost tile of this kind out of the bag."""
    bag, index = position.bag, position.bag.index(tile)
    position.drawn, position.bag = tile, bag[:index] + bag[index + 1 :]
    return {"type": "drawn", "seat": position.queue[0], "tile": tile}


def lay(position: Position, seat: int, province: str, tile: Kind) -> LaidEvent:
    position.put_tile(province, tile)
    position.drawn, position.queue = None, position.queue[1:]
    return {"type": "laid", "seat": seat, "province": province, "tile": tile}
