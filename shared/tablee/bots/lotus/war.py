"""Rebellions: whether to lead one, which side to join, and with how much combat."""

from random import Random

from tablee.bots.lotus.judgement import Judge
from tablee.bots.lotus.orders import Guesses, Worths, habits
from tablee.bots.lotus.word import TRUST, Word
from tablee.games.lotus import rebellion
from tablee.games.lotus.position import Order, Position

GUESSES = 40
# In points, for each combat kept for a later rebellion.
KEPT = 0.1
# In points: what a rebellion must promise, since it is also a risk.
WORTH_LEADING = 0.3


def musters(at: Position, leader: int, guesses: Guesses) -> list[tuple[int, frozenset[int]]]:
    """For each imagined vote, the rebels' lead and who they are."""
    bonuses, found = rebellion.bonuses(at, leader), []
    for orders in zip(*guesses.values(), strict=True):
        lead = sum([amount if target == at.emperor else -amount for target, amount in orders])
        rebels = frozenset([seat for seat, (target, _) in zip(guesses, orders, strict=True) if target == at.emperor])
        found.append((lead + bonuses["rebels"] - bonuses["loyalists"], rebels))
    return found


class War:
    """A rebellion under this leader, as a regular foresees it from any seat."""

    def __init__(self, judge: Judge, word: Word, leader: int, rng: Random) -> None:
        self._judge, self._word, self._leader, self._rng = judge, word, leader, rng
        self._stakes: dict[tuple[int, bool, frozenset[int]], tuple[float, float]] = {}

    def worths(self, me: int) -> Worths:
        at = self._judge.at
        purse, cost = at.combat[me], KEPT if self._judge.years > 1 else 0.005
        votes = musters(at, self._leader, {seat: self.guess(seat, GUESSES) for seat in at.seats if seat != me})
        worths = {}
        for target in (at.emperor, self._leader):
            if target != me:
                rebel, spite = target == at.emperor, self._word.revenge(me, target)
                ends = [(1 - lead if rebel else lead, *self._stake(me, rebel, rebels)) for lead, rebels in votes]
                for amount in {0, purse, *(min(purse, max(0, need)) for need, _, _ in ends)}:
                    points = sum([won if amount >= need else lost for need, won, lost in ends]) / GUESSES
                    worths[target, amount] = points + spite - cost * amount
        return worths

    def guess(self, seat: int, count: int) -> list[Order]:
        """Orders that fit a seat's place, its habits and its promises."""
        at, rng, leader = self._judge.at, self._rng, self._leader
        bonuses, purse = rebellion.bonuses(at, leader), at.combat[seat]
        # The others lean towards the stronger head.
        edge = bonuses["rebels"] - bonuses["loyalists"] + at.combat[leader] - at.combat[at.emperor]
        lean, least = 0.5 + 0.3 * edge / (abs(edge) + 4), 0.0
        if seat in (at.emperor, leader):
            lean, least = seat == leader, 0.4
        elif seat in self._word.aims:
            lean = TRUST if self._word.aims[seat] == at.emperor else 1 - TRUST
        known, habit = habits(at.fights[seat], purse)
        return [
            (
                at.emperor if rng.random() < lean else leader,
                rng.choice(known) if rng.random() < habit else round(purse * min(1, rng.uniform(least, 1.3))),
            )
            for _ in range(count)
        ]

    def _stake(self, me: int, rebel: bool, rebels: frozenset[int]) -> tuple[float, float]:
        """Our points if our side wins, and if it does not."""
        if (me, rebel, rebels) not in self._stakes:
            judge, at = self._judge, self._judge.at
            foes = [seat for seat in at.seats if seat != me and (seat in rebels) != rebel]
            # Each loser gives up one province only, and the head of the winners chooses first.
            share = min(1.0, len(foes) / (len(at.seats) - len(foes)))
            turn = 1.0 if me in (at.emperor, self._leader) else share**2
            won = turn * max(self._prize(me, me, foe) * (1 + 0.5 * judge.threat(foe)) for foe in foes)
            self._stakes[me, rebel, rebels] = won, -1.2 * share * max(self._prize(me, foe, me) for foe in foes)
        return self._stakes[me, rebel, rebels]

    def _prize(self, me: int, winner: int, loser: int) -> float:
        at = self._judge.at
        reach = at.board.around(at.lands[winner]) & at.lands[loser]
        return max((self._judge.worth(me, id) for id in at.board.members(reach)), default=0)
