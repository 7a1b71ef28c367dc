"""The classes' database. Whatever is acknowledged is on the disk, in this one file."""

import hashlib
import os
import sqlite3
import time
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager
from dataclasses import replace
from pathlib import Path
from typing import Any, Self
from urllib.parse import quote

import msgspec

from nase_edu.deck import Deck
from nase_edu.deck.edit import assemble
from nase_edu.deck.stored import our_names
from nase_edu.rules import Box
from nase_edu.support.errors import BadInput
from nase_edu.support.files import home
from nase_edu.support.language import tr
from nase_edu.upgrades.classes import reading_mode

VERSION = 1
APPLICATION = int.from_bytes(b"nase")
UNDO_LIMIT = 50
ELSEWHERE = "Choose another file with --db."

SCHEMA = f"""
BEGIN;
PRAGMA application_id = {APPLICATION};
PRAGMA user_version = {VERSION};
CREATE TABLE settings (name TEXT PRIMARY KEY, value TEXT NOT NULL);
CREATE TABLE decks (id TEXT PRIMARY KEY, content TEXT NOT NULL);
CREATE TABLE classes (
    id INTEGER PRIMARY KEY AUTOINCREMENT, name TEXT NOT NULL, code TEXT NOT NULL,
    seed TEXT NOT NULL, deck TEXT NOT NULL REFERENCES decks, setup TEXT NOT NULL,
    locked INTEGER NOT NULL DEFAULT 0, touched REAL NOT NULL);
CREATE TABLE steps (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    class INTEGER NOT NULL REFERENCES classes ON DELETE CASCADE, plan TEXT NOT NULL);
CREATE TABLE pupils (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    class INTEGER NOT NULL REFERENCES classes ON DELETE CASCADE, name TEXT NOT NULL,
    half INTEGER NOT NULL, token TEXT NOT NULL, removed INTEGER NOT NULL DEFAULT 0);
CREATE TABLE votes (
    class INTEGER NOT NULL REFERENCES classes ON DELETE CASCADE, poll TEXT NOT NULL,
    pupil INTEGER NOT NULL, choice TEXT NOT NULL, PRIMARY KEY (class, poll, pupil));
CREATE TABLE hands (
    class INTEGER NOT NULL REFERENCES classes ON DELETE CASCADE, poll TEXT NOT NULL,
    counts TEXT NOT NULL, PRIMARY KEY (class, poll));
CREATE INDEX steps_by_class ON steps (class);
CREATE INDEX pupils_by_class ON pupils (class);
COMMIT;
"""


class StoredDeck(msgspec.Struct):
    name: str
    dice: tuple[tuple[str, ...], ...]
    cards: tuple[tuple[str, ...], ...]
    links: list[tuple[str, str, int, str]]  # symbol, picture, fit and reason
    art: dict[str, str]
    ours: list[str] | None = None
    symbol_names: dict[str, str] = {}  # in the language that the class began in

    @classmethod
    def of(cls, deck: Deck) -> Self:
        links = [(*link, fit, str(deck.reasons.get(link, ""))) for link, fit in deck.links.items()]
        names = sorted(deck.ours), deck.symbol_names
        return cls(deck.name, deck.box.dice, deck.box.cards, links, dict(deck.art), *names)

    def deck(self) -> Deck:
        links = {(symbol, picture): fit for symbol, picture, fit, _ in self.links}
        reasons = {(symbol, picture): why for symbol, picture, _, why in self.links if why}
        box = Box(self.dice, self.cards)
        deck = assemble(self.name, box, links, reasons, {}, {}, our_names(box, self.ours))
        return replace(deck, art=self.art)


def usual_path() -> Path:
    return home() / "classes.db"


def encoded(value: object) -> str:
    return msgspec.json.encode(value).decode()


def digest(text: str) -> str:
    return hashlib.sha256(text.encode(errors="replace")).hexdigest()


