"""Rebellions: whether to lead one, which side to join, and with how much combat."""

from random import Random

from tablee.bots.lotus.evaluator import Evaluator
from tablee.bots.lotus.order_choice import Guesses, Payoffs, habits
from tablee.bots.lotus.promise_ledger import TRUST, PromiseLedger
from tablee.games.lotus import rebellion
from tablee.games.lotus.state_data import Order, Position

GUESSES = 40
# In points, for each combat kept for a later rebellion.
KEPT_COMBAT = 0.1
# In points: what a rebellion must promise, since it is also a risk.
WORTH_LEADING = 0.3


def tally_sides(position: Position, leader: int, guesses: Guesses) -> list[tuple[int, frozenset[int]]]:
    """For each imagined vote, the rebels' lead and who they are."""
    bonuses, found = rebellion.bonuses(position, leader), []
    for orders in zip(*guesses.values(), strict=True):
        lead = sum([amount if target == position.emperor else -amount for target, amount in orders])
        rebels = frozenset(
            [seat for seat, (target, _) in zip(guesses, orders, strict=True) if target == position.emperor]
        )
        found.append((lead + bonuses["rebels"] - bonuses["loyalists"], rebels))
    return found


class RebellionModel:
    """A rebellion under this leader, as `normal` foresees it from any seat."""

    def __init__(self, evaluator: Evaluator, ledger: PromiseLedger, leader: int, rng: Random) -> None:
        self._evaluator, self._ledger, self._leader, self._rng = evaluator, ledger, leader, rng
        self._stakes: dict[tuple[int, bool, frozenset[int]], tuple[float, float]] = {}

    def payoffs(self, me: int) -> Payoffs:
        position = self._evaluator.position
        balance, cost = position.combat[me], KEPT_COMBAT if self._evaluator.years > 1 else 0.005
        votes = tally_sides(
            position, self._leader, {seat: self.guess(seat, GUESSES) for seat in position.seats if seat != me}
        )
        payoffs = {}
        for target in (position.emperor, self._leader):
            if target != me:
                rebel, revenge = target == position.emperor, self._ledger.revenge(me, target)
                outcomes = [(1 - lead if rebel else lead, *self._stake(me, rebel, rebels)) for lead, rebels in votes]
                for amount in {0, balance, *(min(balance, max(0, need)) for need, _, _ in outcomes)}:
                    points = sum([won if amount >= need else lost for need, won, lost in outcomes]) / GUESSES
                    payoffs[target, amount] = points + revenge - cost * amount
        return payoffs

    def guess(self, seat: int, count: int) -> list[Order]:
        """Orders that fit a seat's place, its habits and its promises."""
        position, rng, leader = self._evaluator.position, self._rng, self._leader
        bonuses, balance = rebellion.bonuses(position, leader), position.combat[seat]
        # The others lean towards the stronger head.
        edge = bonuses["rebels"] - bonuses["loyalists"] + position.combat[leader] - position.combat[position.emperor]
        lean, least = 0.5 + 0.3 * edge / (abs(edge) + 4), 0.0
        if seat in (position.emperor, leader):
            lean, least = seat == leader, 0.4
        elif seat in self._ledger.promised_targets:
            lean = TRUST if self._ledger.promised_targets[seat] == position.emperor else 1 - TRUST
        known, habit = habits(position.fights[seat], balance)
        return [
            (
                position.emperor if rng.random() < lean else leader,
                rng.choice(known) if rng.random() < habit else round(balance * min(1, rng.uniform(least, 1.3))),
            )
            for _ in range(count)
        ]

    def _stake(self, me: int, rebel: bool, rebels: frozenset[int]) -> tuple[float, float]:
        """Our points if our side wins, and if it does not."""
        if (me, rebel, rebels) not in self._stakes:
            evaluator, position = self._evaluator, self._evaluator.position
            foes = [seat for seat in position.seats if seat != me and (seat in rebels) != rebel]
            # Each loser gives up one province only, and the head of the winners chooses first.
            share = min(1.0, len(foes) / (len(position.seats) - len(foes)))
            chance = 1.0 if me in (position.emperor, self._leader) else share**2
            won = chance * max(self._best_seizure(me, me, foe) * (1 + 0.5 * evaluator.threat(foe)) for foe in foes)
            self._stakes[me, rebel, rebels] = won, -1.2 * share * max(self._best_seizure(me, foe, me) for foe in foes)
        return self._stakes[me, rebel, rebels]

    def _best_seizure(self, me: int, winner: int, loser: int) -> float:
        position = self._evaluator.position
        reach = position.board.around(position.lands[winner]) & position.lands[loser]
        return max((self._evaluator.worth(me, id) for id in position.board.members(reach)), default=0)
