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
        words = _("Friends press Join. If it does not list this lobby, they type:")
        ui.canvas.text(words, (x, y, width, height - 58), 15, MIST)
        ui.canvas.text(first, (x, bounds.bottom - 58, width, 34), 24, GOLD, True, may_cut=True)
        if others:
            words = _("or {addresses}", addresses=", ".join(others[:3]))
            ui.explain("addresses", (x, bounds.bottom - 58, width, 56), words)
            ui.canvas.text(words, (x, bounds.bottom - 24, width, 20), 14, MIST, may_cut=True)