class Store:
    def __init__(self, connection: sqlite3.Connection) -> None:
        self._db, self._held = connection, ExitStack()
        connection.isolation_level = None  # a statement commits, unless it is in a `transaction`
        connection.row_factory = sqlite3.Row
        connection.execute("PRAGMA foreign_keys = ON")
        connection.execute("PRAGMA secure_delete = ON")

    @classmethod
    def in_memory(cls, content: bytes | None = None) -> Self:
        """An empty database, or a checked copy of the one whose `content` this was."""
        connection = sqlite3.connect(":memory:", check_same_thread=False)
        if content is None:
            connection.executescript(SCHEMA)
        else:
            connection.deserialize(content)
        store = cls(connection)
        store._check("The stored classes")
        return store

    @property
    def content(self) -> bytes:
        return self._db.serialize()

    @classmethod
    @contextmanager
    def reading(cls, path: Path) -> Iterator[Self]:
        """A checked database that cannot be written to. Be brief: a server's commits wait."""
        with explained(path), closing(sqlite3.connect(_to_read(path), uri=True)) as connection:
            store = cls(connection)
            connection.executescript("PRAGMA query_only = ON; BEGIN")
            store._check(path)
            yield store

    def _check(self, place: object) -> None:
        if self.value("PRAGMA application_id") != APPLICATION:
            raise sqlite3.DatabaseError("it is another program's database")
        if (version := self.value("PRAGMA user_version")) > VERSION:
            raise BadInput(
                f"{place}: these classes are in format {version}, and this version reads "
                f"format {VERSION}. Upgrade nase-edu, or choose another file with --db. "
                "The file has not been changed."
            )
        if self.value("PRAGMA quick_check(1)") != "ok":
            raise sqlite3.DatabaseError("it fails SQLite's own check")

    @classmethod
    def open(cls, path: Path) -> Self:
        """For one server at a time. Check the file with `reading` first."""
        import filelock  # which a browser does not have

        with explained(path), ExitStack() as held:
            path.parent.mkdir(parents=True, exist_ok=True)
            held.enter_context(filelock.FileLock(f"{path.resolve()}-lock", timeout=0))
            if not path.exists():
                path.touch(0o600)  # it holds the teacher's key
            connection = sqlite3.connect(path, check_same_thread=False)
            store = held.enter_context(closing(cls(connection)))
            # Each commit goes into the file itself. This also takes in a log that was left by it.
            if store.value("PRAGMA journal_mode = DELETE") != "delete":
                raise BadInput(f"{path}: votes cannot be saved safely there. {ELSEWHERE}")
            connection.execute("PRAGMA synchronous = EXTRA")
            connection.execute("PRAGMA fullfsync = ON")  # a Mac does not wait for the disk without
            if not path.stat().st_size:
                connection.executescript(SCHEMA)
            store.set("opened", str(time.time()))  # a read-only file fails now, not in the lesson
            store._held = held.pop_all()
            return store

    def close(self) -> None:
        self._db.close()
        self._held.close()

    @contextmanager
    def transaction(self) -> Iterator[None]:
        """All that is written inside is committed at once, or not at all."""
        if self._db.in_transaction:
            yield
            return
        with self._db:
            self._db.execute("BEGIN")
            yield

    def rows(self, query: str, *values: object) -> list[sqlite3.Row]:
        return self._db.execute(query, values).fetchall()

    def value(self, query: str, *values: object) -> Any:
        return next((row[0] for row in self.rows(query, *values)), None)

    def write(self, statement: str, *values: object) -> int:
        """Returns the id of the row, if the statement inserts one."""
        return self._db.execute(statement, values).lastrowid or 0

    def get(self, name: str) -> str:
        return str(self.value("SELECT value FROM settings WHERE name = ?", name) or "")

    def set(self, name: str, value: str) -> None:
        self.write("REPLACE INTO settings VALUES (?, ?)", name, value)

    def add_class(self, name: str, code: str, seed: str, deck: str, setup: str, plan: str) -> int:
        with self.transaction():
            self.write("INSERT OR IGNORE INTO decks VALUES (?, ?)", digest(deck), deck)
            id = self.write(
                "INSERT INTO classes (name, code, seed, deck, setup, touched)"
                " VALUES (?, ?, ?, ?, ?, ?)",
                *(name, code, seed, digest(deck), setup, time.time()),
            )
            self.add_step(id, plan)
            self.set(f"first name {id}", name)
        return id

    def first_name(self, id: int) -> str:
        """The name that a class was made with, if that was noted."""
        return self.get(f"first name {id}")

    def add_step(self, id: int, plan: str) -> None:
        with self.transaction():
            self.write("INSERT INTO steps (class, plan) VALUES (?, ?)", id, plan)
            self.write(
                "DELETE FROM steps WHERE id IN"
                " (SELECT id FROM steps WHERE class = ? ORDER BY id DESC LIMIT -1 OFFSET ?)",
                *(id, UNDO_LIMIT + 1),
            )
            self.touch(id)

    def keep_picture(self, id: int, picture: str) -> str:
        """Once for a class, and not in each of its steps. Returns the name to get it by."""
        name = f"picture {id} {digest(picture)}"
        self.write("INSERT OR IGNORE INTO settings VALUES (?, ?)", name, str(picture))
        return name

    def forget_old_steps(self) -> None:
        """All but the two latest classes keep just one step to undo."""
        self.write(
            "DELETE FROM steps WHERE class IN"
            " (SELECT id FROM classes ORDER BY touched DESC LIMIT -1 OFFSET 2) AND id NOT IN"
            " (SELECT id FROM steps AS own WHERE own.class = steps.class ORDER BY id DESC LIMIT 2)"
        )

    def touch(self, id: int) -> None:
        self.write("UPDATE classes SET touched = ? WHERE id = ?", time.time(), id)

    def delete_class(self, id: int) -> None:
        with self.transaction():
            self.write("DELETE FROM classes WHERE id = ?", id)
            self.write("DELETE FROM settings WHERE name = ?", f"first name {id}")
            self.write("DELETE FROM settings WHERE name LIKE ?", f"picture {id} %")
            self.write("DELETE FROM decks WHERE id NOT IN (SELECT deck FROM classes)")

    def classes(self) -> list[dict[str, Any]]:
        """The latest first."""
        query = """SELECT id, name, touched,
            (SELECT count(*) FROM pupils WHERE class = classes.id AND NOT removed) AS pupils
            FROM classes ORDER BY id DESC"""
        return [dict(row) for row in self.rows(query)]


