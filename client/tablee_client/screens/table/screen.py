"""A game at a server's table, or a demo."""

from collections.abc import Callable
from functools import partial

from pygame import FRect

from tablee.games.fondations.maps import OWN, RANDOM
from tablee.protocol import requests
from tablee.protocol.server_messages import GameResult
from tablee_client.components import ladder_games
from tablee_client.components.connecting import follow_seating, request_table
from tablee_client.components.dialogs import Message
from tablee_client.components.phones_panel import open_phones
from tablee_client.components.results_dialog import ResultsButton, ResultsDialog
from tablee_client.components.table_frame.frame import TableFrame
from tablee_client.language import _, _n, listed
from tablee_client.network.remote_table import RemoteTable
from tablee_client.network.server_link import ServerLink
from tablee_client.network.table_feed import TableFeed
from tablee_client.phones.table_phones import TablePhones
from tablee_client.screens.table.absent_players import StandInBanner
from tablee_client.screens.table.menu import MenuDialog
from tablee_client.screens.table.phones_dialog import AwayBanner, PhoneRequest, PhonesDialog
from tablee_client.screens.table.rating_band import RatingBand
from tablee_client.shell.screen import Navigator
from tablee_client.stage.ui import Ui
from tablee_client.storage.game_notes import GameNotes
from tablee_client.storage.positions import save_position
from tablee_client.table.bot_names import level_name
from tablee_client.table.rival_characters import CHARACTERS

# The picture for Continue is also saved on leaving. This is for a window that is killed.
_SAVE_SECONDS = 10


class TableScreen(TableFrame):
    def __init__(self, nav: Navigator, feed: TableFeed, link: ServerLink | None = None) -> None:
        super().__init__(nav, feed, link)
        self._stand_in = StandInBanner(feed) if isinstance(feed, RemoteTable) else None
        self._saved_step, self._saved_at = -1, 0.0
        self.phones: TablePhones | None = None
        if isinstance(feed, RemoteTable):
            self.phones = TablePhones(self.app.phones, self.controller, feed, self.descriptor)
            self.phones.on_seated = self._phone_seated
            self._away = AwayBanner(self.phones, feed)
        if self.hints:
            self.hints.confirm = partial(self.confirm_unrated, _("Hint"), "bulb")

    @property
    def notes(self) -> GameNotes | None:
        return self.feed.notes if isinstance(self.feed, RemoteTable) else None

    def opened(self) -> None:
        super().opened()
        notes, info = self.notes, self.feed.info
        if notes and notes.rival and not self.controller.update["step"] and not self.feed.chat:
            # It is the window's own line, in its language, and no server hears it.
            seat, lines = notes.bots.index(notes.rival), CHARACTERS[notes.rival].before
            words = _(lines[sum(info["table"].encode()) % len(lines)])
            self.feed.chat.append({"seat": seat, "name": self.feed.names[seat], "to": None, "text": words})

    def confirm_unrated(self, answer: str, icon: str, then: Callable[[], object]) -> None:
        """One stray key must not cost a step of the ladder, or the day's first try."""
        notes = self.notes
        if notes and (notes.rival or notes.daily) and not notes.marks and not self.feed.info["finished"]:
            words = _("This game will then not be rated, and will not count on the ladder.")
            self.nav.open(Message(self.nav, words, (answer, then), icon=icon))
        else:
            then()

    def undo(self) -> None:
        seat, feed = self.controller.undoer, self.feed
        after_result = isinstance(feed, RemoteTable) and seat is not None and feed.results.since_last_action(seat)
        if after_result and not self.controller.awaits_done:
            self.confirm_unrated(_("Undo"), "undo", super().undo)
        else:
            super().undo()

    def _save_position(self) -> None:
        update, info = self.feed.latest.get(None), self.feed.info
        if self.phones and update and info["yours"] and not info["finished"] and update["step"] != self._saved_step:
            self._saved_step = update["step"]
            save_position(self.app.profile.position_path(info["table"]), update["view"])

    def closed(self) -> None:
        self._save_position()
        super().closed()
        if self.app.phones.host is self.phones:
            self.app.phones.host = None

    def open_menu(self) -> None:
        offers_phones = self.phones and self.descriptor.phone and self.feed.info["yours"]
        self.nav.open(MenuDialog(self, self.confirm_unrated, self.show_phones if offers_phones else None))

    def show_phones(self) -> None:
        if self.phones and isinstance(self.feed, RemoteTable) and open_phones(self.nav):
            self.nav.open(PhonesDialog(self.nav, self.phones, self.feed))

    def rematch(self, same_board: bool = False) -> None:
        """Several phones may ask at once."""
        if self.link and self.nav.is_open(self) and not self.nav.top.transient:
            request = requests.Rematch(self.feed.info["table"], same_board)
            request_table(self.nav, self.link, request, self.nav.enter_table)

    def _phone_seated(self, seat: int) -> None:
        self.app.ui.sound.play("join")

    def _follow_phones(self, phones: TablePhones, remote: RemoteTable, seconds: float) -> None:
        phones.update()
        self._away.update(seconds, self.controller.to_act)
        on_phones = self.controller.seats.on_phones
        self._bar.phones = {seat: bool(phone.socket) for seat, phone in phones.seats.items() if seat in on_phones}
        top = self.nav.top
        if isinstance(top, ResultsDialog) and not top.counting:
            phones.rematch = self.rematch
        if phones.requests and not isinstance(top, PhoneRequest):
            self.nav.open(PhoneRequest(self.nav, phones, remote))

    def results_dialog(self, result: GameResult, counted: bool) -> ResultsDialog:
        return _TableResults(self, result, counted)

    def update(self, seconds: float) -> None:
        if self.phones and isinstance(self.feed, RemoteTable):
            # A set-up that was open over a replay may have had them.
            self.app.phones.host = self.app.phones.host or self.phones
            self._follow_phones(self.phones, self.feed, seconds)
        super().update(seconds)
        if self.age - self._saved_at > _SAVE_SECONDS and not self.controller.timeline.busy:
            self._saved_at = self.age
            self._save_position()
        if self.link and self.link.seated_at and self.nav.is_open(self):
            follow_seating(self.nav, self.link)
        elif isinstance(self.feed, RemoteTable) and self.feed.closed and self.nav.is_open(self):
            self.nav.leave_table(self.link)
            self.nav.open(Message(self.nav, _("That table has been closed.")))

    def draw(self, ui: Ui) -> None:
        super().draw(ui)
        if self.phones:
            self._away.draw(ui, self.show_phones)
        if self._stand_in:
            self._stand_in.draw(ui)
        self.draw_reconnecting(ui)


