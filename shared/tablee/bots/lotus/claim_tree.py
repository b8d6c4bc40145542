"""`master`'s search for a claim: a tree of every seat's markers, in which each seat plays for its own chance."""

from collections.abc import Sequence
from math import log, sqrt
from random import Random

from tablee.bots.budget import Budget
from tablee.bots.lotus.base import Decision
from tablee.bots.lotus.claim_search import ClaimGuesser
from tablee.bots.lotus.win_forecast import WinForecast

# In points.
EXPLORATION = 0.5
MOST_STEPS = 6000


class _Node:
    def __init__(self) -> None:
        # The total is of the values for the seat whose claim led here.
        self.visits, self.total = 0, 0.0
        self.children: dict[str, _Node] = {}

    def bound(self, spread: float) -> float:
        return self.total / self.visits + spread / sqrt(self.visits)


class ClaimTree:
    def __init__(self, decision: Decision, forecast: WinForecast, rng: Random) -> None:
        self._decision, self._forecast, self._guesser = decision, forecast, ClaimGuesser(decision, rng)
        self._points = forecast.points()
        self._values: dict[tuple[frozenset[int], ...], list[float]] = {}

    def best(self, options: Sequence[str], budget: Budget) -> str | None:
        """None if there was no time to try each option."""
        root, to_place = _Node(), len(self._forecast.position.queue)
        most = len(options) if to_place == 1 else min(MOST_STEPS, 3 * len(options) ** to_place)
        while root.visits < most and budget.more():
            self._play(root, options)
        if len(root.children) < len(options):
            return None
        spread = -EXPLORATION / 2 * self._points[self._decision.me]
        return max(options, key=lambda id: root.children[id].bound(spread))

    def value(self, province: str, steps: int) -> float:
        """The value of one claim. The first half of the steps only grows the tree."""
        root = _Node()
        values = [self._play(root, [province]) for _ in range(steps)][steps // 2 :]
        return sum(values) / len(values)

    def _play(self, root: _Node, options: Sequence[str]) -> float:
        position, left = self._forecast.position, self._decision.ledger.left_provinces
        markers, to_place = dict(position.open), list(position.markers)
        node, path = root, list[tuple[int, _Node]]()
        for seat in position.queue:
            free = [id for id, seats in markers.items() if seat not in seats] if path else options
            if path and not node.visits:
                chosen = self._guesser.likely(seat, free, markers, to_place)
            else:
                if left[seat]:
                    free = [id for id in free if id not in left[seat]] or free
                chosen = self._select(node, seat, free, markers, to_place)
                node = node.children[chosen]
                path.append((seat, node))
            markers[chosen] += (seat,)
            to_place[seat] -= 1
        key = tuple(map(frozenset, markers.values()))
        if key not in self._values:
            self._values[key] = self._forecast.after_claims(markers, position.influence)
        values = self._values[key]
        root.visits += 1
        for seat, node in path:
            node.visits += 1
            node.total += values[seat]
        return values[self._decision.me]

    def _select(
        self, node: _Node, seat: int, free: Sequence[str], markers: dict[str, tuple[int, ...]], to_place: list[int]
    ) -> str:
        """The likeliest claims are tried first, and the others only as the visits grow."""
        untried = [id for id in free if id not in node.children]
        is_root = sum(to_place) == len(self._forecast.position.queue)
        if untried and (is_root or len(node.children) ** 2 < node.visits):
            chosen = self._guesser.likely(seat, untried, markers, to_place)
            node.children[chosen] = _Node()
            return chosen
        spread = EXPLORATION * self._points[seat] * sqrt(log(node.visits + 1))
        return max([(child.bound(spread), id) for id, child in node.children.items()])[1]
