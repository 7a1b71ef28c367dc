"""The server's addresses, and who may use each."""

import asyncio
import re
import sqlite3
from collections.abc import Awaitable, Callable

import msgspec
from starlette.applications import Starlette
from starlette.exceptions import HTTPException
from starlette.middleware.gzip import GZipMiddleware
from starlette.requests import HTTPConnection, Request
from starlette.responses import FileResponse, RedirectResponse, Response
from starlette.routing import Mount, Route, WebSocketRoute
from starlette.types import ASGIApp, Receive, Scope, Send
from starlette.websockets import WebSocket

from nase_edu.figures.art import svg
from nase_edu.figures.cast import MOODS, drawing
from nase_edu.hosts.classroom import commands, live
from nase_edu.hosts.classroom.exports import DOWNLOADS
from nase_edu.hosts.classroom.guards import Allowance, address_of, check_origin, read
from nase_edu.hosts.classroom.page import SAFE, Page
from nase_edu.hosts.classroom.plan import menu
from nase_edu.hosts.classroom.polls import Pupil
from nase_edu.hosts.classroom.room import Room, TooLate
from nase_edu.hosts.classroom.state import ServerState, Who, same
from nase_edu.hosts.classroom.store import cannot_save, encoded
from nase_edu.hosts.published import published_files
from nase_edu.hosts.serving import LoopbackNames
from nase_edu.rules import IllegalMove
from nase_edu.support import Json
from nase_edu.support.errors import BadInput
from nase_edu.support.language import speaking, tr
from nase_edu.teaching.courses.course_file import read_again

OWN_VOTE_SECONDS = 0.3  # the reply tells a phone of its own vote, so its socket can wait
PRIVATE = SAFE | {"cache-control": "no-store"}


def reply(content: object, status: int = 200, **headers: str) -> Response:
    return Response(encoded(content), status, PRIVATE | headers, "application/json")


async def refusal(request: Request, error: Exception) -> Response:
    if isinstance(error, HTTPException):
        return reply({"error": error.detail}, error.status_code, **(error.headers or {}))
    if isinstance(error, sqlite3.Error | msgspec.MsgspecError):
        return reply({"error": cannot_save(error)}, 503)
    return reply({"error": str(error)}, 409 if isinstance(error, TooLate | IllegalMove) else 422)


