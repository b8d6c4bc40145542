"""What a move of The White Lotus gave up, by `master`'s searches. It hears no offers."""

from collections.abc import Mapping, Sequence
from random import Random
from typing import TypeVar

from tablee.bots.budget import Budget
from tablee.bots.judging import Choice, Judge, Verdict
from tablee.bots.lotus.base import Decision
from tablee.bots.lotus.claim_tree import ClaimTree
from tablee.bots.lotus.evaluator import Evaluator
from tablee.bots.lotus.explanation import explain
from tablee.bots.lotus.open_choices import expel_values, lay_values
from tablee.bots.lotus.order_choice import Guesses, Payoffs
from tablee.bots.lotus.promise_ledger import PromiseLedger
from tablee.bots.lotus.reasons import PROVINCE_FIELDS
from tablee.bots.lotus.rebellion_response import RebellionResponse
from tablee.bots.lotus.strike_response import StrikeResponse
from tablee.bots.lotus.win_forecast import WinForecast
from tablee.games.lotus.actions import (
    Action,
    Claim,
    Decline,
    Expel,
    Fight,
    Lay,
    ProvinceAction,
    Rebel,
    Seize,
    Strike,
    parse_action,
)
from tablee.games.lotus.imagine import public_position
from tablee.games.lotus.json_types import LotusView
from tablee.games.lotus.maps import maps

T = TypeVar("T")
# Of the chance to win. This much of each loss is put down to the searches' noise.
MARGIN = 0.01
# The steps for each claim, and then for the best one and the one played.
CLAIM_STEPS, CHECK_STEPS = 80, 500
# The searches from each rival's seat, shared among the rivals, and the orders that are guessed by habit.
SEARCHES, HABITS = 16, 480
# A bold rival plays this many times its usual amount, and one more.
BOLD = 1.5


class LotusJudge(Judge[LotusView]):
    def judge(self, choices: Sequence[Choice[LotusView]]) -> list[Verdict]:
        return [self._verdict(*choice) for choice in choices]

    def term(self, view: LotusView, field: str, value: int | str) -> str:
        if field not in PROVINCE_FIELDS:
            return str(value)
        if place := view.get("places", {}).get(str(value)):
            return place["name"]
        known = maps().get(view["map"] or "")
        if known and known.neighbours == view["neighbours"]:
            return known.provinces[str(value)].name["en"]
        return str(value)

    def _verdict(self, view: LotusView, legal: Sequence[str], action: str) -> Verdict:
        me, played = view["seat"], parse_action(action)
        assert me is not None
        if len(legal) > 1:
            decision = Decision(Evaluator(public_position(view)), PromiseLedger(view), me, 0)
            best, gain = self._best(decision, played, legal)
            if gain > MARGIN:
                return Verdict([str(best)], min(1.0, gain - MARGIN), explain(view, me, played, best))
        return Verdict([action], 0.0, None)

    def _best(self, decision: Decision, played: Action, legal: Sequence[str]) -> tuple[Action, float]:
        """The best action, and what it gains over the one played."""
        position, me = decision.evaluator.position, decision.me
        if isinstance(played, Strike):
            strikes = StrikeResponse(decision, WinForecast(position), self.rng)
            searched = strikes.guesses(_rounds(len(position.contenders()) - 1))
            ranges = searched, strikes.by_habit(HABITS), _bold(searched, position.influence)
            order, gain = _surest([*map(strikes.payoffs, ranges)], (played.target, played.amount))
            return Strike(*order), gain
        if isinstance(played, Fight):
            assert position.leader is not None
            payoffs = _fight_payoffs(decision, RebellionResponse(decision, self.rng), position.leader)
            order, gain = _surest(payoffs, (played.target, played.amount))
            return Fight(*order), gain
        if isinstance(played, Rebel | Decline):
            return _surest(self._offer_values(decision), played)
        actions = [*map(parse_action, legal)]
        if isinstance(played, Expel):
            values = expel_values(WinForecast(position), me, [each.seat for each in actions if isinstance(each, Expel)])
            seat, gain = _surest([values], played.seat)
            return Expel(seat), gain
        options = sorted(each.province for each in actions if isinstance(each, ProvinceAction))
        province, gain = _surest([self._province_values(decision, played, options)], played.province)
        return type(played)(province), gain

    def _offer_values(self, decision: Decision) -> list[dict[Action, float]]:
        response = RebellionResponse(decision, self.rng)
        leading = [max(each.values()) for each in _fight_payoffs(decision, response, decision.me)]
        if (leader := response.next_leader()) is None:
            declining = [response.in_peace()] * len(leading)
        else:
            declining = [max(each.values()) for each in _fight_payoffs(decision, response, leader)]
        return [{Rebel(): led, Decline(): declined} for led, declined in zip(leading, declining, strict=True)]

    def _province_values(self, decision: Decision, played: ProvinceAction, options: Sequence[str]) -> dict[str, float]:
        position, me = decision.evaluator.position, decision.me
        if isinstance(played, Lay):
            return lay_values(position, me, options)
        if isinstance(played, Seize):
            return RebellionResponse(decision, self.rng).seizures(options)
        # The estimate does not weigh the order of the conflicts, nor that of claims which must all be made.
        if not isinstance(played, Claim) or len(options) <= position.markers[me]:
            return {played.province: 0.0}
        forecast = WinForecast(position)

        def search(provinces: Sequence[str], steps: int) -> dict[str, float]:
            seed = self.rng.random()
            return {id: ClaimTree(decision, forecast, Random(seed)).value(id, steps) for id in provinces}

        first = search(options, CLAIM_STEPS)
        best, gain = _surest([first], played.province)
        # The best of many noisy values is too high, so it is measured again.
        return search([best, played.province], CHECK_STEPS) if gain > MARGIN else first


def _rounds(rivals: int) -> Budget:
    return Budget(0, SEARCHES // rivals)


def _fight_payoffs(decision: Decision, response: RebellionResponse, leader: int) -> list[Payoffs]:
    combat = decision.evaluator.position.combat
    searched = response.guesses(leader, _rounds(len(combat) - 1))
    ranges = searched, response.by_habit(leader, HABITS), _bold(searched, combat)
    return [response.payoffs(leader, guesses) for guesses in ranges]


def _bold(guesses: Guesses, held: Sequence[int]) -> Guesses:
    return {
        seat: [(target, min(held[seat], 1 + int(BOLD * amount))) for target, amount in orders]
        for seat, orders in guesses.items()
    }


def _surest(cases: Sequence[Mapping[T, float]], played: T) -> tuple[T, float]:
    """The option that gains most over the one played, in the case where it gains least, and that gain."""
    gains = {option: min(values[option] - values[played] for values in cases) for option in cases[0]}
    best = max(gains, key=gains.__getitem__)
    return best, gains[best]
