"""A server that a window started lives as long as some window keeps it."""

from collections.abc import Callable

from tablee_server.client import Client

FIRST_KEEPER_SECONDS = 10


class Keepers:
    def __init__(self, stop: Callable[[], None] | None) -> None:
        """With no `stop`, the server needs no keeper."""
        self._stop = stop
        self._clients: set[Client] = set()
        self._linger = False

    def __contains__(self, client: Client) -> bool:
        return client in self._clients

    def add(self, client: Client, linger: bool | None) -> None:
        self._clients.add(client)
        if linger is not None:
            self._linger = linger

    def lost(self, client: Client) -> None:
        if client in self._clients:
            self._clients.remove(client)
            self._stop_if_alone()

    def tick(self, now: float) -> None:
        if now > FIRST_KEEPER_SECONDS:
            self._stop_if_alone()

    def _stop_if_alone(self) -> None:
        if self._stop and not self._clients and not self._linger:
            stop, self._stop = self._stop, None
            stop()
