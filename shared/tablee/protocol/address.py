"""Addresses as people type them, and the loopback-only switch."""

import ipaddress
import os
import re
from typing import NamedTuple

from tablee.protocol.limits import DEFAULT_PORT


class BadAddress(ValueError):
    pass


class Address(NamedTuple):
    host: str
    port: int

    def __str__(self) -> str:
        return f"[{self.host}]:{self.port}" if ":" in self.host else f"{self.host}:{self.port}"


def loopback_only() -> bool:
    return os.environ.get("TABLEE_LOOPBACK", "").strip() not in ("", "0")


def is_loopback(host: str) -> bool:
    try:
        return ipaddress.ip_address(host).is_loopback
    except ValueError:
        return host.lower().rstrip(".") == "localhost"


def parse_address(text: str) -> Address:
    """Read HOST[:PORT], with any spaces, a scheme such as tcp://, or IPv6 with or without brackets."""
    typed = re.sub(r"^[A-Za-z]+://", "", text.strip().strip("\"'<>\ufeff\u200b").strip()).rstrip("/")
    typed = re.sub(r"\s*([.:\[\]])\s*", r"\1", typed)
    if not typed:
        raise BadAddress("the address is empty")
    if bracketed := re.fullmatch(r"\[(.*)\](?::(.*))?", typed):
        host, port = bracketed[1], bracketed[2]
    elif typed.count(":") > 1:
        host, port = typed, None
    else:
        host, port = [*re.split(r":|\s+(?=\d+$)", typed, maxsplit=1), ""][:2]
    if port and not (re.fullmatch(r"[0-9]{1,5}", port) and 0 < int(port) < 2**16):
        raise BadAddress(f"the port is a number from 1 to 65535, not {port[:20]!r}")
    return Address(_host(host), int(port) if port else DEFAULT_PORT)


def _host(host: str) -> str:
    try:
        if ":" in host or re.fullmatch(r"[0-9.]+", host):
            return str(ipaddress.ip_address(host))
        name = host.encode("idna").decode()
        if re.fullmatch(r"[A-Za-z0-9_.-]{1,253}", name):
            return name.lower()
    except ValueError:
        pass
    raise BadAddress(f"{host[:60]!r} is neither a host name nor an IP address")
