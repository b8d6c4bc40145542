"""Who has promised what, and who has broken a promise: worked out afresh from the offers and the view."""

from collections.abc import Sequence

from tablee.engine.json_types import HeardOffer
from tablee.games.lotus.deals import Deal, Promise, Term, deals_in, is_to_come, verdict
from tablee.games.lotus.json_types import LotusView

# How often a promise is expected to be kept, from a seat that has broken none.
TRUST = 0.9
# In points: what hurting a traitor is worth.
REVENGE = 0.25


def asked_target(term: Term, view: LotusView) -> int | None:
    """The seat that a term aims at, if it is about the present vote."""
    if view["phase"] == "strike" and view["conflict"] and term.kind == "strike":
        here = term.province in (None, view["conflict"])
        return term.target if here and term.target in view["provinces"][view["conflict"]]["markers"] else None
    if view["phase"] in ("offer", "fight"):
        leader = view["queue"][0] if view["phase"] == "offer" else view["leader"]
        return {"rebel": view["emperor"], "defend": leader}.get(term.kind)
    return None


class PromiseLedger:
    """What one seat knows of the table's promises."""

    def __init__(self, view: LotusView, offers: Sequence[HeardOffer] = ()) -> None:
        me = self._me = view["seat"]
        self.deals = deals_in(offers, view)
        promises = [promise for deal in self.deals for promise in deal.promises()]
        # For each seat that has broken a promise, the step of its latest betrayal of this seat, or 0.
        self.betrayals: dict[int, int] = {}
        for promise in promises:
            if promise.seat != me and (judged := verdict(promise, view)) and not judged.kept:
                self.betrayals[promise.seat] = max(
                    self.betrayals.get(promise.seat, 0), judged.step * (promise.to == me)
                )
        self.traitors = set(self.betrayals)
        # By seat: the target and the least amount promised for the present vote, and the provinces to leave alone.
        self.promised_targets: dict[int, int] = {}
        self.promised_amounts: dict[int, int] = {}
        self.left_provinces: dict[int, set[str]] = {seat: set() for seat in range(len(view["players"]))}
        # This seat's strikes in other conflicts.
        self.later_strikes: list[Term] = []
        for promise in promises:
            # A traitor is neither believed nor owed anything.
            trusted = self.traitors.isdisjoint((promise.seat, promise.to))
            if trusted and _counts(promise) and is_to_come(promise.term, promise.deal.offer["step"], view):
                self._note(promise.seat, promise.term, view)

    @property
    def unanswered(self) -> list[Deal]:
        return [deal for deal in self.deals if deal.state == "proposed" and deal.listener == self._me]

    def revenge(self, seat: int, target: int) -> float:
        """The points that hurting this target is worth to a seat. Only our own traitors are known."""
        return REVENGE if seat == self._me and target in self.traitors else 0.0

    def _note(self, seat: int, term: Term, view: LotusView) -> None:
        target = asked_target(term, view)
        if term.kind == "leave":
            self.left_provinces[seat].add(term.province or "")
        elif target is not None and target != seat and self.promised_targets.setdefault(seat, target) == target:
            self.promised_amounts[seat] = max(self.promised_amounts.get(seat, 0), term.amount)
        elif seat == self._me and term.province not in (None, view["conflict"]):
            self.later_strikes.append(term)


def _counts(promise: Promise) -> bool:
    """Whoever asks others to join them has said what they will do. A deal is nothing until it is agreed."""
    deal = promise.deal
    announced = promise.seat == deal.proposer and deal.offer["kind"] != "deal" and deal.state == "proposed"
    return deal.state == "agreed" or announced
