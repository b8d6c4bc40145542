"""What a client may send. docs/protocol.md describes each message."""

from typing import Annotated, Any

from msgspec import Meta, Struct

from tablee.protocol import limits

Name = Annotated[str, Meta(max_length=limits.NAME_LENGTH, pattern=r"\S")]
Word = Annotated[str, Meta(max_length=64)]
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
    game: Word | None = None
    players: int | None = None
    options: dict[str, Any] | None = None
    record: dict[str, Any] | None = None
    password: Password | None = None


class AtTable(Struct):
    table: Word


class Enter(AtTable, kw_only=True):
    password: Password | None = None


class AtSeat(AtTable):
    seat: int


class Sit(Enter):
    seat: int
    name: Name | None = None
    bot: Word | None = None


class Give(AtSeat):
    person: int


class Asked(AtSeat):
    ask: Any


class Act(Asked):
    action: str


class Offer(Struct):
    kind: Word
    about: Annotated[int, Meta(ge=0, le=999)] | Word | None = None


class Say(Struct):
    table: Word | None = None
    seat: int | None = None
    to: int | None = None
    text: Annotated[str, Meta(max_length=limits.CHAT_LENGTH, pattern=r"\S")] | None = None
    offer: Offer | None = None


class Keep(Struct):
    key: str
    linger: bool | None = None


class Admin(Struct):
    key: str
    command: str
    table: Word | None = None
    seat: int | None = None
    player: str | None = None
