"""The search for a rebellion: imagine each rival's order from its own seat, and play the seizures out."""

from collections import Counter
from random import Random

from tablee.bots.budget import Budget
from tablee.bots.lotus.base import Decision
from tablee.bots.lotus.order_choice import Guesses, Payoffs, keep_promise, sample_orders
from tablee.bots.lotus.rebellion_model import RebellionModel, tally_sides
from tablee.bots.lotus.score_forecast import ScoreForecast
from tablee.games.lotus.state_data import Position

# The orders drawn for a rival in a round: by its habits, and as `normal` would choose.
BY_HABIT, AS_NORMAL = 4, 12
MOST_ROUNDS = 60
# In points.
RIVAL_TEMPERATURE = 0.05
# In points, for each combat kept for a later rebellion.
KEPT_COMBAT = 0.15


class RebellionSearch:
    def __init__(self, decision: Decision, score_forecast: ScoreForecast, leader: int, rng: Random) -> None:
        self._decision, self._score_forecast, self._leader, self._rng = decision, score_forecast, leader, rng
        self._model = RebellionModel(decision.evaluator, decision.ledger, leader, rng)
        self._gains: dict[frozenset[int], float] = {}

    def run(self, budget: Budget) -> Payoffs:
        """What each order gains over a year with no rebellion. Plays one round, and more while the budget lasts."""
        position, ledger, me = self._score_forecast.position, self._decision.ledger, self._decision.me
        guesses: Guesses = {seat: [] for seat in position.seats if seat != me}
        for _ in range(MOST_ROUNDS):
            for seat, orders in guesses.items():
                orders += self._model.guess(seat, BY_HABIT)
                options = keep_promise(self._model.payoffs(seat), ledger.promised_targets.get(seat))
                orders += sample_orders(options, RIVAL_TEMPERATURE, self._rng, AS_NORMAL)
                self._rng.shuffle(orders)
            if not budget.more():
                break
        votes = Counter(tally_sides(position, self._leader, guesses))
        cost = KEPT_COMBAT if self._score_forecast.years > 1 else 0.0
        rivals_spend = sum(amount for orders in guesses.values() for _, amount in orders) / len(guesses) / votes.total()
        payoffs = {}
        for target in (position.emperor, self._leader):
            if target == me:
                continue
            rebel, outcomes = target == position.emperor, []
            for (lead, rebels), times in votes.items():
                foes = frozenset(guesses) - rebels if rebel else rebels
                won, lost = self._seizures(frozenset(position.seats) - foes), self._seizures(foes)
                outcomes.append((1 - lead if rebel else lead, won * times, lost * times))
            # With no rebellion to come, there is nothing to keep combat for.
            for amount in range(0 if cost else position.combat[me], position.combat[me] + 1):
                points = sum([won if amount >= need else lost for need, won, lost in outcomes]) / votes.total()
                payoffs[target, amount] = points + cost * (rivals_spend - amount) + ledger.revenge(me, target)
        return payoffs

    def _seizures(self, winners: frozenset[int]) -> float:
        """What our standing gains if these seats win, and each takes what serves it best."""
        if winners not in self._gains:
            score_forecast, position, me = self._score_forecast, self._score_forecast.position, self._decision.me
            losers = [seat for seat in position.seats if seat not in winners]
            order = seizing_order(position, self._leader, winners)
            standings = score_forecast.seizures(position.lands, order, losers)[1]
            self._gains[winners] = standings[me] - score_forecast.now[me]
        return self._gains[winners]


def seizing_order(position: Position, leader: int, winners: frozenset[int]) -> list[int]:
    """The head first. Those who hold more combat are taken to have played more."""
    return sorted(winners, key=lambda seat: (seat not in (position.emperor, leader), -position.combat[seat]))
