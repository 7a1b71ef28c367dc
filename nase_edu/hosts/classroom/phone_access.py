"""Who can reach the server: this computer alone, or phones on its network too."""

import asyncio
import ipaddress
import re
import socket
from collections.abc import Awaitable, Callable

import psutil

from nase_edu.hosts.serving import address, is_private, listen
from nase_edu.support.errors import BadInput
from nase_edu.support.language import tr

Serve = Callable[[socket.socket, asyncio.Event], Awaitable[None]]  # until the event is set

_VIRTUAL = re.compile(
    r"docker|br-|bridge|veth|vir|vm|vbox|tun|tap|wg|ppp|tailscale|zt|vpn|wsl|bluetooth", re.I
)


def laptop_addresses() -> dict[str, str]:
    """Each address and its network's name, the likeliest first. The system lists them: no
    packet is sent."""
    states, found = psutil.net_if_stats(), {}
    for name, entries in psutil.net_if_addrs().items():
        for entry in entries:
            if entry.family == socket.AF_INET and (name not in states or states[name].isup):
                ip = ipaddress.ip_address(entry.address)
                if not (ip.is_loopback or ip.is_link_local):
                    wireless = name.lower().startswith(("wl", "wi", "en0"))
                    rank = bool(_VIRTUAL.search(name)), not ip.is_private, not wireless
                    found[entry.address] = rank, name
    return {host: name for host, (_, name) in sorted(found.items(), key=lambda pair: pair[1])}


class PhoneAccess:
    """The server's own listener stays as it is. Phones get a second one, for as long as needed."""

    def __init__(self, listener: socket.socket, earlier: str = "") -> None:
        self.earlier = earlier  # the host that phones were on when the server last stopped
        bound, self.port = listener.getsockname()[:2]
        self.fixed = not is_private(listener)  # opened by --host, and so not ours to shut
        self._everywhere = ipaddress.ip_address(bound).is_unspecified
        self._own = address(listener)
        self._stop = asyncio.Event()
        self._serving: list[asyncio.Future[None]] = []
        self.host = self.address = ""  # where phones join; empty while they cannot
        self.look()
        if self.fixed:
            self.host = next(iter(self.choices), "") if self._everywhere else bound
            self.address = f"http://{self.host}:{self.port}" if self.choices else self._own

    def look(self) -> None:
        """A laptop may join or leave a network at any time."""
        found = laptop_addresses() if self._everywhere or not self.fixed else {}
        self.choices = dict(sorted(found.items(), key=lambda pair: pair[0] != self.earlier))

    def open(self, host: str, serve: Serve) -> None:
        self.look()
        host = host or next(iter(self.choices), "")
        if host not in self.choices:
            raise BadInput(tr("This computer is not on that network. Is its Wi-Fi on?"))
        if self.fixed:
            self.host, self.address = host, f"http://{host}:{self.port}"
        elif host != self.host:
            try:
                listener = listen(host, None, self.port)
            except BadInput as error:  # its words are the terminal's
                raise BadInput(tr("Phones cannot be let in: {error}", error=error)) from None
            self.shut()
            self.host, self.address, self._stop = host, address(listener), asyncio.Event()
            self._serving.append(asyncio.ensure_future(serve(listener, self._stop)))

    def shut(self) -> None:
        if not self.fixed:
            self._stop.set()
            self.host = self.address = ""

    async def closed(self) -> None:
        """Wait until the listeners that were shut have let go."""
        await asyncio.gather(*self._serving)
        self._serving.clear()
