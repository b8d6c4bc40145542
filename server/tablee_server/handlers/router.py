"""Checks each request's shape, and calls its handler."""

from collections.abc import Callable, Mapping
from functools import partial
from typing import Any, TypeVar

import msgspec

from tablee.engine.errors import quoted
from tablee.protocol import limits, requests
from tablee.protocol.framing import Refusal
from tablee_server.clients.client import Client
from tablee_server.handlers import absence, login, play, seating, table_lifecycle
from tablee_server.handlers.chat import Chat
from tablee_server.handlers.hints import Hints
from tablee_server.handlers.lobby import Lobby
from tablee_server.handlers.owner import OwnerRequests
from tablee_server.live.context import Context

_BEFORE_HELLO = ("ping", "hello", "keep", "admin")

R = TypeVar("R", bound=msgspec.Struct)
# A request's shape, and its handler. `_route` has mypy check that the two agree.
_Route = tuple[type[msgspec.Struct], Callable[[Client, Any], None]]


def _route(shape: type[R], handler: Callable[[Client, R], None]) -> _Route:
    return shape, handler


def _ping(context: Context, client: Client, request: requests.Ping) -> None:
    context.send(client, {"type": "pong"})


class Router:
    def __init__(self, context: Context, lobby: Lobby, chat: Chat, hints: Hints, owner: OwnerRequests) -> None:
        def with_context(shape: type[R], handler: Callable[[Context, Client, R], None]) -> _Route:
            return _route(shape, partial(handler, context))

        self.routes = {
            "ping": with_context(requests.Ping, _ping),
            "hello": with_context(requests.Hello, login.hello),
            "list": _route(requests.List, lobby.send_lists),
            "create": with_context(requests.Create, table_lifecycle.create),
            "start": with_context(requests.AtTable, table_lifecycle.start),
            "close": with_context(requests.AtTable, table_lifecycle.close),
            "rematch": with_context(requests.AtTable, table_lifecycle.rematch),
            "sit": with_context(requests.Sit, seating.sit),
            "free": with_context(requests.AtSeat, seating.free),
            "watch": with_context(requests.EnterTable, seating.watch),
            "leave": with_context(requests.AtTable, seating.leave),
            "resume": with_context(requests.AtTable, seating.resume),
            "act": with_context(requests.Act, play.act),
            "undo": with_context(requests.AtDecision, play.undo),
            "resign": with_context(requests.AtSeat, play.resign),
            "record": with_context(requests.EnterTable, play.record),
            "hint": _route(requests.AtDecision, hints.hint),
            "stand_in": with_context(requests.AtSeat, absence.stand_in),
            "give": with_context(requests.Give, absence.give),
            "say": _route(requests.Say, chat.say),
            "keep": _route(requests.Keep, owner.take_lease),
            "admin": _route(requests.Admin, owner.admin),
        }

    def handle(self, client: Client, message: Mapping[str, object]) -> None:
        kind = message.get("type")
        if not isinstance(kind, str):
            raise Refusal("bad_message", "a message needs a type")
        if kind not in self.routes:
            raise Refusal("unknown_type", f"unknown message type {quoted(kind)}")
        if client.person is None and kind not in _BEFORE_HELLO:
            raise Refusal("hello_first", "say hello first")
        if kind == "hello" and message.get("protocol", limits.PROTOCOL) != limits.PROTOCOL:
            theirs = quoted(message["protocol"])
            raise Refusal("protocol", f"this server speaks protocol {limits.PROTOCOL}, not {theirs}")
        shape, handler = self.routes[kind]
        try:
            request = msgspec.convert(message, shape)
        except msgspec.ValidationError as error:
            raise Refusal("bad_message", f"bad {kind}: {error}") from None
        handler(client, request)
