"""A class with no server. It runs in a published course's worker, and votes by hands."""

import json
import sqlite3
import zlib
from base64 import b64encode

import msgspec

from nase_edu.deck import Deck, load_deck
from nase_edu.games.referee import Setup
from nase_edu.hosts.classroom import commands, screens
from nase_edu.hosts.classroom.blocks import SERVED
from nase_edu.hosts.classroom.classes import Classes
from nase_edu.hosts.classroom.exports import DOWNLOADS
from nase_edu.hosts.classroom.plan import menu
from nase_edu.hosts.classroom.room import Room
from nase_edu.hosts.classroom.store import Store, digest, encoded
from nase_edu.hosts.current import HOST
from nase_edu.rules import IllegalMove
from nase_edu.support import Json
from nase_edu.support.errors import BadInput
from nase_edu.support.files import MEGABYTE
from nase_edu.support.language import english, tr
from nase_edu.support.storage import Storage
from nase_edu.teaching.courses.courses import Course
from nase_edu.teaching.writing.drafts import KeptDrafts

FILE, SIZE_LIMIT = "classes.db.z", 10 * MEGABYTE
DAMAGED = english(
    "The classes in this browser could not be read. They are set aside, and this one is new."
)


class Desk:
    """Answers the teacher's page as the server would. The database is one file of the device's."""

    def __init__(self, course: Course, deck: Deck, device: Storage) -> None:
        self._course, self._deck, self._device = course, deck, device
        self._drafts = KeptDrafts(device)
        self._classes: Classes | None = None
        self._seen: bytes | None = None  # the file, as this tab last read or wrote it
        self._trouble = ""

    def answer(self, path: str, message: object = None) -> Json:
        """The `body` that was asked for, or else an `error`."""
        served = SERVED.set(False)
        try:
            return {"body": self._body(self._latest(), path, message)}
        except (BadInput, IllegalMove, msgspec.ValidationError) as error:
            return {"error": str(error)}
        finally:
            SERVED.reset(served)

    def _body(self, classes: Classes, path: str, message: object) -> object:
        classes.course = self._course.with_recipes(self._drafts.read().recipes)
        match path.split("/"):
            case ["menu"]:
                return menu(classes.course)
            case ["classes"]:
                return classes.store.classes()
            case ["classes", id, file]:
                write, _ = DOWNLOADS[file]
                return b64encode(write(Room(classes.store, int(id)))).decode()
            case ["teach"]:
                commands.carry_out(msgspec.convert(message, commands.Leading), classes)
                self._save(classes.store)
        own = {"trouble": self._trouble, "last": classes.last}
        return screens.teacher_screen(classes.room) | own

    def _latest(self) -> Classes:
        """Another tab may have moved the class on."""
        content = self._device.read(FILE, SIZE_LIMIT)
        if self._classes and content == self._seen:
            return self._classes
        try:
            store = Store.in_memory(content and zlib.decompress(content))
            room = Room(store, int(store.get("class"))) if content else None
        except (BadInput, ValueError, zlib.error, sqlite3.Error, msgspec.MsgspecError):
            self._device.rename(FILE, f"unreadable-{digest(repr(content))[:12]}-{FILE}")
            store, room, self._trouble = Store.in_memory(), None, tr(DAMAGED)
        # A class that no tab has used for hours is put away, as `nase class` does when it starts.
        begins = not room or not (self._classes or room.recent)
        if room and begins and room.unused:
            store.delete_class(room.id)
        if begins or not room:
            room = Room.create(store, self._deck, Setup.usual())
        self._classes = Classes(store, self._course, self._deck, Setup.usual(), room)
        self._seen = content
        if begins:
            self._save(store)
        return self._classes

    def _save(self, store: Store) -> None:
        store.forget_old_steps()  # a browser has room for a few megabytes
        self._seen = zlib.compress(store.content)
        self._device.write(FILE, self._seen)


_desk: Desk | None = None


def answer(course: Course, request: str) -> str:
    """What the page calls, with a `path` and perhaps a `message`."""
    global _desk
    if not _desk:
        host = HOST.get()
        assert host
        _desk = Desk(course, load_deck(host.learner.flags.get("deck")), host.learner.device)
    return encoded(_desk.answer(**json.loads(request)))
