"""What a replay of The White Lotus shows of the sealed orders and the bag."""

from pygame import FRect

from tablee_client.language import _
from tablee_client.stage.boxes import around, row
from tablee_client.stage.palette import GOLD, MIST, NIGHT, PAPER
from tablee_client.stage.ui import Ui
from tablee_client.table.common_drawing import COMING, emblem
from tablee_client.table.scene import FrameAreas, ReplaySecrets

_NEXT_TILES = 5


def draw_secrets(ui: Ui, secrets: ReplaySecrets, names: list[str], areas: FrameAreas) -> None:
    canvas, views = ui.canvas, secrets.views()
    orders: list[tuple[int, int, int, float]] = []
    for seat, view in enumerate(views):
        if order := view["own"]["order"]:
            orders.append((seat, order["target"], order["amount"], 1))
        elif coming := secrets.coming(seat, "strike", "fight"):
            orders.append((seat, int(coming[0]), int(coming[1]), COMING))
    bag = secrets.setup["bag"]
    tiles = bag[len(bag) - sum(views[0]["bag"].values()) :][:_NEXT_TILES]
    if not orders and not tiles:
        return
    foot = areas.button
    box = FRect(foot.x, 0, foot.w, (68 if tiles else 4) + (30 + 30 * len(orders) if orders else 0))
    box.bottom = foot.bottom
    ui.cover(box)
    canvas.shadow(box)
    canvas.panel(box, NIGHT, 12, GOLD)
    if orders:
        canvas.text(_("Sealed orders"), (box.x, box.y + 6, box.w, 22), 14, GOLD, True)
    for number, (seat, target, amount, alpha) in enumerate(orders):
        line = FRect(box.x + 14, box.y + 30 + 30 * number, box.w - 28, 28)
        tip = _("{name}: {n} against {other}", name=names[seat], n=amount, other=names[target])
        ui.explain(f"secret:order:{seat}", line, tip)
        emblem(canvas, seat, (line.x, line.y + 1, 26, 26), alpha)
        canvas.text(str(amount), (line.x + 34, line.y, 54, 28), 19, PAPER, True, alpha=alpha, may_cut=True)
        canvas.sprite("common/arrow", around((line.right - 52, line.centery), 24), MIST, alpha)
        emblem(canvas, target, (line.right - 26, line.y + 1, 26, 26), alpha)
    if tiles:
        canvas.text(_("Next tiles"), (box.x, box.bottom - 64, box.w, 22), 14, GOLD, True)
    for kind, place in zip(tiles, row((box.centerx, box.bottom - 24), len(tiles), 32, 32, 3), strict=True):
        canvas.sprite(f"lotus/tile-{kind}", place)
