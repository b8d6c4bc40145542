"""A sealed strike: guess the rivals' orders many times over, and weigh each answer to them."""

from itertools import accumulate
from random import Random

from tablee.bots.lotus.evaluator import Evaluator
from tablee.bots.lotus.order_choice import Guesses, Payoffs, habits
from tablee.bots.lotus.promise_ledger import TRUST, PromiseLedger
from tablee.games.lotus import conflict
from tablee.games.lotus.state_data import Order, Position

GUESSES = 60
# In shares of the stake.
TEMPERATURE = 0.035
# The share of its budget that a rival should bring to the next vote.
SECOND_VOTE = 0.6

# By the seat that is out, what a vote's outcome is worth for each amount played.
Outcomes = dict[int, list[float]]


class StrikeModel:
    """The present vote, as `normal` sees it from any contender's seat."""

    def __init__(self, evaluator: Evaluator, ledger: PromiseLedger, rng: Random) -> None:
        position = evaluator.position
        assert position.conflict is not None
        self._evaluator, self._ledger, self._rng, self._province = evaluator, ledger, rng, position.conflict
        self._budgets = {seat: evaluator.budget(seat) for seat in position.contenders()}

    def temperature(self, seat: int) -> float:
        return TEMPERATURE * (self._evaluator.worth(seat, self._province) + 0.1)

    def payoffs(self, me: int) -> Payoffs:
        guesses = {seat: self.guess(seat, GUESSES) for seat in self._budgets if seat != me}
        return strike_payoffs(self._evaluator.position, me, guesses, self.outcomes(me))

    def guess(self, seat: int, count: int) -> list[Order]:
        """Orders that fit a seat's budget, its habits and its promises."""
        position, random = self._evaluator.position, self._rng.random
        targets = [other for other in self._budgets if other != seat]
        balance, usual = position.influence[seat], self._budgets[seat] / len(targets) ** 0.5
        known, habit = habits(position.strikes[seat], balance)
        if self._province in self._ledger.left_provinces[seat]:
            known, habit = [0], TRUST
        promised = self._ledger.promised_targets.get(seat)
        return [
            (
                promised if promised is not None and random() < TRUST else targets[int(random() * len(targets))],
                known[int(random() * len(known))]
                if random() < habit
                else min(balance, round(usual * (0.2 + 1.4 * random()))),
            )
            for _ in range(count)
        ]

    def outcomes(self, me: int) -> Outcomes:
        evaluator, position = self._evaluator, self._evaluator.position
        rivals, balance = [seat for seat in self._budgets if seat != me], position.influence[me]
        stake = evaluator.worth(me, self._province) + 0.1
        others = [id for id in conflict.contested(position) if me in position.open[id] and id != self._province]
        # What influence can still win, this year and later. A balance of `par` wins half of it.
        future = 1.4 * sum(evaluator.worth(me, id) for id in others) + (2.0 if evaluator.years else 0.0)
        par = 4 + sum(position.influence[seat] for seat in rivals) / len(rivals) / 2
        kept = [future * left / (left + par) + 0.002 * left for left in range(balance + 1)]
        outcomes = {me: [kept[balance - amount + amount // 2] for amount in range(balance + 1)]}
        for out in rivals:
            against = sum(self._budgets[seat] * SECOND_VOTE + 1 for seat in rivals if seat != out)
            part, revenge = stake / (stake + future), 0.1 * evaluator.threat(out) + self._ledger.revenge(me, out)
            outcomes[out] = [
                stake * (left * part + 1) / (left * part + 1 + against) + kept[left] + revenge
                for left in range(balance, -1, -1)
            ]
        return outcomes


def strike_payoffs(position: Position, me: int, guesses: Guesses, outcomes: Outcomes) -> Payoffs:
    """The mean outcome of each of our orders, over the guessed votes."""
    balance, count = position.influence[me], min(map(len, guesses.values()))
    votes = [[0] * len(position.seats) for _ in range(count)]
    for orders in guesses.values():
        for totals, (target, amount) in zip(votes, orders, strict=False):
            totals[target] += amount
    payoffs: Payoffs = {}
    for target in guesses:
        # By the seat that is out if the target is not, the votes in which each amount is just enough.
        enough = {out: [0.0] * (balance + 2) for out in outcomes if out != target}
        thirds = [seat for seat in guesses if seat != target]
        for totals in votes:
            out = me
            for third in thirds:
                if totals[third] > totals[out] or (totals[third] == totals[out] and position.emperor in (me, out)):
                    out = third
            level = totals[out] - totals[target]
            # The chance that the Emperor breaks a tie against the target.
            favour = 1.0 if position.emperor == out else 0.0 if position.emperor == target else 0.5
            if level < 0:
                enough[out][0] += 1
            elif level > balance:
                enough[out][-1] += 1
            else:
                enough[out][level] += favour
                enough[out][level + 1] += 1 - favour
        sums = [0.0] * (balance + 1)
        for out, steps in enough.items():
            if times := sum(steps):
                rows = zip(sums, accumulate(steps), outcomes[target], outcomes[out], strict=False)
                sums = [so_far + hits * hit + (times - hits) * missed for so_far, hits, hit, missed in rows]
        payoffs.update({(target, amount): total / count for amount, total in enumerate(sums)})
    return payoffs
