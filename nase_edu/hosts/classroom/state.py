"""A running server's state: the open class, who is who, and who is watching."""

import asyncio
import secrets
import sqlite3
import time
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from typing import Literal

from nase_edu.deck import Deck
from nase_edu.games.referee import Setup
from nase_edu.hosts.classroom import commands, screens
from nase_edu.hosts.classroom.classes import Classes
from nase_edu.hosts.classroom.groups import Groups
from nase_edu.hosts.classroom.phone_access import PhoneAccess, Serve
from nase_edu.hosts.classroom.polls import Pupil
from nase_edu.hosts.classroom.room import Room
from nase_edu.hosts.classroom.store import Store, cannot_save, digest
from nase_edu.support import Json
from nase_edu.support.language import tr
from nase_edu.teaching.courses.courses import Course

Who = Pupil | Literal["teacher", "projector"]

AWAY_SECONDS = 25  # a phone is heard from more often than this


@dataclass(eq=False)
class Watcher:
    """A page that is told of each change."""

    token: str
    staff: bool
    woken: asyncio.Event = field(default_factory=asyncio.Event)


def same(given: str, secret: str) -> bool:
    return secrets.compare_digest(digest(given), digest(secret))


class ServerState(Classes):
    serve: Serve  # how to serve on one more listener

    def __init__(
        self,
        store: Store,
        access: PhoneAccess,
        course: Course,
        deck: Deck,
        setup: Setup,
        room: Room,
    ) -> None:
        self.access = access
        if not store.get("key"):
            store.set("key", secrets.token_hex(16))
        self.key = store.get("key")
        self.projector_key = digest(f"projector {self.key}")[:20]  # it only lets a page watch
        self.watchers: dict[str, list[Watcher]] = {}  # by token
        self._staff: set[Watcher] = set()
        self._heard: dict[int, float] = {}
        self.groups = Groups(self._together)
        self._trouble = ""  # why the latest votes could not be stored
        super().__init__(store, course, deck, setup, room)

    @contextmanager
    def _together(self) -> Iterator[None]:
        try:
            with self.room.together():
                yield
            self._trouble = ""
        except sqlite3.Error as error:
            self._trouble = tr(
                "Phones are waiting, and nothing is being saved. {why}", why=cannot_save(error)
            )
            raise
        finally:
            self.tell_staff()

    def who(self, token: str) -> Who | None:
        if pupil := self.room.pupil_with(token):
            return pupil
        if same(token, self.key):
            return "teacher"
        known = same(token, self.projector_key) or same(token, self.room.context.code)
        return "projector" if known else None

    def screen(self, token: str) -> Json:
        who = self.who(token)
        if isinstance(who, Pupil) and not who.removed:
            self._heard[who.id] = time.monotonic()
            return screens.pupil_screen(self.room, who)
        if who == "teacher":
            self.note_who_is_online()
            own = {"projector": self.projector_key, "trouble": self._trouble, "last": self.last}
            return screens.teacher_screen(self.room) | own | {"door": self._door}
        if who == "projector":
            return screens.projector_screen(self.room)
        return {"gone": "removed" if who else "unknown"}

    def carry_out(self, command: commands.Teaching) -> None:
        match command:
            case commands.Open(host=host):
                self.let_phones_in(host)
            case commands.Shut():
                self.shut_phones_out()
            case _:
                self.note_who_is_online()
                commands.carry_out(command, self)

    def note_who_is_online(self) -> None:
        since = time.monotonic() - AWAY_SECONDS
        self.room.context.online = {id for id, heard in self._heard.items() if heard > since}

    # Telling pages

    def watch(self, watcher: Watcher) -> None:
        self.watchers.setdefault(watcher.token, []).append(watcher)
        if watcher.staff:
            self._staff.add(watcher)
        self.tell_staff()

    def unwatch(self, watcher: Watcher) -> None:
        self._staff.discard(watcher)
        self.watchers[watcher.token].remove(watcher)
        if not self.watchers[watcher.token]:
            del self.watchers[watcher.token]
            if pupil := self.room.pupil_with(watcher.token):
                self._heard.pop(pupil.id, None)
                self.tell_staff()

    def tell_staff(self, *tokens: str) -> None:
        """Wake the teacher and the projector, and the pupils with these tokens."""
        own = (watcher for token in tokens for watcher in self.watchers.get(token, ()))
        for watcher in (*self._staff, *own):
            watcher.woken.set()

    def tell_all(self) -> None:
        self.tell_staff(*self.watchers)

    # Letting phones in

    @property
    def _door(self) -> Json:
        access = self.access
        return {
            "host": access.host,
            "address": access.address,
            "fixed": access.fixed,
            "choices": list(access.choices.items()),
            "cut_off": bool(access.earlier and not access.address),
        }

    def let_phones_in(self, host: str) -> None:
        self.access.open(host, self.serve)
        self._access_changed()

    def shut_phones_out(self) -> None:
        self.access.shut()
        self._access_changed()

    def look_for_networks(self) -> None:
        before = self.access.choices
        self.access.look()
        if self.access.choices != before:
            self._show_access()
            self.tell_staff()

    def _access_changed(self) -> None:
        self.access.earlier = ""
        self._show_access()
        self.store.set("door", self.access.host)

    def _show_access(self) -> None:
        self.room.context.address = self.access.address
        self.room.context.networked = bool(self.access.choices)
        self.room.redraw()

    def _enter(self, room: Room) -> None:
        super()._enter(room)
        self._show_access()
