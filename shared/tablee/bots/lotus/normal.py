"""A bot that values provinces, budgets its influence, and varies its bids."""

from collections.abc import Sequence

from tablee.bots.base import Bot
from tablee.bots.lotus.bidding import choose_strike
from tablee.bots.lotus.judgement import Judge
from tablee.bots.lotus.war import War
from tablee.engine.game import View
from tablee.games.lotus.imagine import open_position

# In points: what a rebellion must promise, since it is also a risk.
WORTH_LEADING = 0.3


class NormalBot(Bot):
    def choose(self, view: View, legal: Sequence[str], think_ms: int) -> str:
        if len(legal) == 1:
            return legal[0]
        judge, me, phase = Judge(open_position(view)), view["seat"], view["phase"]
        if phase == "strike":
            return "strike {} {}".format(*choose_strike(judge, me, None, self.rng))
        if phase == "fight":
            return "fight {} {}".format(*War(judge, me, view["leader"], self.rng).best()[1])
        if phase == "offer":
            return "rebel" if War(judge, me, me, self.rng).best()[0] > WORTH_LEADING else "decline"
        rate = {"claim": _claim, "resolve": _resolve, "expel": _expel, "seize": _seize, "lay": _lay}[phase]
        # In one order, so that the choice hangs on the position alone.
        return max(sorted(legal), key=lambda action: rate(judge, me, action.split()[1]) + 0.1 * self.rng.random())


def _claim(judge: Judge, me: int, province: str) -> float:
    at = judge.at
    rivals = at.open[province]
    fights = sum(len(seats) > 1 and me in seats for seats in at.open.values())
    mine = (at.influence[me] + 3) / (1 + 0.4 * fights)
    # The markers still to come go mostly to rich provinces.
    worth = judge.worth(me, province)
    late = sum(at.markers[seat] for seat in at.seats if seat != me and seat not in rivals) / len(at.open)
    against = sum(at.influence[seat] + 3 for seat in rivals) + 4 * late * min(worth, 4)
    return worth * mine / (mine + against)


def _resolve(judge: Judge, me: int, province: str) -> float:
    """The others' conflicts first, to drain their purses; then our own, the richest first."""
    return judge.worth(me, province) + (0 if me in judge.at.open[province] else 100)


def _expel(judge: Judge, me: int, chosen: str) -> float:
    seat = int(chosen)
    if seat == me:
        return -100
    return judge.threat(seat) + (0.1 * judge.at.influence[seat] if me in judge.at.contenders() else 0)


def _seize(judge: Judge, me: int, province: str) -> float:
    loser = judge.at.owner(province)
    assert loser is not None
    return judge.worth(me, province) + 0.6 * judge.threat(loser) * judge.worth(loser, province)


def _lay(judge: Judge, me: int, province: str) -> float:
    rivals = [judge.worth(seat, province) for seat in judge.at.seats if seat != me]
    return judge.worth(me, province) - sum(rivals) / len(rivals)
