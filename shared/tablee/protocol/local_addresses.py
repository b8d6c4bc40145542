"""This machine's addresses."""

import ipaddress
import re
import socket

import ifaddr

from tablee.protocol.address import loopback_only

# On Windows, an adapter's name is its driver's description.
_VPN = re.compile(
    r"^(u?tun|tap|wg|ppp|zt|ham)|vpn|tunnel|wintun|wireguard"
    r"|tailscale|zerotier|nordlynx|hamachi|anyconnect|pangp|fortinet",
    re.IGNORECASE,
)
_VIRTUAL = re.compile(r"^(docker|br-|virbr|vmnet|vboxnet|veth)|virtual|vmware|bluetooth|loopback", re.IGNORECASE)
# Reserved for documentation, so only the default route leads there.
_ELSEWHERE = ("192.0.2.1", 9)


def own_addresses() -> list[str]:
    """The addresses at which others may reach this machine, the LAN's first."""
    ranked, routed = [], _default_address()
    for adapter in ifaddr.get_adapters():
        vpn, virtual = (bool(kind.search(adapter.nice_name)) for kind in (_VPN, _VIRTUAL))
        for each in adapter.ips:
            address = ipaddress.ip_address(each.ip if isinstance(each.ip, str) else each.ip[0])
            if not address.is_loopback and not (address.version == 6 and address.is_link_local):
                # A VPN may take the default route, and so may Hyper-V's switch, which does lead to the LAN.
                host = str(address)
                ranked.append(((vpn, host != routed, virtual, address.version, *likelihood(host)), host))
    return [address for _, address in sorted(ranked)]


def _default_address() -> str | None:
    """Connecting a UDP socket only looks up its route: nothing is sent."""
    if loopback_only():
        return None
    try:
        with socket.socket(socket.AF_INET, socket.SOCK_DGRAM) as probe:
            probe.connect(_ELSEWHERE)
            return str(probe.getsockname()[0])
    except OSError:
        return None


def likelihood(host: str) -> tuple[bool, bool, bool]:
    """A sort key: the addresses that home routers hand out come first."""
    address = ipaddress.ip_address(host)
    return address.is_link_local, not address.is_private, not host.startswith("192.168.")
