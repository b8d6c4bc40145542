"""A list that is longer than its box, with buttons to turn its pages."""

from math import ceil

from pygame import FRect

from tablee_client.stage.boxes import around
from tablee_client.stage.ui import Ui


class Pager:
    def __init__(self) -> None:
        self.first = 0

    def rows(self, ui: Ui, key: str, box: FRect, count: int, height: float) -> list[tuple[int, FRect]]:
        fit = int(box.h // height)
        if count > fit:
            fit = int((box.h - 44) // height)
        self.first = max(0, min(self.first, count - fit))
        if count > fit:
            for by, icon, open in ((-fit, "back", self.first > 0), (fit, "next", self.first + fit < count)):

                def turn(by: int = by) -> None:
                    self.first += by

                place = around((box.centerx + (90 if by > 0 else -90), box.bottom - 18), 64, 36)
                ui.button(f"{key}:{icon}", place, "", turn if open else None, icon)
            # Scrolling can stop between pages. The last page is named only at the end.
            pages = ceil(count / max(1, fit))
            page = pages if self.first + fit >= count else self.first // max(1, fit) + 1
            ui.canvas.text(f"{page} / {pages}", around((box.centerx, box.bottom - 18), 110, 30), 15)
        shown = range(self.first, min(count, self.first + fit))
        return [(index, FRect(box.x, box.y + n * height, box.w, height - 8)) for n, index in enumerate(shown)]
