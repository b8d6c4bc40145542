"""Drawing what stands beside the map: the princes, the year, the last vote and the player aid."""

from collections import Counter
from collections.abc import Callable

from pygame import FRect

from tablee.engine.json_types import Event, View
from tablee_client.games.lotus import words
from tablee_client.games.lotus.layout import Layout
from tablee_client.language import N_, _, _n
from tablee_client.stage import bindings
from tablee_client.stage.boxes import around
from tablee_client.stage.canvas import LEFT, Canvas
from tablee_client.stage.focus import Spot
from tablee_client.stage.palette import GOLD, INK, MIST, NIGHT, PAPER, ROSE, SEATS, SLATE
from tablee_client.stage.ui import Ui
from tablee_client.table.common_drawing import counter, emblem, plate, step
from tablee_client.table.scene import Scene

_STEPS = (
    (
        N_("Claims"),
        ("claim",),
        N_("In turn, each puts a marker on an open province: three each, and more with paddies."),
    ),
    (
        N_("Conflicts"),
        ("resolve", "strike", "expel"),
        N_("A lone marker takes its province. Rivals fight with influence until one is left."),
    ),
    (N_("Privilege"), ("privilege",), N_("The Emperor takes a Victory token.")),
    (
        N_("Rebellion"),
        ("offer", "fight", "seize"),
        N_("A player with a village may lead a rebellion. Its winners seize provinces."),
    ),
    (N_("Income"), ("income",), N_("Everyone takes 10 influence and 2 combat, plus their provinces’ bonuses.")),
    (N_("New provinces"), ("lay",), N_("Each lays one tile, and one more for each temple.")),
)


def draw_prince(ui: Ui, scene: Scene, layout: Layout, seat: int) -> None:
    canvas, view, box = ui.canvas, scene.view, layout.princes[seat]
    player, income = view["players"][seat], view["players"][seat]["income"]
    plate(canvas, box, border=SEATS[seat] if seat in view["to_act"] else None)
    emblem(canvas, seat, layout.emblem(seat))
    canvas.text(scene.names[seat], (box.x + 44, box.y + 8, box.w - 52, 28), 17, bold=True, align=LEFT, may_cut=True)
    for what, icon, tip in (
        ("influence", "influence", _("Influence, spent in conflicts. Next income: {n}.", n=income["influence"])),
        ("combat", "combat", _("Combat, spent in rebellions. Next income: {n}.", n=income["combat"])),
        ("markers", "marker", _("Claim markers still to place this year")),
        ("victories", "victory", _("Victory tokens: 1 point each")),
    ):
        place = FRect(*layout.purse(seat, what).topleft, 64, 25)
        ui.explain(f"{what}:{seat}", place, tip)
        counter(canvas, f"lotus/{icon}", player[what], place, PAPER if player[what] else MIST)
    for role, icon, tip in (
        ("emperor", "throne", _("The Emperor goes first, breaks ties, and takes a Victory token each year.")),
        ("leader", "lotus", _("The leader of the rebellion")),
    ):
        if view[role] == seat:
            ui.explain(role, layout.rank(seat), tip)
            canvas.sprite(f"lotus/{icon}", layout.rank(seat))


def draw_holdings(ui: Ui, view: View, box: FRect) -> None:
    """Each prince's provinces, kind by kind. Whoever has the most of a kind has it ringed."""
    canvas, seats = ui.canvas, range(len(view["players"]))
    held = Counter((each["owner"], each["tile"]) for each in view["provinces"].values())
    kinds = [kind for kind in words.TILES if kind in view["aid"]]
    plate(canvas, box)
    canvas.text(_("Provinces"), (box.x, box.y + 5, box.w, 24), 15, GOLD, True)
    for seat in seats:
        emblem(canvas, seat, around((box.x + 21, box.y + 84 + 32 * seat), 24))
    width = (box.w - 46) / len(kinds)
    for number, kind in enumerate(kinds):
        column = FRect(box.x + 39 + number * width, box.y + 32, width, box.h - 36)
        ui.explain(f"holdings:{kind}", column, f"{words.tile(kind)}. {_(words.POWERS[kind])}")
        canvas.sprite(f"lotus/tile-{kind}", (column.x + 1, column.y, width - 2, 32))
        counts = [held[seat, kind] for seat in seats]
        for seat, count in enumerate(counts):
            cell = around((column.centerx, box.y + 84 + 32 * seat), 28)
            if not count:
                canvas.disc(cell.center, 6, SLATE)
                continue
            if count > sorted(counts)[-2]:
                canvas.disc(cell.center, 28, None, GOLD)
            canvas.text(str(count), cell, 16, bold=True)


