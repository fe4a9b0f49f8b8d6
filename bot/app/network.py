"""Where the web page listens, and the address that its links have."""

from collections.abc import Iterable
from ipaddress import IPv4Address
from typing import NamedTuple

DEFAULT_PORT = 8040
THIS_MACHINE, EVERY_NETWORK = "127.0.0.1", "0.0.0.0"


class Address(NamedTuple):
    host: str
    port: int

    def url(self) -> str:
        """Its address in a browser. A server on every network goes by the home network's."""
        host = self.host
        if host in (EVERY_NETWORK, "::"):
            host = home_address(_own_addresses()) or THIS_MACHINE
        return f"http://[{host}]:{self.port}" if ":" in host else f"http://{host}:{self.port}"


def at_home(configured: Address | None, chosen_port: int | None, *, lan: bool) -> Address:
    """Where `scala40 web` listens. Only `--lan` opens it to others, whatever the settings say."""
    usual_port = configured.port if configured else DEFAULT_PORT
    return Address(EVERY_NETWORK if lan else THIS_MACHINE, chosen_port or usual_port)


def port(text: str) -> int:
    if not 0 < int(text) < 2**16:
        raise ValueError(text)
    return int(text)


def home_address(addresses: Iterable[str]) -> str | None:
    """The address most likely to be on a home network.

    Routers mostly hand out 192.168.*, then 10.*. Docker and virtual machines mostly take 172.*.
    """
    usable = [a for a in map(IPv4Address, addresses) if not (a.is_loopback or a.is_link_local)]
    usable.sort(key=lambda a: (not a.is_private, a.packed[0] != 192, a.packed[0] != 10))
    return str(usable[0]) if usable else None


def _own_addresses() -> list[str]:
    import ifaddr  # Settings import this module, and `scala40 health` has to start quickly.

    try:
        found = [ip.ip for adapter in ifaddr.get_adapters() for ip in adapter.ips]
    except OSError:  # A sandbox may forbid it, as the systemd unit does.
        return []
    return [address for address in found if isinstance(address, str)]  # IPv6 ones are tuples.
