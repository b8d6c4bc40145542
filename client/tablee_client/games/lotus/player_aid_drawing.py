"""Drawing the player aid: what each tile is worth."""

from collections.abc import Callable
from typing import Literal

from pygame import FRect

from tablee.games.lotus.json_types import LotusView
from tablee_client.games.lotus import texts
from tablee_client.language import _
from tablee_client.stage import key_labels
from tablee_client.stage.boxes import around
from tablee_client.stage.canvas import LEFT
from tablee_client.stage.focus import Spot
from tablee_client.stage.palette import GOLD, INK, NIGHT, PAPER
from tablee_client.stage.ui import Ui


def draw_aid(ui: Ui, view: LotusView, bounds: FRect, close: Callable[[], object]) -> None:
    canvas, box = ui.canvas, around(bounds.center, 800, 580)
    ui.cover(box)
    ui.spot(Spot("aid-sheet", box, close, rank=3, sound="click", key_label=key_labels.BACK))
    canvas.shadow(box, 16, 8)
    canvas.panel(box, PAPER, 16, GOLD, 3)
    canvas.text(_("Player aid"), (box.x, box.y + 10, box.w, 40), 24, INK, True)
    canvas.sprite("common/close", (box.right - 44, box.y + 16, 26, 26), INK)
    columns: tuple[tuple[Literal["points", "influence", "combat"], str, int], ...] = (
        ("points", _("Points"), 220),
        ("influence", _("Influence a year"), 304),
        ("combat", _("Combat a year"), 388),
    )
    for _key, name, x in columns:
        canvas.text(name, (box.x + x, box.y + 52, 82, 38), 14, INK, True)
    kinds = [kind for kind in texts.TILES if kind in view["aid"]]
    for number, kind in enumerate(kinds):
        entry_box = FRect(box.x + 16, box.y + 94 + 62 * number, box.w - 32, 58)
        canvas.panel(entry_box, "#e8dab8", 10)
        canvas.sprite(f"lotus/tile-{kind}", (entry_box.x + 6, entry_box.y + 4, 50, 50))
        canvas.text(texts.tile(kind), (entry_box.x + 66, entry_box.y + 4, 140, 28), 18, INK, True, LEFT)
        in_bag = _("{n} in the bag", n=view["bag"].get(kind, 0))
        canvas.text(in_bag, (entry_box.x + 66, entry_box.y + 31, 140, 22), 14, INK, align=LEFT)
        for key, _name, x in columns:
            value = view["aid"][kind][key]
            shown = str(value) if key == "points" else f"+{value}" if value else ""
            canvas.text(shown, (box.x + x, entry_box.y, 82, entry_box.h), 22, INK, True)
        canvas.text(_(texts.POWERS[kind]), (box.x + 484, entry_box.y, 290, entry_box.h), 15, INK, align=LEFT)
    for number, (icon, text) in enumerate(
        (
            ("income", _("Everyone takes 10 influence and 2 combat, plus their provinces’ bonuses.")),
            ("dragon", _("A Dragon province is worth 2 more points.")),
            ("victory", _("Victory tokens: 1 point each")),
            ("group", _("The one largest group of neighbouring provinces is worth 3 points.")),
        )
    ):
        y = box.y + 414 + 39 * number
        canvas.disc((box.x + 47, y + 17), 36, NIGHT)
        canvas.sprite(f"lotus/{icon}", around((box.x + 47, y + 17), 27))
        canvas.text(text, (box.x + 82, y, box.w - 100, 34), 16, INK, align=LEFT)
