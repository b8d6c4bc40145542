"""Deals: what each side promises, and whether it kept its word. They bind nobody, so no rule reads them."""

import re
from bisect import bisect_right
from collections.abc import Iterable
from dataclasses import dataclass
from itertools import takewhile
from typing import Literal, NamedTuple

from tablee.engine.json_types import HeardOffer
from tablee.games.lotus.json_types import LotusView, revealed_rows

TermKind = Literal["leave", "strike", "rebel", "defend"]
_TERM = re.compile(r"leave (\S+)|strike (\S+) ([0-9]) ([0-9]{1,6})|(rebel|defend) ([0-9]{1,6})")


class Term(NamedTuple):
    """What one side undertakes. The `amount` is the least that it will play."""

    kind: TermKind
    # None for a strike in the present conflict, and for a side in a rebellion.
    province: str | None = None
    target: int | None = None
    amount: int = 0

    def __str__(self) -> str:
        if self.kind == "leave":
            return f"leave {self.province}"
        return (
            f"strike {self.province} {self.target} {self.amount}"
            if self.kind == "strike"
            else f"{self.kind} {self.amount}"
        )


class Terms(NamedTuple):
    """What a proposer promises and asks. Either may be nothing."""

    promised: Term | None
    asked: Term | None

    def __str__(self) -> str:
        return f"{self.promised or 'nothing'} for {self.asked or 'nothing'}"


@dataclass(eq=False)
class Deal:
    """A proposal, as it stands with one listener."""

    offer: HeardOffer
    listener: int
    terms: Terms
    # Whether it answers a proposal of the listener's.
    counters: bool = False
    state: Literal["proposed", "agreed", "refused", "replaced"] = "proposed"
    # The step at which it was agreed.
    agreed: int = 0

    @property
    def proposer(self) -> int:
        return self.offer["seat"]

    def promises(self) -> list["Promise"]:
        sides = (self.proposer, self.listener, self.terms.promised), (self.listener, self.proposer, self.terms.asked)
        return [Promise(seat, to, term, self) for seat, to, term in sides if term]


class Promise(NamedTuple):
    seat: int
    to: int
    term: Term
    deal: Deal


class Verdict(NamedTuple):
    kept: bool
    # The step of the reveal that showed it. It is 0 for a province that was left with no vote.
    step: int


def terms_of(kind: str, about: int | str | None, view: LotusView) -> Terms | None:
    """None for an offer that proposes nothing, or names what the table does not have."""
    terms: Terms | None = None
    if kind == "deal" and isinstance(about, str):
        terms = _parse(about)
    elif kind == "leave" and isinstance(about, str):
        terms = Terms(None, Term("leave", about))
    elif kind == "strike" and isinstance(about, int):
        terms = Terms(*[Term("strike", None, about)] * 2)
    elif kind in ("rebel", "defend"):
        terms = Terms(*[Term("rebel" if kind == "rebel" else "defend")] * 2)
    provinces, seats = (None, *view["provinces"]), (None, *range(len(view["players"])))
    known = all(term.province in provinces and term.target in seats for term in terms or () if term)
    return terms if terms and any(terms) and known else None


def _parse(about: str) -> Terms | None:
    terms: list[Term | None] = []
    for side in about.split(" for ", 1):
        found = _TERM.fullmatch(side)
        if not found and side != "nothing":
            return None
        if not found:
            terms.append(None)
        elif found[1]:
            terms.append(Term("leave", found[1]))
        elif found[2]:
            terms.append(Term("strike", found[2], int(found[3]), int(found[4])))
        else:
            terms.append(Term("rebel" if found[5] == "rebel" else "defend", amount=int(found[6])))
    return Terms(*terms) if len(terms) == 2 else None


