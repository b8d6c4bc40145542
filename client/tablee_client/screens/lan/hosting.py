"""Opening a lobby, and closing the window that hosts it."""

from typing import TYPE_CHECKING

from tablee_client.language import _, _n
from tablee_client.network.server_locators import HOST
from tablee_client.screens import ways
from tablee_client.screens.dialogs import Message, password_field
from tablee_client.screens.screen import Screen
from tablee_client.stage import bindings
from tablee_client.stage.boxes import row
from tablee_client.stage.canvas import LEFT
from tablee_client.stage.palette import MIST
from tablee_client.stage.ui import Ui
from tablee_client.stage.widgets import Field
from tablee_client.storage.profile import NAME_LENGTH

if TYPE_CHECKING:
    from tablee_client.app import App


class HostDialog(Screen):
    def __init__(self, app: "App") -> None:
        super().__init__(app)
        self._name = Field(app.profile.name, NAME_LENGTH, is_name=True)
        self._password = password_field()

    def draw(self, ui: Ui) -> None:
        bounds = self.dialog(ui, 580, 370, _("Open a lobby on the LAN"))
        x, y, width, _height = bounds
        ui.canvas.text(_("Your name"), (x, y, width, 30), 16, MIST, align=LEFT)
        ui.entry("name", (x, y + 32, width, 48), self._name, submit=self._open)
        ui.canvas.text(_("Password"), (x, y + 94, width, 30), 16, MIST, align=LEFT)
        ui.entry("password", (x, y + 126, width, 48), self._password, _("None: anyone may come in"), self._open)
        cancel, go = row((bounds.centerx, bounds.bottom - 25), 2, 230, 50, 16)
        ui.button("cancel", cancel, _("Cancel"), self.back, binding=bindings.BACK)
        ui.button("open", go, _("Host"), self._open, "host", True)

    def _open(self) -> None:
        self.app.close(self)
        self.app.profile.rename(self._name.text)
        ways.host(self.app, self._password.text)


class QuitWarning(Message):
    pass


def ask_to_quit(app: "App") -> None:
    """Closing the window a second time, over the warning, quits."""
    link = app.servers.links.get(HOST)
    guests = len(link.listing["people"]) - 1 if link and link.open and link.listing else 0
    if link is None or guests < 1 or isinstance(app.top, QuitWarning):
        app.quit()
        return

    def linger() -> None:
        link.request("keep", lambda reply: app.quit(), key=link.locator.key, linger=True)

    words = _n(
        "{n} other player is in your lobby. If it closes, their games are saved until you host again.",
        "{n} other players are in your lobby. If it closes, their games are saved until you host again.",
        guests,
    )
    app.open(QuitWarning(app, words, (_("Close the lobby"), app.quit), (_("Leave it running"), linger), icon="host"))
