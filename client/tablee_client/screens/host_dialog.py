"""Asks for a name and a password, and opens a lobby."""

from tablee_client.components.dialogs import password_field
from tablee_client.language import _
from tablee_client.shell.screen import Navigator, Screen
from tablee_client.stage import key_labels
from tablee_client.stage.boxes import row
from tablee_client.stage.canvas import LEFT
from tablee_client.stage.field import Field
from tablee_client.stage.palette import MIST
from tablee_client.stage.ui import Ui
from tablee_client.storage.profile import NAME_LENGTH


class HostDialog(Screen):
    def __init__(self, nav: Navigator) -> None:
        super().__init__(nav)
        self._name = Field(self.app.profile.name, NAME_LENGTH, is_name=True)
        self._password = password_field()
        self._password.text = self.app.profile.lobby_password

    def draw(self, ui: Ui) -> None:
        bounds = self.dialog(ui, 580, 370, _("Open a lobby on the LAN"))
        x, y, width, _height = bounds
        ui.canvas.text(_("Your name"), (x, y, width, 30), 16, MIST, align=LEFT)
        ui.entry("name", (x, y + 32, width, 48), self._name, submit=self._open)
        ui.canvas.text(_("Password"), (x, y + 94, width, 30), 16, MIST, align=LEFT)
        ui.entry("password", (x, y + 126, width, 48), self._password, _("None: anyone may come in"), self._open)
        cancel, go = row((bounds.centerx, bounds.bottom - 25), 2, 230, 50, 16)
        ui.button("cancel", cancel, _("Cancel"), self.back, key_label=key_labels.BACK)
        ui.button("open", go, _("Host"), self._open, "host", True)

    def _open(self) -> None:
        self.nav.close(self)
        self.app.profile.rename(self._name.text)
        self.nav.host(self._password.text)
