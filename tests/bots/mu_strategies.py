"""Bots for the arena, to measure `hard` against."""

from tablee.bots.mu.hard import HardBot
from tablee.bots.mu.normal import NormalBot
from tablee.games.mu.actions import Pick, parse_action


class AllFaith(NormalBot):
    """Plays and keeps the cards with the most Faith, and does the rest as `normal` does."""

    symbol = "faith"

    def choose(self, view, legal, think_ms):
        if not isinstance(parse_action(legal[0]), Pick):
            return super().choose(view, legal, think_ms)
        play, keep, *_ = sorted(view["own"]["hand"], key=lambda card: self._shown(view["cards"], card), reverse=True)
        return str(Pick(play, keep))

    def _shown(self, cards, id):
        if project := cards["projects"].get(id):
            return project["slots"].count(self.symbol), project["points"]
        building = cards["buildings"][id]
        printed = building["symbols"].get(self.symbol, 0) + (building.get("token") == self.symbol)
        return printed, list(building["edges"].values()).count(self.symbol)


class Hasty(HardBot):
    """`hard` with a tenth of the thinking time."""

    def choose(self, view, legal, think_ms):
        return super().choose(view, legal, think_ms / 10)
