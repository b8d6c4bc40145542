"""The master bot: it plays for the learned chance to win, against rivals who search too."""

from collections.abc import Sequence

from tablee.bots.lotus.base import Decision
from tablee.bots.lotus.claim_tree import ClaimTree
from tablee.bots.lotus.hard import HardBot, plain_strike
from tablee.bots.lotus.normal import NormalBot
from tablee.bots.lotus.open_choices import expel_values, lay_values
from tablee.bots.lotus.order_choice import Payoffs, keep_promise, sample_orders
from tablee.bots.lotus.rebellion_response import RebellionResponse
from tablee.bots.lotus.strike_response import StrikeResponse
from tablee.bots.lotus.win_forecast import WinForecast
from tablee.games.lotus.state_data import Order

# The share of the thinking time that each search gets. The last round and the valuing come on top.
CLAIM_SHARE, STRIKE_SHARE, FIGHT_SHARE, OFFER_SHARE = 0.7, 0.3, 0.4, 0.25
# In points.
TEMPERATURE = 0.02


class MasterBot(HardBot):
    def strike(self, decision: Decision) -> Order:
        budget = self._budget(decision, STRIKE_SHARE)
        if plain_strike(decision.evaluator, decision.me) or not budget.more():
            return super().strike(decision)
        response = StrikeResponse(decision, WinForecast(decision.evaluator.position), self.rng)
        return self._draw(decision, response.payoffs(response.guesses(budget)), response.point)

    def fight(self, decision: Decision, leader: int) -> Order:
        budget = self._budget(decision, FIGHT_SHARE)
        if not budget.more():
            return super().fight(decision, leader)
        response = RebellionResponse(decision, self.rng)
        return self._draw(decision, response.payoffs(leader, response.guesses(leader, budget)), response.point)

    def leads(self, decision: Decision) -> bool:
        if not self._budget(decision, OFFER_SHARE).more():
            return super().leads(decision)
        response = RebellionResponse(decision, self.rng)

        def value_under(leader: int | None) -> float:
            if leader is None:
                return response.in_peace()
            return max(response.payoffs(leader, response.guesses(leader, self._budget(decision, OFFER_SHARE))).values())

        return value_under(decision.me) > value_under(response.next_leader())

    def pick_expelled(self, decision: Decision, seats: Sequence[int]) -> int:
        forecast, me = WinForecast(decision.evaluator.position), decision.me
        values, point = expel_values(forecast, me, seats), forecast.points()[me]
        return self.best(seats, lambda out: values[out] / point + decision.ledger.revenge(me, out))

    def pick_province(self, decision: Decision, options: Sequence[str]) -> str:
        position, me, budget = decision.evaluator.position, decision.me, self._budget(decision, CLAIM_SHARE)
        if position.phase == "seize":
            return self.best(options, RebellionResponse(decision, self.rng).seizures(options).__getitem__, 1e-9)
        if position.phase == "lay":
            return self.best(options, lay_values(position, me, options).__getitem__, 1e-9)
        # With a marker for every province, their order does not matter.
        searches = position.phase == "claim" and len(options) > position.markers[me] and budget.more()
        chosen = ClaimTree(decision, WinForecast(position), self.rng).best(options, budget) if searches else None
        return chosen or NormalBot.pick_province(self, decision, options)

    def _draw(self, decision: Decision, payoffs: Payoffs, point: float) -> Order:
        in_points = {order: value / point for order, value in payoffs.items()}
        promised = decision.ledger.promised_targets.get(decision.me)
        return sample_orders(keep_promise(in_points, promised), TEMPERATURE, self.rng)[0]