class Routes:
    def __init__(self, state: ServerState) -> None:
        self.state = state
        # A whole school may stand behind one address, so known callers are limited one by one.
        self._pupils, self._staff = Allowance(30, 5), Allowance(300, 50)
        self._published = published_files(state.course)
        self._strangers, self._files = Allowance(5000, 10), Allowance(50_000, 1000)

    def app(self, post: ASGIApp) -> ASGIApp:
        pages = {"/": "pupil", "/projector": "projector", "/teacher": "teacher"}
        with speaking(self.state.course.language):
            written = {path: Page(name) for path, name in pages.items()}
        routes = [
            Route("/api/vote", self.vote, methods=["POST"]),
            Route("/api/place", self.place, methods=["POST"]),
            Route("/api/join", self.join, methods=["POST"]),
            Route("/api/teach", self.teach, methods=["POST"]),
            Route("/api/screen", self.screen),
            Route("/api/menu", self._for_teacher(self._menu)),
            Route("/api/classes", self._for_teacher(self.state.store.classes)),
            Route("/api/classes/{id:int}/{file}", self.download),
            WebSocketRoute("/api/live", self.live),
            Route("/art/{code}.svg", self.art),
            Route("/faces/{mood}.svg", self.face),
            Route("/course/{file:path}", self.course),
            Route("/practise", self.practise),
            Mount("/post", GZipMiddleware(post, compresslevel=1)),
            *(Route(path, page.serve) for path, page in written.items()),
        ]
        errors = HTTPException, BadInput, IllegalMove, sqlite3.Error, msgspec.MsgspecError
        app = Starlette(routes=routes, exception_handlers=dict.fromkeys(errors, refusal))

        async def guarded(scope: Scope, receive: Receive, send: Send) -> None:
            connection = HTTPConnection(scope)
            try:
                check_origin(connection)
                if scope["type"] == "websocket" or not scope["path"].startswith("/api/"):
                    self._files.spend(address_of(connection))
            except HTTPException as error:
                if scope["type"] == "websocket":
                    return await send({"type": "websocket.close"})
                return await (await refusal(Request(scope), error))(scope, receive, send)
            await app(scope, receive, send)

        async def in_our_language(scope: Scope, receive: Receive, send: Send) -> None:
            with speaking(self.state.course.language):
                await LoopbackNames(guarded)(scope, receive, send)

        return in_our_language

    def course(self, request: Request) -> Response:
        """The published course, for pupils to go on with. It runs on their own devices."""
        if not (path := self._published.get(request.path_params["file"] or "index.html")):
            raise HTTPException(404, tr("There is no such page. “nase publish” writes the course."))
        return FileResponse(path, headers={"cache-control": "no-cache"})

    def practise(self, request: Request) -> Response:
        return RedirectResponse("/course/" if self._published else "/post/practice.html")

    def _admit(self, connection: HTTPConnection, token: str) -> Who:
        who = self.state.who(token)
        if who is None or token.isdigit():  # the class code is short enough to guess at
            self._strangers.spend(address_of(connection), cost=who is None)
        if who is None:
            raise HTTPException(401, tr("This page does not belong to the open class."))
        if isinstance(who, Pupil):
            self._pupils.spend(token)
        else:
            self._staff.spend(f"{token} {address_of(connection)}")
        return who

    def _pupil(self, request: Request) -> Pupil:
        who = self._admit(request, _token(request))
        if not isinstance(who, Pupil) or who.removed:
            raise HTTPException(403, tr("Only a pupil of this class can do that."))
        return who

    def _teacher(self, request: Request) -> None:
        if self._admit(request, _token(request)) != "teacher":
            raise HTTPException(403, tr("Only the teacher can do that."))

    def _for_teacher(self, get: Callable[[], object]) -> Callable[[Request], Awaitable[Response]]:
        async def route(request: Request) -> Response:
            self._teacher(request)
            return reply(get())

        return route

    def _menu(self) -> list[Json]:
        self.state.course = read_again(self.state.course)
        return menu(self.state.course)

    async def join(self, request: Request) -> Response:
        self._strangers.spend(address_of(request))
        asked = await read(request, commands.Join)
        # A phone that has been in this class is the same pupil again, with or without the code.
        token = next(filter(self.state.room.pupil_with, asked.earlier), None)
        return reply({"token": token or await self.state.groups.store(lambda: self._enrol(asked))})

    def _enrol(self, asked: commands.Join) -> str:
        digits = "".join(str(int(each)) for each in asked.code if each.isdecimal())
        if not same(digits, self.state.room.context.code):
            raise BadInput(tr("That is not the class code. Look at the big screen, and try again."))
        return self.state.room.join()

    async def vote(self, request: Request) -> Response:
        state, pupil = self.state, self._pupil(request)
        vote = await read(request, commands.Vote)
        await state.groups.store(lambda: state.room.vote(pupil, vote.poll, vote.choice))
        asyncio.get_running_loop().call_later(OWN_VOTE_SECONDS, state.tell_staff, _token(request))
        return reply({})

    async def place(self, request: Request) -> Response:
        pupil, place = self._pupil(request), await read(request, commands.Place)
        self.state.room.place(pupil, place.clue)
        self.state.tell_all()
        return reply({})

    async def teach(self, request: Request) -> Response:
        self._teacher(request)
        command = await read(request, commands.Teaching)
        try:
            self.state.carry_out(command)
        finally:  # phones are let in or shut out even if that cannot be stored
            self.state.tell_all()
        return reply(self.state.screen(self.state.key))

    async def screen(self, request: Request) -> Response:
        self._admit(request, _token(request))
        return reply(self.state.screen(_token(request)))

    async def live(self, socket: WebSocket) -> None:
        await live.follow(socket, self.state, lambda token: self._admit(socket, token))

    async def download(self, request: Request) -> Response:
        self._teacher(request)
        id, file = request.path_params["id"], request.path_params["file"]
        if file not in DOWNLOADS or id >= 2**53:
            raise HTTPException(404, "There is no such file.")
        write, media_type = DOWNLOADS[file]
        return Response(write(Room(self.state.store, id)), 200, PRIVATE, media_type)

    async def art(self, request: Request) -> Response:
        code = request.path_params["code"]
        try:
            return _picture(svg(code) if re.fullmatch(r"[0-9A-F-]{1,80}", code) else None)
        except OSError:
            return _picture(None)

    async def face(self, request: Request) -> Response:
        mood = request.path_params["mood"]
        return _picture(drawing(mood=mood) if mood in MOODS else None)


def _picture(content: str | bytes | None) -> Response:
    if not content:
        raise HTTPException(404, "There is no such picture.")
    return Response(content, 200, SAFE | {"cache-control": "max-age=86400"}, "image/svg+xml")


def _token(request: Request) -> str:
    return request.headers.get("authorization", "").removeprefix("Bearer ")
