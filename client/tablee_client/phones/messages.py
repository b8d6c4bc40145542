"""What the page sends. It is served with the window that reads it, so these are no released format."""

from typing import Annotated

from msgspec import Meta, Struct

MESSAGE_BYTES = 4096
_Short = Annotated[str, Meta(max_length=200)]


class Hello(Struct, tag="hello"):
    """The `token` is that of a phone that has joined before. Any other needs the `code`."""

    code: _Short = ""
    token: _Short = ""
    languages: list[_Short] = []


class Tap(Struct, tag="tap"):
    # The same for a tap that is sent again.
    id: _Short
    # The `choice` of the page on which it was made.
    choice: str
    key: _Short
    value: int | str | None = None


class Ping(Struct, tag="ping"):
    pass


Message = Hello | Tap | Ping
