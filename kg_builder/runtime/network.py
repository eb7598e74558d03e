"""Keep patient data on the site's own network."""

import ipaddress
import socket
from collections.abc import Callable, Sequence
from urllib.parse import urlsplit

from kg_builder.runtime.errors import DxPilotError, InputError
from kg_builder.runtime.settings import Names, Section, load_section

# Narrower than ipaddress's is_private, which takes in link-local, documentation and tunnel ranges.
_ON_SITE = tuple(
    ipaddress.ip_network(network)
    for network in ("127.0.0.0/8", "10.0.0.0/8", "172.16.0.0/12", "192.168.0.0/16", "::1/128", "fc00::/7")
)


class NetworkSettings(Section):
    allowed_hosts: Names = ()


def is_on_site(address: str) -> bool:
    """Say whether an IP address is loopback or private."""
    parsed = ipaddress.ip_address(address)
    parsed = getattr(parsed, "ipv4_mapped", None) or parsed
    return any(parsed in network for network in _ON_SITE)


def _resolve(host: str) -> list[str]:
    return [str(entry[4][0]) for entry in socket.getaddrinfo(host, None, type=socket.SOCK_STREAM)]


def check_address(url: str, resolve: Callable[[str], Sequence[str]] = _resolve) -> None:
    """Refuse a server unless all its addresses are loopback or private, or `[network] allowed_hosts` names it."""
    try:
        parts = urlsplit(url)
        host = (parts.hostname or "").rstrip(".")
        if parts.scheme not in ("http", "https") or not host or parts.port == 0 or "\\" in parts.netloc:
            raise ValueError(url)
    except ValueError as error:
        raise InputError("The server's address must look like http://host:port. Correct the setting.") from error
    allowed = load_section("network", NetworkSettings).allowed_hosts
    if host in (name.lower().strip("[]").rstrip(".") for name in allowed):
        return
    try:
        addresses: Sequence[str] = [str(ipaddress.ip_address(host))]
    except ValueError:
        try:
            addresses = resolve(host)
        except (OSError, UnicodeError) as error:
            raise DxPilotError(f"{host}: no server has this name. Check the setting and the network.") from error
    if not addresses or not all(map(is_on_site, addresses)):
        raise InputError(
            f"{host} is not a loopback or private address, so patient data would leave the site. "
            "If the site allows that, add it to allowed_hosts in the [network] settings."
        )
