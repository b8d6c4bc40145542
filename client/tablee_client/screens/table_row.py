"""A table as one row of a list."""

from collections.abc import Sequence

from pygame import FRect

from tablee_client.games import EDITIONS
from tablee_client.language import _
from tablee_client.stage.canvas import LEFT, Canvas
from tablee_client.stage.palette import GOLD, MIST, PAPER
from tablee_client.table.marks import emblem


def draw_table_row(
    canvas: Canvas, box: FRect, game: str, names: Sequence[str | None], note: str, buttons: float
) -> None:
    """Leaves room for `buttons` at the right."""
    canvas.panel(box, "#2b3559", 14)
    canvas.sprite(f"{game}/cover", (box.x + 12, box.y + 7, 52, box.h - 14))
    left, width = box.x + 78, box.w - 78 - buttons
    title = canvas.text(_(EDITIONS[game].title), (left, box.y + 8, 220, 30), 20, GOLD, True, LEFT)
    note_box = (title.right + 12, box.y + 10, left + width - title.right - 12, 28)
    canvas.text(note, note_box, 15, MIST, align=LEFT, may_cut=True)
    share = min(160, width / len(names))
    for seat, name in enumerate(names):
        x = left + seat * share
        emblem(canvas, seat, (x, box.bottom - 35, 22, 22), 1 if name else 0.35)
        place = (x + 26, box.bottom - 37, share - 30, 26)
        canvas.text(name or _("free"), place, 15, PAPER if name else MIST, align=LEFT, may_cut=True)
