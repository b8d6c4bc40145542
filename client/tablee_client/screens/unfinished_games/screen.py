"""The unfinished games, when there are several."""

import time
from functools import partial

from pygame import FRect

from tablee.protocol import requests
from tablee_client.components.connecting import connect
from tablee_client.components.dialogs import Message
from tablee_client.components.pager import Pager
from tablee_client.games import DESCRIPTORS
from tablee_client.language import _, _n
from tablee_client.network.server_link import ServerLink
from tablee_client.network.server_locators import COUCH, HOST
from tablee_client.screens.unfinished_games.preview import GamePreview, preview
from tablee_client.shell.screen import Navigator, Screen
from tablee_client.stage.canvas import LEFT
from tablee_client.stage.focus import Spot
from tablee_client.stage.palette import COLOURS, GOLD, MIST, NIGHT, ROW
from tablee_client.stage.ui import Ui
from tablee_client.storage.profile import Bookmark
from tablee_client.table.common_drawing import emblem

_HEIGHT = 176


class ContinueScreen(Screen):
    def __init__(self, nav: Navigator) -> None:
        super().__init__(nav)
        self._pager = Pager()
        self._previews: dict[str, GamePreview | None] = {}

    def back(self) -> None:
        self.nav.show_title()

    def scroll(self, by: int) -> None:
        self._pager.first += by

    def draw(self, ui: Ui) -> None:
        page = self.page(ui, _("Continue"))
        marks = [mark for mark in self.app.profile.bookmarks if mark.game in DESCRIPTORS]
        if not marks:
            ui.canvas.text(_("There is no unfinished game."), page, 20)
        for index, box in self._pager.rows(ui, "games", page.inflate(-80, 0), len(marks), _HEIGHT):
            self._draw_game(ui, index, marks[index], box)

    def _draw_game(self, ui: Ui, index: int, mark: Bookmark, box: FRect) -> None:
        if mark.table not in self._previews:
            self._previews[mark.table] = preview(mark, self.app.profile.position_path(mark.table))
        canvas, shown = ui.canvas, self._previews[mark.table]
        canvas.panel(box, ROW, 14)
        picture = FRect(box.x + 8, box.y + 8, (box.h - 16) * 1.916, box.h - 16)
        ui.spot(Spot(f"cover:{index}", picture, partial(self.nav.resume, mark), sound="click"))
        if shown:
            canvas.show(shown.picture, picture)
        else:
            canvas.sprite(f"{mark.game}/cover", picture)
        text = FRect(picture.right + 18, box.y + 10, box.right - picture.right - 300, 32)
        canvas.text(_(DESCRIPTORS[mark.game].title), text, 24, GOLD, True, LEFT)
        notes = [shown.round, *_notes(mark)] if shown else _notes(mark)
        canvas.text(" · ".join(notes), (text.x, text.bottom, text.w, 24), 16, MIST, align=LEFT, may_cut=True)
        if shown:
            canvas.panel((text.x, text.bottom + 30, text.w, 8), NIGHT, 4)
            canvas.panel((text.x, text.bottom + 30, max(8, text.w * min(1, shown.share)), 8), GOLD, 4)
        scores = dict(enumerate(shown.scores)) if shown else {}
        for seat, name in enumerate(mark.names[: len(COLOURS)]):
            place = FRect(text.x + seat % 3 * text.w / 3, text.bottom + 52 + seat // 3 * 34, text.w / 3 - 8, 30)
            emblem(
                canvas,
                dict(enumerate(mark.colours or ())).get(seat, seat) % len(COLOURS),
                (place.x, place.y + 2, 26, 26),
            )
            canvas.text(str(scores.get(seat, "")), (place.x + 28, place.y, 32, place.h), 18, GOLD, True, may_cut=True)
            canvas.text(name, (place.x + 62, place.y, place.w - 62, place.h), 16, align=LEFT, may_cut=True)
        self._draw_buttons(ui, index, mark, FRect(box.right - 258, box.centery - 24, 184, 48))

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
