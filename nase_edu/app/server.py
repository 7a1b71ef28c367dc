"""Serves each notebook with marimo, and tells learners apart by a cookie."""

import contextlib
import re
import secrets
import threading
import webbrowser
from functools import cache
from pathlib import Path
from typing import Any

import uvicorn
from starlette.datastructures import MutableHeaders
from starlette.requests import HTTPConnection
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from nase_edu.deck import load_deck
from nase_edu.files import shipped
from nase_edu.referee import Setup
from nase_edu.serving import LOOPBACK, address, is_private, listen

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
    print(
        f"Inspektor Nase is at {address(listener)}\n{reach} can open it. Ctrl-C stops it.",
        flush=True,
    )
    if not no_browser:
        # The browser starts while we do. In a thread, since a terminal's browser would block us.
        threading.Thread(target=webbrowser.open, args=[address(listener)], daemon=True).start()
    with contextlib.suppress(KeyboardInterrupt):
        app = with_learners(notebooks(), flags)
        config = uvicorn.Config(
            app, lifespan="off", log_level="warning", timeout_graceful_shutdown=1
        )
        uvicorn.Server(config).run([listener])


def notebooks() -> ASGIApp:
    """Each notebook at /NAME/, and `home` at the root. Each is set up on its first visit."""
    import marimo

    files = {notebook.stem: notebook for notebook in shipped("notebooks").glob("*.py")}
    head = f"<style>{Path(__file__).with_name('page.css').read_text('utf-8')}</style>"

    @cache
    def app_for(name: str) -> ASGIApp:
        # With one address for marimo's own scripts, a browser fetches them once for all pages.
        builder = marimo.create_asgi_app(quiet=True, html_head=head, asset_url="")
        path = "" if name == "home" else f"/{name}"
        return builder.with_app(path=path, root=str(files[name])).build()

    async def serve(scope: Scope, receive: Receive, send: Send) -> None:
        if scope["client"][0] in (LOOPBACK, "::1"):  # here, compressing takes longer than sending
            del MutableHeaders(scope=scope)["accept-encoding"]
        name = scope["path"].split("/")[1]
        await app_for(name if name in files else "home")(scope, receive, send)

    app_for("home")
    return serve


def with_learners(app: ASGIApp, flags: dict[str, Any]) -> ASGIApp:
    """Name each browser, and pass that name and our flags on to its notebooks."""

    async def serve(scope: Scope, receive: Receive, send: Send) -> None:
        learner = HTTPConnection(scope).cookies.get(COOKIE, "")
        if not re.fullmatch(r"[0-9a-f]{32}", learner):  # it becomes a folder's name
            learner = secrets.token_hex(16)
        scope["meta"] = {"nase": {"learner": learner, "flags": flags}}

        async def send_with_cookie(message: Message) -> None:
            if message["type"] == "http.response.start":
                headers = MutableHeaders(scope=message)
                if headers.get("content-type", "").startswith("text/html"):
                    rules = f"Max-Age={COOKIE_SECONDS}; Path=/; HttpOnly; SameSite=Lax"
                    headers.append("set-cookie", f"{COOKIE}={learner}; {rules}")
            await send(message)

        await app(scope, receive, send_with_cookie)

    return serve
