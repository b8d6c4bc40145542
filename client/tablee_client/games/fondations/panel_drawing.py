"""Drawing what is beside the board: the clans, the turn's phases, the limits and the rules in force."""

from pygame import FRect

from tablee.games.fondations.json_types import Phase
from tablee.games.fondations.state import POINTS, STEPS
from tablee_client.games.fondations import texts
from tablee_client.games.fondations.layout import STOCK, Layout
from tablee_client.games.fondations.scene_types import BaseScene
from tablee_client.language import _, _n
from tablee_client.stage.boxes import row
from tablee_client.stage.canvas import LEFT
from tablee_client.stage.palette import GOLD, GREEN, MIST, NIGHT, PAPER, RED, ROSE, SLATE
from tablee_client.stage.seat_colours import seat_colour
from tablee_client.stage.ui import Ui
from tablee_client.table.common_drawing import emblem, plate, step

_PHASES: tuple[Phase, ...] = ("births", "movement", "actions")
# Past this share of a limit, the count turns red.
_NEARLY_BLOCKED = 0.65


def draw_clan(ui: Ui, scene: BaseScene, layout: Layout, seat: int) -> None:
    canvas, box, clan = ui.canvas, layout.clans[seat], scene.view["players"][seat]
    playing, war = scene.view["player"] == seat and scene.view["phase"] != "over", clan["war"]
    if war:
        meaning = _("Attacks, besieges and musters armies. Never builds again.")
    else:
        meaning = _("Founds and upgrades. Cannot attack until it has a capital.")
    ui.explain(f"clan:{seat}", box, meaning)
    canvas.panel(box, NIGHT, 12, seat_colour(seat) if playing else None, 3, alpha=0.94)
    canvas.panel((box.x, box.y, box.w, 38), seat_colour(seat) if playing else SLATE, 12)
    canvas.disc((box.x + 19, box.y + 19), 32, NIGHT)
    emblem(canvas, seat, (box.x + 5, box.y + 5, 28, 28))
    name = (box.x + 39, box.y + 6, box.w - 43, 26)
    canvas.text(scene.names[seat], name, 17, NIGHT if playing else PAPER, True, LEFT, may_cut=True)
    canvas.sprite("fondations/war" if war else "fondations/peace", (box.x + 6, box.y + 44, 28, 28))
    state = _("At war") if war else _("At peace")
    canvas.text(state, (box.x + 37, box.y + 44, box.w - 43, 28), 15, ROSE if war else GREEN, True, LEFT)
    canvas.text(_("In stock"), (box.x + 8, box.y + 77, box.w - 16, 20), 14, MIST, align=LEFT)
    for kind in STOCK:
        icon, count = layout.stock(seat, kind), clan["stock"][kind]
        ui.explain(f"stock:{seat}:{kind}", (icon.topleft, (58, icon.h)), _(texts.STOCKS[kind]))
        canvas.sprite(f"fondations/{kind if kind in STOCK[:2] else f'icon-{kind}'}-{seat}", icon)
        canvas.text(str(count), (icon.right + 1, icon.y, 28, icon.h), 19, PAPER if count else ROSE, True, LEFT)
    note = FRect(box.x, box.bottom + 6, box.w, 58)
    if wait := texts.building_wait(scene.view, seat):
        ui.explain(f"waiting:{seat}", note, _(texts.HOUSE_RULES["late_start"]))
        plate(canvas, note)
        canvas.text(
            _n("No building for {n} more turn", "No building for {n} more turns", wait),
            note.inflate(-10, -4),
            15,
            GOLD,
            True,
        )
    if clan.get("muster_barred"):
        ui.explain(f"barred:{seat}", note, _(texts.HOUSE_RULES["declaration_of_war"]))
        canvas.panel(note, RED, 12)
        canvas.text(_("Misses one muster"), note.inflate(-10, -4), 15, PAPER, True)


def draw_phases(ui: Ui, scene: BaseScene, box: FRect) -> None:
    canvas, view = ui.canvas, scene.view
    strips = [FRect(box.x, box.y + number * (box.h + 6) / 3, box.w, (box.h + 6) / 3 - 6) for number in range(3)]
    if view["phase"] in ("lay", "settle"):
        for number, name in enumerate((_("Lay the board"), _("First cities"), _("Play"))):
            step(canvas, strips[number], name, number, view["phase"] == "settle")
        return
    present = _PHASES.index(view["phase"]) if view["phase"] in _PHASES else 3
    steps = (
        (_("Births"), "birth", len(view["to_bear"]), 0, _("Each of your cities bears one unit on one of its corners.")),
        (_("Movement"), "step", view["steps"], STEPS, _("Four steps, shared among your pieces.")),
        (_("Actions"), "point", view["points"], POINTS, _("Four points: a building costs 4, and a fight costs 1.")),
    )
    for number, (name, icon, left, most, tip) in enumerate(steps):
        strip, left = strips[number], 0 if number < present else left
        ui.explain(f"step:{number}", strip, tip)
        step(canvas, strip, name, number, present, FRect(strip.x, strip.y + 3, strip.w, 20))
        count = max(most, left)
        size = min(27, (strip.w - 8) / max(1, count) - 2)
        for pip, place in enumerate(row((strip.centerx, strip.bottom - 18), count, size, size, 2)):
            canvas.disc(place.center, place.w, NIGHT, alpha=1 if pip < left else 0.3)
            if pip < left:
                canvas.sprite(f"fondations/{icon}", place.inflate(-5, -5))


def draw_blocking(ui: Ui, scene: BaseScene, box: FRect) -> None:
    """The limit that is nearest. A position that stands for the first time is not near."""
    canvas, view, limits = ui.canvas, scene.view, scene.view["limits"]
    counters = [
        (_("Quiet turns"), view["quiet_turns"], limits["quiet_turns"]),
        (_("Turns"), view["turn"], limits["turns"]),
        (_("Same position"), view["repeats"] * (view["repeats"] > 1), limits["repeats"]),
    ]
    tip = _(
        "The game is blocked after 50 turns with no tier built or destroyed, when a position stands for the third "
        "time, or after 300 turns. The most tiers then wins."
    )
    name, count, most = max(counters, key=lambda each: (each[1] / each[2] > _NEARLY_BLOCKED, each is counters[0]))
    near = count / most > _NEARLY_BLOCKED
    ui.explain("blocking", box, tip)
    plate(canvas, box, border=RED if near else None)
    canvas.text(name, (box.x + 3, box.y + 3, box.w - 6, 20), 14, ROSE if near else MIST)
    canvas.sprite("fondations/blocked", (box.x + 20, box.y + 26, 22, 22))
    canvas.text(f"{count}/{most}", (box.x + 46, box.y + 25, box.w - 48, 24), 16, ROSE if near else PAPER, True, LEFT)


def draw_variant(ui: Ui, scene: BaseScene, box: FRect) -> None:
    sentences = texts.house_rules(scene.view.get("house_rules", {}))
    ui.explain("variant", box, " ".join(sentences) or _("The rulebook, with no house rule."))
    plate(ui.canvas, box)
    ui.canvas.text(_("Balanced") if sentences else _("Classic"), box, 14, GOLD, True)
