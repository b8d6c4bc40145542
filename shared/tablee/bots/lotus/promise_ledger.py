"""Who has promised what, and who has broken a promise: worked out afresh from the offers and the view."""

from bisect import bisect_right
from collections.abc import Sequence
from itertools import takewhile
from typing import NamedTuple

from tablee.engine.json_types import HeardOffer
from tablee.games.lotus.json_types import LotusView, revealed_rows

ANSWERS = ("agreed", "no")
# How often a promise is expected to be kept, from a seat that has broken none.
TRUST = 0.9
# In points: what hurting a traitor is worth.
REVENGE = 0.25


class Promise(NamedTuple):
    seat: int
    to: int | None
    offer: HeardOffer
    # The step at which it was agreed. Until then it is only a proposal.
    agreed: int | None = None


def in_force(offer: HeardOffer, view: LotusView) -> bool:
    """A province is left until it has an owner. Any other offer is about the next reveal."""
    if offer["kind"] == "leave":
        province = view["provinces"].get(asked_province(offer))
        return province is not None and province["tile"] is not None and province["owner"] is None
    return offer["step"] >= view["revealed_at"]


def asked_province(offer: HeardOffer) -> str:
    """The province that an offer is about. It is "" if the offer names none."""
    about = offer.get("about")
    return about if isinstance(about, str) else ""


def asked_target(offer: HeardOffer, view: LotusView) -> int | None:
    """The seat that an offer asks to aim at, in the present vote."""
    if view["phase"] == "strike" and view["conflict"] and offer["kind"] == "strike":
        about = offer.get("about")
        return about if isinstance(about, int) and about in view["provinces"][view["conflict"]]["markers"] else None
    if view["phase"] in ("offer", "fight"):
        leader = view["queue"][0] if view["phase"] == "offer" else view["leader"]
        return {"rebel": view["emperor"], "defend": leader}.get(offer["kind"])
    return None


def broken(promise: Promise, view: LotusView) -> bool:
    """Whether a revealed order goes against an agreement that could have been kept."""
    if promise.agreed is None:
        return False
    kind, wanted = promise.offer["kind"], promise.offer.get("about")
    since = promise.agreed if kind == "leave" else promise.offer["step"]
    revealed = revealed_rows(view)
    later = revealed[bisect_right(revealed, since, key=lambda row: row[0]) :]
    if kind == "leave":
        return any(about == wanted and seat == promise.seat and amount for _, about, seat, _, amount in later)
    if not later or later[0][0] <= promise.agreed:
        return False
    step, about = later[0][:2]
    targets = {seat: target for _, _, seat, target, _ in takewhile(lambda row: row[0] == step, later)}
    if promise.seat not in targets:
        return False
    if isinstance(about, str):
        return kind == "strike" and wanted in targets and wanted not in (promise.seat, targets[promise.seat])
    if kind == "strike":
        return False
    # The two heads have no choice of side.
    return promise.seat not in (about, targets[about]) and (targets[promise.seat] == about) != (kind == "rebel")


class PromiseLedger:
    """What one seat knows of the table's promises."""

    def __init__(self, view: LotusView, offers: Sequence[HeardOffer] = ()) -> None:
        me = self._me = view["seat"]
        self.promises: list[Promise] = []
        # By asker and listener, the latest offer if it has had no answer.
        self.unanswered: dict[tuple[int, int], HeardOffer] = {}
        for offer in offers:
            self._hear(offer, len(view["players"]))
        self.traitors = {each.seat for each in self.promises if each.seat != me and broken(each, view)}
        # By seat, the target promised for the present vote, and the provinces that it is to leave alone.
        self.promised_targets: dict[int, int] = {}
        self.left_provinces: dict[int, set[str]] = {seat: set() for seat in range(len(view["players"]))}
        for seat, to, offer, _ in self.promises:
            # A traitor is neither believed nor owed anything.
            if not in_force(offer, view) or seat in self.traitors or to in self.traitors:
                continue
            if offer["kind"] == "leave":
                self.left_provinces[seat].add(asked_province(offer))
            elif (target := asked_target(offer, view)) is not None and target != seat:
                self.promised_targets.setdefault(seat, target)

    def revenge(self, seat: int, target: int) -> float:
        """The points that hurting this target is worth to a seat. Only our own traitors are known."""
        return REVENGE if seat == self._me and target in self.traitors else 0.0

    def _hear(self, offer: HeardOffer, players: int) -> None:
        me, seat, to = self._me, offer["seat"], offer.get("to")
        if offer["kind"] not in ANSWERS:
            for listener in range(players):
                if listener != seat and to in (None, listener) and me in (seat, listener):
                    self.unanswered[seat, listener] = offer
            if offer["kind"] != "leave":
                self.promises.append(Promise(seat, to, offer))
        elif to is not None and (asked := self.unanswered.pop((to, seat), None)):
            if offer["kind"] == "agreed":
                self.promises.append(Promise(seat, to, asked, offer["step"]))
                if asked["kind"] != "leave":
                    self.promises.append(Promise(to, seat, asked, offer["step"]))
            elif (refused := Promise(to, seat, asked)) in self.promises:
                self.promises.remove(refused)
