"""This machine's addresses."""

import ipaddress

import ifaddr

_VIRTUAL = ("docker", "br-", "virbr", "vmnet", "vboxnet", "vethernet", "virtualbox", "vmware", "tun", "utun", "wg")


def own_addresses() -> list[str]:
    """The addresses at which others may reach this machine, the LAN's first."""
    ranked = []
    for adapter in ifaddr.get_adapters():
        virtual = adapter.nice_name.lower().startswith(_VIRTUAL) or "virtual" in adapter.nice_name.lower()
        for each in adapter.ips:
            address = ipaddress.ip_address(each.ip if isinstance(each.ip, str) else each.ip[0])
            if not address.is_loopback and not (address.version == 6 and address.is_link_local):
                ranked.append(((virtual, address.version, *likelihood(str(address))), str(address)))
    return [address for _, address in sorted(ranked)]


def likelihood(host: str) -> tuple[bool, bool, bool]:
    """A sort key: the addresses that home routers hand out come first."""
    address = ipaddress.ip_address(host)
    return address.is_link_local, not address.is_private, not host.startswith("192.168.")
