"""What strikes and fights share: reading a rival's habits, keeping a promise, and drawing an order at random."""

from math import exp
from random import Random

from tablee.games.lotus.state_data import Order, OrderHistory

# The points that each order should bring.
Payoffs = dict[Order, float]
# By seat, orders that it might give. The nth of each seat make one imagined vote.
Guesses = dict[int, list[Order]]

# In points: what breaking a promise must gain.
BETRAYAL_GAIN = 0.1


def habits(history: OrderHistory, balance: int) -> tuple[list[int], float]:
    """What a seat would play if it did as in its latest votes, and the chance that it will."""
    shares = [amount / held for _, amount, held in history if held]
    steady = len(shares) > 1 and max(shares) - min(shares) < 0.05
    return [round(balance * share) for share in shares], 0.95 if steady else 0.3 if shares else 0


def is_steady(history: OrderHistory) -> bool:
    """Whether a seat has played the same share of what it held, three times or more."""
    return habits(history, 0)[1] > 0.5 and len(history) > 2


def keep_promise(payoffs: Payoffs, promised: int | None) -> Payoffs:
    """The orders that keep a promise, unless it costs too much."""
    kept = {order: worth for order, worth in payoffs.items() if order[0] == promised}
    if not kept:
        return payoffs
    if max(kept.values()) + BETRAYAL_GAIN >= max(payoffs.values()):
        return kept
    return {order: worth for order, worth in payoffs.items() if order not in kept}


def by_target(payoffs: Payoffs) -> dict[int, float]:
    return {target: worth for (target, _), worth in sorted(payoffs.items(), key=lambda each: each[1])}


def sample_orders(payoffs: Payoffs, temperature: float, rng: Random, count: int = 1) -> list[Order]:
    """Draws orders. Those within `temperature` points of the best come almost as often."""
    best = max(payoffs.values())
    return rng.choices(list(payoffs), [exp((worth - best) / temperature) for worth in payoffs.values()], k=count)
