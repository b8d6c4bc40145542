"""The normal bot: it values provinces, budgets its influence, and varies its bids."""

from collections.abc import Sequence
from functools import partial

from tablee.bots.lotus.base import Decision, LotusBot
from tablee.bots.lotus.evaluator import Evaluator
from tablee.bots.lotus.order_choice import by_target, keep_promise, sample_orders
from tablee.bots.lotus.promise_ledger import PromiseLedger
from tablee.bots.lotus.rebellion_model import WORTH_LEADING, RebellionModel
from tablee.bots.lotus.strike_model import StrikeModel
from tablee.games.lotus.state_data import Order

# In points. Claims this close in worth are chosen at random, so that the opening varies.
CLAIM_NOISE = 0.3
# The same, for the other choices of a province or a seat.
NOISE = 0.1


class NormalBot(LotusBot):
    def strike(self, decision: Decision) -> Order:
        evaluator, ledger, me, _ = decision
        model = StrikeModel(evaluator, ledger, self.rng)
        return sample_orders(
            keep_promise(model.payoffs(me), ledger.promised_targets.get(me)), model.temperature(me), self.rng
        )[0]

    def fight(self, decision: Decision, leader: int) -> Order:
        evaluator, ledger, me, _ = decision
        return sample_orders(
            keep_promise(
                RebellionModel(evaluator, ledger, leader, self.rng).payoffs(me), ledger.promised_targets.get(me)
            ),
            0.001,
            self.rng,
        )[0]

    def leads(self, decision: Decision) -> bool:
        return (
            max(
                RebellionModel(decision.evaluator, decision.ledger, decision.me, self.rng).payoffs(decision.me).values()
            )
            > WORTH_LEADING
        )

    def side_payoffs(self, evaluator: Evaluator, ledger: PromiseLedger, me: int, leader: int) -> dict[int, float]:
        return by_target(RebellionModel(evaluator, ledger, leader, self.rng).payoffs(me))

    def pick_expelled(self, decision: Decision, seats: Sequence[int]) -> int:
        return self.best(seats, partial(_expel, decision), NOISE)

    def pick_province(self, decision: Decision, options: Sequence[str]) -> str:
        rate = {"claim": _claim, "resolve": _resolve, "seize": _seize, "lay": _lay}
        phase = decision.evaluator.position.phase
        return self.best(options, partial(rate[phase], decision), CLAIM_NOISE if phase == "claim" else NOISE)


def _claim(decision: Decision, province: str) -> float:
    return decision.evaluator.claim_value(decision.me, province)


def _resolve(decision: Decision, province: str) -> float:
    """The others' conflicts first, so that they spend their influence; then our own, the richest first."""
    evaluator, _, me, _ = decision
    return evaluator.worth(me, province) + (0 if me in evaluator.position.open[province] else 100)


def _expel(decision: Decision, seat: int) -> float:
    evaluator, ledger, me, _ = decision
    if seat == me:
        return -100
    rivalry = 0.1 * evaluator.position.influence[seat] if me in evaluator.position.contenders() else 0
    return evaluator.threat(seat) + rivalry + (seat in ledger.traitors)


def _seize(decision: Decision, province: str) -> float:
    evaluator, _, me, _ = decision
    loser = evaluator.position.owner(province)
    assert loser is not None
    return evaluator.worth(me, province) + 0.6 * evaluator.threat(loser) * evaluator.worth(loser, province)


def _lay(decision: Decision, province: str) -> float:
    evaluator, _, me, _ = decision
    rivals = [evaluator.worth(seat, province) for seat in evaluator.position.seats if seat != me]
    return evaluator.worth(me, province) - sum(rivals) / len(rivals)
