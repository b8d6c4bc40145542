"""Announces the server on the LAN, by mDNS."""

import logging
import socket
import threading
from contextlib import closing

from tablee.protocol import limits
from tablee.protocol.local_addresses import own_addresses
from tablee_server.network.tcp import ALL_ADDRESSES

log = logging.getLogger(__name__)

_RECHECK_SECONDS = 5


class LanAnnouncer:
    """Runs in a thread, since registering blocks for seconds. It announces anew when what it says has changed."""

    def __init__(self, id: str, name: str, host: str, port: int, locked: bool) -> None:
        self._id, self._host, self._port = id, host, port
        label = (name or socket.gethostname())[:40]
        self._properties = {"id": id, "name": label, "protocol": str(limits.PROTOCOL)}
        self.locked = locked
        self._stopping = threading.Event()
        self._thread = threading.Thread(target=self._run, daemon=True)
        self._thread.start()

    def stop(self) -> None:
        self._stopping.set()
        self._thread.join(3)

    def _run(self) -> None:
        from zeroconf import Error

        warned = False
        while not self._stopping.is_set():
            try:
                self._announce_until_changed()
            except (OSError, Error, RuntimeError) as error:
                if not warned:
                    log.warning("cannot announce the server yet, so players must type its address: %r", error)
                warned = True
                self._stopping.wait(_RECHECK_SECONDS)

    def _addresses(self) -> list[str]:
        return own_addresses() if self._host in (ALL_ADDRESSES, "::") else [self._host]

    def _announce_until_changed(self) -> None:
        from zeroconf import ServiceInfo, Zeroconf

        addresses, locked = self._addresses(), self.locked
        if not addresses:
            self._stopping.wait(_RECHECK_SECONDS)
            return
        info = ServiceInfo(
            limits.SERVICE_TYPE,
            f"{self._id}.{limits.SERVICE_TYPE}",
            port=self._port,
            properties=self._properties | {"locked": str(int(locked))},
            server=f"tablee-{self._id}.local.",
            parsed_addresses=addresses,
        )
        with closing(Zeroconf()) as zeroconf:
            # The name is random, so there is no need to spend seconds asking whether it is taken.
            zeroconf.register_service(info, cooperating_responders=True)
            while not self._stopping.wait(_RECHECK_SECONDS) and (self._addresses(), self.locked) == (addresses, locked):
                pass
