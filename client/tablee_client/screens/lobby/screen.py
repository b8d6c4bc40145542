"""The lobby, put together."""

from pygame import FRect

from tablee.protocol import requests
from tablee.protocol.server_messages import TableList
from tablee_client.components.chat_box import ChatBox
from tablee_client.components.connecting import follow_seating
from tablee_client.components.fingerprint import draw_encryption
from tablee_client.components.lobby_address import LobbyAddress
from tablee_client.components.online_screen import OnlineScreen
from tablee_client.components.scrolling import scroll_pointed
from tablee_client.language import _
from tablee_client.network.server_link import ServerLink
from tablee_client.network.server_locators import HOST
from tablee_client.screens.lobby.organiser_dialog import organise
from tablee_client.screens.lobby.people_list import PeopleList
from tablee_client.screens.lobby.results import Results
from tablee_client.screens.lobby.table_list import TableListView
from tablee_client.shell.screen import Navigator, card
from tablee_client.stage.canvas import LEFT
from tablee_client.stage.palette import GOLD, INK, PAPER
from tablee_client.stage.ui import Ui

_NOTICE_HEIGHT = 100


class LobbyScreen(OnlineScreen):
    link: ServerLink

    def __init__(self, nav: Navigator, link: ServerLink) -> None:
        super().__init__(nav, link)
        self._tab = "tables"
        self._tables = TableListView(nav, link)
        self._results = Results(nav, link)
        self._people = PeopleList(nav, link)
        self._addresses = LobbyAddress(link)
        self.chat = ChatBox(
            link.conversation,
            lambda line: link.namesakes.label(line["name"], line.get("person")),
            lambda text: link.conversation.say(requests.Say(text=text)),
        )

    def opened(self) -> None:
        self.link.follow_lobby(True)

    def closed(self) -> None:
        self.link.follow_lobby(False)

    def back(self) -> None:
        self.nav.show_title()

    def scroll(self, by: int) -> None:
        main = self._tables if self._tab == "tables" else self._results
        scroll_pointed(self.app.ui, [main.scroller, self._people.scroller, self.chat.view], by)

    def update(self, seconds: float) -> None:
        if self.link.seated_at:
            follow_seating(self.nav, self.link)
        else:
            super().update(seconds)

    def draw(self, ui: Ui) -> None:
        link, where = self.link, self.link.locator.where
        hosts = [each["name"] for each in (link.listing["people"] if link.listing else ()) if each.get("organiser")]
        title = _("The lobby of {name}", name=hosts[0]) if hosts else _("The lobby at {address}", address=where)
        page = self.page(ui, _("Your lobby") if where == HOST else title)
        page = FRect(page.x - 24, page.y - 10, page.w + 48, page.h + 26)
        listing = link.listing or TableList(type="tables", tables=[], people=[])
        if link.runs_evenings:
            tip = "" if link.organising else _("For whoever has the server’s admin password")
            words, width = (_("Organise"), 180) if link.organising else ("", 48)
            place = (page.right - 24 - width, page.y - 64, width, 48)
            ui.button("organise", place, words, lambda: organise(self.nav, link), "megaphone", tip=tip)
        self._draw_main(ui, _narrow(card(ui, FRect(page.x, page.y, 650, page.h))), listing)
        middle = FRect(page.x + 660, page.y, 256, page.h)
        self._people.draw(ui, _narrow(card(ui, FRect(middle.x, middle.y, middle.w, middle.h - 204))), listing["people"])
        where_box = _narrow(card(ui, FRect(middle.x, middle.bottom - 194, middle.w, 194)))
        self._addresses.draw(ui, FRect(where_box.x, where_box.y, where_box.w, 116))
        draw_encryption(ui, FRect(where_box.x, where_box.bottom - 50, where_box.w, 50), link.certificate)
        self._draw_chat(ui, _narrow(card(ui, FRect(page.right - 322, page.y, 322, page.h))), listing.get("notice"))
        self.draw_reconnecting(ui)

    def _draw_main(self, ui: Ui, bounds: FRect, listing: TableList) -> None:
        tabs = [("tables", _("Tables")), ("results", _("Results")), ("standings", _("Standings"))]
        if self.link.runs_evenings:
            ui.choice("tab", (bounds.x, bounds.y, 390, 46), tabs, self._tab, self._show, even=False)
        else:
            ui.canvas.text(_("Tables"), (bounds.x, bounds.y, 300, 46), 22, GOLD, True, LEFT)
        button, body = (
            FRect(bounds.right - 210, bounds.y, 210, 46),
            FRect(bounds.x, bounds.y + 56, bounds.w, bounds.h - 56),
        )
        if self._tab == "tables":
            self._tables.draw(ui, body, button, listing["tables"])
        elif self._tab == "results":
            self._results.draw_games(ui, body)
        else:
            self._results.draw_standings(ui, body, button)

    def _draw_chat(self, ui: Ui, bounds: FRect, notice: str | None) -> None:
        if notice:
            height = min(_NOTICE_HEIGHT, ui.canvas.measure(notice, 16, True, bounds.w - 46).y + 20)
            box = FRect(bounds.x, bounds.y, bounds.w, height)
            ui.explain("notice", box, notice)
            ui.canvas.panel(box, PAPER, 10, GOLD)
            ui.canvas.sprite("common/pin", (box.x + 8, box.y + 9, 22, 22), INK)
            ui.canvas.text(notice, (box.x + 36, box.y + 6, box.w - 44, box.h - 12), 16, INK, True, LEFT, may_cut=True)
            bounds = FRect(bounds.x, box.bottom + 8, bounds.w, bounds.h - height - 8)
        self.chat.draw(ui, bounds)

    def _show(self, tab: str) -> None:
        self._tab, self._results.scroller.first = tab, 0


def _narrow(bounds: FRect) -> FRect:
    """The lobby's cards have thinner margins."""
    return bounds.inflate(16, 8)
