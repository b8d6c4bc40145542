"""What a deal is worth to each side, and which deals two seats could make."""

from collections.abc import Iterator

from tablee.bots.lotus.evaluator import COMBAT, INFLUENCE, Evaluator
from tablee.bots.lotus.promise_ledger import TRUST
from tablee.games.lotus.deals import Term, Terms

# Of what a conflict should bring, the part that is not paid for with influence.
NET_GAIN = 0.65
# The chance that a seat with a marker left would put it on a given province.
WOULD_CLAIM = 0.25
# Influence that is played in a conflict that one wants to win is only partly wasted.
WASTED = 0.5
# The shares of a purse that are offered or asked for.
SHARES = (0.2, 0.4)


class DealValues:
    def __init__(self, evaluator: Evaluator, sides: dict[str, float] | None = None) -> None:
        """`sides` has what joining each side of a rebellion is worth to the seat that judges."""
        self._evaluator, self._position, self._sides = evaluator, evaluator.position, sides or {}

    def worth(self, terms: Terms, proposer: int, listener: int, judge: int) -> float:
        """In points."""
        sides = ((proposer, terms.promised), (listener, terms.asked))
        return sum(self._term(term, seat, judge) * (1 if seat == judge else TRUST) for seat, term in sides if term)

    def is_possible(self, term: Term, seat: int) -> bool:
        position = self._position
        if term.province is None:
            return term.kind != "strike" and term.amount <= position.combat[seat]
        seats = position.open.get(term.province)
        if seats is None or term.kind == "leave":
            return seats is not None and (seat in seats or position.markers[seat] > 0)
        return (
            seat in seats and term.target in seats and term.target != seat and term.amount <= position.influence[seat]
        )

    def terms(self, seat: int, other: int) -> Iterator[Term]:
        """What a seat could do for another in this year's conflicts."""
        purse = self._position.influence[seat]
        for province, seats in self._position.open.items():
            if seat in seats and other in seats:
                yield Term("leave", province)
                amounts = sorted({round(purse * share) for share in SHARES} - {0})
                yield from (
                    Term("strike", province, third, n) for third in seats if third not in (seat, other) for n in amounts
                )

    def _term(self, term: Term, seat: int, judge: int) -> float:
        if term.province is None:
            side = self._sides.get(term.kind, 0)
            if seat == judge:
                return side - max(self._sides.values(), default=0) - WASTED * COMBAT * term.amount
            return COMBAT * (1 + term.amount) * (1 if side == max(self._sides.values(), default=0) else -1)
        if term.kind == "leave":
            return self._leaving(term.province, seat, judge)
        assert term.target is not None
        force = term.amount / (term.amount + 1 + self._position.influence[term.target] / 3)
        gain = force * self._without(term.province, term.target, judge)
        gain += 0.1 * force * self._evaluator.threat(term.target) * (term.target != judge)
        return gain - WASTED * INFLUENCE * term.amount * (seat == judge)

    def _leaving(self, province: str, seat: int, judge: int) -> float:
        if seat in self._position.open[province]:
            return self._without(province, seat, judge) * (NET_GAIN if seat == judge else 1)
        if seat == judge:
            return -WOULD_CLAIM * self._evaluator.claim_value(seat, province)
        return WOULD_CLAIM * self._evaluator.worth(judge, province) / 2 * (judge in self._position.open[province])

    def _without(self, province: str, out: int, judge: int) -> float:
        """What the judge gains if a seat is out of a conflict."""
        strengths = {seat: self._position.influence[seat] + 3 for seat in self._position.open[province]}
        if judge not in strengths:
            return 0
        total = sum(strengths.values())
        after = 0 if out == judge else strengths[judge] / (total - strengths[out])
        return self._evaluator.worth(judge, province) * (after - strengths[judge] / total)
