"""Drawing what is beside the board: the clans, the turn's phases, the limits, and the confirmation."""

from functools import partial

from pygame import FRect

from tablee.games.fondations.actions import EndTurn
from tablee.games.fondations.json_types import Phase
from tablee.games.fondations.state import POINTS, STEPS
from tablee_client.games.fondations import texts
from tablee_client.games.fondations.layout import STOCK, Layout
from tablee_client.games.fondations.scene_types import BaseScene
from tablee_client.games.fondations.selection import Selection
from tablee_client.language import _
from tablee_client.stage.boxes import row
from tablee_client.stage.canvas import LEFT
from tablee_client.stage.palette import GOLD, GREEN, MIST, NIGHT, PAPER, RED, ROSE, SEATS, SLATE
from tablee_client.stage.ui import Ui
from tablee_client.table.common_drawing import counter, emblem, plate, step

_PHASES: tuple[Phase, ...] = ("births", "movement", "actions")


def draw_clan(ui: Ui, scene: BaseScene, layout: Layout, seat: int) -> None:
    canvas, box, player = ui.canvas, layout.clans[seat], scene.view["players"][seat]
    plate(canvas, box, border=SEATS[seat] if scene.view["player"] == seat else None)
    emblem(canvas, seat, (box.x + 10, box.y + 10, 30, 30))
    canvas.text(scene.names[seat], (box.x + 48, box.y + 10, box.w - 56, 30), 18, bold=True, align=LEFT, may_cut=True)
    war = player["war"]
    canvas.sprite("fondations/war" if war else "fondations/peace", (box.x + 12, box.y + 50, 26, 26))
    state = _("At war") if war else _("At peace")
    canvas.text(state, (box.x + 48, box.y + 50, box.w - 56, 26), 17, ROSE if war else GREEN, True, LEFT)
    if war:
        meaning = _("Attacks, besieges and musters armies. Never builds again.")
    else:
        meaning = _("Founds and upgrades. Cannot attack until it has a capital.")
    canvas.text(meaning, (box.x + 12, box.y + 80, box.w - 22, 70), 14, MIST, align=LEFT, top=True)
    canvas.text(_("In stock"), (box.x + 12, box.y + 150, box.w - 24, 22), 14, GOLD, True, LEFT)
    for kind in STOCK:
        place, count = layout.stock(seat, kind), player["stock"][kind]
        place.w += 38 if kind in STOCK[:2] else 26
        ui.explain(f"stock:{seat}:{kind}", place, _(texts.STOCKS[kind]))
        icon = kind if kind in STOCK[:2] else f"icon-{kind}"
        counter(canvas, f"fondations/{icon}-{seat}", count, place, PAPER if count else ROSE)


def draw_phases(ui: Ui, scene: BaseScene, box: FRect) -> None:
    canvas, view = ui.canvas, scene.view
    if view["phase"] in ("lay", "settle"):
        for number, name in enumerate((_("Lay the board"), _("First cities"), _("Play"))):
            step(canvas, FRect(box.x, box.y + 50 * number, box.w, 44), name, number, view["phase"] == "settle")
        return
    present = _PHASES.index(view["phase"]) if view["phase"] in _PHASES else 3
    steps = (
        (_("Births"), "birth", len(view["to_bear"]), 0, _("Each of your cities bears one unit on one of its corners.")),
        (_("Movement"), "step", view["steps"], STEPS, _("Four steps, shared among your pieces.")),
        (_("Actions"), "point", view["points"], POINTS, _("Four points: a building costs 4, and a fight costs 1.")),
    )
    for number, (name, icon, left, most, tip) in enumerate(steps):
        strip = FRect(box.x, box.y + number * (box.h + 6) / 3, box.w, (box.h + 6) / 3 - 6)
        ui.explain(f"step:{number}", strip, tip)
        step(canvas, strip, name, number, present, FRect(strip.x, strip.y + 3, strip.w, 20))
        left = 0 if number < present else left
        for pip, place in enumerate(row((strip.centerx, strip.bottom - 19), max(most, left), 28, 28, 4)):
            canvas.disc(place.center, place.w, NIGHT, alpha=1 if pip < left else 0.3)
            if pip < left:
                canvas.sprite(f"fondations/{icon}", place.inflate(-7, -7))


def draw_blocking(ui: Ui, scene: BaseScene, box: FRect) -> None:
    canvas, view = ui.canvas, scene.view
    limits = view["limits"]
    tip = _(
        "The game is blocked after 50 turns with no tier built or destroyed, when a position stands for the third "
        "time, or after 300 turns. The most tiers then wins."
    )
    ui.explain("blocking", box, tip)
    plate(canvas, box)
    canvas.sprite("fondations/blocked", (box.x + 10, box.y + 8, 20, 20))
    canvas.text(_("Until it is blocked"), (box.x + 36, box.y + 7, box.w - 42, 22), 14, GOLD, True, LEFT)
    counters = (
        (_("Quiet turns"), view["quiet_turns"], limits["quiet_turns"]),
        (_("Same position"), view["repeats"], limits["repeats"]),
        (_("Turns"), view["turn"], limits["turns"]),
    )
    for number, (name, count, most) in enumerate(counters):
        strip, near = FRect(box.x + 12, box.y + 32 + 25 * number, box.w - 24, 19), count / most > 0.65
        canvas.text(name, (strip.x, strip.y, strip.w - 56, strip.h), 14, ROSE if near else MIST, align=LEFT)
        canvas.text(f"{count}/{most}", strip, 14, ROSE if near else PAPER, True, 1)
        canvas.panel((strip.x, strip.bottom, strip.w, 3), SLATE, 1)
        if count:
            canvas.panel((strip.x, strip.bottom, round(strip.w * min(1, count / most)), 3), RED if near else GOLD, 1)


def draw_confirmation(ui: Ui, selection: Selection, layout: Layout) -> None:
    """The pending action with what it would do, or else the button that ends the turn."""
    canvas, action = ui.canvas, selection.pending
    if action is None:
        if selection.legal.may_end:
            spent = not selection.legal.steps and not selection.legal.point_actions
            ui.button("end", layout.button, _("End the turn"), partial(selection.propose, EndTurn()), "check", spent)
        return
    paragraphs = [] if isinstance(action, EndTurn) else [(selection.describe(action), PAPER)]
    paragraphs += [(each, ROSE) for each in selection.warnings(action)]
    heights = [
        min(104, canvas.measure(text, 15, width=layout.confirmation.w - 24).y + 8) for text, _colour in paragraphs
    ]
    box = layout.confirmation.copy()
    box.h = 160 + sum(heights)
    box.bottom = layout.confirmation.bottom
    canvas.shadow(box)
    canvas.panel(box, NIGHT, 14, GOLD)
    canvas.text(_(texts.ACTIONS[action.verb]), (box.x + 8, box.y + 8, box.w - 16, 30), 18, GOLD, True)
    top = box.y + 44
    for (text, colour), height in zip(paragraphs, heights, strict=True):
        canvas.text(text, (box.x + 12, top, box.w - 24, height), 15, colour, top=True)
        top += height
    # Cancel lies where End was, so that a double click confirms nothing.
    cancel = FRect(box.x + 10, box.bottom - 56, box.w - 20, 46)
    ui.button("confirm", cancel.move(0, -54), _("Confirm"), partial(selection.propose, action), "check", True)
    ui.button("cancel", cancel, _("Cancel"), selection.clear)
