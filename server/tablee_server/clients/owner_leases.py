"""A server that a window started runs only while some window holds a lease on it, taken with `keep`."""

from collections.abc import Callable

from tablee_server.clients.connected_client import Client

FIRST_LEASE_SECONDS = 10


class OwnerLeases:
    def __init__(self, stop: Callable[[], None] | None) -> None:
        """With no `stop`, the server runs without a lease."""
        self._stop = stop
        self._owners: set[Client] = set()
        self._linger = False

    def __contains__(self, client: Client) -> bool:
        return client in self._owners

    def add(self, client: Client, linger: bool | None) -> None:
        self._owners.add(client)
        if linger is not None:
            self._linger = linger

    def release(self, client: Client) -> None:
        if client in self._owners:
            self._owners.remove(client)
            self._stop_if_unowned()

    def tick(self, now: float) -> None:
        if now > FIRST_LEASE_SECONDS:
            self._stop_if_unowned()

    def _stop_if_unowned(self) -> None:
        if self._stop and not self._owners and not self._linger:
            stop, self._stop = self._stop, None
            stop()
