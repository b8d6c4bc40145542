"""Drawing the track of the rounds, with its Clash cards."""

from collections.abc import Sequence

from pygame import FRect

from tablee.games.mu.json_types import MuView
from tablee.games.mu.schedule import PROJECT_ROUND, clash_outcome
from tablee.games.mu.setup import BUILDING_ROUNDS, PICKS
from tablee_client.games.mu import pictures, texts
from tablee_client.games.mu.layout import Layout
from tablee_client.language import _
from tablee_client.stage.boxes import row
from tablee_client.stage.palette import GOLD, NIGHT, RED, SLATE
from tablee_client.stage.ui import Ui
from tablee_client.table.common_drawing import emblem, step

_HARVEST = BUILDING_ROUNDS + 1


def draw_track(ui: Ui, layout: Layout, view: MuView, names: Sequence[str]) -> None:
    canvas = ui.canvas
    present = _HARVEST if view["phase"] == "over" else view["round"]
    for number, name in enumerate((_("Projects"), "I", "II", "III", _("Harvest"))):
        box = layout.step(number)
        if number == PROJECT_ROUND:
            tip = _("Three picks of Projects. Cards pass to the left.")
        elif number == _HARVEST:
            tip = _("The cities are fed, and the score is counted.")
        else:
            tip = _("Building round {n}: three picks, then its Clashes.", n=number)
        ui.explain(f"step:{number}", box, tip)
        bounds = FRect(box.x + 2, box.y + 6, box.w - 4 - (0, 40, 80, 80, 0)[number], 34)
        step(canvas, box, name, number, present, bounds)
        for pick in range(PICKS if number == present < _HARVEST else 0):
            canvas.disc(
                (bounds.centerx + min(9, bounds.w / 2.6) * (pick - 1), box.bottom - 13),
                min(7, bounds.w / 2.8),
                NIGHT,
                alpha=1 if pick <= view["pick"] else 0.25,
            )
    for number, clash in enumerate(view["clashes"]):
        box = layout.clash(number)
        ui.explain(f"clash:{number}", box, texts.clash_tip(clash, names))
        if not clash["forces"]:
            canvas.show(pictures.clash(clash["line"]), box)
            continue
        # Its winners stand on gold, and its losers on red.
        for half, (seats, colour) in enumerate(zip(clash_outcome(clash["forces"]), (GOLD, RED), strict=True)):
            part = FRect(box.x, box.y + half * box.h / 2, box.w, box.h / 2)
            canvas.panel(part, colour if seats else SLATE, 6)
            for seat, place in zip(
                seats, row(part.center, len(seats), 21, 21, 14 / max(1, len(seats) - 1) - 21), strict=True
            ):
                emblem(canvas, seat, place)
