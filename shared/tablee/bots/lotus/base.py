"""What the levels share: how they talk, and how a decision reaches the method that makes it."""

from abc import abstractmethod
from collections.abc import Callable, Sequence
from random import Random
from typing import NamedTuple, TypeVar

from tablee.bots.base import Bot
from tablee.bots.lotus.evaluator import Evaluator
from tablee.bots.lotus.negotiator import Negotiator
from tablee.bots.lotus.promise_ledger import PromiseLedger
from tablee.engine.json_types import HeardOffer, Offer
from tablee.games.lotus.actions import Action, Decline, Expel, Fight, ProvinceAction, Rebel, Strike, parse_action
from tablee.games.lotus.imagine import public_position
from tablee.games.lotus.json_types import LotusView
from tablee.games.lotus.state_data import Order

T = TypeVar("T")
# The share of the conflict's budget with which a strike is backed, if its promise names no amount.
BACKING = 0.3


class Decision(NamedTuple):
    """What a bot has at hand for one choice."""

    evaluator: Evaluator
    ledger: PromiseLedger
    me: int
    think_ms: int


class LotusBot(Bot[LotusView]):
    def __init__(self, rng: Random) -> None:
        super().__init__(rng)
        self._offers: list[HeardOffer] = []

    def talk(self, view: LotusView, offers: Sequence[HeardOffer]) -> list[Offer]:
        if view["seat"] is None:
            return []
        negotiator = Negotiator(view, view["seat"], offers, self.side_payoffs, self.rng)
        said = negotiator.speak()
        self._offers = negotiator.offers
        return said

    def choose(self, view: LotusView, legal: Sequence[str], think_ms: int) -> str:
        if len(legal) == 1:
            return legal[0]
        assert view["seat"] is not None
        evaluator, ledger = Evaluator(public_position(view)), PromiseLedger(view, self._offers)
        return str(self._decide(Decision(evaluator, ledger, view["seat"], think_ms), legal))

    def _decide(self, decision: Decision, legal: Sequence[str]) -> Action:
        position, me = decision.evaluator.position, decision.me
        left = decision.ledger.left_provinces[me]
        if position.phase == "strike":
            target, amount = self.strike(decision)
            return Strike(target, 0 if position.conflict in left else as_promised(decision, target, amount))
        if position.phase == "fight":
            assert position.leader is not None
            target, amount = self.fight(decision, position.leader)
            keeps_word = decision.ledger.promised_targets.get(me) == target
            least = min(position.combat[me], decision.ledger.promised_amounts[me]) if keeps_word else 0
            return Fight(target, max(amount, least))
        if position.phase == "offer":
            return Rebel() if self.leads(decision) else Decline()
        # The options are sorted, so that the choice depends on the position alone.
        actions = [parse_action(action) for action in legal]
        if position.phase == "expel":
            seats = sorted(action.seat for action in actions if isinstance(action, Expel))
            return Expel(me if position.conflict in left and me in seats else self.pick_expelled(decision, seats))
        by_province = {action.province: action for action in actions if isinstance(action, ProvinceAction)}
        options = sorted(by_province)
        if position.phase == "claim":
            options = [id for id in options if id not in left] or options
        return by_province[options[0] if len(options) == 1 else self.pick_province(decision, options)]

    def best(self, options: Sequence[T], rate: Callable[[T], float], noise: float = 0.01) -> T:
        """Chance settles what is within `noise` of a tie, so that no seat or province is favoured."""
        return max(options, key=lambda option: rate(option) + noise * self.rng.random())

    @abstractmethod
    def strike(self, decision: Decision) -> Order: ...

    @abstractmethod
    def fight(self, decision: Decision, leader: int) -> Order: ...

    @abstractmethod
    def leads(self, decision: Decision) -> bool: ...

    @abstractmethod
    def side_payoffs(self, evaluator: Evaluator, ledger: PromiseLedger, me: int, leader: int) -> dict[int, float]:
        """The points to expect from aiming at each head of a rebellion."""

    @abstractmethod
    def pick_province(self, decision: Decision, options: Sequence[str]) -> str:
        """The province to claim, resolve, seize or lay on."""

    @abstractmethod
    def pick_expelled(self, decision: Decision, seats: Sequence[int]) -> int:
        """The Emperor's choice among those tied."""


def as_promised(decision: Decision, target: int, amount: int) -> int:
    """It saves what it has promised for later. Unless it has chosen another target, it backs its word now."""
    evaluator, ledger, me, _ = decision
    purse = evaluator.position.influence[me]
    amount = min(amount, max(0, purse - sum(term.amount for term in ledger.later_strikes)))
    if ledger.promised_targets.get(me) != target:
        return amount
    least = ledger.promised_amounts[me] or max(1, round(BACKING * evaluator.budget(me)))
    return max(amount, min(purse, least))
