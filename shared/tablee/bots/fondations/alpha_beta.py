"""Alpha-beta over whole turns of the simplified war model."""

from tablee.bots.budget import Budget
from tablee.bots.fondations.evaluation import WIN
from tablee.bots.fondations.model_evaluation import evaluate_war, standing
from tablee.bots.fondations.model_turns import model_turns
from tablee.bots.fondations.war_model import WarPosition, blocked_winner

# How many turns are followed from each position, the likeliest first.
WIDTH = 14
# For the clan that is ahead when a position is repeated: if that goes on, the game is blocked.
REPETITION_VALUE = 40.0


class OutOfTime(Exception):
    pass


class AlphaBeta:
    """One step of the budget lists the turns of one position, or follows them."""

    def __init__(self, budget: Budget, past: list[WarPosition]) -> None:
        self._budget, self._path = budget, past[:]
        self._children: dict[WarPosition, tuple[float, list[WarPosition]]] = {}
        self._bounds: dict[tuple[WarPosition, int], tuple[float, float]] = {}

    def value(self, node: WarPosition, depth: int, alpha: float, beta: float) -> float:
        """For the clan to play, `depth` turns ahead. Exact only between `alpha` and `beta`. May raise OutOfTime."""
        if not node[2].stacks:
            # The later a defeat, the better.
            return -WIN - depth
        if node in self._path:
            return standing(node) + REPETITION_VALUE * blocked_winner(node)
        if not depth:
            return evaluate_war(node)
        if node not in self._children:
            self._spend()
            scored = [(evaluate_war(after) if after[2].stacks else -WIN, after) for after in model_turns(node)]
            scored.sort(key=lambda pair: pair[0])
            self._children[node] = -scored[0][0], [after for _, after in scored]
        shallow, children = self._children[node]
        if depth == 1 and not any(past in children for past in self._path[-1:]):
            return shallow
        low, high = self._bounds.get((node, depth), (-2 * WIN, 2 * WIN))
        if low >= beta or low == high:
            return low
        if high <= alpha:
            return high
        self._spend()
        best, choice = -2 * WIN, 0
        self._path.append(node)
        for index, after in enumerate(children[:WIDTH]):
            value = -self.value(after, depth - 1, -beta, -max(alpha, best))
            if value > best:
                best, choice = value, index
                if best >= beta:
                    break
        self._path.pop()
        children.insert(0, children.pop(choice))
        self._bounds[node, depth] = best if best > alpha else low, best if best < beta else high
        return best

    def _spend(self) -> None:
        if not self._budget.more():
            raise OutOfTime
