"""The drawer that slides over a table, with its log and its chat."""

from pygame import FRect

from tablee_client.components.log_lines import LinesView
from tablee_client.components.table_frame.chat_panel import ChatPanel
from tablee_client.language import _
from tablee_client.stage import key_labels
from tablee_client.stage.easing import clamp, smooth
from tablee_client.stage.palette import DUSK, PAPER, RED, SLATE
from tablee_client.stage.ui import Ui
from tablee_client.table.controller import TableController
from tablee_client.table.playback import LogLine

_SLIDE_SECONDS = 0.18
_MARGIN = 8


class Drawer:
    def __init__(self, controller: TableController) -> None:
        self.open = False
        self.tab = "log"
        self._controller = controller
        self._out = 0.0
        self._view = LinesView("lines")
        self.chat = ChatPanel(controller)
        controller.scene.open_deals = self._open_deals

    @property
    def busy(self) -> bool:
        return self._out != self.open or self.chat.busy

    def open_chat(self, at_once: bool = False) -> None:
        self.open, self._out = True, max(self._out, at_once)
        self._show("chat")

    def _open_deals(self) -> None:
        self.open = True
        self._show("deals")

    def toggle(self) -> None:
        self.open = not self.open
        self._show("chat" if self.chat.unread else self.tab)

    def scroll(self, by: int) -> None:
        self._view.scroll(by)

    def advance(self, seconds: float) -> bool:
        """True when someone has just spoken."""
        self._out = clamp(self._out + (seconds if self.open else -seconds) / _SLIDE_SECONDS)
        scene, dealing = self._controller.scene, self.open and self.tab == "deals"
        scene.drawer_open = self.open
        if scene.deal_panel:
            scene.deal_panel.shown = dealing
        return self.chat.advance(seconds, self.open and self.tab != "log", dealing)

    def beside(self, box: FRect, area: FRect) -> FRect:
        """The part of the box that the drawer leaves in sight, once it is open."""
        edge = area.right - self._controller.scene.DRAWER_WIDTH - 2 * _MARGIN
        return FRect(box.x, box.y, edge - box.x, box.h) if self.open and box.right > edge else box

    def draw(self, ui: Ui, area: FRect) -> None:
        out = bool(self._out) if ui.canvas.reduced_motion else smooth(self._out)
        scene = self._controller.scene
        left = area.right - (scene.DRAWER_WIDTH + _MARGIN) * out
        box = FRect(left, area.y + _MARGIN, scene.DRAWER_WIDTH, area.h - 2 * _MARGIN)
        if not self._out:
            return
        ui.cover(box)
        ui.canvas.shadow(box, 16)
        ui.canvas.panel(box, DUSK, 16, SLATE)
        bounds = box.inflate(-20, -24)
        ui.choice(
            "tab",
            (bounds.x, bounds.y, bounds.w - 46, 42),
            [("log", _("Log")), ("chat", _("Chat")), *[("deals", _("Deals"))] * bool(scene.deal_panel)],
            self.tab,
            self._show,
            even=False,
        )
        for tab in self._tabs_with_news():
            if place := ui.place_of(f"tab:{tab}"):
                ui.canvas.disc((place.right - 5, place.y + 6), 16, RED, PAPER)
        close = (bounds.right - 42, bounds.y, 42, 42)
        ui.button("drawer-close", close, "", self.toggle, "close", tip=_("Close"), key_label=key_labels.BACK)
        bounds = FRect(bounds.x, bounds.y + 54, bounds.w, bounds.h - 54)
        if self.tab == "deals" and scene.deal_panel:
            if self._controller.shared and self.chat.speaker is not None:
                self.chat.draw_speakers(ui, FRect(bounds.x, bounds.y - 4, bounds.w, 38))
                bounds = FRect(bounds.x, bounds.y + 42, bounds.w, bounds.h - 42)
            scene.deal_panel.draw(ui, bounds)
            return
        if self.tab == "chat":
            bounds.h -= self.chat.draw_controls(ui, bounds) + 10
        self._view.draw(ui, bounds, self._lines())

    def _show(self, tab: str) -> None:
        self.tab = tab
        self._view.to_latest()
        if tab == "deals" and (panel := self._controller.scene.deal_panel):
            panel.open_tab()

    def _tabs_with_news(self) -> list[str]:
        panel = self._controller.scene.deal_panel
        return ["deals"] if panel and panel.awaits_answer else ["chat"] * self.chat.unread

    def _lines(self) -> list[LogLine]:
        return self._controller.playback.log if self.tab == "log" else self.chat.lines()
