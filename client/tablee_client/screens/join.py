"""Joining a server by its address."""

from functools import partial
from typing import TYPE_CHECKING

from tablee_client.language import _
from tablee_client.profile import NAME_LENGTH
from tablee_client.screens import ways
from tablee_client.screens.screen import Screen, card
from tablee_client.stage.canvas import LEFT
from tablee_client.stage.palette import MIST
from tablee_client.stage.ui import Ui
from tablee_client.stage.widgets import Field

if TYPE_CHECKING:
    from tablee_client.app import App


class JoinScreen(Screen):
    def __init__(self, app: "App") -> None:
        super().__init__(app)
        self._name = Field(app.profile.name, NAME_LENGTH)
        self._address = Field(most=300)

    def opened(self) -> None:
        self.app.ui.typing = self._address

    def back(self) -> None:
        ways.home(self.app)

    def draw(self, ui: Ui) -> None:
        canvas, recent = ui.canvas, self.app.profile.recent
        box = self.page(ui, _("Join a lobby")).inflate(-560, 0)
        box.h = 300 + (50 + 54 * len(recent) if recent else 0)
        x, y, width, _height = card(ui, box)
        canvas.text(_("Your name"), (x, y, width, 30), 16, MIST, align=LEFT)
        ui.entry("name", (x, y + 32, width, 48), self._name)
        canvas.text(_("The address on the host’s screen"), (x, y + 94, width, 30), 16, MIST, align=LEFT)
        ui.entry("address", (x, y + 126, width, 48), self._address, "192.168.1.20", self._join)
        ui.button("connect", (x + width / 2 - 120, y + 200, 240, 54), _("Join"), self._join, "network", True, size=20)
        if recent:
            canvas.text(_("Recent servers"), (x, y + 276, width, 30), 16, MIST, align=LEFT)
        for number, address in enumerate(recent):
            place = (x, y + 312 + 54 * number, width, 46)
            ui.button(f"recent:{number}", place, address, partial(self._join, address), "history", may_cut=True)

    def _join(self, address: str | None = None) -> None:
        self.app.profile.rename(self._name.text)
        ways.join(self.app, address or self._address.text)
