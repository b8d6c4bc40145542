"""Alpha-beta over sketched turns."""

from tablee.bots.budget import Budget
from tablee.bots.fondations.evaluation import WIN
from tablee.bots.fondations.sketch import Sketch, appraise, settled, turns

# How many turns are followed from each sketch, the likeliest first.
WIDTH = 14
# For the clan that is ahead when a sketch comes back: if that goes on, the game is blocked.
PERPETUAL = 40.0


class OutOfTime(Exception):
    pass


class Lookahead:
    """One step of the budget lists the turns of one sketch, or follows them."""

    def __init__(self, budget: Budget, past: list[Sketch]) -> None:
        self._budget, self._path = budget, past[:]
        self._turns: dict[Sketch, tuple[float, list[Sketch]]] = {}
        self._bounds: dict[tuple[Sketch, int], tuple[float, float]] = {}

    def value(self, node: Sketch, depth: int, alpha: float, beta: float) -> float:
        """For the clan to play, `depth` turns ahead. Exact only between `alpha` and `beta`. May raise OutOfTime."""
        if not node[1].stacks:
            # The later a defeat, the better.
            return -WIN - depth
        if node in self._path:
            return node[1].worth - node[3].worth + PERPETUAL * settled(node)
        if not depth:
            return appraise(node)
        if node not in self._turns:
            self._spend()
            scored = [(appraise(after) if after[1].stacks else -WIN, after) for after in turns(node)]
            scored.sort(key=lambda pair: pair[0])
            self._turns[node] = -scored[0][0], [after for _, after in scored]
        shallow, options = self._turns[node]
        if depth == 1 and not any(past in options for past in self._path[-1:]):
            return shallow
        low, high = self._bounds.get((node, depth), (-2 * WIN, 2 * WIN))
        if low >= beta or low == high:
            return low
        if high <= alpha:
            return high
        self._spend()
        best, choice = -2 * WIN, 0
        self._path.append(node)
        for index, after in enumerate(options[:WIDTH]):
            value = -self.value(after, depth - 1, -beta, -max(alpha, best))
            if value > best:
                best, choice = value, index
                if best >= beta:
                    break
        self._path.pop()
        options.insert(0, options.pop(choice))
        self._bounds[node, depth] = best if best > alpha else low, best if best < beta else high
        return best

    def _spend(self) -> None:
        if not self._budget.more():
            raise OutOfTime
