"""The search for a claim: play the year's markers out many times, and forecast the conflicts that follow."""

from collections.abc import Sequence
from math import log, sqrt
from random import Random

from tablee.bots.budget import Budget
from tablee.bots.lotus.forecast import Forecast
from tablee.bots.lotus.judgement import DENIAL
from tablee.bots.lotus.prince import Turn

# In points.
EXPLORATION = 0.6
# How far a rival's taste for a province may be from ours.
WHIM = 0.25
MOST_STEPS = 6000


class _Node:
    """A series of our own claims, whatever the others did between them."""

    def __init__(self) -> None:
        self.visits, self.total = 0, 0.0
        self.children: dict[str, _Node] = {}

    def promise(self, spread: float) -> float:
        return self.total / self.visits + spread / sqrt(self.visits)


class Claims:
    def __init__(self, turn: Turn, forecast: Forecast, rng: Random) -> None:
        self._turn, self._forecast, self._rng = turn, forecast, rng
        at = turn.judge.at
        self._worths = [{id: turn.judge.worth(seat, id) for id in at.open} for seat in at.seats]
        for seat, left in turn.word.left.items():
            self._worths[seat].update(dict.fromkeys(left, 0.0))

    def search(self, options: Sequence[str], budget: Budget) -> str | None:
        """None if there was no time to try each option."""
        root, at = _Node(), self._turn.judge.at
        # With no marker to follow, one try of each says all.
        most = len(options) if len(at.queue) == 1 else min(MOST_STEPS, 40 * len(options) ** at.markers[self._turn.me])
        while root.visits < most and budget.more():
            self._play(root, options)
        if len(root.children) < len(options):
            return None
        return max(options, key=lambda id: root.children[id].promise(-EXPLORATION / 2))

    def _play(self, root: _Node, options: Sequence[str]) -> None:
        at, me = self._turn.judge.at, self._turn.me
        markers, to_place, path = dict(at.open), list(at.markers), [root]
        for seat in at.queue:
            node = path[-1]
            if seat == me and (node.visits or node is root):
                free = options if node is root else [id for id, seats in markers.items() if me not in seats]
                if untried := [id for id in free if id not in node.children]:
                    chosen = self._likely(me, untried, markers, to_place)
                    node.children[chosen] = _Node()
                else:
                    spread = EXPLORATION * sqrt(log(node.visits + 1))
                    chosen = max([(node.children[id].promise(spread), id) for id in free])[1]
                path.append(node.children[chosen])
            else:
                free = [id for id, seats in markers.items() if seat not in seats]
                chosen = self._likely(seat, free, markers, to_place)
            markers[chosen] += (seat,)
            to_place[seat] -= 1
        value = self._forecast.value(me, markers, at.influence)
        for node in path:
            node.visits += 1
            node.total += value

    def _likely(self, seat: int, free: Sequence[str], markers: dict[str, tuple[int, ...]], to_place: list[int]) -> str:
        """A quick and uncertain `Judge.prospect`."""
        purses, worths, random = self._turn.judge.at.influence, self._worths[seat], self._rng.random
        mine = (purses[seat] + 3) / (1 + 0.4 * sum([len(seats) > 1 and seat in seats for seats in markers.values()]))
        to_come, crowding = sum(to_place) - to_place[seat], 4 / len(markers)
        best, chosen = -1.0, free[0]
        for id in free:
            worth, against, late = worths[id], mine, to_come
            for rival in markers[id]:
                against += purses[rival] + 3
                late -= to_place[rival]
            rate = worth / (against + crowding * late * (worth if worth < 4 else 4)) * (1 + WHIM * random())
            if markers[id]:
                rate *= 1 + DENIAL
            if rate > best:
                best, chosen = rate, id
        return chosen
