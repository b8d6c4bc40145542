"""Framing: one JSON object a line."""

import json
from typing import Any

import msgspec

from tablee.engine.errors import clipped
from tablee.engine.game import Json
from tablee.protocol import limits

_ENCODER = msgspec.json.Encoder()
_DECODER = msgspec.json.Decoder()


class Refusal(Exception):
    """Becomes an `error` message. Whatever raises it has changed nothing."""

    def __init__(self, code: str, message: str, **fields: Any) -> None:
        super().__init__(message)
        self.code = code
        self.message: Json = {"type": "error", "code": code, "message": clipped(message), **fields}


def encode(message: Json) -> bytes:
    return _ENCODER.encode(message) + b"\n"


def decode(line: bytes) -> Json:
    try:
        message = _DECODER.decode(line.removeprefix(b"\xef\xbb\xbf"))
    except (msgspec.DecodeError, UnicodeError) as error:
        raise Refusal("bad_message", f"not valid UTF-8 JSON: {error}") from None
    except RecursionError:
        raise _too_deep() from None
    if not isinstance(message, dict):
        raise Refusal("bad_message", "a message is a JSON object")
    return message


def salvage_id(line: bytes) -> Json:
    """The `id` of a refused line, as fields to echo, if a lenient reader finds a plain one."""
    try:
        id = json.loads(line.decode("utf-8-sig", "replace"))["id"]
    except (ValueError, LookupError, TypeError, RecursionError):
        return {}
    return {"id": id} if isinstance(id, int) or (isinstance(id, str) and id.isprintable()) else {}


def check_nesting(message: Json, line: bytes) -> None:
    if line.count(b"{") + line.count(b"[") <= limits.NESTING:
        return
    level: list[Any] = [message]
    for _ in range(limits.NESTING):
        inner = (value for each in level for value in (each.values() if isinstance(each, dict) else each))
        level = [value for value in inner if isinstance(value, dict | list)]
    if level:
        raise _too_deep()


def _too_deep() -> Refusal:
    return Refusal("too_deep", f"a message is nested at most {limits.NESTING} deep")
