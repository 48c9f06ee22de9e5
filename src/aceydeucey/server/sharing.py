"""How the owner has chosen to share the server, and the addresses that follow from that."""

from contextlib import suppress
from dataclasses import dataclass
from ipaddress import IPv4Address, IPv6Address, ip_address, ip_network
from typing import Self
from urllib.parse import urlsplit

import ifaddr

from aceydeucey.app.protocol.settings import Reach
from aceydeucey.rules import quoted
from aceydeucey.table import Refused
from aceydeucey.text import say

LOOPBACK = "127.0.0.1"
EVERYWHERE = "0.0.0.0"
_HOME = ip_network("192.168.0.0/16")

# Containers, virtual machines and VPNs have addresses too, which a phone on the Wi-Fi cannot reach.
_VIRTUAL = ("br-", "bridge", "docker", "hyper-v", "lxc", "lxd", "podman", "tailscale", "tap", "tun", "utun",
            "vbox", "veth", "virbr", "virtualbox", "vmnet", "vmware", "wg", "wireguard", "zt")  # fmt: skip


@dataclass(frozen=True)
class Sharing:
    """`proxy` is the address or network whose forwarded headers are believed."""

    host: str = LOOPBACK
    club: bool = False
    public_url: str = ""
    proxy: str = ""

    @classmethod
    def chosen(cls, share: bool, host: str, club: bool, public_url: str, proxy: str) -> Self | None:
        """Read the command's flags. None means that the server is not shared."""
        if not (share or host or public_url):
            if club or proxy:
                flag = "--club" if club else "--trust-proxy"
                raise Refused(say("server.needs_url", flag=flag))
            return None
        if host and not as_address(host):
            raise Refused(say("server.bad_host", host=quoted(host)))
        try:
            proxy = proxy and str(ip_network(proxy))
        except ValueError as error:
            raise Refused(say("server.bad_proxy", proxy=quoted(proxy))) from error
        return cls(
            host or (EVERYWHERE if share else LOOPBACK), club, public_url and _origin(public_url), proxy
        )

    @property
    def proxies(self) -> list[str]:
        """`proxy` in both spellings: at an IPv6 socket, a peer at 127.0.0.1 arrives as ::ffff:127.0.0.1."""
        if not self.proxy:
            return []
        network = ip_network(self.proxy)
        address, bits = network.network_address, network.prefixlen
        if isinstance(address, IPv4Address):
            return [self.proxy, f"::ffff:{address}/{bits + 96}"]
        return [self.proxy, f"{address.ipv4_mapped}/{bits - 96}"] if address.ipv4_mapped else [self.proxy]

    def owners_url(self, port: int) -> str:
        if self.club and self.public_url:
            return f"{self.public_url}/"
        host = ip_address(self.host)
        if host.is_unspecified:
            host = ip_address(LOOPBACK if host.version == 4 else "::1")
        return _url(host, port)

    def friends_url(self, port: int) -> tuple[str, Reach]:
        """Return where another device finds the server, and from how far. A laptop's address may change."""
        if self.public_url:
            return f"{self.public_url}/", "internet"
        host = ip_address(self.host)
        if host.is_unspecified:
            host = own_address()
        reach: Reach = "machine" if host.is_loopback else "internet" if host.is_global else "network"
        return _url(host, port), reach


def own_address() -> IPv4Address:
    """Return this computer's likeliest address on the Wi-Fi, or loopback if it is on no network."""
    found = [(virtual, address not in _HOME, address) for address, virtual in own_addresses().items()]
    return min(found)[-1] if found else IPv4Address(LOOPBACK)


def wifi_address() -> str:
    """Return the address at which the page may share: never a public one, nor a VPN's."""
    real = [address for address, virtual in own_addresses().items() if not virtual]
    if private := [address for address in real if address.is_private]:
        return str(min(private, key=lambda address: (address not in _HOME, address)))
    raise Refused(say("server.public_address") if real else say("server.no_network"))


def own_addresses() -> dict[IPv4Address, bool]:
    """Return each address that another computer might reach, and whether it is a virtual adapter's."""
    return {
        address: adapter.nice_name.lower().startswith(_VIRTUAL)
        for adapter in ifaddr.get_adapters()
        for each in adapter.ips
        if isinstance(each.ip, str)
        and not ((address := IPv4Address(each.ip)).is_loopback or address.is_link_local)
    }


def as_address(text: str) -> IPv4Address | IPv6Address | None:
    with suppress(ValueError):
        return ip_address(text)
    return None


def _url(host: IPv4Address | IPv6Address, port: int) -> str:
    return f"http://{host}:{port}/" if host.version == 4 else f"http://[{host}]:{port}/"


def _origin(url: str) -> str:
    """Return a URL as a browser writes it in `Origin`."""
    with suppress(ValueError):
        parts = urlsplit(url)
        extra = parts.path.strip("/") or parts.query or parts.fragment or "@" in parts.netloc
        if parts.scheme in ("http", "https") and (host := parts.hostname) and not extra and " " not in host:
            host = f"[{host}]" if ":" in host else host.encode("idna").decode()
            usual = parts.port in (None, 443 if parts.scheme == "https" else 80)
            return f"{parts.scheme}://{host}{'' if usual else f':{parts.port}'}"
    raise Refused(say("server.bad_url", url=quoted(url)))
