"""The lobbies that announce themselves on the LAN."""

import ipaddress
import threading
from contextlib import closing, suppress
from typing import TYPE_CHECKING, NamedTuple

from tablee.protocol import limits
from tablee.protocol.address import Address, loopback_only
from tablee.protocol.local_addresses import likelihood, own_addresses

if TYPE_CHECKING:
    from zeroconf import ServiceStateChange, Zeroconf

_RECHECK_SECONDS = 1
_RETRY_SECONDS = 5
_ANSWER_MS = 1500


class Lobby(NamedTuple):
    id: str
    name: str
    # The likeliest first.
    addresses: list[Address]
    locked: bool


class LanDiscovery:
    """Browses in a thread, and starts afresh when this machine's addresses change."""

    def __init__(self) -> None:
        # Replaced whole, so that the window's thread can read it at any time.
        self.lobbies: dict[str, Lobby] = {}
        self.changes = 0
        self._stopping: threading.Event | None = None

    @property
    def active(self) -> bool:
        return self._stopping is not None

    def start(self) -> None:
        if not self.active and not loopback_only():
            self._stopping = threading.Event()
            threading.Thread(target=self._browse, args=(self._stopping,), daemon=True).start()

    def stop(self) -> None:
        if self._stopping:
            self._stopping.set()
        self._stopping, self.lobbies = None, {}

    def _browse(self, stopping: threading.Event) -> None:
        from zeroconf import Error, ServiceBrowser, Zeroconf

        while not stopping.is_set():
            addresses, browsing = own_addresses(), False
            # With no network there is nothing to find, and an address can still be typed.
            with (
                suppress(OSError, Error, RuntimeError),
                closing(Zeroconf()) as zeroconf,
                # Closing Zeroconf alone would not end the browser's thread.
                ServiceBrowser(zeroconf, limits.SERVICE_TYPE, handlers=[self._changed]),
            ):
                browsing = True
                while not stopping.wait(_RECHECK_SECONDS) and own_addresses() == addresses:
                    pass
            if not browsing:
                stopping.wait(_RETRY_SECONDS)

    def _changed(self, zeroconf: "Zeroconf", service_type: str, name: str, state_change: "ServiceStateChange") -> None:
        from zeroconf import Error

        id, info = name.partition(".")[0], None
        with suppress(Error):
            info = None if state_change.name == "Removed" else zeroconf.get_service_info(service_type, name, _ANSWER_MS)
        lobbies = {other: lobby for other, lobby in self.lobbies.items() if other != id}
        if info and info.port and (hosts := nearest_first(info.parsed_addresses(), own_addresses())):
            told = info.decoded_properties
            addresses = [Address(host, info.port) for host in hosts]
            lobbies[id] = Lobby(id, told.get("name") or hosts[0], addresses, told.get("locked") == "1")
        if self.active:
            self.lobbies = lobbies
            self.changes += 1


def nearest_first(hosts: list[str], own: list[str]) -> list[str]:
    """A host may have several networks, and the one that looks most like ours is likeliest to be shared."""
    ours = [ipaddress.ip_address(host) for host in own]

    def distance(host: str) -> tuple[object, ...]:
        theirs = ipaddress.ip_address(host)
        apart = (int(theirs) ^ int(each) for each in ours if each.version == theirs.version)
        return theirs.version, min(apart, default=2**128).bit_length() > 8, likelihood(host)

    return sorted(hosts, key=distance)
