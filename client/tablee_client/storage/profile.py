"""Who plays in this window. A second window on the same data takes another profile."""

import getpass
import time
from contextlib import suppress
from hashlib import sha256
from itertools import count
from pathlib import Path
from typing import Literal

from msgspec import Struct, field

from tablee.packs.picture_store import PictureStore
from tablee.protocol.folder_lock import take_lock
from tablee.protocol.limits import COLOURS
from tablee.protocol.server_messages import TableInfo
from tablee_client.stage.text import clean
from tablee_client.storage.careers import Careers
from tablee_client.storage.game_notes import GameNotes, Mark
from tablee_client.storage.json_file import JsonFile
from tablee_client.storage.past_games import Archive

SeatKind = Literal["here", "bot", "open"]
NAME_LENGTH = 24
_RECENT = 4
_CLAIMS = 400
_PEOPLE = 24


class Bookmark(Struct):
    """An unfinished game. `where` is "couch", "host" or an address."""

    where: str
    server: str
    table: str
    game: str
    names: list[str]
    time: float
    colours: list[int] | None = None


class LastSeat(Struct):
    kind: SeatKind
    name: str = ""
    level: str = "normal"


class LastTable(Struct):
    """How a game was last set up."""

    seats: list[LastSeat]
    map: str | None = None
    variant: str | None = None
    # An id of the library.
    pack: str | None = None


class _Claim(Struct):
    """A game whose record is still to be kept."""

    server: str
    table: str
    # Each seat that the player has had, with its name then, and whether they still hold it.
    seats: list[tuple[int, str, bool]]


class _Stored(Struct):
    name: str = ""
    # By server id.
    tokens: dict[str, str] = field(default_factory=dict)
    # Likewise, each certificate's fingerprint.
    certificates: dict[str, str] = field(default_factory=dict)
    # The id of the server that was last joined at each address.
    servers: dict[str, str] = field(default_factory=dict)
    recent: list[str] = field(default_factory=list)
    bookmarks: list[Bookmark] = field(default_factory=list)
    claims: list[_Claim] = field(default_factory=list)
    # For each claim, by "SERVER TABLE". They stand apart, since 1.0.0 drops unknown fields inside a claim.
    notes: dict[str, GameNotes] = field(default_factory=dict)
    # Where a record was last opened or exported.
    browsed: str = ""
    # That of the lobby that this player hosts. Its server keeps only a hash.
    lobby_password: str = ""
    # By game, the latest last.
    tables: dict[str, LastTable] = field(default_factory=dict)
    # The colour of each person who has played here, by name, the latest first.
    people: dict[str, int] = field(default_factory=dict)


