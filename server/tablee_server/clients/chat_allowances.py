"""How much each person may say. Neither connecting again nor a new identity gives more."""

from collections.abc import Container

from tablee.protocol import limits
from tablee.protocol.framing import Refusal
from tablee.system.token_bucket import TokenBucket
from tablee_server.clients.connected_client import Client
from tablee_server.clock import AwakeClock


class ChatAllowances:
    """A person's allowance starts empty. Until it has filled, their address advances lines from one of its own."""

    def __init__(self, clock: AwakeClock) -> None:
        self._clock = clock
        # By person: their limit, and the part of it that they have been here long enough to have.
        self._people: dict[int, tuple[TokenBucket, TokenBucket]] = {}
        # By address, and whether they speak from a seat: spectators never use up the players'.
        self._advances: dict[tuple[str, bool], TokenBucket] = {}

    def open(self, person: int) -> None:
        now, rate = self._clock.now(), limits.CHAT_RATE
        self._people.setdefault(person, (TokenBucket(rate, now), TokenBucket(rate, now, full=False)))

    def spend(self, client: Client, seated: bool) -> None:
        now, (limit, source) = self._clock.now(), self._people[client.me.id]
        if source.left(now) < 1:
            source = self._advances.setdefault((client.address, seated), TokenBucket(limits.NEWCOMER_CHAT_RATE, now))
        if min(limit.left(now), source.left(now)) < 1:
            raise Refusal("too_fast", "you are talking too fast: wait a moment")
        limit.spend()
        source.spend()

    def forget_old(self, online: Container[int]) -> None:
        now = self._clock.now()
        self._people = {id: each for id, each in self._people.items() if id in online or not each[0].is_full(now)}
        self._advances = {key: bucket for key, bucket in self._advances.items() if not bucket.is_full(now)}
