"""The lobby's tables, a row each."""

from functools import partial

from pygame import FRect

from tablee.protocol import requests
from tablee.protocol.server_messages import ListedTable
from tablee_client.components.connecting import request_table
from tablee_client.components.game_cover import cover_button
from tablee_client.components.scrolling import Scroller, SteadyOrder
from tablee_client.components.table_row import table_notes, table_title
from tablee_client.games import DESCRIPTORS
from tablee_client.language import _, _n
from tablee_client.network.server_link import ServerLink
from tablee_client.screens.lobby.moderation import TableDialog
from tablee_client.screens.lobby.seat_names import draw_seat_names
from tablee_client.shell.screen import Navigator
from tablee_client.stage.boxes import row
from tablee_client.stage.canvas import LEFT, Canvas
from tablee_client.stage.palette import GOLD, GREEN, MIST, NIGHT, ROW, SLATE
from tablee_client.stage.ui import Ui

_HEIGHT = 90
# The covers show under this many rows, or fewer.
_ROWS_OVER_COVERS = 2


class TableListView:
    def __init__(self, nav: Navigator, link: ServerLink) -> None:
        self.scroller = Scroller("tables")
        self._nav, self._link = nav, link
        self._order = SteadyOrder[str]()

    def draw(self, ui: Ui, bounds: FRect, button: FRect, listed: list[ListedTable]) -> None:
        tables = {each["table"]: each for each in sorted(listed, key=_rank) if each["game"] in DESCRIPTORS}
        ids = self._order.arrange(tables, self.scroller.is_pointed(ui) and ui.focus.by_mouse)
        ui.button("new", button, _("New table"), self._create, "plus", primary=not tables, rank=1 if tables else 3)
        if ui.focus.by_mouse and (ui.focus.key or "").startswith("cover:"):
            ids = ids[:_ROWS_OVER_COVERS]
        if not ids:
            ui.canvas.text(_("No table yet. Set the first one!"), (bounds.x, bounds.y, bounds.w, 200), 20, MIST)
        if len(ids) <= _ROWS_OVER_COVERS:
            places = row((bounds.centerx, bounds.bottom - 170), len(DESCRIPTORS), 540 / len(DESCRIPTORS), 240, 20)
            for game, box in zip(DESCRIPTORS, places, strict=True):
                box.h = box.w * 4 / 3
                cover_button(ui, f"cover:{game}", game, box, partial(self._create, game), _(DESCRIPTORS[game].blurb))
        for index, box in self.scroller.rows(ui, bounds, len(ids), _HEIGHT):
            if table := tables.get(ids[index]):
                self._draw_table(ui, box, table)
            else:
                ui.canvas.panel(box, None, 14, SLATE, 1)
                ui.canvas.text(_("This table has gone."), box, 16, MIST)

    def _draw_table(self, ui: Ui, box: FRect, table: ListedTable) -> None:
        canvas, id = ui.canvas, table["table"]
        canvas.panel(box, ROW, 14, GOLD if table["yours"] else None, 1)
        canvas.sprite(f"{table['game']}/cover", (box.x + 8, box.y + 8, 51, box.h - 16))
        small = FRect(box.right - 48, box.y + 6, 42, 44)
        if self._link.organising:
            manage = partial(self._nav.open, TableDialog(self._nav, self._link, id))
            ui.button(f"manage:{id}", small, "", manage, "gear", tip=_("Manage this table"))
            small = small.move(-46, 0)
        main = FRect(small.x - 128, small.y, 124, 44)
        text = FRect(box.x + 68, box.y + 4, main.x - box.x - 74, 26)
        notes = " · ".join([_state(table, self._present()), *table_notes(table)])
        ui.explain(f"table:{id}", (text.x, text.y, text.w, 48), f"{table_title(table)} · {notes}")
        canvas.text(table_title(table), text, 18, GOLD, True, LEFT, may_cut=True)
        canvas.text(notes, text.move(0, 22), 14, MIST, align=LEFT, may_cut=True)
        names = self._link.namesakes.labels(table["seats"], table.get("people"))
        seats = FRect(text.x, box.bottom - 31, box.right - text.x - 8, 24)
        draw_seat_names(canvas, seats, names, table.get("colours"), table.get("scores"))
        if progress := table.get("progress"):
            _draw_progress(canvas, FRect(text.x, box.bottom - 6, seats.w - 8, 3), progress["share"])
        if table["yours"]:
            main.w += 46
            ui.button(
                f"resume:{id}", main, _("Continue"), partial(self._go, requests.Resume(id)), primary=True, size=17
            )
            return
        if None in table["seats"] and not table["started"]:
            profile = self._nav.app.profile
            sit = partial(
                self._go, requests.Sit(id, table["seats"].index(None), colour=profile.colour_of(profile.name))
            )
            ui.button(f"sit:{id}", main, _("Sit down"), sit, primary=True, size=17)
        ui.button(f"watch:{id}", small, "", partial(self._go, requests.Watch(id)), "eye", tip=_("Watch"))

    def _present(self) -> set[int]:
        return {each["person"] for each in self._link.listing["people"]} if self._link.listing else set()

    def _create(self, game: str | None = None) -> None:
        self._nav.show_setup(game, self._link)

    def _go(self, request: requests.AtTable) -> None:
        request_table(self._nav, self._link, request, self._nav.enter_table)


def _rank(table: ListedTable) -> tuple[bool, bool, float, str]:
    return not table["yours"], table["started"], table.get("created", 0), table["table"]


def _state(table: ListedTable, present: set[int]) -> str:
    if progress := table.get("progress"):
        return DESCRIPTORS[table["game"]].round_name(progress["round"])
    if table["started"]:
        return _("playing")
    free = table["seats"].count(None)
    if not free and (away := len({person for person in table.get("people", ()) if person} - present)):
        return _n("{n} player away", "{n} players away", away)
    return _n("{n} free seat", "{n} free seats", free) if free else _("about to start")


def _draw_progress(canvas: Canvas, track: FRect, share: float) -> None:
    canvas.panel(track, NIGHT, 1)
    canvas.panel((track.x, track.y, max(3, round(track.w * share)), track.h), GREEN, 1)
