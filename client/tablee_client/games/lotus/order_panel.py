"""The lower part of the vote panel, where a player puts an order together."""

from functools import partial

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
from tablee_client.stage.palette import GOLD, NIGHT
from tablee_client.stage.ui import Press, Ui


class OrderPanel:
    def __init__(self, scene: SceneBase, selection: Selection) -> None:
        self._scene = scene
        self._selection = selection

    def draw(self, ui: Ui, bounds: FRect, currency: Currency) -> None:
        canvas, selection = ui.canvas, self._selection
        canvas.panel(bounds, NIGHT, 12, alpha=0.55)
        canvas.text(_("Your target"), (bounds.x, bounds.y - 1, 340, 22), 14, GOLD, True)
        canvas.text(
            _("Your combat") if currency == "combat" else _("Your influence"),
            (bounds.x + 350, bounds.y - 1, 196, 22),
            14,
            GOLD,
            True,
        )
        # Seats that enter at once share the panel, so it has the targets of them all.
        blind = {int(seat) for entry in self._scene.entries.values() for seat in entry.choices().values()}
        targets = sorted({*selection.targets, *blind})
        places = row((bounds.x + 172, bounds.y + 70), len(targets), *CARD, min(60, 330 / len(targets) - CARD[0]))
        for target, place in zip(targets, places, strict=True):
            self._draw_choice(
                ui, f"target:{target}", dragon_card(target), place, partial(selection.aim, target), target + 1
            )
            name = around((place.centerx, place.bottom + 14), 330 / max(3, len(places)) - 2, 20)
            canvas.text(texts.target_name(self._scene.view, self._scene.names, target), name, 14, may_cut=True)
        for value, place in enumerate(row((bounds.x + 448, bounds.y + 70), 3, *CARD, 8), 1):
            self._draw_choice(ui, f"push:{value}", amount_card(currency, value), place, selection.push(value), value)
        if self._scene.entry is None:
            x = bounds.x + 562
            ui.button(
                "all", (x, bounds.y + 14, 91, 44), _("All"), selection.push(selection.most - selection.amount), size=16
            )
            ui.button("clear", (x + 97, bounds.y + 14, 91, 44), _("None"), selection.push(-selection.amount), size=16)
            why = _("Choose a Dragon card: whom do you strike?")
            ui.button("seal", (x, bounds.y + 66, 188, 58), _("Seal"), selection.seal(), "check", True, why=why, size=20)

    def _draw_choice(self, ui: Ui, key: str, picture: Picture, place: FRect, press: Press, number: int) -> None:
        is_target = key.startswith("target")
        if self._scene.entry:
            animations.card(ui.canvas, picture, place, 2)
            # A lone target is not asked for, and its key would add to the bid.
            if not is_target or any(len(entry.choices()) > 1 for entry in self._scene.entries.values()):
                self._scene.entry.draw_key(ui, key, place, number)
            return
        chosen = key == f"target:{self._selection.target}"
        tip = _("Strike {name}", name=self._scene.names[number - 1]) if is_target else _("Add {n}", n=number)
        pointed = ui.spot(
            Spot(
                key,
                place,
                press,
                tip,
                why=_("You do not have that much left."),
                rank=1 + is_target,
                sound="deal",
            )
        )
        place = place.move(0, -5 * (chosen or (pointed and press is not None)))
        animations.card(ui.canvas, picture, place, 2, 1 if press else 0.4)
        if press and (chosen or not is_target or self._selection.target is None):
            ui.canvas.glow(place, 7, strong=chosen or pointed)
