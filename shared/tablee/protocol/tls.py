"""TLS 1.3 as both ends use it after `starttls`.

It stands on the standard `ssl`, which Twisted has loaded anyway. Twisted's own TLS would add pyOpenSSL's 14 MiB.
"""

import hashlib
import ssl
from collections.abc import Callable
from contextlib import suppress
from functools import cache

# The most that one TLS record holds. OpenSSL's buffers never shrink, so they are fed no more at once.
_RECORD_BYTES = 2**14


def fingerprint(certificate: bytes) -> str:
    """The SHA-256 of a certificate in DER form, in hexadecimal."""
    return hashlib.sha256(certificate).hexdigest()


@cache
def client_context() -> ssl.SSLContext:
    """No authority signs a server's certificate, so the caller must check its fingerprint."""
    context = ssl.SSLContext(ssl.PROTOCOL_TLS_CLIENT)
    context.minimum_version = ssl.TLSVersion.TLSv1_3
    context.check_hostname = False
    context.verify_mode = ssl.CERT_NONE
    return context


class TlsSession:
    """One end of a TLS connection. It knows no socket: `write` takes the bytes for the other end."""

    def __init__(self, context: ssl.SSLContext, write: Callable[[bytes], object]) -> None:
        self.established = False
        # The other end has said that it sends no more.
        self.ended = False
        self._write = write
        self._incoming, self._outgoing = ssl.MemoryBIO(), ssl.MemoryBIO()
        self._ssl = context.wrap_bio(self._incoming, self._outgoing, context.protocol == ssl.PROTOCOL_TLS_SERVER)
        self._decrypt(b"")

    @property
    def server_fingerprint(self) -> str:
        return fingerprint(self._ssl.getpeercert(binary_form=True) or b"")

    def receive(self, data: bytes) -> bytes:
        """The plain text in these bytes from the other end. May raise ssl.SSLError, which ends the session."""
        return self._decrypt(data) if len(data) <= _RECORD_BYTES else b"".join(map(self._decrypt, _records(data)))

    def send(self, text: bytes) -> None:
        """Only once the session is established. May raise ssl.SSLError."""
        if len(text) <= _RECORD_BYTES:
            self._ssl.write(text)
            self._write(self._outgoing.read())
        else:
            self._write(b"".join(map(self._encrypt, _records(text))))

    def close(self) -> None:
        """Tell the other end that nothing more comes."""
        with suppress(ssl.SSLError):
            self._ssl.unwrap()
        self._flush()

    def _encrypt(self, text: bytes) -> bytes:
        self._ssl.write(text)
        return self._outgoing.read()

    def _decrypt(self, data: bytes) -> bytes:
        if self.ended:
            return b""
        self._incoming.write(data)
        text = b""
        try:
            if not self.established:
                self._ssl.do_handshake()
                self.established = True
            while self._incoming.pending and not self.ended:
                part = self._ssl.read(_RECORD_BYTES)
                text, self.ended = text + part, not part
        except ssl.SSLWantReadError:
            pass
        except ssl.SSLZeroReturnError:
            self.ended = True
        finally:
            self._flush()
        return text

    def _flush(self) -> None:
        if self._outgoing.pending:
            self._write(self._outgoing.read())


def _records(data: bytes) -> list[bytes]:
    return [data[start : start + _RECORD_BYTES] for start in range(0, len(data), _RECORD_BYTES)]
