"""The phones at a table: which seat each plays, and who is asking for one."""

from collections.abc import Callable
from functools import partial

from tablee.protocol.server_messages import GameResult
from tablee_client.language import _, listed
from tablee_client.network.remote_table import RemoteTable
from tablee_client.phones.hub import PhoneHub
from tablee_client.phones.page_encoding import FramedPage
from tablee_client.phones.phone import Phone
from tablee_client.phones.seat_page import SeatPage
from tablee_client.stage.canvas import Picture, sprite
from tablee_client.table.common_drawing import ranking
from tablee_client.table.controller import TableController
from tablee_client.table.game_descriptor import GameDescriptor
from tablee_client.table.phone_page import Button, Page, Row


class TablePhones:
    def __init__(
        self, hub: PhoneHub, controller: TableController, remote: RemoteTable, descriptor: GameDescriptor
    ) -> None:
        # The seats that have a phone, and play on the big screen for now.
        self.on_screen: set[int] = set()
        # The phones that ask for a seat which has one, with that seat.
        self.requests: dict[Phone, int] = {}
        # Set once the big screen has shown the results.
        self.rematch: Callable[[], object] | None = None
        self.on_seated: Callable[[int], object] = lambda seat: None
        self._hub, self._controller, self._remote, self._descriptor = hub, controller, remote, descriptor
        self._pages: dict[int, SeatPage] = {}
        self._shown_seat = remote.shown_seat
        # The phones that have pressed Rematch, and have yet to confirm it.
        self._confirming: set[Phone] = set()

    @property
    def seats(self) -> dict[int, Phone]:
        return self._hub.at(self._remote.info)

    def update(self) -> None:
        """Before the table's own, so that no frame shows a secret of a seat that has just gone to a phone."""
        self.requests = {phone: seat for phone, seat in self.requests.items() if phone.socket}
        self._controller.seats.on_phones = self._remote.phone_seats() - self.on_screen
        if self._remote.shown_seat != self._shown_seat:
            self._shown_seat = self._remote.shown_seat
            self._remote.show_other_seat()
            self._controller.take_updates()
            self._controller.skip()

    def give_seat(self, phone: Phone, seat: int) -> None:
        self.requests.pop(phone, None)
        self.on_screen.discard(seat)
        self._hub.seat(phone, self._remote.info["seats"][seat] or "")
        self.update()
        self.on_seated(seat)

    def page_inputs(self, phone: Phone) -> object:
        seat, info = self._seat_of(phone), self._remote.info
        if seat is None:
            return info, tuple(self.seats), self.requests.get(phone)
        page = self._seat_page(seat, phone)
        return (
            info,
            seat,
            seat in self.on_screen,
            self.rematch is None,
            phone in self._confirming,
            page and page.inputs(),
        )

    def page(self, phone: Phone) -> FramedPage:
        seat = self._seat_of(phone)
        if seat is None:
            return FramedPage(self._seat_choice(phone), choice="seats")
        instead = None
        if self.rematch and (result := self._controller.update["result"]):
            instead = self._rematch_question(phone) if phone in self._confirming else self._results(result, phone)
        elif not self._descriptor.phone:
            instead = Page(_("This game has no secrets. Play it on the big screen."))
        elif seat in self.on_screen:
            back = Button("take-back", _("Play on this phone"), partial(self.on_screen.discard, seat), primary=True)
            instead = Page(_("You are playing on the big screen."), [], [back])
        if page := self._seat_page(seat, phone):
            return page.page(instead)
        return FramedPage(instead or Page(_("One moment…")), self._remote.names[seat], seat)

    def _seat_of(self, phone: Phone) -> int | None:
        return next((seat for seat, each in self.seats.items() if each is phone), None)

    def _seat_page(self, seat: int, phone: Phone) -> SeatPage | None:
        control, page = self._controller.seats.get(seat), self._pages.get(seat)
        if not control or not self._descriptor.phone:
            return None
        if not page or page.phone is not phone or page.control is not control:
            page = self._pages[seat] = SeatPage(self._controller, self._remote, self._descriptor, control, phone)
        return page

    def _seat_choice(self, phone: Phone) -> Page:
        if phone in self.requests:
            cancel = Button("cancel", _("Cancel"), partial(self.requests.pop, phone, None))
            return Page(_("That seat has a phone. Say yes on the big screen."), [], [cancel])
        names = self._remote.names
        buttons = [
            Button(f"seat:{seat}", _("I am {name}", name=names[seat]), partial(self._ask, phone, seat), _emblem(seat))
            for seat in self._remote.info["yours"]
        ]
        words = _("Which seat is yours?") if buttons else _("Waiting for the next game. Keep this page open.")
        return Page(words, [Row("seats", "", buttons, "list")])

    def _ask(self, phone: Phone, seat: int) -> None:
        if self._remote.info["seats"][seat] in self._hub.seated:
            self.requests[phone] = seat
        else:
            self.give_seat(phone, seat)

    def _rematch_question(self, phone: Phone) -> Page:
        """Rematch lies where the game's last tap fell, so Cancel takes its place."""
        yes = Button("rematch-yes", _("Yes"), self.rematch, primary=True)
        cancel = Button("cancel", _("Cancel"), partial(self._confirming.discard, phone))
        return Page(_("Start a rematch for everyone?"), [Row("rematch", "", [yes], "list")], [cancel])

    def _results(self, result: GameResult, phone: Phone) -> Page:
        names, winners, scores = self._remote.names, result["winners"], result["scores"]
        who = listed([names[seat] for seat in winners])
        words = _("{name} wins!", name=who) if len(winners) == 1 else _("{names} share the win!", names=who)
        rows = [
            Button(f"score:{seat}", _("{name}: {words}", name=names[seat], words=scores[seat]), None, _emblem(seat))
            for seat in ranking(result)
        ]
        rematch = Button("rematch", _("Rematch"), partial(self._confirming.add, phone), primary=True)
        return Page(words, [Row("scores", "", rows, "list")], [rematch])


def _emblem(seat: int) -> Picture:
    return sprite(f"common/emblem-{seat}")
