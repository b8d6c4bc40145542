"""A table's menu."""

from functools import partial
from typing import TYPE_CHECKING

from tablee import InvalidRecord
from tablee.engine.game import Json
from tablee.records.record import parse_record
from tablee_client.language import _
from tablee_client.network.remote_table import RemoteTable
from tablee_client.network.server_locators import COUCH
from tablee_client.screens import opening, sharing, ways
from tablee_client.screens.dialogs import Message
from tablee_client.screens.play.absence import SeatsDialog
from tablee_client.screens.preferences import SettingsDialog
from tablee_client.screens.screen import Screen
from tablee_client.stage import bindings
from tablee_client.stage.palette import MIST
from tablee_client.stage.ui import Press, Ui
from tablee_client.storage.error_messages import cause_of

if TYPE_CHECKING:
    from tablee_client.screens.play.table import TableScreen


class MenuDialog(Screen):
    def __init__(self, table: "TableScreen") -> None:
        super().__init__(table.app)
        self._table = table

    def draw(self, ui: Ui) -> None:
        app, table = self.app, self._table
        items: list[tuple[str, str, str, Press]] = [
            ("resume", _("Back to the game"), "play", self.back),
            ("rules", _("Rules"), "book", table.show_rules),
            ("settings", _("Settings"), "gear", lambda: app.open(SettingsDialog(app))),
            ("leave", _("Leave the table"), "back", partial(ways.away_from_table, app, table.link)),
        ]
        playing = table.director.seat in table.feed.info["yours"] and not table.director.update["result"]
        if playing:
            items.insert(3, ("resign", _("Resign"), "flag", self._ask_to_resign))
        if isinstance(feed := table.feed, RemoteTable) and feed.link.locator.where != COUCH:
            items.insert(2, ("seats", _("Seats and spectators"), "person", lambda: app.open(SeatsDialog(app, feed))))
        if self._may_export():
            items.insert(2, ("export", _("Export the record"), "save", self._export))
        shares = table.director.shared and bool(table.descriptor.sharing_modes)
        bounds = self.dialog(
            ui, 440 + 260 * shares, 100 + 62 * len(items) + 44 * playing + 70 * shares, _(table.descriptor.title)
        )
        if shares:
            sharing.draw_ways(ui, app, table.game, (bounds.x, bounds.y + 62 * len(items), bounds.w, 60))
        for number, (key, words, icon, press) in enumerate(items):
            place = (bounds.x, bounds.y + 62 * number, bounds.w, 52)
            ui.button(key, place, words, press, icon, primary=number == 0, binding=None if number else bindings.BACK)
        if playing:
            words = _("The game is saved. Continue brings you back to it.")
            ui.canvas.text(words, (bounds.x, bounds.bottom - 44, bounds.w, 44), 15, MIST)

    def _may_export(self) -> bool:
        """A running game's record is a secret where others play. The server also knows who has played before."""
        feed = self._table.feed
        if feed.finished_record or not isinstance(feed, RemoteTable):
            return feed.finished_record is not None
        info = feed.info
        alone = all(
            seat in info["yours"] or (bot and seat not in info["away"]) for seat, bot in enumerate(info["bots"])
        )
        return bool(info["finished"] or (alone and (info["yours"] or info["creator"])))

    def _export(self) -> None:
        def received(message: Json) -> None:
            try:
                if self.app.top is self:
                    opening.export(self.app, parse_record(message.get("record")))
            except InvalidRecord as error:
                self.app.ui.tell(cause_of(error))

        feed = self._table.feed
        if feed.finished_record:
            opening.export(self.app, feed.finished_record)
        elif isinstance(feed, RemoteTable):
            feed.request("record", received, password=feed.password)

    def _ask_to_resign(self) -> None:
        feed, seat = self._table.feed, self._table.director.seat
        assert isinstance(feed, RemoteTable) and seat is not None
        name = feed.info["seats"][seat]
        if feed.info["players"] == 2:
            words = _("Resign for {name}? That loses the game.", name=name)
        else:
            words = _("Resign for {name}? A bot will finish the game in that seat.", name=name)
        self.back()
        self.app.open(Message(self.app, words, (_("Resign"), partial(feed.request, "resign", seat=seat)), icon="flag"))
