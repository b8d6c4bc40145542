"""The table of tiles, in the editor of The White Lotus."""

from collections.abc import Callable, Hashable, Sequence
from functools import partial

from msgspec.structs import replace
from pygame import FRect

from tablee.games.lotus.tiles import KINDS
from tablee.packs import limits
from tablee.packs.lotus import TileRow
from tablee_client.games.lotus import texts
from tablee_client.language import N_, _, _n
from tablee_client.stage.boxes import around
from tablee_client.stage.canvas import LEFT
from tablee_client.stage.palette import GOLD, MIST, PAPER, ROW
from tablee_client.stage.ui import Ui

# Each field, with its heading, its picture and its limit.
_COLUMNS = (
    ("count", N_("In the box"), "lotus/bag", limits.TILES_OF_A_KIND),
    ("points", N_("Points"), "lotus/victory", limits.POINTS),
    ("influence", N_("Influence a year"), "lotus/influence", limits.INCOME),
    ("combat", N_("Combat a year"), "lotus/combat", limits.INCOME),
)
_WIDTH = 190


def draw_tiles(
    ui: Ui, bounds: FRect, tiles: Sequence[TileRow], provinces: int, change: Callable[[list[TileRow], Hashable], None]
) -> None:
    canvas, given = ui.canvas, {row.tile: row for row in tiles}
    rows = [given.get(kind, TileRow(kind)) for kind in KINDS]
    left, line = bounds.right - _WIDTH * len(_COLUMNS), min(96, (bounds.h - 110) / len(rows))

    def step(index: int, field: str, by: int) -> None:
        row = replace(rows[index], **{field: getattr(rows[index], field) + by})
        change([*rows[:index], row, *rows[index + 1 :]], (index, field))

    for column, (_field, heading, icon, _most) in enumerate(_COLUMNS):
        canvas.sprite(icon, (left + _WIDTH * column, bounds.y, _WIDTH, 36))
        canvas.text(_(heading), (left + _WIDTH * column, bounds.y + 38, _WIDTH, 24), 16, GOLD, True)
    for index, (kind, row) in enumerate(zip(KINDS, rows, strict=True)):
        box = FRect(bounds.x, bounds.y + 68 + line * index, bounds.w, line - 8)
        canvas.panel(box, ROW, 12)
        canvas.sprite(f"lotus/tile-{kind}", around((box.x + 44, box.centery), 60))
        words = FRect(box.x + 88, box.y + 6, left - box.x - 96, 26)
        canvas.text(texts.tile(kind), words, 20, PAPER, True, LEFT)
        canvas.text(_(texts.POWERS[kind]), (words.x, words.bottom, words.w, box.h - 36), 14, MIST, align=LEFT, top=True)
        for column, (field, _heading, _icon, most) in enumerate(_COLUMNS):
            value, x = getattr(row, field), left + _WIDTH * (column + 0.5)
            canvas.text(str(value), around((x, box.centery), 60, 40), 24, PAPER if value else MIST, True)
            for by, icon in ((-1, "minus"), (1, "plus")):
                press = partial(step, index, field, by) if 0 <= value + by <= most else None
                ui.button(f"{kind}:{field}:{icon}", around((x + 54 * by, box.centery), 44), "", press, icon)
    counts = _n("{n} tile", "{n} tiles", sum(row.count for row in rows)), _n("{n} province", "{n} provinces", provinces)
    words = FRect(bounds.x, bounds.bottom - 34, bounds.w, 34)
    canvas.text(" · ".join(counts) + " · " + _("Each province needs a tile."), words, 16, MIST)
