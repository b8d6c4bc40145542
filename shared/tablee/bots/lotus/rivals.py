"""The ladder's rivals. Each decides as one of the levels would, and then bends the choice to its style."""

from collections.abc import Mapping, Sequence
from typing import ClassVar

from tablee.bots.lotus.base import Decision, LotusBot
from tablee.bots.lotus.easy import EasyBot
from tablee.bots.lotus.evaluator import Evaluator
from tablee.bots.lotus.hard import HardBot
from tablee.bots.lotus.master import MasterBot
from tablee.bots.lotus.normal import NormalBot
from tablee.bots.lotus.promise_ledger import PromiseLedger
from tablee.bots.rivals import Rival
from tablee.games.lotus import score
from tablee.games.lotus.actions import Action
from tablee.games.lotus.state_data import Order

# Those who search take this many steps, and read no clock.
SEARCH_STEPS = 8


class _Mixed(LotusBot):
    # The share of its decisions that it makes as each level would.
    levels: ClassVar[Mapping[type[LotusBot], float]]

    def strike(self, decision: Decision) -> Order:
        return self._level().strike(decision)

    def fight(self, decision: Decision, leader: int) -> Order:
        return self._level().fight(decision, leader)

    def leads(self, decision: Decision) -> bool:
        return self._level().leads(decision)

    def side_payoffs(self, evaluator: Evaluator, ledger: PromiseLedger, me: int, leader: int) -> dict[int, float]:
        return self._level().side_payoffs(evaluator, ledger, me, leader)

    def pick_expelled(self, decision: Decision, seats: Sequence[int]) -> int:
        return self._level().pick_expelled(decision, seats)

    def pick_province(self, decision: Decision, options: Sequence[str]) -> str:
        if decision.evaluator.position.phase != "resolve":
            options = [id for id in options if self.likes(decision, id)] or options
        return self._level().pick_province(decision, options)

    def likes(self, decision: Decision, province: str) -> bool:
        """It claims, seizes or lays on a province that it likes, if there is one."""
        return True

    def _level(self) -> LotusBot:
        level = self.rng.choices([*self.levels], [*self.levels.values()])[0](self.rng)
        level.iterations = SEARCH_STEPS
        return level


class Pip(_Mixed):
    """Spends on the conflict at hand, with no thought for the next."""

    levels: ClassVar = {EasyBot: 1}

    def strike(self, decision: Decision) -> Order:
        target, amount = super().strike(decision)
        return target, max(amount, round(decision.evaluator.position.influence[decision.me] * self.rng.uniform(0.4, 1)))


class Bramble(_Mixed):
    """Claims what nobody else has, never leads a rebellion, and defends the Emperor."""

    levels: ClassVar = {EasyBot: 1}

    def likes(self, decision: Decision, province: str) -> bool:
        return not decision.evaluator.position.open.get(province)

    def leads(self, decision: Decision) -> bool:
        return False

    def fight(self, decision: Decision, leader: int) -> Order:
        return _on_side(super().fight(decision, leader), leader, decision)

    def side_payoffs(self, evaluator: Evaluator, ledger: PromiseLedger, me: int, leader: int) -> dict[int, float]:
        return {head: float(head == leader) for head in (evaluator.position.emperor, leader) if head != me}


class Tusk(_Mixed):
    """Leads every rebellion that it can, joins the others, and strikes hard."""

    levels: ClassVar = {EasyBot: 0.33, NormalBot: 0.67}

    def leads(self, decision: Decision) -> bool:
        return True

    def strike(self, decision: Decision) -> Order:
        return _scaled(super().strike(decision), 1.25, decision)

    def fight(self, decision: Decision, leader: int) -> Order:
        return _on_side(super().fight(decision, leader), decision.evaluator.position.emperor, decision)

    def side_payoffs(self, evaluator: Evaluator, ledger: PromiseLedger, me: int, leader: int) -> dict[int, float]:
        return {head: float(head != leader) for head in (evaluator.position.emperor, leader) if head != me}


class Hazel(_Mixed):
    """Keeps a store of influence until the last year."""

    levels: ClassVar = {NormalBot: 0.8, HardBot: 0.2}
    STORE = 2

    def strike(self, decision: Decision) -> Order:
        target, amount = super().strike(decision)
        evaluator = decision.evaluator
        spare = evaluator.position.influence[decision.me] - (self.STORE if evaluator.years else 0)
        return target, max(0, min(amount, spare))


class Moss(_Mixed):
    """Grows one group of provinces."""

    levels: ClassVar = {NormalBot: 0.55, HardBot: 0.45}

    def likes(self, decision: Decision, province: str) -> bool:
        position = decision.evaluator.position
        return bool(position.board.borders[province] & position.board.largest_group(position.lands[decision.me]))


class Vixen(_Mixed):
    """Bargains like the others, and then plays as if it had promised nothing."""

    levels: ClassVar = {NormalBot: 0.1, HardBot: 0.9}

    def _decide(self, decision: Decision, legal: Sequence[str]) -> Action:
        ledger, me = decision.ledger, decision.me
        ledger.promised_targets.pop(me, None)
        ledger.promised_amounts.pop(me, None)
        ledger.left_provinces[me].clear()
        ledger.later_strikes.clear()
        return super()._decide(decision, legal)


class Talon(_Mixed):
    """Aims its strikes at whoever has the best score."""

    levels: ClassVar = {HardBot: 0.6, MasterBot: 0.4}

    def strike(self, decision: Decision) -> Order:
        target, amount = super().strike(decision)
        position, me = decision.evaluator.position, decision.me
        scores = [score.total(parts) for parts in score.parts(position, score.largest_groups(position))]
        best = [seat for seat in position.seats if scores[seat] == max(scores)]
        hunts = len(best) == 1 and best[0] != me and best[0] in position.contenders()
        return best[0] if hunts and me not in decision.ledger.promised_targets else target, amount


def _scaled(order: Order, factor: float, decision: Decision) -> Order:
    return order[0], min(decision.evaluator.position.influence[decision.me], round(factor * order[1]))


def _on_side(order: Order, target: int, decision: Decision) -> Order:
    """The order, aimed at this head instead, unless the bot is that head."""
    return order if target == decision.me else (target, order[1])


RIVALS: dict[Rival, type[LotusBot]] = {
    "pip": Pip,
    "bramble": Bramble,
    "tusk": Tusk,
    "hazel": Hazel,
    "moss": Moss,
    "vixen": Vixen,
    "talon": Talon,
    "sage": MasterBot,
}
