"""The easy bot: it counts the points on the table today, and does not guess what the others will play."""

from collections.abc import Sequence
from functools import partial

from tablee.bots.lotus.base import Decision, LotusBot
from tablee.bots.lotus.evaluator import Evaluator
from tablee.bots.lotus.promise_ledger import PromiseLedger
from tablee.games.lotus import conflict, rebellion, score
from tablee.games.lotus.state_data import Order, Position


class EasyBot(LotusBot):
    def strike(self, decision: Decision) -> Order:
        evaluator, ledger, me, _ = decision
        position = evaluator.position
        target = self.best([seat for seat in position.contenders() if seat != me], partial(_hostility, decision))
        # In the last year, no promise protects a player who is about to win.
        if evaluator.years or evaluator.threat(target) < 1:
            target = ledger.promised_targets.get(me, target)
        votes = sum(me in position.open[id] for id in conflict.contested(position)) + len(position.contenders()) - 2
        balance = position.influence[me]
        return target, balance if votes == 1 else round(balance / votes * self.rng.uniform(0.7, 1.3))

    def fight(self, decision: Decision, leader: int) -> Order:
        evaluator, ledger, me, _ = decision
        payoffs = self.side_payoffs(evaluator, ledger, me, leader)
        return ledger.promised_targets.get(me, max(payoffs, key=payoffs.__getitem__)), evaluator.position.combat[me]

    def leads(self, decision: Decision) -> bool:
        position, me = decision.evaluator.position, decision.me
        return _rebel_lead(position, me) > 0 and bool(
            position.board.around(position.lands[me]) & position.lands[position.emperor]
        )

    def side_payoffs(self, evaluator: Evaluator, ledger: PromiseLedger, me: int, leader: int) -> dict[int, float]:
        """It prefers to join the stronger head."""
        edge = 0.1 * (_rebel_lead(evaluator.position, leader) - 0.5)
        payoffs = {evaluator.position.emperor: edge, leader: -edge}
        return {head: points + (head in ledger.traitors) for head, points in payoffs.items() if head != me}

    def pick_expelled(self, decision: Decision, seats: Sequence[int]) -> int:
        return self.best([seat for seat in seats if seat != decision.me], partial(_hostility, decision))

    def pick_province(self, decision: Decision, options: Sequence[str]) -> str:
        position, me = decision.evaluator.position, decision.me

        def rate(id: str) -> float:
            near = bool(position.board.borders[id] & position.lands[me])
            if position.phase == "lay":
                return near
            points = (
                position.board.aid[position.tiles[id]].points
                + score.DRAGON_POINTS * (id in position.board.dragons)
                + 0.3 * near
            )
            return points / (1 + len(position.open[id])) if position.phase == "claim" else points

        return self.best(options, rate)


def _hostility(decision: Decision, seat: int) -> float:
    return decision.evaluator.threat(seat) + 2 * (seat in decision.ledger.traitors)


def _rebel_lead(position: Position, leader: int) -> int:
    bonuses = rebellion.bonuses(position, leader)
    return bonuses["rebels"] + position.combat[leader] - bonuses["loyalists"] - position.combat[position.emperor]
