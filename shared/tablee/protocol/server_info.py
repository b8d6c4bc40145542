"""The file by which programs of the same user find the server that runs on a store."""

from pathlib import Path

import msgspec

from tablee.protocol.address import Address
from tablee.system.files import retry, write_whole

FILE = "running.json"
# Exit statuses, by which a window learns why the server that it started did not.
STORE_IN_USE = 3
PORT_IN_USE = 4
STORE_DAMAGED = 5


class ServerInfo(msgspec.Struct):
    host: str
    port: int
    key: str
    # The fingerprint of its certificate. A server of 1.0.0 has none.
    certificate: str | None = None
    # How many are connected. Only a server that a window started keeps it up to date.
    people: int = 0

    @property
    def address(self) -> Address:
        return Address({"0.0.0.0": "127.0.0.1", "::": "::1"}.get(self.host, self.host), self.port)


def write(folder: Path, info: ServerInfo) -> None:
    # The key gives control of the server, so only its user may read it.
    write_whole(folder / FILE, msgspec.json.encode(info), 0o600)


def remove(folder: Path) -> None:
    retry(lambda: (folder / FILE).unlink(missing_ok=True))


def read(folder: Path) -> ServerInfo | None:
    """What the last server wrote. That server may have been killed since."""
    try:
        return msgspec.json.decode((folder / FILE).read_bytes(), type=ServerInfo)
    except (OSError, msgspec.DecodeError):
        return None
