"""The search for a claim: play the year's markers out many times, and forecast the conflicts that follow."""

from collections.abc import Sequence
from math import log, sqrt
from random import Random

from tablee.bots.budget import Budget
from tablee.bots.lotus.base import Decision
from tablee.bots.lotus.conflict_forecast import ConflictForecast
from tablee.bots.lotus.evaluator import DENIAL

# In points.
EXPLORATION = 0.6
# How far a rival's rating of a province may be from ours.
NOISE = 0.25
MOST_STEPS = 6000


class _Node:
    """A series of our own claims, whatever the others did between them."""

    def __init__(self) -> None:
        self.visits, self.total = 0, 0.0
        self.children: dict[str, _Node] = {}

    def bound(self, spread: float) -> float:
        """The mean value, plus a margin that shrinks with each visit."""
        return self.total / self.visits + spread / sqrt(self.visits)


class ClaimSearch:
    def __init__(self, decision: Decision, forecast: ConflictForecast, rng: Random) -> None:
        self._decision, self._forecast, self._likely = decision, forecast, ClaimGuesser(decision, rng).likely

    def run(self, options: Sequence[str], budget: Budget) -> str | None:
        """None if there was no time to try each option."""
        root, position = _Node(), self._decision.evaluator.position
        # With no marker to follow, one try of each says all.
        most = (
            len(options)
            if len(position.queue) == 1
            else min(MOST_STEPS, 40 * len(options) ** position.markers[self._decision.me])
        )
        while root.visits < most and budget.more():
            self._play(root, options)
        if len(root.children) < len(options):
            return None
        return max(options, key=lambda id: root.children[id].bound(-EXPLORATION / 2))

    def _play(self, root: _Node, options: Sequence[str]) -> None:
        position, me = self._decision.evaluator.position, self._decision.me
        markers, to_place, path = dict(position.open), list(position.markers), [root]
        for seat in position.queue:
            node = path[-1]
            if seat == me and (node.visits or node is root):
                free = options if node is root else [id for id, seats in markers.items() if me not in seats]
                if untried := [id for id in free if id not in node.children]:
                    chosen = self._likely(me, untried, markers, to_place)
                    node.children[chosen] = _Node()
                else:
                    spread = EXPLORATION * sqrt(log(node.visits + 1))
                    chosen = max([(node.children[id].bound(spread), id) for id in free])[1]
                path.append(node.children[chosen])
            else:
                free = [id for id, seats in markers.items() if seat not in seats]
                chosen = self._likely(seat, free, markers, to_place)
            markers[chosen] += (seat,)
            to_place[seat] -= 1
        value = self._forecast.value(me, markers, position.influence)
        for node in path:
            node.visits += 1
            node.total += value


class ClaimGuesser:
    def __init__(self, decision: Decision, rng: Random) -> None:
        self._decision, self._rng = decision, rng
        position = decision.evaluator.position
        self._worths = [{id: decision.evaluator.worth(seat, id) for id in position.open} for seat in position.seats]
        for seat, left in decision.ledger.left_provinces.items():
            self._worths[seat].update(dict.fromkeys(left, 0.0))

    def likely(self, seat: int, free: Sequence[str], markers: dict[str, tuple[int, ...]], to_place: list[int]) -> str:
        """A quick and uncertain `Evaluator.claim_value`."""
        balances, worths, random = self._decision.evaluator.position.influence, self._worths[seat], self._rng.random
        mine = (balances[seat] + 3) / (1 + 0.4 * sum([len(seats) > 1 and seat in seats for seats in markers.values()]))
        to_come, crowding = sum(to_place) - to_place[seat], 4 / len(markers)
        best, chosen = -1.0, free[0]
        for id in free:
            worth, against, late = worths[id], mine, to_come
            for rival in markers[id]:
                against += balances[rival] + 3
                late -= to_place[rival]
            rate = worth / (against + crowding * late * (worth if worth < 4 else 4)) * (1 + NOISE * random())
            if markers[id]:
                rate *= 1 + DENIAL
            if rate > best:
                best, chosen = rate, id
        return chosen
