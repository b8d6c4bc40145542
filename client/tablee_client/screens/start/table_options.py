"""What a table can have beside its game: a turn timer, hints and a password."""

from functools import partial
from typing import TYPE_CHECKING

from tablee.engine.game import Json
from tablee_client.language import _
from tablee_client.screens.dialogs import password_field
from tablee_client.screens.screen import Screen
from tablee_client.stage.canvas import LEFT
from tablee_client.stage.palette import MIST
from tablee_client.stage.ui import Ui

if TYPE_CHECKING:
    from tablee_client.app import App

_TIMERS = (15, 30, 60, 120)


class TableOptions(Screen):
    def __init__(self, app: "App") -> None:
        super().__init__(app)
        self.password = password_field()
        self._timer = 0
        self._hints = True

    def chosen(self) -> Json:
        return ({"timer": self._timer} if self._timer else {}) | ({} if self._hints else {"hints": False})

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


def describe(info: Json) -> list[str]:
    """What those who come to a table should know of it."""
    timer = info["options"].get("timer")
    notes = [_("{n} s a decision", n=timer)] * bool(timer) + [_("no hints")] * (info["options"].get("hints") is False)
    return notes + [_("needs a password")] * info["locked"] + [_("from a saved game")] * info["from_record"]
