"""Keeping a page up to date over a WebSocket, which does not count against a browser's six
connections. A page that cannot open one asks for its screen every two seconds instead."""

import asyncio
import contextlib
from collections.abc import Callable

from starlette.exceptions import HTTPException
from starlette.websockets import WebSocket, WebSocketDisconnect

from nase_edu.hosts.classroom.polls import Pupil
from nase_edu.hosts.classroom.state import ServerState, Watcher, Who
from nase_edu.hosts.classroom.store import encoded
from nase_edu.support import Json

HELLO_SECONDS, HEARTBEAT_SECONDS = 10, 8
PAGES_A_TOKEN = 12
# After a message, a pause in which a flurry of votes gathers into the next.
PAUSE = {"projector": 0.03, "teacher": 0.1}


async def follow(socket: WebSocket, state: ServerState, admit: Callable[[str], Who]) -> None:
    """The page sends its token, and from then on only listens."""
    with contextlib.suppress(WebSocketDisconnect, RuntimeError):  # it may leave at any moment
        await socket.accept()
        with contextlib.suppress(TimeoutError, HTTPException):
            token = (await asyncio.wait_for(socket.receive(), HELLO_SECONDS)).get("text") or ""
            who = admit(token)
            if len(state.watchers.get(token, ())) < PAGES_A_TOKEN:
                await _follow(socket, state, token, who)
        await socket.close()


async def _follow(socket: WebSocket, state: ServerState, token: str, who: Who) -> None:
    watcher = Watcher(token, staff=not isinstance(who, Pupil))
    pause = 0 if isinstance(who, Pupil) else PAUSE[who]
    state.watch(watcher)
    sending = asyncio.create_task(_send(socket, state, watcher, pause))
    leaving = asyncio.create_task(socket.receive())
    try:
        done, _ = await asyncio.wait([sending, leaving], return_when=asyncio.FIRST_COMPLETED)
        await asyncio.gather(*done)
    finally:
        sending.cancel()
        leaving.cancel()
        state.unwatch(watcher)


async def _send(socket: WebSocket, state: ServerState, watcher: Watcher, pause: float) -> None:
    shown: Json = {}
    while "gone" not in shown:
        heartbeat = not watcher.woken.is_set()
        watcher.woken.clear()
        screen = state.screen(watcher.token)
        news = {name: part for name, part in screen.items() if shown.get(name, ...) != part}
        if news or heartbeat:
            await socket.send_text(encoded(news))
        if "gone" not in (shown := screen):
            await asyncio.sleep(pause)
            with contextlib.suppress(TimeoutError):
                async with asyncio.timeout(HEARTBEAT_SECONDS):
                    await watcher.woken.wait()
