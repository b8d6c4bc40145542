"""What a client may send. docs/protocol.md describes each message."""

from typing import Annotated, Literal

from msgspec import Meta, Struct

from tablee.engine.json_types import Options
from tablee.protocol import limits

Name = Annotated[str, Meta(max_length=limits.NAME_LENGTH, pattern=r"\S")]
Identifier = Annotated[str, Meta(max_length=64)]
Text = Annotated[str, Meta(max_length=limits.CHAT_LENGTH, pattern=r"\S")]
Password = Annotated[str, Meta(max_length=limits.PASSWORD_LENGTH)]


class Request(Struct, tag_field="type", tag=str.lower, omit_defaults=True):
    """Its `type` on the wire is its name in lower case. The classes named `At…` and `EnterTable` are only bases."""


class Ping(Request):
    pass


class StartTls(Request):
    pass


class Hello(Request):
    protocol: int
    name: Name
    token: str | None = None
    password: Password | None = None
    changes: bool = False
    bargains: bool = False


class List(Request):
    follow: bool = False
    lines: Annotated[int, Meta(ge=1, le=limits.LOBBY_CHAT_LINES)] = 50


class Results(Request):
    pass


class Create(Request):
    game: Identifier | None = None
    players: int | None = None
    options: Options | None = None
    # A record's JSON, which `parse_record` checks.
    record: dict[str, object] | None = None
    password: Password | None = None
    name: Name | None = None
    prepared: bool = False
    # A pack's JSON without its pictures, which the server checks.
    pack: dict[str, object] | None = None


class AtTable(Request):
    table: Identifier


class Start(AtTable):
    pass


class Close(AtTable):
    pass


class Rematch(AtTable):
    same_board: bool = False


class GetPack(AtTable, tag="pack"):
    pass


class GetPicture(AtTable, tag="picture"):
    picture: Identifier


class PutPicture(AtTable, tag="put_picture"):
    content: Annotated[bytes, Meta(max_length=limits.PICTURE_BYTES)]


class Decline(AtTable):
    pass


class Ready(AtTable):
    ready: bool = True


class Arrange(AtTable):
    players: int | None = None
    # For each seat, the seat that its occupant comes from.
    order: list[int] | None = None
    shuffle: bool = False
    seat: int | None = None
    bot: Identifier | None = None
    spectators_apart: bool | None = None


class Leave(AtTable):
    pass


class Resume(AtTable):
    pass


class EnterTable(AtTable, kw_only=True):
    password: Password | None = None


class Watch(EnterTable):
    pass


class GetRecord(EnterTable, tag="record"):
    pass


class History(EnterTable):
    seat: int | None = None
    start: Annotated[int, Meta(ge=0)] = 0
    view: bool = False


class Sit(EnterTable):
    seat: int
    name: Name | None = None
    bot: Identifier | None = None
    colour: Annotated[int, Meta(ge=0, lt=limits.COLOURS)] | None = None


class AtSeat(AtTable):
    seat: int


class Free(AtSeat):
    pass


class Resign(AtSeat):
    pass


class StandIn(AtSeat, tag="stand_in"):
    pass


class Give(AtSeat):
    person: int


class AtDecision(AtSeat):
    # Any value is taken, so that a wrong one gets `stale_ask` and an update.
    ask: object


class Act(AtDecision):
    action: str


class Undo(AtDecision):
    pass


class Hint(AtDecision):
    pass


class Offer(Struct):
    kind: Identifier
    about: Annotated[int, Meta(ge=0, le=999)] | Annotated[str, Meta(max_length=200)] | None = None


class Say(Request):
    table: Identifier | None = None
    seat: int | None = None
    to: int | None = None
    text: Text | None = None
    offer: Offer | None = None


class Organise(Request):
    password: Password | None = None


class Moderate(Request):
    person: int
    action: Literal["remove", "mute", "unmute", "ban", "unban"]


class SetPassword(Request, tag="set_password"):
    password: Password


class Pin(Request):
    text: Text | None = None


class Announce(Request):
    text: Text


class SeatEveryone(Request, tag="seat_everyone"):
    me: bool = True


class NewEvening(Request, tag="new_evening"):
    pass


class Keep(Request):
    key: str
    linger: bool | None = None


class Admin(Request):
    key: str
    command: str
    table: Identifier | None = None
    seat: int | None = None
    player: str | None = None
