"""What all the connections of one address may hold in memory, on the way in and on the way out."""

from collections import Counter
from collections.abc import Callable, Hashable

from tablee.protocol import limits

# A longer line needs a slot, from its first bytes until it has been handled: decoded, it may take 25 times its size.
LONG_LINE_BYTES = 2**12
_LONG_LINE_SLOTS = 2


class AddressBuffers:
    def __init__(self) -> None:
        self._slot_holders: set[Hashable] = set()
        self._waiting: dict[Hashable, Callable[[], None]] = {}
        # By their `id`, how many send queues hold the same bytes, which count once.
        self._unsent: Counter[int] = Counter()
        self._unsent_bytes = 0
        # Those with output waiting, each with how much it has, and how to cut it off.
        self.congested: dict[Hashable, tuple[Callable[[], int], Callable[[], None]]] = {}

    def take_slot(self, reader: Hashable, when_free: Callable[[], None]) -> bool:
        if reader in self._slot_holders or len(self._slot_holders) < _LONG_LINE_SLOTS:
            self._slot_holders.add(reader)
            return True
        self._waiting[reader] = when_free
        return False

    def release_slot(self, reader: Hashable) -> None:
        self._waiting.pop(reader, None)
        if reader in self._slot_holders:
            self._slot_holders.remove(reader)
            if self._waiting:
                self._slot_holders.add(first := next(iter(self._waiting)))
                self._waiting.pop(first)()

    def hold(self, data: bytes) -> None:
        """Past the limit, the connections that are furthest behind are cut off."""
        self._unsent[id(data)] += 1
        if self._unsent[id(data)] == 1:
            self._unsent_bytes += len(data)
        while self._unsent_bytes > limits.BACKLOG_BYTES:
            _, cut_off = max(self.congested.values(), key=lambda each: each[0]())
            cut_off()

    def release(self, data: bytes) -> None:
        self._unsent[id(data)] -= 1
        if not self._unsent[id(data)]:
            del self._unsent[id(data)]
            self._unsent_bytes -= len(data)
