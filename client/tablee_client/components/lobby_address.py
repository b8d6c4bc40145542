"""The address that friends type to reach a lobby."""

from pygame import FRect

from tablee.protocol.address import Address, loopback_only
from tablee.protocol.limits import DEFAULT_PORT
from tablee.protocol.local_addresses import own_addresses
from tablee_client.language import _
from tablee_client.network.server_link import ServerLink
from tablee_client.network.server_locators import OwnServer
from tablee_client.stage.palette import GOLD, MIST
from tablee_client.stage.ui import Ui


class LobbyAddress:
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
