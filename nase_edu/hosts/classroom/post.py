"""The blog post. It takes time and memory to write, so another process does, when first asked."""

import contextlib
import multiprocessing
import os
import signal
import sys
import tempfile
from collections.abc import Callable
from multiprocessing.process import BaseProcess
from pathlib import Path

from starlette.responses import HTMLResponse
from starlette.staticfiles import StaticFiles
from starlette.types import ASGIApp, Receive, Scope, Send

from nase_edu.hosts.classroom.page import PAGES
from nase_edu.support.errors import BadInput

Writer = Callable[[Path], object]  # it is sent to the other process, so it must pickle

NO_POST = PAGES.get_template("no_post.html")
UNCACHED = {"cache-control": "no-store"}


def _write(writer: Writer, folder: Path) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is for the server, which ends us
    with contextlib.suppress(AttributeError):  # Windows has no nice
        os.nice(5)
    try:
        writer(folder)
    except (BadInput, OSError) as error:
        _complain(error)
        sys.exit(2)


def _complain(error: Exception) -> None:
    print(f"The blog post could not be written: {error}", file=sys.stderr, flush=True)


class Post:
    def __init__(self, writer: Writer) -> None:
        self._writer = writer
        self._temporary: tempfile.TemporaryDirectory[str] | None = None
        self._process: BaseProcess | None = None

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        await self._answer()(scope, receive, send)

    def _answer(self) -> ASGIApp:
        try:
            self._temporary = self._temporary or tempfile.TemporaryDirectory(prefix="nase-post-")
        except OSError as error:
            _complain(error)
            return HTMLResponse(NO_POST.render(coming=False), 500, UNCACHED)
        folder = Path(self._temporary.name) / "post"
        if self._process is None:
            spawn = multiprocessing.get_context("spawn")
            self._process = spawn.Process(target=_write, args=(self._writer, folder))
            self._process.start()
        if self._process.exitcode == 0:
            return StaticFiles(directory=folder, html=True)
        coming = self._process.exitcode is None
        return HTMLResponse(NO_POST.render(coming=coming), 503 if coming else 500, UNCACHED)

    def close(self) -> None:
        if self._process:
            self._process.kill()
            self._process.join()
        if self._temporary:
            self._temporary.cleanup()
