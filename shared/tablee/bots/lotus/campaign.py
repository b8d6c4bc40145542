"""The search for a rebellion: imagine each rival's order from its own seat, and play the seizures out."""

from collections import Counter
from random import Random

from tablee.bots.budget import Budget
from tablee.bots.lotus.orders import Guesses, Worths, honour, mix
from tablee.bots.lotus.outlook import Outlook
from tablee.bots.lotus.prince import Turn
from tablee.bots.lotus.war import War, musters

# The orders drawn for a rival in a round: as its habits go, and as a regular.
PLAIN, REGULAR = 4, 12
MOST_ROUNDS = 60
# In points, for each combat kept for a later rebellion.
KEPT = 0.15


class Campaign:
    def __init__(self, turn: Turn, outlook: Outlook, leader: int, rng: Random) -> None:
        self._turn, self._outlook, self._leader, self._rng = turn, outlook, leader, rng
        self._war = War(turn.judge, turn.word, leader, rng)
        self._spoils: dict[frozenset[int], float] = {}

    def search(self, budget: Budget) -> Worths:
        """What each order gains over a year of peace. Plays one round, and more while the budget lasts."""
        at, word, me = self._outlook.at, self._turn.word, self._turn.me
        guesses: Guesses = {seat: [] for seat in at.seats if seat != me}
        for _ in range(MOST_ROUNDS):
            for seat, orders in guesses.items():
                orders += self._war.guess(seat, PLAIN)
                orders += mix(honour(self._war.worths(seat), word.aims.get(seat)), 0.05, self._rng, REGULAR)
                self._rng.shuffle(orders)
            if not budget.more():
                break
        votes = Counter(musters(at, self._leader, guesses))
        cost = KEPT if self._outlook.years > 1 else 0.0
        drained = sum(amount for orders in guesses.values() for _, amount in orders) / len(guesses) / votes.total()
        worths = {}
        for target in (at.emperor, self._leader):
            if target == me:
                continue
            rebel, ends = target == at.emperor, []
            for (lead, rebels), times in votes.items():
                foes = frozenset(guesses) - rebels if rebel else rebels
                won, lost = self._seizures(frozenset(at.seats) - foes), self._seizures(foes)
                ends.append((1 - lead if rebel else lead, won * times, lost * times))
            # With no rebellion to come, there is nothing to keep combat for.
            for amount in range(0 if cost else at.combat[me], at.combat[me] + 1):
                points = sum([won if amount >= need else lost for need, won, lost in ends]) / votes.total()
                worths[target, amount] = points + cost * (drained - amount) + word.revenge(me, target)
        return worths

    def _seizures(self, winners: frozenset[int]) -> float:
        """What our standing gains if these seats win, and each takes what serves it best."""
        if winners not in self._spoils:
            outlook, at, me = self._outlook, self._outlook.at, self._turn.me
            lands, exposed = list(at.lands), [seat for seat in at.seats if seat not in winners]
            standings = outlook.now
            for seat in sorted(winners, key=lambda seat: (seat not in (at.emperor, self._leader), -at.combat[seat])):
                reach, ends = at.board.around(lands[seat]), []
                for loser in exposed:
                    for id in at.board.members(reach & lands[loser]):
                        after = lands.copy()
                        after[seat] |= at.board.bit[id]
                        after[loser] ^= at.board.bit[id]
                        ends.append((outlook.standings(after), after, loser))
                if ends:
                    standings, lands, loser = max(ends, key=lambda end: end[0][seat])
                    exposed.remove(loser)
            self._spoils[winners] = standings[me] - outlook.now[me]
        return self._spoils[winners]
