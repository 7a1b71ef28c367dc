"""A teacher's classes, one of which is open."""

from nase_edu.deck import Deck
from nase_edu.games.referee import Setup
from nase_edu.hosts.classroom.room import Room
from nase_edu.hosts.classroom.store import Store
from nase_edu.support import Json
from nase_edu.teaching.courses.courses import Course


class Classes:
    def __init__(self, store: Store, course: Course, deck: Deck, setup: Setup, room: Room) -> None:
        self.store, self.course = store, course
        self.deck, self.setup = deck, setup  # for new classes
        self._enter(room)

    def new_class(self) -> None:
        self._enter(Room.create(self.store, self.deck, self.setup))

    def reopen(self, id: int) -> None:
        left, room = self.room, Room(self.store, id)
        self._enter(room)
        if left.id != id and left.unused:
            self.delete_class(left.id)

    def delete_class(self, id: int) -> None:
        if id == self.room.id:
            self.new_class()
        self.store.delete_class(id)
        self.last = self._last_class()

    def _enter(self, room: Room) -> None:
        with self.store.transaction():
            self.store.set("class", str(room.id))
            self.store.touch(room.id)
            room.reword()
        self.room = room
        self.last = self._last_class()

    def _last_class(self) -> Json | None:
        """The class before this one, which the teacher may have meant to go on with."""
        query = "SELECT id, name FROM classes WHERE id != ? ORDER BY touched DESC LIMIT 1"
        return next(map(dict, self.store.rows(query, self.room.id)), None)
