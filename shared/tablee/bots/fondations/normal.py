"""A bot that raises its capital, then marches on the nearest city."""

from collections.abc import Sequence

from tablee.bots.base import Bot
from tablee.engine.game import View
from tablee.games.fondations.imagine import imagine


class NormalBot(Bot):
    def choose(self, view: View, legal: Sequence[str], think_ms: int) -> str:
        position, seat = imagine(view).position, view["player"]
        board = position.board
        for verb in ("slay", "siege", "attack", "upgrade", "muster"):
            if found := [action for action in legal if action.startswith(verb)]:
                return self.rng.choice(found)
        if view["phase"] == "births":
            return min(legal, key=lambda action: position.units[seat][board.corner[action.split()[2]]])
        for action in legal:
            if action.startswith("move army"):
                near = board.approach[position.cities(1 - seat)[0]]
                start, to = (near[board.corner[name]] for name in action.split()[2:])
                if to < start:
                    return action
        return "end" if "end" in legal else self.rng.choice(legal)
