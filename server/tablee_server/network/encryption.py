"""The encryption of one client's connection, from `starttls` on."""

import ssl
from collections.abc import Callable
from typing import Any

from tablee.protocol import limits
from tablee.protocol.tls import TlsSession


class Encryption:
    """Every byte passes through it, both ways. A handshake that fails, or takes too long, aborts the connection."""

    def __init__(
        self, context: ssl.SSLContext, reactor: Any, write: Callable[[bytes], None], abort: Callable[[], None]
    ) -> None:
        self._session = TlsSession(context, write)
        self._abort = abort
        self._failed = False
        self._deadline = reactor.callLater(limits.HANDSHAKE_SECONDS, self._fail)

    @property
    def ended(self) -> bool:
        """Whether the client has said that it sends no more."""
        return self._session.ended

    def receive(self, data: bytes) -> bytes:
        if self._failed:
            return b""
        try:
            text = self._session.receive(data)
        except ssl.SSLError:
            self._fail()
            return b""
        if self._session.established:
            self.cancel_deadline()
        return text

    def send(self, text: bytes) -> None:
        """Before the handshake has ended, only the reason for a disconnection can come here, and it is lost."""
        if self._session.established and not self._failed:
            try:
                self._session.send(text)
            except ssl.SSLError:
                self._fail()

    def close(self) -> None:
        if self._session.established and not self._failed:
            self._session.close()

    def cancel_deadline(self) -> None:
        if self._deadline.active():
            self._deadline.cancel()

    def _fail(self) -> None:
        self._failed = True
        self.cancel_deadline()
        self._abort()
