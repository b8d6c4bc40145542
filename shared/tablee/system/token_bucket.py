"""A rate limit that allows bursts."""


class TokenBucket:
    def __init__(self, rate: tuple[int, float], now: float, full: bool = True) -> None:
        self._burst, self._per_second = rate
        self._tokens = float(self._burst if full else 0)
        self._refilled_at = now

    def left(self, now: float) -> float:
        self._tokens = min(self._burst, self._tokens + (now - self._refilled_at) * self._per_second)
        self._refilled_at = now
        return self._tokens

    def spend(self, cost: float = 1) -> None:
        self._tokens -= cost

    def is_full(self, now: float) -> bool:
        return self.left(now) >= self._burst

    def take(self, now: float, count: float = 1) -> bool:
        """Spend that many, if they are left."""
        enough = self.left(now) >= count
        self.spend(count * enough)
        return enough
