"""Drawing the panels around the map: the players, the year, the last vote and the offer to rebel."""

from collections import Counter

from pygame import FRect

from tablee.games.lotus.actions import Decline, Rebel
from tablee.games.lotus.json_types import LotusView, SideTotals, Vote
from tablee_client.games.lotus import texts
from tablee_client.games.lotus.animation_state import AnimationState, ShownPhase
from tablee_client.games.lotus.deal_panel import LotusDealPanel
from tablee_client.games.lotus.layout import Layout
from tablee_client.games.lotus.scene_types import SceneBase
from tablee_client.games.lotus.selection import Selection
from tablee_client.language import N_, _, _n
from tablee_client.stage.boxes import around, row
from tablee_client.stage.canvas import LEFT, Canvas
from tablee_client.stage.focus import Spot
from tablee_client.stage.palette import GOLD, GREEN, MIST, NIGHT, PAPER, ROSE, SLATE
from tablee_client.stage.seat_colours import seat_colour
from tablee_client.stage.ui import Ui
from tablee_client.table.common_drawing import counter, emblem, label, plate, step

_STEPS: tuple[tuple[str, tuple[ShownPhase, ...], str], ...] = (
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


def draw_player(ui: Ui, scene: SceneBase, animation: AnimationState, layout: Layout, seat: int, framed: bool) -> None:
    canvas, view, box = ui.canvas, scene.view, layout.player_panels[seat]
    income = view["players"][seat]["income"]
    plate(canvas, box, border=seat_colour(seat) if framed else None)
    emblem(canvas, seat, layout.emblem(seat))
    canvas.text(scene.names[seat], (box.x + 44, box.y + 8, box.w - 52, 28), 17, bold=True, align=LEFT, may_cut=True)
    for name, icon, tip in texts.counters(income):
        place, count = FRect(*layout.counter(seat, name).topleft, 64, 25), animation.count(view, seat, name)
        ui.explain(f"{name}:{seat}", place, tip)
        counter(canvas, icon, count, place, PAPER if count else MIST)
    token = layout.role_token(seat)
    if seat == animation.emperor(view):
        ui.explain("emperor", token, _("The Emperor goes first, breaks ties, and takes a Victory token each year."))
        canvas.sprite("lotus/throne", token)
    if seat == view["leader"]:
        ui.explain("leader", token, _("The leader of the rebellion"))
        canvas.sprite("lotus/lotus", token)


def draw_holdings(ui: Ui, view: LotusView, box: FRect) -> None:
    """Each player's provinces, kind by kind. Whoever has the most of a kind has it ringed."""
    canvas, seats = ui.canvas, range(len(view["players"]))
    held = Counter((each["owner"], each["tile"]) for each in view["provinces"].values())
    kinds = [kind for kind in texts.TILES if kind in view["aid"]]
    plate(canvas, box)
    canvas.text(_("Provinces"), (box.x, box.y + 5, box.w, 24), 15, GOLD, True)
    for seat in seats:
        emblem(canvas, seat, around((box.x + 21, box.y + 84 + 32 * seat), 24))
    width = (box.w - 46) / len(kinds)
    for number, kind in enumerate(kinds):
        column = FRect(box.x + 39 + number * width, box.y + 32, width, box.h - 36)
        ui.explain(f"holdings:{kind}", column, f"{texts.tile(kind)}. {_(texts.POWERS[kind])}")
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


def draw_year(ui: Ui, view: LotusView, animation: AnimationState, layout: Layout) -> None:
    canvas, box, phase, drawn = ui.canvas, layout.year, animation.phase(view), animation.drawn(view)
    plate(canvas, FRect(box.x, box.y, box.w, 34))
    canvas.text(_("Year {n}", n=view["year"]), (box.x, box.y, box.w, 34), 19, GOLD, True)
    present = next((number for number, each in enumerate(_STEPS) if phase in each[1]), len(_STEPS))
    for number, (name, _phases, tip) in enumerate(_STEPS):
        entry_box = FRect(box.x, box.y + 38 + 30.5 * number, box.w, 27)
        ui.explain(f"step:{number}", entry_box, _(tip))
        step(canvas, entry_box, _(name), number, present)
    bag, left = layout.bag, sum(each["owner"] is None for each in view["provinces"].values())
    ui.explain("left", bag, _("The game ends when every province has an owner."))
    plate(canvas, bag, border=GOLD if drawn else None)
    canvas.sprite(f"lotus/tile-{drawn}" if drawn else "lotus/bag", layout.drawn_tile())
    canvas.text(
        _n("{n} province left", "{n} provinces left", left), (bag.x + 62, bag.y, bag.w - 68, bag.h), 16, bold=True
    )


def draw_last_vote(canvas: Canvas, vote: Vote, names: list[str], title: str, box: FRect) -> None:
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
    canvas.text(texts.outcome(vote, names), (box.x + 6, box.bottom - 44, box.w - 12, 40), 14, ROSE, may_cut=True)


def draw_record(ui: Ui, deals: LotusDealPanel, layout: Layout, seat: int) -> None:
    """A player's promises, kept and broken. While a deal is being made, their panel can be pressed."""
    canvas, box, (kept, broken) = ui.canvas, layout.player_panels[seat], deals.book.record(seat)
    if deals.takes_presses and (press := deals.draft.on_player(seat)):
        canvas.glow(box.inflate(-6, -6), 10, strong=ui.spot(Spot(f"deal:player:{seat}", box, press, sound="click")))
    if not kept + broken:
        return
    place, latest = FRect(box.right - 78, box.y + 8, 74, 26), deals.book.latest_verdict(seat)
    tip = _("Promises kept: {kept}. Broken: {broken}.", kept=kept, broken=broken)
    ui.explain(
        f"promises:{seat}",
        place,
        " ".join([tip, *[words for each, judged, words in deals.book.lines() if judged and each.seat == seat][:3]]),
    )
    canvas.panel(place, NIGHT, 8, SLATE)
    for left, icon, count, colour in ((3, "check", kept, GREEN), (38, "close", broken, ROSE)):
        canvas.sprite(f"common/{icon}", (place.x + left, place.y + 6, 14, 14), colour)
        canvas.text(str(count), (place.x + left + 14, place.y, 20, place.h), 15, colour, True, may_cut=True)
    if latest is not None:
        words = _("Promise kept") if latest else _("Promise broken!")
        label(canvas, words, (box.centerx, box.bottom), GREEN if latest else ROSE)


def draw_offer_to_rebel(
    ui: Ui, bonuses: SideTotals, prospects: str, selection: Selection, layout: Layout, lands: float
) -> None:
    """At the end of the map that is further from the height of the player's `lands`."""
    box = around((layout.map.centerx, 0), 680, 156)
    box.y = layout.map.y + 6 if lands > layout.map.centery else layout.map.bottom - box.h - 6
    ui.cover(box)
    ui.canvas.shadow(box)
    ui.canvas.panel(box, NIGHT, 16, GOLD)
    ui.canvas.sprite("lotus/lotus", (box.x + 14, box.y + 36, 84, 84))
    ui.canvas.text(texts.odds(bonuses), (box.x + 104, box.y + 6, box.w - 116, 38), 16)
    ui.canvas.text(prospects, (box.x + 104, box.y + 44, box.w - 116, 44), 17, GOLD, True, may_cut=True)
    rebel, decline = row((box.centerx + 46, box.bottom - 36), 2, 220, 50, 12)
    ui.button("rebel", rebel, _("Lead a rebellion"), selection.press_for(Rebel()), "flag", size=17)
    ui.button("decline", decline, _("Decline"), selection.press_for(Decline()), primary=True)
