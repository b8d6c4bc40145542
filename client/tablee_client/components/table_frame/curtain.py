"""The curtain behind which a shared screen changes hands."""

from collections.abc import Callable

from pygame import FRect

from tablee_client.language import _
from tablee_client.stage.boxes import around
from tablee_client.stage.canvas import sprite
from tablee_client.stage.easing import clamp, smooth
from tablee_client.stage.palette import GOLD, MIST, NIGHT
from tablee_client.stage.ui import Ui
from tablee_client.table.common_drawing import emblem

_SECONDS = 0.4


class Curtain:
    def __init__(self) -> None:
        self.seat: int | None = None
        # The last seat that was let through.
        self._holder: int | None = None
        self._drawn = 0.0

    @property
    def moving(self) -> bool:
        return 0 < self._drawn < 1

    def advance(self, seconds: float, seat: int | None) -> bool:
        """True as it starts to close."""
        if seat is None and self.seat is not None:
            self._holder = self.seat
        closes, self.seat = seat is not None and self.seat is None, seat
        self._drawn = clamp(self._drawn + (-seconds if seat is None else seconds) / _SECONDS)
        return closes

    def draw(self, ui: Ui, area: FRect, names: list[str], open: Callable[[], None], passed: bool) -> None:
        """A laptop is `passed`, and a television is not."""
        canvas = ui.canvas
        gap = 0 if canvas.reduced_motion else area.w / 2 * (1 - smooth(self._drawn))
        for left in (area.x - gap, area.centerx + gap) if self._drawn else ():
            alpha = self._drawn if canvas.reduced_motion else 1
            canvas.show(sprite("common/curtain"), (left - 1, area.y, area.w / 2 + 2, area.h + 1), alpha)
        if self.seat is None:
            return
        ui.cover()
        if self._drawn == 1:
            name, box = names[self.seat], around(area.center, 600, 370)
            canvas.shadow(box, 22, 8)
            canvas.panel(box, NIGHT, 22, GOLD)
            emblem(canvas, self.seat, (box.centerx - 52, box.y + 30, 104, 104))
            words = (
                _("Pass the screen to {name}", name=name)
                if passed and self.seat != self._holder
                else _("For {name} alone", name=name)
            )
            canvas.text(words, (box.x + 20, box.y + 150, 560, 50), 30, bold=True, may_cut=True)
            canvas.text(_("Everyone else, look away."), (box.x + 20, box.y + 206, 560, 30), 18, MIST)
            place = around((box.centerx, box.bottom - 66), 400, 60)
            ui.button("unveil", place, _("I am {name}", name=name), open, "eye", True, size=22, may_cut=True)
