"""Keeps a game under way on the Python side, so that it survives a reload and a restart."""

import hashlib
import json
from dataclasses import asdict
from pathlib import Path
from random import Random

from nase_edu.deck import Deck, load_deck, read_deck
from nase_edu.errors import BadInput
from nase_edu.files import MEGABYTE, read_bytes, write_bytes
from nase_edu.referee import Referee, Setup


class Shelf:
    """The place for one table's game. With no folder, it keeps nothing."""

    def __init__(self, folder: Path | None, name: str | None, deck: Deck, setup: Setup) -> None:
        self.problem = ""
        self._deck = deck
        self._upload: str | None = None  # where an uploaded deck is kept, beside the game
        self._seen = b""
        self._path = None
        if folder and name:
            # A table opened with other settings is another table, and leaves this game alone.
            key = json.dumps([name, deck.fingerprint, list(asdict(setup).values())])
            self._path = folder / "games" / f"{_digest(key.encode())}.json"

    def fetch(self, rng: Random | None) -> Referee | None:
        """The kept game, if it is news: from an earlier visit, or moved on in another tab."""
        if not self._path or not self._path.exists():
            return None
        try:
            content = read_bytes(self._path, MEGABYTE)
            if content == self._seen:
                return None
            data = json.loads(content)
            upload = data["upload"]
            deck = load_deck(self._path.parent / upload) if upload else self._deck
            referee = Referee.from_dict(data, self._path.name, deck, rng)
        except (ValueError, LookupError, TypeError, RecursionError):
            self.problem = (
                f"The saved game in {self._path} is damaged or too new, and was left as it is. "
                "This game will not be saved until that file is moved away."
            )
            self._path = None
            return None
        self._seen, self._upload = content, upload
        return referee

    def keep(self, referee: Referee) -> None:
        if self._path:
            upload = None if referee.deck is self._deck else self._upload
            content = json.dumps(referee.to_dict() | {"upload": upload}).encode()
            self._write(self._path, content)
            self._seen = content

    def take_deck(self, content: bytes, name: str) -> Deck:
        """Read an uploaded deck, and keep its file for the game that will be played on it."""
        deck = read_deck(content, name)
        if self._path:
            self._upload = f"decks/{_digest(content)}/{name}"
            self._write(self._path.parent / self._upload, content)
        return deck

    def _write(self, path: Path, content: bytes) -> None:
        try:
            write_bytes(path, content, overwrite=True)
        except BadInput as error:
            self.problem, self._path = f"This game is not being saved. {error}", None


def _digest(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()[:16]
