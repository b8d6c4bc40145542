"""The strip of players along the top of a table."""

from collections.abc import Sequence

from pygame import FRect

from tablee.protocol.server_messages import TableInfo
from tablee_client.language import _
from tablee_client.stage.boxes import around, row
from tablee_client.stage.canvas import LEFT
from tablee_client.stage.palette import DUSK, GOLD, GREEN, MIST, PAPER, ROSE
from tablee_client.stage.seat_colours import seat_colour
from tablee_client.stage.ui import Ui
from tablee_client.table.common_drawing import avatar
from tablee_client.table.scene import ScorePart

_HURRY_SECONDS = 10


def chips(bar: FRect, players: int) -> list[FRect]:
    return row(bar.center, players, min(210, bar.w / players - 6), 44, 6)


def draw_strip(
    ui: Ui,
    bar: FRect,
    info: TableInfo,
    names: list[str],
    scores: list[int],
    to_act: list[int],
    holder: int | None,
    clocks: dict[int, int],
    asked: dict[int, str] | None = None,
    phones: dict[int, bool] | None = None,
    parts: Sequence[ScorePart] = (),
) -> None:
    """`asked` has the question that each seat is answering blind, and `phones` whether each phone is connected."""
    canvas = ui.canvas
    for seat, box in enumerate(chips(bar, len(scores))):
        name, bot = names[seat], info["bots"][seat]
        words, colour = status(info, seat, to_act)
        words = (asked or {}).get(seat, words)
        if seat in clocks and seat in to_act and not bot and seat not in info["away"]:
            words, colour = _("{n} s", n=clocks[seat]), ROSE if clocks[seat] <= _HURRY_SECONDS else colour
        phone = (phones or {}).get(seat)
        if phone is False:
            words, colour = _("phone away"), ROSE
        tip = _("{name}: {status}. Score so far: {score}.", name=name, status=words, score=scores[seat])
        tip += "".join(" " + _("{name}: {words}", name=part.label, words=part.points[seat]) + "." for part in parts)
        ui.explain(f"player:{seat}", box, tip)
        canvas.panel(box, DUSK, 12, seat_colour(seat) if seat == holder else None)
        avatar(canvas, seat, bot, around((box.x + 21, box.centery), 38 if bot else 32))
        canvas.text(name, (box.x + 46, box.y + 3, box.w - 86, 20), 15, PAPER, True, LEFT, may_cut=True)
        icon = "bot" if bot else None if phone is None else "phone"
        if icon:
            canvas.sprite(f"common/{icon}", (box.x + 46, box.y + 24, 15, 15), ROSE if phone is False else MIST)
        left = 64 if icon else 46
        canvas.text(words, (box.x + left, box.y + 22, box.w - left - 34, 19), 14, colour, align=LEFT)
        canvas.text(str(scores[seat]), (box.right - 40, box.y, 36, box.h), 21, GOLD, True)


def status(info: TableInfo, seat: int, to_act: list[int]) -> tuple[str, str]:
    if seat in info["away"]:
        return _("stood in") if info["bots"][seat] else _("away"), ROSE
    if info["bots"][seat] and (people := info.get("people")) and people[seat]:
        return _("stood in"), ROSE
    if seat in to_act:
        return _("thinking"), GOLD
    return (_("bot"), MIST) if info["bots"][seat] else (_("ready"), GREEN)
