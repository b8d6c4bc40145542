"""Drawing what stands beside the board: the clans, the turn's track, and the question before an action."""

from functools import partial

from pygame import FRect

from tablee_client.games.fondations import words
from tablee_client.games.fondations.choices import Choices
from tablee_client.games.fondations.layout import STOCK, Layout
from tablee_client.language import _
from tablee_client.stage.boxes import row
from tablee_client.stage.canvas import LEFT
from tablee_client.stage.palette import GOLD, GREEN, MIST, NIGHT, PAPER, RED, ROSE, SEATS, SLATE
from tablee_client.stage.ui import Ui
from tablee_client.table.common_drawing import counter, emblem, plate, step
from tablee_client.table.scene import Scene

_PHASES = ("births", "movement", "actions")


def draw_clan(ui: Ui, scene: Scene, layout: Layout, seat: int) -> None:
    canvas, box, player = ui.canvas, layout.clans[seat], scene.view["players"][seat]
    plate(canvas, box, border=SEATS[seat] if scene.view["player"] == seat else None)
    emblem(canvas, seat, (box.x + 10, box.y + 10, 30, 30))
    canvas.text(scene.names[seat], (box.x + 48, box.y + 10, box.w - 56, 30), 18, bold=True, align=LEFT, may_cut=True)
    war = player["war"]
    canvas.sprite("fondations/war" if war else "fondations/peace", (box.x + 12, box.y + 50, 26, 26))
    state = _("At war") if war else _("At peace")
    canvas.text(state, (box.x + 48, box.y + 50, box.w - 56, 26), 17, ROSE if war else GREEN, True, LEFT)
    if war:
        means = _("Attacks, besieges and musters armies. Never builds again.")
    else:
        means = _("Founds and upgrades. Cannot attack until it has a capital.")
    canvas.text(means, (box.x + 12, box.y + 80, box.w - 22, 70), 14, MIST, align=LEFT, top=True)
    canvas.text(_("In stock"), (box.x + 12, box.y + 150, box.w - 24, 22), 14, GOLD, True, LEFT)
    for kind in STOCK:
        place, count = layout.stock(seat, kind), player["stock"][kind]
        place.w += 38 if kind in STOCK[:2] else 26
        ui.explain(f"stock:{seat}:{kind}", place, _(words.STOCKS[kind]))
        icon = kind if kind in STOCK[:2] else f"icon-{kind}"
        counter(canvas, f"fondations/{icon}-{seat}", count, place, PAPER if count else ROSE)


def draw_track(ui: Ui, scene: Scene, box: FRect) -> None:
    canvas, view = ui.canvas, scene.view
    if view["phase"] in ("lay", "settle"):
        for number, name in enumerate((_("Lay the board"), _("First cities"), _("Play"))):
            step(canvas, FRect(box.x, box.y + 50 * number, box.w, 44), name, number, view["phase"] == "settle")
        return
    present = _PHASES.index(view["phase"]) if view["phase"] in _PHASES else 3
    steps = (
        (_("Births"), "birth", len(view["to_bear"]), 0, _("Each of your cities bears one unit on one of its corners.")),
        (_("Movement"), "step", view["steps"], 4, _("Four steps, shared among your pieces.")),
        (_("Actions"), "point", view["points"], 4, _("Four points: a building costs 4, and a fight costs 1.")),
    )
    for number, (name, icon, left, most, tip) in enumerate(steps):
        line = FRect(box.x, box.y + number * (box.h + 6) / 3, box.w, (box.h + 6) / 3 - 6)
        ui.explain(f"step:{number}", line, tip)
        step(canvas, line, name, number, present, FRect(line.x, line.y + 3, line.w, 20))
        left = 0 if number < present else left
        for pip, place in enumerate(row((line.centerx, line.bottom - 19), max(most, left), 28, 28, 4)):
            canvas.disc(place.center, place.w, NIGHT, alpha=1 if pip < left else 0.3)
            if pip < left:
                canvas.sprite(f"fondations/{icon}", place.inflate(-7, -7))


def draw_blocking(ui: Ui, scene: Scene, box: FRect) -> None:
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
    lines = (
        (_("Quiet turns"), view["quiet_turns"], limits["quiet_turns"]),
        (_("Same position"), view["repeats"], limits["repeats"]),
        (_("Turns"), view["turn"], limits["turns"]),
    )
    for number, (name, count, most) in enumerate(lines):
        line, near = FRect(box.x + 12, box.y + 32 + 25 * number, box.w - 24, 19), count / most > 0.65
        canvas.text(name, (line.x, line.y, line.w - 56, line.h), 14, ROSE if near else MIST, align=LEFT)
        canvas.text(f"{count}/{most}", line, 14, ROSE if near else PAPER, True, 1)
        canvas.panel((line.x, line.bottom, line.w, 3), SLATE, 1)
        if count:
            canvas.panel((line.x, line.bottom, round(line.w * min(1, count / most)), 3), RED if near else GOLD, 1)


def draw_question(ui: Ui, choices: Choices, layout: Layout) -> None:
    """The pending action with what it would do, or else the button that ends the turn."""
    canvas, action = ui.canvas, choices.pending
    if action is None:
        if choices.options("end"):
            spent = not choices.options("move") and not choices.actions()
            ui.button("end", layout.button, _("End the turn"), partial(choices.propose, "end"), "check", spent)
        return
    told = [(choices.describe(action), PAPER)] * (action != "end") + [(each, ROSE) for each in choices.warnings(action)]
    heights = [min(104, canvas.measure(text, 15, width=layout.question.w - 24).y + 8) for text, _colour in told]
    box = layout.question.copy()
    box.h = 160 + sum(heights)
    box.bottom = layout.question.bottom
    canvas.shadow(box)
    canvas.panel(box, NIGHT, 14, GOLD)
    canvas.text(_(words.ACTIONS[action.split()[0]]), (box.x + 8, box.y + 8, box.w - 16, 30), 18, GOLD, True)
    top = box.y + 44
    for (text, colour), height in zip(told, heights, strict=True):
        canvas.text(text, (box.x + 12, top, box.w - 24, height), 15, colour, top=True)
        top += height
    # Cancel lies where End was, so that a double click confirms nothing.
    cancel = FRect(box.x + 10, box.bottom - 56, box.w - 20, 46)
    ui.button("confirm", cancel.move(0, -54), _("Confirm"), partial(choices.propose, action), "check", True)
    ui.button("cancel", cancel, _("Cancel"), choices.let_go)
