"""The players of a table, side by side on one line."""

from collections.abc import Collection, Sequence

from pygame import FRect

from tablee_client.language import _
from tablee_client.stage.canvas import LEFT, Canvas
from tablee_client.stage.palette import GOLD, MIST, PAPER
from tablee_client.table.common_drawing import emblem


def draw_seat_names(
    canvas: Canvas,
    box: FRect,
    names: Sequence[str],
    colours: Sequence[int] | None,
    scores: Sequence[int] | None = None,
    winners: Collection[int] = (),
) -> None:
    """Each gets a share of the line that suits its length."""
    words = [name or _("free") for name in names]
    needs = [min(150, canvas.measure(each, 14, True).x) + (54 if scores else 32) for each in words]
    x, factor = box.x, min(1.15, box.w / sum(needs))
    for seat, name in enumerate(names):
        width, left = needs[seat] * factor, x + 23
        emblem(canvas, colours[seat] if colours else seat, (x, box.centery - 10, 20, 20), 1 if name else 0.35)
        if seat in winners:
            canvas.sprite("common/crown", (x + 2, box.centery - 22, 16, 14), GOLD)
        if scores:
            left = (
                canvas.text(str(scores[seat]), (left, box.y, 30, box.h), 14, GOLD, True, LEFT, may_cut=True).right + 4
            )
        place = (left, box.y, max(12, x + width - left - 2), box.h)
        canvas.text(words[seat], place, 14, PAPER if name else MIST, seat in winners, LEFT, may_cut=True)
        x += width
