"""Framing: one JSON object a line."""

import json
from collections.abc import Mapping
from itertools import chain
from typing import TypedDict

import msgspec

from tablee.engine.errors import clipped
from tablee.protocol import limits
from tablee.protocol.server_messages import Error

_ENCODER = msgspec.json.Encoder()
_DECODER = msgspec.json.Decoder()


class Echo(TypedDict, total=False):
    """The fields of a request that its first reply repeats."""

    id: object


class Refusal(Exception):
    """Becomes an `error` message. Whatever raises it has changed nothing."""

    def __init__(self, code: str, message: str, *, table: str | None = None) -> None:
        super().__init__(message)
        self.code = code
        self.message: Error = {"type": "error", "code": code, "message": clipped(message)}
        if table is not None:
            self.message["table"] = table


def encode(message: Mapping[str, object]) -> bytes:
    return _ENCODER.encode_lines((message,))


def decode(line: bytes) -> dict[str, object]:
    try:
        message = _DECODER.decode(line.removeprefix(b"\xef\xbb\xbf"))
    except (msgspec.DecodeError, UnicodeError) as error:
        raise Refusal("bad_message", f"not valid UTF-8 JSON: {error}") from None
    except RecursionError:
        raise _too_deep() from None
    if not isinstance(message, dict):
        raise Refusal("bad_message", "a message is a JSON object")
    return message


def salvage_id(line: bytes) -> Echo:
    """The `id` of a refused line, if a lenient reader finds a plain one."""
    try:
        id = json.loads(line.decode("utf-8-sig", "replace"))["id"]
    except (ValueError, LookupError, TypeError, RecursionError):
        return {}
    return {"id": id} if isinstance(id, int) or (isinstance(id, str) and id.isprintable()) else {}


def check_nesting(message: dict[str, object], line: bytes) -> None:
    if line.count(b"{") + line.count(b"[") <= limits.NESTING:
        return
    level: list[dict[str, object] | list[object]] = [message]
    for _ in range(limits.NESTING):
        inner = chain.from_iterable(each.values() if isinstance(each, dict) else each for each in filter(None, level))
        level = [value for value in inner if type(value) is list or type(value) is dict]
    if level:
        raise _too_deep()


def _too_deep() -> Refusal:
    return Refusal("too_deep", f"a message is nested at most {limits.NESTING} deep")
