"""A table as one row of a list."""

from collections.abc import Sequence

from pygame import FRect

from tablee import Result
from tablee.protocol.server_messages import TableSummary
from tablee_client.games import DESCRIPTORS
from tablee_client.language import _
from tablee_client.network.namesakes import distinct
from tablee_client.stage.boxes import around
from tablee_client.stage.canvas import LEFT, Canvas
from tablee_client.stage.palette import GOLD, MIST, PAPER, ROW
from tablee_client.table.common_drawing import avatar


def draw_table_row(
    canvas: Canvas,
    box: FRect,
    game: str,
    names: Sequence[str | None],
    note: str,
    buttons: float,
    result: Result | None = None,
    bots: Sequence[str | None] = (),
) -> None:
    """Leaves space for `buttons` at the right. With a result, each name has its score and each winner a crown."""
    canvas.panel(box, ROW, 14)
    canvas.sprite(f"{game}/cover", (box.x + 12, box.y + 7, 52, box.h - 14))
    left, width = box.x + 78, box.w - 78 - buttons
    title = canvas.text(_(DESCRIPTORS[game].title), (left, box.y + 4, 220, 28), 20, GOLD, True, LEFT)
    note_box = (title.right + 12, box.y + 6, left + width - title.right - 12, 26)
    canvas.text(note, note_box, 15, MIST, align=LEFT, may_cut=True)
    share = min(190 if result else 160, width / len(names))
    for seat, name in enumerate(distinct([name or "" for name in names])):
        x = left + seat * share
        bot = bots[seat] if seat < len(bots) else None
        avatar(canvas, seat, bot, around((x + 9, box.bottom - 19), 28 if bot else 22), 1 if name else 0.35)
        place = FRect(x + 32, box.bottom - 32, share - 36, 26)
        won = result is not None and seat in result.winners
        if result:
            score = canvas.text(str(result.scores[seat]), place, 15, GOLD, True, LEFT, may_cut=True)
            place.update(score.right + 5, place.y, place.w - score.w - 5, place.h)
        if won:
            canvas.sprite("common/crown", (x + 1, box.bottom - (44 if bot else 42), 16, 14), GOLD)
        canvas.text(name or _("free"), place, 15, PAPER if name else MIST, won, LEFT, may_cut=True)


def table_notes(info: TableSummary) -> list[str]:
    """What those who come to a table should know of it."""
    timer = info["options"].get("timer")
    notes = (
        _game_notes(info)
        + [_("{n} s a decision", n=timer)] * bool(timer)
        + [_("no hints")] * (info["options"].get("hints") is False)
    )
    return notes + [_("needs a password")] * info["locked"] + [_("from a saved game")] * info["from_record"]


def _game_notes(info: TableSummary) -> list[str]:
    """Its variant and its map."""
    descriptor, options = DESCRIPTORS[info["game"]], info["options"]
    variants = [each.name for each in descriptor.variants() if each.value == options.get("variant", "classic")]
    maps = [each.name for each in descriptor.maps(info["players"], False) if each.value == options.get("map")]
    if pack := info.get("pack"):
        return [*variants, _("pack “{name}”", name=pack)]
    if info.get("own_content"):
        return [_("with a saved game’s cards or map")]
    return [] if info["from_record"] else variants + maps


def table_title(info: TableSummary) -> str:
    title = _(DESCRIPTORS[info["game"]].title)
    return f"{name} · {title}" if (name := info.get("name")) else title
