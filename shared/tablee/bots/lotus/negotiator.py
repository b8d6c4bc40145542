"""Table talk: the offers that a bot makes, and its answers."""

from collections.abc import Callable, Sequence
from functools import cached_property
from random import Random

from tablee.bots.lotus.evaluator import Evaluator
from tablee.bots.lotus.promise_ledger import ANSWERS, PromiseLedger, asked_province, asked_target, in_force
from tablee.engine.json_types import HeardOffer, Offer
from tablee.games.lotus.imagine import public_position
from tablee.games.lotus.json_types import LotusView

# In points: what the bot gives up to join the side that asks, or to leave a province.
JOIN_MARGIN = 0.4
LEAVE_MARGIN = 0.6
# The actions between two of a bot's proposals of one kind, for each player. A year takes about 12.
PAUSE = {"strike": 10, "leave": 30}
# After this many proposals in a row without an agreement, a seat is not asked until it makes or accepts an offer.
MOST_IGNORED_PROPOSALS = 3

# For a seat and a leader, the points that the seat expects from aiming at each head.
SidePayoffs = Callable[[Evaluator, PromiseLedger, int, int], dict[int, float]]


class Negotiator:
    def __init__(
        self, view: LotusView, me: int, offers: Sequence[HeardOffer], side_payoffs: SidePayoffs, rng: Random
    ) -> None:
        self._view, self._me, self._side_payoffs, self._rng = view, me, side_payoffs, rng
        self._sealed = view["own"]["order"] if view["own"] else None
        # All that was said, with what this bot now adds.
        self.offers = list(offers)
        self.ledger = PromiseLedger(view, offers)

    @cached_property
    def evaluator(self) -> Evaluator:
        return Evaluator(public_position(self._view))

    def speak(self) -> list[Offer]:
        said = []
        for (seat, listener), offer in list(self.ledger.unanswered.items()):
            if listener != self._me:
                continue
            if in_force(offer, self._view) and seat not in self.ledger.traitors and self._accepts(offer):
                said.append(self._say("agreed", None, seat))
            elif offer.get("to") == self._me and offer["step"] >= self._view["revealed_at"]:
                said.append(self._say("no", None, seat))
        if self._me in self._view["to_act"] and (proposal := self._proposal()):
            said.append(self._say(*proposal))
        return said

    def _say(self, kind: str, about: str | int | None, to: int | None) -> Offer:
        self.offers.append({"kind": kind, "about": about, "to": to, "seat": self._me, "step": self._view["step"]})
        self.ledger = PromiseLedger(self._view, self.offers)
        return {"kind": kind, "about": about, "to": to}

    def _accepts(self, offer: HeardOffer) -> bool:
        evaluator, position, me, asker = self.evaluator, self.evaluator.position, self._me, offer["seat"]
        if offer["kind"] == "leave":
            return self._leaves(asked_province(offer), asker)
        target = asked_target(offer, self._view)
        if target is None or target == me:
            return False
        if position.phase == "strike" and (target == asker or not {me, asker} <= {*position.contenders()}):
            return False
        if self._sealed:
            return self._sealed["target"] == target
        if me in self.ledger.promised_targets:
            return self.ledger.promised_targets[me] == target
        if position.phase == "strike":
            # Two against one is a good bargain, unless it serves the player in the lead.
            return target in self.ledger.traitors or evaluator.threat(asker) - evaluator.threat(target) < 0.6
        payoffs = self._side_payoffs(
            evaluator, self.ledger, me, position.queue[0] if position.leader is None else position.leader
        )
        return payoffs[target] + JOIN_MARGIN >= max(payoffs.values())

    def _leaves(self, province: str, asker: int) -> bool:
        evaluator, position, me = self.evaluator, self.evaluator.position, self._me
        if me in position.open[province]:
            sealed = self._sealed if position.conflict == province else None
            hopeless = asker in position.open[province] and 2 * position.influence[me] < position.influence[asker]
            return not sealed["amount"] if sealed else hopeless
        if not position.markers[me]:
            return position.phase in ("claim", "resolve", "strike", "expel")
        if self.ledger.left_provinces[me]:
            return province in self.ledger.left_provinces[me]
        others = sorted(
            evaluator.claim_value(me, id) for id, seats in position.open.items() if me not in seats and id != province
        )
        # Every marker must be placed, so there must be enough other provinces.
        if len(others) < position.markers[me] or evaluator.threat(asker) == 1:
            return False
        return evaluator.claim_value(me, province) < min(others[-1], others[-position.markers[me]] + LEAVE_MARGIN)

    def _proposal(self) -> tuple[str, str | int | None, int | None] | None:
        view, me = self._view, self._me
        if me in self.ledger.promised_targets:
            return None
        if view["phase"] == "fight" and me in (view["emperor"], view["leader"]):
            kind = "defend" if me == view["emperor"] else "rebel"
            return (kind, None, None) if self._latest(kind) < view["revealed_at"] else None
        kind = {"strike": "strike", "claim": "leave"}.get(view["phase"], "")
        if not kind or view["step"] - self._latest(kind) < PAUSE[kind] * len(view["players"]):
            return None
        evaluator, position = self.evaluator, self.evaluator.position
        listeners = [seat for seat in position.seats if seat != me and self._worth_asking(seat)]
        self._rng.shuffle(listeners)
        if kind == "leave":
            alone = [id for id, seats in position.open.items() if seats == (me,) and evaluator.worth(me, id) > 2]
            listeners = [
                seat
                for seat in listeners
                if 0 < position.markers[seat] < sum(seat not in s for s in position.open.values())
            ]
            if alone and listeners and evaluator.threat(me) < 1:
                return (
                    kind,
                    max(alone, key=lambda id: evaluator.worth(me, id)),
                    max(listeners, key=position.influence.__getitem__),
                )
            return None
        rivals = [seat for seat in position.contenders() if seat != me]
        self._rng.shuffle(rivals)
        target = max(rivals, key=lambda seat: evaluator.threat(seat) + (seat in self.ledger.traitors))
        allies = [seat for seat in listeners if seat in rivals and seat != target]
        if allies and (target in self.ledger.traitors or evaluator.threat(target) > evaluator.threat(me)):
            return kind, target, min(allies, key=evaluator.threat)
        return None

    def _latest(self, kind: str) -> float:
        steps = (each["step"] for each in self.offers if each["seat"] == self._me and each["kind"] == kind)
        return float(max(steps, default="-inf"))

    def _worth_asking(self, seat: int) -> bool:
        asked = 0
        for each in self.offers:
            if each["seat"] == seat and each["kind"] != "no":
                asked = 0
            elif each["seat"] == self._me and each.get("to") == seat and each["kind"] not in ANSWERS:
                asked += 1
        return asked < MOST_IGNORED_PROPOSALS and seat not in self.ledger.traitors
