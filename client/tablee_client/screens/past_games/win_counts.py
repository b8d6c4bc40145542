"""Each person's wins, game by game."""

from collections.abc import Mapping

from pygame import FRect

from tablee_client.components.pager import Pager
from tablee_client.games import DESCRIPTORS
from tablee_client.language import _
from tablee_client.stage.boxes import around
from tablee_client.stage.canvas import LEFT, Canvas
from tablee_client.stage.palette import GOLD, MIST, NIGHT, PAPER, ROW
from tablee_client.stage.ui import Ui
from tablee_client.storage.past_games import WinCount

_NAMES = 320
_HEAD = 64


def draw_wins(ui: Ui, bounds: FRect, people: Mapping[str, Mapping[str, WinCount]], pager: Pager, own: str) -> None:
    canvas, names = ui.canvas, list(people)
    width = (bounds.w - _NAMES) / (len(DESCRIPTORS) + 1)
    heads = [(f"{game}/cover", _(descriptor.title)) for game, descriptor in DESCRIPTORS.items()]
    canvas.text(_("Wins, out of games played"), (bounds.x + 16, bounds.y, _NAMES - 16, _HEAD - 8), 16, MIST, align=LEFT)
    for column, (picture, title) in enumerate([*heads, ("common/crown", _("Total"))]):
        words = min(width - 56, canvas.measure(title, 17, True).x)
        left = bounds.x + _NAMES + (column + 0.5) * width - (words + 44) / 2
        canvas.sprite(picture, (left, bounds.y + 4, 36, 48), GOLD)
        canvas.text(title, (left + 44, bounds.y + 4, words, 48), 17, GOLD, True, LEFT)
    for index, box in pager.rows(
        ui, "people", FRect(bounds.x, bounds.y + _HEAD, bounds.w, bounds.h - _HEAD), len(names), 72
    ):
        name = names[index]
        canvas.panel(box, ROW, 14, GOLD if name == own else None)
        canvas.sprite("common/person", (box.x + 16, box.centery - 15, 30, 30), MIST)
        canvas.text(name, (box.x + 58, box.y, _NAMES - 66, box.h), 20, PAPER, True, LEFT, may_cut=True)
        tallies = [people[name].get(game, WinCount(0, 0)) for game in DESCRIPTORS]
        total = WinCount(sum(each.wins for each in tallies), sum(each.played for each in tallies))
        for column, tally in enumerate([*tallies, total]):
            _draw_tally(canvas, FRect(box.x + _NAMES + column * width, box.y, width, box.h), tally)


def _draw_tally(canvas: Canvas, cell: FRect, tally: WinCount) -> None:
    if not tally.played:
        canvas.text("–", cell, 20, MIST)
        return
    words = _("{wins} of {played}", **tally._asdict())
    canvas.text(words, (cell.x, cell.y + 8, cell.w, 32), 20, GOLD if tally.wins else PAPER, True)
    track = around((cell.centerx, cell.bottom - 16), 120, 6)
    canvas.panel(track, NIGHT, 3)
    if tally.wins:
        canvas.panel((track.x, track.y, max(6, track.w * tally.wins / tally.played), track.h), GOLD, 3)
