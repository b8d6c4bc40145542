"""How phones join: the QR code, the address, and what to try if none gets through."""

from functools import lru_cache

import pygame
from pygame import FRect, Surface

from tablee_client.components.dialogs import Message
from tablee_client.language import _
from tablee_client.phones.hub import PhoneHub
from tablee_client.shell.screen import Navigator
from tablee_client.stage.boxes import around
from tablee_client.stage.canvas import Picture
from tablee_client.stage.palette import GOLD, MIST, NIGHT, PAPER, WHITE
from tablee_client.stage.ui import Ui

_HELP_SECONDS = 20
_QUIET_ZONE = 4


def open_phones(nav: Navigator, table: str | None = None) -> bool:
    """Listen for phones, or only for those that a table has had. False, with a message, if the system refuses."""
    try:
        nav.app.phones.enter_table(table) if table else nav.app.phones.open()
    except OSError as error:
        nav.app.phones.close()
        nav.open(Message(nav, _("This machine cannot listen for phones: {cause}", cause=error.strerror)))
        return False
    return True


def draw_phones_panel(ui: Ui, box: FRect, hub: PhoneHub, waited: float) -> None:
    """It takes 470 units of height."""
    canvas = ui.canvas
    canvas.text(_("Scan with your phone, or type:"), (box.x, box.y, box.w, 26), 17, PAPER, True)
    canvas.text(hub.address, (box.x, box.y + 26, box.w, 36), 23, GOLD, True)
    code = around((box.centerx, box.y + 196), 256)
    canvas.panel(code.inflate(6, 6), WHITE, 12)
    canvas.show(_qr_code(hub.url), code)
    if waited > _HELP_SECONDS and not hub.connected:
        words = _(
            "No phone yet? Join the same Wi-Fi as this machine, not a guest network, and turn off any VPN. "
            "Let Tablée through the firewall."
        )
        canvas.text(words, (box.x, box.y + 332, box.w, 88), 15, GOLD)
    else:
        words = _("Phones must be on the same Wi-Fi as this machine. There is nothing to install.")
        canvas.text(words, (box.x, box.y + 332, box.w, 88), 15, MIST)
    if len(hub.addresses) > 1 or waited > _HELP_SECONDS:
        place, tip = around((box.centerx, box.y + 448), box.w - 20, 42), ", ".join(hub.addresses)
        ui.button("next-address", place, _("Try another address"), hub.next_address, "network", tip=tip, size=16)


@lru_cache(4)
def _qr_code(url: str) -> Picture:
    import segno

    rows = [list(row) for row in segno.make_qr(url).matrix_iter(border=_QUIET_ZONE)]

    def rasterise(size: tuple[int, int]) -> Surface:
        """Each module takes a whole number of pixels."""
        surface, module = Surface(size), size[0] // len(rows)
        margin = (size[0] - module * len(rows)) // 2
        surface.fill(WHITE)
        for y, row in enumerate(rows):
            for x in [x for x, dark in enumerate(row) if dark]:
                pygame.draw.rect(surface, NIGHT, (margin + x * module, margin + y * module, module, module))
        return surface

    return Picture(("qr", url), (1, 1), rasterise)
