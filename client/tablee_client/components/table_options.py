"""What a table can have beside its game: a name, a turn timer, hints and a password."""

from tablee_client.components.dialogs import password_field
from tablee_client.language import _
from tablee_client.shell.screen import Navigator, Screen
from tablee_client.stage.canvas import LEFT
from tablee_client.stage.field import Field
from tablee_client.stage.palette import MIST
from tablee_client.stage.ui import Ui
from tablee_client.storage.profile import NAME_LENGTH, tidy_name

_TIMERS = (15, 30, 60, 120)


class TableOptions(Screen):
    def __init__(self, nav: Navigator) -> None:
        super().__init__(nav)
        self.password = password_field()
        self.name = Field(most=NAME_LENGTH, is_name=True)
        self._timer = 0
        self._hints = True

    @property
    def table_name(self) -> str | None:
        return tidy_name(self.name.text) or None

    def chosen(self) -> dict[str, object]:
        timer: dict[str, object] = {"timer": self._timer} if self._timer else {}
        return timer if self._hints else timer | {"hints": False}

    def draw(self, ui: Ui) -> None:
        bounds = self.dialog(ui, 760, 490, _("Table options"))
        x, y, width, _height = bounds
        timers = [(0, _("Off")), *((seconds, _("{n} s", n=seconds)) for seconds in _TIMERS)]
        ui.canvas.text(_("Turn timer"), (x, y, 200, 46), 18, align=LEFT)
        ui.choice("timer", (x + 210, y, width - 210, 46), timers, self._timer, self._set_timer)
        words = _("When it runs out, a bot makes that one decision.")
        ui.canvas.text(words, (x + 210, y + 50, width - 210, 26), 15, MIST, align=LEFT)
        ui.canvas.text(_("Password"), (x, y + 100, 200, 48), 18, align=LEFT)
        ui.entry(
            "password", (x + 210, y + 100, width - 210, 48), self.password, _("None: anyone may come in"), self.back
        )
        ui.canvas.text(_("Hints"), (x, y + 172, 200, 46), 18, align=LEFT)
        switch = [(False, _("Off")), (True, _("On"))]
        ui.choice("hints", (x + 210, y + 172, width - 210, 46), switch, self._hints, self._set_hints)
        ui.canvas.text(_("Name"), (x, y + 242, 200, 48), 18, align=LEFT)
        ui.entry("table-name", (x + 210, y + 242, width - 210, 48), self.name, _("Shown in the lobby"), self.back)
        self.close_button(ui, bounds)

    def _set_timer(self, seconds: int) -> None:
        self._timer = seconds

    def _set_hints(self, allowed: bool) -> None:
        self._hints = allowed
