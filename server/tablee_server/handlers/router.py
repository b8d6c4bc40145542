"""Checks each request's shape, and calls its handler."""

from collections.abc import Callable, Mapping
from functools import partial
from typing import Any, TypeVar

import msgspec

from tablee.engine.errors import quoted
from tablee.protocol import limits, requests
from tablee.protocol.framing import Refusal
from tablee_server.clients.connected_client import Client
from tablee_server.handlers import absence, login, packs, play, rematch, seating, table_lifecycle, waiting_room
from tablee_server.handlers.chat import Chat
from tablee_server.handlers.hints import Hints
from tablee_server.handlers.lobby import Lobby
from tablee_server.handlers.organiser import Organiser
from tablee_server.handlers.owner import OwnerRequests
from tablee_server.live.context import Context

_BEFORE_HELLO = ("ping", "starttls", "hello", "keep", "admin")

R = TypeVar("R", bound=requests.Request)
# A request's shape, and its handler. `_route` has mypy check that the two agree.
_Route = tuple[type[requests.Request], Callable[[Client, Any], None]]


def _route(shape: type[R], handler: Callable[[Client, R], None]) -> _Route:
    return shape, handler


def _ping(context: Context, client: Client, request: requests.Ping) -> None:
    context.send(client, {"type": "pong"})


class Router:
    def __init__(
        self, context: Context, lobby: Lobby, chat: Chat, hints: Hints, owner: OwnerRequests, organiser: Organiser
    ) -> None:
        def with_context(shape: type[R], handler: Callable[[Context, Client, R], None]) -> _Route:
            return _route(shape, partial(handler, context))

        routes = [
            with_context(requests.Ping, _ping),
            with_context(requests.StartTls, login.start_tls),
            with_context(requests.Hello, login.hello),
            _route(requests.List, lobby.send_lists),
            _route(requests.Results, lobby.send_results),
            with_context(requests.Create, table_lifecycle.create),
            with_context(requests.Start, table_lifecycle.start),
            with_context(requests.Close, table_lifecycle.close),
            with_context(requests.Rematch, rematch.rematch),
            with_context(requests.Decline, rematch.decline),
            with_context(requests.Ready, waiting_room.ready),
            with_context(requests.Arrange, waiting_room.arrange),
            with_context(requests.Sit, seating.sit),
            with_context(requests.Free, seating.free),
            with_context(requests.Watch, seating.watch),
            with_context(requests.Leave, seating.leave),
            with_context(requests.Resume, seating.resume),
            with_context(requests.Act, play.act),
            with_context(requests.Undo, play.undo),
            with_context(requests.Resign, play.resign),
            with_context(requests.GetRecord, play.record),
            with_context(requests.History, play.history),
            with_context(requests.GetPack, packs.send_pack),
            with_context(requests.GetPicture, packs.send_picture),
            with_context(requests.PutPicture, packs.put_picture),
            _route(requests.Hint, hints.hint),
            with_context(requests.StandIn, absence.stand_in),
            with_context(requests.Give, absence.give),
            _route(requests.Say, chat.say),
            _route(requests.Organise, organiser.organise),
            _route(requests.Moderate, organiser.moderate),
            _route(requests.SetPassword, organiser.set_password),
            _route(requests.Pin, organiser.pin),
            _route(requests.Announce, organiser.announce),
            _route(requests.SeatEveryone, organiser.seat_everyone),
            _route(requests.NewEvening, organiser.new_evening),
            _route(requests.Keep, owner.take_lease),
            _route(requests.Admin, owner.admin),
        ]
        self.routes = {shape.__struct_config__.tag: (shape, handler) for shape, handler in routes}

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
