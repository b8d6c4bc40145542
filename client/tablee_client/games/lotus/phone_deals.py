"""Deals on a phone: making one, answering one, and the promises."""

from functools import partial

from tablee.games.lotus.deals import Deal, TermKind
from tablee_client.games.lotus import texts
from tablee_client.games.lotus.deal_book import SIDES, Side, kind_name
from tablee_client.games.lotus.scene import LotusScene
from tablee_client.language import _
from tablee_client.stage.canvas import sprite
from tablee_client.stage.palette import GOLD, GREEN, PAPER, PINK, ROSE
from tablee_client.stage.ui import Press
from tablee_client.table.phone_page import Amount, Block, Button, Lines, Page, Row

_SHOWN_PROMISES = 4


class PhoneDeals:
    def __init__(self, scene: LotusScene) -> None:
        self.is_open = False
        self._scene, self._book, self._draft = scene, scene.deals.book, scene.deals.draft

    def open(self, countered: Deal | None = None) -> None:
        self.is_open = True
        if countered:
            self._draft.counter(countered)

    def proposals(self) -> list[Block]:
        book = self._book
        book.update()
        for deal in book.proposals()[:1]:
            # A late tap must not answer the proposal that has replaced this one.
            key = f"deal:{len(self._scene.heard)}"
            answers = [
                Button(f"{key}:accept", _("Accept"), book.answer(deal, True)),
                Button(f"{key}:refuse", _("Refuse"), book.answer(deal, False)),
                Button(f"{key}:counter", _("Counter-offer"), partial(self.open, deal)),
            ]
            return [Lines("proposal", [(book.words(deal), PINK)]), Row("answers", "", answers)]
        return []

    def promises(self) -> list[Block]:
        book, own = self._book, self._book.own_proposal()
        lines = [(f"{book.words(own)} {book.status(own)}", GOLD)] if own else []
        lines += [
            (words, PAPER if not judged else GREEN if judged.kept else ROSE) for _promise, judged, words in book.lines()
        ]
        return [Lines("promises", lines[:_SHOWN_PROMISES])] if lines else []

    def page(self) -> Page:
        draft, names, whole = self._draft, self._scene.names, any(self._draft.terms)
        partners = [
            self._seat(f"with:{seat}", seat, partial(draft.choose_partner, seat), draft.partner)
            for seat in draft.partners
        ]
        blocks = [Row("partners", _("With"), partners), *(block for side in SIDES for block in self._term(side))]
        actions = [
            Button("deal:cancel", _("Cancel"), partial(setattr, self, "is_open", False)),
            Button("deal:send", _("Offer it"), self._send if whole else None, primary=True),
        ]
        words = texts.deal_text(draft.terms, names, self._scene.geometry.name) if whole else _("Make a deal")
        return Page(words, list(blocks), actions)

    def _send(self) -> None:
        self._draft.send()
        self.is_open = False

    def _seat(self, key: str, seat: int, press: Press, chosen: int | None) -> Button:
        return Button(
            f"deal:{key}", self._scene.names[seat], press, sprite(f"common/emblem-{seat}"), chosen=seat == chosen
        )

    def _term(self, side: Side) -> list[Block]:
        draft, term, provinces = self._draft, self._draft.term(side), self._scene.view["provinces"]
        kinds: list[TermKind | None] = [None, *draft.kinds(side)]
        buttons = [
            Button(
                f"deal:{side}:{kind}",
                kind_name(kind),
                partial(draft.choose_kind, side, kind),
                chosen=kind == (term and term.kind),
            )
            for kind in kinds
        ]
        blocks: list[Block] = [Row(side, draft.title(side), buttons)]
        if not term:
            return blocks
        places = [
            Button(
                f"deal:{side}:in:{id}",
                self._scene.geometry.name(id),
                partial(draft.choose_province, side, id),
                sprite(f"lotus/tile-{provinces[id]['tile']}"),
                chosen=id == term.province,
            )
            for id in draft.provinces(side, term.kind)
        ]
        blocks.append(Row(f"{side} provinces", "", places))
        if term.kind != "leave":
            aim = partial(draft.choose_target, side)
            targets = [
                self._seat(f"{side}:target:{seat}", seat, partial(aim, seat), term.target)
                for seat in draft.targets(side, term.province)
            ]
            blocks.append(Row(f"{side} targets", _("Against"), targets))
            change = partial(draft.choose_amount, side)
            blocks.append(
                Amount(f"deal:{side}:amount", _("At least"), term.amount, draft.most(side, term.kind), change)
            )
        return blocks
