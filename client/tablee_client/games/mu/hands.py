"""Drawing the hands, the deck, and the Buildings and tokens that wait to be placed."""

from functools import partial

from pygame import FRect

from tablee_client.games.mu import cards, words
from tablee_client.games.mu.choices import Choices
from tablee_client.games.mu.layout import key_place
from tablee_client.games.mu.open_hands import OpenHands
from tablee_client.games.mu.stand import Stand
from tablee_client.language import _
from tablee_client.stage import animations
from tablee_client.stage.boxes import around
from tablee_client.stage.canvas import Canvas
from tablee_client.stage.focus import Spot
from tablee_client.stage.palette import GLOW, NIGHT, PAPER
from tablee_client.stage.ui import Ui
from tablee_client.table.common_drawing import label
from tablee_client.table.scene import Scene


class Hands:
    def __init__(self, scene: Scene, stand: Stand, choices: Choices) -> None:
        self._scene = scene
        self._stand = stand
        self._choices = choices
        self.open = OpenHands(scene, stand)

    def candidate(self, ui: Ui) -> str | None:
        """The Building that the player is thinking of placing."""
        stand, choices = self._stand, self._choices
        if choices.may("place"):
            building: str | None = stand.player(stand.me)["building"]
            return building
        if not choices.may("pick") or stand.in_project_round:
            return None
        kind, _colon, card = (ui.focus.key or "").partition(":")
        return card if kind == "card" and card in stand.hand() and not ui.focus.dragged else choices.play

    def draw(self, ui: Ui) -> None:
        stand, choices = self._stand, self._choices
        if not self.open.shown:
            self._draw_deck(ui)
        for seat in () if self.open.hide_cities else range(stand.layout.players):
            if seat != stand.me:
                self._draw_rival_hand(ui.canvas, seat)
            self._draw_waiting(ui, seat)
        if self.open.shown:
            self.open.draw(ui)
            return
        hand = stand.hand()
        for index, (id, place) in enumerate(zip(hand, stand.hand_places(stand.me, len(hand)), strict=True)):
            if index not in stand.airborne:
                self._draw_card(ui, id, place)
        if choices.may("pick") and not self._scene.entry:
            why = _("Choose one card to play and one to keep.")
            ui.button("confirm", stand.layout.button, _("Confirm"), choices.confirm(), "check", True, why=why, size=20)
        elif choices.may("pass"):
            ui.button("pass", stand.layout.button, _("Pass"), choices.action("pass"), "skip", True, size=20)
        self._draw_dragged(ui)

    def _draw_deck(self, ui: Ui) -> None:
        stand = self._stand
        if stand.view["round"] < 3:
            ui.explain("deck", stand.layout.deck, _("The Buildings still to be dealt"))
            for depth in range(3 - stand.view["round"]):
                animations.card(ui.canvas, cards.back(False), stand.layout.deck.move(-3 * depth, -4 * depth), 2)

    def _draw_rival_hand(self, canvas: Canvas, seat: int) -> None:
        stand = self._stand
        player = stand.player(seat)
        for place in stand.hand_places(seat, player["hand_size"] - player["picked"]):
            canvas.show(stand.back, place)
        if player["picked"]:
            animations.card(canvas, stand.back, stand.back.within(stand.tray(seat)), 2)

    def _draw_waiting(self, ui: Ui, seat: int) -> None:
        canvas, stand, choices = ui.canvas, self._stand, self._choices
        player, own, tray = stand.player(seat), seat == stand.me, stand.tray(seat)
        if player["building"]:
            card, live = stand.card(player["building"]), own and choices.may("place")
            grab = (lambda: None) if live else None
            ui.spot(Spot(f"building:{seat}", tray, None, words.building_tip(card), choices.why_not(), grab=grab))
            animations.card(canvas, cards.building(card), tray, alpha=0.35 if ui.focus.dragged and own else 1)
            if own:
                _caption(canvas, words.card_name(card), tray)
        for index, symbol in enumerate(player["tokens"]):
            place = stand.waiting_token(seat, index)
            if own:
                choose = partial(choices.choose_token, symbol) if choices.may("token") else None
                tip = _("A {symbol} token", symbol=words.symbol(symbol))
                ui.spot(Spot(f"token:{index}:{symbol}", place, choose, tip, choices.why_not(), True, choose))
                canvas.shadow(place, place.w)
                if choose and index == player["tokens"].index(choices.token):
                    canvas.glow(place, place.w, strong=True)
            canvas.show(cards.token(symbol), place)

    def _draw_card(self, ui: Ui, id: str | None, place: FRect) -> None:
        canvas, stand, choices = ui.canvas, self._stand, self._choices
        if id is None:
            animations.card(canvas, stand.back, place)
            return
        own, card, picks = stand.own or {}, stand.card(id), choices.may("pick")
        play, keep = (own["play"], own["keep"]) if own["keep"] else (choices.play, choices.keep)
        if entry := self._scene.entry:
            picks, (play, keep, *_rest) = False, [*entry.shown()[0], None, None]
        tip = words.building_tip(card) if "type" in card else words.project_tip(card)
        press = partial(choices.choose_card, id) if picks else None
        grab = partial(choices.grab_card, id) if picks and not stand.in_project_round else None
        pointed = ui.spot(Spot(f"card:{id}", place, press, tip, choices.why_not(), True, grab, rank=2))
        lifted = place.move(0, -5) if id in (play, keep) or (pointed and picks) else place
        box = stand.glide.at(("card", id), lifted)
        with canvas.in_motion(box.size != lifted.size):
            animations.card(canvas, cards.face(card), box)
            if play and keep and id not in (play, keep):
                canvas.panel(box, NIGHT, 10, alpha=0.3)
        if picks and (id in (play, keep) or not (play and keep)):
            canvas.glow(box, 10, cards.KEEP if id == keep else GLOW, pointed or id in (play, keep))
        if "type" in card and stand.view["phase"] == "pick":
            _caption(canvas, words.card_name(card), place)
        if entry:
            entry.draw_key(ui, f"card:{id}", box, stand.hand().index(id) + 1, key_place(box, stand.in_project_round))
        if id in (play, keep):
            tag, colour = cards.tag(id == play, stand.view["pick"])
            centre = (box.x + 39, box.y + 84) if stand.in_project_round else (box.centerx, box.bottom - 30)
            label(canvas, tag, centre, colour, size=15)

    def _draw_dragged(self, ui: Ui) -> None:
        stand, focus = self._stand, ui.focus
        if not focus.dragged or (focus.key or "").startswith("slot:"):
            return
        if focus.dragged.startswith("token:"):
            ui.canvas.show(cards.token(focus.dragged.rpartition(":")[2]), around(focus.pointer, 50))
        elif card := self.candidate(ui):
            animations.card(ui.canvas, stand.picture(card), around(focus.pointer, stand.layout.tray.w), 14)


def _caption(canvas: Canvas, name: str, card: FRect) -> None:
    box = around((card.centerx, card.bottom + 13), min(152, canvas.measure(name, 14, True).x + 14), 21)
    canvas.panel(box, NIGHT, 10, alpha=0.8)
    canvas.text(name, box, 14, PAPER, True, may_cut=True)
