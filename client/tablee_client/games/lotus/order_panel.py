"""The lower part of the vote panel, where a player puts an order together."""

from functools import partial
from math import ceil, sqrt

from pygame import FRect

from tablee.games.lotus.json_types import Currency
from tablee_client.games.lotus import texts
from tablee_client.games.lotus.card_pictures import CARD, amount_card, dragon_card
from tablee_client.games.lotus.scene_types import SceneBase
from tablee_client.games.lotus.selection import Selection
from tablee_client.language import _
from tablee_client.stage import animations
from tablee_client.stage.boxes import around, row
from tablee_client.stage.canvas import Picture
from tablee_client.stage.focus import Spot
from tablee_client.stage.palette import GLOW, GOLD, NIGHT, PAPER, SLATE
from tablee_client.stage.ui import Press, Ui

_TARGETS = 270
_CELLS = 24


class OrderPanel:
    def __init__(self, scene: SceneBase, selection: Selection) -> None:
        self._scene = scene
        self._selection = selection

    def draw(self, ui: Ui, bounds: FRect, currency: Currency) -> None:
        canvas, selection = ui.canvas, self._selection
        canvas.panel(bounds, NIGHT, 12, alpha=0.55)
        canvas.text(_("Your target"), (bounds.x, bounds.y - 1, _TARGETS, 22), 14, GOLD, True)
        amounts = FRect(bounds.x + _TARGETS, bounds.y + 22, bounds.w - _TARGETS - 108, bounds.h - 26)
        purse = _("Your combat") if currency == "combat" else _("Your influence")
        canvas.text(purse, (amounts.x, bounds.y - 1, amounts.w, 22), 14, GOLD, True)
        # Seats that enter at once share the panel, so it has the targets of them all.
        blind = {int(seat) for entry in self._scene.entries.values() for seat in entry.choices().values()}
        targets = sorted({*selection.targets, *blind})
        pitch = min(116, (_TARGETS - 8) / len(targets))
        width = min(CARD[0], pitch - 4)
        places = row(
            (bounds.x + _TARGETS / 2, bounds.y + 68), len(targets), width, width * CARD[1] / CARD[0], pitch - width
        )
        for target, place in zip(targets, places, strict=True):
            self._draw_choice(
                ui, f"target:{target}", dragon_card(target), place, partial(selection.aim, target), target + 1
            )
            name = around((place.centerx, bounds.bottom - 14), pitch - 2, 20)
            canvas.text(texts.target_name(self._scene.view, self._scene.names, target), name, 14, may_cut=True)
        if self._scene.entry:
            for value, place in enumerate(row((amounts.centerx, bounds.y + 70), 3, *CARD, 8), 1):
                self._draw_choice(ui, f"push:{value}", amount_card(currency, value), place, None, value)
            return
        self._draw_amounts(ui, amounts)
        why = _("Choose a Dragon card: whom do you strike?")
        ui.button(
            "seal",
            (bounds.right - 102, bounds.y + 22, 96, bounds.h - 30),
            _("Seal"),
            selection.seal(),
            primary=True,
            why=why,
        )

    def _draw_amounts(self, ui: Ui, box: FRect) -> None:
        """Any amount is one press. A large purse has them in steps, and buttons for those between."""
        selection, most = self._selection, self._selection.most
        amounts = list(range(most + 1))
        if len(amounts) > _CELLS:
            amounts = sorted({*range(0, most, ceil(most / (_CELLS - 3))), most})
        cells = [(f"amount:{amount}", str(amount), amount) for amount in amounts]
        if len(amounts) <= most:
            cells += [("less", "−", selection.amount - 1), ("more", "+", selection.amount + 1)]
        rows = ceil(sqrt(len(cells) * box.h / box.w))
        columns = ceil(len(cells) / min(3, rows))
        width, height = min(64, box.w / columns), min(64, box.h / ceil(len(cells) / columns))
        for number, (key, words, amount) in enumerate(cells):
            left, top = box.centerx - columns * width / 2, box.centery - ceil(len(cells) / columns) * height / 2
            cell = FRect(left + number % columns * width, top + number // columns * height, width - 2, height - 2)
            chosen, press = key == f"amount:{selection.amount}", selection.choose_amount(amount)
            pointed = ui.spot(Spot(key, cell, press, rank=1, sound="deal"))
            ui.canvas.panel(cell, GOLD if chosen else PAPER if press else SLATE, 7, GLOW if pointed else None, 3)
            ui.canvas.text(words, cell, 19, NIGHT, True, may_cut=True)

    def _draw_choice(self, ui: Ui, key: str, picture: Picture, place: FRect, press: Press, number: int) -> None:
        is_target = key.startswith("target")
        if self._scene.entry:
            animations.card(ui.canvas, picture, place, 2)
            # A lone target is not asked for, and its key would add to the bid.
            if not is_target or any(len(entry.choices()) > 1 for entry in self._scene.entries.values()):
                self._scene.entry.draw_key(ui, key, place, number)
            return
        chosen = key == f"target:{self._selection.target}"
        tip = _("Strike {name}", name=self._scene.names[number - 1])
        pointed = ui.spot(Spot(key, place, press, tip, rank=2, sound="deal"))
        place = place.move(0, -5 * (chosen or pointed))
        animations.card(ui.canvas, picture, place, 2, 1 if press else 0.4)
        if chosen or self._selection.target is None:
            ui.canvas.glow(place, 7, strong=chosen or pointed)