def draw_year(ui: Ui, view: View, layout: Layout) -> None:
    canvas, box = ui.canvas, layout.year
    plate(canvas, FRect(box.x, box.y, box.w, 34))
    canvas.text(_("Year {n}", n=view["year"]), (box.x, box.y, box.w, 34), 19, GOLD, True)
    present = next((number for number, each in enumerate(_STEPS) if view["phase"] in each[1]), len(_STEPS))
    for number, (name, _phases, tip) in enumerate(_STEPS):
        line = FRect(box.x, box.y + 38 + 30.5 * number, box.w, 27)
        ui.explain(f"step:{number}", line, _(tip))
        step(canvas, line, _(name), number, present)
    bag, left = layout.bag, sum(each["owner"] is None for each in view["provinces"].values())
    ui.explain("left", bag, _("The game ends when every province has an owner."))
    plate(canvas, bag, border=GOLD if view["drawn"] else None)
    canvas.sprite(f"lotus/tile-{view['drawn']}" if view["drawn"] else "lotus/bag", layout.drawn_tile())
    canvas.text(
        _n("{n} province left", "{n} provinces left", left), (bag.x + 62, bag.y, bag.w - 68, bag.h), 16, bold=True
    )


def draw_last_vote(canvas: Canvas, vote: Event, names: list[str], title: str, box: FRect) -> None:
    box = FRect(box.x, box.y, box.w, 76 + 23 * len(vote["orders"]))
    plate(canvas, box)
    canvas.text(title, (box.x + 6, box.y + 5, box.w - 12, 22), 14, GOLD, True)
    icon = "lotus/combat" if vote["type"] == "fought" else "lotus/influence"
    for number, order in enumerate(vote["orders"]):
        y = box.y + 30 + 23 * number
        emblem(canvas, order["seat"], (box.x + 24, y, 21, 21))
        counter(canvas, icon, order["amount"], (box.x + 56, y + 1, 54, 19))
        canvas.sprite("common/arrow", (box.x + 114, y + 1, 19, 19), MIST)
        emblem(canvas, order["target"], (box.x + 146, y, 21, 21))
    canvas.text(words.outcome(vote, names), (box.x + 6, box.bottom - 44, box.w - 12, 40), 14, ROSE, may_cut=True)


def draw_aid(ui: Ui, view: View, bounds: FRect, close: Callable[[], object]) -> None:
    canvas, box = ui.canvas, around(bounds.center, 800, 580)
    ui.cover(box)
    ui.spot(Spot("aid-sheet", box, close, rank=3, sound="click", binding=bindings.BACK))
    canvas.shadow(box, 16, 8)
    canvas.panel(box, PAPER, 16, GOLD, 3)
    canvas.text(_("Player aid"), (box.x, box.y + 10, box.w, 40), 24, INK, True)
    canvas.sprite("common/close", (box.right - 44, box.y + 16, 26, 26), INK)
    columns = (
        ("points", _("Points"), 220),
        ("influence", _("Influence a year"), 304),
        ("combat", _("Combat a year"), 388),
    )
    for _key, name, x in columns:
        canvas.text(name, (box.x + x, box.y + 52, 82, 38), 14, INK, True)
    kinds = [kind for kind in words.TILES if kind in view["aid"]]
    for number, kind in enumerate(kinds):
        line = FRect(box.x + 16, box.y + 94 + 62 * number, box.w - 32, 58)
        canvas.panel(line, "#e8dab8", 10)
        canvas.sprite(f"lotus/tile-{kind}", (line.x + 6, line.y + 4, 50, 50))
        canvas.text(words.tile(kind), (line.x + 66, line.y + 4, 140, 28), 18, INK, True, LEFT)
        in_bag = _("{n} in the bag", n=view["bag"].get(kind, 0))
        canvas.text(in_bag, (line.x + 66, line.y + 31, 140, 22), 14, INK, align=LEFT)
        for key, _name, x in columns:
            value = view["aid"][kind][key]
            shown = str(value) if key == "points" else f"+{value}" if value else ""
            canvas.text(shown, (box.x + x, line.y, 82, line.h), 22, INK, True)
        canvas.text(_(words.POWERS[kind]), (box.x + 484, line.y, 290, line.h), 15, INK, align=LEFT)
    for number, (icon, text) in enumerate(
        (
            ("income", _(_STEPS[4][2])),
            ("dragon", _("A Dragon province is worth 2 more points.")),
            ("victory", _("Victory tokens: 1 point each")),
            ("group", _("The one largest group of neighbouring provinces is worth 3 points.")),
        )
    ):
        y = box.y + 414 + 39 * number
        canvas.disc((box.x + 47, y + 17), 36, NIGHT)
        canvas.sprite(f"lotus/{icon}", around((box.x + 47, y + 17), 27))
        canvas.text(text, (box.x + 82, y, box.w - 100, 34), 16, INK, align=LEFT)
