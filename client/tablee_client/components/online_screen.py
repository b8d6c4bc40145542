"""The base of screens that depend on a server. It shows a lost connection."""

from pygame import FRect

from tablee_client.components.dialogs import Message, spinner
from tablee_client.language import _
from tablee_client.network.server_link import ServerLink
from tablee_client.shell.screen import Navigator, Screen
from tablee_client.stage.boxes import around
from tablee_client.stage.palette import GOLD, NIGHT
from tablee_client.stage.ui import Ui


class OnlineScreen(Screen):
    def __init__(self, nav: Navigator, link: ServerLink | None) -> None:
        super().__init__(nav)
        self.link = link

    @property
    def busy(self) -> bool:
        return self.link is not None and not self.link.open

    def update(self, seconds: float) -> None:
        if self.link and (failure := self.link.failure):
            self.nav.show_title()
            self.nav.open(Message(self.nav, str(failure)))

    def draw_reconnecting(self, ui: Ui) -> None:
        if self.link and not self.link.open:
            box = around((ui.canvas.box.centerx, 150), 560, 68)
            ui.cover(box)
            ui.canvas.shadow(box)
            ui.canvas.panel(box, NIGHT, 16, GOLD)
            spinner(ui.canvas, FRect(box.x + 14, box.y + 12, 44, 44), self.age)
            ui.canvas.text(_("Reconnecting… Nothing is lost."), (box.x + 66, box.y, 340, box.h), 18, bold=True)
            ui.button("give-up", (box.right - 144, box.y + 12, 130, 44), _("Cancel"), self.nav.show_title)
