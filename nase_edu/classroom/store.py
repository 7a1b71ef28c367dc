"""The classes' database. Whatever is acknowledged has been committed here first."""

import hashlib
import sqlite3
import time
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from typing import Any, Self

import msgspec

from nase_edu.deck import Deck
from nase_edu.errors import BadInput
from nase_edu.files import home
from nase_edu.rules import Box

VERSION = 1
APPLICATION = int.from_bytes(b"nase")
UNDO_LIMIT = 50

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

    @classmethod
    def of(cls, deck: Deck) -> Self:
        links = [(*link, fit, deck.reason(*link)) for link, fit in deck.links.items()]
        return cls(deck.name, deck.box.dice, deck.box.cards, links, dict(deck.art))

    def deck(self) -> Deck:
        links = {(symbol, picture): fit for symbol, picture, fit, _ in self.links}
        reasons = {(symbol, picture): why for symbol, picture, _, why in self.links if why}
        return Deck(self.name, Box(self.dice, self.cards), links, reasons, self.art)


def usual_path() -> Path:
    return home() / "classes.db"


def encoded(value: object) -> str:
    return msgspec.json.encode(value).decode()


def digest(text: str) -> str:
    return hashlib.sha256(text.encode(errors="replace")).hexdigest()


class Store:
    def __init__(self, connection: sqlite3.Connection, *others: sqlite3.Connection) -> None:
        self._db, self._others = connection, others
        connection.row_factory = sqlite3.Row
        connection.execute("PRAGMA foreign_keys = ON")
        connection.execute("PRAGMA secure_delete = ON")

    @classmethod
    def in_memory(cls) -> Self:
        connection = sqlite3.connect(":memory:")
        connection.executescript(SCHEMA)
        return cls(connection)

    @classmethod
    @contextmanager
    def reading(cls, path: Path) -> Iterator[Self]:
        """A checked database that cannot be written to."""
        # With no log beside the file there is nothing to replay, and this way none is made.
        mode = "mode=ro" if Path(f"{path.resolve()}-wal").exists() else "immutable=1"
        uri = f"{path.resolve().as_uri()}?{mode}"
        with _explained(path), closing(sqlite3.connect(uri, uri=True)) as connection:
            store = cls(connection)
            if store.value("PRAGMA application_id") != APPLICATION:
                raise sqlite3.DatabaseError("it is another program's database")
            if (version := store.value("PRAGMA user_version")) > VERSION:
                raise BadInput(
                    f"{path}: these classes are in format {version}, and this version reads "
                    f"format {VERSION}. Upgrade nase-edu, or choose another file with --db. "
                    "The file has not been changed."
                )
            if store.value("PRAGMA quick_check(1)") != "ok":
                raise sqlite3.DatabaseError("it fails SQLite's own check")
            yield store

    @classmethod
    def open(cls, path: Path) -> Self:
        """For one server at a time. Check the file with `reading` first."""
        with _explained(path):
            path.parent.mkdir(parents=True, exist_ok=True)
            # A lock that works on every system, and that dies with its process.
            lock = sqlite3.connect(f"{path.resolve()}-lock", timeout=0)
            try:
                lock.execute("PRAGMA journal_mode = OFF")
                lock.execute("BEGIN EXCLUSIVE")
            except sqlite3.OperationalError as error:
                lock.close()
                if error.sqlite_errorcode != sqlite3.SQLITE_BUSY:
                    raise
                raise BadInput(
                    f"{path}: another “nase class” is using it. Stop that one, or choose another "
                    "file with --db."
                ) from None
            if not path.exists():
                path.touch(0o600)  # it holds the teacher's key
            connection = sqlite3.connect(path)
            if not path.stat().st_size:
                connection.executescript(SCHEMA)
            # A commit is in the system's hands at once, without waiting for the disk.
            connection.execute("PRAGMA journal_mode = WAL")
            connection.execute("PRAGMA synchronous = NORMAL")
            store = cls(connection, lock)
            store.set("opened", str(time.time()))  # a read-only file fails now, not in the lesson
            return store

    def close(self) -> None:
        for connection in (self._db, *self._others):
            connection.close()

    def rows(self, query: str, *values: object) -> list[sqlite3.Row]:
        return self._db.execute(query, values).fetchall()

    def value(self, query: str, *values: object) -> Any:
        return next((row[0] for row in self.rows(query, *values)), None)

    def write(self, statement: str, *values: object) -> int:
        """Commit one statement. Returns the id of the row, if it inserts one."""
        with self._db:
            return self._db.execute(statement, values).lastrowid or 0

    def get(self, name: str) -> str:
        return str(self.value("SELECT value FROM settings WHERE name = ?", name) or "")

    def set(self, name: str, value: str) -> None:
        self.write("REPLACE INTO settings VALUES (?, ?)", name, value)

    def add_class(self, name: str, code: str, seed: str, deck: str, setup: str, plan: str) -> int:
        with self._db:
            self._db.execute("INSERT OR IGNORE INTO decks VALUES (?, ?)", (digest(deck), deck))
            id = self._db.execute(
                "INSERT INTO classes (name, code, seed, deck, setup, touched)"
                " VALUES (?, ?, ?, ?, ?, ?)",
                (name, code, seed, digest(deck), setup, time.time()),
            ).lastrowid
            self._db.execute("INSERT INTO steps (class, plan) VALUES (?, ?)", (id, plan))
        return id or 0

    def add_step(self, id: int, plan: str) -> None:
        with self._db:
            self._db.execute("INSERT INTO steps (class, plan) VALUES (?, ?)", (id, plan))
            self._db.execute(
                "DELETE FROM steps WHERE id IN"
                " (SELECT id FROM steps WHERE class = ? ORDER BY id DESC LIMIT -1 OFFSET ?)",
                (id, UNDO_LIMIT + 1),
            )
        self.touch(id)

    def touch(self, id: int) -> None:
        self.write("UPDATE classes SET touched = ? WHERE id = ?", time.time(), id)

    def delete_class(self, id: int) -> None:
        with self._db:
            self._db.execute("DELETE FROM classes WHERE id = ?", (id,))
            self._db.execute("DELETE FROM decks WHERE id NOT IN (SELECT deck FROM classes)")
        self._db.execute("PRAGMA wal_checkpoint(TRUNCATE)")  # so that no copy stays in the log

    def classes(self) -> list[dict[str, Any]]:
        """The latest first."""
        query = """SELECT id, name, touched,
            (SELECT count(*) FROM pupils WHERE class = classes.id AND NOT removed) AS pupils
            FROM classes ORDER BY id DESC"""
        return [dict(row) for row in self.rows(query)]


@contextmanager
def _explained(path: Path) -> Iterator[None]:
    advice = "Choose another file with --db. The file has not been changed."
    try:
        yield
    except OSError as error:
        raise BadInput(f"{path}: cannot be used: {error.strerror}. {advice}") from None
    except (sqlite3.Error, msgspec.MsgspecError) as error:
        unreachable = getattr(error, "sqlite_errorname", "").startswith(
            ("SQLITE_CANTOPEN", "SQLITE_READONLY", "SQLITE_IOERR", "SQLITE_FULL", "SQLITE_BUSY")
        )
        cause = "cannot be used" if unreachable else "damaged, or not a database of classes"
        raise BadInput(f"{path}: {cause} ({error}). {advice}") from None
