"""The addresses at which other devices can reach the server. Finding them sends nothing."""

import re
import socket
from ipaddress import ip_address

from turnwright.server.listening import address_of, is_loopback, loopbacks_of

# Containers, virtual machines and VPNs, as Windows, macOS and Linux name them.
_VIRTUAL = re.compile(
    r"^(br-|bridge|docker|lxc|lxd|tap|tun|utun|vbox|veth|virbr|vm|wg|zt)|tailscale|virtual|vpn",
    re.IGNORECASE,
)


def network_addresses(host: str, port: int) -> list[str]:
    """The home page's, the likeliest first. There is none for a server on loopback."""
    if is_loopback(host):
        return []
    if not (loopbacks := loopbacks_of(host)):
        return [address_of(host, port)]
    versions = {ip_address(loopback).version for loopback in loopbacks}
    ranked = []
    for interface, name in _interfaces():
        ip = ip_address(name)
        if ip.version in versions and not (ip.is_loopback or ip.is_link_local):
            # A machine has the first address of the networks that it makes for itself.
            is_virtual = bool(_VIRTUAL.search(interface)) or name.endswith(".1")
            ranked.append(((is_virtual, ip.version, not name.startswith("192.168.")), name))
    return list(dict.fromkeys(address_of(name, port) for _, name in sorted(ranked)))


def _interfaces() -> list[tuple[str, str]]:
    """Each address of the interfaces that are up, after its interface's name."""
    import psutil

    try:
        down = {name for name, state in psutil.net_if_stats().items() if not state.isup}
        return [
            (name, each.address)
            for name, addresses in psutil.net_if_addrs().items()
            for each in addresses
            if name not in down and each.family in (socket.AF_INET, socket.AF_INET6)
        ]
    except OSError:
        return []
