"""Table talk: the offers that a bot makes, and its answers."""

from collections.abc import Callable, Sequence
from functools import cached_property
from random import Random

from tablee.bots.lotus.deal_values import DealValues
from tablee.bots.lotus.evaluator import Evaluator
from tablee.bots.lotus.promise_ledger import PromiseLedger, asked_target
from tablee.engine.json_types import HeardOffer, Offer
from tablee.games.lotus.deals import Deal, Term, TermKind, Terms, is_open
from tablee.games.lotus.imagine import public_position
from tablee.games.lotus.json_types import LotusView

# In points: what the bot gives up to join the side that asks, or to leave a province.
JOIN_MARGIN = 0.4
LEAVE_MARGIN = 0.6
# In points: what a deal must bring, and what more it must bring if it helps the player in the lead.
DEAL_GAIN = 0.05
LEADER_MARGIN = 0.3
_SIDES: tuple[TermKind, ...] = ("rebel", "defend")
ANSWERS = ("agreed", "no", "betrayed")
# The actions between two of a bot's proposals of one kind, for each player. A year takes about 12.
PAUSE = {"strike": 10, "leave": 30, "deal": 12}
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
        said = [
            self._say("betrayed", traitor, None)
            for traitor, step in self.ledger.betrayals.items()
            if step and self._latest("betrayed", traitor) < step
        ]
        for deal in self.ledger.unanswered:
            offer, may_agree = deal.offer, is_open(deal, self._view) and deal.proposer not in self.ledger.traitors
            if may_agree and self._accepts(deal):
                said.append(self._say("agreed", None, deal.proposer))
            elif may_agree and offer.get("to") == self._me and (counter := self._counter_offer(deal)):
                said.append(self._say("deal", str(counter), deal.proposer))
            elif offer.get("to") == self._me and offer["step"] >= self._view["revealed_at"]:
                said.append(self._say("no", None, deal.proposer))
        if self._me in self._view["to_act"] and (proposal := self._proposal() or self._deal_proposal()):
            said.append(self._say(*proposal))
        return said

    def _say(self, kind: str, about: str | int | None, to: int | None) -> Offer:
        self.offers.append({"kind": kind, "about": about, "to": to, "seat": self._me, "step": self._view["step"]})
        self.ledger = PromiseLedger(self._view, self.offers)
        return {"kind": kind, "about": about, "to": to}

    def _accepts(self, deal: Deal) -> bool:
        if deal.offer["kind"] == "deal":
            return self._suits(deal.terms, deal.proposer, self._me)
        evaluator, position, me, asker, term = (
            self.evaluator,
            self.evaluator.position,
            self._me,
            deal.proposer,
            deal.terms.asked,
        )
        assert term is not None
        if term.province is not None:
            return self._leaves(term.province, asker)
        target = asked_target(term, self._view)
        if target is None or target == me:
            return False
        if position.phase == "strike" and (target == asker or not {me, asker} <= {*position.contenders()}):
            return False
        if position.phase == "strike" and (
            position.conflict in self.ledger.left_provinces[me] or not position.influence[me]
        ):
            return False
        if self._sealed:
            return self._sealed["target"] == target and (self._sealed["amount"] > 0 or position.phase != "strike")
        if me in self.ledger.promised_targets:
            return self.ledger.promised_targets[me] == target
        if position.phase == "strike":
            # Two against one is a good bargain, unless it serves the player in the lead.
            return target in self.ledger.traitors or evaluator.threat(asker) - evaluator.threat(target) < 0.6
        return self._payoffs[target] + JOIN_MARGIN >= max(self._payoffs.values())

    @cached_property
    def _payoffs(self) -> dict[int, float]:
        position = self.evaluator.position
        leader = position.queue[0] if position.leader is None else position.leader
        return self._side_payoffs(self.evaluator, self.ledger, self._me, leader)

    @cached_property
    def _values(self) -> DealValues:
        if self._view["phase"] not in ("offer", "fight"):
            return DealValues(self.evaluator)
        heads = {kind: asked_target(Term(kind), self._view) for kind in _SIDES}
        return DealValues(self.evaluator, {kind: self._payoffs.get(head or 0, -100) for kind, head in heads.items()})

    def _suits(self, terms: Terms, proposer: int, listener: int) -> bool:
        me, other = self._me, proposer + listener - self._me
        own, theirs = terms if me == proposer else reversed(terms)
        if (own and not self._can_keep(own)) or (theirs and not self._values.is_possible(theirs, other)):
            return False
        if own and theirs and own.kind == theirs.kind == "leave" and own.province == theirs.province:
            return False
        margin = DEAL_GAIN + LEADER_MARGIN * (self.evaluator.threat(other) == 1 and own is not None)
        return self._values.worth(terms, proposer, listener, me) >= margin

    def _can_keep(self, term: Term) -> bool:
        view, me, ledger, position = self._view, self._me, self.ledger, self.evaluator.position
        later = [each.province for each in ledger.later_strikes]
        now = term.province in (None, view["conflict"])
        if not self._values.is_possible(term, me) or term.province in (*later, *ledger.left_provinces[me]):
            return False
        if term.kind == "leave":
            return not now or not (self._sealed["amount"] if self._sealed else me in ledger.promised_targets)
        target = asked_target(term, view) if now else term.target
        if now and self._sealed:
            return self._sealed["target"] == target and self._sealed["amount"] >= term.amount
        if target in (None, me) or (now and ledger.promised_targets.get(me, target) != target):
            return False
        owed = sum(each.amount for each in ledger.later_strikes) + ledger.promised_amounts.get(me, 0) * (not now)
        return term.kind != "strike" or term.amount + owed <= position.influence[me]

    def _counter_offer(self, deal: Deal) -> Terms | None:
        """Of the deals that give the proposer what it asks, or half as much, the best for it that suits the bot."""
        me, other, asked = self._me, deal.proposer, deal.terms.asked
        if not asked or deal.counters or deal.offer["kind"] not in ("deal", "leave") or not self._view["conflict"]:
            return None
        gifts = [asked, *[asked._replace(amount=asked.amount // 2)] * (asked.amount > 1)]
        prices = [*filter(None, [deal.terms.promised]), *self._values.terms(other, me)]
        options = [
            Terms(gift, price) for gift in gifts for price in prices if self._suits(Terms(gift, price), me, other)
        ]
        return max(options, key=lambda terms: self._values.worth(terms, me, other, other), default=None)

    def _deal_proposal(self) -> tuple[str, str, int] | None:
        """The deal that brings most to its two sides together, if there is one that suits both."""
        view, me = self._view, self._me
        if view["phase"] != "strike" or view["step"] - self._latest("deal") < PAUSE["deal"] * len(view["players"]):
            return None
        values, options = self._values, []
        talking = {
            deal.proposer + deal.listener - me for deal in self.ledger.deals if deal.offer["step"] == view["step"]
        }
        for other in self.evaluator.position.contenders():
            if other == me or other in talking or not self._worth_asking(other):
                continue
            for terms in (Terms(gift, price) for gift in values.terms(me, other) for price in values.terms(other, me)):
                theirs = values.worth(terms, me, other, other)
                if theirs >= DEAL_GAIN and self._suits(terms, me, other):
                    options.append((theirs + values.worth(terms, me, other, me), str(terms), other))
        return ("deal", *max(options)[1:]) if options else None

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
        has_force = position.influence[me] and position.conflict not in self.ledger.left_provinces[me]
        if allies and has_force and (target in self.ledger.traitors or evaluator.threat(target) > evaluator.threat(me)):
            return kind, target, min(allies, key=evaluator.threat)
        return None

    def _latest(self, kind: str, about: int | None = None) -> float:
        own = (each for each in self.offers if each["seat"] == self._me and each["kind"] == kind)
        return float(max((each["step"] for each in own if about in (None, each.get("about"))), default="-inf"))

    def _worth_asking(self, seat: int) -> bool:
        asked = 0
        for each in self.offers:
            if each["seat"] == seat and each["kind"] not in ("no", "betrayed"):
                asked = 0
            elif each["seat"] == self._me and each.get("to") == seat and each["kind"] not in ANSWERS:
                asked += 1
        return asked < MOST_IGNORED_PROPOSALS and seat not in self.ledger.traitors
