"""A game at a server's table, or a demo."""

from functools import partial

from tablee.protocol import requests
from tablee.protocol.server_messages import GameResult
from tablee_client.components.connecting import request_table
from tablee_client.components.dialogs import Message
from tablee_client.components.results_dialog import ResultsButton, ResultsDialog
from tablee_client.components.table_frame.frame import TableFrame
from tablee_client.language import _
from tablee_client.network.remote_table import RemoteTable
from tablee_client.network.server_link import ServerLink
from tablee_client.network.table_feed import TableFeed
from tablee_client.screens.table.absent_players import StandInBanner
from tablee_client.screens.table.menu import MenuDialog
from tablee_client.shell.screen import Navigator
from tablee_client.stage.ui import Ui


class TableScreen(TableFrame):
    def __init__(self, nav: Navigator, feed: TableFeed, link: ServerLink | None = None) -> None:
        super().__init__(nav, feed, link)
        self._stand_in = StandInBanner(feed) if isinstance(feed, RemoteTable) else None

    def open_menu(self) -> None:
        self.nav.open(MenuDialog(self))

    def results_dialog(self, result: GameResult, counted: bool) -> ResultsDialog:
        return _TableResults(self, result, counted)

    def update(self, seconds: float) -> None:
        super().update(seconds)
        if isinstance(self.feed, RemoteTable) and self.feed.closed and self.nav.is_open(self):
            self.nav.leave_table(self.link)
            self.nav.open(Message(self.nav, _("That table no longer exists.")))

    def draw(self, ui: Ui) -> None:
        super().draw(ui)
        if self._stand_in:
            self._stand_in.draw(ui)
        self.draw_reconnecting(ui)


class _TableResults(ResultsDialog):
    def __init__(self, table: TableScreen, result: GameResult, counted: bool) -> None:
        super().__init__(table.nav, table.controller, result, counted)
        self._link = table.link

    def buttons(self) -> list[ResultsButton]:
        nav, feed, link = self.nav, self.controller.feed, self._link
        watch = partial(nav.show_replay, self.record) if self.record else None
        buttons = [ResultsButton("replay", _("Watch the replay"), watch, "play")] if self.has_record else []
        buttons += [*super().buttons(), ResultsButton("leave", _("Leave"), partial(nav.leave_table, link), "back")]
        if link and (feed.info["yours"] or feed.info["creator"]):
            again = partial(request_table, nav, link, requests.Rematch(feed.info["table"]), nav.enter_table)
            words = _("Join the rematch") if feed.info["rematch"] else _("Rematch")
            buttons.append(ResultsButton("rematch", words, again, "history", primary=True))
        return buttons
