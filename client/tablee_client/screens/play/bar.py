"""The bar along the top of a table: its buttons, and the players between them."""

from functools import partial
from typing import TYPE_CHECKING

from pygame import FRect

from tablee_client.language import _
from tablee_client.screens.play.strip import chips, draw_strip
from tablee_client.stage import bindings
from tablee_client.stage.palette import NIGHT, PAPER, RED
from tablee_client.stage.ui import Press, Ui

if TYPE_CHECKING:
    from tablee_client.screens.play.table import TableScreen

HEIGHT = 52
_PITCH = 52


def draw_bar(ui: Ui, table: "TableScreen") -> None:
    bar = FRect(0, 0, ui.canvas.box.w, HEIGHT)
    strip = FRect(2 * _PITCH + 8, 0, bar.w - 5 * _PITCH - 16, HEIGHT)
    with ui.canvas.retained(HEIGHT):
        _draw_contents(ui, table, bar, strip)
    if not table.drawer.open:
        table.drawer.talk.draw_bubbles(ui.canvas, chips(strip, len(table.scene.names)))


def _draw_contents(ui: Ui, table: "TableScreen", bar: FRect, strip: FRect) -> None:
    canvas, director, drawer, feed = ui.canvas, table.director, table.drawer, table.feed
    canvas.panel(bar.inflate(8, 0), NIGHT, 1)
    left, right = FRect(8, 5, 46, 42), FRect(bar.right - 54, 5, 46, 42)
    _tool(ui, "menu", left, table.open_menu, "menu", _("Menu"), bindings.MENU)
    _tool(ui, "help", left.move(_PITCH, 0), table.show_rules, "book", _("Rules"), bindings.RULES)
    scores = [player["score"] for player in table.scene.view["players"]]
    asked = {seat: entry.question() for seat, entry in table.scene.entries.items()}
    holder = director.seat if feed.info["yours"] else None
    shown = strip, feed.info, scores, director.to_act, holder, feed.clocks, asked
    table.scene.part(ui, "strip", partial(draw_strip, ui, *shown), shown)
    if (hinting := table.hinting) and hinting.allowed:
        place = right.move(-2 * _PITCH, 0)
        _tool(ui, "hint", place, hinting.press, "bulb", _("Hint"), bindings.HINT, hinting.wanted, hinting.why_not)
    if feed.info["yours"]:
        undoer, tip = director.undoer, _("Undo")
        if director.shared and undoer is not None:
            tip = _("Undo for {name}", name=table.scene.names[undoer])
        why = _("There is nothing that you can take back.")
        # In blind entry, its button is a digit.
        binding = bindings.UNDO._replace(button="") if table.scene.entries else bindings.UNDO
        _tool(ui, "undo", right.move(-_PITCH, 0), None if undoer is None else table.undo, "undo", tip, binding, why=why)
    _tool(ui, "drawer", right, drawer.toggle, "chat", _("Log and chat"), bindings.LOG, drawer.open)
    if drawer.talk.unread:
        canvas.disc((right.right - 5, right.y + 6), 16, RED, PAPER)


def _tool(
    ui: Ui,
    key: str,
    box: FRect,
    press: Press,
    icon: str,
    name: str,
    binding: bindings.Binding,
    chosen: bool = False,
    why: str = "",
) -> None:
    """The mouse's tip names the key. The other devices see their cue on the button."""
    tip = f"{name} ({_(binding.key)})" if ui.focus.by_mouse else name
    ui.button(key, box, "", press, icon, chosen=chosen, tip=tip, why=why, binding=binding)