def deals_in(offers: Iterable[HeardOffer], view: LotusView) -> list[Deal]:
    """Oldest first. Two seats have one proposal between them in each direction, and a deal replaces both."""
    deals: list[Deal] = []
    proposed: dict[tuple[int, int], Deal] = {}
    for offer in offers:
        seat, to, kind = offer["seat"], offer.get("to"), offer["kind"]
        if kind in ("agreed", "no"):
            # An answer to the whole table is for the latest proposal.
            askers = [asker for asker, listener in proposed if listener == seat and to in (None, asker)]
            if askers:
                deal = proposed.pop((askers[-1], seat))
                deal.state, deal.agreed = "agreed" if kind == "agreed" else "refused", offer["step"]
        elif kind != "betrayed":
            terms = terms_of(kind, offer.get("about"), view) or Terms(None, None)
            for listener in [each for each in range(len(view["players"])) if each != seat and to in (None, each)]:
                countered = proposed.pop((listener, seat), None) if kind == "deal" else None
                for replaced in filter(None, (proposed.pop((seat, listener), None), countered)):
                    replaced.state = "replaced"
                counters = countered is not None and is_open(countered, view)
                deals.append(Deal(offer, listener, terms, counters))
                proposed[seat, listener] = deals[-1]
    return deals


def is_open(deal: Deal, view: LotusView) -> bool:
    """Whether all that it speaks of is still to come."""
    return any(deal.terms) and all(is_to_come(term, deal.offer["step"], view) for term in deal.terms if term)


def is_to_come(term: Term, since: int, view: LotusView) -> bool:
    """A province is left until it has an owner. Any other term is about one vote: the next of its sort."""
    if term.province is None:
        phases = ("strike",) if term.kind == "strike" else ("offer", "fight")
        return since >= view["revealed_at"] and view["phase"] in phases
    province = view["provinces"][term.province]
    if province["tile"] is None or province["owner"] is not None:
        return False
    return term.kind == "leave" or not _next_vote(view, since, term.province)[1]


def verdict(promise: Promise, view: LotusView) -> Verdict | None:
    """None while it is to come, and for a promise that was not agreed or could not be kept."""
    seat, _to, term, deal = promise
    if deal.state != "agreed":
        return None
    if term.kind == "leave":
        return _verdict_on_leaving(promise, view)
    step, orders = _next_vote(view, deal.offer["step"], term.province)
    if step <= deal.agreed or seat not in orders:
        return None
    about, target, amount = orders[seat]
    if isinstance(about, str) != (term.kind == "strike"):
        return None
    if isinstance(about, str):
        possible = term.target in orders and term.target != seat
        return Verdict(target == term.target and amount >= term.amount, step) if possible else None
    on_that_side = (target == about) == (term.kind == "rebel")
    # The two heads have no choice of side.
    if seat in (about, orders[about][1]) and not (on_that_side and term.amount):
        return None
    return Verdict(on_that_side and amount >= term.amount, step)


def _verdict_on_leaving(promise: Promise, view: LotusView) -> Verdict | None:
    seat, _to, term, deal = promise
    bids = [
        (step, amount)
        for step, about, bidder, _target, amount in revealed_rows(view)
        if (about, bidder) == (term.province, seat) and step > deal.agreed
    ]
    if broken := [step for step, amount in bids if amount]:
        return Verdict(False, broken[0])
    owned = view["provinces"][term.province or ""]["owner"] is not None
    return Verdict(True, bids[-1][0] if bids else 0) if owned else None


def _next_vote(view: LotusView, since: int, province: str | None) -> tuple[int, dict[int, tuple[str | int, int, int]]]:
    """The first reveal after a step, for a province if one is given: its step, and each seat's row."""
    rows = revealed_rows(view)
    later = [row for row in rows[bisect_right(rows, since, key=lambda row: row[0]) :] if province in (None, row[1])]
    step = later[0][0] if later else 0
    vote = takewhile(lambda row: row[0] == step, later)
    return step, {seat: (about, target, amount) for _step, about, seat, target, amount in vote}
