"""Starting `nase class`: with a new class, or the one that was under way."""

import contextlib
import socket
import threading
import webbrowser
from functools import partial
from pathlib import Path
from typing import Any

from nase_edu.deck import Deck, load_deck
from nase_edu.games.referee import Setup
from nase_edu.hosts.classroom.activities.lobby import spaced
from nase_edu.hosts.classroom.listeners import serve_until_stopped
from nase_edu.hosts.classroom.phone_access import PhoneAccess
from nase_edu.hosts.classroom.post import Post, Writer
from nase_edu.hosts.classroom.room import Room
from nase_edu.hosts.classroom.routes import Routes
from nase_edu.hosts.classroom.state import ServerState
from nase_edu.hosts.classroom.store import Store, explained, usual_path
from nase_edu.hosts.published import published_files
from nase_edu.hosts.serving import address, listen
from nase_edu.support.language import speaking, tr
from nase_edu.teaching.courses.courses import Course

USUAL_PORT = 8800


def run_class(
    host: str | None,
    port: int | None,
    db: str | None,
    no_browser: bool,
    course: Course,
    deck: Deck | None,
    write_post: Writer,
    **given: Any,
) -> None:
    flags = {name: value for name, value in given.items() if value is not None}
    setup, path = Setup.usual(**flags), Path(db or usual_path())
    last, usual_port = _last_class(path)
    listener = listen(host, port, usual_port)
    with listener, explained(path), contextlib.closing(Store.open(path)) as store:
        with store.transaction(), speaking(course.language):
            room = Room(store, last) if last else None
            if room and _goes_on(room, deck, flags):
                greeting = f"Carrying on with “{room.name}”."
            else:
                greeting = "A new class has begun."
                if room and room.unused:
                    store.delete_class(room.id)
                elif room:
                    greeting = f"“{room.name}” is kept under {tr('Classes')}. {greeting}"
                store.set("door", "")
                room = Room.create(store, load_deck(deck), setup)
            store.set("port", str(listener.getsockname()[1]))
            access = PhoneAccess(listener, store.get("door"))
            state = ServerState(store, access, course, load_deck(deck), setup, room)
        with contextlib.closing(Post(write_post)) as post:
            announce = partial(_announce, state, listener, greeting, no_browser)
            serve_until_stopped(state, listener, Routes(state).app(post), announce)


def _last_class(path: Path) -> tuple[int, int]:
    """The class that was open, and the port to try first. A bad file is refused untouched."""
    if not path.exists() or (path.is_file() and not path.stat().st_size):
        return 0, USUAL_PORT
    with Store.reading(path) as store:
        id = store.value("SELECT id FROM classes WHERE id = ?", store.get("class"))
        # Phones that were cut off are still calling the last port.
        recent = id and Room(store, id).recent and store.get("port").isdigit()
        return id or 0, int(store.get("port")) if recent else USUAL_PORT


def _goes_on(room: Room, deck: Deck | None, flags: dict[str, Any]) -> bool:
    """A class that was just in use is taken up again, unless the flags ask for another kind."""
    same_deck = deck is None or deck.fingerprint == room.context.deck.fingerprint
    setup = room.context.setup
    asked: dict[str, Any] = {"deals": setup.deals, **flags}
    return room.recent and same_deck and (not flags or setup == Setup(**asked))


def _announce(state: ServerState, listener: socket.socket, greeting: str, no_browser: bool) -> None:
    link = f"{address(listener)}/teacher#{state.key}"
    with speaking(state.course.language):
        button = tr("Let phones join")
    reach = f"Only this computer can reach it, until you press “{button}”."
    if state.access.address:
        reach = f"Phones on your network can join at {state.access.address}"
    if published_files(state.course):
        reach += "\nPupils can go on with the whole course at /course/ of the same address."
    print(
        f"{greeting} Its code is {spaced(state.room.context.code)}.\n{reach}\n\n"
        f"Your page (keep this link from pupils):\n  {link}\n\n"
        "Ctrl-C stops the server. Every vote is saved as it arrives.",
        flush=True,
    )
    if not no_browser:  # some browsers do not return until they are closed
        threading.Thread(target=webbrowser.open, args=[link], daemon=True).start()
