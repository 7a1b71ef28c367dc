"""Starting a web server politely: on loopback, on a free port, with a clear word if it cannot."""

import asyncio
import errno
import ipaddress
import mimetypes
import os
import re
import socket
from collections.abc import Mapping
from functools import partial
from urllib.parse import urlsplit

import uvicorn
from starlette.datastructures import Headers
from starlette.responses import PlainTextResponse
from starlette.types import ASGIApp, Receive, Scope, Send
from starlette.websockets import WebSocketClose

from nase_edu.support.errors import BadInput
from nase_edu.support.language import tr

LOOPBACK = "127.0.0.1"
PORTS_TO_TRY = 50
# What the oldest Python that we run on lacks, or has under an older name.
NEWER_TYPES = {".js": "text/javascript", ".mjs": "text/javascript", ".webp": "image/webp"}
_is_loopback_name = re.compile(
    r"(([\w-]+\.)*localhost\.?|127(\.\d{1,3}){3}|0\.0\.0\.0|\[::1?\])(:\d+)?", re.IGNORECASE
).fullmatch


def listen(host: str | None, port: int | None, usual_port: int) -> socket.socket:
    """A listening socket on the port asked for, or else the first free one from the usual."""
    host = host or LOOPBACK
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    for candidate in range(usual_port, usual_port + PORTS_TO_TRY) if port is None else [port]:
        try:
            listener = socket.create_server((host, candidate), family=family, backlog=1024)
        except (OSError, UnicodeError, TypeError) as error:
            number = getattr(error, "errno", None)
            if number == errno.EADDRINUSE:
                continue
            cause = os.strerror(number) if number and number > 0 else "no such address"
            raise BadInput(f"Cannot listen on {host}, port {candidate}: {cause}.") from None
        # Without this, small messages can wait 40 ms for one another.
        listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        return listener
    taken = f"Ports {usual_port} to {candidate} are" if port is None else f"Port {port} is"
    raise BadInput(f"{taken} in use. Stop the other program, or choose another with --port.")


class Server(uvicorn.Server):
    """Serves on the listeners that it is given, in the same way on every system.

    It accepts connections itself. Windows' usual event loop closes a listener for good if one
    client drops while it is being accepted, and its other loop fails beyond 512 sockets.
    """

    async def startup(self, sockets: list[socket.socket] | None = None) -> None:
        _use_standard_types()
        await super().startup([])
        self._accepting = [asyncio.create_task(self._accept(each)) for each in sockets or ()]

    async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
        for task in self._accepting:
            task.cancel()
        await asyncio.gather(*self._accepting, return_exceptions=True)
        await super().shutdown(sockets)

    async def _accept(self, listener: socket.socket) -> None:
        loop = asyncio.get_running_loop()
        shared = {"server_state": self.server_state, "app_state": self.lifespan.state}
        protocol = partial(self.config.http_protocol_class, **shared | {"config": self.config})
        listener.setblocking(False)
        opening: set[asyncio.Task[object]] = set()  # the loop alone would not keep them alive
        while True:
            try:
                connection, _ = await loop.sock_accept(listener)
            except OSError:
                await asyncio.sleep(0.01)  # we may be out of files, until others are closed
            else:
                task = asyncio.create_task(loop.connect_accepted_socket(protocol, connection))
                opening.add(task)
                task.add_done_callback(opening.discard)


def _use_standard_types() -> None:
    """Python prefers the system's list of types, and Windows' may call a script plain text."""
    _, built_in = mimetypes.MimeTypes().types_map
    for suffix, name in (built_in | NEWER_TYPES).items():
        mimetypes.add_type(name, suffix)


def address(listener: socket.socket) -> str:
    """Where a browser on this computer finds the server."""
    host, port = listener.getsockname()[:2]
    if ipaddress.ip_address(host).is_unspecified:
        host = "::1" if ":" in host else LOOPBACK
    return f"http://[{host}]:{port}" if ":" in host else f"http://{host}:{port}"


def is_private(listener: socket.socket) -> bool:
    """True if only this computer can reach the server."""
    return ipaddress.ip_address(listener.getsockname()[0]).is_loopback


def same_origin(headers: Mapping[str, str]) -> bool:
    """False for a request that another site's page sent: browsers name that site."""
    origin = headers.get("origin")
    try:
        return origin is None or urlsplit(origin).netloc == headers.get("host")
    except ValueError:
        return False


class LoopbackNames:
    """On loopback, answer only to loopback's names.

    Anyone can point a name of their own at 127.0.0.1, and a browser takes us for their site.
    """

    def __init__(self, app: ASGIApp) -> None:
        self._app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        app = self._app
        if loopback_address(scope) and not _is_loopback_name(Headers(scope=scope).get("host", "")):
            words = tr("On this computer, open this page at 127.0.0.1 or localhost.")
            app = PlainTextResponse(words, 403) if scope["type"] == "http" else WebSocketClose()
        await app(scope, receive, send)


def loopback_address(scope: Scope) -> str | None:
    """The address that a request came in at, as a browser writes it, if that is on loopback."""
    host, _ = scope.get("server") or ("", None)
    return "[::1]" if host == "::1" else host if host.startswith("127.") else None
