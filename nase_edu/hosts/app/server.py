"""Serves a course: each page at /NAME/, with a socket at the same address."""

import asyncio
import contextlib
import gzip
import json
import secrets
import threading
import webbrowser
from concurrent.futures import ThreadPoolExecutor
from functools import cache, partial
from pathlib import Path
from typing import Any

import uvicorn
from starlette.applications import Starlette
from starlette.middleware import Middleware
from starlette.requests import Request
from starlette.responses import FileResponse, HTMLResponse, RedirectResponse, Response
from starlette.routing import Route, WebSocketRoute
from starlette.status import WS_1003_UNSUPPORTED_DATA, WS_1008_POLICY_VIOLATION
from starlette.websockets import WebSocket, WebSocketDisconnect

from nase_edu.charts.vega import vega
from nase_edu.deck import load_deck
from nase_edu.games.referee import Setup
from nase_edu.hosts.app.learners import Learners, valid
from nase_edu.hosts.player.files import picture_beside, working_in
from nase_edu.hosts.player.page import course_templates
from nase_edu.hosts.player.player import Player
from nase_edu.hosts.player.player import address as page_address
from nase_edu.hosts.serving import (
    LoopbackNames,
    Server,
    address,
    is_private,
    listen,
    loopback_address,
    same_origin,
)
from nase_edu.support.errors import BadInput
from nase_edu.support.files import home
from nase_edu.support.language import speaking
from nase_edu.teaching.courses.course_file import read_again
from nase_edu.teaching.courses.courses import Course

USUAL_PORT = 2718
COOKIE = "nase-learner"
COOKIE_SECONDS = 400 * 24 * 3600  # the longest that browsers allow
# Many threads at once spend their time handing the interpreter round, so moves take turns.
# One that outlasts its turn goes on beside the next.
TURN_SECONDS = 0.1
PAGES = course_templates(Path(__file__).with_name("web"), "app", page_address)


def run_app(
    host: str | None, port: int | None, no_browser: bool, course: Course, **given: Any
) -> None:
    flags = {name: value for name, value in given.items() if value is not None}
    Setup(**{name: value for name, value in flags.items() if name != "deck"})  # refuse early
    if "deck" in flags:
        load_deck(flags["deck"])
        flags["deck"] = str(Path(flags["deck"]).resolve())
    listener, app = listen(host, port, USUAL_PORT), make_app(course, flags)
    reach = "Only this computer" if is_private(listener) else "Anyone on your network"
    with contextlib.suppress(KeyboardInterrupt), working_in(course):
        print(
            f"{course.title} is at {address(listener)}\n{reach} can open it. Ctrl-C stops it.",
            flush=True,
        )
        if not no_browser:  # in a thread, since a terminal's browser would block us
            threading.Thread(target=webbrowser.open, args=[address(listener)], daemon=True).start()
        config = uvicorn.Config(
            app,
            lifespan="off",
            log_level="warning",
            timeout_graceful_shutdown=5,
            ws_per_message_deflate=False,
        )
        Server(config).run([listener])


def make_app(course: Course, flags: dict[str, Any]) -> Starlette:
    routes = Routes(course, Learners((home() / "learners").resolve(), flags))
    paths = ["/", "/{name}/"]
    return Starlette(
        routes=[
            Route("/vega.js", send_vega),
            *(Route(path, routes.page) for path in paths),
            *(WebSocketRoute(path, routes.play) for path in paths),
            Route("/{name}/{file:path}", routes.picture),
        ],
        middleware=[Middleware(LoopbackNames)],
    )


class Routes:
    def __init__(self, course: Course, learners: Learners) -> None:
        self._course, self._learners = course, learners
        self._turn = asyncio.Lock()

    async def page(self, request: Request) -> Response:
        named = valid(request.cookies.get(COOKIE))
        # A browser keeps cookies for each name, which would make two learners of one. So localhost
        # leads to our address, and hands over whatever was done under that name.
        if request.url.hostname == "localhost" and (host := loopback_address(request.scope)):
            there = request.url.replace(hostname=host, query=f"was={named}" if named else "")
            return RedirectResponse(there)
        learner = named or secrets.token_hex(16)
        if was := valid(request.query_params.get("was")):
            await asyncio.to_thread(self._learners.join, learner, was)
            response: Response = RedirectResponse(request.url.replace(query=""))
        else:
            response = await asyncio.to_thread(self._page, request.path_params.get("name", "home"))
        response.headers["cache-control"] = "no-cache"
        response.set_cookie(COOKIE, learner, COOKIE_SECONDS, httponly=True)
        return response

    def _page(self, name: str) -> Response:
        try:
            course = self._course = read_again(self._course)
        except BadInput as faults:  # pages that are open go on with the course as it was
            return self._written("broken.html", 500, faults=str(faults).splitlines())
        if name not in course.pages:
            return self._written("missing.html", 404)
        return self._written("lesson.html", 200, lesson=course.pages[name])

    def _written(self, template: str, status: int, **facts: object) -> Response:
        about = {"course": self._course, "lesson": self._course.home} | facts
        with speaking(self._course.language):
            return HTMLResponse(PAGES.get_template(template).render(about), status)

    def picture(self, request: Request) -> Response:
        lesson = self._course.pages.get(request.path_params["name"])
        if not (lesson and (path := picture_beside(lesson, request.path_params["file"]))):
            return self._written("missing.html", 404)
        return FileResponse(
            path, headers={"cache-control": "no-cache", "content-security-policy": "sandbox"}
        )

    async def play(self, socket: WebSocket) -> None:
        course = self._course
        lesson = course.pages.get(socket.path_params.get("name", "home"))
        if not (lesson and same_origin(socket.headers)):
            return await socket.close(WS_1008_POLICY_VIOLATION)
        await socket.accept()
        loop, outbox = asyncio.get_running_loop(), asyncio.Queue[str]()

        def post(message: object) -> None:
            loop.call_soon_threadsafe(outbox.put_nowait, json.dumps(message, default=str))

        async def deliver() -> None:
            with contextlib.suppress(WebSocketDisconnect, RuntimeError):  # the page has gone
                while True:
                    await socket.send_text(await outbox.get())

        # Each reader has a thread, so that one's slow chart keeps no other waiting.
        tab, device = socket.query_params, self._learners.called(socket.cookies.get(COOKIE))
        learner = device.in_tab(tab.get("folder"), tab.get("entered") == "true")
        player = Player(course, lesson, learner, post)
        thread = ThreadPoolExecutor(1)
        work = partial(loop.run_in_executor, thread)

        async def play_steps() -> None:  # one by one, so that a move need not wait for them all
            await work(player.open)
            for step in player.steps:
                await work(player.play, step)
            vega()  # the first time, it takes seconds to make

        tasks = [asyncio.create_task(deliver()), asyncio.create_task(play_steps())]
        try:
            async for message in socket.iter_text():
                async with self._turn:
                    hearing = work(player.hear, json.loads(message))
                    await asyncio.wait([hearing], timeout=TURN_SECONDS)
                await hearing
        except (ValueError, KeyError, RecursionError):
            await socket.close(WS_1003_UNSUPPORTED_DATA)
        finally:
            for task in tasks:
                task.cancel()
            thread.shutdown(wait=False)


def send_vega(request: Request) -> Response:
    headers = {"content-encoding": "gzip", "cache-control": "max-age=3600"}
    return Response(_zipped_vega(), headers=headers, media_type="text/javascript")


@cache
def _zipped_vega() -> bytes:
    return gzip.compress(vega().result().encode(), 3)
