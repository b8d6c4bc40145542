"""A sealed strike: guess the rivals' orders many times over, and answer them well, but not always alike."""

from collections import Counter
from collections.abc import Iterable
from itertools import accumulate
from math import exp
from random import Random

from tablee.bots.lotus.judgement import Judge
from tablee.games.lotus import conflict
from tablee.games.lotus.position import Memory, Order

GUESSES = 60
# In shares of the stake: orders that are this close to the best are played almost as often.
TEMPERATURE = 0.035


def habit(memory: Memory, purse: int, rng: Random) -> int | None:
    """What a seat would play if it did as in one of its remembered votes."""
    shares = [amount / held for _, amount, held in memory if held]
    if not shares:
        return None
    steady = len(shares) > 1 and max(shares) - min(shares) < 0.05
    return round(purse * rng.choice(shares)) if rng.random() < (0.95 if steady else 0.3) else None


def choose_strike(judge: Judge, me: int, ally_target: int | None, rng: Random) -> Order:
    at = judge.at
    assert at.conflict is not None
    rivals = [seat for seat in at.contenders() if seat != me]
    budgets = {seat: judge.budget(seat) for seat in rivals}
    purse = at.influence[me]
    stake = judge.worth(me, at.conflict) + 0.1
    elsewhere = 1.4 * sum(
        judge.worth(me, id) for id in conflict.contested(at) if me in at.open[id] and id != at.conflict
    )
    # What influence can still win, this year and later. A purse of `par` wins half of it.
    future = elsewhere + (2.0 if judge.years else 0.0)
    par = 4 + sum(at.influence[seat] for seat in rivals) / len(rivals) / 2

    def kept(left: int) -> float:
        return future * left / (left + par) + 0.002 * left

    def stay(left: int, out: int) -> float:
        others = sum(budgets[seat] * 0.6 + 1 for seat in rivals if seat != out)
        mine = left * stake / (stake + future) + 1
        return stake * mine / (mine + others) + kept(left) + 0.1 * judge.threat(out)

    guesses = Counter(_guess(judge, me, budgets, rng) for _ in range(GUESSES))
    amounts = range(0, purse + 1) if purse <= 40 else sorted({0, 1, purse, *rng.sample(range(purse), 38)})
    # The chance that the Emperor breaks a tie our way.
    favour = 1.0 if at.emperor == me else 0.0 if at.emperor in rivals else 0.5
    worths: dict[Order, float] = {}
    for target in rivals if ally_target is None else [ally_target]:
        hit, spared = _odds(guesses.items(), me, target, purse, favour)
        bystander = max(rivals, key=lambda seat: seat != target)
        for amount in amounts:
            left, lost = purse - amount, 1 - hit[amount] - spared[amount]
            worths[target, amount] = (
                hit[amount] * stay(left, target)
                + spared[amount] * stay(left, bystander)
                + lost * kept(left + amount // 2)
            )
    best = max(worths.values())
    weights = [exp((worth - best) / (TEMPERATURE * stake)) for worth in worths.values()]
    return rng.choices(list(worths), weights)[0]


def _guess(judge: Judge, me: int, budgets: dict[int, float], rng: Random) -> tuple[int, ...]:
    """The influence that the rivals might play against each seat."""
    at = judge.at
    totals = [0] * len(at.seats)
    for seat, budget in budgets.items():
        amount = habit(at.strikes[seat], at.influence[seat], rng)
        if amount is None:
            amount = min(at.influence[seat], round(budget * rng.uniform(0.2, 1.6) / len(budgets) ** 0.5))
        totals[rng.choice([other for other in at.contenders() if other != seat])] += amount
    return tuple(totals)


def _odds(
    guesses: Iterable[tuple[tuple[int, ...], int]], me: int, target: int, purse: int, favour: float
) -> tuple[list[float], list[float]]:
    """For each amount, the chances that the target is out, and that another rival is."""
    hit, spared = [0.0] * (purse + 2), [0.0] * (purse + 2)
    for totals, times in guesses:
        share = times / GUESSES
        third = max(total for seat, total in enumerate(totals) if seat not in (me, target))
        level = max(third, totals[me]) - totals[target]
        tie = favour if totals[me] >= third else 0.5
        for amount, part in ((level, tie), (level + 1, 1 - tie)):
            step = min(max(amount, 0), purse + 1)
            hit[step] += share * part
            if third > totals[me]:
                spared[0] += share * part
                spared[step] -= share * part
    return list(accumulate(hit)), list(accumulate(spared))
