"""Which seat each gamepad plays, and the dialog that asks."""

from functools import partial

from tablee.protocol.server_messages import TableInfo
from tablee_client.language import _
from tablee_client.shell.screen import Navigator, Screen
from tablee_client.stage import key_labels
from tablee_client.stage.gamepads import Pads
from tablee_client.stage.ui import Ui


def seats_with_pads(pads: Pads, info: TableInfo) -> dict[int, int]:
    """For each seat at a shared screen whose own pad is plugged in, that pad."""
    found: dict[int, int] = {}
    for pad in pads.plugged if len(info["yours"]) > 1 else ():
        named = (seat for seat in info["yours"] if info["seats"][seat] == pads.holders.get(pad) and seat not in found)
        if (seat := next(named, None)) is not None:
            found[seat] = pad
    return found


class PadOwnerDialog(Screen):
    def __init__(self, nav: Navigator, pad: int, names: dict[int, str]) -> None:
        super().__init__(nav)
        self._pad = pad
        self._names = names

    def draw(self, ui: Ui) -> None:
        bounds = self.dialog(ui, 520, 160 + 62 * len(self._names), _("Who holds pad {n}?", n=self._pad))
        for number, (seat, name) in enumerate(self._names.items()):
            place = (bounds.x, bounds.y + 62 * number, bounds.w, 52)
            join = partial(self._join, name)
            ui.button(f"holder:{seat}", place, name, join, f"emblem-{seat}", may_cut=True, rank=3 * (number == 0))
        ui.button(
            "cancel",
            (bounds.centerx - 110, bounds.bottom - 50, 220, 50),
            _("Cancel"),
            self.back,
            key_label=key_labels.BACK,
        )

    def _join(self, name: str) -> None:
        holders = self.app.ui.pads.holders
        for pad in [pad for pad, holder in holders.items() if holder == name and pad not in self.app.ui.pads.plugged]:
            del holders[pad]
        holders[self._pad] = name
        self.app.ui.sound.play("join")
        self.nav.close(self)
