"""The unfinished games, when there are several."""

import time
from functools import partial

from pygame import FRect

from tablee.protocol import requests
from tablee_client.components.connecting import connect
from tablee_client.components.dialogs import Message
from tablee_client.components.game_cover import cover_button, cover_row
from tablee_client.components.pager import Pager
from tablee_client.components.table_row import draw_table_row
from tablee_client.games import DESCRIPTORS
from tablee_client.language import _, _n
from tablee_client.network.server_link import ServerLink
from tablee_client.network.server_locators import COUCH, HOST
from tablee_client.shell.screen import Navigator, Screen
from tablee_client.stage.canvas import LEFT
from tablee_client.stage.palette import MIST
from tablee_client.stage.ui import Ui
from tablee_client.storage.profile import Bookmark
from tablee_client.table.common_drawing import emblem

_MOST_COVERS = 4


class ContinueScreen(Screen):
    def __init__(self, nav: Navigator) -> None:
        super().__init__(nav)
        self._pager = Pager()

    def back(self) -> None:
        self.nav.show_title()

    def scroll(self, by: int) -> None:
        self._pager.first += by

    def draw(self, ui: Ui) -> None:
        page = self.page(ui, _("Continue"))
        marks = [mark for mark in self.app.profile.bookmarks if mark.game in DESCRIPTORS]
        if not marks:
            ui.canvas.text(_("There is no unfinished game."), page, 20)
        elif len(marks) <= _MOST_COVERS:
            for index, box in enumerate(cover_row(page, page.y + 186, len(marks))):
                self._draw_box(ui, index, marks[index], box)
        else:
            for index, box in self._pager.rows(ui, "games", page.inflate(-240, 0), len(marks), 90):
                mark = marks[index]
                draw_table_row(ui.canvas, box, mark.game, mark.names, " · ".join(_notes(mark)), 270)
                self._draw_buttons(ui, index, mark, FRect(box.right - 258, box.centery - 24, 184, 48))

    def _draw_box(self, ui: Ui, index: int, mark: Bookmark, cover: FRect) -> None:
        canvas = ui.canvas
        cover_button(ui, f"cover:{index}", mark.game, cover, partial(self.nav.resume, mark))
        self._draw_buttons(ui, index, mark, FRect(cover.x, cover.bottom + 18, cover.w - 58 * (mark.where == COUCH), 48))
        for number, note in enumerate(_notes(mark)):
            canvas.text(note, (cover.x, cover.bottom + 72 + 20 * number, cover.w, 20), 15, MIST, may_cut=True)
        for seat, name in enumerate(mark.names):
            x, y = cover.x + seat % 2 * cover.w / 2, cover.bottom + 120 + seat // 2 * 32
            emblem(canvas, seat, (x, y + 2, 24, 24))
            canvas.text(name or "", (x + 30, y, cover.w / 2 - 34, 28), 16, align=LEFT, may_cut=True)

    def _draw_buttons(self, ui: Ui, index: int, mark: Bookmark, box: FRect) -> None:
        ui.button(f"resume:{index}", box, _("Continue"), partial(self.nav.resume, mark), "play", index == 0)
        if mark.where == COUCH:
            bin = (box.right + 10, box.y, 48, 48)
            ui.button(f"delete:{index}", bin, "", partial(self._ask, mark), "trash", tip=_("Delete this game"))

    def _ask(self, mark: Bookmark) -> None:
        def delete(link: ServerLink) -> None:
            link.request(requests.Close(mark.table))
            self.app.profile.forget(mark.server, mark.table)

        answer = (_("Delete"), partial(connect, self.nav, COUCH, delete))
        self.nav.open(Message(self.nav, _("Delete this game for good?"), answer, icon="trash"))


def _notes(mark: Bookmark) -> tuple[str, str]:
    """When and where it was played."""
    return _age(mark), {COUCH: _("on this machine"), HOST: _("hosted here")}.get(mark.where, mark.where)


def _age(mark: Bookmark) -> str:
    hours = int(time.time() - mark.time) // 3600
    if hours < 1:
        return _("within the hour")
    if hours < 24:
        return _n("{n} hour ago", "{n} hours ago", hours)
    return _n("{n} day ago", "{n} days ago", hours // 24)
