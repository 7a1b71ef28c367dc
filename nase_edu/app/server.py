"""Serves each notebook with marimo, and tells learners apart by a cookie."""

import contextlib
import re
import secrets
import webbrowser
from pathlib import Path
from typing import Any

import uvicorn
from starlette.datastructures import MutableHeaders
from starlette.requests import HTTPConnection
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from nase_edu.deck import load_deck
from nase_edu.files import shipped
from nase_edu.referee import Setup
from nase_edu.serving import address, is_private, listen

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
    config = uvicorn.Config(
        with_learners(notebooks(), flags), log_level="warning", timeout_graceful_shutdown=1
    )
    reach = "Only this computer" if is_private(listener) else "Anyone on your network"
    print(
        f"Inspektor Nase is at {address(listener)}\n{reach} can open it. Ctrl-C stops it.",
        flush=True,
    )
    if not no_browser:
        webbrowser.open(address(listener))
    with contextlib.suppress(KeyboardInterrupt):
        uvicorn.Server(config).run([listener])


def notebooks() -> ASGIApp:
    import marimo

    style = Path(__file__).with_name("page.css").read_text("utf-8")
    builder = marimo.create_asgi_app(quiet=True, html_head=f"<style>{style}</style>")
    for notebook in sorted(shipped("notebooks").glob("*.py")):
        path = "" if notebook.stem == "home" else f"/{notebook.stem}"
        builder = builder.with_app(path=path, root=str(notebook))
    return builder.build()


def with_learners(app: ASGIApp, flags: dict[str, Any]) -> ASGIApp:
    """Name each browser, and pass that name and our flags on to its notebooks."""

    async def serve(scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "lifespan":
            return await app(scope, receive, send)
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
