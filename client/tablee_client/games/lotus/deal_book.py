"""The deals that this screen knows of, and the one that is being put together."""

from collections.abc import Callable
from functools import partial
from typing import Literal

from tablee.games.lotus.deals import (
    Deal,
    Promise,
    Term,
    TermKind,
    Terms,
    Verdict,
    deals_in,
    is_open,
    is_to_come,
    verdict,
)
from tablee_client.games.lotus import texts
from tablee_client.games.lotus.scene_types import SceneBase
from tablee_client.language import _
from tablee_client.stage.ui import Press
from tablee_client.table.scene import Offer

Side = Literal["asked", "promised"]
SIDES: tuple[Side, ...] = ("asked", "promised")


class DealBook:
    def __init__(self, scene: SceneBase, place: Callable[[str], str]) -> None:
        self._scene, self._place = scene, place
        self._made_from: object = None
        self._deals: list[Deal] = []
        # The promises that are to come, and those that have been judged, the latest last.
        self.open: list[Promise] = []
        self.judged: list[tuple[Promise, Verdict]] = []

    def update(self) -> None:
        view, heard = self._scene.view, self._scene.heard
        inputs = heard, view["step"], view["phase"], len(view["revealed"])
        if inputs != self._made_from:
            self._made_from, self._deals = inputs, deals_in(heard, view)
            promises = [
                (each, verdict(each, view))
                for deal in self._deals
                if deal.state == "agreed"
                for each in deal.promises()
            ]
            self.judged = [(each, judged) for each, judged in promises if judged]
            self.open = [
                each for each, judged in promises if not judged and is_to_come(each.term, each.deal.offer["step"], view)
            ]

    def proposals(self) -> list[Deal]:
        """Those that the speaker has yet to answer, the latest first."""
        view, seat = self._scene.view, self._scene.speaker
        return [
            deal
            for deal in reversed(self._deals)
            if deal.state == "proposed" and deal.listener == seat and is_open(deal, view) and self._concerns(deal)
        ]

    def own_proposal(self) -> Deal | None:
        """The speaker's latest, while it matters and has not been agreed."""
        deal = next((each for each in reversed(self._deals) if each.proposer == self._scene.speaker), None)
        return deal if deal and deal.state in ("proposed", "refused") and is_open(deal, self._scene.view) else None

    def record(self, seat: int) -> tuple[int, int]:
        """How many promises it has kept, and broken."""
        kept = [judged.kept for promise, judged in self.judged if promise.seat == seat]
        return kept.count(True), kept.count(False)

    def latest_verdict(self, seat: int) -> bool | None:
        """Whether it kept its word in the last reveal, if it had given it."""
        step = self._scene.view["revealed_at"]
        kept = [judged.kept for promise, judged in self.judged if promise.seat == seat and judged.step == step > 0]
        return all(kept) if kept else None

    def lines(self) -> list[tuple[Promise, Verdict | None, str]]:
        """The open promises, then the others from the latest."""
        listed: list[tuple[Promise, Verdict | None]] = [*((each, None) for each in self.open), *reversed(self.judged)]
        return [
            (each, judged, texts.promise_text(each, judged, self._scene.names, self._place)) for each, judged in listed
        ]

    def words(self, deal: Deal) -> str:
        said = self._scene.offer_words(Offer(deal.offer["kind"], deal.offer["about"]))
        return _("{name}: {words}", name=self._scene.names[deal.proposer], words=said)

    def status(self, deal: Deal) -> str:
        name = self._scene.names[deal.listener]
        return (
            _("{name} has refused.", name=name)
            if deal.state == "refused"
            else _("{name} has yet to answer.", name=name)
        )

    def answer(self, deal: Deal, agreed: bool) -> Press:
        return partial(self._scene.say, deal.proposer, Offer("agreed" if agreed else "no"))

    def _concerns(self, deal: Deal) -> bool:
        """The head of one side is not asked to join the other."""
        view, term = self._scene.view, deal.terms.asked
        return not (
            term
            and term.kind in ("rebel", "defend")
            and deal.listener in (view["emperor"], view["leader"])
            and deal.offer["to"] is None
        )


