"""A sealed strike: guess the rivals' orders many times over, and weigh each answer to them."""

from itertools import accumulate
from random import Random

from tablee.bots.lotus.judgement import Judge
from tablee.bots.lotus.orders import Guesses, Worths, habits
from tablee.bots.lotus.word import TRUST, Word
from tablee.games.lotus import conflict
from tablee.games.lotus.position import Order, Position

GUESSES = 60
# In shares of the stake.
TEMPERATURE = 0.035
# The share of its budget that a rival should bring to the next vote.
SECOND_VOTE = 0.6

# By the seat that is out, what a vote's end is worth for each amount played.
Ends = dict[int, list[float]]


class Strike:
    """The present vote, as a regular sees it from any contender's seat."""

    def __init__(self, judge: Judge, word: Word, rng: Random) -> None:
        at = judge.at
        assert at.conflict is not None
        self._judge, self._word, self._rng, self._province = judge, word, rng, at.conflict
        self._budgets = {seat: judge.budget(seat) for seat in at.contenders()}

    def temperature(self, seat: int) -> float:
        return TEMPERATURE * (self._judge.worth(seat, self._province) + 0.1)

    def worths(self, me: int) -> Worths:
        guesses = {seat: self.guess(seat, GUESSES) for seat in self._budgets if seat != me}
        return weigh(self._judge.at, me, guesses, self.ends(me))

    def guess(self, seat: int, count: int) -> list[Order]:
        """Orders that fit a seat's budget, its habits and its promises."""
        at, random = self._judge.at, self._rng.random
        targets = [other for other in self._budgets if other != seat]
        purse, usual = at.influence[seat], self._budgets[seat] / len(targets) ** 0.5
        known, habit = habits(at.strikes[seat], purse)
        if self._province in self._word.left[seat]:
            known, habit = [0], TRUST
        aim = self._word.aims.get(seat)
        return [
            (
                aim if aim is not None and random() < TRUST else targets[int(random() * len(targets))],
                known[int(random() * len(known))]
                if random() < habit
                else min(purse, round(usual * (0.2 + 1.4 * random()))),
            )
            for _ in range(count)
        ]

    def ends(self, me: int) -> Ends:
        judge, at = self._judge, self._judge.at
        rivals, purse = [seat for seat in self._budgets if seat != me], at.influence[me]
        stake = judge.worth(me, self._province) + 0.1
        others = [id for id in conflict.contested(at) if me in at.open[id] and id != self._province]
        # What influence can still win, this year and later. A purse of `par` wins half of it.
        future = 1.4 * sum(judge.worth(me, id) for id in others) + (2.0 if judge.years else 0.0)
        par = 4 + sum(at.influence[seat] for seat in rivals) / len(rivals) / 2
        kept = [future * left / (left + par) + 0.002 * left for left in range(purse + 1)]
        ends = {me: [kept[purse - amount + amount // 2] for amount in range(purse + 1)]}
        for out in rivals:
            against = sum(self._budgets[seat] * SECOND_VOTE + 1 for seat in rivals if seat != out)
            part, spite = stake / (stake + future), 0.1 * judge.threat(out) + self._word.revenge(me, out)
            ends[out] = [
                stake * (left * part + 1) / (left * part + 1 + against) + kept[left] + spite
                for left in range(purse, -1, -1)
            ]
        return ends


def weigh(at: Position, me: int, guesses: Guesses, ends: Ends) -> Worths:
    purse, count = at.influence[me], min(map(len, guesses.values()))
    votes = [[0] * len(at.seats) for _ in range(count)]
    for orders in guesses.values():
        for totals, (target, amount) in zip(votes, orders, strict=False):
            totals[target] += amount
    worths: Worths = {}
    for target in guesses:
        # By the seat that is out if the target is not, the votes in which each amount is just enough.
        enough = {out: [0.0] * (purse + 2) for out in ends if out != target}
        thirds = [seat for seat in guesses if seat != target]
        for totals in votes:
            out = me
            for third in thirds:
                if totals[third] > totals[out] or (totals[third] == totals[out] and at.emperor in (me, out)):
                    out = third
            level = totals[out] - totals[target]
            # The chance that the Emperor breaks a tie against the target.
            favour = 1.0 if at.emperor == out else 0.0 if at.emperor == target else 0.5
            if level < 0:
                enough[out][0] += 1
            elif level > purse:
                enough[out][-1] += 1
            else:
                enough[out][level] += favour
                enough[out][level + 1] += 1 - favour
        sums = [0.0] * (purse + 1)
        for out, steps in enough.items():
            if times := sum(steps):
                rows = zip(sums, accumulate(steps), ends[target], ends[out], strict=False)
                sums = [so_far + hits * hit + (times - hits) * missed for so_far, hits, hit, missed in rows]
        worths.update({(target, amount): total / count for amount, total in enumerate(sums)})
    return worths
