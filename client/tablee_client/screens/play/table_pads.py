"""Gamepads at a table: whose each one is, and what its buttons do there."""

from functools import partial
from typing import TYPE_CHECKING

from tablee_client.language import _
from tablee_client.screens.play import blind_keys
from tablee_client.screens.screen import Screen
from tablee_client.stage import bindings
from tablee_client.stage.gamepads import PadPress
from tablee_client.stage.ui import Ui

if TYPE_CHECKING:
    from tablee_client.screens.play.table import TableScreen


def seats_with_pads(table: "TableScreen") -> dict[int, int]:
    """For each seat at a shared screen whose own pad is plugged in, that pad."""
    pads, info = table.app.ui.pads, table.feed.info
    found: dict[int, int] = {}
    for pad in pads.plugged if table.director.shared else ():
        named = (seat for seat in info["yours"] if info["seats"][seat] == pads.holders.get(pad) and seat not in found)
        if (seat := next(named, None)) is not None:
            found[seat] = pad
    return found


def take_pad(table: "TableScreen", press: PadPress) -> bool:
    """False if the press should do what its key does."""
    app, director, button = table.app, table.director, press.button
    owned = seats_with_pads(table)
    own = next((seat for seat, pad in owned.items() if pad == press.pad), None)
    free = [seat for seat in table.feed.info["yours"] if seat not in owned]
    # A seat with no pad of its own borrows any.
    holds = director.seat not in owned or director.seat == own
    if own is None and director.shared and free and len(app.ui.pads.plugged) > 1:
        app.open(_WhosePad(table, press.pad, free))
    elif button == bindings.MENU.button:
        table.open_menu()
    elif button == bindings.LOG.button:
        _press(table, "drawer")
    elif table.drawer.open and not director.scene.entries:
        return False
    elif table.drawer.open and button == bindings.BACK.button:
        table.drawer.toggle()
    elif own in director.scene.entries or (holds and director.seat in director.scene.entries):
        blind_keys.take_pad(press, own if own in director.scene.entries else director.seat, director, app.ui)
    elif button == bindings.SKIP.button and director.timeline.busy and not table.scene.turn:
        director.skip()
    elif button == bindings.UNDO.button and (director.undoer not in owned or director.undoer == own):
        _press(table, "undo")
    elif not holds and not director.result:
        if not press.repeated and director.seat is not None:
            app.ui.sound.play("refuse")
            app.ui.tell(_("It is {name}’s turn.", name=table.scene.names[director.seat]))
    elif button == bindings.HINT.button:
        _press(table, "hint")
    else:
        return False
    return True


def _press(table: "TableScreen", key: str) -> None:
    if spot := table.app.ui.focus.spots.get(key):
        table.pressed(spot)


class _WhosePad(Screen):
    def __init__(self, table: "TableScreen", pad: int, seats: list[int]) -> None:
        super().__init__(table.app)
        self._pad = pad
        self._names = {seat: table.feed.info["seats"][seat] for seat in seats}

    def draw(self, ui: Ui) -> None:
        bounds = self.dialog(ui, 520, 160 + 62 * len(self._names), _("Who holds pad {n}?", n=self._pad))
        for number, (seat, name) in enumerate(self._names.items()):
            place = (bounds.x, bounds.y + 62 * number, bounds.w, 52)
            join = partial(self._join, name)
            ui.button(f"holder:{seat}", place, name, join, f"emblem-{seat}", may_cut=True, rank=3 * (number == 0))
        ui.button(
            "cancel", (bounds.centerx - 110, bounds.bottom - 50, 220, 50), _("Cancel"), self.back, binding=bindings.BACK
        )

    def _join(self, name: str) -> None:
        holders = self.app.ui.pads.holders
        for pad in [pad for pad, holder in holders.items() if holder == name and pad not in self.app.ui.pads.plugged]:
            del holders[pad]
        holders[self._pad] = name
        self.app.ui.sound.play("join")
        self.app.close(self)