class _TableResults(ResultsDialog):
    def __init__(self, table: TableScreen, result: GameResult, counted: bool) -> None:
        super().__init__(table.nav, table.controller, result, counted)
        self._link, self._rematch = table.link, table.rematch
        self.band: RatingBand | None = None
        if isinstance(table.feed, RemoteTable) and table.notes:
            self.band = RatingBand(table.feed, table.notes, result)
            self.band_height = self.band.height

    def update(self, seconds: float) -> None:
        super().update(seconds)
        if self.band:
            self.band.update()

    def draw_band(self, ui: Ui, box: FRect) -> None:
        # It would tell the end too soon.
        if self.band and not self.counting:
            self.band.draw(ui.canvas, box)

    def _ladder_buttons(self, band: RatingBand, name: str) -> list[ResultsButton]:
        game, rival = self.controller.feed.info["game"], band.rival_to_play
        buttons = [ResultsButton("leave", _("Ladder"), partial(self.nav.show_ladder, game, name), "ladder")]
        if ladder_games.has_rivals(game):
            known = band.outcomes and not self.counting
            play = partial(ladder_games.play_rival, self.nav, name, game, rival) if known else None
            words = _("Play {name}", name=level_name(rival)) if known else _("Play")
            buttons.append(ResultsButton("play-rival", words, play, "play", True, _("The score is being counted.")))
        return buttons

    def buttons(self) -> list[ResultsButton]:
        nav, feed, link = self.nav, self.controller.feed, self._link
        watch = partial(nav.show_replay, self.record) if self.record else None
        buttons = [ResultsButton("replay", _("Watch the replay"), watch, "play")] if self.has_record else []
        if self.band and self.band.climber:
            return [*buttons, *super().buttons(), *self._ladder_buttons(self.band, self.band.climber)]
        buttons += [*super().buttons(), ResultsButton("leave", _("Leave"), partial(nav.leave_table, link), "back")]
        if link and (feed.info["yours"] or feed.info["creator"]):
            if self._asking():
                buttons[-1] = ResultsButton("leave", _("Decline"), partial(self._decline, link), "close")
            words = _("Join the rematch") if self._asking() else _("Rematch")
            deserted = self._others() and self._others() == self._gone()
            if not (self._asking() or deserted) and self._board_changes():
                buttons.append(ResultsButton("same-board", _("Same board"), partial(self._rematch, True), "history"))
            buttons.append(
                ResultsButton("rematch", words, None if deserted else self._rematch, "history", True, self.news())
            )
        return buttons

    def news(self) -> str:
        names = self.controller.scene.names
        if asking := [names[seat] for seat in self._asking()]:
            return _n("{names} wants a rematch.", "{names} want a rematch.", len(asking), names=listed(asking))
        if gone := [names[seat] for seat in self._gone()]:
            return _n("{names} has left.", "{names} have left.", len(gone), names=listed(gone))
        return ""

    def _board_changes(self) -> bool:
        """Whether a rematch would have another board, on a server that can keep this one."""
        info = self.controller.feed.info
        return "pack" in info and not info["pack"] and info["options"].get("map") in (RANDOM, OWN)

    def _others(self) -> list[int]:
        """The seats of people at other windows."""
        info = self.controller.feed.info
        people = (seat for seat, bot in enumerate(info["bots"]) if not bot or seat in info["away"])
        return [seat for seat in people if seat not in info["yours"]]

    def _asking(self) -> list[int]:
        info = self.controller.feed.info
        # A server of 1.0.0 does not say who is waiting there.
        return info.get("rematch_seats", self._others()) if info["rematch"] else []

    def _gone(self) -> list[int]:
        return [
            seat for seat in self._others() if seat in self.controller.feed.info["away"] and seat not in self._asking()
        ]

    def _decline(self, link: ServerLink) -> None:
        link.request(requests.Decline(self.controller.feed.info["table"]), failed=lambda problem: None)
        self.nav.leave_table(link)