class Profile:
    def __init__(self, data: Path, name: str | None) -> None:
        """Take the first free profile, or the free one of that name. May raise OSError or sqlite3.Error."""
        folders = (data / "profiles" / str(number) for number in count(1))
        namesakes = [
            path.parent
            for path in sorted(data.glob("profiles/*/profile.json"))
            if name and JsonFile(path, _Stored).value.name == name
        ]
        while True:
            self.folder = namesakes.pop(0) if namesakes else next(folders)
            self.folder.mkdir(parents=True, exist_ok=True)
            if lock := take_lock(self.folder):
                break
        self._lock = lock
        self.archive = Archive(data)
        self.pictures = PictureStore(data)
        self.careers = Careers(self.archive)
        self.file = JsonFile(self.folder / "profile.json", _Stored)
        self._stored = self.file.value
        self.rename(name or self._stored.name or _user_name(self.folder.name))

    @property
    def name(self) -> str:
        return self._stored.name

    @property
    def recent(self) -> list[str]:
        return self._stored.recent

    @property
    def bookmarks(self) -> list[Bookmark]:
        return sorted(self._stored.bookmarks, key=lambda mark: -mark.time)

    @property
    def browsed(self) -> Path | None:
        return Path(self._stored.browsed) if self._stored.browsed else None

    @property
    def lobby_password(self) -> str:
        return self._stored.lobby_password

    @property
    def tables(self) -> dict[str, LastTable]:
        return self._stored.tables

    @property
    def people(self) -> dict[str, int]:
        return self._stored.people

    def colour_of(self, name: str) -> int | None:
        return colour if (colour := self.people.get(name)) in range(COLOURS) else None

    def keep_table(self, game: str, table: LastTable | None, people: dict[str, int]) -> None:
        if table:
            self._stored.tables.pop(game, None)
            self._stored.tables[game] = table
        self._stored.people = dict(list((people | self.people | people).items())[:_PEOPLE])
        self.file.save()

    def position_path(self, table: str) -> Path:
        """Where an unfinished game's view is kept, for its picture."""
        return self.folder / "positions" / f"{sha256(table.encode()).hexdigest()[:16]}.json"

    def keep_lobby_password(self, password: str) -> None:
        self._stored.lobby_password = password
        self.file.save()

    def browse(self, folder: Path) -> None:
        self._stored.browsed = str(folder)
        self.file.save()

    def rename(self, name: str) -> None:
        name = tidy_name(name) or self.name or _user_name(self.folder.name)
        if name != self.name:
            self._stored.name = name
            self.file.save()

    def token(self, server: str) -> str | None:
        return self._stored.tokens.get(server)

    def keep_token(self, server: str, token: str) -> None:
        if self.token(server) != token:
            self._stored.tokens[server] = token
            self.file.save()

    def certificate(self, server: str) -> str | None:
        return self._stored.certificates.get(server)

    def keep_certificate(self, server: str, fingerprint: str | None) -> None:
        if fingerprint and self.certificate(server) != fingerprint:
            self._stored.certificates[server] = fingerprint
            self.file.save()

    def server_at(self, address: str) -> str | None:
        return self._stored.servers.get(address)

    def visited(self, address: str, server: str) -> None:
        self._stored.servers[address] = server
        self._stored.recent = [address, *(other for other in self.recent if other != address)][:_RECENT]
        self.file.save()

    def add_bookmark(self, where: str, server: str, table: TableInfo, opened: bool = False) -> None:
        old = self._find(server, table["table"])
        if opened or old is None or old.where != where:
            new = Bookmark(
                where,
                server,
                table["table"],
                table["game"],
                [name or "" for name in table["seats"]],
                time.time(),
                table.get("colours"),
            )
            self._stored.bookmarks = [new, *(mark for mark in self._stored.bookmarks if mark is not old)]
            self.file.save()

    def remove_bookmark(self, server: str, table: str) -> None:
        if old := self._find(server, table):
            self._stored.bookmarks.remove(old)
            with suppress(OSError):
                self.position_path(table).unlink()
            self.file.save()

    def claim(self, server: str, table: TableInfo) -> None:
        """Note the player's seats at a started table."""
        before = self.seats_at(server, table["table"])
        seats = [(seat, name, False) for seat, name, _ in before if seat not in table["yours"]]
        seats += [(seat, table["seats"][seat] or "", True) for seat in table["yours"]]
        if seats != before:
            self._stored.claims = [_Claim(server, table["table"], seats), *self._other_claims(server, table["table"])]
            del self._stored.claims[_CLAIMS:]
            self.file.save()

    def notes(self, server: str, table: str) -> GameNotes | None:
        return self._stored.notes.get(f"{server} {table}")

    def keep_notes(self, server: str, table: str, notes: GameNotes) -> None:
        self._stored.notes[f"{server} {table}"] = notes
        self._stored.notes = dict(list(self._stored.notes.items())[-_CLAIMS:])
        self.file.save()

    def mark(self, server: str, table: str, mark: Mark) -> None:
        """The game will not be rated."""
        if (notes := self.notes(server, table)) and mark not in notes.marks:
            notes.marks.append(mark)
            self.file.save()

    def claimed(self, server: str) -> list[str]:
        return [claim.table for claim in self._stored.claims if claim.server == server]

    def seats_at(self, server: str, table: str) -> list[tuple[int, str, bool]]:
        return next((each.seats for each in self._stored.claims if (each.server, each.table) == (server, table)), [])

    def forget(self, server: str, table: str) -> None:
        """The game has been kept, or no longer exists."""
        self.remove_bookmark(server, table)
        if self._stored.notes.pop(f"{server} {table}", None) or self.seats_at(server, table):
            self._stored.claims = self._other_claims(server, table)
            self.file.save()

    def close(self) -> None:
        self._lock.close()

    def _other_claims(self, server: str, table: str) -> list[_Claim]:
        return [claim for claim in self._stored.claims if (claim.server, claim.table) != (server, table)]

    def _find(self, server: str, table: str) -> Bookmark | None:
        return next((mark for mark in self._stored.bookmarks if (mark.server, mark.table) == (server, table)), None)


def tidy_name(name: str) -> str:
    return " ".join(clean(name).split())[:NAME_LENGTH].strip()


def _user_name(number: str) -> str:
    try:
        user = tidy_name(getpass.getuser()).capitalize() or "Player"
    except (OSError, KeyError, ImportError):
        user = "Player"
    return user if number == "1" else f"{user[:20]} {number}"