def _to_read(path: Path) -> str:
    """A URI that opens the database whole, and leaves nothing new beside it."""
    path = path.resolve()
    mode = reading_mode(path) or "mode=rw"  # lets SQLite undo a commit that was cut short
    # Not `as_uri`: for a network drive that gives file://server/…, which SQLite refuses.
    return f"file:{quote(os.fsencode(path), safe='')}?{mode}"


def cannot_save(error: Exception) -> str:
    return tr("The classes’ database could not be used: {error}. Is the disk full?", error=error)


@contextmanager
def explained(path: Path) -> Iterator[None]:
    """Turns a failure of the file or its disk into a message."""
    try:
        yield
    except TimeoutError:  # of the wait for its lock
        raise BadInput(
            f"{path}: another “nase class” is using it. Stop that one, or choose another file "
            "with --db."
        ) from None
    except OSError as error:
        raise BadInput(f"{path}: cannot be used: {error.strerror}. {ELSEWHERE}") from None
    except (sqlite3.Error, msgspec.MsgspecError) as error:
        name, cause = getattr(error, "sqlite_errorname", ""), f"cannot be used ({error})."
        if name.startswith(("SQLITE_IOERR", "SQLITE_FULL")):
            cause += " Is the disk full?"
        elif not name.startswith(("SQLITE_CANTOPEN", "SQLITE_READONLY", "SQLITE_BUSY")):
            cause = f"damaged, or not a database of classes ({error}). It has not been changed."
        raise BadInput(f"{path}: {cause} {ELSEWHERE}") from None
