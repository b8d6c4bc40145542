"""Addresses as people type them, and the loopback-only switch."""

import ipaddress
import os
import re
from contextlib import suppress
from typing import NamedTuple
from urllib.parse import SplitResult, urlsplit

from tablee.engine.errors import CodedError, Problem, quoted
from tablee.protocol.limits import DEFAULT_PORT


class BadAddress(CodedError):
    """The text is not a host with an optional port."""


class EmptyAddress(Problem):
    message = "the address is empty"
    sentence = "That is not an address. Type it as the host’s screen shows it, such as 192.168.1.20."


class BadHost(Problem):
    message = "{host} is neither a host name nor an IP address"
    sentence = "That is not an address. Type it as the host’s screen shows it, such as 192.168.1.20."
    host: str


class BadPort(Problem):
    message = "the port is a number from 1 to 65535, not {port}"
    sentence = "The port must be a number from 1 to 65535, not {port}."
    port: str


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
    typed = _tidied(text)
    if not typed:
        raise BadAddress(EmptyAddress())
    try:
        parts = urlsplit(f"//{typed}")
    except ValueError:
        raise BadAddress(BadHost(quoted(typed))) from None
    # urlsplit would silently drop a path, a user's name, or text beside the brackets.
    if parts.netloc != typed or re.search(r"@|.\[|\][^:]", typed):
        raise BadAddress(BadHost(quoted(typed)))
    port = _port(parts)
    return Address(_host(parts.hostname or ""), port)


def _tidied(text: str) -> str:
    """The address as a URL would spell it."""
    typed = re.sub(r"^[A-Za-z]+://", "", text.strip().strip("\"'<>\ufeff\u200b").strip()).rstrip("/")
    typed = re.sub(r"\s*([.:\[\]])\s*", r"\1", typed)
    if typed.count(":") > 1 and "[" not in typed:
        return f"[{typed}]"
    # urlsplit takes brackets only around an IPv6 address.
    typed = re.sub(r"^\[([^:]*)\](?=:|$)", r"\1", typed)
    # A space may stand for the colon before the port.
    return re.sub(r"\s+(?=\d+$)", ":", typed)


def _host(host: str) -> str:
    with suppress(ValueError):
        if ":" in host or re.fullmatch(r"[0-9.]+", host):
            return str(ipaddress.ip_address(host))
        name = host.encode("idna").decode()
        if re.fullmatch(r"[A-Za-z0-9_.-]{1,253}", name):
            return name.lower()
    raise BadAddress(BadHost(quoted(host)))


def _port(parts: SplitResult) -> int:
    with suppress(ValueError):
        if parts.port != 0:
            return parts.port or DEFAULT_PORT
    raise BadAddress(BadPort(quoted(parts.netloc.rpartition(":")[2])))
