"""One game of a person's history, as a row."""

from pygame import FRect

from tablee.bots.rivals import RIVALS
from tablee_client.components.outcome_texts import outcome_text, time_text
from tablee_client.components.rival_drawing import draw_change
from tablee_client.language import _, listed
from tablee_client.stage import sprites
from tablee_client.stage.boxes import around
from tablee_client.stage.canvas import LEFT, RIGHT, Canvas
from tablee_client.stage.palette import GOLD, MIST, NIGHT, PAPER, ROW
from tablee_client.storage.career import Outcome
from tablee_client.storage.game_notes import not_rated
from tablee_client.table.bot_names import level_name


def draw_outcome(canvas: Canvas, box: FRect, outcome: Outcome) -> None:
    """It leaves space for a small button at the right."""
    canvas.panel(box, ROW, 14, GOLD if outcome.won else None, 1)
    bots = dict(enumerate(outcome.notes.bots))
    others = [(name, bots.get(seat)) for seat, name in enumerate(outcome.names) if seat != outcome.seat]
    face = around((box.x + 38, box.centery), 54)
    if portrait := next((f"bots/{bot}" for _name, bot in others if sprites.exists(f"bots/{bot}")), None):
        canvas.sprite(portrait, face)
    else:
        canvas.disc(face.center, face.w, NIGHT)
        canvas.sprite("common/person", face.inflate(-24, -24), MIST)
    names = listed(list(dict.fromkeys(_opponent(*each) for each in others)))
    line = FRect(box.x + 76, box.y + 8, box.w - 76 - 200, 28)
    ending = canvas.text(outcome_text(outcome), line, 18, GOLD if outcome.won else PAPER, True, LEFT)
    rest = (ending.right + 8, line.y + 1, line.right - ending.right - 8 + 130 * (not outcome.after), line.h)
    canvas.text(_("against {names}", names=names), rest, 16, align=LEFT, may_cut=True)
    notes = [time_text(outcome.time), *[_("Daily deal")] * bool(outcome.notes.daily)]
    if outcome.after:
        canvas.text(str(outcome.after.points), (box.right - 198, box.y, 64, box.h), 21, PAPER, True, RIGHT)
        draw_change(canvas, (box.right - 97, box.centery), outcome.change, 15)
    else:
        notes.append(not_rated(outcome.notes.marks))
        line.w += 130
    canvas.text(" · ".join(notes), line.move(0, 25), 14, MIST, align=LEFT, may_cut=True)


def _opponent(name: str, bot: str | None) -> str:
    return name if bot is None else f"{name} ({_('bot') if bot in RIVALS else level_name(bot)})"
