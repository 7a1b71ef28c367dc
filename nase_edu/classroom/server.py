"""Starting and stopping `nase class`."""

import asyncio
import contextlib
import signal
import socket
import sys
import threading
import time
import webbrowser
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import uvicorn

from nase_edu.classroom.activities.finish import Finish
from nase_edu.classroom.activities.lobby import spaced
from nase_edu.classroom.door import Door
from nase_edu.classroom.guards import BODY_LIMIT
from nase_edu.classroom.post import Post, Writer
from nase_edu.classroom.room import Room
from nase_edu.classroom.routes import Routes
from nase_edu.classroom.school import School
from nase_edu.classroom.store import Store, usual_path
from nase_edu.deck import Deck, load_deck
from nase_edu.errors import BadInput
from nase_edu.referee import Setup
from nase_edu.serving import address, listen

USUAL_PORT = 8800
RESUME_SECONDS = 2 * 3600
OPEN_FILES = 8192  # a phone holds up to seven connections


def run_class(
    host: str | None,
    port: int | None,
    db: str | None,
    no_browser: bool,
    deck: Deck | None,
    write_post: Writer,
    **given: Any,
) -> None:
    flags = {name: value for name, value in given.items() if value is not None}
    setup, path = Setup(**flags), Path(db or usual_path())
    last, usual_port = _last_class(path)
    listener = listen(host, port, usual_port)
    _allow_many_connections()
    with listener, contextlib.closing(Store.open(path)) as store:
        room = Room(store, last) if last else None
        if room and room.unused:
            store.delete_class(room.id)
        if not (room and _goes_on(room, deck, setup if flags else None)):
            store.set("door", "")
            room = Room.create(store, load_deck(deck), setup)
            greeting = "A new class has begun."
        else:
            greeting = f"Carrying on with “{room.name}”."
        store.set("port", str(listener.getsockname()[1]))
        school = School(store, Door(listener), load_deck(deck), setup, room)
        with contextlib.closing(Post(write_post)) as post:
            asyncio.run(_serve(school, listener, post, greeting, no_browser))


def _last_class(path: Path) -> tuple[int, int]:
    """The class that was open, and the port to try first. A bad file is refused untouched."""
    if not path.exists() or (path.is_file() and not path.stat().st_size):
        return 0, USUAL_PORT
    with Store.reading(path) as store:
        id = store.value("SELECT id FROM classes WHERE id = ?", store.get("class"))
        # Phones that were cut off are still calling the last port.
        recent = id and _recent(Room(store, id)) and store.get("port").isdigit()
        return id or 0, int(store.get("port")) if recent else USUAL_PORT


def _recent(room: Room) -> bool:
    touched = room.store.value("SELECT touched FROM classes WHERE id = ?", room.id)
    return not room.unused and time.time() - touched < RESUME_SECONDS


def _goes_on(room: Room, deck: Deck | None, setup: Setup | None) -> bool:
    """A lesson that broke off is taken up again, unless the flags ask for another kind."""
    same_deck = deck is None or deck.fingerprint == room.context.deck.fingerprint
    unfinished = not room.unused and not isinstance(room.plan.activity, Finish)
    return unfinished and _recent(room) and same_deck and setup in (None, room.context.setup)


def _allow_many_connections() -> None:
    """A Mac allows a program 256 open files until it asks for more."""
    if sys.platform != "win32":
        import resource

        now, most = resource.getrlimit(resource.RLIMIT_NOFILE)
        wanted = OPEN_FILES if most == resource.RLIM_INFINITY else min(OPEN_FILES, most)
        if 0 <= now < wanted:
            with contextlib.suppress(ValueError, OSError):
                resource.setrlimit(resource.RLIMIT_NOFILE, (wanted, most))


class _Server(uvicorn.Server):
    @contextlib.contextmanager
    def capture_signals(self) -> Iterator[None]:
        yield  # there may be two servers, so Ctrl-C is ours to handle


async def _serve(
    school: School, listener: socket.socket, post: Post, greeting: str, no_browser: bool
) -> None:
    config = uvicorn.Config(
        Routes(school).app(post),
        log_level="error",
        lifespan="off",
        proxy_headers=False,
        ws="websockets-sansio",
        ws_max_size=BODY_LIMIT,
        ws_per_message_deflate=False,
        timeout_keep_alive=30,
        timeout_graceful_shutdown=2,
    )

    async def serve(listener: socket.socket, stop: asyncio.Event) -> None:
        server = _Server(config)
        serving = asyncio.create_task(server.serve([listener]))
        serving.add_done_callback(lambda _: stop.set())
        await stop.wait()
        server.should_exit = True
        await serving

    async def watch_networks() -> None:
        while True:
            await asyncio.sleep(3)
            school.look_for_networks()

    school.serve, stop, loop = serve, asyncio.Event(), asyncio.get_running_loop()
    for ending in (signal.SIGINT, signal.SIGTERM):
        signal.signal(ending, lambda *_: loop.call_soon_threadsafe(stop.set))
    if host := school.store.get("door"):
        with contextlib.suppress(BadInput):  # the laptop may have left that network
            school.open_door(host)
    link = f"{address(listener)}/teacher#{school.key}"
    print(_announcement(school, link, greeting), flush=True)
    if not no_browser:  # some browsers do not return until they are closed
        threading.Thread(target=webbrowser.open, args=[link], daemon=True).start()
    watching = asyncio.create_task(watch_networks())
    await serve(listener, stop)
    watching.cancel()
    school.shut_door()  # only a crash leaves it open for the next start
    await school.door.closed()
    for ending in (signal.SIGINT, signal.SIGTERM):
        signal.signal(ending, signal.SIG_IGN)  # the loop is about to close


def _announcement(school: School, link: str, greeting: str) -> str:
    reach = "Only this computer can reach it, until you press “Let phones join”."
    if school.door.address:
        reach = f"Phones on your network can join at {school.door.address}"
    return (
        f"{greeting} Its code is {spaced(school.room.context.code)}.\n{reach}\n\n"
        f"Your page (keep this link from pupils):\n  {link}\n\n"
        "Ctrl-C stops the server. Every vote is saved as it arrives."
    )
