"""What the screens that depend on a server share."""

from typing import TYPE_CHECKING

from pygame import FRect

from tablee.protocol.address import Address, loopback_only
from tablee.protocol.limits import DEFAULT_PORT
from tablee.protocol.local_addresses import own_addresses
from tablee_client.language import _
from tablee_client.network.server_link import ServerLink
from tablee_client.network.server_locators import OwnServer
from tablee_client.screens import ways
from tablee_client.screens.dialogs import Message, spinner
from tablee_client.screens.screen import Screen
from tablee_client.stage.boxes import around
from tablee_client.stage.palette import GOLD, MIST, NIGHT
from tablee_client.stage.ui import Ui

if TYPE_CHECKING:
    from tablee_client.app import App


class LinkedScreen(Screen):
    def __init__(self, app: "App", link: ServerLink | None) -> None:
        super().__init__(app)
        self.link = link

    @property
    def busy(self) -> bool:
        return self.link is not None and not self.link.open

    def update(self, seconds: float) -> None:
        if self.link and (failure := self.link.failure):
            ways.home(self.app)
            self.app.open(Message(self.app, str(failure)))

    def draw_link(self, ui: Ui) -> None:
        if self.link and not self.link.open:
            box = around((ui.canvas.box.centerx, 150), 560, 68)
            ui.cover(box)
            ui.canvas.shadow(box)
            ui.canvas.panel(box, NIGHT, 16, GOLD)
            spinner(ui.canvas, FRect(box.x + 14, box.y + 12, 44, 44), self.age)
            ui.canvas.text(_("Reconnecting… Nothing is lost."), (box.x + 66, box.y, 340, box.h), 18, bold=True)
            ui.button("give-up", (box.right - 144, box.y + 12, 130, 44), _("Cancel"), lambda: ways.home(self.app))


class Addresses:
    """What friends type to come here."""

    def __init__(self, link: ServerLink) -> None:
        locator = link.locator
        self._all = [locator.where]
        if isinstance(locator, OwnServer):
            hosts = ([] if loopback_only() else own_addresses()) or ["127.0.0.1"]
            self._all = [host if locator.port == DEFAULT_PORT else str(Address(host, locator.port)) for host in hosts]

    def draw(self, ui: Ui, bounds: FRect) -> None:
        x, y, width, height = bounds
        first, *others = self._all
        ui.canvas.text(_("Friends press Join. If it does not list this lobby, they type:"), (x, y, width, 44), 16, MIST)
        ui.canvas.text(first, (x, y + 46, width, 42), 28, GOLD, True, may_cut=True)
        if others:
            words = _("or {addresses}", addresses=", ".join(others[:3]))
            ui.canvas.text(words, (x, y + 90, width, height - 90), 14, MIST, top=True, may_cut=True)
