"""What a client may send. docs/protocol.md describes each message."""

from typing import Annotated

from msgspec import Meta, Struct

from tablee.engine.json_types import Options
from tablee.protocol import limits

Name = Annotated[str, Meta(max_length=limits.NAME_LENGTH, pattern=r"\S")]
Identifier = Annotated[str, Meta(max_length=64)]
Password = Annotated[str, Meta(max_length=limits.PASSWORD_LENGTH)]


class Ping(Struct):
    pass


class Hello(Struct):
    protocol: int
    name: Name
    token: str | None = None
    password: Password | None = None


class List(Struct):
    follow: bool = False


class Create(Struct):
    game: Identifier | None = None
    players: int | None = None
    options: Options | None = None
    # A record's JSON, which `parse_record` checks.
    record: dict[str, object] | None = None
    password: Password | None = None


class AtTable(Struct):
    table: Identifier


class EnterTable(AtTable, kw_only=True):
    password: Password | None = None


class AtSeat(AtTable):
    seat: int


class Sit(EnterTable):
    seat: int
    name: Name | None = None
    bot: Identifier | None = None


class Give(AtSeat):
    person: int


class AtDecision(AtSeat):
    # Any value is taken, so that a wrong one gets `stale_ask` and an update.
    ask: object


class Act(AtDecision):
    action: str


class Offer(Struct):
    kind: Identifier
    about: Annotated[int, Meta(ge=0, le=999)] | Identifier | None = None


class Say(Struct):
    table: Identifier | None = None
    seat: int | None = None
    to: int | None = None
    text: Annotated[str, Meta(max_length=limits.CHAT_LENGTH, pattern=r"\S")] | None = None
    offer: Offer | None = None


class Keep(Struct):
    key: str
    linger: bool | None = None


class Admin(Struct, omit_defaults=True):
    key: str
    command: str
    table: Identifier | None = None
    seat: int | None = None
    player: str | None = None
