"""The pictures of Dragon cards, and of cards of influence or combat."""

from tablee.games.lotus.json_types import Currency
from tablee_client.stage.boxes import around
from tablee_client.stage.canvas import Canvas, Picture, painted
from tablee_client.stage.palette import INK
from tablee_client.stage.seat_colours import seat_colour
from tablee_client.table.common_drawing import emblem

CARD = (56, 80)


def dragon_card(target: int) -> Picture:
    def paint(canvas: Canvas) -> None:
        canvas.sprite("lotus/dragon-card", canvas.box, seat_colour(target))
        emblem(canvas, target, around((70, 100), 72))

    return painted(("dragon card", seat_colour(target)), (140, 200), paint)


def amount_card(currency: Currency, amount: int) -> Picture:
    def paint(canvas: Canvas) -> None:
        canvas.sprite(f"lotus/{currency}-card", canvas.box)
        canvas.text(str(amount), around((70, 99), 84, 90), 64, INK, True)

    return painted(("amount card", currency, amount), (140, 200), paint)
