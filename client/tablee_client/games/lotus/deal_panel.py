"""Deals on the big screen: the drawer's tab in which they are made, and the card of one that awaits an answer."""

from functools import partial

from pygame import FRect

from tablee.games.lotus.deals import Deal, Term, TermKind
from tablee_client.games.lotus import texts
from tablee_client.games.lotus.deal_book import SIDES, DealBook, DealDraft, Side, kind_name
from tablee_client.games.lotus.map_geometry import MapGeometry
from tablee_client.games.lotus.scene_types import SceneBase
from tablee_client.language import _
from tablee_client.stage.boxes import row
from tablee_client.stage.canvas import LEFT
from tablee_client.stage.palette import GOLD, GREEN, MIST, NIGHT, PAPER, ROSE, ROW
from tablee_client.stage.ui import Ui

_TERM_HEIGHT = 152
PROPOSAL_HEIGHT = 190


class LotusDealPanel:
    def __init__(self, scene: SceneBase, geometry: MapGeometry) -> None:
        self.shown = False
        self.book, self.draft = DealBook(scene, geometry.name), DealDraft(scene)
        self._scene, self._geometry = scene, geometry
        self._building = True

    @property
    def takes_presses(self) -> bool:
        """Whether the map and the players' panels serve the deal, and not the game."""
        return self.shown and self._building and self._scene.speaker is not None and self._scene.view["phase"] != "over"

    @property
    def awaits_answer(self) -> bool:
        return bool(self.book.proposals())

    def open_tab(self) -> None:
        self._building &= not self.awaits_answer

    def open_builder(self) -> None:
        self._scene.open_deals()
        self._building = True

    def draw(self, ui: Ui, bounds: FRect) -> None:
        if self.takes_presses:
            self._draw_builder(ui, bounds)
            return
        top = bounds.y
        if proposals := self.book.proposals():
            self.draw_proposal(ui, FRect(bounds.x, top, bounds.w, PROPOSAL_HEIGHT - 30), proposals[0])
            top += PROPOSAL_HEIGHT - 22
        lines = [
            (words, PAPER if not judged else GREEN if judged.kept else ROSE)
            for _promise, judged, words in self.book.lines()
        ]
        if own := self.book.own_proposal():
            lines.insert(0, (f"{self.book.words(own)} {self.book.status(own)}", GOLD))
        for words, colour in lines or [(_("No deal has been agreed yet."), MIST)]:
            height = ui.canvas.measure(words, 15, width=bounds.w).y + 2
            if top + height > bounds.bottom - 54:
                break
            ui.canvas.text(words, (bounds.x, top, bounds.w, height), 15, colour, align=LEFT, top=True, may_cut=True)
            top += height + 8
        if self._scene.speaker is not None and self._scene.view["phase"] != "over":
            place = (bounds.x, bounds.bottom - 46, bounds.w, 46)
            ui.button("deal:new", place, _("Make a deal"), self.open_builder, "lotus/deal", size=16)

    def draw_proposal(self, ui: Ui, box: FRect, deal: Deal) -> None:
        def counter() -> None:
            self.draft.counter(deal)
            self.open_builder()

        ui.canvas.panel(box, NIGHT, 12, GOLD)
        ui.canvas.text(self.book.words(deal), (box.x + 8, box.y + 4, box.w - 16, box.h - 90), 15, may_cut=True)
        accept, refuse = row((box.centerx, box.bottom - 65), 2, box.w / 2 - 8, 36, 4)
        ui.button("deal:accept", accept, _("Accept"), self.book.answer(deal, True), primary=True, size=14, rank=0)
        ui.button("deal:refuse", refuse, _("Refuse"), self.book.answer(deal, False), size=14)
        ui.button("deal:counter", (box.x + 6, box.bottom - 43, box.w - 12, 36), _("Counter-offer"), counter, size=14)

    def _draw_builder(self, ui: Ui, bounds: FRect) -> None:
        draft, names = self.draft, self._scene.names
        ui.canvas.text(_("With"), (bounds.x, bounds.y, 50, 40), 15, MIST, align=LEFT)
        for number, seat in enumerate(draft.partners):
            place, choose = (bounds.x + 54 + 48 * number, bounds.y, 44, 40), partial(draft.choose_partner, seat)
            ui.button(
                f"deal:with:{seat}", place, "", choose, f"emblem-{seat}", chosen=seat == draft.partner, tip=names[seat]
            )
        for number, side in enumerate(SIDES):
            self._draw_term(
                ui, FRect(bounds.x, bounds.y + 48 + number * (_TERM_HEIGHT + 6), bounds.w, _TERM_HEIGHT), side
            )
        top = bounds.y + 52 + 2 * (_TERM_HEIGHT + 6)
        whole = any(draft.terms)
        words = (
            texts.deal_text(draft.terms, names, self._geometry.name)
            if whole
            else _("Press a province on the map, or a button above. Promises bind nobody.")
        )
        ui.canvas.text(
            words, (bounds.x, top, bounds.w, bounds.bottom - 52 - top), 16, PAPER if whole else MIST, may_cut=True
        )
        back, send = row((bounds.centerx, bounds.bottom - 23), 2, bounds.w / 2 - 3, 46, 6)
        ui.button("deal:list", back, _("Promises"), partial(setattr, self, "_building", False), size=16)
        ui.button("deal:send", send, _("Offer it"), self._send if whole else None, primary=True, size=16, why=words)

    def _send(self) -> None:
        self.draft.send()
        self._building = False

    def _draw_term(self, ui: Ui, box: FRect, side: Side) -> None:
        draft, term = self.draft, self.draft.term(side)
        ui.canvas.panel(box, ROW, 12, GOLD if side == draft.side else None)
        ui.canvas.text(draft.title(side), (box.x + 10, box.y + 2, box.w - 20, 24), 15, GOLD, True, LEFT, may_cut=True)
        kinds: list[TermKind | None] = [None, *draft.kinds(side)]
        for kind, place in zip(kinds, row((box.centerx, box.y + 46), len(kinds), (box.w - 20) / 3, 36, 4), strict=True):
            chosen = kind == (term.kind if term else None)
            ui.button(
                f"deal:{side}:{kind}",
                place,
                kind_name(kind),
                partial(draft.choose_kind, side, kind),
                chosen=chosen,
                size=14,
            )
        if len(kinds) == 1:
            words = _("Nothing can be promised until this player has a claim to make or a conflict to fight.")
            ui.canvas.text(words, (box.x + 10, box.y + 68, box.w - 20, box.h - 74), 15, MIST)
        if term and term.province:
            provinces = draft.provinces(side, term.kind)
            following = partial(
                draft.choose_province, side, provinces[(provinces.index(term.province) + 1) % len(provinces)]
            )
            place, tile = (
                FRect(box.x + 6, box.y + 68, box.w - 12, 36),
                self._scene.view["provinces"][term.province]["tile"],
            )
            name, tip = self._geometry.name(term.province), _("Press for the next province, or press one on the map")
            ui.button(
                f"deal:{side}:province", place, name, following, f"lotus/tile-{tile}", tip=tip, size=15, may_cut=True
            )
        if term and term.kind != "leave":
            self._draw_amount(ui, FRect(box.x + 6, box.y + 108, box.w - 12, 38), side, term)

    def _draw_amount(self, ui: Ui, line: FRect, side: Side, term: Term) -> None:
        draft, change = self.draft, partial(self.draft.choose_amount, side)
        less = partial(change, term.amount - 1) if term.amount else None
        more = partial(change, term.amount + 1) if term.amount < draft.most(side, term.kind) else None
        ui.button(f"deal:{side}:less", (line.x, line.y, 38, line.h), "", less, "minus", tip=_("Less"))
        ui.canvas.text(str(term.amount), (line.x + 38, line.y, 42, line.h), 22, GOLD, True, may_cut=True)
        ui.button(f"deal:{side}:more", (line.x + 80, line.y, 38, line.h), "", more, "plus", tip=_("More"))
        for number, seat in enumerate(draft.targets(side, term.province)):
            place, aim = (line.right - 38 - 41 * number, line.y, 38, line.h), partial(draft.choose_target, side, seat)
            tip = _("Strike {name}", name=self._scene.names[seat])
            ui.button(
                f"deal:{side}:target:{seat}", place, "", aim, f"emblem-{seat}", chosen=seat == term.target, tip=tip
            )
