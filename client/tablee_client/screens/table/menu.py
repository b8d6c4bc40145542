"""A table's menu."""

from collections.abc import Callable
from functools import partial
from math import ceil

from tablee import InvalidRecord
from tablee.protocol import requests
from tablee.protocol.server_messages import ServerMessage
from tablee.records.record import parse_record
from tablee_client.components import sharing_mode
from tablee_client.components.dialogs import Message
from tablee_client.components.table_frame.frame import TableFrame
from tablee_client.language import _
from tablee_client.network.remote_table import RemoteTable
from tablee_client.network.server_locators import COUCH
from tablee_client.screens.table.absent_players import SeatsDialog
from tablee_client.screens.table.content_items import content_items
from tablee_client.shell.screen import Screen
from tablee_client.stage import key_labels
from tablee_client.stage.palette import MIST
from tablee_client.stage.ui import Press, Ui
from tablee_client.storage.error_texts import cause_of

_MOST_ROWS = 7


class MenuDialog(Screen):
    def __init__(
        self,
        table: TableFrame,
        confirm_unrated: Callable[[str, str, Callable[[], object]], None],
        show_phones: Press = None,
    ) -> None:
        super().__init__(table.nav)
        self._table, self._show_phones = table, show_phones
        self._confirm_unrated = confirm_unrated

    def draw(self, ui: Ui) -> None:
        app, table = self.app, self._table
        items: list[tuple[str, str, str, Press]] = [
            ("resume", _("Back to the game"), "play", self.back),
            ("rules", _("Rules"), "book", table.show_rules),
            ("settings", _("Settings"), "gear", self.nav.show_settings),
            ("leave", _("Leave the table"), "back", partial(self.nav.leave_table, table.link)),
        ]
        playing = table.controller.seat in table.feed.info["yours"] and not table.controller.update["result"]
        if playing:
            items.insert(3, ("resign", _("Resign"), "flag", self._ask_to_resign))
        if isinstance(feed := table.feed, RemoteTable) and feed.channel.locator.where != COUCH:
            items.insert(
                2, ("seats", _("Seats and spectators"), "person", lambda: self.nav.open(SeatsDialog(self.nav, feed)))
            )
        if self._may_export():
            items.insert(2, ("export", _("Export the record"), "save", self._export))
        if self._show_phones:
            items.insert(1, ("phones", _("Phones"), "phone", self._show_phones))
        items[2:2] = content_items(self.nav, table.feed, table.controller.update["view"])
        shares = table.controller.shared and bool(table.descriptor.sharing_modes) and not table.scene.all_on_phones
        columns = 1 + (len(items) > _MOST_ROWS)
        rows = ceil(len(items) / columns)
        width, height = 760 if columns > 1 else 440 + 260 * shares, 100 + 62 * rows + 44 * playing + 70 * shares
        bounds = self.dialog(ui, width, height, _(table.descriptor.title))
        if shares:
            sharing_mode.draw_sharing_modes(ui, app, table.game, (bounds.x, bounds.y + 62 * rows, bounds.w, 60))
        pitch = (bounds.w + 12) / columns
        for number, (key, words, icon, press) in enumerate(items):
            place = (bounds.x + pitch * (number // rows), bounds.y + 62 * (number % rows), pitch - 12, 52)
            ui.button(
                key, place, words, press, icon, primary=number == 0, key_label=None if number else key_labels.BACK
            )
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
        def received(message: ServerMessage) -> None:
            try:
                if self.nav.top is self and message["type"] == "record":
                    self.nav.export_record(parse_record(message["record"]))
            except InvalidRecord as error:
                self.app.ui.tell(cause_of(error))

        def ask(remote: RemoteTable) -> None:
            if not remote.info["finished"]:
                # The record shows every secret, and its replay gives hints.
                remote.mark("exported")
            remote.channel.request(requests.GetRecord(remote.id, password=remote.password), received)

        feed = self._table.feed
        if feed.finished_record:
            self.nav.export_record(feed.finished_record)
        elif isinstance(feed, RemoteTable):
            self._confirm_unrated(_("Export"), "save", partial(ask, feed))

    def _ask_to_resign(self) -> None:
        feed, seat = self._table.feed, self._table.controller.seat
        assert isinstance(feed, RemoteTable) and seat is not None
        name = feed.names[seat]
        if feed.info["players"] == 2:
            words = _("Resign for {name}? That loses the game.", name=name)
        else:
            words = _("Resign for {name}? A bot will finish the game in that seat.", name=name)
        self.back()
        resign = partial(feed.channel.request, requests.Resign(feed.id, seat))
        self.nav.open(Message(self.nav, words, (_("Resign"), resign), icon="flag"))
