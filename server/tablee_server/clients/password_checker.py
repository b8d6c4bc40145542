"""Checks passwords, and limits the wrong ones from each address."""

from tablee.protocol import limits
from tablee.protocol.framing import Refusal
from tablee.system.token_bucket import TokenBucket
from tablee_server.clients.connected_client import Client
from tablee_server.clock import AwakeClock
from tablee_server.hashing import password_matches


class PasswordChecker:
    def __init__(self, clock: AwakeClock) -> None:
        self._clock = clock
        self._attempts: dict[str, TokenBucket] = {}

    def check(self, client: Client, given: str | None, stored: str) -> None:
        if not given:
            raise Refusal("password_needed", "a password is needed")
        now = self._clock.now()
        attempts = self._attempts.setdefault(client.address, TokenBucket(limits.PASSWORD_RATE, now))
        if attempts.left(now) < 1:
            raise Refusal("too_many_attempts", "too many wrong passwords: wait a minute")
        if not password_matches(given, stored):
            attempts.spend()
            raise Refusal("wrong_password", "wrong password")

    def forget_old_attempts(self) -> None:
        now = self._clock.now()
        self._attempts = {address: bucket for address, bucket in self._attempts.items() if not bucket.is_full(now)}
