"""Everything on the table, and the small facts that the rules read from it."""

from collections.abc import Iterable
from typing import Self

from msgspec import to_builtins

from tablee.games.lotus.board import Board
from tablee.games.lotus.json_types import Phase, RevealedOrder, RevealedRow, SealedEvent, Vote
from tablee.games.lotus.tiles import KINDS, Kind

# A target and an amount.
Order = tuple[int, int]
# A seat's latest revealed orders: each one's target, its amount, and all that the seat held.
OrderHistory = tuple[tuple[int, int, int], ...]

LATEST_RULES = 1
STARTING_INFLUENCE = 12
STARTING_COMBAT = 3
HISTORY_LENGTH = 4


class Position:
    def __init__(
        self, board: Board, players: int, emperor: int, bag: tuple[Kind, ...], rules: int = LATEST_RULES
    ) -> None:
        # The revision of the rules in force.
        self.rules = rules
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
        self.last_vote: Vote | None = None
        self.strikes: list[OrderHistory] = [()] * players
        self.fights: list[OrderHistory] = [()] * players
        self.revealed: list[RevealedRow] = []

    def copy(self) -> Self:
        twin = object.__new__(type(self))
        twin.__dict__ = {
            name: value.copy() if type(value) in (list, dict) else value for name, value in self.__dict__.items()
        }
        return twin

    def turn_order(self) -> list[int]:
        seats = list(self.seats)
        return seats[self.emperor :] + seats[: self.emperor]

    def count(self, seat: int, kind: Kind) -> int:
        return (self.lands[seat] & self.laid[kind]).bit_count()

    def owner(self, province: str) -> int | None:
        bit = self.board.bit[province]
        for seat, land in enumerate(self.lands):
            if land & bit:
                return seat
        return None

    def lands_of(self, seats: Iterable[int]) -> int:
        return sum([self.lands[seat] for seat in seats])

    def every_province_is_owned(self) -> bool:
        return not self.open and not self.empty

    def contenders(self) -> tuple[int, ...]:
        return () if self.conflict is None else self.open[self.conflict]

    def put_tile(self, province: str, kind: Kind) -> None:
        bit = self.board.bit[province]
        self.tiles[province] = kind
        self.laid[kind] |= bit
        self.empty ^= bit
        self.open[province] = ()

    def remove_marker(self, province: str, seat: int) -> None:
        markers = list(self.open[province])
        markers.remove(seat)
        self.open[province] = tuple(markers)

    def give(self, province: str, seat: int) -> None:
        """An open province gets its first owner."""
        del self.open[province]
        self.lands[seat] |= self.board.bit[province]
        self.frontier |= self.board.borders[province]

    def transfer(self, province: str, owner: int, new_owner: int) -> None:
        bit = self.board.bit[province]
        self.lands[owner] &= ~bit
        self.lands[new_owner] |= bit

    def seal(self, seat: int, target: int, amount: int) -> SealedEvent:
        self.orders[seat] = (target, amount)
        return {"type": "sealed", "seat": seat, "private": {str(seat): {"target": target, "amount": amount}}}

    def orders_by_seat(self) -> list[RevealedOrder]:
        orders: list[RevealedOrder] = []
        for seat in sorted(self.orders):
            target, amount = self.orders[seat]
            orders.append({"seat": seat, "target": target, "amount": amount})
        return orders

    def reveal(self, vote: Vote, about: str | int, held: list[int], histories: list[OrderHistory]) -> None:
        """Spend a vote's orders out of what each seat holds, and record them."""
        for order in vote["orders"]:
            seat, target, amount = order["seat"], order["target"], order["amount"]
            histories[seat] = (*histories[seat][1 - HISTORY_LENGTH :], (target, amount, held[seat]))
            held[seat] -= amount
            self.revealed.append((self.step, about, seat, target, amount))
        self.orders, self.revealed_at = {}, self.step
        # A copy, since the caller may change the event.
        self.last_vote = to_builtins(vote)
