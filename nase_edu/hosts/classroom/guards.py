"""Refusing what is too big, too frequent, malformed or from another site."""

import asyncio
import time
from collections.abc import Callable
from typing import Any

import msgspec
from starlette.exceptions import HTTPException
from starlette.requests import ClientDisconnect, HTTPConnection, Request

from nase_edu.hosts.serving import same_origin
from nase_edu.support.language import tr

BODY_LIMIT = 8192
BODY_SECONDS = 10
ALLOWANCES_KEPT = 10_000


class Allowance:
    """Each caller may make `burst` requests at once, and earns `rate` more each second."""

    def __init__(self, burst: int, rate: float, clock: Callable[[], float] = time.monotonic):
        self._burst, self._rate, self._clock = burst, rate, clock
        self._left: dict[str, tuple[float, float]] = {}  # how many, and as of when

    def spend(self, caller: str, cost: int = 1) -> None:
        """With a cost of 0, only check that there is some left."""
        now = self._clock()
        left, then = self._left.pop(caller, (self._burst, now))
        left = min(self._burst, left + (now - then) * self._rate)
        self._left[caller] = (left - cost if left >= 1 else left), now
        if len(self._left) > ALLOWANCES_KEPT:
            del self._left[next(iter(self._left))]  # the caller longest unheard
        if left < 1:
            raise HTTPException(429, tr("Too many requests. Wait a moment."), {"retry-after": "2"})


def address_of(connection: HTTPConnection) -> str:
    return connection.client.host if connection.client else ""


def check_origin(connection: HTTPConnection) -> None:
    """A second lock: keys travel in a header, so another site has no cookie to borrow."""
    if not same_origin(connection.headers):
        raise HTTPException(403, "Requests from other sites are refused.")


async def read(request: Request, shape: Any) -> Any:
    if request.headers.get("content-type", "").partition(";")[0] != "application/json":
        raise HTTPException(415, "Send JSON.")
    body = b""
    try:
        async with asyncio.timeout(BODY_SECONDS):
            async for chunk in request.stream():
                if len(body := body + chunk) > BODY_LIMIT:
                    message = tr("A request has at most {n} bytes.", n=BODY_LIMIT)
                    raise HTTPException(413, message, {"connection": "close"})
        return msgspec.json.decode(body, type=shape)
    except (TimeoutError, ClientDisconnect):
        raise HTTPException(408, tr("The request did not arrive whole.")) from None
    except (msgspec.MsgspecError, UnicodeError, RecursionError) as error:
        raise HTTPException(400, f"The request is malformed: {error}") from None
