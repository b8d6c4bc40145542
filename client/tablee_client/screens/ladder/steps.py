"""The rivals on their rising steps."""

from collections.abc import Callable
from functools import partial

from pygame import FRect

from tablee.bots.rivals import RIVALS, Rival
from tablee_client.language import _
from tablee_client.stage.boxes import around
from tablee_client.stage.focus import Spot
from tablee_client.stage.palette import GOLD, GREEN, MIST, NIGHT, PAPER, SLATE, mix
from tablee_client.stage.ui import Ui
from tablee_client.storage.career import Career
from tablee_client.storage.ratings import bot_ratings
from tablee_client.table.bot_names import level_name
from tablee_client.table.common_drawing import label

_LOWEST, _RISE = 62, 29
_FACE = 82


def draw_steps(ui: Ui, box: FRect, game: str, career: Career, chosen: Rival, choose: Callable[[Rival], object]) -> None:
    canvas, pitch, reached = ui.canvas, (box.w - 20) / len(RIVALS), RIVALS.index(career.next_rival)
    for number, rival in enumerate(RIVALS):
        height = _LOWEST + _RISE * number
        step = FRect(box.x + 13 + pitch * number, box.bottom - 12 - height, pitch - 6, height)
        face = around((step.centerx, step.y - _FACE / 2 - 2), _FACE)
        pointed = ui.spot(Spot(f"rival:{rival}", step.union(face), partial(choose, rival), sound="click"))
        stone = mix(SLATE, GOLD, 0.3) if number <= reached else SLATE
        canvas.panel(step, mix(stone, NIGHT, 0.35), 8)
        canvas.panel((step.x, step.y, step.w - 8, step.h), stone, 8)
        canvas.panel((step.x - 2, step.y, step.w + 4, 9), GOLD if number <= reached else mix(SLATE, MIST, 0.5), 4)
        canvas.text(level_name(rival), (step.x + 2, step.y + 12, step.w - 8, 24), 16, PAPER, True)
        if rating := bot_ratings(game).get(rival):
            canvas.text(str(round(rating)), (step.x, step.y + 35, step.w - 4, 22), 15, mix(MIST, PAPER, 0.5))
        face.y -= 4 * pointed
        if rival == chosen:
            canvas.glow(face, _FACE / 2, strong=True)
        canvas.sprite(f"bots/{rival}", face)
        if number > reached and rival != chosen and not pointed:
            canvas.disc(face.center, _FACE, NIGHT, alpha=0.35)
        if rival in career.beaten:
            badge = around((face.right - 11, face.bottom - 13), 28)
            canvas.disc(badge.center, badge.w, GREEN, NIGHT)
            canvas.sprite("common/check", badge.inflate(-11, -11), NIGHT)
        elif number == reached:
            label(canvas, _("Next rival"), (step.centerx, face.y - 18))
