"""Everything on the table, and the small facts that the rules read from it."""

from typing import Literal, Self

from tablee.engine.json_types import Event
from tablee.games.lotus.board import Board
from tablee.games.lotus.tiles import KINDS, Kind

Phase = Literal["claim", "resolve", "strike", "expel", "offer", "fight", "seize", "lay", "over"]
# A target and an amount.
Order = tuple[int, int]
# A revealed order: its target, its amount, and all that its player could have played.
Memory = tuple[tuple[int, int, int], ...]
# The step of a reveal, its province (or the Emperor, in a rebellion), then a seat, its target and its amount.
Revealed = tuple[int, str | int, int, int, int]

STARTING_INFLUENCE = 12
STARTING_COMBAT = 3
REMEMBERED = 4


class Position:
    def __init__(self, board: Board, players: int, emperor: int, bag: tuple[Kind, ...]) -> None:
        self.board = board
        self.seats = range(players)
        self.phase: Phase = "claim"
        self.year = 0
        # The number of actions so far, and what it was at the latest reveal: they date the table talk.
        self.step = self.revealed_at = 0
        self.emperor = emperor
        self.leader: int | None = None
        self.bag = bag
        self.drawn: Kind | None = None
        self.tiles: dict[str, Kind] = {}
        # Sets of provinces: with each kind of tile, with no tile, of each seat, and next to anyone's.
        self.laid = dict.fromkeys(KINDS, 0)
        self.empty = board.whole
        self.lands = [0] * players
        self.frontier = 0
        # Each open province, with the seats that have a marker on it.
        self.open: dict[str, tuple[int, ...]] = {}
        self.markers = [0] * players
        self.influence = [STARTING_INFLUENCE] * players
        self.combat = [STARTING_COMBAT] * players
        self.victories = [0] * players
        # The turns left in this step, the present one first: to claim, to answer the offer, to seize or to lay.
        self.queue: tuple[int, ...] = ()
        self.conflict: str | None = None
        self.orders: dict[int, Order] = {}
        # The losers of the rebellion who have not yet lost a province.
        self.exposed: tuple[int, ...] = ()
        # Replaced but never changed, so copies share it.
        self.last_vote: Event = {}
        self.strikes: list[Memory] = [()] * players
        self.fights: list[Memory] = [()] * players
        self.revealed: tuple[Revealed, ...] = ()

    def copy(self) -> Self:
        twin = object.__new__(type(self))
        twin.__dict__ = {
            name: value.copy() if type(value) in (list, dict) else value for name, value in self.__dict__.items()
        }
        return twin

    def turn_order(self) -> list[int]:
        return [*self.seats[self.emperor :], *self.seats[: self.emperor]]

    def count(self, seat: int, kind: Kind) -> int:
        return (self.lands[seat] & self.laid[kind]).bit_count()

    def owner(self, province: str) -> int | None:
        bit = self.board.bit[province]
        for seat, land in enumerate(self.lands):
            if land & bit:
                return seat
        return None

    def contenders(self) -> tuple[int, ...]:
        return () if self.conflict is None else self.open[self.conflict]

    def put_tile(self, province: str, kind: Kind) -> None:
        bit = self.board.bit[province]
        self.tiles[province] = kind
        self.laid[kind] |= bit
        self.empty ^= bit
        self.open[province] = ()

    def give(self, province: str, seat: int) -> None:
        """An open province gets its first owner."""
        del self.open[province]
        self.lands[seat] |= self.board.bit[province]
        self.frontier |= self.board.borders[province]

    def reveal(self, purses: list[int], memories: list[Memory]) -> list[Event]:
        """Turn the sealed orders up, by seat, and spend them."""
        shown, rows = [], []
        about = self.emperor if self.conflict is None else self.conflict
        for seat, (target, amount) in sorted(self.orders.items()):
            memories[seat] = (*memories[seat][1 - REMEMBERED :], (target, amount, purses[seat]))
            purses[seat] -= amount
            shown.append({"seat": seat, "target": target, "amount": amount})
            rows.append((self.step, about, seat, target, amount))
        self.revealed += tuple(rows)
        self.orders, self.revealed_at = {}, self.step
        return shown
