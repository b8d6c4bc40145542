"""The two camps of a rebellion, each under its head, with its bonus, its members and its sum."""

from collections.abc import Mapping

from pygame import FRect

from tablee.games.lotus.json_types import LotusView, Side, Vote
from tablee_client.language import _
from tablee_client.stage.canvas import LEFT, Canvas
from tablee_client.stage.palette import GOLD, MIST, NIGHT, PAPER, SLATE
from tablee_client.table.common_drawing import counter


def draw_camps(
    canvas: Canvas, bounds: FRect, view: LotusView, vote: Vote | None, totals: Mapping[int, int], outcome: str
) -> None:
    """`totals` has each camp's sum so far, by its head."""
    if not view["bonuses"] or view["leader"] is None:
        return
    camps: tuple[tuple[Side, int, str, str, str], ...] = (
        ("loyalists", view["emperor"], _("Loyalists"), "throne", "palace"),
        ("rebels", view["leader"], _("Rebels"), "lotus", "village"),
    )
    for number, (side, head, name, icon, tile) in enumerate(camps):
        box = FRect(bounds.x + number * (bounds.w / 2 + 4), bounds.y, bounds.w / 2 - 4, bounds.h - 42)
        won = bool(outcome) and vote is not None and vote["type"] == "fought" and vote["won_by"] == side
        canvas.panel(box, NIGHT, 12, GOLD if won else SLATE, 4 if won else 2)
        canvas.sprite(f"lotus/{icon}", (box.x + 8, box.y + 6, 32, 32))
        canvas.text(name, (box.x + 46, box.y + 6, box.w - 126, 32), 22, GOLD if won else PAPER, True, LEFT)
        total = str(totals.get(head, view["bonuses"][side]))
        canvas.text(total, (box.right - 80, box.y, 74, box.h), 46, GOLD if won else PAPER, True, may_cut=True)
        enemy = view["emperor"] + view["leader"] - head
        parts = [(f"lotus/tile-{tile}", view["bonuses"][side])]
        parts += [
            (f"common/emblem-{each['seat']}", each["amount"])
            for each in (vote["orders"] if vote else ())
            if each["target"] == enemy
        ]
        pitch = min(60, (box.w - 86) / len(parts))
        for index, (picture, amount) in enumerate(parts):
            side_length = min(26, pitch * 0.45)
            counter(
                canvas,
                picture,
                amount,
                (box.x + 8 + pitch * index, box.bottom - 21 - side_length / 2, pitch, side_length),
            )
    rule = _("Who strikes the Emperor is a rebel. Who strikes the leader is a loyalist.")
    line = (bounds.x, bounds.bottom - 40, bounds.w, 40)
    canvas.text(outcome or rule, line, 22 if outcome else 16, GOLD if outcome else MIST, bool(outcome), may_cut=True)
