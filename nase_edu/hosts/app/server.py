"""Serves each notebook as a page, and tells learners apart by a cookie."""

import asyncio
import contextlib
import json
import re
import secrets
import threading
import webbrowser
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import Any

import uvicorn
from starlette.applications import Starlette
from starlette.middleware import Middleware
from starlette.requests import Request
from starlette.responses import HTMLResponse, RedirectResponse, Response
from starlette.routing import Route, WebSocketRoute
from starlette.status import WS_1003_UNSUPPORTED_DATA, WS_1008_POLICY_VIOLATION
from starlette.websockets import WebSocket, WebSocketDisconnect

from nase_edu.deck import load_deck
from nase_edu.games.referee import Setup
from nase_edu.hosts.app.page import page
from nase_edu.hosts.app.visit import Visit, hasten_marimo, notebook
from nase_edu.hosts.serving import (
    LoopbackNames,
    address,
    is_private,
    listen,
    loopback_address,
    same_origin,
)
from nase_edu.panels.learner import Learner, learner_folder
from nase_edu.panels.links import PAGES

USUAL_PORT = 2718
COOKIE = "nase-learner"
COOKIE_SECONDS = 400 * 24 * 3600  # the longest that browsers allow


def run_app(host: str | None, port: int | None, no_browser: bool, **given: Any) -> None:
    flags = {name: value for name, value in given.items() if value is not None}
    Setup(**{name: value for name, value in flags.items() if name != "deck"})  # refuse early
    if "deck" in flags:
        load_deck(flags["deck"])
        flags["deck"] = str(Path(flags["deck"]).resolve())
    listener = listen(host, port, USUAL_PORT)
    reach = "Only this computer" if is_private(listener) else "Anyone on your network"
    with contextlib.suppress(KeyboardInterrupt):
        print(
            f"Inspektor Nase is at {address(listener)}\n{reach} can open it. Ctrl-C stops it.",
            flush=True,
        )
        if not no_browser:  # in a thread, since a terminal's browser would block us
            threading.Thread(target=webbrowser.open, args=[address(listener)], daemon=True).start()
        hasten_marimo()
        threading.Thread(target=notebook, args=["home"], daemon=True).start()  # while it starts
        config = uvicorn.Config(
            make_app(flags), lifespan="off", log_level="warning", timeout_graceful_shutdown=5
        )
        uvicorn.Server(config).run([listener])


def make_app(flags: dict[str, Any]) -> Starlette:
    """Each notebook at /NAME/, and `home` at the root. A page's socket has the page's address."""
    paths = ["/", "/{name}/"]
    app = Starlette(
        routes=[
            *(Route(path, send_page) for path in paths),
            *(WebSocketRoute(path, run_notebook) for path in paths),
        ],
        middleware=[Middleware(LoopbackNames)],
    )
    app.state.flags = flags
    return app


async def send_page(request: Request) -> Response:
    named = _named(request.cookies.get(COOKIE))
    # A browser keeps cookies for each name, which would make two learners of one. So localhost
    # leads to our address, and hands over whatever was done under that name.
    if request.url.hostname == "localhost" and (host := loopback_address(request.scope)):
        there = request.url.replace(hostname=host, query=f"was={named}" if named else "")
        return RedirectResponse(there)
    learner, name = named or secrets.token_hex(16), request.path_params.get("name", "home")
    response: Response = HTMLResponse(page(name), 200 if name in PAGES else 404)
    if was := _named(request.query_params.get("was")):
        ours, theirs = (Learner(learner_folder(each)) for each in (learner, was))
        await asyncio.to_thread(ours.take_over, theirs)
        response = RedirectResponse(request.url.replace(query=""))
    response.headers["cache-control"] = "no-cache"
    response.set_cookie(COOKIE, learner, COOKIE_SECONDS, httponly=True)
    return response


async def run_notebook(socket: WebSocket) -> None:
    name = socket.path_params.get("name", "home")
    if name not in PAGES or not same_origin(socket.headers):
        return await socket.close(WS_1008_POLICY_VIOLATION)
    await socket.accept()
    named = _named(socket.cookies.get(COOKIE))
    learner = Learner(learner_folder(named) if named else None, "app", socket.app.state.flags)
    loop, outbox = asyncio.get_running_loop(), asyncio.Queue[str]()

    def post(message: object) -> None:
        loop.call_soon_threadsafe(outbox.put_nowait, json.dumps(message))

    async def deliver() -> None:
        with contextlib.suppress(WebSocketDisconnect, RuntimeError):  # the page has gone
            while True:
                await socket.send_text(await outbox.get())

    # Each visit works in its own thread, so a view reaches the page while its charts are drawn.
    worker = ThreadPoolExecutor(1)
    visit, delivering = Visit(learner, post), asyncio.create_task(deliver())
    try:
        await loop.run_in_executor(worker, visit.open, name)
        async for message in socket.iter_text():
            await loop.run_in_executor(worker, visit.hear, json.loads(message))
    except (ValueError, LookupError, TypeError, RecursionError):
        await socket.close(WS_1003_UNSUPPORTED_DATA)
    finally:
        delivering.cancel()
        worker.submit(visit.close)
        worker.shutdown(wait=False)


def _named(name: str | None) -> str | None:
    return name if re.fullmatch(r"[0-9a-f]{32}", name or "") else None  # it names a folder
