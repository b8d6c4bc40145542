"""What a table can have beside its game: a turn timer, hints and a password."""

from functools import partial

from tablee_client.components.dialogs import password_field
from tablee_client.language import _
from tablee_client.shell.screen import Navigator, Screen
from tablee_client.stage.canvas import LEFT
from tablee_client.stage.palette import MIST
from tablee_client.stage.ui import Ui

_TIMERS = (15, 30, 60, 120)


class TableOptions(Screen):
    def __init__(self, nav: Navigator) -> None:
        super().__init__(nav)
        self.password = password_field()
        self._timer = 0
        self._hints = True

    def chosen(self) -> dict[str, object]:
        timer: dict[str, object] = {"timer": self._timer} if self._timer else {}
        return timer if self._hints else timer | {"hints": False}

    def draw(self, ui: Ui) -> None:
        bounds = self.dialog(ui, 760, 420, _("Table options"))
        x, y, width, _height = bounds
        timers = [(0, _("Off")), *((seconds, _("{n} s", n=seconds)) for seconds in _TIMERS)]
        ui.canvas.text(_("Turn timer"), (x, y, 200, 46), 18, align=LEFT)
        ui.choice("timer", (x + 210, y, width - 210, 46), timers, self._timer, partial(setattr, self, "_timer"))
        words = _("When it runs out, a bot makes that one decision.")
        ui.canvas.text(words, (x + 210, y + 50, width - 210, 26), 15, MIST, align=LEFT)
        ui.canvas.text(_("Password"), (x, y + 100, 200, 48), 18, align=LEFT)
        ui.entry(
            "password", (x + 210, y + 100, width - 210, 48), self.password, _("None: anyone may come in"), self.back
        )
        ui.canvas.text(_("Hints"), (x, y + 172, 200, 46), 18, align=LEFT)
        switch = [(False, _("Off")), (True, _("On"))]
        ui.choice("hints", (x + 210, y + 172, width - 210, 46), switch, self._hints, partial(setattr, self, "_hints"))
        self.close_button(ui, bounds)
