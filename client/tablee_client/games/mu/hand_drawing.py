"""Drawing the hands, the deck, and the Buildings and tokens that wait to be placed."""

from functools import partial

from pygame import FRect

from tablee.games.mu.actions import Pass, Pick, Place, Token
from tablee.games.mu.cards import SYMBOLS
from tablee.games.mu.setup import BUILDING_ROUNDS
from tablee_client.games.mu import pictures, texts
from tablee_client.games.mu.display_state import BaseScene, MuDisplayState
from tablee_client.games.mu.layout import key_place
from tablee_client.games.mu.open_hands_drawing import OpenHandsDrawing
from tablee_client.games.mu.selection import Selection
from tablee_client.language import _
from tablee_client.stage import animations
from tablee_client.stage.boxes import around
from tablee_client.stage.canvas import Canvas
from tablee_client.stage.focus import Spot
from tablee_client.stage.palette import GLOW, NIGHT, PAPER
from tablee_client.stage.ui import Ui
from tablee_client.table.common_drawing import label


class HandDrawing:
    def __init__(self, scene: BaseScene, model: MuDisplayState, selection: Selection) -> None:
        self._scene = scene
        self._model = model
        self._selection = selection
        self.open_hands = OpenHandsDrawing(scene, model)

    def candidate(self, ui: Ui) -> str | None:
        """The Building that the player is thinking of placing."""
        model, selection = self._model, self._selection
        if selection.may(Place):
            return model.waiting_building(model.bottom_seat)
        if not selection.may(Pick) or model.in_project_round:
            return None
        kind, _colon, card = (ui.focus.key or "").partition(":")
        return card if kind == "card" and card in model.hand() and not ui.focus.dragged else selection.play

    def draw(self, ui: Ui) -> None:
        model, selection = self._model, self._selection
        if not self.open_hands.shown:
            self._draw_deck(ui)
        for seat in () if self.open_hands.hide_cities else range(model.layout.players):
            if not model.at_foot(seat):
                self._draw_rival_hand(ui.canvas, seat)
            self._draw_waiting(ui, seat)
        if self.open_hands.shown:
            self.open_hands.draw(ui)
            return
        hand = model.hand() if model.at_foot(model.bottom_seat) else []
        for index, (id, place) in enumerate(zip(hand, model.hand_places(model.bottom_seat, len(hand)), strict=True)):
            if index not in model.in_flight[model.bottom_seat].hand:
                self._draw_card(ui, id, place)
        if selection.may(Pick) and self._scene.confirms and not self._scene.entry:
            why = _("Choose one card to play and one to keep.")
            ui.button(
                "confirm", model.layout.button, _("Confirm"), selection.confirm(), "check", True, why=why, size=20
            )
        elif selection.may(Pass):
            ui.button("pass", model.layout.button, _("Pass"), selection.action(Pass()), "skip", True, size=20)
        self._draw_dragged(ui)

    def _draw_deck(self, ui: Ui) -> None:
        model = self._model
        if model.view["round"] < BUILDING_ROUNDS and (model.layout.equal or not model.in_project_round):
            ui.explain("deck", model.layout.deck, _("The Buildings still to be dealt"))
            for depth in range(BUILDING_ROUNDS - model.view["round"]):
                animations.card(ui.canvas, pictures.back(False), model.layout.deck.move(-3 * depth, -4 * depth), 2)

    def _draw_rival_hand(self, canvas: Canvas, seat: int) -> None:
        model = self._model
        picked = model.has_picked(seat)
        for index, place in enumerate(model.hand_places(seat, model.player(seat)["hand_size"] - picked)):
            if index not in model.in_flight[seat].hand:
                canvas.show(model.back, place)
        if picked:
            animations.card(canvas, model.back, model.back.within(model.tray(seat)), 2)

    def _draw_waiting(self, ui: Ui, seat: int) -> None:
        canvas, model, selection = ui.canvas, self._model, self._selection
        tokens, own, tray = model.waiting_tokens(seat), seat == model.bottom_seat, model.tray(seat)
        if building := model.waiting_building(seat):
            card, live = model.building_card(building), own and selection.may(Place)
            grab = (lambda: None) if live else None
            ui.spot(Spot(f"building:{seat}", tray, None, texts.building_tip(card), selection.why_not(), grab=grab))
            animations.card(canvas, pictures.building(card), tray, alpha=0.35 if ui.focus.dragged and own else 1)
            if model.has_large_tray(seat):
                _caption(canvas, texts.building_name(card), tray)
        for index, symbol in enumerate(tokens):
            place = model.token_box(seat, index)
            if own:
                choose = partial(selection.choose_token, symbol) if selection.may(Token) else None
                tip = _("A {symbol} token", symbol=texts.symbol(symbol))
                ui.spot(Spot(f"token:{index}:{symbol}", place, choose, tip, selection.why_not(), True, choose))
                canvas.shadow(place, place.w)
                if choose and selection.token and index == tokens.index(selection.token):
                    canvas.glow(place, place.w, strong=True)
            canvas.show(pictures.token(symbol), place)

    def _draw_card(self, ui: Ui, id: str | None, place: FRect) -> None:
        canvas, model, selection = ui.canvas, self._model, self._selection
        if id is None:
            animations.card(canvas, model.back, place)
            return
        own, cards, picks = model.own, model.view["cards"], selection.may(Pick)
        play, keep = (own["play"], own["keep"]) if own and own["keep"] else (selection.play, selection.keep)
        if entry := self._scene.entry:
            picks, (play, keep, *_rest) = False, [*entry.shown()[0], None, None]
        tip = texts.card_tip(cards, id)
        press = partial(selection.choose_card, id) if picks else None
        grab = partial(selection.grab_card, id) if picks and not model.in_project_round else None
        pointed = ui.spot(Spot(f"card:{id}", place, press, tip, selection.why_not(), True, grab, rank=2))
        lifted = place.move(0, -5) if id in (play, keep) or (pointed and picks) else place
        box = model.eased_boxes.at(("card", id), lifted)
        with canvas.in_motion(box.size != lifted.size):
            animations.card(canvas, model.picture(id), box)
            if play and keep and id not in (play, keep):
                canvas.panel(box, NIGHT, 10, alpha=0.3)
        if picks and (id in (play, keep) or not (play and keep)):
            canvas.glow(box, 10, pictures.KEEP if id == keep else GLOW, pointed or id in (play, keep))
        if id in cards["buildings"] and model.view["phase"] == "pick":
            _caption(canvas, texts.card_name(cards, id), place)
        if entry:
            entry.draw_key(ui, f"card:{id}", box, model.hand().index(id) + 1, key_place(box, model.in_project_round))
        if id in (play, keep):
            tag, colour = pictures.tag(id == play, model.view["pick"])
            centre = (box.x + 39, box.y + 84) if model.in_project_round else (box.centerx, box.bottom - 30)
            label(canvas, tag, centre, colour, size=15)

    def _draw_dragged(self, ui: Ui) -> None:
        model, focus = self._model, ui.focus
        if not focus.dragged or (focus.key or "").startswith("slot:"):
            return
        if focus.dragged.startswith("token:"):
            symbol = next(symbol for symbol in SYMBOLS if focus.dragged.endswith(symbol))
            ui.canvas.show(pictures.token(symbol), around(focus.pointer, 50))
        elif card := self.candidate(ui):
            animations.card(ui.canvas, model.picture(card), around(focus.pointer, model.layout.tray.w), 14)


def _caption(canvas: Canvas, name: str, card: FRect) -> None:
    box = around((card.centerx, card.bottom + 13), min(152, canvas.measure(name, 14, True).x + 14), 21)
    canvas.panel(box, NIGHT, 10, alpha=0.8)
    canvas.text(name, box, 14, PAPER, True, may_cut=True)
