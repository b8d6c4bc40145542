"""Rebellions: whether to lead one, which side to join, and with how much combat."""

from random import Random

from tablee.bots.lotus.bidding import habit
from tablee.bots.lotus.judgement import Judge
from tablee.games.lotus import rebellion
from tablee.games.lotus.position import Order

GUESSES = 40
# In points, for each combat kept for a later rebellion.
KEPT = 0.1


class War:
    """A rebellion under this leader, as one seat foresees it."""

    def __init__(self, judge: Judge, me: int, leader: int, rng: Random) -> None:
        self._judge, self._me, self._leader, self._rng = judge, me, leader, rng
        at = judge.at
        # For a winner and a loser, the province that would change hands.
        self._prizes: dict[tuple[int, int], float] = {}
        for other in at.seats:
            for winner, loser in ((me, other), (other, me)):
                if winner != loser and (reach := at.board.around(at.lands[winner]) & at.lands[loser]):
                    self._prizes[winner, loser] = max(judge.worth(me, id) for id in at.board.members(reach))
        self._guesses = [self._guess() for _ in range(GUESSES)]

    def best(self, only: int | None = None) -> tuple[float, Order]:
        """The best order, against one head if that is promised, with the points that it should bring."""
        at, me = self._judge.at, self._me
        purse, cost = at.combat[me], KEPT if self._judge.years > 1 else 0.005
        options = []
        for target in (at.emperor, self._leader):
            if target != me and only in (None, target):
                outcomes = [self._outcome(target == at.emperor, *guess) for guess in self._guesses]
                for amount in {0, purse, *(min(purse, max(0, need)) for need, _, _ in outcomes)}:
                    points = sum(won if amount >= need else lost for need, won, lost in outcomes) / GUESSES
                    options.append((points - cost * amount, (target, amount)))
        return max(options)

    def _guess(self) -> tuple[int, set[int]]:
        """The rebels' lead without us, and who they are."""
        at, rng = self._judge.at, self._rng
        bonuses = rebellion.bonuses(at, self._leader)
        lead, rebels = bonuses["rebels"] - bonuses["loyalists"], set()
        # The others lean towards the stronger head.
        edge = lead + at.combat[self._leader] - at.combat[at.emperor]
        lean = 0.5 + 0.3 * edge / (abs(edge) + 4)
        for seat in at.seats:
            if seat != self._me:
                head = seat in (at.emperor, self._leader)
                amount = habit(at.fights[seat], at.combat[seat], rng)
                if amount is None:
                    amount = round(at.combat[seat] * min(1, rng.uniform(0.4 if head else 0, 1.3)))
                if seat == self._leader or (not head and rng.random() < lean):
                    rebels.add(seat)
                lead += amount if seat in rebels else -amount
        return lead, rebels

    def _outcome(self, rebel: bool, lead: int, rebels: set[int]) -> tuple[int, float, float]:
        """The combat that we need to win, and our points if we do and if we do not."""
        at, me = self._judge.at, self._me
        foes = [seat for seat in at.seats if seat != me and (seat in rebels) != rebel]
        # Each loser gives up one province only, and the head of the winners chooses first.
        share = min(1.0, len(foes) / (len(at.seats) - len(foes)))
        turn = 1.0 if me in (at.emperor, self._leader) else share**2
        won = turn * max(self._prizes.get((me, foe), 0) * (1 + 0.5 * self._judge.threat(foe)) for foe in foes)
        lost = -1.2 * max(self._prizes.get((foe, me), 0) for foe in foes) * share
        return (1 - lead if rebel else lead), won, lost
