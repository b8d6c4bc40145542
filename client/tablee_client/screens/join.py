"""Joining a lobby: one that the LAN announces, a recent one, or any address."""

from functools import partial

from pygame import FRect

from tablee.protocol.address import loopback_only
from tablee_client.components.dialogs import spinner
from tablee_client.components.pager import Pager
from tablee_client.components.scrolling import SteadyOrder
from tablee_client.language import _
from tablee_client.shell.screen import Navigator, Screen, card
from tablee_client.stage.boxes import around
from tablee_client.stage.canvas import LEFT
from tablee_client.stage.field import Field
from tablee_client.stage.palette import GOLD, MIST, ROW
from tablee_client.stage.ui import Ui
from tablee_client.storage.profile import NAME_LENGTH

# After this long with nothing found, it says what may be wrong.
_WAIT_SECONDS = 4


class JoinScreen(Screen):
    def __init__(self, nav: Navigator) -> None:
        super().__init__(nav)
        self._name = Field(self.app.profile.name, NAME_LENGTH, is_name=True)
        self._address = Field(most=300)
        self._pager = Pager()
        self._order = SteadyOrder[str]()

    def opened(self) -> None:
        self.app.servers.discovery.start()

    def back(self) -> None:
        self.nav.show_title()

    def scroll(self, by: int) -> None:
        self._pager.first += by

    def draw(self, ui: Ui) -> None:
        canvas, recent = ui.canvas, self.app.profile.recent
        page = self.page(ui, _("Join a lobby"))
        self._draw_lobbies(ui, card(ui, FRect(page.x, page.y, 700, page.h)))
        x, y, width, _height = card(ui, FRect(page.x + 720, page.y, 480, page.h))
        canvas.text(_("Your name"), (x, y, width, 30), 16, MIST, align=LEFT)
        ui.entry("name", (x, y + 32, width, 48), self._name)
        canvas.text(_("The address on the host’s screen"), (x, y + 94, width, 30), 16, MIST, align=LEFT)
        ui.entry("address", (x, y + 126, width, 48), self._address, "192.168.1.20", self._join)
        place, typed = (x + width / 2 - 120, y + 194, 240, 54), bool(self._address.text)
        ui.button("connect", place, _("Join"), self._join, "network", typed, size=20, rank=3 if typed else 1)
        if recent:
            canvas.text(_("Recent servers"), (x, y + 276, width, 30), 16, MIST, align=LEFT)
        for number, address in enumerate(recent):
            line = (x, y + 312 + 54 * number, width, 46)
            ui.button(f"recent:{number}", line, address, partial(self._join, address), "history", may_cut=True)

    def _draw_lobbies(self, ui: Ui, bounds: FRect) -> None:
        canvas = ui.canvas
        canvas.text(_("On this network"), (bounds.x, bounds.y, bounds.w, 44), 22, GOLD, True, LEFT)
        bounds = FRect(bounds.x, bounds.y + 56, bounds.w, bounds.h - 56)
        found = self.app.servers.discovery.lobbies
        by_name = sorted(found, key=lambda id: (found[id].name, id))
        lobbies = [found.get(id) for id in self._order.arrange(by_name, bounds.collidepoint(ui.focus.pointer))]
        if not lobbies:
            words = _("Looking for lobbies… A friend opens one by pressing Host.")
            if loopback_only():
                words = _("TABLEE_LOOPBACK is set, so only this machine can be joined.")
            elif self.age > _WAIT_SECONDS:
                words += " " + _("If theirs is open, a firewall or guest Wi-Fi may hide it: try typing its address.")
            canvas.sprite("common/village", around((bounds.centerx, bounds.centery - 110), 572, 242))
            canvas.text(words, around((bounds.centerx, bounds.centery + 84), 560, 110), 18, MIST)
            spinner(canvas, around((bounds.centerx, bounds.centery + 176), 54), canvas.time)
        for index, box in self._pager.rows(ui, "lobbies", bounds, len(lobbies), 82):
            if (lobby := lobbies[index]) is None:
                continue
            canvas.panel(box, ROW, 14)
            canvas.sprite("common/lock" if lobby.locked else "common/host", (box.x + 18, box.y + 19, 36, 36), GOLD)
            canvas.text(lobby.name, (box.x + 70, box.y + 10, 380, 30), 20, bold=True, align=LEFT, may_cut=True)
            canvas.text(str(lobby.addresses[0]), (box.x + 70, box.y + 40, 380, 24), 15, MIST, align=LEFT, may_cut=True)
            go = partial(self._join, str(lobby.addresses[0]), lobby.id)
            ui.button(f"lobby:{lobby.id}", (box.right - 184, box.y + 13, 170, 48), _("Join"), go, primary=True)

    def _join(self, address: str | None = None, server: str | None = None) -> None:
        self.app.profile.rename(self._name.text)
        self.nav.join(address or self._address.text, server)
