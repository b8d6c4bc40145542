"""The hard bot: it searches its claims, strikes and rebellions for the greatest lead at the end."""

from collections.abc import Sequence

from tablee.bots.budget import Budget
from tablee.bots.lotus.base import Decision
from tablee.bots.lotus.claim_search import ClaimSearch
from tablee.bots.lotus.conflict_forecast import ConflictForecast
from tablee.bots.lotus.evaluator import Evaluator
from tablee.bots.lotus.normal import NormalBot
from tablee.bots.lotus.order_choice import by_target, keep_promise, sample_orders
from tablee.bots.lotus.promise_ledger import PromiseLedger
from tablee.bots.lotus.rebellion_model import WORTH_LEADING, RebellionModel
from tablee.bots.lotus.rebellion_search import RebellionSearch
from tablee.bots.lotus.score_forecast import ScoreForecast
from tablee.bots.lotus.strike_search import StrikeSearch
from tablee.games.lotus import conflict
from tablee.games.lotus.state_data import Order

# The share of the thinking time that each search gets. A vote's guesses settle sooner than a claim's tree.
CLAIM_SHARE, STRIKE_SHARE, FIGHT_SHARE = 0.5, 0.12, 0.15
# In points.
FIGHT_TEMPERATURE = 0.04
LEAST_GAIN_TO_LEAD = 0.2
# Talk has no thinking time of its own.
TALK_ROUNDS = 2


def plain_strike(evaluator: Evaluator, me: int) -> Order | None:
    """The order for a vote between two that needs no search."""
    position = evaluator.position
    if len(position.contenders()) == 2:
        rival, balance = sum(position.contenders()) - me, position.influence[me]
        if not position.influence[rival]:
            return rival, min(balance, int(position.emperor != me))
        if not balance or (not evaluator.years and len(conflict.contested(position)) == 1):
            return rival, balance
    return None


class HardBot(NormalBot):
    def strike(self, decision: Decision) -> Order:
        position, budget = decision.evaluator.position, self._budget(decision, STRIKE_SHARE)
        if plain := plain_strike(decision.evaluator, decision.me):
            return plain
        if not budget.more():
            return super().strike(decision)
        return StrikeSearch(decision, ConflictForecast(ScoreForecast(position)), self.rng).run(budget)

    def fight(self, decision: Decision, leader: int) -> Order:
        budget = self._budget(decision, FIGHT_SHARE)
        if not budget.more():
            return super().fight(decision, leader)
        payoffs = RebellionSearch(decision, ScoreForecast(decision.evaluator.position), leader, self.rng).run(budget)
        promised = decision.ledger.promised_targets.get(decision.me)
        return sample_orders(keep_promise(payoffs, promised), FIGHT_TEMPERATURE, self.rng)[0]

    def leads(self, decision: Decision) -> bool:
        if not self._budget(decision, FIGHT_SHARE).more():
            return super().leads(decision)
        evaluator, ledger, me, _ = decision
        score_forecast = ScoreForecast(evaluator.position)

        def gain_under(leader: int) -> float:
            search = RebellionSearch(decision, score_forecast, leader, self.rng)
            return max(search.run(self._budget(decision, FIGHT_SHARE)).values())

        # To decline may only hand the White Lotus to the next who is asked.
        for seat in evaluator.position.queue[1:]:
            if max(RebellionModel(evaluator, ledger, seat, self.rng).payoffs(seat).values()) > WORTH_LEADING:
                return gain_under(me) > gain_under(seat)
        return gain_under(me) > LEAST_GAIN_TO_LEAD

    def side_payoffs(self, evaluator: Evaluator, ledger: PromiseLedger, me: int, leader: int) -> dict[int, float]:
        search = RebellionSearch(
            Decision(evaluator, ledger, me, 0), ScoreForecast(evaluator.position), leader, self.rng
        )
        return by_target(search.run(Budget(0, TALK_ROUNDS)))

    def pick_expelled(self, decision: Decision, seats: Sequence[int]) -> int:
        position, me = decision.evaluator.position, decision.me
        forecast, province = ConflictForecast(ScoreForecast(position)), position.conflict
        assert province is not None

        def without(out: int) -> float:
            markers = {**position.open, province: tuple(seat for seat in position.contenders() if seat != out)}
            return forecast.value(me, markers, position.influence) + decision.ledger.revenge(me, out)

        return self.best(seats, without)

    def pick_province(self, decision: Decision, options: Sequence[str]) -> str:
        position, me, budget = decision.evaluator.position, decision.me, self._budget(decision, CLAIM_SHARE)
        if position.phase == "seize":
            score_forecast = ScoreForecast(position)
            return self.best(options, lambda id: score_forecast.gains(me, id)[me])
        # With a marker for every province, their order does not matter.
        if position.phase == "claim" and len(options) > position.markers[me] and budget.more():
            search = ClaimSearch(decision, ConflictForecast(ScoreForecast(position)), self.rng)
            if chosen := search.run(options, budget):
                return chosen
        return super().pick_province(decision, options)

    def _budget(self, decision: Decision, share: float) -> Budget:
        return Budget(share * decision.think_ms, self.iterations)
