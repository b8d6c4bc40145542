"""A server's tables and people."""

from functools import partial

from pygame import FRect

from tablee.protocol import requests
from tablee.protocol.limits import CHAT_LENGTH
from tablee.protocol.server_messages import Person, TableList, TableSummary
from tablee_client.components.connecting import request_table
from tablee_client.components.fingerprint import draw_encryption
from tablee_client.components.game_cover import cover_button, cover_row
from tablee_client.components.lobby_address import LobbyAddress
from tablee_client.components.log_lines import draw_lines
from tablee_client.components.online_screen import OnlineScreen
from tablee_client.components.pager import Pager
from tablee_client.components.table_row import draw_table_row, table_notes
from tablee_client.games import DESCRIPTORS
from tablee_client.language import _
from tablee_client.network.server_link import ServerLink
from tablee_client.network.server_locators import HOST
from tablee_client.shell.screen import Navigator, card
from tablee_client.stage.canvas import LEFT
from tablee_client.stage.palette import GOLD, MIST, SLATE
from tablee_client.stage.ui import Ui
from tablee_client.stage.widgets import Field
from tablee_client.table.playback import LogLine


class LobbyScreen(OnlineScreen):
    link: ServerLink

    def __init__(self, nav: Navigator, link: ServerLink) -> None:
        super().__init__(nav, link)
        self._pager = Pager()
        self._chat = Field(most=CHAT_LENGTH)
        self._addresses = LobbyAddress(link)

    def opened(self) -> None:
        self.link.follow_lobby(True)

    def closed(self) -> None:
        self.link.follow_lobby(False)

    def back(self) -> None:
        self.nav.show_title()

    def scroll(self, by: int) -> None:
        self._pager.first += by

    def draw(self, ui: Ui) -> None:
        where = self.link.locator.where
        page = self.page(ui, _("Your lobby") if where == HOST else _("The lobby at {address}", address=where))
        listing = self.link.listing or TableList(type="tables", tables=[], people=[])
        self._draw_tables(ui, card(ui, FRect(page.x, page.y, 840, page.h)), listing["tables"])
        side = FRect(page.right - 340, page.y, 340, page.h)
        self._addresses.draw(ui, card(ui, FRect(side.x, side.y, side.w, 160)))
        draw_encryption(ui, card(ui, FRect(side.x, side.y + 172, side.w, 88)), self.link.certificate)
        self._draw_people(ui, card(ui, FRect(side.x, side.y + 272, side.w, side.h - 272)), listing["people"])
        self.draw_reconnecting(ui)

    def _draw_people(self, ui: Ui, bounds: FRect, people: list[Person]) -> None:
        x, y, width, height = bounds
        ui.canvas.text(_("Here now: {n}", n=len(people)), (x, y, width, 26), 18, GOLD, True, LEFT)
        names = ", ".join(person["name"] for person in people)
        ui.canvas.text(names, (x, y + 28, width, 44), 16, align=LEFT, top=True, may_cut=True)
        ui.canvas.panel((x, y + 76, width, 2), SLATE, 1)
        lines = [LogLine(None, _("{name}: {words}", name=line["name"], words=line["text"])) for line in self.link.chat]
        draw_lines(ui.canvas, FRect(x, y + 84, width, height - 138), lines)
        ui.entry("chat", (x, bounds.bottom - 44, width - 52, 44), self._chat, _("Say something…"), self._say)
        ui.button("say", (bounds.right - 44, bounds.bottom - 44, 44, 44), "", self._say, "arrow", tip=_("Send"))

    def _say(self) -> None:
        if self._chat.text.strip():
            self.link.request(requests.Say(text=self._chat.text))
        self._chat.text, self.app.ui.typing = "", self._chat

    def _draw_tables(self, ui: Ui, bounds: FRect, tables: list[TableSummary]) -> None:
        ui.canvas.text(_("Tables"), (bounds.x, bounds.y, 300, 48), 22, GOLD, True, LEFT)
        tables = [table for table in tables if table["game"] in DESCRIPTORS]
        tables.sort(key=lambda table: (not table["yours"], table["started"], table["table"]))
        new = (bounds.right - 230, bounds.y, 230, 48)
        ui.button("new", new, _("New table"), self._create, "plus", primary=not tables, rank=1 if tables else 3)
        bounds = FRect(bounds.x, bounds.y + 62, bounds.w, bounds.h - 62)
        if not tables:
            ui.canvas.text(
                _("No table yet. Set the first one!"), (bounds.x, bounds.bottom - 76, bounds.w, 40), 20, MIST
            )
            for game, box in zip(DESCRIPTORS, cover_row(bounds, bounds.centery - 26, len(DESCRIPTORS)), strict=True):
                cover_button(ui, f"cover:{game}", game, box, partial(self._create, game), _(DESCRIPTORS[game].blurb))
        for index, box in self._pager.rows(ui, "tables", bounds, len(tables), 90):
            self._draw_table(ui, box, tables[index])

    def _draw_table(self, ui: Ui, box: FRect, table: TableSummary) -> None:
        id, free = table["table"], None in table["seats"] and not table["started"]
        notes = [_("playing") if table["started"] else _("waiting for players")]
        notes += table_notes(table)
        draw_table_row(ui.canvas, box, table["game"], table["seats"], " · ".join(notes), 230)
        main = FRect(box.right - 222, box.centery - 24, 150, 48)
        if table["yours"]:
            ui.button(f"resume:{id}", main, _("Continue"), partial(self._go, requests.Resume(id)), primary=True)
        elif free:
            sit = partial(self._go, requests.Sit(id, table["seats"].index(None)))
            ui.button(f"sit:{id}", main, _("Sit down"), sit, primary=True)
        if not table["yours"]:
            eye = (main.right + 10, main.y, 48, 48)
            ui.button(f"watch:{id}", eye, "", partial(self._go, requests.Watch(id)), "eye", tip=_("Watch"))

    def _create(self, game: str | None = None) -> None:
        self.nav.show_setup(game, self.link)

    def _go(self, request: requests.AtTable) -> None:
        request_table(self.nav, self.link, request, self.nav.enter_table)
