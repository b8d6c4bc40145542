"""What a client may send. docs/protocol.md describes each message."""

from typing import Annotated

from msgspec import Meta, Struct

from tablee.engine.json_types import Options
from tablee.protocol import limits

Name = Annotated[str, Meta(max_length=limits.NAME_LENGTH, pattern=r"\S")]
Identifier = Annotated[str, Meta(max_length=64)]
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


class List(Request):
    follow: bool = False


class Create(Request):
    game: Identifier | None = None
    players: int | None = None
    options: Options | None = None
    # A record's JSON, which `parse_record` checks.
    record: dict[str, object] | None = None
    password: Password | None = None


class AtTable(Request):
    table: Identifier


class Start(AtTable):
    pass


class Close(AtTable):
    pass


class Rematch(AtTable):
    pass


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


class Sit(EnterTable):
    seat: int
    name: Name | None = None
    bot: Identifier | None = None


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
    about: Annotated[int, Meta(ge=0, le=999)] | Identifier | None = None


class Say(Request):
    table: Identifier | None = None
    seat: int | None = None
    to: int | None = None
    text: Annotated[str, Meta(max_length=limits.CHAT_LENGTH, pattern=r"\S")] | None = None
    offer: Offer | None = None


class Keep(Request):
    key: str
    linger: bool | None = None


class Admin(Request):
    key: str
    command: str
    table: Identifier | None = None
    seat: int | None = None
    player: str | None = None
