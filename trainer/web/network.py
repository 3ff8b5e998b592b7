"""Where the server listens, and the address at which other people can open the site."""

import ctypes
import re
from dataclasses import dataclass
from ipaddress import IPv6Address, ip_address

import ifaddr
from django.conf import settings
from django.http import HttpRequest
from django.http.request import split_domain_port

EVERY_ADDRESS = ("0.0.0.0", "::")
# Containers, virtual machines and VPNs have addresses that nobody in the room can reach.
_VIRTUAL = re.compile(
    r"^(docker|podman|br-|veth|virbr|lx[cd]|vmnet|vbox|u?tun|tap|wg|zt)"
    r"|tailscale|wireguard|vpn|virtualbox|vmware|hyper-v",
    re.IGNORECASE,
)


class ShareSwitch(ctypes.Structure):
    """Whether the owner wants the site shared, and whether it is.

    It is in memory that the server's processes have in common, so it ends when they do.
    """

    _fields_ = [("is_wanted", ctypes.c_bool), ("is_open", ctypes.c_bool)]


@dataclass(frozen=True)
class Listener:
    """How the server was started. It has a `switch` if the owner can share it."""

    host: str = "127.0.0.1"
    port: int = 0
    switch: ShareSwitch | None = None

    @property
    def is_shared(self) -> bool:
        return bool(self.switch and self.switch.is_wanted and self.switch.is_open)

    @property
    def is_on_network(self) -> bool:
        return self.is_shared or self.host in EVERY_ADDRESS or not is_loopback(self.host)

    @property
    def addresses(self) -> list[str]:
        """The site's addresses on the local network, as they are now."""
        if not self.is_on_network:
            return []
        is_everywhere = self.is_shared or self.host in EVERY_ADDRESS
        return [
            origin(host, self.port) for host in (_own_hosts() if is_everywhere else [self.host])
        ]


# `serve` sets it in each worker.
listener = Listener()


def public_address(request: HttpRequest, path: str = "") -> str:
    """The address at which others can open a path, or nothing if only this computer can."""
    if settings.PUBLIC_URL:
        return settings.PUBLIC_URL + path
    if not is_loopback(split_domain_port(request.get_host())[0]):
        return f"{request.scheme}://{request.get_host()}{path}"
    return next((site + path for site in listener.addresses), "")


def is_loopback(host: str) -> bool:
    """Whether a host's name or address leads whoever opens it to their own computer."""
    try:
        address = ip_address(host.strip("[]"))
    except ValueError:
        return host.rpartition(".")[2] == "localhost"
    if isinstance(address, IPv6Address):
        address = address.ipv4_mapped or address
    return address.is_loopback or address.is_unspecified


def origin(host: str, port: int) -> str:
    return f"http://[{host}]:{port}" if ":" in host else f"http://{host}:{port}"


def _own_hosts() -> list[str]:
    """This machine's IPv4 addresses that other machines might reach."""
    own = [
        ip_address(ip.ip)
        for adapter in ifaddr.get_adapters()
        if not _VIRTUAL.search(adapter.nice_name)
        for ip in adapter.ips
        if isinstance(ip.ip, str)
    ]
    return [str(address) for address in own if not (address.is_loopback or address.is_link_local)]
