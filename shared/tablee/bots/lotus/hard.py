"""A bot that plays for its lead at the end: it searches its claims, its mixed bids and its rebellions."""

from collections.abc import Sequence

from tablee.bots.budget import Budget
from tablee.bots.lotus.campaign import Campaign
from tablee.bots.lotus.claiming import Claims
from tablee.bots.lotus.duel import Duel
from tablee.bots.lotus.forecast import Forecast
from tablee.bots.lotus.judgement import Judge
from tablee.bots.lotus.normal import NormalBot
from tablee.bots.lotus.orders import by_target, honour, mix
from tablee.bots.lotus.outlook import Outlook
from tablee.bots.lotus.prince import Turn
from tablee.bots.lotus.war import WORTH_LEADING, War
from tablee.bots.lotus.word import Word
from tablee.games.lotus import conflict
from tablee.games.lotus.position import Order

# The share of the thinking time that each search gets. A vote's guesses settle sooner than a claim's tree.
CLAIM, STRIKE, FIGHT = 0.5, 0.12, 0.15
# In points.
FIGHT_TEMPERATURE = 0.04
LEAD = 0.2
# Talk has no thinking time of its own.
TALK_ROUNDS = 2


class HardBot(NormalBot):
    def strike(self, turn: Turn) -> Order:
        at, budget = turn.judge.at, self._budget(turn, STRIKE)
        if len(at.contenders()) == 2:
            rival, purse = sum(at.contenders()) - turn.me, at.influence[turn.me]
            if not at.influence[rival]:
                return rival, min(purse, int(at.emperor != turn.me))
            if not purse or (not turn.judge.years and len(conflict.contested(at)) == 1):
                return rival, purse
        if not budget.more():
            return super().strike(turn)
        return Duel(turn, Forecast(Outlook(at)), self.rng).search(budget)

    def fight(self, turn: Turn, leader: int) -> Order:
        budget = self._budget(turn, FIGHT)
        if not budget.more():
            return super().fight(turn, leader)
        worths = Campaign(turn, Outlook(turn.judge.at), leader, self.rng).search(budget)
        return mix(honour(worths, turn.word.aims.get(turn.me)), FIGHT_TEMPERATURE, self.rng)[0]

    def leads(self, turn: Turn) -> bool:
        if not self._budget(turn, FIGHT).more():
            return super().leads(turn)
        judge, word, me, _ = turn
        outlook = Outlook(judge.at)

        def under(leader: int) -> float:
            return max(Campaign(turn, outlook, leader, self.rng).search(self._budget(turn, FIGHT)).values())

        # To decline may only hand the White Lotus to the next in line.
        for seat in judge.at.queue[1:]:
            if max(War(judge, word, seat, self.rng).worths(seat).values()) > WORTH_LEADING:
                return under(me) > under(seat)
        return under(me) > LEAD

    def sides(self, judge: Judge, word: Word, me: int, leader: int) -> dict[int, float]:
        campaign = Campaign(Turn(judge, word, me, 0), Outlook(judge.at), leader, self.rng)
        return by_target(campaign.search(Budget(0, TALK_ROUNDS)))

    def pick(self, turn: Turn, options: Sequence[str]) -> str:
        at, me, budget = turn.judge.at, turn.me, self._budget(turn, CLAIM)
        if at.phase == "seize":
            outlook = Outlook(at)
            return self.best(options, lambda id: outlook.gains(me, id)[me])
        if at.phase == "expel":
            forecast = Forecast(Outlook(at))

            def without(out: str) -> float:
                markers = {**at.open, str(at.conflict): tuple(seat for seat in at.contenders() if seat != int(out))}
                return forecast.value(me, markers, at.influence) + turn.word.revenge(me, int(out))

            return self.best(options, without)
        # With a marker for every province, their order is of no matter.
        if at.phase == "claim" and len(options) > at.markers[me] and budget.more():
            return Claims(turn, Forecast(Outlook(at)), self.rng).search(options, budget) or super().pick(turn, options)
        return super().pick(turn, options)

    def _budget(self, turn: Turn, share: float) -> Budget:
        return Budget(share * turn.think_ms, self.iterations)
