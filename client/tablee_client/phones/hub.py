"""The phones of one window: who has joined, whose seat each holds, and when the window listens for them."""

import secrets
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any, Protocol

from msgspec import Meta, Struct, field

from tablee.protocol.address import Address, loopback_only
from tablee.protocol.limits import DEFAULT_PORT
from tablee.protocol.local_addresses import own_addresses
from tablee.protocol.server_messages import TableInfo
from tablee_client import language
from tablee_client.language import _
from tablee_client.phones.messages import Tap
from tablee_client.phones.page_encoding import FramedPage
from tablee_client.phones.phone import Phone, Socket
from tablee_client.stage import seat_colours
from tablee_client.storage.json_file import JsonFile
from tablee_client.table.phone_page import Page

if TYPE_CHECKING:
    from tablee_client.phones.web_server import WebServer

# No vowel, so that no word comes up, and nothing that is easily misread.
_CODE_LETTERS, _CODE_LENGTH = "bcdfghjkmnpqrstvwxz", 6
_MOST_PHONES, _MOST_TABLES = 24, 50
# With no screen that wants phones and none connected, the window stops listening after so many seconds.
_UNUSED_SECONDS = 60


class _Stored(Struct):
    # Phones come back to the same address.
    port: Annotated[int, Meta(ge=0, le=65535)] = DEFAULT_PORT + 1
    # Each phone's name, by its token.
    names: dict[str, str] = field(default_factory=dict)
    # For each recent table, the token of each seat's phone, by the seat's name.
    tables: dict[str, dict[str, str]] = field(default_factory=dict)


class PhoneHost(Protocol):
    """A screen's part in what phones show."""

    def page(self, phone: Phone) -> FramedPage: ...

    def page_inputs(self, phone: Phone) -> object:
        """The page is made again when this changes, and after each tap."""


class PhoneHub:
    def __init__(self, reactor: Any, folder: Path) -> None:
        self.file = JsonFile(folder / "phones.json", _Stored)
        self.host: PhoneHost | None = None
        # By the name of their seat.
        self.seated: dict[str, Phone] = {}
        self.code = ""
        # The machine's addresses. The first is the one that is shown.
        self.addresses: list[str] = []
        # Grows with whatever the big screen might show.
        self.changes = 0
        self._reactor = reactor
        self._stored = self.file.value
        self._phones = {token: Phone(token, name) for token, name in self._stored.names.items()}
        self._server: WebServer | None = None
        self._table: str | None = None
        self._unused = 0.0

    @property
    def is_open(self) -> bool:
        return self._server is not None

    @property
    def connected(self) -> list[Phone]:
        return [phone for phone in self._phones.values() if phone.socket]

    @property
    def address(self) -> str:
        """As it is typed."""
        return f"{Address(self.addresses[0], self._stored.port)}/{self.code}"

    @property
    def url(self) -> str:
        return f"http://{self.address}"

    def open(self) -> None:
        """May raise OSError."""
        if self._server:
            return
        # Twisted's web server would add a tenth of a second to each launch.
        from tablee_client.phones.web_server import WebServer

        self._server = WebServer(self._reactor, self, self._stored.port)
        self.code = "".join(secrets.choice(_CODE_LETTERS) for _letter in range(_CODE_LENGTH))
        self._stored.port, self._unused = self._server.port, 0
        self.addresses = _addresses()
        self.file.save()
        self._print_address()

    def next_address(self) -> None:
        """The machine may also have joined another network since."""
        known, shown = _addresses(), self.addresses[0]
        first = (known.index(shown) + 1) % len(known) if shown in known else 0
        self.addresses = known[first:] + known[:first]
        self._print_address()

    def close(self) -> None:
        if self._server:
            self._server.close()
        self._server, self.seated = None, {}

    def enter_table(self, table: str) -> None:
        """A table that has had phones takes them back, and any other takes those of the last. May raise OSError."""
        self._table = table
        if table in self._stored.tables:
            tokens = self._stored.tables[table].items()
            self.seated = {name: self._phones[token] for name, token in tokens if token in self._phones}
            if self.seated:
                self.open()
        elif self.seated:
            self._save()

    def leave_table(self) -> None:
        self._table = None

    def at(self, info: TableInfo) -> dict[int, Phone]:
        """The phone of each seat here that has one. Names last through a rematch, where seats change."""
        seats = {info["seats"][seat]: seat for seat in reversed(info["yours"])}
        return {seats[name]: phone for name, phone in self.seated.items() if name in seats}

    def seat(self, phone: Phone, name: str) -> None:
        self.seated = {other: each for other, each in self.seated.items() if each is not phone} | {name: phone}
        phone.name = name
        self._save()

    def unseat(self, name: str) -> None:
        if self.seated.pop(name, None):
            self._save()

    def admit(self, code: str) -> Phone | None:
        """A new phone, if the code is right."""
        if not secrets.compare_digest(code.lower().encode(), self.code.encode()):
            return None
        unused = [each for each in self._phones.values() if not each.socket and each not in self.seated.values()]
        if len(self._phones) >= _MOST_PHONES and unused:
            del self._phones[min(unused, key=lambda each: bool(each.name)).token]
        phone = Phone(secrets.token_urlsafe(16))
        self._phones[phone.token] = phone
        return phone

    def returning(self, token: str) -> Phone | None:
        return self._phones.get(token)

    def attach(self, phone: Phone, socket: Socket) -> None:
        if older := phone.socket:
            with language.using(phone.language):
                older.send({"stop": _("This seat is open in another tab."), "again": _("Play here")})
            older.close()
        phone.attach(socket)
        self._show(phone)

    def detach(self, phone: Phone, socket: Socket) -> None:
        if phone.socket is socket:
            phone.socket = None
            self.changes += 1

    def tap(self, phone: Phone, tap: Tap) -> None:
        with language.using(phone.language):
            # The page that was last made may be a frame behind the table.
            if phone.shown != self._inputs(phone):
                self._show(phone)
            phone.tap(tap)
        self._show(phone, tap.id)

    def update(self, seconds: float) -> None:
        """Each frame makes one page at most."""
        if not self._server:
            return
        connected = self.connected
        self._unused = 0 if self.host or connected else self._unused + seconds
        if self._unused > _UNUSED_SECONDS:
            self.close()
        elif stale := next((phone for phone in connected if phone.shown != self._inputs(phone)), None):
            self._show(stale)

    def _inputs(self, phone: Phone) -> object:
        return (self.host, seat_colours.current(), self.host.page_inputs(phone)) if self.host else ()

    def _show(self, phone: Phone, answers: str | None = None) -> None:
        with language.using(phone.language):
            waiting = FramedPage(Page(_("Waiting for the next game. Keep this page open.")), phone.name or "Tablée")
            page = self.host.page(phone) if self.host else waiting
            phone.shown = self._inputs(phone)
            phone.show(page, answers)
        self.changes += 1

    def _save(self) -> None:
        stored = self._stored
        stored.names = {token: phone.name for token, phone in self._phones.items() if phone.name}
        if self._table:
            stored.tables[self._table] = {name: phone.token for name, phone in self.seated.items()}
            stored.tables = dict(list(stored.tables.items())[-_MOST_TABLES:])
        self.file.save()
        self.changes += 1

    def _print_address(self) -> None:
        print(f"phones at {self.url}", flush=True)


def _addresses() -> list[str]:
    return ([] if loopback_only() else [each for each in own_addresses() if ":" not in each]) or ["127.0.0.1"]
