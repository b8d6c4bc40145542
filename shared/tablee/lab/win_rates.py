"""Each seat's share of a win, and the confidence interval of a rate."""

from math import sqrt

from tablee import Record

# The normal distribution's quantile for a 95% interval.
_Z = 1.96


def win_shares(record: Record) -> list[float]:
    """For each seat of a finished game. A shared win is split."""
    result = record.replay().result()
    assert result is not None
    return [(seat in result.winners) / len(result.winners) for seat in range(len(record.players))]


def interval(hits: float, trials: int) -> tuple[float, float]:
    """Wilson's 95% interval."""
    centre = (hits + _Z**2 / 2) / (trials + _Z**2)
    spread = _Z * sqrt(max(0, hits * (trials - hits)) / trials + _Z**2 / 4) / (trials + _Z**2)
    return max(0, centre - spread), min(1, centre + spread)


def interval_text(hits: float, trials: int) -> str:
    low, high = interval(hits, trials)
    return f"{low:.1%} to {high:.1%}"
