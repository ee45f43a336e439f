"""Keeps a student's link from reaching this machine or its network."""

import socket
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from ipaddress import IPv4Address, IPv6Address, ip_address, ip_network

import httpx

from stepwell.errors import BadInput

Address = IPv4Address | IPv6Address

# The only IPv6 range given out for hosts. Mapped and translated IPv4 addresses lie outside it.
_UNICAST = ip_network("2000::/3")


def is_public(address: Address) -> bool:
    if isinstance(address, IPv6Address) and (
        address not in _UNICAST or address.sixtofour or address.teredo
    ):
        return False
    return address.is_global and not address.is_multicast


def resolve(host: str) -> Sequence[str]:
    return [str(info[4][0]) for info in socket.getaddrinfo(host, None, type=socket.SOCK_STREAM)]


@dataclass
class AddressGuard:
    resolver: Callable[[str], Sequence[str]] = resolve
    allows: Callable[[Address], bool] = is_public

    def addresses_for(self, url: httpx.URL) -> list[str]:
        """Connect to one of these and not to the name, which could resolve differently again."""
        if url.scheme not in ("http", "https") or not url.raw_host or url.userinfo:
            raise BadInput("Only a plain http:// or https:// address can be read.")
        if url.port is not None and not 0 < url.port < 2**16:
            raise BadInput("That address has a port that cannot exist.")
        try:
            addresses = [ip_address(found) for found in self.resolver(url.raw_host.decode())]
        except (OSError, ValueError):
            addresses = []
        if not addresses:
            raise BadInput("That site cannot be found. Check the address, or paste the text.")
        if not all(map(self.allows, addresses)):
            raise BadInput("That address is not on the public internet, so it was not opened.")
        return [str(each) for each in sorted(dict.fromkeys(addresses), key=lambda a: a.version)]
