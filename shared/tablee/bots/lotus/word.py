"""Who has promised what, and who has broken their word: worked out afresh from the offers and the view."""

from bisect import bisect_right
from collections.abc import Sequence
from itertools import takewhile
from typing import NamedTuple

from tablee.engine.game import Json
from tablee.engine.json_types import View

ANSWERS = ("agreed", "no")
# How often a promise is expected to be kept, from a seat that has broken none.
TRUST = 0.9
# In points: the pleasure of hurting a traitor.
REVENGE = 0.25


class Promise(NamedTuple):
    seat: int
    to: int | None
    offer: Json
    # The step at which it was agreed. Until then it is only a proposal.
    agreed: int | None = None


def in_force(offer: Json, view: View) -> bool:
    """A province is left until it has an owner. Any other offer is about the next reveal."""
    if offer["kind"] == "leave":
        province = view["provinces"].get(offer.get("about"))
        return province is not None and province["tile"] is not None and province["owner"] is None
    return bool(offer["step"] >= view["revealed_at"])


def asked_target(offer: Json, view: View) -> int | None:
    """The seat that an offer asks to aim at, in the present vote."""
    if view["phase"] == "strike" and offer["kind"] == "strike":
        return offer.get("about") if offer.get("about") in view["provinces"][view["conflict"]]["markers"] else None
    if view["phase"] in ("offer", "fight"):
        leader = view["queue"][0] if view["phase"] == "offer" else view["leader"]
        return {"rebel": view["emperor"], "defend": leader}.get(offer["kind"])
    return None


def broken(promise: Promise, view: View) -> bool:
    """Whether a revealed order goes against an agreement that could have been kept."""
    if promise.agreed is None:
        return False
    kind, wanted = promise.offer["kind"], promise.offer.get("about")
    since = promise.agreed if kind == "leave" else promise.offer["step"]
    later = view["revealed"][bisect_right(view["revealed"], since, key=lambda row: row[0]) :]
    if kind == "leave":
        return any(about == wanted and seat == promise.seat and amount for _, about, seat, _, amount in later)
    if not later or later[0][0] <= promise.agreed:
        return False
    step, about = later[0][:2]
    targets = {seat: target for _, _, seat, target, _ in takewhile(lambda row: row[0] == step, later)}
    if promise.seat not in targets or (kind == "strike") != isinstance(about, str):
        return False
    if kind == "strike":
        return wanted in targets and wanted not in (promise.seat, targets[promise.seat])
    # The two heads have no choice of side.
    return promise.seat not in (about, targets[about]) and (targets[promise.seat] == about) != (kind == "rebel")


class Word:
    """What one seat knows of the table's promises."""

    def __init__(self, view: View, offers: Sequence[Json] = ()) -> None:
        me = self._me = view["seat"]
        self.promises: list[Promise] = []
        # By asker and listener, the latest offer if it has had no answer.
        self.waiting: dict[tuple[int, int], Json] = {}
        for offer in offers:
            self._hear(offer, len(view["players"]))
        self.grudges = {each.seat for each in self.promises if each.seat != me and broken(each, view)}
        # By seat, the target promised for the present vote, and the provinces that it is to leave alone.
        self.aims: dict[int, int] = {}
        self.left: dict[int, set[str]] = {seat: set() for seat in range(len(view["players"]))}
        for seat, to, offer, _ in self.promises:
            # A traitor is neither believed nor owed anything.
            if not in_force(offer, view) or seat in self.grudges or to in self.grudges:
                continue
            if offer["kind"] == "leave":
                self.left[seat].add(offer["about"])
            elif (target := asked_target(offer, view)) is not None and target != seat:
                self.aims.setdefault(seat, target)

    def revenge(self, seat: int, target: int) -> float:
        """The points that hurting this target is worth to a seat. Only our own grudges are known."""
        return REVENGE if seat == self._me and target in self.grudges else 0.0

    def _hear(self, offer: Json, players: int) -> None:
        me, seat, to = self._me, offer["seat"], offer.get("to")
        if offer["kind"] not in ANSWERS:
            for listener in range(players):
                if listener != seat and to in (None, listener) and me in (seat, listener):
                    self.waiting[seat, listener] = offer
            if offer["kind"] != "leave":
                self.promises.append(Promise(seat, to, offer))
        elif to is not None and (asked := self.waiting.pop((to, seat), None)):
            if offer["kind"] == "agreed":
                self.promises.append(Promise(seat, to, asked, offer["step"]))
                if asked["kind"] != "leave":
                    self.promises.append(Promise(to, seat, asked, offer["step"]))
            elif (refused := Promise(to, seat, asked)) in self.promises:
                self.promises.remove(refused)
