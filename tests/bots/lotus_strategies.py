"""One-line strategies, for the arena: `--bots hard,tests.bots.lotus_strategies:Greatest,...`."""

from tablee import bots
from tablee.games.lotus.actions import parse_action

Normal, Hard = bots.get("lotus", "normal"), bots.get("lotus", "hard")


class _Fixed(Normal):
    """Plays as `normal`, but for its amounts."""

    def choose(self, view, legal, think_ms):
        action = super().choose(view, legal, think_ms)
        if view["phase"] not in ("strike", "fight"):
            return action
        order, most = parse_action(action), max(parse_action(each).amount for each in legal)
        return str(type(order)(order.target, self.amount(view, order.amount, most)))


class Greatest(_Fixed):
    def amount(self, view, usual, most):
        return most


class Zero(_Fixed):
    def amount(self, view, usual, most):
        return 0


class Opener(_Fixed):
    """Tries to buy the cheap votes among three or more."""

    def amount(self, view, usual, most):
        crowded = view["phase"] == "strike" and len(view["provinces"][view["conflict"]]["markers"]) > 2
        return min(most, usual + 2) if crowded else usual


class Hasty(Hard):
    """`hard`, with a tenth of the thinking time."""

    def choose(self, view, legal, think_ms):
        return super().choose(view, legal, think_ms / 10)
