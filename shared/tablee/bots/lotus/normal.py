"""A regular: it values provinces, budgets its influence, and varies its bids."""

from collections.abc import Sequence

from tablee.bots.lotus.bidding import Strike
from tablee.bots.lotus.judgement import Judge
from tablee.bots.lotus.orders import by_target, honour, mix
from tablee.bots.lotus.prince import Prince, Turn
from tablee.bots.lotus.war import WORTH_LEADING, War
from tablee.bots.lotus.word import Word
from tablee.games.lotus.position import Order

# In points. Claims this close in worth take turns, so that the opening is not a script.
CLAIM_BLUR = 0.3


class NormalBot(Prince):
    def strike(self, turn: Turn) -> Order:
        judge, word, me, _ = turn
        strike = Strike(judge, word, self.rng)
        return mix(honour(strike.worths(me), word.aims.get(me)), strike.temperature(me), self.rng)[0]

    def fight(self, turn: Turn, leader: int) -> Order:
        judge, word, me, _ = turn
        return mix(honour(War(judge, word, leader, self.rng).worths(me), word.aims.get(me)), 0.001, self.rng)[0]

    def leads(self, turn: Turn) -> bool:
        return max(War(turn.judge, turn.word, turn.me, self.rng).worths(turn.me).values()) > WORTH_LEADING

    def sides(self, judge: Judge, word: Word, me: int, leader: int) -> dict[int, float]:
        return by_target(War(judge, word, leader, self.rng).worths(me))

    def pick(self, turn: Turn, options: Sequence[str]) -> str:
        rate = {"claim": _claim, "resolve": _resolve, "expel": _expel, "seize": _seize, "lay": _lay}
        phase = turn.judge.at.phase
        return self.best(options, lambda option: rate[phase](turn, option), CLAIM_BLUR if phase == "claim" else 0.1)


def _claim(turn: Turn, province: str) -> float:
    return turn.judge.prospect(turn.me, province)


def _resolve(turn: Turn, province: str) -> float:
    """The others' conflicts first, to drain their purses; then our own, the richest first."""
    judge, _, me, _ = turn
    return judge.worth(me, province) + (0 if me in judge.at.open[province] else 100)


def _expel(turn: Turn, chosen: str) -> float:
    judge, word, me, _ = turn
    seat = int(chosen)
    if seat == me:
        return -100
    rivalry = 0.1 * judge.at.influence[seat] if me in judge.at.contenders() else 0
    return judge.threat(seat) + rivalry + (seat in word.grudges)


def _seize(turn: Turn, province: str) -> float:
    judge, _, me, _ = turn
    loser = judge.at.owner(province)
    assert loser is not None
    return judge.worth(me, province) + 0.6 * judge.threat(loser) * judge.worth(loser, province)


def _lay(turn: Turn, province: str) -> float:
    judge, _, me, _ = turn
    rivals = [judge.worth(seat, province) for seat in judge.at.seats if seat != me]
    return judge.worth(me, province) - sum(rivals) / len(rivals)
