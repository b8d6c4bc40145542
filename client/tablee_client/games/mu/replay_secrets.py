"""What a replay of Mū shows of the hands and the hidden Clashes."""

from pygame import FRect

from tablee.games.mu.actions import Pick, parse_action
from tablee.games.mu.json_types import MuSetup, MuView
from tablee.games.mu.read_view import own_seat
from tablee.games.mu.schedule import PROJECT_ROUND
from tablee_client.games.mu import pictures, texts
from tablee_client.language import _
from tablee_client.stage import animations
from tablee_client.stage.boxes import around, row
from tablee_client.stage.canvas import LEFT
from tablee_client.stage.palette import DUSK, MIST, NIGHT, PAPER, SLATE
from tablee_client.stage.seat_colours import seat_colour
from tablee_client.stage.ui import Ui
from tablee_client.table.common_drawing import COMING, emblem, label
from tablee_client.table.scene import FrameAreas, ReplaySecrets


def draw_secrets(
    ui: Ui, secrets: ReplaySecrets[MuView, MuSetup], names: list[str], area: FRect, areas: FrameAreas
) -> None:
    canvas, views = ui.canvas, secrets.views()
    top = areas.prompt.bottom + 7
    whole = FRect(area.x + 8, top, area.w - 16, min(190, area.bottom - top - 5))
    if views[0]["phase"] == "over":
        return
    ui.cover(whole)
    canvas.panel(whole, NIGHT, 14, SLATE, 1)
    lines = zip(secrets.setup["clashes"], views[0]["clashes"], strict=True)
    hidden = [line for line, clash in lines if clash["line"] is None]
    clashes = FRect(whole.right - 96, whole.y + 5, 90, whole.h - 10)
    if hidden:
        canvas.text(_("Face down"), (clashes.x, clashes.y + 4, clashes.w, 40), 14, MIST)
    for line, box in zip(hidden, row((clashes.centerx, clashes.centery + 18), len(hidden), 41, 59, 4), strict=True):
        ui.explain(f"secret:clash:{line}", box, _("A hidden Clash, over {line}.", line=texts.line(line)))
        canvas.show(pictures.clash(line), box)
    width = (whole.w - 5 - 96 * bool(hidden)) / len(views)
    for seat, view in enumerate(views):
        box = FRect(whole.x + 5 + seat * width, whole.y + 5, width - 5, whole.h - 10)
        canvas.panel(box, DUSK, 10, seat_colour(seat), 1)
        emblem(canvas, seat, (box.x + 6, box.y + 3, 20, 20))
        canvas.text(names[seat], (box.x + 31, box.y + 2, box.w - 36, 22), 14, PAPER, True, LEFT, may_cut=True)
        bounds = FRect(box.x + 4, box.y + 25, box.w - 8, box.h - 29)
        _draw_hand(ui, bounds, view, _next_pick(secrets.next_move, seat))


def _next_pick(next_move: tuple[int, str] | None, seat: int) -> Pick | None:
    """The record's next move, if it is a pick by this seat."""
    action = parse_action(next_move[1]) if next_move and next_move[0] == seat else None
    return action if isinstance(action, Pick) else None


def _draw_hand(ui: Ui, bounds: FRect, view: MuView, next_pick: Pick | None) -> None:
    canvas, own, cards = ui.canvas, view["own"], view["cards"]
    assert own is not None
    building = view["players"][own_seat(view)]["building"]
    play, keep = (next_pick.play, next_pick.keep) if next_pick else (building or own["play"], own["keep"])
    hand = [*filter(None, [building]), *own["hand"]]
    if not own["hand"] and own["discarded"]:
        keep = own["discarded"][-1]
        hand.append(keep)
    for id, cell in zip(hand, _cells(bounds, len(hand), view["round"] == PROJECT_ROUND), strict=True):
        picture = pictures.face(cards, id)
        box = picture.within(cell)
        tip = texts.card_tip(cards, id)
        if ui.explain(f"secret:card:{id}", box, tip):
            animations.card(
                canvas, picture, picture.within(around((canvas.box.centerx, canvas.box.centery - 60), 330, 240))
            )
        canvas.show(picture, box)
        if id in (play, keep):
            tag, colour = pictures.tag(id == play, view["pick"])
            alpha = COMING if next_pick else 1
            canvas.panel(box.inflate(4, 4), None, 8, colour, 3, alpha)
            # The two tags may be wider than their cards, so they take different edges.
            centre = (box.centerx, box.bottom - 6 if id == play else box.top + 6)
            label(canvas, tag, centre, colour, alpha=max(alpha, 0.8))


def _cells(bounds: FRect, count: int, wide: bool) -> list[FRect]:
    """One row, or two where that makes wide cards larger."""
    if wide and count > 2 and bounds.w / count < bounds.h * 0.75:
        rows = ((bounds.centery - bounds.h / 4, 2), (bounds.centery + bounds.h / 4, count - 2))
        return [cell for y, n in rows for cell in row((bounds.centerx, y), n, bounds.h * 0.75, bounds.h / 2 - 2, 6)]
    return row(
        bounds.center, count, min(bounds.w / max(1, count) - 4, bounds.h * (1.5 if wide else 1)), bounds.h - 4, 4
    )
