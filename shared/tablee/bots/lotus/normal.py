"""A bot that values provinces, budgets its influence, and varies its bids."""

from collections.abc import Sequence
from random import Random

from tablee.bots.base import Bot
from tablee.bots.lotus.bidding import choose_strike
from tablee.bots.lotus.envoy import Envoy, in_force, promised_target
from tablee.bots.lotus.judgement import Judge
from tablee.bots.lotus.war import War
from tablee.engine.game import Json, View
from tablee.games.lotus.imagine import open_position

# In points: what a rebellion must promise, since it is also a risk.
WORTH_LEADING = 0.3


class NormalBot(Bot):
    def __init__(self, rng: Random) -> None:
        super().__init__(rng)
        self._promises: list[Json] = []

    def talk(self, view: View, offers: Sequence[Json]) -> list[Json]:
        envoy = Envoy(view, offers, self.rng)
        said = envoy.speak()
        self._promises = envoy.promises
        return said

    def choose(self, view: View, legal: Sequence[str], think_ms: int) -> str:
        judge, me, phase = Judge(open_position(view)), view["seat"], view["phase"]
        promises = [each for each in self._promises if in_force(each, view)]
        left = {each["about"] for each in promises if each["kind"] == "leave"}
        target = promised_target(promises, judge.at)
        if phase == "strike":
            target, amount = choose_strike(judge, me, target, self.rng)
            return f"strike {target} {0 if view['conflict'] in left else amount}"
        if phase == "fight":
            _, (target, amount) = War(judge, me, view["leader"], self.rng).best(target)
            return f"fight {target} {amount}"
        if phase == "offer":
            points, _ = War(judge, me, me, self.rng).best()
            return "rebel" if points > WORTH_LEADING else "decline"
        if phase == "claim":
            legal = [action for action in legal if action.split()[1] not in left] or legal
        rate = {"claim": Judge.prospect, "resolve": _resolve, "expel": _expel, "seize": _seize, "lay": _lay}[phase]
        # In one order, so that the choice hangs on the position alone.
        return max(sorted(legal), key=lambda action: rate(judge, me, action.split()[1]) + 0.1 * self.rng.random())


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
