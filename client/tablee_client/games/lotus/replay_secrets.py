"""What a replay of The White Lotus shows of the sealed orders and the bag."""

from pygame import FRect

from tablee.games.lotus.actions import OrderAction, parse_action
from tablee.games.lotus.json_types import LotusSetup, LotusView
from tablee_client.language import _
from tablee_client.stage.boxes import around, row
from tablee_client.stage.palette import GOLD, MIST, NIGHT, PAPER
from tablee_client.stage.ui import Ui
from tablee_client.table.common_drawing import COMING, emblem
from tablee_client.table.scene import FrameAreas, ReplaySecrets

_NEXT_TILES = 5


def draw_secrets(ui: Ui, secrets: ReplaySecrets[LotusView, LotusSetup], names: list[str], areas: FrameAreas) -> None:
    canvas, views = ui.canvas, secrets.views()
    orders: list[tuple[int, int, int, float]] = []
    next_seat, next_action = secrets.next_move or (None, "")
    for seat, view in enumerate(views):
        if view["own"] and (order := view["own"]["order"]):
            orders.append((seat, order["target"], order["amount"], 1))
        elif seat == next_seat and isinstance(coming := parse_action(next_action), OrderAction):
            orders.append((seat, coming.target, coming.amount, COMING))
    bag = secrets.setup["bag"]
    tiles = bag[len(bag) - sum(views[0]["bag"].values()) :][:_NEXT_TILES]
    if not orders and not tiles:
        return
    button = areas.button
    box = FRect(button.x, 0, button.w, (68 if tiles else 4) + (30 + 30 * len(orders) if orders else 0))
    box.bottom = button.bottom
    ui.cover(box)
    canvas.shadow(box)
    canvas.panel(box, NIGHT, 12, GOLD)
    if orders:
        canvas.text(_("Sealed orders"), (box.x, box.y + 6, box.w, 22), 14, GOLD, True)
    for number, (seat, target, amount, alpha) in enumerate(orders):
        entry_box = FRect(box.x + 14, box.y + 30 + 30 * number, box.w - 28, 28)
        tip = _("{name}: {n} against {other}", name=names[seat], n=amount, other=names[target])
        ui.explain(f"secret:order:{seat}", entry_box, tip)
        emblem(canvas, seat, (entry_box.x, entry_box.y + 1, 26, 26), alpha)
        canvas.text(str(amount), (entry_box.x + 34, entry_box.y, 54, 28), 19, PAPER, True, alpha=alpha, may_cut=True)
        canvas.sprite("common/arrow", around((entry_box.right - 52, entry_box.centery), 24), MIST, alpha)
        emblem(canvas, target, (entry_box.right - 26, entry_box.y + 1, 26, 26), alpha)
    if tiles:
        canvas.text(_("Next tiles"), (box.x, box.bottom - 64, box.w, 22), 14, GOLD, True)
    for kind, place in zip(tiles, row((box.centerx, box.bottom - 24), len(tiles), 32, 32, 3), strict=True):
        canvas.sprite(f"lotus/tile-{kind}", place)
