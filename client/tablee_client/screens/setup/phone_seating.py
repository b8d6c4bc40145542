"""Seats the phones that join while a table is being set."""

from functools import partial

from tablee_client.language import _
from tablee_client.phones.hub import PhoneHub
from tablee_client.phones.page_encoding import FramedPage
from tablee_client.phones.phone import Phone
from tablee_client.screens.setup.seat_list import SeatList
from tablee_client.storage.profile import NAME_LENGTH, tidy_name
from tablee_client.table.phone_page import Button, Page, TextField


class PhoneSeating:
    def __init__(self, hub: PhoneHub, seating: SeatList) -> None:
        self._hub, self._seating = hub, seating
        # A phone is seated by itself only once, so that its seat can be taken away.
        self._seen: set[Phone] = set()

    def update(self) -> None:
        """The phones of the last game sit down again."""
        for phone in self._hub.connected:
            if phone.name and phone not in self._seen:
                self._sit(phone, phone.name)

    def forget(self) -> None:
        self._seen.clear()

    def finish(self) -> None:
        self._hub.seated = {}
        for name, phone in self._seating.phones().items():
            self._hub.seat(phone, name)

    def page_inputs(self, phone: Phone) -> object:
        return self._seating.number_of(phone), tuple(self._seating.phones())

    def page(self, phone: Phone) -> FramedPage:
        number = self._seating.number_of(phone)
        if number is None:
            field = TextField("name", _("Your name"), _("Join"), NAME_LENGTH, partial(self._sit, phone))
            return FramedPage(Page(_("Type your name to take a seat."), [field]), choice="name", awaited=True)
        leave = Button("leave", _("Leave my seat"), partial(self._seating.unseat_phone, phone))
        page = Page(_("You have a seat. The game starts from the big screen."), [], [leave])
        return FramedPage(page, self._seating.name(number), number, "seated")

    def _sit(self, phone: Phone, typed: str) -> None:
        self._seen.add(phone)
        name = tidy_name(typed)
        if not name:
            phone.tell(_("Type your name to take a seat."))
        elif name.casefold() in (
            other.casefold() for other, each in self._seating.phones().items() if each is not phone
        ):
            phone.tell(_("Another phone has that name. Choose another, or free its seat on the big screen."))
        elif self._seating.seat_phone(phone, name):
            self._hub.seat(phone, name)
        else:
            phone.tell(_("Every seat is taken."))
