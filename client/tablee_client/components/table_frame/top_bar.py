"""The bar along the top of a table: its buttons, and the players between them."""

from functools import partial

from pygame import FRect

from tablee_client.components.table_frame.hints import Hints
from tablee_client.components.table_frame.log_drawer import Drawer
from tablee_client.components.table_frame.player_strip import chips, draw_strip
from tablee_client.language import _
from tablee_client.stage import key_labels
from tablee_client.stage.palette import NIGHT, PAPER, RED
from tablee_client.stage.ui import Press, Ui
from tablee_client.table.controller import TableController

HEIGHT = 52
_PITCH = 52


class TopBar:
    def __init__(
        self,
        controller: TableController,
        drawer: Drawer,
        hints: Hints | None,
        on_menu: Press,
        on_rules: Press,
        on_undo: Press,
    ) -> None:
        # For each seat that is played on a phone, whether that is connected.
        self.phones: dict[int, bool] = {}
        self._controller = controller
        self._drawer = drawer
        self._hints = hints
        self._on_menu, self._on_rules, self._on_undo = on_menu, on_rules, on_undo

    def draw(self, ui: Ui) -> None:
        bar = FRect(0, 0, ui.canvas.box.w, HEIGHT)
        strip = FRect(2 * _PITCH + 8, 0, bar.w - 5 * _PITCH - 16, HEIGHT)
        left = FRect(8, 5, 46, 42)
        with ui.canvas.retained(HEIGHT):
            ui.canvas.panel(bar.inflate(8, 0), NIGHT, 1)
            _tool(ui, "menu", left, self._on_menu, "menu", _("Menu"), key_labels.MENU)
            _tool(ui, "help", left.move(_PITCH, 0), self._on_rules, "book", _("Rules"), key_labels.RULES)
            self._draw_players(ui, strip)
            self._draw_right_buttons(ui, FRect(bar.right - 54, 5, 46, 42))
        if not self._drawer.open:
            self._drawer.chat.draw_bubbles(ui.canvas, chips(strip, len(self._controller.scene.names)))

    def _draw_players(self, ui: Ui, strip: FRect) -> None:
        controller, scene, feed = self._controller, self._controller.scene, self._controller.feed
        scores = [player["score"] for player in scene.view["players"]]
        parts = scene.score_parts() if (ui.focus.key or "").startswith("player:") else []
        asked = {seat: entry.question() for seat, entry in scene.entries.items()}
        holder = controller.seat if feed.info["yours"] and controller.seat not in self.phones else None
        shown = strip, feed.info, scene.names, scores, controller.to_act, holder, feed.clocks, asked, self.phones, parts
        scene.part(ui, "strip", partial(draw_strip, ui, *shown), shown)

    def _draw_right_buttons(self, ui: Ui, last: FRect) -> None:
        controller, drawer, scene = self._controller, self._drawer, self._controller.scene
        all_on_phones = self.phones.keys() >= set(controller.feed.info["yours"])
        if (hints := self._hints) and hints.allowed and not all_on_phones:
            place = last.move(-2 * _PITCH, 0)
            _tool(ui, "hint", place, hints.press, "bulb", _("Hint"), key_labels.HINT, hints.wanted, hints.why_not)
        if controller.feed.info["yours"] and not all_on_phones:
            undoer, tip = controller.undoer, _("Undo")
            if controller.shared and undoer is not None:
                tip = _("Undo for {name}", name=scene.names[undoer])
            press, why = None if undoer is None else self._on_undo, _("There is nothing that you can take back.")
            # In blind entry, its button is a digit.
            key_label = key_labels.UNDO._replace(button="") if scene.entries else key_labels.UNDO
            _tool(ui, "undo", last.move(-_PITCH, 0), press, "undo", tip, key_label, why=why)
        _tool(ui, "drawer", last, drawer.toggle, "chat", _("Log and chat"), key_labels.LOG, drawer.open)
        if drawer.chat.unread:
            ui.canvas.disc((last.right - 5, last.y + 6), 16, RED, PAPER)


def _tool(
    ui: Ui,
    key: str,
    box: FRect,
    press: Press,
    icon: str,
    name: str,
    key_label: key_labels.KeyLabel,
    chosen: bool = False,
    why: str = "",
) -> None:
    """The mouse's tip names the key. The other devices see their label on the button."""
    tip = f"{name} ({_(key_label.key)})" if ui.focus.by_mouse else name
    ui.button(key, box, "", press, icon, chosen=chosen, tip=tip, why=why, key_label=key_label)
