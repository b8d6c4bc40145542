"""What strikes and fights share: reading a rival's habits, keeping one's word, and mixing one's orders."""

from math import exp
from random import Random

from tablee.games.lotus.position import Memory, Order

# The points that each order should bring.
Worths = dict[Order, float]
# By seat, orders that it might give. The nth of each seat make one imagined vote.
Guesses = dict[int, list[Order]]

# In points: what breaking a promise must gain.
HONOUR = 0.1


def habits(memory: Memory, purse: int) -> tuple[list[int], float]:
    """What a seat would play if it did as in its remembered votes, and the chance that it will."""
    shares = [amount / held for _, amount, held in memory if held]
    steady = len(shares) > 1 and max(shares) - min(shares) < 0.05
    return [round(purse * share) for share in shares], 0.95 if steady else 0.3 if shares else 0


def honour(worths: Worths, promised: int | None) -> Worths:
    """The orders that keep a promise, unless it costs too much."""
    kept = {order: worth for order, worth in worths.items() if order[0] == promised}
    if not kept:
        return worths
    if max(kept.values()) + HONOUR >= max(worths.values()):
        return kept
    return {order: worth for order, worth in worths.items() if order not in kept}


def by_target(worths: Worths) -> dict[int, float]:
    return {target: worth for (target, _), worth in sorted(worths.items(), key=lambda each: each[1])}


def mix(worths: Worths, temperature: float, rng: Random, count: int = 1) -> list[Order]:
    """Draws orders. Those within `temperature` points of the best come almost as often."""
    best = max(worths.values())
    return rng.choices(list(worths), [exp((worth - best) / temperature) for worth in worths.values()], k=count)
