"""One WebSocket of a phone."""

from collections.abc import Callable
from typing import Any, Protocol

import msgspec
from twisted.python.failure import Failure
from twisted.web.websocket import WebSocketTransport

from tablee.system.token_bucket import TokenBucket
from tablee_client import language
from tablee_client.language import _
from tablee_client.phones.messages import MESSAGE_BYTES, Hello, Message, Tap
from tablee_client.phones.page_encoding import Json
from tablee_client.phones.phone import Phone, Socket

# The page pings more often than this. A phone that sleeps closes nothing.
SILENT_SECONDS = 12
# So many at once, and then so many a second.
_MESSAGE_RATE = (80, 30.0)


class Phones(Protocol):
    def returning(self, token: str) -> Phone | None: ...

    def admit(self, code: str) -> Phone | None: ...

    def attach(self, phone: Phone, socket: Socket) -> None: ...

    def detach(self, phone: Phone, socket: Socket) -> None: ...

    def tap(self, phone: Phone, tap: Tap) -> None: ...


class Connection:
    def __init__(self, reactor: Any, phones: Phones, guesses: TokenBucket, abort: Callable[[], None]) -> None:
        """`guesses` is shared by all the connections from one address."""
        self._reactor, self._phones, self._guesses, self._abort = reactor, phones, guesses, abort
        self._phone: Phone | None = None
        self._closed = False
        self._messages = TokenBucket(_MESSAGE_RATE, reactor.seconds())
        self._silence = reactor.callLater(SILENT_SECONDS, abort)

    def send(self, message: Json) -> None:
        if not self._closed:
            self._transport.sendTextMessage(msgspec.json.encode(message).decode())

    def close(self) -> None:
        if not self._closed:
            self._closed = True
            self._transport.loseConnection()

    def negotiationStarted(self, transport: WebSocketTransport) -> None:
        self._transport = transport

    def textMessageReceived(self, message: str) -> None:
        if self._closed:
            return
        try:
            decoded: Message = msgspec.json.decode(message, type=Message)
        except (ValueError, RecursionError):
            self.close()
            return
        if len(message) > MESSAGE_BYTES or not self._messages.take(self._reactor.seconds()):
            self.close()
            return
        self._silence.reset(SILENT_SECONDS)
        if isinstance(decoded, Hello) and not self._phone:
            self._greet(decoded)
        elif isinstance(decoded, Tap) and self._phone:
            self._phones.tap(self._phone, decoded)
        else:
            self.send({})

    def _greet(self, hello: Hello) -> None:
        spoken, now = language.first_known(hello.languages), self._reactor.seconds()
        phone = self._phones.returning(hello.token)
        may_guess = self._guesses.left(now) >= 1
        if not phone and may_guess and hello.code and not (phone := self._phones.admit(hello.code)):
            self._guesses.take(now)
        if phone:
            self._phone, phone.language = phone, spoken
            self.send({"token": phone.token})
            self._phones.attach(phone, self)
            return
        with language.using(spoken):
            if not may_guess:
                words = _("Too many wrong codes. Wait a moment, and try again.")
            elif hello.code:
                words = _(
                    "That is not the code. Scan again, or type the last six letters of the address on the big screen."
                )
            else:
                words = _("Type the last six letters of the address on the big screen.")
            self.send({"stop": words, "again": _("Join"), "code": _("Code")})
        self.close()

    def bytesMessageReceived(self, data: bytes | bytearray) -> None:
        self.close()

    def connectionLost(self, reason: Failure) -> None:
        self._closed = True
        if self._silence.active():
            self._silence.cancel()
        if self._phone:
            self._phones.detach(self._phone, self)

    def negotiationFinished(self) -> None:
        return

    def pongReceived(self, payload: bytes) -> None:
        return
