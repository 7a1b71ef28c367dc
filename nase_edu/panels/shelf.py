"""Keeps a game under way on the Python side."""

import hashlib
import json
from pathlib import Path
from random import Random

from nase_edu.deck import Deck, load_deck, read_deck
from nase_edu.games.referee import Referee, Setup
from nase_edu.panels.kept import KeptFile
from nase_edu.support import Json
from nase_edu.support.files import MEGABYTE


class Shelf:
    """The place for one table's game. With no folder or no name, it keeps nothing."""

    def __init__(self, folder: Path | None, name: str | None, deck: Deck, setup: Setup) -> None:
        # A table opened with other settings is another table, and leaves this game alone.
        key = json.dumps([name, deck.fingerprint, list(setup.to_dict().values())])
        self._games, self._name = Path(folder or "", "games"), f"{_digest(key.encode())}.json"
        path = self._games / self._name if folder and name else None
        self._file = KeptFile(path, "game", MEGABYTE)
        self._deck, self._own = deck, setup.own
        self._upload: str | None = None  # where an uploaded deck is kept, beside the game

    @property
    def problem(self) -> str:
        return self._file.problem

    def fetch(self, rng: Random | None) -> Referee | None:
        def read(data: Json) -> Referee:
            self._upload = data["upload"]
            deck = load_deck(self._games / self._upload) if self._upload else self._deck
            return Referee.from_dict(data, self._name, deck, rng, self._own)

        return self._file.fetch(read)

    def keep(self, referee: Referee) -> None:
        upload = None if referee.deck is self._deck else self._upload
        self._file.keep(referee.to_dict() | {"upload": upload})

    def take_deck(self, content: bytes, name: str) -> Deck:
        """Read an uploaded deck, and keep its file for the game that will be played on it."""
        deck = read_deck(content, name)
        self._upload = f"decks/{_digest(content)}/{name}"
        if self._file.path and not self._file.write(self._games / self._upload, content):
            self._file.path = None  # a game kept without its deck could not be opened
        return deck


def _digest(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()[:16]
