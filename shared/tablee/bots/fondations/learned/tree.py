"""Best-first minimax over whole turns of the model. Values are log odds, for the clan to play."""

from operator import attrgetter

from tablee.bots.fondations.learned.features import CONTACT, SLAYS, groups
from tablee.bots.fondations.learned.model import Node, blocked_winner
from tablee.bots.fondations.learned.turns import next_nodes
from tablee.bots.fondations.learned.value import network

# How many turns are followed from each position.
WIDTH = 8
# How strongly turns that have been looked at little are preferred.
EXPLORATION = 0.6
# The share of a position's value that stays the network's own, since the model is not exact.
OWN_SHARE = 0.15
# A win in the model, and a repetition for the clan that would win a blocked game. Neither is certain.
MODEL_WIN = 12.0
REPETITION = 2.0

_value = attrgetter("value")


class Branch:
    """A position, and what the search has found under it."""

    __slots__ = ("children", "first_value", "node", "settled", "value", "visits")

    def __init__(self, node: Node, value: float, settled: bool = False) -> None:
        self.node, self.first_value, self.value, self.settled = node, value, value, settled
        self.children: list[Branch] = []
        self.visits = 1


class Tree:
    def __init__(self, past: list[Node]) -> None:
        """`past` are the positions that have stood before."""
        self._past, self._log_odds = past, network().log_odds
        self._replies: dict[Node, list[tuple[float, bool, Node]]] = {}

    def branch(self, node: Node) -> Branch:
        return Branch(node, *self._judge(node)[:2])

    def grow(self, branch: Branch) -> None:
        """One step: lists the turns at the end of the most promising line."""
        line = [branch]
        while branch.children:
            bonus, best = EXPLORATION * branch.visits**0.25, -1e9
            for child in branch.children:
                if (urgency := bonus / child.visits**0.5 - child.value) > best:
                    best, branch = urgency, child
            line.append(branch)
        if not branch.settled:
            self._expand(branch, self._past + [each.node for each in line[:-1]])
        for each in reversed(line):
            each.visits += 1
            if each.children:
                each.value = OWN_SHARE * each.first_value - (1 - OWN_SHARE) * min(map(_value, each.children))

    def _expand(self, branch: Branch, past: list[Node]) -> None:
        node = branch.node
        if node in past:
            branch.settled, branch.value = True, branch.first_value / 2 + REPETITION * blocked_winner(node)
            return
        if (replies := self._replies.get(node)) is None:
            replies = self._replies[node] = sorted(map(self._judge, next_nodes(node)), key=lambda each: each[0])[:WIDTH]
        branch.children = [Branch(after, value, settled) for value, settled, after in replies]

    def _judge(self, node: Node) -> tuple[float, bool, Node]:
        if not node[0][2].stacks:
            return -MODEL_WIN, True, node
        features = groups(node)
        if features[CONTACT][SLAYS]:
            return MODEL_WIN, True, node
        return self._log_odds(features), False, node