class DealDraft:
    """Each term is always whole and possible, or else nothing."""

    def __init__(self, scene: SceneBase) -> None:
        self._scene = scene
        self._partner: int | None = None
        self._terms: dict[Side, Term | None] = {"asked": None, "promised": None}
        # The side that a press on the table changes.
        self.side: Side = "asked"

    @property
    def partners(self) -> list[int]:
        return [seat for seat in range(len(self._scene.names)) if seat != self._scene.speaker]

    @property
    def partner(self) -> int:
        view = self._scene.view
        rivals = view["provinces"][view["conflict"]]["markers"] if view["conflict"] else []
        return next(
            seat for seat in (self._partner, *rivals, *self.partners) if seat in self.partners and seat is not None
        )

    @property
    def terms(self) -> Terms:
        return Terms(self.term("promised"), self.term("asked"))

    def seat(self, side: Side) -> int:
        return self.partner if side == "asked" else self._scene.speaker or 0

    def term(self, side: Side) -> Term | None:
        """What was chosen, fitted to the table as it is now."""
        term = self._terms[side]
        if not term or term.kind not in self.kinds(side):
            return None
        provinces, conflict = self.provinces(side, term.kind), self._scene.view["conflict"]
        province = next((id for id in (term.province, conflict, *provinces) if id in provinces), None)
        if term.kind == "leave":
            return Term("leave", province)
        targets = self.targets(side, province)
        target = next((seat for seat in (term.target, *targets) if seat in targets), None)
        return Term(term.kind, province, target, min(term.amount, self.most(side, term.kind)))

    def kinds(self, side: Side) -> list[TermKind]:
        view, seat = self._scene.view, self.seat(side)
        if view["phase"] in ("offer", "fight"):
            # While the last refusal is being shown, nobody is left to ask.
            leader = next(iter(view["queue"]), None) if view["phase"] == "offer" else view["leader"]
            return ["rebel"] if seat == leader else ["defend"] if seat == view["emperor"] else ["rebel", "defend"]
        in_conflicts: tuple[TermKind, ...] = ("leave", "strike")
        return [kind for kind in in_conflicts if self.provinces(side, kind)]

    def provinces(self, side: Side, kind: TermKind) -> list[str]:
        view, seat = self._scene.view, self.seat(side)
        contestable = {
            id: each["markers"] for id, each in view["provinces"].items() if each["tile"] and each["owner"] is None
        }
        if kind == "leave":
            may_claim = view["phase"] == "claim" and view["players"][seat]["markers"]
            return [id for id, seats in contestable.items() if may_claim or (seat in seats and len(seats) > 1)]
        return [
            id for id, seats in contestable.items() if kind == "strike" and seat in seats and self.targets(side, id)
        ]

    def targets(self, side: Side, province: str | None) -> list[int]:
        seats = self._scene.view["provinces"][province]["markers"] if province else []
        return [seat for seat in seats if seat not in (self.partner, self._scene.speaker)]

    def most(self, side: Side, kind: TermKind) -> int:
        return self._scene.view["players"][self.seat(side)]["influence" if kind == "strike" else "combat"]

    def choose_partner(self, seat: int) -> None:
        self._partner = seat

    def choose_kind(self, side: Side, kind: TermKind | None) -> None:
        before, self.side = self.term(side), side
        self._terms[side] = kind and Term(
            kind, before.province if before else None, None, max(1, self.most(side, kind) // 3)
        )

    def choose_province(self, side: Side, id: str) -> None:
        term, self.side = self.term(side), side
        fits = term and id in self.provinces(side, term.kind)
        self._terms[side] = term._replace(province=id) if term and fits else Term("leave", id)

    def choose_target(self, side: Side, seat: int) -> None:
        if term := self.term(side):
            self._terms[side], self.side = term._replace(target=seat), side

    def choose_amount(self, side: Side, amount: int) -> None:
        if term := self.term(side):
            self._terms[side], self.side = term._replace(amount=max(0, amount)), side

    def on_province(self, id: str) -> Press:
        term = self.term(self.side)
        fits = id in self.provinces(self.side, term.kind if term else "leave")
        return partial(self.choose_province, self.side, id) if fits else None

    def on_player(self, seat: int) -> Press:
        term = self.term(self.side)
        if term and term.kind == "strike" and seat in self.targets(self.side, term.province):
            return partial(self.choose_target, self.side, seat)
        return partial(self.choose_partner, seat) if seat in self.partners else None

    def counter(self, deal: Deal) -> None:
        """Start from a proposal, seen from the other side."""
        self._partner, self.side = deal.proposer, "asked"
        self._terms = {"asked": deal.terms.promised, "promised": deal.terms.asked}

    def send(self) -> None:
        self._scene.say(self.partner, Offer("deal", str(self.terms)))
        self._terms, self.side = {"asked": None, "promised": None}, "asked"

    def title(self, side: Side) -> str:
        return (
            _("You ask {name} to…", name=self._scene.names[self.partner]) if side == "asked" else _("You promise to…")
        )


def kind_name(kind: TermKind | None) -> str:
    names = {
        None: _("Nothing"),
        "leave": _("Leave it"),
        "strike": _("Strike"),
        "rebel": _("Rebel"),
        "defend": _("Defend"),
    }
    return names[kind]
